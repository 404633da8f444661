### La conversación alrededor de los ejercicios.

repl-goodbye = Hasta la próxima.
repl-too-long = Esa línea tiene más de { $bytes } bytes, así que no la leí. Escribe una más corta.
repl-not-text = No pude leer esos caracteres. Escribe la línea otra vez; las tildes son opcionales.
repl-one-of = Después de `{ $command }`, escribe { $names }.
repl-not-here = `{ $command }` no funciona aquí. Escribe `ayuda` para ver qué sí.
repl-survey-usage = Pregunta así: `qué e4`, `qué fila 2`, `qué columna c` o `dónde caballos`.
caption-taken-back = La jugada se ha deshecho
asking-stuck = ¿Te atascaste? Escribe `pista`.
asking-nothing-to-undo = No hay nada que deshacer. Para el paso anterior, escribe `atrás`.
asking-why-what = Di cuál es tu duda: `por qué e5` para una casilla, o `por qué e2 e4` para una jugada.
lesson-heading = { $title } · { $step } de { $steps }
lesson-at-start = Este es el primer paso. Escribe `lecciones` para ver las demás.
lesson-not-counted = Ese paso ya había terminado, así que no conté `{ $typed }`.
lesson-over = { $title } · fin
lesson-summary = Resolviste { $solved } de { $total }{ $solved ->
        [0] {""}
       *[other] , { $first } al primer intento
    }.
lesson-drill = Para practicar esto, escribe `practicar { $topic }`.
test-recorded = Respuesta registrada.
test-skipped = Sin responder.
test-step = Paso { $step }:
lobby-next = Próxima lección: { $title }
lobby-how-next = pulsa Enter para empezar, o escribe `lecciones` o `salir`
lobby-ask = ¿Qué quieres hacer?
lobby-how = escribe `hoy`, `lecciones`, `practicar`, `jugar` o `salir`
lobby-unreadable = Ahora no hay ninguna pregunta. Escribe `ayuda` para ver qué puedes hacer.
asking-restarted = Empezamos este ejercicio de nuevo.
asking-restart-undo = `deshacer` recupera lo que habías hecho.
asking-brought-back = Aquí está lo que habías hecho.
lesson-restarted = Empezamos la lección de nuevo.
repl-meaning-usage = Para saber qué significa una palabra: `qué es jaque`.
repl-no-meaning-in-test = En una prueba no hay pistas. Pregunta otra vez cuando termine.
repl-ways-out = Escribe `pista`, `ayuda` o `salir`.
test-unjudged = No pude saber si tu jugada es buena, así que queda sin nota. Tu profesor la verá.
test-second-best = Tu jugada no era un error grave, pero no era la mejor respuesta a la pregunta.
test-dead-end = Después de tu respuesta ya no había forma de terminar.
test-not-now = Solo podrás usar `{ $command }` cuando termine la prueba. Escribe `ayuda` para ver qué puedes hacer ahora.
asking-take-back-helps = En una partida, deshacer jugadas cuenta como pista.
test-unfinished = Lo que respondiste estaba bien, pero faltaba el resto.
repl-cannot-answer = Esa no la sé responder. Sé decir cómo se mueve una pieza, o qué significa una palabra: pregunta `cómo se mueve la torre` o `qué es jaque`.
