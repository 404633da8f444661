### O que todos os exercícios têm em comum: instruções, listas, contagens, lances e dicas.

undecided = Não consegui calcular isso a tempo, então não conta a favor nem contra você. Tente de novo, ou tente outro lance.
did-you-mean = Você quis dizer `{ $word }`?
retype = Se você quis dizer `{ $word }`, digite assim.
pick-wrong = { $plain ->
        [yes] É o contrário.
       *[no] A resposta não é "{ $word }".
    }
left-out = A tarefa já estava cumprida, então deixei de fora `{ $typed }`.

## Como responder

how-enter = aperte Enter para continuar
how-square = digite uma casa: a letra e depois o número
how-list = digite casas, como: { $example }, ou `nenhuma`
how-list-plain = digite casas, ou `nenhuma`
how-list-pieces = digite a casa de cada peça, ou `nenhuma`
how-list-more = digite mais casas, ou `pronto`
how-number = digite um número
how-pick = digite { $words }
how-move = digite um lance: de onde e para onde, como: { $from } { $to }
how-all-moves = { $how }; ponha vírgulas entre os lances
how-all-moves-more = digite mais lances, ou `pronto`
how-choice = digite uma letra

## Linhas que não dá para ler

pick-unreadable = Não entendi. Responda { $words }.
square-unreadable = Não consigo ler `{ $typed }` como uma casa. Uma casa é uma letra de a até h e um número de 1 a 8.
square-backwards = A letra vem primeiro. Se você quis dizer { $square }, digite assim.
list-unreadable = Não consigo ler `{ $typed }`, então não contei esta resposta. Uma casa é uma letra de a até h e um número de 1 a 8.
list-empty = Digite uma ou mais casas, ou `nenhuma` se não houver.
list-no-such-piece = Não vejo outr{ $piece-o } { $piece-name } neste tabuleiro. Digite a casa que você quer dizer.
list-which-piece = Há mais de { $piece-gender ->
        [feminine] uma
       *[masculine] um
    } { $piece-name }. Digite a casa da peça que você quer dizer.
list-name-squares = Não sei bem de que casas você fala. Digite cada uma com a letra e o número.
count-unreadable = Aqui basta um número: são quantas?
move-unreadable = Não consigo ler `{ $typed }` como um lance. Digite a casa onde a peça está e depois a casa para onde ela vai.
move-stands-there = É aí que { $piece-o } { $piece-name } já está. Digite essa casa e depois a casa para onde a peça vai.
move-one-at-a-time = Um lance de cada vez, por favor. Digite só o seu próximo lance.
move-ambiguous = Não tenho certeza de qual lance você quer. Digite { $moves }.
move-candidate = `{ $from } { $to }` ({ $words })
move-needs-promotion = O peão tem de virar dama, torre, bispo ou cavalo. Qual? Digite o lance de novo com a peça, como: { $example }

## Listas e contagens

list-stray = { $squares } não { $squares-count ->
        [1] serve
       *[other] servem
    }.
list-kept = Acertou { $squares }.
list-keep-going = Continue.
list-subject = { $square } é o ponto de partida da pergunta, então não precisa entrar na lista.
list-allowed = Não precisava de { $squares }, mas não é erro:
list-whole = { $count ->
        [0] A resposta é nenhuma.
        [1] É a única resposta.
        [2] São essas duas.
       *[other] São essas { $count }.
    }
list-unfinished = Ainda não: { $count ->
        [1] falta 1
       *[other] faltam { $count }
    }.
list-left = { $count ->
        [1] Falta 1
       *[other] Faltam { $count }
    }.
list-maybe-none = Lembre que `nenhuma` também é uma resposta.
list-no-piece = Casa vazia não conta: a pergunta é sobre peças.
list-other-side = Ali está { $piece-a }, e a pergunta é sobre as peças { $side-name }.
list-misnamed = Atenção ao nome: a peça de { $square } é { $piece-a }.
count-right = { $count ->
        [0] Não há nenhuma.
        [1] Só uma: { $squares }.
       *[other] São { $count }: { $squares }.
    }
count-too-few = { $count ->
        [0] Há pelo menos uma.
        [1] Há mais de uma.
       *[other] São mais de { $count }.
    }
count-too-many = { $count ->
        [1] Não chega a uma.
       *[other] São menos de { $count }.
    }

## Lances

move-named = { CAP($played-both) }.
move-read-as = Entendi assim: { $played-both }.
move-letter-r = Em português, a letra R é o rei; a torre é T.
move-show-me = Sim. Agora me mostre: digite o lance.
move-is-possible = Dá, sim.
move-pointer = Mova { $piece }.
move-pointer-file = Vá para uma casa da coluna "{ $file }".
caption-after = Com esse lance: { $played-words }
caption-refutation = A resposta seria esta: { $played-words }
caption-line = Depois disto: { $moves }
caption-placed = Com { $piece }

## O que o tabuleiro não mostra

fact-turn = { CAP($side) } jogam.
fact-last-move = Último lance: { $piece-full } { $took ->
        [yes] capturou em
       *[no] foi para
    } { $to }.
fact-castled = Último lance: { $side } fizeram o roque { $short ->
        [yes] pequeno
       *[no] grande
    }.
fact-played = Lances jogados: { $moves }.
fact-double-step = Último lance: o peão { $side-masculine } de { $from } foi para { $to }.
fact-no-double-step = O último lance { $side-of } não foi um passo duplo de peão.
fact-rook-moved = A torre de { $rook } já se moveu nesta partida.
fact-king-or-rook-moved = O rei de { $king } ou a torre de { $rook } já se moveu nesta partida.
fact-king-or-rooks-moved = O rei de { $king }, ou cada uma de suas torres, já se moveu nesta partida.

## Dicas e "por quê"

hint-move = Experimente { $played-act }.
hint-answer = A resposta: { $answer }
hint-none = Não vejo como terminar a partir daqui. Digite `desfazer` para voltar, ou `recomeçar`.
look-at-piece = Olhe para { $piece }.
look-on-file = Procure na coluna "{ $file }".
look-along-file = Olhe pela coluna "{ $file }", na direção da linha { $rank }.
look-along-rank = Olhe pela linha { $rank }, na direção da coluna "{ $file }".
look-along-diagonal = Olhe pela diagonal que sai de { $from } na direção da coluna "{ $file }" e da linha { $rank }.
why-legal = { CAP($played-act) } é um lance permitido.
why-rehearsed = Se você jogasse isso, eu diria:
why-holds = Em { $square } está { $piece-a }.
why-empty = A casa { $square } está vazia.
why-attackers = { CAP($pieces) } { $defends ->
        [yes] { $pieces-count ->
                [1] defende
               *[other] defendem
            }
       *[no] { $pieces-count ->
                [1] ataca
               *[other] atacam
            }
    } essa casa.
why-no-attackers = Nenhuma peça ataca essa casa.

## Como as peças atacam e se movem

reach-rule = { $piece-role ->
        [pawn] O peão só ataca as duas casas na diagonal à sua frente.
        [knight] O cavalo salta em L: duas casas em linha reta e uma para o lado.
        [bishop] O bispo só anda pelas diagonais.
        [rook] A torre só anda pela sua linha e pela sua coluna.
        [queen] A dama anda por linhas, colunas e diagonais.
       *[king] O rei só alcança as casas vizinhas.
    }
reach-pawn-moves = O peão avança reto para uma casa vazia, duas casas se ainda não saiu do lugar, e captura na diagonal.
reach-king-moves = O rei anda para uma casa vizinha, mas nunca para uma que uma peça adversária ataque.
reach-blocked = { CAP($blocker) } está no caminho, e { $piece } não pula peças.
reach-pawn-ahead = { CAP($piece) } anda para a frente, mas só ataca na diagonal.
reach-pawn-backward = O peão nunca ataca para trás, e { $piece-full } vai na direção da linha { $rank }.
reach-out-of-line = { CAP($piece) } não chega lá.

## O rei

king-checked = { CAP($checkers) } { $checkers-count ->
        [1] ataca
       *[other] atacam
    } { $king-full }.
king-not-checked = Nada ataca { $king-full }.
king-absent = { CAP($side) } não têm rei neste tabuleiro.
king-is-checkmate = É xeque-mate.
king-is-stalemate = É afogamento: empate.
king-stalemated = { CAP($side) } não estão em xeque, mas não têm nenhum lance permitido.
king-squares-guarded = { CAP($guard) } vigia { $squares }.
king-squares-filled = { $squares-count ->
        [1] Uma peça do próprio rei ocupa
       *[other] As peças do próprio rei ocupam
    } { $squares }.
king-no-help = Nenhuma captura ou bloqueio acaba com o xeque.
king-army-stuck = Nenhuma outra peça pode se mover.
king-can-capture = { CAP($piece) } pode capturar { $victim }.
king-can-flee = { CAP($piece) } pode fugir para { $to }.
king-can-block = { CAP($piece) } pode bloquear o xeque em { $to }.
king-can-move = { CAP($piece) } ainda pode ir para { $to }.
list-nothing-right = Por isso, este exercício não conta como resolvido.
list-guessed = As respostas certas também estão aí, e o tabuleiro as mostra. Mas, com tantas erradas, foi um chute, e não conta como resolvido.
