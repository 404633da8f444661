### El repaso.

review-title = Repaso
review-offer = { $count ->
        [1] Hay un punto que repasar.
       *[other] Hay { $count } puntos que repasar.
    } Escribe `repasar` cuando quieras.
review-count = Puntos que repasar: { $count }.
review-first-few = Hay { $count } puntos que repasar. Aquí van los { $first } más flojos; vuelve a repasar para ver los demás.
review-nothing-yet = Todavía no hay nada que repasar: el repaso trae de vuelta lo que has practicado, empezando por los errores.
review-nothing-due = Hoy no hay nada que repasar. El próximo repaso es { $days ->
        [1] mañana.
       *[other] dentro de { $days } días.
    }
review-instead-shell = Ejecuta `chess-tutor` para seguir con las lecciones, o `chess-tutor drill` para preguntas nuevas.
review-instead-repl = Sigue con las lecciones, o escribe `practicar` para preguntas nuevas.
review-when = { $days ->
        [0] hoy
        [1] ayer
       *[other] hace { $days } días
    }
review-why-mistake = Por qué esta: un error tuyo fue { $mistake }. { $missed ->
        [yes] Esto te costó { $when }.
       *[no] Lo evitaste { $when }; ¿aún puedes?
    }
review-why-skill = Por qué esta: { $missed ->
        [yes] esto te costó { $when }.
       *[no] practicaste esto por última vez { $when }, y toca refrescarlo.
    } Tema: { $skill }.
review-why-question = Por qué esta: { $missed ->
        [yes] te costó { $when }.
       *[no] una vez te costó. La acertaste { $when }; ¿aún puedes?
    }
review-why-game = Por qué esta: viene de una partida tuya, en la que te equivocaste aquí.
review-was-about = Esa trataba de un error que ya cometiste: { $mistake }.
