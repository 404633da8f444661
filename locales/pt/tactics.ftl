### Os objetivos táticos e os tipos hanging, pinned e line.

## Objetivos e primeiras dicas.

goal-safe = jogar sem deixar nada que possa ser capturado com prejuízo
goal-attack = atacar { $target } em segurança
goal-protect = proteger { $target }
goal-win-material = ganhar material
goal-best-capture = fazer a melhor captura
goal-stop-mate = evitar a ameaça de mate
goal-fork = ganhar material com um garfo
goal-pin = cravar uma peça em segurança
goal-skewer = ganhar material com um espeto
goal-discovered-attack = fazer um ataque descoberto
goal-double-check = dar xeque duplo
goal-pin-and-win = ganhar material com uma cravada
goal-remove-defender = ganhar material eliminando um defensor
goal-trap = ganhar material prendendo uma peça

nudge-in-danger = { CAP($piece) } está em perigo.
nudge-safe = Antes de jogar, pergunte o que poderia ser capturado depois, e se você poderia recapturar.
nudge-attack = Comece { $target-by }: de que casas você poderia atacá-l{ $target-o } sem perder a peça?
nudge-protect = Se capturassem { $target }, qual das suas peças poderia estar pronta para recapturar?
nudge-win-material = Procure uma peça adversária mal defendida. Experimente cada captura, xeque e ameaça.
nudge-best-capture = Em cada captura, conte o que você ganha e desconte o que perde na recaptura.
nudge-threat = A ameaça é { $piece } ir para { $to }.
nudge-stop-mate = Você pode capturar um atacante, bloquear o caminho, defender a casa ou abrir espaço para o rei.
nudge-fork = Escolha dois alvos: o rei, uma peça maior ou uma sem defesa. Que casa segura ataca os dois?
nudge-pin = Procure uma peça adversária alinhada com o rei dela, ou com uma peça maior. Depois ataque nessa direção.
nudge-skewer = Procure duas peças adversárias alinhadas e ataque pelo lado da maior.
nudge-discovered-attack = Uma peça sua tapa o caminho de outra. Tire-a dali criando uma segunda ameaça.
nudge-double-check = Uma peça sua tapa o caminho de outra até o rei. Mova-a de modo que ela também dê xeque.

## O que a busca encontrou.

tactic-answers = { CAP($side) } respondem: { $played-both }.
tactic-takes = { CAP($piece) } captura { $victim }.
tactic-goes = { CAP($piece) } vai para { $to }{ $check ->
        [yes] , com xeque
       *[no] {""}
    }.
tactic-line = Jogando bem dos dois lados: { $line }.
tactic-mated = { $now ->
        [yes] É xeque-mate.
       *[no] Aí você não escapa do xeque-mate.
    }
tactic-stalemate = A partida termina empatada por afogamento.
tactic-loses = Você perde { $points ->
        [one] um ponto
       *[other] { $points } pontos
    } de material.
tactic-even = { $traded ->
        [yes] As capturas se compensam, e você não ganha nada.
       *[no] Você não ganha nada.
    }
tactic-wins = Você ganha { $points ->
        [one] um ponto
       *[other] { $points } pontos
    } de material.
tactic-forces-mate = Você chega a forçar o xeque-mate.
tactic-unavoidable = O que vem depois é ruim, mas nenhum outro lance é melhor.
tactic-but = Mas veja o que vem depois.
tactic-better = { $good ->
        [yes] Bom, mas há coisa melhor.
       *[no] Há um lance melhor.
    }
tactic-better-fork = Outro garfo ganharia ainda mais.
tactic-better-skewer = Outro espeto ganharia ainda mais.
tactic-not-asked = É um bom lance, mas este exercício pede outra coisa.
tactic-try-again = Tente de novo.

## Figuras.

tactic-forks = { CAP($piece) } ataca ao mesmo tempo { $targets }.
tactic-fork-none = Um garfo ataca duas peças de uma vez, e { $piece } não ataca nenhuma.
tactic-fork-one = Um garfo ataca duas peças de uma vez, e { $piece } só ataca { $target }.
tactic-fork-defended = Um garfo cria duas ameaças. { CAP($piece) } não ameaça { $target }: { $guards } { $target-o } { $guards-count ->
        [one] defende
       *[other] defendem
    }, e a captura não ganharia nada.
tactic-pins = { CAP($slider) } crava { $front }, que está na frente { $back-of }.
tactic-skewers = { CAP($slider) } ataca { $front }, e atrás está { $back }.
tactic-no-lineup = { $slides ->
        [yes] { CAP($piece) } não se alinha com duas novas peças adversárias, uma atrás da outra.
       *[no] { CAP($piece) } não ataca através de uma peça: para isso é preciso um bispo, uma torre ou uma dama.
    }
tactic-not-pin-order = Na cravada, a peça de trás é o rei ou vale mais que a da frente. Aqui { $front } só cobre { $back }.
tactic-not-skewer-order = Isso é uma cravada: { $back } importa mais que { $front }. No espeto, a peça maior fica na frente.
tactic-skewer-ignored = { CAP($front) } está defendid{ $front-o } e não precisa sair, então a peça de trás continua coberta.
tactic-uncovers = O lance abre a linha { $slider-of }, que agora ataca { $target }.
tactic-nothing-uncovered = { CAP($piece) } não abriu a linha de outra peça sua até uma peça adversária.
tactic-double-check = { CAP($pieces) } dão xeque ao mesmo tempo, e o rei é obrigado a se mover.
tactic-single-check = Só { $piece } dá xeque. No xeque duplo, são duas peças.
tactic-no-check = { CAP($piece) } não dá xeque, nem descobre um.

## Capturar e defender.

tactic-you-take = Você captura { $victim }.
tactic-slow = O material ainda pode ser ganho, mas este lance não ajuda a ganhá-lo.
tactic-no-capture = { CAP($piece) } não capturou nada.
tactic-best-capture = Essa é a melhor captura.
tactic-attacks = Agora { $attackers } { $attackers-count ->
        [one] ataca
       *[other] atacam
    } { $target }.
tactic-not-attacked = Isso não cria um novo ataque { $target-to }.
tactic-attack-took = Isso captura { $target }, e a tarefa é só atacá-l{ $target-o }.
tactic-safe = É seguro: nenhuma captura deixa você no prejuízo.
tactic-protects = Agora { $guards } { $guards-count ->
        [one] protege
       *[other] protegem
    } { $target }.
tactic-not-protected = Isso não dá um novo defensor { $target-to }.
tactic-protect-moved = Isso tira { $target } do lugar. Deixe-{ $target-o } onde está e defenda com outra peça.
tactic-no-threat = Aqui não há ameaça de mate.
tactic-stopped = Isso impede o mate que { $piece } ameaçava indo para { $to }.
tactic-escaped = Isso sai do xeque, e não vem mate depois.
tactic-stops-at-a-price = Isso afasta este mate, mas tem um preço.
tactic-only-delays = O xeque só adia o mate: depois da resposta, a mesma ameaça volta.

## hanging

hanging-ask = { $count ->
        [yes] Quantas
       *[no] Quais
    } peças { $side-name } estão penduradas, isto é, podem ser capturadas e não têm defesa?
hanging-king = O rei nunca é capturado, por isso não fica pendurado.
hanging-not-attacked = Nenhuma peça ataca { $piece }.
hanging-defended = { CAP($defenders) } { $defenders-count ->
        [one] defende
       *[other] defendem
    } { $piece }.
hanging-untakeable = { CAP($attackers) } não { $attackers-count ->
        [one] pode
       *[other] podem
    } capturar { $piece }: o próprio rei ficaria em xeque.
hanging-lost-anyway = { CAP($piece) } tem defesa, mas corre perigo mesmo assim.
hanging-nudge = Faça duas perguntas sobre cada peça: ela pode ser capturada? Alguém poderia recapturar?
hanging-pointer = Veja o que { $piece } pode capturar.
hanging-explained = { CAP($takers) } { $takers-count ->
        [one] pode
       *[other] podem
    } capturar { $piece }.
hanging-none = Todas as peças estão defendidas ou não podem ser capturadas.

## pinned

pinned-ask = { $count ->
        [yes] Quantas
       *[no] Quais
    } peças { $side-name } estão cravadas na frente do próprio rei?
pinned-king = O rei nunca fica cravado: ele é a peça que está atrás da cravada.
pinned-no-king = { CAP($side) } não têm rei neste tabuleiro.
pinned-off-line = { CAP($piece) } não está na mesma linha, coluna ou diagonal que o seu rei, em { $king }.
pinned-not-alone = { CAP($piece) } não é o único escudo contra { $slider }: { $others } também { $others-count ->
        [one] está
       *[other] estão
    } no caminho.
pinned-wrong-piece = { CAP($enemy) } não alcança o rei por esse caminho, então { $piece } pode sair dali.
pinned-no-pinner = { CAP($piece) } está alinhad{ $piece-o } com o seu rei, mas não há peça adversária do outro lado.
pinned-relative = Ainda pode se mover, mas sai caro.
pinned-nudge = Olhe a partir do rei por cada linha, coluna e diagonal. Há uma única peça dele e, depois, uma adversária que ataca nessa direção?
pinned-pointer = Siga o caminho { $piece-of } até o rei.
pinned-none = Nenhuma peça está sozinha entre o seu rei e um bispo, uma torre ou uma dama que mire nele.

## line

line-ask = Encontre o melhor lance { $side-of }.
line-ask-next = Encontre o próximo lance.
line-good = { CAP($played) }.
line-done = Bem jogado.
line-mate = { CAP($played-it) } é xeque-mate!
line-also = { CAP($played-it) } também é bom. A sequência principal começa com { $main-it }.
line-unforeseen = Não consigo mostrar que { $played-it } é um erro, mas este exercício espera outro lance. Tente de novo.
line-nudge = { $check ->
        [yes] Examine todos os xeques.
       *[no] { $takes ->
            [yes] Examine todas as capturas.
           *[no] O lance não é xeque nem captura. O que ele poderia ameaçar, ou impedir?
        }
    }
line-wanted = os lances dos dois lados, alternados, como `"Cc7+ Rd7 Cxa8"`
line-bad-also = `also` lista outros primeiros lances, e `{ $typed }` não pode ser jogado primeiro.
tactic-is = Isso é { $idea }.
tactic-playable = É um lance correto, mas não é o que este exercício pede.
line-ask-exact = Jogue o lance { $side-of } que você aprendeu.
line-exact = { CAP($played-act) } não é o lance desta sequência, que é para saber de cor. { $same ->
        [yes] A peça está certa: { $piece }.
       *[no] Olhe para { $piece }.
    }
line-better = { CAP($played-act) } é ainda melhor que o lance deste exercício: { $main }!
line-as-good = { CAP($played-act) } também é bom{ $how ->
        [mates] : força o mate
        [wins] : ganha do mesmo jeito
       *[good] {""}
    }. Este exercício segue outro lance. Consegue achá-lo?
line-lesser = Dá para { $played-act } e continuar ganhando, mas há um lance bem mais forte. Tente de novo.
good-move-ask = Encontre um bom lance para { $side }.
good-move-found = { CAP($played-act) } é um bom lance.
good-move-no-choice = { CAP($side) } só têm um lance legal, então não há o que procurar. Mude o tabuleiro.
tactic-wins-later = Esse é o lance mais forte aqui, embora o ganho só venha depois.
line-ask-guess = O que { $side } jogaram? Qualquer lance tão bom também vale.
line-guessed = Foi esse o lance da partida.
line-guess-as-good = { CAP($played-act) } é tão bom quanto o lance da partida, { $main }.
line-guess-weaker = Não vejo erro claro em { $played-act }, mas o lance da partida parece mais forte. Tente de novo.
line-exact-and-guess = `exact` só aceita os seus lances, e `guess` aceita qualquer um tão bom. Tire um dos dois.
