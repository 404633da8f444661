### Las preguntas, pistas y explicaciones de cada tipo.

## explain

explain-done = Seguimos.
explain-no-question = Aquí no hay nada que responder. Pulsa Enter para seguir.

## name-square

name-ask = ¿Cómo se llama la casilla marcada?
name-right = { $square }: columna "{ $file }", fila { $rank }.
name-wrong-rank = No es { $named }. La letra está bien, pero el número no es el { $rank }. Los números van del 1, en el lado de las blancas, al 8, en el de las negras.
name-wrong-file = No es { $named }. El número está bien, pero la letra no es la "{ $file }". Las letras van de la "a", a la izquierda de las blancas, a la "h", a su derecha.
name-wrong-both = No es { $named }: la letra no es la "{ $file }", y el número no es el { $rank }. Las letras empiezan por la "a", a la izquierda de las blancas, y los números por el 1, en su lado.
name-nudge = Baja desde la casilla hasta las letras del borde. Luego ve desde ella hacia el lado, hasta los números. La letra va primero.
name-pointer = Su letra es la "{ $file }".

## square-color

color-ask = Los colores están ocultos. ¿La casilla { $square } es clara u oscura?
color-of = La casilla { $square } es { $color }.
color-rule = La esquina a1 es oscura, y el color cambia a cada paso por una fila o una columna.
color-pointer = Cuenta subiendo por la columna desde ahí.
color-pointer-first-rank = Cuenta por la fila 1: oscura, clara, oscura, clara.

## geometry

geometry-ask = ¿{ $count ->
        [yes] Cuántas
       *[no] Qué
    } otras casillas están en { $line ->
        [rank] la misma fila que
        [file] la misma columna que
       *[diagonals] las diagonales que pasan por
    } { $square }?
geometry-rule = { $line ->
        [rank] Una fila va de lado a lado, y sus casillas tienen el mismo número.
        [file] Una columna va de un jugador al otro, y sus casillas tienen la misma letra.
       *[diagonals] En una diagonal las casillas se tocan por las esquinas, y todas son del mismo color.
    }
geometry-itself = es la propia casilla de la pregunta.
geometry-other-rank = La fila de { $square } va de lado a lado, y todas sus casillas llevan el número { $own }.
geometry-other-file = La columna de { $square } va de arriba abajo, y todas sus casillas llevan la letra "{ $own }".
geometry-other-color = Una diagonal es de un solo color, y ese no es el color de { $square }.
geometry-off-diagonal = Cada paso en diagonal desde { $square } cambia una letra y un número.

## setup

setup-ask = ¿En qué { $count ->
        [1] casilla empieza { $piece-full }
       *[other] casillas empiezan { $piece-lo }s { $piece-plural } de { $side }
    }?
setup-ask-count = ¿Cuánt{ $piece-o }s { $piece-plural } tienen { $side } al empezar?
setup-other-piece = Ahí empieza { $piece-a }.
setup-starts-empty = Las filas de la 3 a la 6 están vacías al empezar.
setup-nudge = { CAP($piece-a) } empieza en la fila { $rank }.
setup-rule = { $piece-role ->
        [pawn] Los peones llenan la fila de delante de las demás piezas.
        [knight] Los caballos van junto a las torres.
        [bishop] Los alfiles van junto al rey y a la dama.
        [rook] Las torres van en las esquinas.
        [queen] La dama va en el centro, en la casilla de su color.
       *[king] El rey va en el centro, en la casilla que deja libre la dama.
    }

## attacks y attackers

attacks-ask = ¿{ $count ->
        [yes] Cuántas
       *[no] Qué
    } casillas ataca { $piece }?
attacks-ask-army = ¿{ $count ->
        [yes] Cuántas
       *[no] Qué
    } casillas atacan las piezas { $side-name }, entre todas?
attacks-allowed-own = la pieza no puede ir adonde está una compañera, pero la defiende.
attacks-allowed-behind-king = el rey no escapa retrocediendo por la misma línea del ataque.
attacks-nobody = Ninguna pieza { $side-feminine } ataca ahí.
attacks-nudge-lines = Cada camino termina en el borde, o en la primera pieza que encuentra.
attacks-nudge-army = Mira las piezas de una en una. El peón ataca sus dos diagonales, aunque estén vacías.
attacks-enemies = { CAP($piece) } ataca { $pieces }.
attacks-defends = { CAP($piece) } defiende { $pieces }.
attacks-though-pinned = Una pieza que debe quedarse tapando a su rey sigue atacando.
attackers-ask = ¿{ $count ->
        [yes] Cuántas
       *[no] Qué
    } piezas { $side-name } atacan { $square }?
attackers-ask-piece = ¿{ $count ->
        [yes] Cuántas
       *[no] Qué
    } piezas { $side-name } { $defend ->
        [yes] defienden
       *[no] atacan
    } { $piece-to }?
attackers-allowed-en-passant = un peón ahí podría capturar al paso.
attackers-nudge = Mira desde { $square }: por su fila, su columna, sus diagonales y a un salto de caballo.
attackers-pointer = Busca { $piece-a }.
attackers-named = { CAP($pieces) } { $pieces-count ->
        [1] ataca
       *[other] atacan
    } { $square }.

## moves y captures

moves-ask = ¿A { $count ->
        [yes] cuántas
       *[no] qué
    } casillas puede ir { $piece }?
mover-allowed-king = el rey está atacado ahí, aunque a un rey nunca se le captura.
mover-king-barred = El rey debe evitar { $squares }, donde quedaría atacado.
mover-pinned = { CAP($piece) } debe seguir protegiendo a su rey { $pinner-of }.
mover-in-check = El rey está en jaque, así que solo valen las jugadas que quitan el jaque.
captures-ask = ¿{ $count ->
        [yes] Cuántas
       *[no] Qué
    } piezas puede capturar { $piece }?
captures-empty = En una casilla vacía no hay nada que capturar.
captures-nudge = ¿Qué piezas rivales están en las casillas que ataca?
captures-victims = { CAP($piece) } puede capturar { $pieces }.

## is-check y status

check-ask = ¿Está en jaque { $king-full }?
check-nudge = El rey está en jaque cuando una pieza rival ataca su casilla.
check-pointer = Mira cada pieza rival: ¿alcanza al rey?
check-verdict = Así que { $check ->
        [yes] está
       *[no] no está
    } en jaque.
status-ask = ¿{ CAP($side) } están en jaque, en jaque mate, ahogadas, o nada de eso?
status-nudge = Hazte dos preguntas: ¿está atacado el rey? ¿Hay alguna jugada legal?
status-pointer = { $check ->
        [yes] El rey está atacado. ¿Puede huir, o alguna pieza puede capturar o tapar al atacante?
       *[no] El rey no está atacado. ¿Puede moverse alguna pieza { $side-feminine }?
    }
status-half-check = Sí, es jaque.
status-ask-way-out = ¿Pueden { $side } salir de él?
status-half-draw = Sí, son tablas.
status-ask-which-draw = ¿Por qué regla?

## is-legal y can-castle

legal-ask = ¿Puede { $piece } ir a { $to }?
legal-ask-promotion = ¿Puede { $piece } ir a { $to } y convertirse en { $becomes-name }?
legal-ask-castle = ¿Pueden { $side } hacer el enroque { $short ->
        [yes] corto
       *[no] largo
    }?
legal-ask-written = ¿Pueden { $side } jugar { $typed }?
legal-nudge = { $king ->
        [yes] Hazte tres preguntas: ¿la pieza se mueve así? ¿Está libre el camino? ¿Su rey queda a salvo después?
       *[no] Hazte dos preguntas: ¿la pieza se mueve así? ¿Está libre el camino?
    }
legal-pointer = Ahora imagina el tablero después de la jugada.
legal-move = { CAP($piece) } puede ir a { $to }: se mueve así, y nada se lo impide.
legal-capture = { CAP($piece) } puede capturar { $victim }.
legal-en-passant = El peón de { $victim } acaba de cruzar { $to }, así que { $piece } puede capturarlo ahí al paso.
legal-king-safe = Después, el rey no queda atacado.
castle-ask = ¿Hacia qué lado pueden enrocar { $side } ahora?
castle-conditions = El rey y la torre no deben haberse movido, las casillas entre ellos deben estar vacías, y el rey no puede estar en una casilla atacada, cruzarla ni llegar a ella.
castle-pointer = Sigue los dos pasos del rey hacia cada lado.
castle-legal = El enroque { $short ->
        [yes] corto
       *[no] largo
    } vale: el camino está libre y las tres casillas del rey son seguras.
castle-harmless = { CAP($attacker) } ataca { $square }, pero el rey no pasa por ahí.
castle-not = El enroque { $short ->
        [yes] corto
       *[no] largo
    } no vale.
castle-neither = No vale ninguno de los dos enroques.
castle-half = Sí, el enroque { $short ->
        [yes] corto
       *[no] largo
    } vale.
castle-ask-other = ¿Y el enroque { $short ->
        [yes] corto
       *[no] largo
    } también vale?
castle-half-yes = Sí, se puede enrocar.
castle-ask-which = ¿Hacia qué lado?

## result

result-ask = ¿Quién ha ganado, o qué regla da tablas? Si la partida simplemente sigue, responde `ninguno`.
result-clock = Cada bando ha hecho { $moves } jugadas{ $odd ->
        [yes] , y uno de ellos una más,
       *[no] {""}
    } sin capturas y sin mover peones.
result-ask-winner = ¿Quién ha ganado?
result-nudge = Mira primero si quien juega tiene alguna jugada legal.
result-pointer = Hay jugada legal. ¿Alguien podría recibir mate todavía? ¿La posición apareció tres veces, o han pasado cincuenta jugadas?
result-winner = Han ganado { $side }.
result-goes-on = No se cumple ninguna regla de tablas, así que la partida sigue.
result-dead = Con estas piezas nunca puede haber jaque mate, así que son tablas.
result-locked = Los peones están bloqueados y ningún rey puede capturarlos. Nunca habrá jaque mate, así que son tablas.
result-alive = Las piezas del tablero aún podrían dar un jaque mate, aunque fuera con un error. Ese material basta.
result-repeated = La misma posición ha aparecido { $times } veces, así que { $forced ->
        [yes] son tablas
       *[no] un jugador puede reclamar tablas
    }.
result-not-repeated = Esta posición ha aparecido { $times ->
        [1] solo una vez
       *[other] solo { $times } veces
    }, con el mismo turno y los mismos derechos. Para reclamar hacen falta tres.
result-fifty = Cada bando ha hecho { $moves } jugadas sin capturas y sin mover peones, así que { $forced ->
        [yes] son tablas
       *[no] un jugador puede reclamar tablas
    }.
result-not-fifty = Esa regla pide cincuenta jugadas de cada bando sin capturas y sin mover peones. Aquí la cuenta va por { $moves }.

## play, all-moves y place

play-ask = Tu tarea: { $goal }.
all-moves-ask = { $count ->
        [yes] ¿De cuántas maneras se puede { $goal }?
       *[no] Encuentra todas las maneras de { $goal }.
    }
all-moves-illegal = `{ $typed }` no vale.
all-moves-named = { CAP($moves) }.
all-moves-kept = { $count ->
        [1] Esta sí vale
       *[other] Estas sí valen
    }: { $moves }.
all-moves-promotions = Cada pieza en que puede convertirse es una jugada distinta.
place-ask = ¿Dónde puedes poner { $piece-a } para { $goal }?
place-named = Pones ahí { $piece-gender ->
        [feminine] la
       *[masculine] el
    } { $piece-name }.
place-occupied = { CAP($piece) } ya está ahí. Elige una casilla vacía.
place-pawn-rank = Un peón no puede estar en { $square }: los peones nunca están en la primera ni en la última fila.
place-own-check = Tu propio rey no puede quedar en jaque.
place-pointer = Prueba en la columna "{ $file }".

## mate

mate-ask = Da jaque mate en { $moves ->
        [1] una jugada
       *[other] { $moves } jugadas
    }.
mate-ask-on = { $moves ->
        [1] Ahora da el jaque mate.
       *[other] Sigue: te quedan { $moves } jugadas para dar mate.
    }
mate-good = Muy bien.
mate-defence = { $only ->
        [yes] Única jugada de { $side }:
       *[no] { CAP($side) } responden:
    } { $played-both }.
mate-many-defences = { CAP($side) } tienen { $count } defensas, y vas a verlas una por una.
mate-next-defence = Esa defensa no sirve. Tu jugada anterior se mantiene, y esta vez { $side } prueban a { $played-act }.
mate-other-keys = { $first ->
        [yes] También se podía empezar con { $keys }.
       *[no] También era mate con { $keys }.
    }
mate-refuted = { CAP($side) } pueden { $played-act }, y entonces no hay mate en { $moves ->
        [1] una jugada
       *[other] { $moves } jugadas
    }.
mate-nudge-check = Empieza con un jaque, y mira cada respuesta.
mate-nudge-quiet = La próxima jugada no tiene que ser jaque. Mira adónde podría huir el rey y prepárate.

## choice

choice-ask = ¿Cuál es la correcta?
choice-option = { $letter }) { $option }
choice-label = `{ $label }`
choice-wrong = No es "{ $option }".
choice-unreadable = Elige una opción: escribe { $labels }.
choice-nudge = Descarta las opciones que sabes que son falsas.
choice-pointer = Puedes descartar "{ $option }".
all-moves-ask-any = { $count ->
        [yes] ¿Cuántas jugadas distintas pueden hacer { $side }?
       *[no] Encuentra todas las jugadas que pueden hacer { $side }.
    }
