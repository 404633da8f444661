### El tablero libre.

free-help-position = Un FEN, una lista de piezas, un enlace de Lichess, vacío o inicio (por omisión)
free-heading = Tablero libre
free-welcome = Mueve las piezas, colócalas (`poner torre negra a8`, `quitar e2`, `limpiar`) o pregunta por ellas (`ataques b1`, `jugadas`, `mate 2`).
free-how = escribe una jugada, `ayuda` o `atrás`
free-unreadable = `{ $typed }` no es una jugada ni una orden. Escribe `ayuda` para ver las órdenes.

## Órdenes

command-put = poner, colocar, pon
command-remove = quitar, quita, sacar
command-clear = limpiar, vaciar
command-load = cargar
command-turn = turno
command-attacks = ataques, ataca
command-attackers = atacantes, quién ataca
command-mate = mate, mate en
command-fen = fen
free-word-start = inicio, inicial
free-word-article = un, una
free-word-empty = vacío
free-takes-pieces = PIEZAS
free-takes-square = CASILLA
free-takes-any-square = [CASILLA]
free-takes-position = POSICIÓN
free-takes-side = [BANDO]
free-takes-number = [N]
free-takes-fen = [FEN]
free-takes-file-and-kind = ARCHIVO TIPO
free-help-put = añade piezas, como: poner torre negra a8
free-help-remove = quita piezas del tablero
free-help-clear = vacía el tablero
free-help-load = monta un FEN, una lista de piezas o `inicio`
free-help-turn = cambia a quién le toca
free-help-attacks = qué ataca la pieza de esa casilla
free-help-attackers = qué piezas atacan esa casilla
free-help-moves = todas las jugadas legales, o las de una pieza
free-help-mate = busca un mate en N jugadas o menos
free-help-fen = muestra el FEN de esta posición, o monta uno
free-help-save = añade esta posición a una lección
free-help-play = juega una partida desde esta posición

## Colocar y preguntar

free-needs-square = Di una casilla, como: `{ $command } e4`.
free-put-usage = Di la pieza, el color y la casilla, como: `poner torre negra a8`, o `poner blancas: Re1 Dd1 e2`.
free-wrong-king = Así que no pueden mover { $side }. Escribe `turno` o cambia el tablero.
free-change-turn = Para mover el otro bando, escribe antes `turno`.
free-no-attacker = No hay ninguna pieza en { $square }. Para ver quién ataca esa casilla, escribe `atacantes { $square }`.
free-moves = { CAP($side) } tienen { $count ->
        [one] una jugada legal
       *[other] { $count } jugadas legales
    }: { $moves }.
free-piece-moves = { CAP($piece) } puede ir a { $squares }.
free-piece-stuck = { CAP($piece) } no tiene ninguna jugada legal.
free-mate-usage = Di un número de jugadas de 1 a { $most }, como: `mate 2`.
free-mate-undecided = La búsqueda se detuvo antes de saber si hay mate. Prueba con un número menor.

## Guardar un paso

free-save-usage = Di el archivo de la lección, el tipo de pregunta y lo que necesita, como: `guardar torres.toml attacks e4`, `guardar torres.toml mate 2` o `guardar torres.toml play check`.
free-save-stray = No se ha guardado nada: `{ $typed }` no sirve para `{ $kind }`.
free-save-keys = Este tipo admite { $keys }; escribe cada uno tras el tipo, como `{ $first }=…`.
free-not-saved = No se ha guardado nada.
free-file-faulty = No se ha guardado nada, porque { $path } no pasaría `chess-tutor check`. Corrígelo o di otro archivo.
free-file-unfit = No se ha guardado nada: { $path } acaba de cambiar, o está guardado de un modo que no admite añadidos. Guárdalo como UTF-8 en un editor y prueba otra vez.
free-saved = Comprobado y guardado como paso { $step } de { $path }.
