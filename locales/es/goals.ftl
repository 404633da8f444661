### Los objetivos que deciden las reglas. Un objetivo es un infinitivo, para que encaje en cualquier pregunta.

goal-move = hacer una jugada cualquiera
goal-escape = salir del jaque
goal-check = dar jaque
goal-capture = capturar una pieza
goal-capture-target = capturar { $victim }
goal-mate = dar jaque mate
goal-stalemate = ahogar al rey { $side-masculine }
goal-castle = enrocar
goal-castle-short = hacer el enroque corto
goal-castle-long = hacer el enroque largo
goal-en-passant = capturar al paso
goal-promote = coronar un peón
goal-block = tapar el jaque
goal-capture-checker = capturar la pieza que da jaque
task-move-piece = mover { $several ->
        [yes] { $piece-gender ->
                [feminine] una
               *[masculine] un
            } { $piece-name }
       *[no] { $piece }
    }
task-with-piece = { $goal } con { $several ->
        [yes] { $piece-gender ->
                [feminine] una
               *[masculine] un
            } { $piece-name }
       *[no] { $piece }
    }
task-to = { $goal } { $plain ->
        [yes] a
       *[no] en
    } { $to }
task-promoting = { $goal }, eligiendo { $piece-name }

## Primeras pistas

nudge-move = Elige una de tus piezas y mira adónde puede ir.
nudge-escape = Hay tres maneras de salir del jaque: mover el rey, capturar al atacante o poner una pieza en medio.
nudge-check = Empieza por el rey { $side-masculine }: ¿desde qué casillas podrían atacarlo tus piezas?
nudge-capture = Busca una pieza rival en una casilla que ataque una de las tuyas.
nudge-mate = Prueba cada jaque en tu cabeza. Mate es el que no deja huir, tapar ni capturar.
nudge-stalemate = Quita las últimas casillas libres sin atacar al rey.
nudge-castle = Para enrocar, mueve el rey dos casillas hacia la torre. El corto va hacia la columna h; el largo, hacia la a.
nudge-en-passant = Captura el peón que acaba de avanzar dos casillas como si hubiera avanzado solo una.
nudge-promote = El peón corona cuando llega a la fila { $rank }.
nudge-block = Busca las casillas entre el atacante y tu rey. ¿Qué pieza llega a una de ellas?
nudge-capture-checker = Busca la pieza que ataca a tu rey. ¿Cuál de tus piezas la ataca?

## Objetivos cumplidos

met-escape = Tu rey vuelve a estar a salvo.
met-capture = { CAP($victim-full) } sale del tablero.
met-castle = El rey va a { $king }, y la torre pasa por encima hasta { $rook }.
met-en-passant = Tu peón llega a { $to }, y el peón de { $victim } sale del tablero.
met-promote = El peón se convierte en { $piece-a } en { $to }.
met-block = { CAP($piece) } queda entre tu rey y { $checker }.

## Objetivos no cumplidos

missed-capture = Eso no captura nada: { $to } estaba vacía. Para capturar, ve a la casilla de una pieza rival.
missed-by-stalemate = Eso es ahogado, solo tablas.
missed-mate-only-check = Es jaque, pero no es mate.
missed-mate-no-check = Todo mate es un jaque.
missed-stalemate = En el ahogado no hay jaque ni jugada legal.
missed-castle = Eso mueve solo { $piece }. Para enrocar, mueve el rey dos casillas hacia una torre, y ella va sola.
missed-castle-wing = { $short ->
        [yes] Ese es el enroque corto. El largo va hacia la columna a.
       *[no] Ese es el enroque largo. El corto va hacia la columna h.
    }
missed-en-passant = { CAP($piece) } no ha capturado al paso. Para eso, un peón va en diagonal a la casilla que el peón rival acaba de cruzar.
missed-promote = { CAP($piece) } no corona: solo lo hace el peón que llega a la fila { $rank }.
missed-block = Eso sale del jaque, pero no lo tapa. Pon una pieza entre tu rey y { $checkers }.
missed-capture-checker = Eso sale del jaque, pero no captura { $checkers }.
missed-no-check-to-meet = Tu rey no está en jaque.
task-other-piece = Eso mueve { $piece }, y aquí debe jugar { $wanted }.
task-other-square = Eso lleva { $piece } a { $reached }, y aquí la jugada debe terminar en { $to }.
task-other-victim = Eso no captura { $victim }.
task-other-promotion = Así queda { $piece }, y aquí un peón debe coronar { $wanted-name }.
