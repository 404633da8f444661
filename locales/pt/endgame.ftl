### O tipo endgame.

endgame-ask-mate = Jogue com { $side } e dê xeque-mate. Vou me defender da melhor maneira.
endgame-ask-promote = Jogue com { $side } e promova o peão em segurança. Vou me defender da melhor maneira.
endgame-ask-draw = Jogue com { $side } e segure o empate por { $moves } lances.
endgame-ask-next = Sua vez.

## Lances que mantêm o resultado.

endgame-quickest = Muito bem.
endgame-slower = Ainda ganha, mas { $best-it } pouparia { $saved ->
        [one] um lance
       *[other] { $saved } lances
    }.
endgame-missed-mate = Ainda ganha, mas { $best-it } era xeque-mate.
endgame-attacked = O rei ataca { $piece }.
endgame-repeated = Esta posição já apareceu. Aqui você pode continuar, mas numa partida o adversário poderia pedir o empate na terceira vez.
endgame-one-rook-left = Isso custou uma torre. A outra ainda dá mate, com a ajuda do seu rei.
endgame-clock = Pela regra dos cinquenta lances, { $left ->
        [one] resta um lance
       *[other] restam { $left } lances
    }.
endgame-holding = Continua empatado; { $left ->
        [one] falta um lance
       *[other] faltam { $left } lances
    }.
endgame-keeps-win = { CAP($played-it) } mantém a vitória.
endgame-keeps-draw = { CAP($played-it) } segura o empate.
endgame-distance = Com o melhor jogo, { $moves ->
        [one] falta depois um lance
       *[other] faltam depois { $moves } lances
    } para { $mate ->
        [yes] o mate
       *[no] a promoção
    }.
endgame-none-quicker = Nenhum lance é mais rápido.
endgame-one-quicker = O melhor lance pouparia { $saved }.
endgame-lets-out = Isso deixa o rei sair: o espaço dele cresce de { $before } para { $after } casas.
endgame-shuts-in = Isso aperta o rei: o espaço dele cai de { $before } para { $after ->
        [one] uma casa
       *[other] { $after } casas
    }.
endgame-drops-rook = O rei pode capturar { $piece }, e aí a outra torre terá de dar mate com a ajuda do seu rei.
endgame-takes-opposition = Isso ganha a oposição: os reis ficam frente a frente, e é a vez do outro lado.
endgame-takes-last = Só sobram os dois reis.
endgame-mated = Xeque-mate!
endgame-promoted = O peão foi promovido em segurança, e a vitória está garantida.
endgame-perfect = Isso levou { $moves ->
        [one] um lance
       *[other] { $moves } lances
    }, e não dá para fazer em menos.
endgame-count = Isso levou { $moves } lances; o jogo perfeito leva { $fewest }.
endgame-drawn-stalemate = Afogamento: você segurou o empate!
endgame-drawn-material = Ninguém tem material para dar mate: você segurou o empate!
endgame-drawn-held = Você segurou o empate por { $moves } lances!
endgame-drawn-fifty = Passaram-se cinquenta lances sem captura nem lance de peão: você segurou o empate!

## Lances que o jogam fora.

endgame-win-thrown = Assim a vitória escapa.
endgame-too-weak = Só com o rei e { $piece-a } não se dá mate.
endgame-too-slow = Depois dele, não dá mais tempo de ganhar antes do empate pela regra dos cinquenta lances.
endgame-taken = { CAP($king) } captura { $piece }, que está sem defesa.
endgame-caught = { CAP($king) } vai para { $to } e alcança o peão de { $pawn }: o seu rei está longe demais para ajudar.
endgame-rook-pawn = { CAP($king) } vai para { $to }. Um peão da borda não é promovido se esse rei chega ao canto, em { $corner }, ou prende o seu rei lá.
endgame-opposition = { CAP($king) } vai para { $to } e ganha a oposição: os reis ficam frente a frente, e é o seu que tem de ceder.
endgame-blockade = { CAP($king) } vai para { $to }, e já não há como tirá-lo do caminho do peão de { $pawn }.
endgame-draw-thrown = Assim o empate escapa.
endgame-capture-missed = Você podia ter capturado { $piece }.
endgame-outrun = Em { $to }, o seu rei fica fora do quadrado do peão de { $pawn }, que chega antes a { $last }.
endgame-opposed = { CAP($king) } vai para { $to } e ganha a oposição: o seu rei tem de ceder, e o peão passa.
endgame-forced-through = { CAP($piece) } vai para { $to }, e você não consegue impedir { $pawn ->
        [yes] a promoção { $moves ->
            [one] imediata
           *[other] em até { $moves } lances
        }
       *[no] o mate
    }.

## Dicas.

endgame-hint-mate = Há mate em um.
endgame-hint-take = A peça ao lado do seu rei está defendida?
endgame-hint-promote = É hora de promover. Confira se o outro rei ainda terá um lance.
endgame-hint-opposition = Ganhe a oposição: fique de frente para o outro rei, com uma casa entre os dois.
endgame-hint-defend = Vá para as casas à frente do peão. Quando tiver de recuar, fique pronto para encarar o outro rei.
endgame-hint-escort = O rei abre o caminho: ele precisa controlar as casas à frente do peão.
endgame-hint-push = Conte os lances. O outro rei consegue parar o peão, se ele avançar agora?
endgame-hint-queen = Prenda o rei com a dama, deixando sempre um lance para ele. Depois aproxime o seu rei.
endgame-hint-rook = Prenda o rei com a torre e aproxime o seu rei. Dê xeque quando os reis estiverem frente a frente.
endgame-hint-ladder = Uma torre segura o rei, e a outra dá xeque na linha seguinte. Mantenha as duas longe dele.
endgame-hint-piece = Mova { $piece }. Com o melhor jogo, { $moves ->
        [one] falta um lance
       *[other] faltam { $moves } lances
    }.
endgame-hint-file = O seu rei precisa de uma casa da coluna { $file }.

## Para quem ensina.

endgame-bad-material = Um final precisa de rei com dama, torre, duas torres ou peão contra o rei sozinho. Para outro material, use o tipo `mate` ou `line`.
endgame-no-pawn = Não há peão para promover. Escreva `goal = "mate"`.
endgame-wrong-turn = Com este objetivo o aluno joga com { $side }, e a vez é do outro lado. Escreva `turn = "{ $name }"` ou faça o primeiro lance em `played`.
endgame-over = Aqui a partida já terminou, e não há o que jogar. Mude a posição.
endgame-is-lost = Não há como segurar o empate: { $side } ganham contra qualquer defesa. Mude a posição.
endgame-is-drawn = { $late ->
        [yes] A regra dos cinquenta lances empata a partida antes da vitória. Diminua a contagem de meios-lances da FEN.
       *[no] Esta posição é empate contra a melhor defesa, e o objetivo não pode ser alcançado. Mude a posição.
    }
