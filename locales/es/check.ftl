### The commands `new` and `check`.

new-help-file = El archivo que se creará. Uno que ya exista nunca se sobrescribe
new-written = He creado { $path }. Ábrelo con cualquier editor de texto y cámbialo a tu gusto.
new-next = Para comprobarlo cada vez que guardes:  chess-tutor check { $path } --watch
    Para hacerlo como alumno:               chess-tutor learn { $path }
check-help-paths = Archivos de lección, o carpetas que los contienen. Sin ninguno, el curso incluido
check-help-show = Muestra cada tablero, sus piezas en palabras, su pregunta y su respuesta
check-help-watch = Vuelve a comprobar cada vez que se guarda un archivo
check-help-json = Imprime los problemas, los pasos y las soluciones en JSON
check-help-nodes = Cuántas posiciones puede examinar una búsqueda antes de quedar sin respuesta
check-error = error
check-warning = aviso
check-proving = Comprobando
check-watching = Comprobado a las { $time }. Guarda para comprobar de nuevo; Ctrl-C termina.
check-shared-id = La lección de { $other } también tiene el id `{ $id }`, y las dos comparten el progreso. Dale otro a una de ellas, al principio de su archivo: id = "…"
check-covers-nothing = Ninguna lección de aquí ni del curso tiene el id `{ $id }`. Escribe el id de la lección que evalúa este paso.
check-steps = { $count ->
        [one] 1 paso
       *[other] { $count } pasos
    }
check-errors = { $count ->
        [one] 1 error
       *[other] { $count } errores
    }
check-warnings = { $count ->
        [one] 1 aviso
       *[other] { $count } avisos
    }
check-file-proved = { $path }: { $steps }, todo comprobado
check-file-warned = { $path }: { $steps }, todo comprobado, con { $problems }
check-file-failed = { $path }: { $problems }
check-all-proved = Las { $lessons } lecciones están comprobadas: { $steps }, de los que { $exercises } son ejercicios.
check-some-failed = { $failed } de { $lessons } lecciones { $failed ->
        [one] tiene
       *[other] tienen
    } errores.
check-show-step = { $title } · { $number } de { $total } · kind = "{ $kind }"
check-show-answer = Respuesta: { $answer }
check-unsolved = El tutor no pudo resolver este paso dentro de su límite de búsqueda, así que no está comprobado. Acórtalo. `check --nodes N` busca más, pero una lección solo se abre dentro del límite normal.
check-solution-refused = La respuesta del propio tutor a este paso, { $answer }, no se acepta. { $reply } Cambia el paso para que su respuesta solo pueda leerse de una manera.
new-value-file = ARCHIVO
check-value-path = RUTA
check-unknown-drill = La práctica `{ $drill }` no se puede ofrecer al final de la lección.
check-in-step = paso { $number }
check-show-faulty = Este paso tiene un error, que se explica abajo.
line-doubt = { $loses ->
        [yes] { CAP($played) } parece un error grave. Esto es lo que le pasaría a quien la jugara.
       *[no] { CAP($played) } deja pasar una jugada mucho mejor.
    }
line-doubt-better = El tutor jugaría { $better }.
line-doubt-repair = Revisa el tablero y `moves`. Si la línea es la que querías, déjala: la lección se abre igualmente.
task-doubt = La mejor respuesta a este paso, { $played }, parece un error grave.
task-doubt-repair = Cambia el tablero para que se pueda cumplir el objetivo sin perder.
expect-doubted = `expect` es `{ $typed }`, pero un análisis más profundo no lo acepta. Cambia `expect` o el tablero. Al alumno se le diría:
check-unplayed = El tutor jugó este paso contra sí mismo y no alcanzó el objetivo. Revisa el tablero y a quién le toca, o da más jugadas con `in`, o elige un `level` más bajo.
check-file-played = { $path }: { $steps }, { $played } de ellos solo { $played ->
        [one] jugado
       *[other] jugados
    } hasta el final por el tutor, sin demostración{ $warned ->
        [yes] , con { $problems }
       *[no] {""}
    }
check-all-passed = Las { $lessons } lecciones pasan: { $steps }, de los que { $exercises } son ejercicios. De estos, { $played } solo { $played ->
        [one] fue jugado
       *[other] fueron jugados
    } hasta el final por el tutor, sin demostración.
