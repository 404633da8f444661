### El informe de la clase.

report-help-files = Entregas, carpetas con entregas, o la carpeta de una clase
report-help-html = Escribe además una página con gráficos y diagramas
report-help-csv = Escribe además una hoja de cálculo, con una fila por alumno y ejercicio
report-help-lesson = Muestra solo esta lección, indicada por su título, su id o el nombre de su archivo; se puede repetir
report-help-separator = Lo que separa las columnas de la hoja de cálculo: ";" (por defecto) o ",", como en México
report-value-lesson = LECCIÓN
report-value-separator = SIGNO
report-same-file = Dos de las opciones --html, --csv y --marks nombran el mismo archivo. Dale uno a cada una.
report-nothing = No hay ninguna clase ni entrega para el informe. Indica la carpeta de una clase, o las entregas que los alumnos hacen con `chess-tutor progress export -o nombre.json`.
report-no-such-lesson = Nadie ha abierto una lección llamada `{ $name }`.
report-lessons-opened = Se han abierto estas: { $lessons }.
report-skipped = Se omite un archivo.
report-skipped-count = { $count ->
        [1] Se ha omitido 1 archivo, como se indica arriba.
       *[other] Se han omitido { $count } archivos, como se indica arriba.
    }
report-joined = { $files } cuentan como una sola persona, { $name }.
report-joined-in-doubt = No tienen ninguna respuesta en común. Si son de dos personas, pídeles que entreguen otra vez, con el apellido.
report-shared = { $one } y { $other } han entregado algunas respuestas que son exactamente las mismas: puede que compartan equipo, o que alguien haya importado el archivo del otro.

report-title = Informe de la clase
report-summary = Resumen de la clase · { $learners ->
        [1] 1 alumno
       *[other] { $learners } alumnos
    } · { $answers ->
        [1] 1 respuesta
       *[other] { $answers } respuestas
    }
report-learner = Alumno
report-learners = Alumnos
report-answers = Respuestas
report-finished = Lecciones terminadas
report-finished-count = Terminaron
report-all-finished = Terminaron todas las lecciones
report-solved = Resueltos
report-first-try = Aciertos a la primera
report-habit = Error repetido
report-minutes = Minutos
report-last-active = Última respuesta
report-date = { $day }/{ $month }/{ $year }
report-misconceptions = Errores más comunes
report-mistake = Error
report-times = Veces
report-held-by = { $count } de { $class } · { $times ->
        [1] 1 vez
       *[other] { $times } veces
    }
report-practise = La práctica "{ $drill }" trabaja esto. En un terminal: `chess-tutor drill { $words }`
report-blind-spots = Las casillas que falla la clase: cuantos más puntos, más veces
report-hardest = Ejercicios para repasar en clase
report-who = Quién terminó qué
report-who-key = Ejercicios resueltos en cada lección. ✓ terminada; * nota de una prueba; – sin abrir.
report-lesson = { $title } ({ $id })
report-finished-of = Terminada por { $count } de { $class }.
report-finished-by = La terminaron ({ $count }): { $names }
report-begun-by = Sin terminar ({ $count }): { $names }
report-not-begun-by = Sin abrir ({ $count }): { $names }
report-scores = Notas de la prueba: { $scores }
report-exercise = Ejercicio
report-step = Paso { $number }
report-earlier-version = (versión anterior)
report-unreadable-question = (Esta pregunta no se puede mostrar. ¿Viene de un chess-tutor más reciente?)
report-share = { $share } a la primera
report-solution = Respuesta: { $answer }
report-wrong-answers = Respuestas erróneas
report-left-out = sin { $squares }
report-more = { $count } más
report-boards = Diagramas y respuestas erróneas
report-grid = Alumno por alumno
report-outcome = { $outcome ->
        [first-try] acertó a la primera
        [solved] lo resolvió tras un error o una pista
        [unsolved] no lo resolvió
        [unjudged] no se pudo evaluar
       *[untried] no lo intentó
    }

## La hoja de cálculo. Donde la coma marca los decimales, las columnas se separan con punto y coma.

report-csv-separator = ;
report-csv-columns = alumno, id de la lección, lección, paso, id del paso, pregunta, resultado, resuelto, a la primera, examen, respuestas, errores, pistas, segundos, respuestas erróneas, motivos, sin evaluar, practicó antes
report-csv-result = { $outcome ->
        [first-try] a la primera
        [solved] resuelto
        [unsolved] sin resolver
       *[untried] sin intentar
    }
report-unjudged = Jugadas que el tutor no pudo evaluar
report-unjudged-at = Paso { $number }, jugadas que el tutor no pudo evaluar: { $moves }
report-score-unjudged = ({ $count } sin evaluar)
report-practised-by = Quién abrió la lección para practicar antes de la prueba: { $names }
report-value-date = FECHA
report-help-from = Solo los ejercicios trabajados desde este día, como 2027-01-31
report-help-to = Solo las respuestas hasta el final de este día
report-bad-date = "{ $typed }" no es una fecha. Escribe el año, el mes y el día, como en 2027-01-31.
report-period-backwards = El primer día va después del último. Intercámbialos.
report-class-alone = El informe de una clase es solo de ella, así que indica solo su carpeta. Para añadirle entregas, suéltalas en la página del profesor.
report-week-of = Semana del { $date }
report-test-under-way = { $right } de { $met } por ahora, en una prueba de { $total }
report-help-marks = Escribe además una hoja de notas, con una fila por alumno y una columna por lección
report-marks-name = Notas de
report-marks-column = { $title } (sobre { $total })
report-file-page = informe
report-file-exercises = respuestas
report-file-marks = notas
report-marks-unfinished = sin terminar
