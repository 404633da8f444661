### Tableros: los estilos, las marcas y el tablero en palabras.

style-auto = automático
style-large = grande
style-compact = compacto, pequeño
style-ascii = ascii, letras
style-words = palabras, hablado
theme-wood = madera, marrón
theme-high-contrast = alto-contraste, contraste

describe-empty = El tablero está vacío.
describe-army = { CAP($side-name) }: { $pieces }.
describe-groups = { $first }; { $next }
describe-group = { $squares-count ->
        [1] { $piece-name }
       *[other] { $piece-plural }
    } en { $squares }
describe-size = El tablero tiene { $size } columnas y { $size } filas, de a1 a { $corner }.
describe-from-black = Estás en el lado de las negras.
describe-shading = La casilla a1 es oscura, y las claras y las oscuras se alternan en cada fila y columna.
describe-piece = { $piece-full }
describe-marks = { CAP($meaning) }: { $squares }.
describe-now = Ahora: { $pieces }.
describe-move = { $piece-full }, de { $from } a { $to }
describe-arrow = Una flecha va desde { $from } hasta { $to }.
describe-attack = Una línea de ataque va desde { $from } hasta { $to }.
describe-the-marked-square = la casilla marcada
describe-mystery = La casilla marcada está en la columna número { $across }, contando desde tu izquierda, y en la fila número { $up }, contando desde tu lado del tablero.
describe-mystery-piece = En ella hay { $piece-a }.

## Qué significa cada marca: junto a su signo, en la leyenda, o antes de sus casillas.

mark-focus = en cuestión
mark-note = se destaca
mark-found = aciertos
mark-missed = faltó
mark-wrong = error
mark-cause = mira aquí
mark-attacked = bajo ataque
mark-last-move = última jugada
mark-check = en jaque
mark-star = estrella por recoger
mark-stars = estrellas por recoger
mark-visit = casillas visitadas, en orden
mark-heat = { $level ->
        [1] pocos errores
        [2] varios errores
       *[other] más errores
    }

legend-arrows = { $count ->
        [1] flecha
       *[other] flechas
    }
legend-attacks = { $count ->
        [1] ataque
       *[other] ataques
    }
legend-light = casilla clara
legend-dark = casilla oscura
legend-letter = { $letter } { $piece-name }
legend-letters = { $letters }. Las mayúsculas son las blancas.
legend-glyphs = { $white } es de las blancas y { $black } de las negras.

## El estilo en palabras.

spoken-right = Correcto.
spoken-wrong = Incorrecto.
spoken-unsure = No cuenta.
spoken-how = { CAP($how) }
spoken-bar = { $done } de { $total }
spoken-turn = { $side-name }, { $played }
spoken-start = Todas las piezas están en sus casillas iniciales. `dónde están las piezas` las enumera.

## Preguntas sobre lo que hay en el tablero.

survey-word-rank = fila, línea
survey-word-file = columna
survey-word-pieces = piezas, todo, todas, tablero
survey-word-filler = hay, está, están, en, la, el, las, los, de, que, casilla, color, es, tiene
survey-square = En { $square } hay { $piece-a }.
survey-square-empty = La casilla { $square } está vacía.
survey-star = Tiene una estrella.
survey-shade = Es una casilla { $dark ->
        [yes] oscura
       *[no] clara
    }.
survey-off-board = Eso queda fuera de este tablero, que termina en { $corner }.
survey-rank = Fila { $rank }
survey-file = Columna { $file }
survey-line = { $line }: { $pieces }.
survey-line-empty = { $line }: ninguna pieza.
survey-no-role = No hay { $piece-plural } en el tablero.
survey-no-piece = { CAP($side) } no tienen { $piece-plural }.
survey-no-army = { CAP($side) } no tienen piezas.
