### Las ideas tácticas: sus nombres, cómo funciona cada una y la debilidad que la permite.

idea-fork = un ataque doble
idea-pin = una clavada
idea-skewer = una enfilada
idea-discovered-attack = un ataque a la descubierta
idea-double-check = un jaque doble
idea-hanging-piece = una pieza colgada
idea-trapped-piece = una pieza atrapada
idea-deflection = una desviación
idea-attraction = una atracción
idea-capture-defender = la eliminación del defensor
idea-in-between = una jugada intermedia
idea-promotion = una coronación
idea-back-rank = un mate del pasillo
idea-told = { $main ->
        [yes] La idea es
       *[no] También aparece
    } { $idea }{ $named ->
        [yes] {""}
       *[no] : { $played-both }
    }.
idea-hint = Busca { $idea }.
idea-needs-preparing = Antes hace falta una jugada de preparación.
idea-hangs = Nada defiende { $piece-to }.
idea-traps = { CAP($hunters) } { $hunters-count ->
        [one] ataca
       *[other] atacan
    } { $piece-to }, que no tiene ninguna casilla segura.
idea-waits = Se puede capturar { $piece } después: antes viene { $check ->
        [yes] un jaque
       *[no] otra captura
    }, que exige respuesta.
idea-attacks-pinned = { CAP($piece) } ataca la pieza clavada, que no puede huir.
idea-cannot-guard = Por eso { $piece } no defiende { $square } de verdad.
idea-deflects = { CAP($guard) } es desviad{ $guard-o } y deja de defender { $ward }.
idea-attracts = { CAP($piece) } es atraíd{ $piece-o } a { $square }, donde la jugada siguiente { $piece-lo } ataca.
idea-removes = Era { $guard } quien defendía { $ward }.
idea-promotes = { CAP($pawn) } se convierte en { $piece-a } en { $square }.
idea-walled-in = { CAP($king) } está encerrado por { $squares-count ->
        [one] su propia pieza
       *[other] sus propias piezas
    } en { $squares }, y { $piece } da mate por la fila.
weakness-fork = Fíjate en estas piezas: { $targets }. ¿Podría una sola pieza atacarlas a la vez?
weakness-lined-up = { CAP($front) } y { $back } están en la misma línea.
weakness-screened = { CAP($slider) } apunta { $target-to }, y solo una pieza tuya está en medio.
weakness-loose = Cuenta los defensores { $piece-of }.
weakness-cramped = { CAP($piece) } tiene pocas casillas adonde ir.
weakness-takeable = Podrías capturar { $piece } ya. ¿Hay algo que hacer antes?
weakness-guard = { CAP($guard) } tiene una tarea: defender { $ward }.
weakness-lure = ¿En qué casilla te gustaría ver { $piece-to }?
weakness-runner = ¿Qué separa { $pawn-to } de la última fila?
weakness-back-rank = { CAP($king) } no tiene salida de su última fila.
weakness-elsewhere = Mira { $targets }, y también las jugadas que exigen respuesta.
idea-against = La idea de { $side } es { $idea }{ $named ->
        [yes] {""}
       *[no] : { $played-both }
    }.
