### El entrenador: avisos, comentarios, respuestas y el análisis de una partida.

coach-state = El entrenador está { $on ->
        [yes] activado y te avisará antes de un error grave
       *[no] desactivado. Para recibir avisos, escribe `entrenador sí`
    }.
coach-loses = Espera: si juegas así ({ $played-words }), mira lo que pueden hacer { $side }.
coach-misses-mate = Espera: en vez de { $played-act }, podrías { $length ->
        [1] dar jaque mate ahora mismo
       *[other] forzar el mate en { $length } jugadas
    }.
coach-stalemates = Espera: vas ganando, pero { $played-act } ahoga al rey, y eso son solo tablas.
coach-caption-before = Antes de tu jugada
coach-ask = ¿Quieres deshacer tu jugada?
coach-how = escribe `sí`, `no` u otra jugada
coach-turning-points = Los momentos decisivos
coach-cost-points = { CAP($side) } pusieron { $points ->
        [one] un punto
       *[other] { $points } puntos
    } en peligro.
coach-cost-missed-mate = { CAP($side) } no vieron un mate en { $length }.
coach-cost-stalemate = { CAP($side) } ahogaron al rey.
coach-cost-mate = { CAP($side) } permitieron el mate.
coach-better = Era mejor { $better-it }.
coach-for-review = { $count ->
        [one] Uno de tus errores ya es un ejercicio
       *[other] { $count } de tus errores ya son ejercicios
    } en `repasar`.
coach-choice = La elección del entrenador: { $better-words }.
coach-from-your-game = Esta posición es de una partida tuya. Decidiste { $played-act }, y había algo mejor.

coach-misses-win = Espera: en vez de { $played-act }, podrías ganar { $points ->
        [one] un punto
       *[other] { $points } puntos
    } { $more ->
        [yes] más
       *[no] de material
    }.
coach-move-was = La jugada era { $key-both }.
coach-cost-ground = { CAP($side) } dejaron que la posición empeorara mucho.
coach-cost-missed-win = { CAP($side) } perdieron la ocasión de ganar { $points ->
        [one] un punto
       *[other] { $points } puntos
    }.
coach-praise = Buena jugada: { $played-both }.
coach-early-queen = Un consejo: { $piece } ha salido pronto, y las piezas menores pueden perseguirla. Saca antes los caballos y los alfiles.
coach-king-walk = Un consejo: { $piece } ya se ha movido y no podrá enrocar. Mientras haya damas en el tablero, el rey está más seguro enrocado, tras sus peones.
coach-undeveloped = Un consejo: tus piezas de { $squares } todavía no han salido. En la apertura, sácalas todas antes de mover la misma dos veces.
coach-threat = { CAP($side) } amenazan { $played-act }.
coach-no-threat = Por ahora no veo que { $side } tengan una amenaza directa.
coach-standing = { $prospect ->
        [winning] { CAP($side) } van ganando
        [better] { CAP($side) } están mejor
       *[level] La partida está más o menos igualada
    }.
coach-material = { $points ->
        [0] El material está igualado
        [one] { CAP($side) } tienen un punto más de material
       *[other] { CAP($side) } tienen { $points } puntos más de material
    }.
coach-enough-for-it = Pero, jugando bien, { $side } lo compensan.
coach-about-to-win = Si aciertan, { $side } tienen algo que ganar en las próximas jugadas.
coach-better-placed = Lo que cuenta aquí es que las piezas de { $side } están mejor colocadas.
coach-only-move = { CAP($played-act) } era la única jugada legal.
coach-was-good = Sí, { $played-act } fue una buena jugada.
coach-was-playable = { CAP($played-act) } no fue la mejor jugada{ $slight ->
        [yes] , aunque cambió poco las cosas
       *[no] {""}
    }.
coach-was-mistake = No, { $played-act } fue un error.
retry-offer = ¿Quieres repasar { $count ->
        [one] tu error
       *[other] tus { $count } errores más caros, incluidos los que deshiciste,
    } e intentarlo de nuevo?
retry-offer-how = pulsa Enter para decir que sí, o escribe `no`, `jugar`, `guardar ARCHIVO` o `atrás`
retry-title = Tu partida otra vez
retry-move = Jugada { $number }.
retry-after = Decidiste { $played-act }. Mira lo que puede venir después.
analyse-help-file = Un archivo PGN con una o más partidas
analyse-help-player = Tu nombre, tal como aparece en el archivo
analyse-help-json = Escribe una línea de JSON por partida, sin preguntar nada
analyse-usage = Indica un archivo PGN y, si quieres, tu bando: `analizar mi-partida.pgn negras`.
analyse-at = No se puede analizar la partida de la línea { $line } de { $path }.
analyse-no-games = No hay ninguna partida en { $path }. Exporta tu partida como PGN e indica ese archivo.
analyse-no-moves = Esta partida no tiene jugadas.
analyse-variant = Es una partida de { $variant }, que tiene otras reglas. Elige una de ajedrez normal.
analyse-too-long = Tiene más de { $limit } jugadas. Acórtala.
analyse-not-playing = En ninguna de estas partidas es `{ $name }` el nombre de uno de los jugadores.
analyse-players = El archivo tiene nombres como { $names }.
analyse-name-a-side = Escribe el nombre como está en el archivo, o usa `--side blancas` o `--side negras`.
analyse-heading = { $total ->
        [one] Una partida
       *[other] Partida { $number } de { $total }
    } · { $white } contra { $black }
analyse-ask-side = ¿Con qué bando jugaste?
analyse-how-side = escribe `blancas`, `negras`, `saltar` o `atrás`
analyse-side-unread = Necesito saber de quién son las jugadas que voy a mirar.
analyse-ask-next = ¿Vemos también esta partida?
analyse-how-next = pulsa Enter para decir que sí, o escribe `saltar` o `no`
analyse-working = Revisando las jugadas
analyse-stopped = El análisis se ha interrumpido, y no se ha guardado nada de él.
analyse-clean = No he encontrado ningún error tuyo en esta partida. ¡Bien jugado!
analyse-found = He encontrado { $count ->
        [one] una jugada tuya
       *[other] { $count } jugadas tuyas
    } que revisar. Puede que se me hayan escapado fallos menores.
analyse-severity = { $blunder ->
        [yes] Un error grave
       *[no] Un error
    }.
coach-also-hangs = Además, tu jugada deja una pieza colgada.
coach-if-allowed = Mira por qué eso te haría daño.
