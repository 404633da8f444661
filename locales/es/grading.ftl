### Lo que comparten todos los ejercicios: indicaciones, listas, cuentas, jugadas y pistas.

undecided = No pude calcularlo a tiempo, así que no cuenta ni a tu favor ni en tu contra. Inténtalo otra vez, o prueba otra jugada.
did-you-mean = ¿Quisiste decir `{ $word }`?
retype = Si quieres decir `{ $word }`, escríbelo así.
pick-wrong = { $plain ->
        [yes] Es al revés.
       *[no] La respuesta no es "{ $word }".
    }
left-out = La tarea ya estaba cumplida, así que dejé fuera `{ $typed }`.

## Cómo responder

how-enter = pulsa Enter para seguir
how-square = escribe una casilla: su letra y luego su número
how-list = escribe casillas, como: { $example }, o `ninguna`
how-list-plain = escribe casillas, o `ninguna`
how-list-pieces = escribe la casilla de cada pieza, o `ninguna`
how-list-more = escribe más casillas, o `listo`
how-number = escribe un número
how-pick = escribe { $words }
how-move = escribe una jugada: de dónde y adónde, como: { $from } { $to }
how-all-moves = { $how }; pon comas entre las jugadas
how-all-moves-more = escribe más jugadas, o `listo`
how-choice = escribe una letra

## Líneas que no se pueden leer

pick-unreadable = No lo entendí. Responde { $words }.
square-unreadable = No puedo leer `{ $typed }` como una casilla. Una casilla es una letra de la a a la h y un número del 1 al 8.
square-backwards = La letra va primero. Si quieres decir { $square }, escríbelo así.
list-unreadable = No puedo leer `{ $typed }`, así que no cuento esta respuesta. Una casilla es una letra de la a a la h y un número del 1 al 8.
list-empty = Escribe una o más casillas, o `ninguna` si no hay.
list-no-such-piece = No veo otr{ $piece-o } { $piece-name } en este tablero. Escribe la casilla que quieres decir.
list-which-piece = Hay más de { $piece-gender ->
        [feminine] una
       *[masculine] un
    } { $piece-name }. Escribe la casilla de la pieza que quieres decir.
list-name-squares = No sé bien a qué casillas te refieres. Escribe cada una con su letra y su número.
count-unreadable = Aquí basta un número: ¿cuántas son?
move-unreadable = No puedo leer `{ $typed }` como una jugada. Escribe la casilla donde está la pieza y luego la casilla adonde va.
move-stands-there = Ahí ya está tu { $piece-name }. Escribe esa casilla y luego la casilla adonde va.
move-one-at-a-time = Una jugada cada vez, por favor. Escribe solo tu próxima jugada.
move-ambiguous = No sé con certeza qué jugada quieres. Escribe { $moves }.
move-candidate = `{ $from } { $to }` ({ $words })
move-needs-promotion = El peón tiene que convertirse en dama, torre, alfil o caballo. ¿Cuál? Escribe la jugada otra vez con la pieza, como: { $example }

## Listas y cuentas

list-stray = { $squares } no { $squares-count ->
        [1] vale
       *[other] valen
    }.
list-kept = Acertaste { $squares }.
list-keep-going = Sigue.
list-subject = { $square } es el punto de partida de la pregunta, así que no hace falta en la lista.
list-allowed = No { $squares-count ->
        [1] hacía
       *[other] hacían
    } falta { $squares }, pero no es un error:
list-whole = { $count ->
        [0] La respuesta es ninguna.
        [1] Es la única respuesta.
        [2] Son esas dos.
       *[other] Son esas { $count }.
    }
list-unfinished = Todavía no: { $count ->
        [1] falta 1
       *[other] faltan { $count }
    }.
list-left = { $count ->
        [1] Falta 1
       *[other] Faltan { $count }
    }.
list-maybe-none = Recuerda que `ninguna` también es una respuesta.
list-no-piece = Una casilla vacía no cuenta: la pregunta es sobre piezas.
list-other-side = Ahí hay { $piece-a }, y la pregunta es sobre las piezas { $side-name }.
list-misnamed = Ojo con el nombre: la pieza de { $square } es { $piece-a }.
count-right = { $count ->
        [0] No hay ninguna.
        [1] Solo una: { $squares }.
       *[other] Son { $count }: { $squares }.
    }
count-too-few = { $count ->
        [0] Hay al menos una.
        [1] Hay más de una.
       *[other] Son más de { $count }.
    }
count-too-many = { $count ->
        [1] No llega a una.
       *[other] Son menos de { $count }.
    }

## Jugadas

move-named = { CAP($played-both) }.
move-read-as = Lo entendí así: { $played-both }.
move-letter-r = En español, la letra R es el rey; la torre es T.
move-show-me = Sí. Ahora muéstramelo: escribe la jugada.
move-is-possible = Sí se puede.
move-pointer = Mueve { $piece }.
move-pointer-file = Ve a una casilla de la columna "{ $file }".
caption-after = Con esa jugada: { $played-words }
caption-refutation = La respuesta sería esta: { $played-words }
caption-line = Después de esto: { $moves }
caption-placed = Con { $piece }

## Lo que el tablero no muestra

fact-turn = Juegan { $side }.
fact-last-move = Última jugada: { $piece-full } { $took ->
        [yes] capturó en
       *[no] fue a
    } { $to }.
fact-castled = Última jugada: { $side } hicieron el enroque { $short ->
        [yes] corto
       *[no] largo
    }.
fact-played = Jugadas hechas: { $moves }.
fact-double-step = Última jugada: el peón { $side-masculine } de { $from } fue a { $to }.
fact-no-double-step = La última jugada de { $side } no fue un avance doble de peón.
fact-rook-moved = La torre de { $rook } ya se movió en esta partida.
fact-king-or-rook-moved = El rey de { $king } o la torre de { $rook } ya se movió en esta partida.
fact-king-or-rooks-moved = El rey de { $king }, o cada una de sus torres, ya se movió en esta partida.

## Pistas y "por qué"

hint-move = Prueba a { $played-act }.
hint-answer = La respuesta: { $answer }
hint-none = No veo cómo terminar desde aquí. Escribe `deshacer` para volver, o `reiniciar`.
look-at-piece = Fíjate en { $piece }.
look-on-file = Busca en la columna "{ $file }".
look-along-file = Mira por la columna "{ $file }", hacia la fila { $rank }.
look-along-rank = Mira por la fila { $rank }, hacia la columna "{ $file }".
look-along-diagonal = Mira por la diagonal que sale de { $from } hacia la columna "{ $file }" y la fila { $rank }.
why-legal = { CAP($played-act) } es una jugada legal.
why-rehearsed = Si jugaras eso, te diría:
why-holds = En { $square } hay { $piece-a }.
why-empty = La casilla { $square } está vacía.
why-attackers = { CAP($pieces) } { $defends ->
        [yes] { $pieces-count ->
                [1] defiende
               *[other] defienden
            }
       *[no] { $pieces-count ->
                [1] ataca
               *[other] atacan
            }
    } esa casilla.
why-no-attackers = Ninguna pieza ataca esa casilla.

## Cómo atacan y se mueven las piezas

reach-rule = { $piece-role ->
        [pawn] El peón solo ataca las dos casillas que tiene delante en diagonal.
        [knight] El caballo salta en L: dos casillas en línea recta y una hacia un lado.
        [bishop] El alfil solo va por las diagonales.
        [rook] La torre solo va por su fila y por su columna.
        [queen] La dama va por filas, columnas y diagonales.
       *[king] El rey solo alcanza las casillas vecinas.
    }
reach-pawn-moves = El peón avanza recto a una casilla vacía, dos casillas si aún no ha salido, y captura en diagonal.
reach-king-moves = El rey va a una casilla vecina, pero nunca a una que ataque una pieza rival.
reach-blocked = { CAP($blocker) } está en medio, y { $piece } no salta piezas.
reach-pawn-ahead = { CAP($piece) } avanza de frente, pero solo ataca en diagonal.
reach-pawn-backward = El peón nunca ataca hacia atrás, y { $piece-full } va hacia la fila { $rank }.
reach-out-of-line = { CAP($piece) } no llega ahí.

## El rey

king-checked = { CAP($checkers) } { $checkers-count ->
        [1] ataca
       *[other] atacan
    } al { $king-coloured }.
king-not-checked = Nada ataca { $king-to }.
king-absent = { CAP($side) } no tienen rey en este tablero.
king-is-checkmate = Es jaque mate.
king-is-stalemate = Es ahogado: tablas.
king-stalemated = { CAP($side) } no están en jaque, pero no tienen ninguna jugada legal.
king-squares-guarded = { CAP($guard) } vigila { $squares }.
king-squares-filled = { $squares-count ->
        [1] Una pieza del propio rey ocupa
       *[other] Las piezas del propio rey ocupan
    } { $squares }.
king-no-help = Ninguna captura ni bloqueo quita el jaque.
king-army-stuck = Ninguna otra pieza puede moverse.
king-can-capture = { CAP($piece) } puede capturar { $victim }.
king-can-flee = { CAP($piece) } puede escapar a { $to }.
king-can-block = { CAP($piece) } puede tapar el jaque en { $to }.
king-can-move = { CAP($piece) } todavía puede ir a { $to }.
list-nothing-right = Por eso, este ejercicio no cuenta como resuelto.
list-guessed = Las respuestas correctas también están ahí, y el tablero las muestra. Pero con tantas equivocadas es responder al azar, y no cuenta como resuelto.
