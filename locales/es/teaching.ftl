demo-bad-move = La demostración no puede seguir con `{ $typed }`: ningún bando puede jugar eso ahí.
demo-too-long = Una demostración puede tener hasta { $most } jugadas. Acórtala, o repártela entre dos explicaciones.
again-heading = Paso a paso · { $step }/{ $steps }
again-how = { $last ->
        [yes] pulsa Enter para volver
       *[no] pulsa Enter para ver lo que sigue
    }
again-not-counted = Eso era solo una demostración, así que no he contado `{ $typed }`. Estabas aquí.
again-offer = Para verlo en el tablero, escribe `explicar`.
again-remember = Volvamos al ejemplo.
again-example = Deja que haga yo uno parecido primero.
again-no-more = Muchas veces se entiende al probarlo, así que sigue adelante. Para preguntar por una palabra, escribe `qué es` y la palabra.
again-moves = { CAP($piece-full) } sale de { $from } y va a { $to }.
again-takes = { CAP($piece-full) } sale de { $from }, va a { $to } y captura { $victim-full }.
again-castles = { CAP($side) } enrocan: el rey avanza dos casillas, hasta { $to }, y la torre salta por encima de él.
again-becomes = Allí se convierte en { $piece-name }.
again-suppose = Hagamos tu jugada, a ver qué pasa.
again-game-over = { $mate ->
        [yes] Es jaque mate, y la partida está perdida.
       *[no] No queda ninguna jugada, y la partida acaba solo en tablas.
    }
again-lost = Cuenta lo que ha salido del tablero: { $side } han perdido { $points ->
        [one] un punto
       *[other] { $points } puntos
    } más de lo que han ganado.
walk-knight-straight = Vamos despacio. Mira cómo va el caballo: primero dos casillas en línea recta, hasta { $to }…
walk-move = { $piece-role ->
        [knight] …y luego una hacia un lado, como la letra L.
        [rook] Vamos despacio. La torre se desliza en línea recta, como un tren por sus vías.
        [bishop] Vamos despacio. El alfil se desliza inclinado, pasando por las puntas de las casillas.
        [queen] Vamos despacio. La dama se desliza recta o inclinada, y nunca gira por el camino.
        [king] Vamos despacio. El rey da un solo pasito.
       *[pawn] Vamos despacio. El peón camina hacia delante, una casilla. La primera vez puede caminar dos.
    }
walk-reach = Desde { $from }, { $piece } puede ir a cualquiera de las casillas marcadas.
walk-blocked = { $piece-role ->
        [knight] Ahora { $friend } está en medio, pero no importa: el caballo salta por encima.
        [king] Ahora { $friend } está a su lado. Dos piezas del mismo bando no caben en una casilla.
        [pawn] Ahora { $friend } está justo delante, y el peón no puede caminar.
       *[other] Ahora { $friend } está en medio. { CAP($piece) } tiene que parar antes, porque no salta.
    }
walk-capture = { $piece-role ->
        [pawn] Para capturar, el peón va de otra forma: una casilla hacia delante, inclinado.
       *[other] Sí puede caer sobre una pieza del otro bando, que entonces sale del tablero.
    }
guide-continue = Ahora no hay nada que responder. Lee, mira el tablero y pulsa Enter cuando quieras seguir.
guide-command = Tú eliges lo que viene ahora. Si dudas, escribe `hoy`, y elijo yo por ti.
guide-square-name = Busca la casilla marcada. Baja hasta el borde para ver su letra, y ve de lado hasta el borde para ver su número. Escribe la letra y luego el número, sin espacio.
guide-square = Elige una casilla y escribe su nombre: la letra que tiene debajo y luego el número que tiene al lado.
guide-squares = La respuesta son unas casillas. Escribe el nombre de una que hayas encontrado, letra y número, y pulsa Enter. Puedes darlas de una en una, y yo llevo la cuenta. Si no hay ninguna, escribe `ninguna`.
guide-number = Cuenta en el tablero, sin prisa, y escribe solo el número.
guide-word = Lee la pregunta y escribe una de estas respuestas: { $words }.
guide-choice = Una de las respuestas que hay bajo la pregunta es la buena. Escribe la letra o el número que lleva delante.
guide-move = Elige una pieza tuya y adónde va. Escribe la casilla donde está, un espacio y la casilla a la que va.
guide-game = Jugamos por turnos, y ahora te toca a ti.
guide-promotion = Tu peón ha llegado al final del tablero y se convierte en una pieza más fuerte. Escribe cuál: casi todo el mundo elige `dama`.
guide-moves = Puede haber varias jugadas buenas, y las quiero todas. Escribe una: la casilla donde está la pieza, un espacio y la casilla a la que va. Luego, la siguiente. Cuando no haya más, escribe `listo`.
guide-route = Aquí solo juegas tú, una vez tras otra. Escribe la primera casilla a la que va tu pieza y pulsa Enter. Luego la siguiente, hasta llegar.
guide-stuck = Para ver cómo se hace, escribe `explicar`; para una ayudita, `pista`.
finish-ask = Ahora remata: captura lo que has ganado.
sign-move = `{ $typed }` es una jugada, escrita de la forma corta.
sign-piece = La { $letter } quiere decir { $piece }.
sign-pawn = Sin mayúscula delante, quien mueve es un peón.
sign-origin = Lo de { $origin } dice de dónde sale la pieza.
sign-takes = La x quiere decir que hay una captura.
sign-square = La pieza acaba en { $to }.
sign-promotion = Allí el peón se convierte en { $piece-name }.
sign-castling = Quiere decir enroque { $long ->
        [yes] largo, por el lado de la dama
       *[no] corto, por el lado del rey
    }.
sign-check = { $mate ->
        [yes] El # quiere decir jaque mate.
       *[no] El + quiere decir jaque.
    }
cli-about-today = Unos diez minutos: un poco de repaso, el siguiente trozo del curso y algo para jugar
today-plan = Hoy, en unos diez minutos: { $reviews ->
        [yes] unas cosas para recordar, luego algo nuevo
       *[no] algo nuevo
    } y, al final, un juego.
today-rest-of-lesson = Por hoy ya basta de "{ $title }". La próxima vez seguimos desde aquí.
today-done = El trabajo de hoy está hecho. ¡Ahora, a jugar!
today-stars = ¿Recogemos unas estrellas con la torre?
today-pawns = ¿Echamos una carrera solo con los peones? Gana quien cruce uno primero.
lobby-game = ¿Jugamos una partida entera, en el nivel { $level }? Tendrás un entrenador al lado, y `volver` guarda la partida para luego.
lobby-game-unfinished = ¿Seguimos con la partida que dejaste a medias?
lobby-game-piped = Para probar todo esto en una partida entera, con un entrenador al lado, escribe `jugar { $level }`.
lobby-how-game = pulsa Enter para jugar, o escribe `no`
lobby-side-trip = Aquí hay una excursión, si te apetece: "{ $title }". Basta con escribir `abrir { $name }`.
lessons-optional = opcional
progress-drills = Prácticas · aciertos al primer intento y tiempo habitual por pregunta
progress-week = { $ago ->
        [0] Esta semana
        [1] Hace 1 sem.
       *[other] Hace { $ago } sem.
    }
progress-speed = { $seconds },{ $tenths } s
spoken-goes-on = luego { $takes ->
        [yes] captura en
       *[no] a
    } { $to }
asking-pieces-left = Todavía no ha ganado nadie. Te { $own ->
        [one] queda una pieza
       *[other] quedan { $own } piezas
    }, y a mí { $other ->
        [one] una
       *[other] { $other }
    }.
finish-done = { CAP($played-both) }. { $takes ->
        [yes] Y ahí tienes tu premio.
       *[no] Eso también sirve.
    }
caption-looking-back = Volviendo a la jugada de la idea: { $played }
lessons-more-parts = …y { $count ->
        [one] una parte más
       *[other] { $count } partes más
    }
