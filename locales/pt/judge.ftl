### O que o juiz diz de um lance: para que serve, ou o que há de errado nele.

refute-slips = Isso { $had ->
        [winning] deixa escapar a vitória
        [better] abre mão da sua vantagem
        [level] estraga uma partida equilibrada
       *[worse] piora as coisas
    }.
refute-perpetual = Os xeques não param mais, e a partida empata.
refute-wins-less = Você ganha { $points ->
        [one] um ponto
       *[other] { $points } pontos
    } nas capturas, mas dava para conseguir mais.
refute-leaves = { $prospect ->
        [winning] Você continua na frente, mas por bem menos
        [better] Aí você fica só um pouco melhor
        [level] Aí a partida fica mais ou menos igual
        [worse] Aí você fica pior
       *[losing] Aí a sua posição está perdida
    }{ $behind ->
        [0] {""}
       *[other] , com { $behind } pontos a menos
    }.
purpose-mates = O lance força o xeque-mate em { $length } lances.
purpose-wins = O lance ganha { $points ->
        [one] um ponto
       *[other] { $points } pontos
    } de material.
purpose-sound = O lance não entrega nada e mantém a posição firme.
purpose-out-of-check = O lance tira o rei do xeque.
purpose-parries = O lance impede a ameaça de mate em { $square }.
purpose-escapes = O lance tira { $piece } do perigo.
purpose-saves = O lance salva { $piece }, que estava em perigo.
purpose-threatens-mate = O lance ameaça mate em { $square }.
purpose-threatens = O lance ameaça capturar { $piece }.
purpose-takes = O lance { $traded ->
        [yes] troca
       *[no] elimina
    } { $piece }.
purpose-castles = O lance abriga o rei e põe uma torre em jogo.
purpose-checks = O xeque exige resposta, e assim se ganha tempo.
purpose-develops = O lance põe { $piece } em jogo.
purpose-runs = Nenhum peão adversário pode parar este peão, e ele fica mais perto da promoção.
purpose-centre = O lance ganha espaço no centro.
purpose-opens = O lance abre caminho para o bispo.
purpose-king = Com poucas peças no tabuleiro, o rei sai para a luta.
purpose-open-file = O lance põe a torre numa coluna em que nenhum peão do seu lado atrapalha.
purpose-activates = O lance dá mais casas { $piece-to }.
advice-captures = Examine as suas capturas e conte o que pode ser recapturado.
advice-improve = Não há nada para ganhar agora. { $castles ->
        [yes] Pense na segurança do seu rei.
       *[no] { $home ->
            [yes] Quais das suas peças ainda não saíram de casa?
           *[no] Qual peça ou peão seu poderia fazer mais?
        }
    }
mate-backfires = Quem leva o mate é o seu rei.
missed-mate-and-mated = E o pior vem na resposta: { $played-both }.
purpose-sacrifices = É um sacrifício: entrega-se { $piece } em troca do que vem depois.
purpose-forces-win = O lance ganha a partida, faça o adversário o que fizer.
refute-outrun = { $race ->
        [yes] Aí um peão adversário chega primeiro à última linha, e você perde
       *[no] Aí você perde a partida, jogue o que jogar
    }.
playout-looks-lost = Agora a posição parece perdida. Continue para ver por quê, ou digite `desfazer`.
playout-plan-draw = O que o adversário precisa fazer para ganhar? Ache o lance que continua impedindo isso.
playout-plan-promote = Qual dos seus peões poderia passar, e o que o está segurando?
playout-plan-mate = Tire casas do rei adversário para empurrá-lo até a borda, e aproxime o seu rei.
playout-plan-capture = O que você pode capturar em segurança? Cuide primeiro do que está mais perto de escapar.
refute-line = O que acontece: { $line }.
advice-attack = Nenhuma captura ganha nada ainda. Que peça do adversário está mal defendida, e como você pode atacá-la?
