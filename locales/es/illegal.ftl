### Por qué una jugada es ilegal: la regla, la pieza y la casilla.

illegal-no-piece = En { $from } no hay ninguna pieza que mover.
illegal-no-such-piece = No tienes { $piece-name } en el tablero.
illegal-none-on-file = No tienes { $piece-name } en la columna "{ $file }".
illegal-none-on-rank = No tienes { $piece-name } en la fila { $rank }.
illegal-none-on-square = No tienes { $piece-name } en { $from }.
illegal-other-piece = En esa casilla hay { $piece-a }.
illegal-none-reaches = Ninguna de tus piezas se mueve de forma que llegue a { $to }.
illegal-not-yours = { CAP($piece) } es de { $owner }, y ahora juegan { $side }.
illegal-stays = { CAP($piece) } ya está ahí. En una jugada, la pieza tiene que cambiar de casilla.

illegal-cannot-go = { CAP($piece) } no puede ir a { $to }.
illegal-shape-king = El rey se mueve una sola casilla, en cualquier dirección.
illegal-shape-king-castling = En el enroque avanza exactamente dos.
illegal-shape-queen = La dama se mueve en línea recta: por la fila, la columna o la diagonal.
illegal-shape-rook = La torre se mueve en línea recta, por su fila o por su columna.
illegal-shape-bishop = El alfil solo se mueve por sus diagonales.
illegal-shape-bishop-colour = El alfil solo se mueve en diagonal, así que va siempre por casillas del mismo color.
illegal-shape-knight = El caballo salta en forma de L: dos casillas en línea recta y una hacia un lado.
illegal-shape-pawn = El peón avanza de frente y captura a una sola casilla, en diagonal.
illegal-shape-pawn-back = El peón nunca retrocede: los peones de { $side } avanzan hacia la fila { $rank }.
illegal-shape-pawn-sideways = El peón nunca se mueve de lado.
illegal-shape-pawn-passing = Al capturar al paso, el peón va a la casilla por la que pasó el otro: { $to }.
illegal-shape-pawn-double = El peón solo puede avanzar dos casillas desde su fila inicial, la fila { $rank }.
illegal-shape-pawn-far = El peón avanza de una en una casilla, o dos cuando sale de su fila inicial.

illegal-own-piece = { CAP($piece) } no puede capturar { $other }: las piezas propias no se capturan.
illegal-blocked = { CAP($piece) } no puede ir a { $to }: { $blocker } le cierra el paso.
illegal-no-jumping = Solo el caballo salta por encima de otras piezas.
illegal-no-capture-ahead = El peón captura en diagonal, nunca de frente.
illegal-needs-empty = El peón solo avanza a una casilla vacía.
illegal-takes-king = { CAP($piece) } ataca { $king-to }, pero al rey nunca se le captura.

illegal-nothing-to-capture = { CAP($piece) } solo va en diagonal para capturar, y en { $to } no hay nada que capturar.
illegal-no-capture-by-of = No tienes { $piece-name } que ataque a { $victim-a }.
illegal-no-capture-by = No tienes { $piece-name } que pueda hacer esa captura.
illegal-no-capture-of = Ninguna de tus piezas ataca a { $victim-a }.
illegal-no-capture = Esa pieza no puede hacer esa captura.
illegal-no-en-passant = Para capturar al paso necesitas un peón en la fila { $rank }, al lado de un peón rival que acabe de avanzar dos casillas.
illegal-en-passant-expired = { CAP($piece) } no tiene nada que capturar en { $to }. La captura al paso solo vale justo después de un avance de dos casillas, y { $pawn } no acaba de hacerlo.

illegal-only-pawns-promote = { CAP($piece) } no puede convertirse en otra pieza: solo coronan los peones.
illegal-promotion-choice = El peón que llega a { $to } tiene que convertirse en dama, torre, alfil o caballo.
illegal-promotion-early = El peón no puede coronar en { $to }: antes tiene que llegar a la fila { $rank }.

illegal-pinned = { CAP($piece) } está clavad{ $piece-o }: si se aparta, { $pinner } ataca a tu rey en { $king }.
illegal-en-passant-uncovers = Si { $piece } captura al paso, los dos peones dejan sus casillas, y entonces { $pinner } ataca a tu rey en { $king }.
illegal-into-check = En { $to }, { $attackers } { $attackers-count ->
        [one] atacaría
       *[other] atacarían
    } al rey.
illegal-never-into-check = El rey nunca puede ponerse en jaque.
illegal-same-line = El rey ya está en jaque, y retroceder lo deja en el camino del mismo ataque.
illegal-king-takes-defended = El rey no puede capturar { $victim }: { $victim-lo } { $attackers-count ->
        [one] defiende
       *[other] defienden
    } { $attackers }, y el rey quedaría en jaque.
illegal-kings-touch = El rey no puede ir a { $to }, junto al otro rey, que está en { $king }. Los dos reyes nunca se tocan.
illegal-still-in-check = Tu rey seguiría en jaque: { $checkers } aún { $checkers-count ->
        [one] atacaría
       *[other] atacarían
    } { $king }.
illegal-ways-out = { $blockable ->
        [yes] Tienes que mover el rey, capturar { $checker } o poner una pieza en medio.
       *[no] Tienes que mover el rey o capturar { $checker }.
    }
illegal-double-check = Hay dos piezas dando jaque, así que solo sirve mover el rey.

illegal-castle-king-away = El rey solo se enroca desde { $king }, y si nunca se ha movido.
illegal-castle-no-rook = Para enrocar por ese lado te falta la torre en { $rook }.
illegal-else-one-square = Sin enrocar, el rey avanza solo una casilla.
illegal-castle-rook-moved = La torre de { $rook } ya se ha movido, así que no sirve para enrocar, aunque haya vuelto a su sitio.
illegal-castle-moved = El rey de { $king } o la torre de { $rook } ya se ha movido. Solo se puede enrocar si ninguno de los dos se ha movido nunca.
illegal-castle-blocked = Para enrocar, todas las casillas entre el rey y la torre de { $rook } deben estar vacías, y en medio { $blockers-count ->
        [one] está
       *[other] están
    } { $blockers }.
illegal-castle-in-check = Un rey en jaque no puede enrocarse, y { $checkers } le { $checkers-count ->
        [one] está
       *[other] están
    } dando jaque.
illegal-castle-through-check = El rey pasaría por { $square }, y esa casilla la { $attackers-count ->
        [one] ataca
       *[other] atacan
    } { $attackers }. Al enrocarse, el rey no puede cruzar una casilla atacada.
illegal-castle-into-check = El rey acabaría en { $square }, y esa casilla la { $attackers-count ->
        [one] ataca
       *[other] atacan
    } { $attackers }. El enroque no puede dejar al rey en jaque.
