### O tipo `game`: uma posição jogada até o fim contra o tutor.

playout-ask = Jogue com { $side } e { $goal ->
        [draw] segure o empate por { $moves } lances
        [promote] promova um peão
        [capture-all] capture todas as peças adversárias
       *[win] { $by ->
            [race] leve um peão à última linha antes do adversário
            [capture] vença capturando todas as peças adversárias
           *[mate] vença com xeque-mate
        }
    }.
playout-within = Você tem { $moves ->
        [one] um lance
       *[other] { $moves } lances
    }.
playout-stop-pawns = { CAP($side) } vencem se um peão delas chegar à última linha.
playout-moves-left = { $left ->
        [one] Resta um lance
       *[other] Restam { $left } lances
    }.
playout-plays-on = Você resistiu o tempo pedido, mas o adversário parece estar ganhando, então a partida continua.
playout-reached = { $goal ->
        [draw] A partida está salva
       *[win] Objetivo alcançado, em { $moves ->
            [one] um lance
           *[other] { $moves } lances
        }
    }!
playout-caption-end = Como terminou
playout-drawn = A partida está empatada.
playout-took-all = Não sobrou nada para capturar.
playout-harmless = { CAP($side) } já não têm material para dar xeque-mate.
playout-out-of-moves = Você já usou { $moves ->
        [one] o seu único lance
       *[other] os seus { $moves } lances
    }.
playout-no-pawn = Você não tem mais peão para promover.
playout-no-force = Você não tem material para dar xeque-mate.
playout-tabled = Com estas peças o melhor jogo é conhecido, e daqui não dá para { $goal ->
        [draw] segurar o empate
       *[win] alcançar o objetivo
    }.
playout-turned = A partida virou no seu lance { $number }, quando você resolveu { $played-act }.
playout-back = Tente outro lance a partir dali.
playout-again = Não acho um lance só para culpar, então tente de novo desde o começo. `dica` mostra um plano.
playout-no-progress = Era o último momento para { $goal ->
        [draw] segurar o empate
       *[win] alcançar o objetivo
    }, e esse lance { $piece-of } não basta.
playout-needs-pawn = É a vez { $side-of }, que não têm peão para promover. Acrescente um, ou escolha outro `goal`.
playout-needs-prey = { CAP($side) } não têm nada que possa ser capturado. Acrescente uma peça, ou escolha outro `goal`.
playout-decided = Ou seja, esta partida está decidida antes do primeiro lance { $side-of }. Mude o tabuleiro, `goal` ou `in`.
playout-blocked-all = { CAP($side) } não têm mais como andar: você parou todos de vez.
