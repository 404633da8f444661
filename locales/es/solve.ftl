### Los comandos `solve` y `perft`.

solve-value-position = POSICIÓN
solve-value-file = ARCHIVO
solve-help-position = Un FEN, una línea de EPD, una lista de piezas, un enlace de Lichess o start
solve-help-mate = Mate en N jugadas o menos, hasta { $most }, cuando la posición no trae dm N ni bm #N. Sin ninguno de ellos, el mate más corto
solve-help-file = Un archivo con un FEN o un EPD en cada línea
solve-help-json = Escribe una línea de JSON por cada posición
solve-help-jobs = Cuántos hilos usar, en vez de uno por núcleo
solve-help-nodes = Cuántas posiciones examinar en cada problema antes de desistir
solve-bar-one = Límite de búsqueda ya usado
solve-bar-many = Resolviendo

solve-heading = Línea { $line }: { $fen }
solve-mate = { CAP($side) } dan mate en { $length }.
solve-keys = { $count ->
        [one] La jugada clave es { $keys }.
       *[other] Las jugadas clave son { $keys }.
    }
solve-keys-within = En { $within } jugadas o menos, el mate se fuerza con { $keys }.
solve-main-line = Línea principal: { $line }
solve-no-mate = { CAP($side) } no pueden forzar el mate { $within ->
        [one] en una jugada
       *[other] en { $within } jugadas o menos
    }.
solve-no-king = { CAP($side) } no tienen rey, así que no puede haber mate.
solve-no-move = Juegan { $side }, que no tienen ninguna jugada legal.
solve-undecided = Sin conclusión: la búsqueda se detuvo en su límite de { $nodes } { $nodes ->
        [one] posición
       *[other] posiciones
    }, así que puede haber { $found ->
        [yes] más jugadas clave
       *[no] un mate al que no llegó
    }. Pide un mate más corto, o sube el límite con `--nodes { $more }`.

solve-wrong-king-in-check = Está en jaque el rey equivocado, pues juegan { $side }. Cambia el turno (`w` o `b`, después del tablero en el FEN), o cambia el tablero.
solve-too-deep = Un mate en { $moves } es demasiado largo: el límite es { $most }. Anuncia un mate más corto, o quita esta posición.
solve-is-file = { $path } es un archivo, no una posición. Escribe `--file` delante para resolver lo que contiene.
solve-empty-file = No hay ninguna posición en { $path }. Escribe un FEN o un EPD en cada línea.
solve-lines-skipped = { $count ->
        [one] Quedó 1 línea sin resolver, por el motivo indicado arriba.
       *[other] Quedaron { $count } líneas sin resolver, por los motivos indicados arriba.
    }
solve-no-threads = No se pudieron iniciar los hilos: { $cause }. Pide menos con `--jobs`.

perft-value-depth = PROFUNDIDAD
perft-help-depth = Cuántas medias jugadas tiene cada secuencia
perft-bar = Contando
