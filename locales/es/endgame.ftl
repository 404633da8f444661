### El tipo endgame.

endgame-ask-mate = Juega con { $side } y da jaque mate. Me defenderé lo mejor posible.
endgame-ask-promote = Juega con { $side } y corona el peón sin perderlo. Me defenderé lo mejor posible.
endgame-ask-draw = Juega con { $side } y mantén las tablas durante { $moves } jugadas.
endgame-ask-next = Te toca.

## Jugadas que conservan el resultado.

endgame-quickest = Muy bien.
endgame-slower = Sigue ganando, aunque { $best-it } ahorraba { $saved ->
        [one] una jugada
       *[other] { $saved } jugadas
    }.
endgame-missed-mate = Sigue ganando, pero { $best-it } era jaque mate.
endgame-attacked = El rey ataca { $piece-to }.
endgame-repeated = Esta posición ya ha salido. Aquí puedes seguir, pero en una partida tu rival podría reclamar tablas a la tercera vez.
endgame-one-rook-left = Eso te ha costado una torre. La otra aún puede dar mate con la ayuda de tu rey.
endgame-clock = Por la regla de las cincuenta jugadas, { $left ->
        [one] te queda una jugada
       *[other] te quedan { $left } jugadas
    }.
endgame-holding = Siguen siendo tablas; { $left ->
        [one] falta una jugada
       *[other] faltan { $left } jugadas
    }.
endgame-keeps-win = { CAP($played-it) } conserva la victoria.
endgame-keeps-draw = { CAP($played-it) } mantiene las tablas.
endgame-distance = Con el mejor juego, después { $moves ->
        [one] falta una jugada
       *[other] faltan { $moves } jugadas
    } para { $mate ->
        [yes] el mate
       *[no] coronar
    }.
endgame-none-quicker = Ninguna jugada es más rápida.
endgame-one-quicker = La mejor jugada ahorraría { $saved }.
endgame-lets-out = Eso deja salir al rey: su espacio crece de { $before } a { $after } casillas.
endgame-shuts-in = Eso encierra al rey: su espacio baja de { $before } a { $after ->
        [one] una casilla
       *[other] { $after } casillas
    }.
endgame-drops-rook = El rey puede capturar { $piece }, y entonces la otra torre tendrá que dar mate con la ayuda de tu rey.
endgame-takes-opposition = Eso gana la oposición: los reyes quedan frente a frente, y le toca al otro bando.
endgame-takes-last = Solo quedan los dos reyes.
endgame-mated = ¡Jaque mate!
endgame-promoted = El peón ha coronado a salvo, y la victoria es segura.
endgame-perfect = Se ha logrado en { $moves ->
        [one] una jugada
       *[other] { $moves } jugadas
    }, y no se puede hacer en menos.
endgame-count = Se ha logrado en { $moves } jugadas; con juego perfecto se hace en { $fewest }.
endgame-drawn-stalemate = Rey ahogado: ¡has logrado las tablas!
endgame-drawn-material = Nadie tiene material para dar mate: ¡has logrado las tablas!
endgame-drawn-held = ¡Has mantenido las tablas durante { $moves } jugadas!
endgame-drawn-fifty = Han pasado cincuenta jugadas sin capturas ni movimientos de peón: ¡has logrado las tablas!

## Jugadas que lo echan a perder.

endgame-win-thrown = Así se escapa la victoria.
endgame-too-weak = Solo con el rey y { $piece-a } no se puede dar mate.
endgame-too-slow = Después ya no da tiempo a ganar antes de las tablas por la regla de las cincuenta jugadas.
endgame-taken = { CAP($king) } captura { $piece }, que no tiene defensa.
endgame-caught = { CAP($king) } va a { $to } y alcanza al peón de { $pawn }: tu rey está demasiado lejos para ayudar.
endgame-rook-pawn = { CAP($king) } va a { $to }. Un peón del borde no corona si ese rey llega a la esquina de { $corner }, o encierra allí al tuyo.
endgame-opposition = { CAP($king) } va a { $to } y gana la oposición: los reyes quedan frente a frente, y es el tuyo el que debe ceder.
endgame-blockade = { CAP($king) } va a { $to }, y ya no hay forma de apartarlo del camino del peón de { $pawn }.
endgame-draw-thrown = Así se escapan las tablas.
endgame-capture-missed = Podías haber capturado { $piece }.
endgame-outrun = En { $to } tu rey queda fuera del cuadrado del peón de { $pawn }, que llega antes a { $last }.
endgame-opposed = { CAP($king) } va a { $to } y gana la oposición: tu rey debe ceder, y el peón pasa.
endgame-forced-through = { CAP($piece) } va a { $to }, y no puedes impedir { $pawn ->
        [yes] que el peón corone { $moves ->
            [one] de inmediato
           *[other] en { $moves } jugadas como mucho
        }
       *[no] el mate
    }.

## Pistas.

endgame-hint-mate = Hay mate en una.
endgame-hint-take = ¿Está defendida la pieza que tiene al lado tu rey?
endgame-hint-promote = Es hora de coronar. Asegúrate de que al otro rey le quede alguna jugada.
endgame-hint-opposition = Gana la oposición: ponte frente al otro rey, con una casilla en medio.
endgame-hint-defend = Ve hacia las casillas que hay delante del peón. Cuando tengas que retroceder, prepárate para ponerte frente al otro rey.
endgame-hint-escort = El rey abre camino: tiene que controlar las casillas que hay delante de su peón.
endgame-hint-push = Cuenta las jugadas. ¿Puede el otro rey parar el peón si avanza ahora?
endgame-hint-queen = Encierra al rey con la dama, dejándole siempre una jugada. Luego acerca tu rey.
endgame-hint-rook = Encierra al rey con la torre y acerca tu rey. Da jaque cuando los reyes estén frente a frente.
endgame-hint-ladder = Una torre le corta el paso al rey y la otra da jaque en la línea siguiente. Mantén las dos lejos de él.
endgame-hint-piece = Mueve { $piece }. Con el mejor juego, { $moves ->
        [one] falta una jugada
       *[other] faltan { $moves } jugadas
    }.
endgame-hint-file = Tu rey necesita una casilla de la columna { $file }.

## Para quien enseña.

endgame-bad-material = Un final necesita rey con dama, torre, dos torres o peón contra el rey solo. Para otro material, usa el tipo `mate` o `line`.
endgame-no-pawn = No hay ningún peón que coronar. Escribe `goal = "mate"`.
endgame-wrong-turn = Con este objetivo el alumno lleva { $side }, y le toca al otro bando. Escribe `turn = "{ $name }"` o haz la primera jugada en `played`.
endgame-over = Aquí la partida ya ha terminado y no hay nada que jugar. Cambia la posición.
endgame-is-lost = No se pueden mantener las tablas: { $side } ganan contra cualquier defensa. Cambia la posición.
endgame-is-drawn = { $late ->
        [yes] La regla de las cincuenta jugadas da tablas antes de que se pueda ganar. Baja la cuenta de medias jugadas del FEN.
       *[no] Esta posición es tablas contra la mejor defensa, así que no se puede lograr el objetivo. Cambia la posición.
    }
