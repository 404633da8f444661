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
        [yes] captura em
       *[no] para
    } { $to }
move-castle-short = roque pequeno
move-castle-long = roque grande
# Uma oração, para depois de dois-pontos ou sozinha: "o peão captura em d4 e dá xeque".
move-words = { $castle ->
        [short] { move-castle-short }
        [long] { move-castle-long }
       *[no] { $piece } { move-verb } { $to }
    }{ move-passing }{ $promotion ->
        [no] {""}
       *[other] { move-and } vira { move-new-piece }
    }{ $check ->
        [check] {" "}{ move-gives } xeque
        [mate] {" "}{ move-gives } xeque-mate
       *[no] {""}
    }
move-verb = { $takes ->
        [yes] captura em
       *[no] vai para
    }
move-gives = { $castle ->
        [no] e dá
       *[other] com
    }
# Um infinitivo, para dentro de uma frase: "era melhor capturar em d4 com o peão".
move-action = { $castle ->
        [short] fazer o { move-castle-short }
        [long] fazer o { move-castle-long }
       *[no] { move-deed }
    }{ $promotion ->
        [no] {""}
       *[other] {" "}e promover a { move-new-piece }
    }{ $check ->
        [check] {" "}dando xeque
        [mate] {" "}dando xeque-mate
       *[no] {""}
    }
move-deed = { $takes ->
        [yes] capturar{ move-passing } em { $to } com { $piece }
       *[no] levar { $piece } para { $to }
    }
move-passing = { $passant ->
        [yes] {" "}en passant
       *[no] {""}
    }
move-and = { $check ->
        [no] {" "}e
       *[other] ,
    }
move-new-piece = { $promotion ->
        [knight] cavalo
        [bishop] bispo
        [rook] torre
       *[queen] dama
    }

list-and = { $first } e { $last }
list-or = { $first } ou { $last }
