### El tipo `game`: una posición que se juega hasta el final contra el tutor.

playout-ask = Juega con { $side } y { $goal ->
        [draw] mantén las tablas durante { $moves } jugadas
        [promote] corona un peón
        [capture-all] captura todas las piezas rivales
       *[win] { $by ->
            [race] lleva un peón a la última fila antes que el rival
            [capture] gana capturando todas las piezas rivales
           *[mate] gana con jaque mate
        }
    }.
playout-within = Tienes { $moves ->
        [one] una jugada
       *[other] { $moves } jugadas
    }.
playout-stop-pawns = { CAP($side) } ganan si uno de sus peones llega a la última fila.
playout-moves-left = Te { $left ->
        [one] queda una jugada
       *[other] quedan { $left } jugadas
    }.
playout-plays-on = Has aguantado lo que se pedía, pero el rival parece ir ganando, así que la partida sigue.
playout-reached = ¡{ $goal ->
        [draw] La partida está salvada
       *[win] Objetivo alcanzado, en { $moves ->
            [one] una jugada
           *[other] { $moves } jugadas
        }
    }!
playout-caption-end = Cómo terminó
playout-drawn = La partida es tablas.
playout-took-all = No queda nada que capturar.
playout-harmless = { CAP($side) } ya no tienen material para dar jaque mate.
playout-out-of-moves = Ya has usado { $moves ->
        [one] tu única jugada
       *[other] tus { $moves } jugadas
    }.
playout-no-pawn = Ya no te queda ningún peón que coronar.
playout-no-force = No tienes material para dar jaque mate.
playout-tabled = Con estas piezas se conoce el mejor juego, y desde aquí no se puede { $goal ->
        [draw] mantener las tablas
       *[win] alcanzar el objetivo
    }.
playout-turned = La partida se torció en tu jugada { $number }, cuando decidiste { $played-act }.
playout-back = Prueba otra jugada desde ahí.
playout-again = No encuentro una sola jugada culpable, así que prueba otra vez desde el principio. `pista` muestra un plan.
playout-no-progress = Era el último momento para { $goal ->
        [draw] mantener las tablas
       *[win] alcanzar el objetivo
    }, y esa jugada { $piece-of } no basta.
playout-needs-pawn = Juegan { $side }, que no tienen ningún peón que coronar. Añade uno, o elige otro `goal`.
playout-needs-prey = { CAP($side) } no tienen nada que se pueda capturar. Añade una pieza, o elige otro `goal`.
playout-decided = Es decir, esta partida está decidida antes de que muevan { $side }. Cambia el tablero, `goal` o `in`.
playout-blocked-all = { CAP($side) } ya no pueden moverse: los has parado del todo.
