# El editor de lecciones.

editor-new-title = Nueva lección
editor-unknown-kind = Elige qué preguntar
editor-proved = Demostrado.
editor-played-through = Jugado hasta el final, pero no demostrado.
editor-unplayable = Aquí no se puede jugar, porque el bando que no tiene el turno está en jaque. Cambia el turno.
editor-only-text = Este archivo solo se puede editar como texto, hasta que sea un TOML válido con un encabezado para cada paso.
editor-sound = La lección está lista: { $steps ->
        [one] su único paso supera
       *[other] los { $steps } pasos superan
    } la comprobación.
editor-in-step = Paso { $number }:
editor-worksheet-saved = La ficha está en tus descargas. Ábrela e imprímela.
editor-import-too-large = La lección pasaría de { $limit } MiB, así que no se ha añadido nada. Importa menos.
editor-kind = { $name ->
        [explain] Una explicación
        [name-square] Nombrar la casilla
        [square-color] El color de una casilla
        [geometry] Una fila, columna o diagonal
        [setup] Dónde empiezan las piezas
        [attacks] Casillas atacadas
        [moves] Adónde puede ir una pieza
        [captures] Qué puede capturar una pieza
        [attackers] Quién ataca una casilla
        [hanging] Piezas colgadas
        [pinned] Piezas clavadas
        [is-check] ¿Es jaque?
        [status] ¿Jaque, mate o ahogado?
        [is-legal] ¿Es legal esta jugada?
        [can-castle] ¿Se puede enrocar?
        [result] ¿Cómo termina la partida?
        [play] Una jugada con un objetivo
        [all-moves] Todas las jugadas con un objetivo
        [place] Colocar una pieza
        [mate] Jaque mate
        [line] Una secuencia de jugadas
        [good-move] Cualquier jugada buena
        [route] Una ruta hasta las estrellas
        [queens] Damas que no se atacan
        [tour] El recorrido del caballo
        [choice] Opción múltiple
        [endgame] Un final básico
        [game] Jugarla hasta el final
       *[other] { $name }
    }
editor-key = { $name ->
        [kind] Qué preguntar
        [board] Tablero
        [turn] Juegan
        [square] Casilla
        [along] A lo largo de su
        [ask] Pedir
        [piece] Pieza
        [side] Bando
        [placed] Piezas ya colocadas
        [move] Jugada
        [goal] Objetivo
        [to] A la casilla
        [promote-to] Coronando
        [target] La pieza que atacar o proteger
        [in] Número de jugadas
        [unique] Solo sirve una primera jugada
        [every-defense] Contra cada defensa, una por una
        [moves] Las jugadas de los dos bandos
        [also] Otras buenas primeras jugadas
        [exact] Para aprender de memoria
        [guess] Vale cualquier jugada igual de buena
        [stars] Estrellas
        [safe] Evitar las casillas atacadas
        [count] Cuántas damas
        [size] Tamaño del tablero
        [options] Opciones
        [answer] Número de la opción correcta
        [level] Nivel del tutor, de 1 a 5
        [demo] Jugadas que mostrar
        [text] Tus palabras
        [question] Tu propia pregunta
        [hint] Pistas
        [feedback] Respuestas a errores que prevés
        [after] Palabras para después
        [expect] La respuesta en la que piensas
        [played] Jugadas hechas antes
        [marks] Casillas marcadas
        [arrows] Flechas
        [view] Visto desde el lado de las
        [castling] Enroques aún permitidos, como en un FEN
        [again] Con palabras más sencillas
       *[other] { $name }
    }
editor-word = { $name ->
        [white] Blancas
        [black] Negras
        [rank] Fila
        [file] Columna
        [diagonals] Diagonal
        [count] Solo la cantidad
        [win] Ganar
        [draw] Hacer tablas
        [capture-all] Capturarlo todo
        [move] Cualquier jugada legal
        [check] Dar jaque
        [capture] Capturar
        [mate] Dar jaque mate
        [stalemate] Ahogar al rey
        [castle] Enrocar
        [castle-short] Enrocar corto
        [castle-long] Enrocar largo
        [en-passant] Capturar al paso
        [promote] Coronar
        [block] Tapar el jaque
        [capture-checker] Capturar la pieza que da jaque
        [safe] No dejar nada colgado
        [attack] Atacar una pieza
        [protect] Proteger una pieza
        [win-material] Ganar material
        [best-capture] Hacer la mejor captura
        [stop-mate] Evitar un mate
        [fork] Hacer un ataque doble
        [pin] Clavar
        [skewer] Hacer una enfilada
        [discovered-attack] Ataque a la descubierta
        [double-check] Jaque doble
        [pin-and-win] Ganar una pieza clavada
        [remove-defender] Eliminar al defensor
        [trap] Atrapar una pieza
       *[other] { $name }
    }
editor-dropped = Parte de lo que escribiste no encaja en esta pregunta, y se ha quitado. Deshacer lo recupera.
