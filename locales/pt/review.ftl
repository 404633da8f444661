### A revisão.

review-title = Revisão
review-offer = { $count ->
        [1] Há um assunto para revisar.
       *[other] Há { $count } assuntos para revisar.
    } Digite `revisar` quando quiser.
review-count = Assuntos para revisar: { $count }.
review-nothing-yet = Ainda não há nada para revisar: a revisão traz de volta o que você praticou, a começar pelos erros.
review-nothing-due = Não há nada para revisar hoje. A próxima revisão é { $days ->
        [1] amanhã.
       *[other] daqui a { $days } dias.
    }
review-instead-shell = Rode `chess-tutor` para continuar as lições, ou `chess-tutor drill` para perguntas novas.
review-instead-repl = Continue as lições, ou digite `treinar` para perguntas novas.
review-when = { $days ->
        [0] hoje
        [1] ontem
       *[other] há { $days } dias
    }
review-why-mistake = { $missed ->
        [yes] Isto deu trabalho { $when }. Cuidado com um erro: { $mistake }.
       *[no] { CAP($when) } você evitou este erro: { $mistake }. Consegue de novo?
    }
review-why-skill = { $skill } · { $missed ->
        [yes] Este assunto deu trabalho { $when }; vamos praticar mais um pouco.
       *[no] Você praticou este assunto { $when }; é hora de relembrar.
    }
review-why-question = { $missed ->
        [yes] Esta pergunta deu trabalho { $when }. Tente outra vez.
       *[no] Você já errou esta pergunta, mas acertou { $when }. Consegue de novo?
    }
review-why-game = Desta vez, encontre um lance melhor.
review-was-about = O erro a evitar aqui era { $mistake }.
review-by-idea = As ideias que você deixou passar, com o número de perguntas de cada uma: { $ideas }.
review-idea-count = { $idea } ({ $count })
