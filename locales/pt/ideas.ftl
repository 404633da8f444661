### As ideias táticas: os seus nomes, como cada uma funciona e a fraqueza que a permite.

idea-fork = um garfo
idea-pin = uma cravada
idea-skewer = um espeto
idea-discovered-attack = um ataque descoberto
idea-double-check = um xeque duplo
idea-hanging-piece = uma peça pendurada
idea-trapped-piece = uma peça presa
idea-deflection = um desvio
idea-attraction = uma atração
idea-capture-defender = a eliminação do defensor
idea-in-between = um lance intermediário
idea-promotion = uma promoção
idea-back-rank = um mate do corredor
idea-told = { $main ->
        [yes] A ideia é
       *[no] Também aparece
    } { $idea }{ $named ->
        [yes] {""}
       *[no] : { $played-both }
    }.
idea-hint = Procure { $idea }.
idea-needs-preparing = Antes, é preciso um lance de preparação.
idea-hangs = Nada defende { $piece }.
idea-traps = { CAP($hunters) } { $hunters-count ->
        [one] ataca
       *[other] atacam
    } { $piece }, que não tem casa segura.
idea-waits = Dá para capturar { $piece } depois: antes vem { $check ->
        [yes] um xeque
       *[no] outra captura
    }, que exige resposta.
idea-attacks-pinned = { CAP($piece) } ataca a peça cravada, que não pode fugir.
idea-cannot-guard = Por isso { $piece } não defende { $square } de verdade.
idea-deflects = { CAP($guard) } é desviad{ $guard-o } e deixa de defender { $ward }.
idea-attracts = { CAP($piece) } é atraíd{ $piece-o } para { $square }, onde o lance seguinte { $piece-o } ataca.
idea-removes = Era { $guard } que defendia { $ward }.
idea-promotes = { CAP($pawn) } vira { $piece-a } em { $square }.
idea-walled-in = { CAP($king) } está preso { $squares-count ->
        [one] pela própria peça
       *[other] pelas próprias peças
    } em { $squares }, e { $piece } dá mate pela linha.
weakness-fork = Repare nestas peças: { $targets }. Uma só peça conseguiria atacá-las juntas?
weakness-lined-up = { CAP($front) } e { $back } estão em linha reta.
weakness-screened = { CAP($slider) } aponta para { $target }, e só uma peça sua está no caminho.
weakness-loose = Conte os defensores { $piece-of }.
weakness-cramped = { CAP($piece) } tem poucas casas para onde ir.
weakness-takeable = Você poderia capturar { $piece } já. Há algo para fazer antes?
weakness-guard = { CAP($guard) } tem uma tarefa: defender { $ward }.
weakness-lure = Em que casa você gostaria de ver { $piece }?
weakness-runner = O que separa { $pawn } da última linha?
weakness-back-rank = { CAP($king) } não tem como sair da última linha.
weakness-elsewhere = Observe { $targets }, e também os lances que exigem resposta.
idea-against = A ideia { $side-of } é { $idea }{ $named ->
        [yes] {""}
       *[no] : { $played-both }
    }.
