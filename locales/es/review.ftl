### El repaso.

review-title = Repaso
review-offer = { $count ->
        [1] Hay un tema que repasar.
       *[other] Hay { $count } temas que repasar.
    } Escribe `repasar` cuando quieras.
review-count = Temas que repasar: { $count }.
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
review-why-mistake = { $missed ->
        [yes] Esto te costó { $when }. Cuidado con un error: { $mistake }.
       *[no] { CAP($when) } evitaste este error: { $mistake }. ¿Lo consigues otra vez?
    }
review-why-skill = { $skill } · { $missed ->
        [yes] Este tema te costó { $when }; vamos a practicarlo un poco más.
       *[no] Practicaste este tema { $when }; toca refrescarlo.
    }
review-why-question = { $missed ->
        [yes] Esta pregunta te costó { $when }. Inténtalo de nuevo.
       *[no] Una vez fallaste esta pregunta, pero la acertaste { $when }. ¿Lo consigues otra vez?
    }
review-why-game = Esta vez, encuentra una jugada mejor.
review-was-about = El error que había que evitar aquí era { $mistake }.
review-by-idea = Las ideas que se te escaparon, con el número de preguntas de cada una: { $ideas }.
review-idea-count = { $idea } ({ $count })
