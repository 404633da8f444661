### O que há de errado com um tabuleiro escrito, e como consertar.

board-error-blank = O tabuleiro está em branco.
board-error-unrecognised = `{ $text }` não é um tabuleiro.
board-error-forms = Escreva uma lista de peças, como `brancas: Re1 Ta1; pretas: Re8`, um FEN, um diagrama de oito linhas, `start` (a posição inicial) ou `empty` (vazio).
board-error-link = Este link não traz uma posição. Monte a posição no editor de tabuleiro do Lichess e copie o FEN ou o link que aparece embaixo.
board-error-fen-ranks = Este FEN tem { $ranks } { $ranks ->
        [one] linha
       *[other] linhas
    }, e o tabuleiro tem 8. Escreva as oito, separadas por `/`, com `8` para uma linha vazia.
board-error-fen-rank = A linha { $rank } deste FEN tem { $squares } { $squares ->
        [1] casa
       *[other] casas
    }, e não 8. Cada letra é uma casa, e cada algarismo conta casas vazias.
board-error-fen-letter = `{ $letter }` não significa nada em um FEN. Nele as peças são sempre as letras inglesas K Q R B N P, minúsculas para as pretas, e de 1 a 8 contam casas vazias.
board-error-fen-turn = Depois do tabuleiro, o FEN diz de quem é a vez. Escreva `w` para as brancas ou `b` para as pretas, e não `{ $text }`.
board-error-fen-castling = `{ $text }` não serve como campo de roque de um FEN. Escreva as letras de `KQkq` que valem, ou `-` se não houver roque.
board-error-fen-en-passant = `{ $text }` não serve como campo de en passant de um FEN. Escreva a casa por onde um peão acabou de passar, ou `-`.
board-error-fen-count = `{ $text }` não é uma contagem de lances. O FEN termina com dois números inteiros até { $most }, como `0 1`; você pode omiti-los.
board-error-fen-extra = Um FEN tem no máximo seis campos. Apague `{ $text }` e o que vier depois.
board-error-epd-operation = `{ $text }` não é uma operação EPD. Escreva um nome e o seu valor, como `bm Nf3;` ou `dm 2;`.
board-error-epd-quote = Há aspas nesta linha que nunca se fecham. Acrescente as que faltam.
board-error-word = `{ $text }` não é um lado, uma peça nem uma casa. Uma lista de peças é assim: `brancas: Re1 Ta1 e2; pretas: Re8`. De quem é a vez se diz em `turn`.
board-error-letter = `{ $letter }` não é a letra de uma peça. Em português, use R para rei, D para dama, T para torre, B para bispo, C para cavalo e P para peão.
board-error-language = language = "{ $code }"
board-error-foreign = `{ $text }` não é do idioma em que o tabuleiro foi lido, e R é torre em inglês, mas rei em português e espanhol. Ponha { $settings } no início da lição (na linha de comando, use `--lang`).
board-error-no-side = De quem é a peça `{ $text }`? Diga primeiro o lado, como em `brancas: Re1; pretas: Re8`.
board-error-no-square = Falta a casa de `{ $text }`. Escreva a casa logo depois da peça, como em `torre a1`.
board-error-square-twice = Há duas peças em { $square }. Mude ou tire uma delas.
board-error-mixed-letters = Este tabuleiro usa K e também R, e em português e espanhol R é o rei. Escreva R para os reis e T para as torres.
board-error-rows = Este diagrama tem { $rows } { $rows ->
        [1] linha
       *[other] linhas
    }, e o tabuleiro tem 8. Escreva oito pontos para uma linha vazia.
board-error-row = A linha { $rank } deste diagrama tem { $squares } { $squares ->
        [1] casa
       *[other] casas
    }, e não 8. Escreva um ponto para cada casa vazia.
board-error-numbers = Os números ao lado deste diagrama estão fora de ordem. Numere as linhas de 8 a 1, ou tire os números.
board-error-two-kings = Há mais de um { $king-coloured }. Deixe só um; em português, R é o rei e T é a torre.
board-error-back-rank = Há um peão em { $square }, e peão nunca fica na primeira nem na última linha. Mude-o de casa, ou escreva a letra da peça que você queria.
board-error-no-double-step = A casa de en passant é { $square }, mas nenhum peão pode ter acabado de passar por ela. Confira de quem é a vez, ou escreva `-` nesse campo.
