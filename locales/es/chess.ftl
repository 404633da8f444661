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
    .words = { move-words }
    .both = { $bare ->
            [yes] { move-words }
           *[no] { move-words } ({ $san })
        }
    .act = { $bare ->
            [yes] { move-action }
           *[no] { move-action } ({ $san })
        }
    .it = { $san }
move-spoken = { move-words }
    .words = { move-words }
    .both = { move-words }
    .act = { move-action }
    .it = { move-action }
move-ordinary = { $piece-named } { $takes ->
        [yes] captura en
       *[no] a
    } { $to }
move-castle-short = enroque corto
move-castle-long = enroque largo
# Una oración, para después de dos puntos o sola: "el peón captura en d4 y da jaque".
move-words = { $castle ->
        [short] { move-castle-short }
        [long] { move-castle-long }
       *[no] { $piece } { move-verb } { $to }
    }{ move-passing }{ $promotion ->
        [no] {""}
       *[other] { move-and } corona { move-new-piece }
    }{ $check ->
        [check] {" "}{ move-gives } jaque
        [mate] {" "}{ move-gives } jaque mate
       *[no] {""}
    }
move-verb = { $takes ->
        [yes] captura en
       *[no] va a
    }
move-gives = { $castle ->
        [no] y da
       *[other] con
    }
# Un infinitivo, para dentro de una frase: "era mejor capturar en d4 con el peón".
move-action = { $castle ->
        [short] hacer el { move-castle-short }
        [long] hacer el { move-castle-long }
       *[no] { move-deed }
    }{ $promotion ->
        [no] {""}
       *[other] {" "}y coronar { move-new-piece }
    }{ $check ->
        [check] {" "}dando jaque
        [mate] {" "}dando jaque mate
       *[no] {""}
    }
move-deed = { $takes ->
        [yes] capturar{ move-passing } en { $to } con { $piece }
       *[no] llevar { $piece } a { $to }
    }
move-passing = { $passant ->
        [yes] {" "}al paso
       *[no] {""}
    }
move-and = { $check ->
        [no] {" "}y
       *[other] ,
    }
move-new-piece = { $promotion ->
        [knight] caballo
        [bishop] alfil
        [rook] torre
       *[queen] dama
    }

list-and = { $first } y { $last }
list-or = { $first } { $initial ->
        [o] u
       *[other] o
    } { $last }
