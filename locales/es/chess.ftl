### Cómo se nombran piezas, bandos y jugadas. El modelo está en en/chess.ftl.

piece = { article-the } { piece-name }{ $at }
    .of = { article-of } { piece-name }{ $at }
    .to = { article-to } { piece-name }{ $at }
    .full = { article-the } { piece-coloured }{ $at }
    .a = { article-a } { piece-coloured }
    .name = { piece-name }
    .named = { piece-name }{ $at }
    .coloured = { piece-coloured }
    .plural = { $role ->
            [pawn] peones
            [bishop] alfiles
            [king] reyes
           *[other] { piece-name }s
        }
    .role = { $role }
    .gender = { $gender }
    .o = { ending-o }
    .lo = l{ ending-o }
piece-name = { $role ->
        [pawn] peón
        [knight] caballo
        [bishop] alfil
        [rook] torre
        [queen] dama
       *[king] rey
    }
piece-coloured = { piece-name } { $side ->
        [black] negr
       *[white] blanc
    }{ ending-o }
piece-gender = { $role ->
        [rook] feminine
        [queen] feminine
       *[other] masculine
    }
piece-at = de { $square }
piece-letters = P C A T D R

article-the = { $gender ->
        [feminine] la
       *[masculine] el
    }
article-of = { $gender ->
        [feminine] de la
       *[masculine] del
    }
article-to = { $gender ->
        [feminine] a la
       *[masculine] al
    }
article-a = { $gender ->
        [feminine] una
       *[masculine] un
    }
ending-o = { $gender ->
        [feminine] a
       *[masculine] o
    }

side-white = las blancas
    .name = blancas
    .feminine = blanca
    .masculine = blanco
    .key = white
side-black = las negras
    .name = negras
    .feminine = negra
    .masculine = negro
    .key = black

move-written = { $san }
    .words = { $words }
    .both = { $bare ->
            [yes] { $words }
           *[no] { $words } ({ $san })
        }
move-spoken = { $words }
    .words = { $words }
    .both = { $words }
move-ordinary = { $piece-named } { $takes ->
        [yes] captura en
       *[no] a
    } { $to }
move-castle-short = enroque corto
move-castle-long = enroque largo
move-en-passant = { $words } al paso
move-promotion = { $words }, coronando { $piece-name }
move-check = { $words }, { $mate ->
        [yes] jaque mate
       *[no] jaque
    }

list-and = { $first } y { $last }
list-or = { $first } { $initial ->
        [o] u
       *[other] o
    } { $last }
