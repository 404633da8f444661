### Como se nomeiam peças, lados e lances. O modelo está em en/chess.ftl.

piece = { article-the } { piece-name }{ $at }
    .of = { article-of } { piece-name }{ $at }
    .by = { article-by } { piece-name }{ $at }
    .to = { article-to } { piece-name }{ $at }
    .full = { article-the } { piece-coloured }{ $at }
    .a = { article-a } { piece-coloured }
    .name = { piece-name }
    .named = { piece-name }{ $at }
    .coloured = { piece-coloured }
    .plural = { $role ->
            [pawn] peões
           *[other] { piece-name }s
        }
    .role = { $role }
    .gender = { $gender }
    .o = { article-the }
    .pronoun = { $gender ->
            [feminine] ela
           *[masculine] ele
        }
piece-name = { $role ->
        [pawn] peão
        [knight] cavalo
        [bishop] bispo
        [rook] torre
        [queen] dama
       *[king] rei
    }
piece-coloured = { piece-name } { $side ->
        [black] pret
       *[white] branc
    }{ article-the }
piece-gender = { $role ->
        [rook] feminine
        [queen] feminine
       *[other] masculine
    }
piece-at = de { $square }
piece-letters = P C B T D R

article-the = { $gender ->
        [feminine] a
       *[masculine] o
    }
article-of = { $gender ->
        [feminine] da
       *[masculine] do
    }
article-by = { $gender ->
        [feminine] pela
       *[masculine] pelo
    }
article-to = { $gender ->
        [feminine] à
       *[masculine] ao
    }
article-a = { $gender ->
        [feminine] uma
       *[masculine] um
    }

side-white = as brancas
    .of = das brancas
    .to = às brancas
    .name = brancas
    .feminine = branca
    .masculine = branco
    .key = white
side-black = as pretas
    .of = das pretas
    .to = às pretas
    .name = pretas
    .feminine = preta
    .masculine = preto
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
        [yes] captura em
       *[no] para
    } { $to }
move-castle-short = roque pequeno
move-castle-long = roque grande
move-en-passant = { $words } en passant
move-promotion = { $words }, promovendo a { $piece-name }
move-check = { $words }, { $mate ->
        [yes] xeque-mate
       *[no] xeque
    }

list-and = { $first } e { $last }
list-or = { $first } ou { $last }
