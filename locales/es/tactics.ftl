### Los objetivos tácticos y los tipos hanging, pinned y line.

## Objetivos y primeras pistas.

goal-safe = jugar sin dejar nada que se pueda capturar con pérdida
goal-attack = atacar { $target-to } sin riesgo
goal-protect = proteger { $target-to }
goal-win-material = ganar material
goal-best-capture = hacer la mejor captura
goal-stop-mate = parar la amenaza de mate
goal-fork = ganar material con un ataque doble
goal-pin = clavar una pieza sin riesgo
goal-skewer = ganar material con una enfilada
goal-discovered-attack = hacer un ataque a la descubierta
goal-double-check = dar jaque doble
goal-pin-and-win = ganar material con una clavada
goal-remove-defender = ganar material eliminando a un defensor
goal-trap = ganar material atrapando una pieza

nudge-in-danger = { CAP($piece) } está en peligro.
nudge-safe = Antes de mover, pregúntate qué te podrían capturar después, y si podrías recapturar.
nudge-attack = Empieza por { $target }: ¿desde qué casillas podrías atacar{ $target-lo } sin perder tu pieza?
nudge-protect = Si capturasen { $target }, ¿cuál de tus piezas podría estar lista para recapturar?
nudge-win-material = Busca una pieza rival mal defendida. Prueba cada captura, cada jaque y cada amenaza.
nudge-best-capture = En cada captura, cuenta lo que ganas y resta lo que pierdes en la recaptura.
nudge-threat = La amenaza es que { $piece } vaya a { $to }.
nudge-stop-mate = Puedes capturar a un atacante, cortarle el paso, defender la casilla o darle aire a tu rey.
nudge-fork = Elige dos objetivos: el rey, una pieza mayor o una sin defensa. ¿Qué casilla segura ataca a los dos?
nudge-pin = Busca una pieza rival en línea con su rey, o con una pieza mayor. Luego ataca por esa línea.
nudge-skewer = Busca dos piezas rivales en una misma línea y ataca por el lado de la mayor.
nudge-discovered-attack = Una pieza tuya tapa la línea de otra. Apártala creando una segunda amenaza.
nudge-double-check = Una pieza tuya tapa la línea de otra hacia el rey. Muévela de modo que también dé jaque.

## Lo que ha encontrado la búsqueda.

tactic-answers = { CAP($side) } responden: { $played-both }.
tactic-takes = { CAP($piece) } captura { $victim }.
tactic-goes = { CAP($piece) } va a { $to }{ $check ->
        [yes] , con jaque
       *[no] {""}
    }.
tactic-line = Con buen juego de los dos: { $line }.
tactic-mated = { $now ->
        [yes] Es jaque mate.
       *[no] Entonces ya no escapas del jaque mate.
    }
tactic-stalemate = La partida acaba en tablas por ahogado.
tactic-loses = Pierdes { $points ->
        [one] un punto
       *[other] { $points } puntos
    } de material.
tactic-even = { $traded ->
        [yes] Las capturas se compensan y no ganas nada.
       *[no] No ganas nada.
    }
tactic-wins = Ganas { $points ->
        [one] un punto
       *[other] { $points } puntos
    } de material.
tactic-forces-mate = Incluso fuerzas el jaque mate.
tactic-unavoidable = Lo que sigue es malo, pero ninguna otra jugada es mejor.
tactic-but = Pero mira lo que sigue.
tactic-better = { $good ->
        [yes] Bien, pero hay algo mejor.
       *[no] Hay una jugada mejor.
    }
tactic-better-fork = Otro ataque doble ganaría todavía más.
tactic-better-skewer = Otra enfilada ganaría todavía más.
tactic-not-asked = Es una buena jugada, pero este ejercicio pide otra cosa.
tactic-try-again = Prueba otra vez.

## Figuras.

tactic-forks = { CAP($piece) } ataca a la vez { $targets }.
tactic-fork-none = Un ataque doble amenaza dos piezas a la vez, y { $piece } no ataca ninguna.
tactic-fork-one = Un ataque doble amenaza dos piezas a la vez, y { $piece } solo ataca { $target-to }.
tactic-fork-defended = Un ataque doble crea dos amenazas. { CAP($piece) } no amenaza { $target-to }: { $guards } { $target-lo } { $guards-count ->
        [one] defiende
       *[other] defienden
    }, y la captura no ganaría nada.
tactic-pins = { CAP($slider) } clava { $front }, que está delante { $back-of }.
tactic-skewers = { CAP($slider) } ataca { $front-to }, y detrás está { $back }.
tactic-no-lineup = { $slides ->
        [yes] { CAP($piece) } no se alinea con dos nuevas piezas rivales, una detrás de otra.
       *[no] { CAP($piece) } no ataca a través de una pieza: para eso hace falta un alfil, una torre o una dama.
    }
tactic-not-pin-order = En una clavada, la pieza de detrás es el rey o vale más que la de delante. Aquí { $front } solo tapa { $back-to }.
tactic-not-skewer-order = Eso es una clavada: { $back } importa más que { $front }. En una enfilada, la pieza mayor está delante.
tactic-skewer-ignored = { CAP($front) } está defendid{ $front-o } y no necesita moverse, así que la pieza de detrás sigue tapada.
tactic-uncovers = La jugada abre la línea { $slider-of }, que ahora ataca { $target-to }.
tactic-nothing-uncovered = { CAP($piece) } no ha abierto la línea de otra pieza tuya hacia una pieza rival.
tactic-double-check = { CAP($pieces) } dan jaque a la vez, y el rey tiene que moverse.
tactic-single-check = Solo da jaque { $piece }. En un jaque doble lo dan dos piezas.
tactic-no-check = { CAP($piece) } no da jaque ni descubre ninguno.

## Capturar y defender.

tactic-you-take = Capturas { $victim }.
tactic-slow = El material aún se puede ganar, pero esta jugada no ayuda a ganarlo.
tactic-no-capture = { CAP($piece) } no ha capturado nada.
tactic-best-capture = Esa es la mejor captura.
tactic-attacks = Ahora { $attackers } { $attackers-count ->
        [one] ataca
       *[other] atacan
    } { $target-to }.
tactic-not-attacked = Eso no crea un ataque nuevo contra { $target }.
tactic-attack-took = Eso captura { $target }, y solo se pide atacar{ $target-lo }.
tactic-safe = Es seguro: con ninguna captura sales perdiendo.
tactic-protects = Ahora { $guards } { $guards-count ->
        [one] protege
       *[other] protegen
    } { $target-to }.
tactic-not-protected = Eso no le da un defensor nuevo { $target-to }.
tactic-protect-moved = Eso retira { $target }. Déja{ $target-lo } donde está y defiénde{ $target-lo } con otra pieza.
tactic-no-threat = Aquí no hay amenaza de mate.
tactic-stopped = Eso evita el mate que { $piece } amenazaba yendo a { $to }.
tactic-escaped = Así sales del jaque, y no sigue ningún mate.
tactic-stops-at-a-price = Eso aleja este mate, pero tiene un precio.
tactic-only-delays = El jaque solo aplaza el mate: tras la respuesta, vuelve la misma amenaza.

## hanging

hanging-ask = { $count ->
        [yes] ¿Cuántas
       *[no] ¿Qué
    } piezas { $side-name } están colgadas, es decir, se pueden capturar y nadie las defiende?
hanging-king = El rey nunca se captura, así que no puede estar colgado.
hanging-not-attacked = Ninguna pieza ataca { $piece-to }.
hanging-defended = { CAP($defenders) } { $defenders-count ->
        [one] defiende
       *[other] defienden
    } { $piece-to }.
hanging-untakeable = { CAP($attackers) } no { $attackers-count ->
        [one] puede
       *[other] pueden
    } capturar { $piece }: su propio rey quedaría en jaque.
hanging-lost-anyway = { CAP($piece) } tiene defensa, pero aun así corre peligro.
hanging-nudge = Hazte dos preguntas con cada pieza: ¿se puede capturar? ¿Alguien podría recapturar?
hanging-pointer = Mira qué puede capturar { $piece }.
hanging-explained = { CAP($takers) } { $takers-count ->
        [one] puede
       *[other] pueden
    } capturar { $piece }.
hanging-none = Todas las piezas están defendidas o no se pueden capturar.

## pinned

pinned-ask = { $count ->
        [yes] ¿Cuántas
       *[no] ¿Qué
    } piezas { $side-name } están clavadas delante de su rey?
pinned-king = El rey nunca está clavado: es la pieza que queda detrás de la clavada.
pinned-no-king = { CAP($side) } no tienen rey en este tablero.
pinned-off-line = { CAP($piece) } no comparte fila, columna ni diagonal con su rey, que está en { $king }.
pinned-not-alone = { CAP($piece) } no es el único escudo contra { $slider }: también { $others-count ->
        [one] está
       *[other] están
    } en medio { $others }.
pinned-wrong-piece = { CAP($enemy) } no llega al rey por esa línea, así que { $piece } puede salir de ella.
pinned-no-pinner = { CAP($piece) } está en línea con su rey, pero no hay ninguna pieza rival al otro lado.
pinned-relative = Aún puede moverse, pero sale caro.
pinned-nudge = Mira desde el rey por cada fila, columna y diagonal. ¿Hay una sola pieza suya y, después, una rival que ataca por esa línea?
pinned-pointer = Sigue la línea que va { $piece-of } al rey.
pinned-none = Ninguna pieza está sola entre su rey y un alfil, una torre o una dama que le apunte.

## line

line-ask = Encuentra la mejor jugada de { $side }.
line-ask-next = Encuentra la siguiente jugada.
line-good = { CAP($played) }.
line-done = Bien jugado.
line-mate = ¡{ CAP($played-it) } es jaque mate!
line-also = { CAP($played-it) } también es buena. La línea principal empieza con { $main-it }.
line-unforeseen = No puedo demostrar que { $played-it } sea un error, pero este ejercicio espera otra jugada. Prueba otra vez.
line-nudge = { $check ->
        [yes] Revisa todos los jaques.
       *[no] { $takes ->
            [yes] Revisa todas las capturas.
           *[no] La jugada no es jaque ni captura. ¿Qué podría amenazar, o impedir?
        }
    }
line-wanted = las jugadas de los dos bandos, por turnos, como `"Cc7+ Rd7 Cxa8"`
line-bad-also = `also` enumera otras primeras jugadas, y `{ $typed }` no se puede jugar en primer lugar.
tactic-is = Eso es { $idea }.
tactic-playable = Es una jugada correcta, pero no es lo que pide este ejercicio.
line-ask-exact = Haz la jugada de { $side } que has aprendido.
line-exact = { CAP($played-act) } no es la jugada de esta línea, que hay que saber de memoria. { $same ->
        [yes] La pieza sí es la correcta: { $piece }.
       *[no] Mira { $piece }.
    }
line-better = ¡{ CAP($played-act) } es aún mejor que la jugada de este ejercicio: { $main }!
line-as-good = { CAP($played-act) } también es buena{ $how ->
        [mates] : fuerza el mate
        [wins] : gana igualmente
       *[good] {""}
    }. Este ejercicio sigue otra jugada. ¿Puedes encontrarla?
line-lesser = Puedes { $played-act } y seguir ganando, pero hay una jugada mucho más fuerte. Prueba otra vez.
good-move-ask = Encuentra una buena jugada para { $side }.
good-move-found = { CAP($played-act) } es una buena jugada.
good-move-no-choice = { CAP($side) } solo tienen una jugada legal, así que no hay nada que buscar. Cambia el tablero.
tactic-wins-later = Esa es la jugada más fuerte aquí, aunque la ganancia llega más tarde.
line-ask-guess = ¿Qué jugaron { $side }? También vale cualquier jugada igual de buena.
line-guessed = Esa fue la jugada de la partida.
line-guess-as-good = { CAP($played-act) } es tan bueno como la jugada de la partida, { $main }.
line-guess-weaker = No veo un error claro en { $played-act }, pero la jugada de la partida parece más fuerte. Inténtalo otra vez.
line-exact-and-guess = `exact` solo acepta tus jugadas, y `guess` acepta cualquiera igual de buena. Quita uno de los dos.
