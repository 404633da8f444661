### Abrir y listar lecciones.

welcome = ¡Te damos la bienvenida! Si te atascas, escribe `pista` o `ayuda`; `salir` termina. ¿Ya juegas? `abrir nivelación`.
learn-value-lesson = LECCIÓN
learn-help-lesson = El id o el número de una lección del curso, o un archivo o carpeta de lecciones
learn-help-step = Prueba solo este paso, contado desde 1
learn-help-test = Un intento por ejercicio y sin pistas, con los resultados al final
learn-test-needs-lesson = Di qué lección hacer como prueba, así: chess-tutor learn rook --test
learn-no-such-step = Esta lección tiene { $steps ->
        [1] solo el paso 1
       *[other] los pasos del 1 al { $steps }
    }. Dale uno de ellos a --step.
learn-revisit = Vale la pena repasar: { $titles }.
lessons-how-shell = Abre una con `chess-tutor learn 1.2`, o por su nombre.
lessons-how-repl = Abre una con `abrir 1.2`, o por su nombre.
lessons-unknown = No hay ninguna lección, archivo ni carpeta con el nombre `{ $name }`. `lecciones` muestra la lista, con números como 1.2.
lessons-here = estás aquí
lessons-others = Otras lecciones
welcome-back = ¡Hola de nuevo!
welcome-back-named = ¡Hola de nuevo, { $name }!
resume-cannot-open = Estabas con { $path }, que ahora no puedo abrir, así que vamos al curso. Tus respuestas de allí están guardadas.
resume-changed = El paso en el que te quedaste ya no está en esta lección; vamos al primero que te falta.
resume-all-done = Has resuelto todos los ejercicios del curso. Para mantenerte en forma, escribe `practicar`, `repasar` o `jugar`.
welcome-words = Con lector de pantalla, escribe `tablero palabras`.
resume-lesson = Seguimos donde lo dejaste. Para volver al principio, escribe { $begun ->
        [yes] `reiniciar` dos veces.
       *[no] `reiniciar`.
    }
lessons-help-all = Muestra todas las lecciones, no solo las de la parte en la que estás
lessons-all-shell = `--all` las muestra todas.
lessons-all-repl = `lecciones todas` las muestra todas.
lessons-known = sabida
lessons-revisit = repasar
learn-known = { $count ->
        [one] He marcado una lección como sabida, y no te la propondré.
       *[other] He marcado { $count } lecciones como sabidas, y no te las propondré.
    } Aún puedes abrir cualquiera desde `lecciones`.
lesson-restart-undo = Con `deshacer` vuelves al paso { $step }.
lesson-restart-undone = Volvemos a donde estabas.
lesson-goes-on = { $solved ->
        [yes] Tu respuesta también es correcta, pero la lección sigue a partir de otra:
       *[no] La lección sigue a partir de esta respuesta:
    } { $answer }.
lesson-revisited = Este ya lo resolviste. Respóndelo de nuevo, o pulsa Enter para seguir.
lesson-to-open = Para abrir la lección { $number }, escribe `abrir { $number }`.
lesson-well-done = ¡Bien hecho!
lessons-counts = Los números cuentan los ejercicios resueltos.
resume-unsolved = Aquí es donde aún te queda algo por resolver. Para empezar desde el principio, escribe `reiniciar`.
resume-game = También tienes una partida sin terminar: `jugar` la retoma.
twin-another = Aquí tienes otro parecido, para estar seguros.
twin-easier = Probemos con uno más fácil.
twin-once-more = Uno más, para demostrar que no fue suerte.
twin-mastered = Ese lo has hecho sin ayuda. Ya lo tienes.
twin-left-to-review = Este lleva su tiempo, y no pasa nada. Sigamos, y volverá en `repasar`.
lesson-stars = Dominas { $mastered } de { $total }{ $stars ->
        [0] . Las estrellas llegan al resolverlos sin ayuda
        [one] , y has ganado una de las tres estrellas
        [2] , y has ganado dos de las tres estrellas
       *[other] , y has ganado las tres estrellas
    }.
lessons-stars = { $stars ->
        [one] 1 estrella
       *[other] { $stars } estrellas
    }
