### Qué falla en un tablero escrito, y cómo arreglarlo.

board-error-blank = El tablero está en blanco.
board-error-unrecognised = `{ $text }` no es un tablero.
board-error-forms = Escribe una lista de piezas, como `blancas: Re1 Ta1; negras: Re8`, un FEN, un diagrama de ocho líneas, `start` (la posición inicial) o `empty` (vacío).
board-error-link = Este enlace no contiene una posición. Colócala en el editor de tablero de Lichess y copia el FEN o el enlace que aparece debajo.
board-error-fen-ranks = Este FEN tiene { $ranks } { $ranks ->
        [one] fila
       *[other] filas
    }, y el tablero tiene 8. Escribe las ocho, separadas por `/`, con `8` para una fila vacía.
board-error-fen-rank = La fila { $rank } de este FEN tiene { $squares } { $squares ->
        [one] casilla
       *[other] casillas
    }, y no 8. Cada letra es una casilla, y cada cifra cuenta casillas vacías.
board-error-fen-letter = `{ $letter }` no significa nada en un FEN. Sus piezas son siempre las letras inglesas K Q R B N P, en minúscula para las negras, y del 1 al 8 cuentan casillas vacías.
board-error-fen-turn = Tras el tablero, el FEN dice a quién le toca. Escribe `w` para las blancas o `b` para las negras, y no `{ $text }`.
board-error-fen-castling = `{ $text }` no vale como campo de enroque de un FEN. Escribe las letras de `KQkq` que correspondan, o `-` si no hay enroque.
board-error-fen-en-passant = `{ $text }` no vale como campo de captura al paso de un FEN. Escribe la casilla que acaba de cruzar un peón, o `-`.
board-error-fen-count = `{ $text }` no es un número de jugadas. El FEN termina con dos números enteros hasta { $most }, como `0 1`; puedes omitirlos.
board-error-fen-extra = Un FEN tiene como mucho seis campos. Borra `{ $text }` y lo que venga después.
board-error-epd-operation = `{ $text }` no es una operación EPD. Escribe un nombre y su valor, como `bm Nf3;` o `dm 2;`.
board-error-epd-quote = En esta línea hay unas comillas que no se cierran. Añade las que faltan.
board-error-word = `{ $text }` no es un bando, una pieza ni una casilla. Una lista de piezas es así: `blancas: Re1 Ta1 e2; negras: Re8`. A quién le toca se indica en `turn`.
board-error-letter = `{ $letter }` no es la letra de una pieza. En español, usa R para rey, D para dama, T para torre, A para alfil, C para caballo y P para peón.
board-error-language = language = "{ $code }"
board-error-foreign = `{ $text }` no es del idioma en que se leyó el tablero, y R es torre en inglés, pero rey en portugués y español. Pon { $settings } al principio de la lección (en la línea de comandos, usa `--lang`).
board-error-no-side = ¿De quién es la pieza `{ $text }`? Nombra primero el bando, como en `blancas: Re1; negras: Re8`.
board-error-no-square = Falta la casilla de `{ $text }`. Escríbela justo después de la pieza, como en `torre a1`.
board-error-square-twice = Hay dos piezas en { $square }. Cambia o quita una de ellas.
board-error-mixed-letters = Este tablero usa K y también R, y en portugués y español R es el rey. Escribe R para los reyes y T para las torres.
board-error-rows = Este diagrama tiene { $rows } { $rows ->
        [one] fila
       *[other] filas
    }, y el tablero tiene 8. Escribe ocho puntos para una fila vacía.
board-error-row = La fila { $rank } de este diagrama tiene { $squares } { $squares ->
        [one] casilla
       *[other] casillas
    }, y no 8. Escribe un punto por cada casilla vacía.
board-error-numbers = Los números junto a este diagrama están desordenados. Numera las filas del 8 al 1, o quita los números.
board-error-two-kings = Hay más de un { $king-coloured }. Deja solo uno; en español, R es el rey y T es la torre.
board-error-back-rank = Hay un peón en { $square }, y un peón nunca está en la primera ni en la última fila. Cámbialo de casilla, o escribe la letra de la pieza que querías.
board-error-no-double-step = La casilla de captura al paso es { $square }, pero ningún peón puede acabar de cruzarla. Revisa a quién le toca, o escribe `-` en ese campo.
