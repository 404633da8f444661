### Problemas de varias jugadas, sin rival.

## Recorridos

route-ask-piece = Juega solo con { $piece }, una jugada tras otra.
route-ask-side = Juega con { $side }, una jugada tras otra.
route-ask-still = { CAP($side) } no se mueven.
route-ask-stars = { $stars-count ->
        [one] Detente en la estrella de { $stars }.
       *[other] Detente en cada estrella, en cualquier orden: { $stars }.
    }
route-ask-prey = Captura todas las piezas { $side-name }{ $king ->
        [yes] , menos el rey.
       *[no] { "." }
    }
route-ask-goal = Con la última jugada tienes que { $goal }.
route-ask-safe = No te pares nunca en una casilla atacada.
route-ask-limit = Tienes { $left } { $left ->
        [one] jugada
       *[other] jugadas
    }.
route-how = { $alone ->
        [yes] escribe la casilla de destino, o varias seguidas
       *[no] escribe la casilla de la pieza y luego adónde va
    }
route-where-to = Esa es la casilla donde está la pieza. Escribe la casilla a la que debe ir.
route-played = { CAP($played) }.
route-kept = Lo anterior sí vale: { $moves }.
route-stars-left = { $stars-count ->
        [one] Falta la estrella de { $stars }.
       *[other] Faltan las estrellas de { $stars }.
    }
route-prey-left = { $count ->
        [one] Queda una pieza por capturar.
       *[other] Quedan { $count } piezas por capturar.
    }
route-moves-left = { $left ->
        [one] Te queda una jugada.
       *[other] Te quedan { $left } jugadas.
    }
route-best = { CAP($played) }. Hecho en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }, y no hay un camino más corto.
route-longer = { CAP($played) }. Hecho en { $moves } jugadas. El camino más corto tiene { $fewest }.
route-only = En este ejercicio solo se mueve { $piece }.
route-unsafe = { $to } no es una casilla segura: allí, { $attackers } { $attackers-count ->
        [one] podría
       *[other] podrían
    } capturar tu { $piece-name }.
route-too-slow = { $left ->
        [0] { CAP($played-it) } sería tu última jugada, y aún necesitarías { $needed } más.
       *[other] Después de { $played-it } necesitarías { $needed } jugadas más, y solo tendrías { $left }.
    }
route-too-few = { $left ->
        [0] { CAP($played-it) } sería tu última jugada, y no completa la tarea.
       *[other] Después de { $played-it } no hay forma de terminar con las jugadas que quedan.
    }
route-dead-end = { CAP($played-it) } es un callejón sin salida: después no hay forma de terminar, por muchas jugadas que hagas.
route-stays = { CAP($piece) } se queda donde está: prueba otra jugada.
route-hint-fewest = Desde aquí se puede terminar en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }.
route-hint-first = Ve primero hacia { $square }.
route-hint-piece = Empieza por { $piece }.
route-no-aim = Un recorrido necesita un destino. Añade `stars`, como `stars = "e4 h7"`, o un `goal`.
route-no-prey = En este tablero no hay piezas { $side-name } que capturar. Añade alguna, o cambia `turn`.
route-needs-more = El recorrido más corto tiene { $fewest } jugadas: { $moves }. Escribe `in = { $fewest }` o más.
route-not-within = Ningún recorrido de hasta { $limit } { $limit ->
        [one] jugada
       *[other] jugadas
    } lo consigue. Aumenta `in`, o cambia el tablero.
route-impossible = Ninguna serie de jugadas de { $side } lo consigue. Revisa `turn` y mira si hay una casilla encerrada, del color equivocado para un alfil, o atacada cuando hay `safe`.
route-too-long = El tutor sigue un recorrido durante { $most } jugadas como máximo. Escribe `reiniciar` para empezar de nuevo.
route-too-large = Este recorrido tiene demasiadas posibilidades para demostrarlo. Indica una pieza con `square`, fija `in` o usa menos estrellas.

## Damas

word-impossible = imposible, no es posible, no se puede, no caben, no cabe
word-remove = quitar, quita, retirar, sacar
queens-ask = Coloca { $count } { $count ->
        [one] dama en el tablero.
       *[other] damas en el tablero sin que ninguna ataque a otra.
    }
queens-ask-more = Añade { $more } { $more ->
        [one] dama
       *[other] damas
    } más, hasta tener { $count }, sin que ninguna ataque a otra.
queens-how = escribe las casillas, una o varias a la vez, o `{ $impossible }`
queens-unreadable = No entendí `{ $typed }`. Escribe la casilla de una dama, como `d4`; `quitar d4` para retirarla; o `{ $impossible }`.
queens-attacked = En { $square } no: la dama de { $queen } ataca esa casilla por la { $line ->
        [rank] fila
        [file] columna
       *[diagonal] diagonal
    }.
queens-placed = { $squares-count ->
        [one] La dama de { $squares } se queda.
       *[other] Las damas de { $squares } se quedan.
    }
queens-progress = Damas en el tablero: { $placed } de { $count }.
queens-solved = { $count ->
        [one] La dama está en el tablero.
       *[other] Son { $count } damas, y ninguna ataca a otra.
    }
queens-already-there = Ahí ya hay una dama.
queens-fixed = La dama de { $square } es parte del problema, así que se queda.
queens-none-there = En { $square } no hay ninguna dama que quitar.
queens-dead-end = Has llegado a un callejón sin salida.
queens-full = Todas las casillas vacías ya están atacadas.
queens-way-back = Escribe `deshacer` para volver atrás, o `quitar` y una casilla para retirar una dama.
queens-pigeonhole = El tablero solo tiene 8 filas; con { $count } damas, dos compartirían fila y se atacarían.
queens-rank-closed = Cada fila necesita una dama, y la fila { $rank } está toda atacada.
queens-file-closed = Cada columna necesita una dama, y la columna "{ $file }" está toda atacada.
queens-no-room = En las casillas libres no { $more ->
        [one] cabe una dama más.
       *[other] caben { $more } damas más sin que dos se ataquen.
    }
queens-impossible = Así es: es imposible.
queens-show-me = Sí, se puede. Ahora muéstramelo: escribe las casillas.
queens-possible = Sí se puede, y desde esta misma posición: una de las soluciones tiene una dama en { $square }.
queens-only-from-here = Con las damas donde las has puesto, sí lo es. Pero el problema tiene solución.
queens-hint-ranks = ¿Cuántas damas caben en una fila? ¿Y cuántas filas hay?
queens-hint-free = Busca todas las casillas que ninguna dama ataca. ¿Hay sitio para todas las que faltan?
queens-hint-knight = Dos damas no pueden compartir fila, columna ni diagonal. A un salto de caballo una de otra, nunca se atacan.
queens-hint-alive = Las damas que llevas forman parte de una solución. Mira las columnas que aún no tienen dama.
queens-hint-file = Prueba en la columna "{ $file }": tiene { $open } { $open ->
        [one] casilla libre
       *[other] casillas libres
    }.
queens-hint-square = Coloca una dama en { $square }.
queens-hint-lift = Sin { $squares-count ->
        [one] la dama
       *[other] las damas
    } de { $squares } hay solución: escribe `quitar { $typed }`.
queens-other-piece = El tablero de este problema solo puede tener damas. Quita { $piece }.
queens-given-attack = La dama de { $queen } ya está en línea con { $others }. Cambia o quita una de ellas.
queens-none-to-place = `count` incluye las damas del tablero, que ya tiene { $given }. Aumenta el número, o quita alguna.

## El recorrido del caballo

tour-ask = Desde { $start }, lleva el caballo a las { $all } casillas, pisando cada una solo una vez.
tour-how = escribe la siguiente casilla, o varias seguidas; `deshacer` vuelve atrás
tour-unreadable = No entendí `{ $typed }`. Escribe las casillas donde cae el caballo: una letra y un número para cada una.
tour-already-there = El caballo ya está en { $at }. Escribe la casilla a la que debe saltar.
tour-off-board = { $square } queda fuera de este tablero, que va de a1 a { $corner }.
tour-visited = El caballo ya pasó por { $square }, la casilla número { $number } del recorrido. Cada casilla se visita una sola vez.
tour-progress = El caballo está en { $at }: { $visited } de { $all } casillas.
tour-stuck = Es un callejón sin salida: todos los saltos desde { $at } caen en casillas ya visitadas.
tour-cut-off = Es un callejón sin salida: el caballo ya no puede llegar a { $squares }.
tour-traps = Es un callejón sin salida: { $squares } tienen una entrada y ninguna salida, y solo una casilla puede ser la última.
tour-no-way = Es un callejón sin salida: el caballo aún puede saltar, pero todo camino desde aquí se deja alguna casilla.
tour-way-back = Aún había solución desde { $square }, la casilla número { $number }: escribe `deshacer` para volver.
tour-done = Las { $all } casillas, una vez cada una: ¡un recorrido completo del caballo!
tour-closed = Y además termina a un salto de donde empezó.
tour-hint-rule = Salta a la casilla con menos salidas, antes de que quede aislada. Las esquinas y los bordes son los que menos tienen.
tour-exits = { $square } tiene { $exits }
tour-hint-exits = Cuenta las salidas de cada casilla a la que puedes saltar: { $exits }.
tour-other-piece = En el tablero de un recorrido solo está el caballo, en `square`. Quita { $piece }, u omite `board`.
tour-impossible = Ningún recorrido del tablero de { $size } por { $size } empieza en { $square }. El caballo cambia de color en cada salto, así que debe empezar en el color que tiene una casilla más: elige una casilla del color de a1.
tour-unproved = La búsqueda se detuvo antes de encontrar un recorrido. Vuelve a comprobar la lección.
