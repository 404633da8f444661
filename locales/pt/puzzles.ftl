### Problemas de vários lances, sem adversário.

## Percursos

route-ask-piece = Jogue só com { $piece }, um lance atrás do outro.
route-ask-side = Jogue com { $side }, um lance atrás do outro.
route-ask-still = { CAP($side) } ficam paradas.
route-ask-stars = { $stars-count ->
        [one] Pare na estrela de { $stars }.
       *[other] Pare em cada estrela, em qualquer ordem: { $stars }.
    }
route-ask-prey = Capture todas as peças { $side-name }{ $king ->
        [yes] , menos o rei.
       *[no] { "." }
    }
route-ask-goal = O último lance deve { $goal }.
route-ask-safe = Nunca pare em uma casa atacada.
route-ask-limit = Você tem { $left } { $left ->
        [one] lance
       *[other] lances
    }.
route-how = { $alone ->
        [yes] digite a casa de destino, ou várias em seguida
       *[no] digite a casa da peça e depois para onde ela vai
    }
route-where-to = Essa é a casa onde a peça está. Digite a casa para onde ela deve ir.
route-played = { CAP($played) }.
route-kept = O que veio antes continua valendo: { $moves }.
route-stars-left = { $stars-count ->
        [one] Falta a estrela de { $stars }.
       *[other] Faltam as estrelas de { $stars }.
    }
route-prey-left = { $count ->
        [one] Falta capturar uma peça.
       *[other] Falta capturar { $count } peças.
    }
route-moves-left = Você tem mais { $left } { $left ->
        [one] lance
       *[other] lances
    }.
route-best = { CAP($played) }. Feito em { $moves } { $moves ->
        [one] lance
       *[other] lances
    }, e não existe caminho mais curto.
route-longer = { CAP($played) }. Feito em { $moves } lances. O caminho mais curto tem { $fewest }.
route-only = Neste exercício, só { $piece } se move.
route-unsafe = { $to } não é uma casa segura: ali, { $attackers } { $attackers-count ->
        [one] poderia
       *[other] poderiam
    } capturar { $piece-o } { $piece-gender ->
        [feminine] sua
       *[masculine] seu
    } { $piece-name }.
route-too-slow = { $left ->
        [0] { CAP($played-it) } seria o seu último lance, e você ainda precisaria de mais { $needed }.
       *[other] Depois de { $played-it } você precisaria de mais { $needed } lances, e só teria { $left }.
    }
route-too-few = { $left ->
        [0] { CAP($played-it) } seria o seu último lance, e ele não completa a tarefa.
       *[other] Depois de { $played-it } não há como terminar com os lances que sobram.
    }
route-dead-end = { CAP($played-it) } é um beco sem saída: depois dele não há como terminar, por mais lances que você faça.
route-stays = { CAP($piece) } fica onde está: tente outro lance.
route-hint-fewest = Daqui dá para terminar em { $moves } { $moves ->
        [one] lance
       *[other] lances
    }.
route-hint-first = Vá primeiro atrás de { $square }.
route-hint-piece = Comece { $piece-by }.
route-no-aim = Um percurso precisa de um destino. Acrescente `stars`, como `stars = "e4 h7"`, ou um `goal`.
route-no-prey = Não há peças { $side-name } para capturar neste tabuleiro. Acrescente algumas, ou mude `turn`.
route-needs-more = O percurso mais curto tem { $fewest } lances: { $moves }. Escreva `in = { $fewest }` ou mais.
route-not-within = Nenhum percurso de até { $limit } { $limit ->
        [one] lance
       *[other] lances
    } consegue isso. Aumente `in`, ou mude o tabuleiro.
route-impossible = Nenhuma série de lances { $side-of } consegue isso. Confira `turn` e veja se há uma casa cercada, da cor errada para um bispo, ou atacada quando há `safe`.
route-too-long = O tutor acompanha um percurso por { $most } lances, no máximo. Digite `recomeçar` para começar de novo.
route-too-large = Este percurso tem possibilidades demais para ser provado. Indique uma peça com `square`, defina `in` ou use menos estrelas.

## Damas

word-impossible = impossível, não é possível, não dá, não tem como, não cabe, não cabem
word-remove = tirar, tire, tira, remover, retirar
queens-ask = Ponha { $count } { $count ->
        [one] dama no tabuleiro.
       *[other] damas no tabuleiro sem que uma ataque a outra.
    }
queens-ask-more = Ponha mais { $more } { $more ->
        [one] dama
       *[other] damas
    }, para completar { $count }, sem que uma ataque a outra.
queens-how = digite as casas, uma ou várias por vez, ou `{ $impossible }`
queens-unreadable = Não entendi `{ $typed }`. Digite a casa de uma dama, como `d4`; `tirar d4` para retirá-la; ou `{ $impossible }`.
queens-attacked = Em { $square } não: a dama de { $queen } ataca essa casa pela { $line ->
        [rank] linha
        [file] coluna
       *[diagonal] diagonal
    }.
queens-placed = { $squares-count ->
        [one] A dama de { $squares } fica.
       *[other] As damas de { $squares } ficam.
    }
queens-progress = Damas no tabuleiro: { $placed } de { $count }.
queens-solved = { $count ->
        [one] A dama está no tabuleiro.
       *[other] São { $count } damas, e nenhuma ataca outra.
    }
queens-already-there = Já há uma dama aí.
queens-fixed = A dama de { $square } faz parte do problema, por isso ela fica.
queens-none-there = Não há dama em { $square } para tirar.
queens-dead-end = Você chegou a um beco sem saída.
queens-full = Todas as casas vazias já estão atacadas.
queens-way-back = Digite `desfazer` para voltar, ou `tirar` e uma casa para retirar uma dama.
queens-pigeonhole = O tabuleiro só tem 8 linhas; com { $count } damas, duas ficariam na mesma linha e se atacariam.
queens-rank-closed = Cada linha precisa de uma dama, e a linha { $rank } está toda atacada.
queens-file-closed = Cada coluna precisa de uma dama, e a coluna "{ $file }" está toda atacada.
queens-no-room = Nas casas livres não { $more ->
        [one] cabe mais uma dama.
       *[other] cabem mais { $more } damas sem que duas se ataquem.
    }
queens-impossible = É impossível mesmo.
queens-show-me = Sim, é possível. Agora me mostre: digite as casas.
queens-possible = É possível, e a partir desta mesma posição: uma das soluções tem uma dama em { $square }.
queens-only-from-here = Com as damas onde você as pôs, é mesmo. Mas o problema tem solução.
queens-hint-ranks = Quantas damas cabem em uma linha? E quantas linhas há?
queens-hint-free = Ache todas as casas que nenhuma dama ataca. Há lugar para todas as que faltam?
queens-hint-knight = Duas damas não podem ficar na mesma linha, coluna ou diagonal. A um pulo de cavalo uma da outra, elas nunca se atacam.
queens-hint-alive = As damas que você já pôs fazem parte de uma solução. Olhe as colunas que ainda não têm dama.
queens-hint-file = Tente a coluna "{ $file }": ela tem { $open } { $open ->
        [one] casa livre
       *[other] casas livres
    }.
queens-hint-square = Ponha uma dama em { $square }.
queens-hint-lift = Sem { $squares-count ->
        [one] a dama
       *[other] as damas
    } de { $squares } há solução: digite `tirar { $typed }`.
queens-other-piece = O tabuleiro deste problema só pode ter damas. Tire { $piece }.
queens-given-attack = A dama de { $queen } já está alinhada com { $others }. Mude ou tire uma delas.
queens-none-to-place = `count` inclui as damas do tabuleiro, que já tem { $given }. Aumente o número, ou tire algumas.

## O passeio do cavalo

tour-ask = Saindo de { $start }, leve o cavalo a todas as { $all } casas, passando uma só vez por cada uma.
tour-how = digite a próxima casa, ou várias em seguida; `desfazer` volta atrás
tour-unreadable = Não entendi `{ $typed }`. Digite as casas onde o cavalo para: uma letra e um número para cada uma.
tour-already-there = O cavalo já está em { $at }. Digite a casa para onde ele deve pular.
tour-off-board = { $square } fica fora deste tabuleiro, que vai de a1 a { $corner }.
tour-visited = O cavalo já passou por { $square }, a casa número { $number } do passeio. Cada casa só pode ser visitada uma vez.
tour-progress = O cavalo está em { $at }: { $visited } de { $all } casas.
tour-stuck = É um beco sem saída: todos os pulos a partir de { $at } caem em casas já visitadas.
tour-cut-off = É um beco sem saída: o cavalo não tem mais como chegar a { $squares }.
tour-traps = É um beco sem saída: { $squares } têm uma entrada e nenhuma saída, e só uma casa pode ser a última.
tour-no-way = É um beco sem saída: o cavalo ainda pode pular, mas todo caminho a partir daqui deixa alguma casa de fora.
tour-way-back = Ainda havia solução a partir de { $square }, a casa número { $number }: digite `desfazer` para voltar.
tour-done = Todas as { $all } casas, uma vez cada: é um passeio do cavalo!
tour-closed = E ele ainda termina a um pulo de onde começou.
tour-hint-rule = Pule para a casa que tem menos saídas, antes que ela fique isolada. Os cantos e as bordas são os que têm menos.
tour-exits = { $square } tem { $exits }
tour-hint-exits = Conte as saídas de cada casa para onde você pode pular: { $exits }.
tour-other-piece = No tabuleiro de um passeio só fica o cavalo, em `square`. Tire { $piece }, ou omita `board`.
tour-impossible = Nenhum passeio no tabuleiro de { $size } por { $size } começa em { $square }. O cavalo muda de cor a cada pulo, então precisa começar na cor que tem uma casa a mais: escolha uma casa da cor de a1.
tour-unproved = A busca foi interrompida antes de achar um passeio. Verifique a lição de novo.
