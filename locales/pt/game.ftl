### Uma partida inteira.

play-help-level = A força do adversário, de 1 (o padrão) a { $most }
play-help-side = O seu lado: brancas ou pretas
play-value-side = LADO
play-help-friend = Duas pessoas jogam neste teclado
play-help-no-coach = Sem avisos de erros graves
play-help-pawns = O jogo dos peões: vence quem chegar primeiro à última linha
play-help-from = Começa de um FEN, de uma lista de peças ou de um link do Lichess
play-help-new = Começa uma partida nova em vez de continuar a última
play-help-seed = Com o mesmo número, os mesmos lances recebem as mesmas respostas
play-unknown-side = `{ $typed }` não é um lado. Depois de `--side`, escreva `brancas` ou `pretas`.

## Comandos

command-moves = lances, jogadas
command-draw = empate, empatar, propor empate
command-resign = abandonar, abandono, desistir, desisto
command-coach = treinador
command-save = salvar, gravar
game-word-on = sim, ligado, ligar
game-word-off = não, desligado, desligar
game-word-friend = amigo, amiga, amigos, amigas
game-word-new = nova, novo
game-word-filler = um, uma, o, os, de, dos, com, contra, no, nível, partida, jogo, outra, xadrez
game-takes-move = [LANCE]
game-takes-switch = sim/não
game-takes-file = ARQUIVO
game-help-moves = os lances até aqui, ou aonde uma peça pode ir
game-help-draw = proponha empate, ou reivindique um
game-help-resign = desista desta partida
game-help-coach = receba avisos de erros graves, ou não
game-help-save = grave a partida num arquivo PGN novo
game-help-play = outra partida: 1 a 5, pretas, amigo, peões, nova

## O começo

game-no-level = Os níveis vão de 1 a { $most }. Digite `jogar 1` para o mais fácil.
game-unknown-option = Não conheço a partida `{ $typed }`. Depois de `jogar`, digite um nível de 1 a { $most }, `pretas`, `amigo`, `peões`, `nova` ou uma posição.
game-no-army = { CAP($side) } não têm peças. Uma partida precisa de peças dos dois lados.
game-over-already = Não há mais o que jogar. Comece de outra posição.
game-heading = Partida · nível { $level } · você joga com { $side }
game-heading-friends = Partida entre amigos
game-rules-pawns = Vence quem levar primeiro um peão à última linha, ou capturar todos os peões. Se alguém ficar sem lance, é empate.
game-rules-teaching = Um lado sem rei perde quando todas as suas peças são capturadas. Se ficar sem lance, é empate.
game-resumed = Aqui está a partida que você não terminou. Para outra, digite `jogar nova`.
game-shelved = O seu primeiro lance aqui apaga a partida que você não terminou. Para voltar a ela, digite `jogar`.
game-in-progress = Esta partida não acabou. Para começar outra, digite `jogar nova`.

## Durante a partida

game-ask = Lance { $number }: { $side } jogam.
game-how-first = digite um lance: de onde e para onde, como: { $from } { $to }; ou `ajuda`
game-how = digite um lance, `dica`, `desfazer` ou `ajuda`
game-played = { CAP($side-name) }: { $played-words }.
game-last-moves = O que foi jogado por último:
game-answered = { CAP($side-name) }:{ $written ->
        [yes] {" "}{ $played }.
       *[no] {""}
    }
game-taken-back = Desfeito.
game-nothing-to-undo = Não há nada para desfazer.
game-no-moves = Ainda não houve nenhum lance.
game-yes-or-no = Primeiro responda `sim` ou `não`.
game-hint-mate = Você pode { $length ->
        [1] dar xeque-mate agora. Experimente todos os xeques
       *[other] forçar o mate em { $length } lances. Comece pelos xeques
    }.
game-hint-check = Você está em xeque. Capture o atacante, bloqueie o caminho dele ou mova o rei.
game-hint-threat = { CAP($piece) } ameaça dar mate em { $to }.
game-hint-move = No seu lugar, eu tentaria { $played-act }.
game-kept = A sua partida ficou guardada. Com `jogar` você continua.
game-save-usage = Dê um nome ao arquivo, como: `salvar partida.pgn`.
game-saved = A partida foi salva em { $path }.

## Empates e fins de partida

game-may-claim = Para reivindicá-lo, digite `empate`.
game-no-claim = Esse lance não daria direito a empate, então não o joguei.
game-declined = Não, obrigado: { $ahead ->
        [yes] acho que estou melhor
       *[no] ainda há muito jogo pela frente
    }. O empate por acordo depende dos dois jogadores.
game-offer = { CAP($side) } propõem empate. { CAP($other) } aceitam?
game-offer-how = digite `sim` ou `não`
game-goes-on = A proposta foi recusada, e a partida continua.
game-agreed = Os dois jogadores aceitam: é empate por acordo.
game-claimed = { CAP($side) } o reivindicam, e a partida termina empatada.
game-resigned = { CAP($side) } abandonam.
game-could-not-mate = Mas { $side } nunca poderiam dar mate com essas peças, então é empate.
game-rule-material = Material insuficiente.
game-rule-repetition = Vale a regra da repetição.
game-rule-moves = Vale a regra dos { $forced ->
        [yes] setenta e cinco
       *[no] cinquenta
    } lances.
game-promoted = Um peão chegou à última linha.
game-took-all = { CAP($side) } ficaram sem nada.
game-blocked = { CAP($side) } não têm lance, então é empate.
game-next-level = Para um adversário mais forte, digite `jogar { $level }`.
game-over = A partida acabou.
game-over-how = digite `jogar`, `desfazer`, `salvar ARQUIVO` ou `voltar`
game-is-over = Não dá mais para jogar nesta partida, a não ser que você digite `desfazer`.
game-too-soon-to-agree = Só se pode combinar um empate depois que cada lado tiver feito um lance.
command-threat = ameaça, ameaças, qual é a ameaça, qual a ameaça, tem alguma ameaça, estou em perigo, o que você ameaça, o que ele ameaça, você pode comer alguma coisa, vão me comer alguma coisa
command-standing = quem está ganhando, quem tá ganhando, estou ganhando, estou perdendo, quem está melhor
command-opinion = foi bom, isso foi bom, foi um bom lance, esse foi um bom lance, meu lance foi bom, foi ruim, essa jogada foi boa, foi uma boa jogada, foi boa, o que era melhor, eu errei, foi bom meu lance, meu lance foi ruim, joguei bem
game-help-threat = o que o adversário está planejando
game-help-standing = como está a partida
game-help-opinion = o que o treinador acha do seu último lance
game-you-won = Você venceu o nível { $level }{ $flawless ->
        [yes] , e não vi nenhum erro seu
       *[no] {""}
    }. Muito bem!
game-moves-taken-back = Desfeito: { $moves }.
