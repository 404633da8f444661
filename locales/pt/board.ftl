### Tabuleiros: os estilos, as marcas e o tabuleiro em palavras.

style-auto = automático
style-large = grande
style-compact = compacto, pequeno
style-ascii = ascii, letras
style-words = palavras, falado
theme-wood = madeira, marrom
theme-high-contrast = alto-contraste, contraste

describe-empty = O tabuleiro está vazio.
describe-army = { CAP($side-name) }: { $pieces }.
describe-groups = { $first }; { $next }
describe-group = { $squares-count ->
        [1] { $piece-name }
       *[other] { $piece-plural }
    } em { $squares }
describe-size = O tabuleiro tem { $size } colunas e { $size } linhas, de a1 a { $corner }.
describe-from-black = Você está do lado das pretas.
describe-shading = A casa a1 é escura, e as casas claras e escuras se alternam em cada linha e coluna.
describe-piece = { $piece-full }
describe-marks = { CAP($meaning) }: { $squares }.
describe-now = Agora: { $pieces }.
describe-move = { $piece-full }, de { $from } para { $to }
describe-arrow = Uma seta liga { $from } a { $to }.
describe-attack = Uma linha de ataque liga { $from } a { $to }.
describe-the-marked-square = essa casa marcada
describe-mystery = A casa marcada fica na coluna número { $across }, contando da sua esquerda, e na linha número { $up }, contando do seu lado do tabuleiro.
describe-mystery-piece = Nela há { $piece-a }.

## O que cada marca quer dizer: ao lado do sinal, na legenda, ou antes das casas.

mark-focus = em questão
mark-note = em destaque
mark-found = acertos
mark-missed = faltou
mark-wrong = erro
mark-cause = olhe aqui
mark-attacked = sob ataque
mark-last-move = último lance
mark-check = em xeque
mark-star = estrela para pegar
mark-stars = estrelas para pegar
mark-visit = casas visitadas, em ordem
mark-heat = { $level ->
        [1] poucos erros
        [2] vários erros
       *[other] mais erros
    }

legend-arrows = { $count ->
        [1] seta
       *[other] setas
    }
legend-attacks = { $count ->
        [1] ataque
       *[other] ataques
    }
legend-light = casa clara
legend-dark = casa escura
legend-letter = { $letter } { $piece-name }
legend-letters = { $letters }. As maiúsculas são as brancas.
legend-glyphs = { $white } é das brancas e { $black } é das pretas.

## O estilo em palavras.

spoken-right = Certo.
spoken-wrong = Errado.
spoken-unsure = Não contou.
spoken-how = { CAP($how) }
spoken-bar = { $done } de { $total }
spoken-turn = { $side-name }, { $played }
spoken-start = Todas as peças estão nas casas iniciais. `onde estão as peças` diz quais são.

## Perguntas sobre o que há no tabuleiro.

survey-word-rank = linha, fileira, fila
survey-word-file = coluna
survey-word-pieces = peças, tudo, todas, tabuleiro
survey-word-filler = há, tem, está, estão, fica, ficam, em, na, no, a, o, as, os, das, de, que, casa, cor, da
survey-square = Em { $square } há { $piece-a }.
survey-square-empty = A casa { $square } está vazia.
survey-star = Nessa casa há uma estrela.
survey-shade = É uma casa { $dark ->
        [yes] escura
       *[no] clara
    }.
survey-off-board = Isso fica fora deste tabuleiro, que termina em { $corner }.
survey-rank = Linha { $rank }
survey-file = Coluna { $file }
survey-line = { $line }: { $pieces }.
survey-line-empty = { $line }: nenhuma peça.
survey-no-role = Não há { $piece-plural } no tabuleiro.
survey-no-piece = { CAP($side) } não têm { $piece-plural }.
survey-no-army = { CAP($side) } não têm peças.
