### Los alumnos, su progreso guardado y las entregas.

learner-bad-name = El nombre del alumno debe tener una letra o una cifra, y como mucho { $longest } caracteres.
learner-present = Ahora estudia { $name }.
learner-unnamed = Todavía no has dado tu nombre.
learner-default = alguien sin nombre (`{ $name }`)
learner-others = También en este equipo: { $names }.
learner-how = Para cambiar, o para añadir a alguien, escribe `alumno` y el nombre.
learner-changed = Ahora le toca a { $name }.
learner-not-saved = Aviso: puedes seguir, pero tu progreso no se está guardando.
database-damaged = La base de datos del progreso, { $path }, está dañada y se ha dejado como estaba. Para repararla, guarda el trabajo de cada alumno con `chess-tutor progress export -o ARCHIVO`, quita de ahí la base de datos y recupera el trabajo con `chess-tutor progress import ARCHIVO`. O pon una copia de seguridad en su lugar.
database-newer = La base de datos del progreso, { $path }, la creó un chess-tutor más reciente y se ha dejado como estaba. Actualiza chess-tutor, o apunta CHESS_TUTOR_HOME a otra carpeta.
database-read-only = No se puede escribir en { $path }. Cambia sus permisos, o apunta CHESS_TUTOR_HOME a una carpeta en la que puedas escribir.
database-full = No se puede escribir en { $path }, porque el disco está lleno. Libera espacio.
database-busy = Otro programa tiene bloqueado { $path }. Cierra ese programa.
database-failed = No se puede usar { $path }. Comprueba que queda sitio en el disco, o apunta CHESS_TUTOR_HOME a otra carpeta. El sistema dice: { $why }

progress-help-json = Muestra el progreso en JSON
progress-help-export = Genera una entrega con todas tus respuestas, para el profesor o para otro equipo
progress-help-output = Guarda la entrega en este archivo, en vez de mostrarla en la salida estándar
progress-help-import = Suma una entrega al progreso de quien la hizo, o al de --learner
progress-help-file = Un archivo hecho con progress export
progress-heading = Tu progreso
progress-heading-named = Progreso · { $name }
progress-attempts = { $count ->
        [0] Todavía no hay respuestas.
        [1] 1 respuesta hasta ahora.
       *[other] { $count } respuestas hasta ahora.
    }
progress-streak = { $days ->
        [1] Racha: 1 día.
       *[other] Racha: { $days } días seguidos.
    }
progress-course = El curso
progress-weakest = Conviene practicar · cuántas acertaste a la primera
progress-drill-levels = Tus niveles en las prácticas: { $levels }.
progress-practise = `practicar { $topic }`
skill-piece = { $piece-name }
progress-blind-spots = Las casillas que has fallado

export-empty = { $named ->
        [yes] Todavía no hay respuestas de { $name }
       *[no] Todavía no hay respuestas
    }, así que esta entrega está vacía.
export-others = Para el trabajo de { $names }, pon ese nombre después de --learner.
export-how = Para entregarlo, guárdalo en un archivo: chess-tutor progress export -o mi-nombre.json
export-unnamed = Esta entrega no lleva nombre; ponle el tuyo al archivo, y el informe de la clase lo usará.
hand-in-offer = Para guardar tu trabajo para tu profesor, escribe `entregar`.
hand-in-needs-name = Tu profesor necesita tu nombre. Escríbelo después del comando, así: `entregar Ana Lima`.
hand-in-nothing = Todavía no tienes respuestas que entregar.
hand-in-name-taken = { $path } contiene otro trabajo y se ha dejado como estaba. Añade tu apellido o un número, así: `entregar Ana 2`.
hand-in-partial = Las respuestas entregadas aquí con otro nombre han quedado fuera. Para tener tu propio progreso en este equipo, escribe `alumno { $name }`.
hand-in-saved = Tu trabajo está en el archivo { $path }. Dale o envíale ese archivo a tu profesor.
merge-done = { $total ->
        [1] La entrega tiene 1 respuesta.
       *[other] La entrega tiene { $total } respuestas.
    } { $new ->
        [0] No hay en ella nada nuevo para tu progreso.
       *[other] Nuevas en tu progreso: { $new }.
    }
merge-done-named = { $total ->
        [1] La entrega tiene 1 respuesta.
       *[other] La entrega tiene { $total } respuestas.
    } { $new ->
        [0] No hay en ella nada nuevo para el progreso de { $name }.
       *[other] Nuevas en el progreso de { $name }: { $new }.
    }
merge-other-owner = La entregó { $name }.
merge-how = Para seguir donde lo dejó, ejecuta chess-tutor --learner "{ $name }".
hand-in-refused = No se puede leer { $path } como entrega. { $why }
hand-in-empty = El archivo está vacío. Vuelve a generarlo con `chess-tutor progress export`.
hand-in-something-else = Es un archivo de otro tipo. Una entrega se hace con `chess-tutor progress export`.
hand-in-cut-short = El archivo se corta antes del final. Cópialo otra vez, o vuelve a generarlo con `chess-tutor progress export`.
hand-in-damaged = El archivo está dañado o se ha editado, en la línea { $line }, columna { $column }. Vuelve a generarlo con `chess-tutor progress export`.
hand-in-bad-time = Una de las respuestas tiene una fecha imposible. Vuelve a generar el archivo con `chess-tutor progress export`.
hand-in-newer = El archivo lo hizo un chess-tutor más reciente. Actualiza este para leerlo.
database-lost-answers = { $count ->
        [0] Aun así, se pudieron leer todas sus respuestas.
        [1] No se pudo leer 1 de sus respuestas.
       *[other] No se pudieron leer { $count } de sus respuestas.
    }
database-lost-last-answers = No se pudieron leer algunas de sus respuestas, ni saber cuántas son.
database-lost-questions = { $count ->
        [1] No se pudo leer el enunciado de 1 pregunta.
       *[other] No se pudo leer el enunciado de { $count } preguntas.
    }
database-lost-others = No se pudieron leer algunos ajustes, o parte de la lista de lecciones abiertas.
learner-left-unsaved = { $count ->
        [1] No se pudo guardar 1 respuesta. Solo se conserva si la entregaste.
       *[other] No se pudieron guardar { $count } respuestas. Solo se conservan si las entregaste.
    }
learner-quit-unsaved = { $count ->
        [1] Hay 1 respuesta sin guardar.
       *[other] Hay { $count } respuestas sin guardar.
    } Para conservar tu trabajo en un archivo, escribe `entregar`. Para salir ahora, escribe `salir` otra vez.
learner-was-shared = Un chess-tutor más antiguo tomaba a { $name } y a { $other } por la misma persona. Si ya tenías trabajo aquí, está a nombre de { $other }: escribe `alumno { $other }` para verlo.
hand-in-salvaged = Todo lo que se pudo leer de tu trabajo está en el archivo { $path }. Dale o envíale ese archivo a tu profesor, y enséñale este mensaje.
export-salvaged = { $count ->
        [1] La entrega tiene la única respuesta tuya que se pudo leer.
       *[other] La entrega tiene las { $count } respuestas tuyas que se pudieron leer.
    }
progress-stars = { $count ->
        [1] Tus lecciones ya te han dado una estrella.
       *[other] Tus lecciones ya te han dado { $count } estrellas.
    }
