### A revisão.

review-title = Revisão
review-offer = { $count ->
        [1] Há um ponto para revisar.
       *[other] Há { $count } pontos para revisar.
    } Digite `revisar` quando quiser.
review-count = Pontos para revisar: { $count }.
review-first-few = Há { $count } pontos para revisar. Aqui vão os { $first } mais fracos; revise de novo para ver os outros.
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
review-why-mistake = Por que esta: um erro seu foi { $mistake }. { $missed ->
        [yes] Você teve dificuldade com isso { $when }.
       *[no] Você o evitou { $when }; ainda consegue?
    }
review-why-skill = Por que esta: { $missed ->
        [yes] você teve dificuldade com isto { $when }.
       *[no] você praticou isto pela última vez { $when }, e é hora de refrescar a memória.
    } Tema: { $skill }.
review-why-question = Por que esta: { $missed ->
        [yes] você teve dificuldade com ela { $when }.
       *[no] ela já lhe deu trabalho. Você a acertou { $when }; ainda consegue?
    }
review-why-game = Por que esta: ela vem de uma partida sua, em que você errou neste ponto.
review-was-about = Essa foi sobre um erro que você já cometeu: { $mistake }.
