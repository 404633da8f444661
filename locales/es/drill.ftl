### Prácticas: cómo se piden, la serie de preguntas y el resumen.

drill-value-topic = TEMA
drill-value-piece = PIEZA
drill-help-topic = Qué practicar; ataques, si no indicas otro tema.
drill-help-count = Termina tras N preguntas (con --export, { $usual } si no lo indicas)
drill-help-level = Se queda en un nivel, de 1 a 5; si no, sigue tus resultados
drill-help-piece = Pregunta solo por esta pieza
drill-help-seed = El mismo N da las mismas preguntas en cualquier equipo, sean cuales sean tus resultados
drill-help-seconds = Contrarreloj de N segundos, para batir tu récord
drill-help-blindfold = Enumera las piezas en vez de dibujar el tablero
drill-help-export = Escribe las preguntas como un archivo de lección

drill-word-level = nivel
drill-word-count = preguntas, pregunta
drill-word-seconds = segundos, segundo
drill-word-seed = semilla
drill-word-piece = pieza, con
drill-word-blindfold = a-ciegas, ciegas
drill-word-topics = temas, lista, ayuda
drill-pieces = { $piece-plural }
drill-topics = Los temas son { $topics }.
drill-words = Tras el tema puedes poner una pieza, un nivel de 1 a 5, `10 preguntas`, `60 segundos` o `a ciegas`: `practicar ataques caballo 3`.
drill-no-topic = No hay ninguna práctica llamada `{ $typed }`.
drill-no-word = No sé qué significa `{ $typed }` en una práctica.
drill-needs-number = Pon un número después de `{ $typed }`.
drill-out-of-range = Para `{ $what }`, indica un número de { $least } a { $most }.
drill-takes-no-piece = La práctica `{ $topic }` no trata de una sola pieza. Quita el nombre de la pieza.
drill-takes-other-pieces = La práctica `{ $topic }` funciona con una de estas piezas: { $pieces }.
drill-export-only-questions = Un archivo de lección no tiene reloj ni modo a ciegas. Quita esas opciones, o quita --export.
drill-export-title = Práctica: { $title }
drill-no-question = No he podido crear otra pregunta. Empieza la práctica de nuevo.

drill-title-with-piece = { $title } ({ $piece-name })
drill-title-with-level = { $title } · nivel { $level }
drill-heading = { $title } · pregunta { $number }
drill-opening = Escribe `volver` para terminar, o `practicar temas` para ver las demás prácticas.
drill-opening-sprint = Contrarreloj: solo cuentan los aciertos a la primera.
drill-ready = Tienes { $seconds } s desde que pulses Enter. La primera línea que envíes pasado ese tiempo termina la contrarreloj.
drill-cannot-score = Esta pregunta ya no puntúa: termínala, o escribe `saltar`.
drill-clock = Tiempo restante: { $seconds } s. Puntos: { $right }.
drill-time-up = Se acabó el tiempo, así que esa línea no cuenta.
drill-not-counted = Esa pregunta ya había terminado, así que no he contado `{ $typed }`.
drill-new-level = { $up ->
        [yes] Muy bien: pasamos al nivel { $level }.
       *[no] Volvamos un rato al nivel { $level }.
    }

drill-nothing-answered = No has respondido ninguna pregunta.
drill-accuracy = Aciertos a la primera: { $right } de { $total } ({ $percent } %).
drill-solved-later = Resolviste { $count } más tras un error o una pista.
drill-speed = Cada pregunta te llevó unos { $seconds },{ $tenths } segundos.
drill-times = { $times ->
        [one] una vez
        [2] dos veces
       *[other] { $times } veces
    }
drill-missed = Pasaste por alto { $what } { drill-times }.
drill-made = Un error que apareció { drill-times }: { $what }.
drill-way-diagonal = { $forward ->
        [yes] las diagonales hacia delante
       *[no] las diagonales hacia atrás
    }
drill-way-file = { $forward ->
        [yes] las casillas de delante de la pieza
       *[no] las casillas de detrás de la pieza
    }
drill-way-rank = las casillas de los lados
drill-way-jump = { $forward ->
        [yes] los saltos del caballo hacia delante
       *[no] los saltos del caballo hacia atrás
    }
drill-best = Tu récord es { $best }.
drill-new-best = ¡Nuevo récord: { $best }!
drill-best-before = Antes era { $best }.
drill-harder-sprint = Para una más difícil: `practicar { $topic } { $level } { $seconds } segundos`.
