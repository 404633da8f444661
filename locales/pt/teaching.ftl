demo-bad-move = A demonstração não pode seguir com `{ $typed }`: nenhum dos lados pode jogar isso ali.
demo-too-long = Uma demonstração pode ter até { $most } lances. Encurte-a, ou divida-a em duas explicações.
again-heading = Passo a passo · { $step }/{ $steps }
again-how = { $last ->
        [yes] aperte Enter para voltar
       *[no] aperte Enter para ver o que vem depois
    }
again-not-counted = Isso era só uma demonstração, então não contei `{ $typed }`. Você estava aqui.
again-offer = Para ver no tabuleiro, digite `explicar`.
again-remember = Vamos voltar ao exemplo.
again-example = Deixe eu fazer um parecido primeiro.
again-no-more = Muitas vezes a gente só entende fazendo, então siga em frente. Para perguntar sobre uma palavra, digite `o que é` e a palavra.
again-moves = { CAP($piece-full) } sai de { $from } e vai para { $to }.
again-takes = { CAP($piece-full) } sai de { $from }, vai para { $to } e captura { $victim-full }.
again-castles = { CAP($side) } fazem o roque: o rei anda duas casas, até { $to }, e a torre pula por cima dele.
again-becomes = Lá ele vira { $piece-name }.
again-suppose = Vamos fazer o seu lance e ver no que dá.
again-game-over = { $mate ->
        [yes] É xeque-mate, e a partida está perdida.
       *[no] Não sobra nenhum lance, e a partida acaba só empatada.
    }
again-lost = Conte o que saiu do tabuleiro: { $side } perderam { $points ->
        [one] um ponto
       *[other] { $points } pontos
    } a mais do que ganharam.
walk-knight-straight = Vamos devagar. Veja o cavalo andar: primeiro duas casas em linha reta, até { $to }…
walk-move = { $piece-role ->
        [knight] …e depois uma para o lado, como a letra L.
        [rook] Vamos devagar. A torre desliza em linha reta, como um trem nos trilhos.
        [bishop] Vamos devagar. O bispo desliza inclinado, passando pelas pontas das casas.
        [queen] Vamos devagar. A dama desliza reto ou inclinado, e nunca faz curva no caminho.
        [king] Vamos devagar. O rei dá um passinho só.
       *[pawn] Vamos devagar. O peão anda para a frente, uma casa. Na primeira vez, pode andar duas.
    }
walk-reach = De { $from }, { $piece } pode ir para qualquer uma das casas marcadas.
walk-blocked = { $piece-role ->
        [knight] Agora { $friend } está no caminho, mas não faz mal: o cavalo pula por cima.
        [king] Agora { $friend } está ao lado dele. Duas peças do mesmo time não cabem na mesma casa.
        [pawn] Agora { $friend } está bem na frente, e o peão não consegue andar.
       *[other] Agora { $friend } está no caminho. { CAP($piece) } tem de parar antes, porque não pula.
    }
walk-capture = { $piece-role ->
        [pawn] Para capturar, o peão anda diferente: uma casa para a frente, inclinado.
       *[other] Dá para parar em cima de uma peça do outro time, que então sai do tabuleiro.
    }
guide-continue = Agora não há nada para responder. Leia, olhe o tabuleiro e aperte Enter quando quiser seguir.
guide-command = Você escolhe o que vem agora. Na dúvida, digite `hoje`, e eu escolho para você.
guide-square-name = Ache a casa marcada. Desça até a borda para ver a letra, e vá para o lado até a borda para ver o número. Digite a letra e depois o número, sem espaço.
guide-square = Escolha uma casa e digite o nome dela: a letra que está embaixo e depois o número que está ao lado.
guide-squares = A resposta são algumas casas. Digite o nome de uma que você achou, letra e número, e aperte Enter. Pode ser uma de cada vez, que eu vou contando. Se não houver nenhuma, digite `nenhuma`.
guide-number = Conte no tabuleiro, sem pressa, e digite só o número.
guide-word = Leia a pergunta e digite uma destas respostas: { $words }.
guide-choice = Uma das respostas embaixo da pergunta é a certa. Digite a letra ou o número que vem antes dela.
guide-move = Escolha uma peça sua e para onde ela vai. Digite a casa onde ela está, um espaço e a casa para onde ela vai.
guide-game = Cada um joga uma vez, e agora é a sua.
guide-promotion = O seu peão chegou ao fim do tabuleiro e vira uma peça mais forte. Digite qual: quase todo mundo escolhe `dama`.
guide-moves = Pode haver vários lances certos, e eu quero todos. Digite um: a casa onde a peça está, um espaço e a casa para onde ela vai. Depois, o próximo. Quando não houver mais, digite `pronto`.
guide-route = Aqui só você joga, uma vez atrás da outra. Digite a primeira casa para onde a sua peça vai e aperte Enter. Depois a próxima, até chegar.
guide-stuck = Para ver como se faz, digite `explicar`; para uma ajudinha, `dica`.
finish-ask = Agora termine o golpe: capture o que você ganhou.
sign-move = `{ $typed }` é um lance, escrito do jeito curto.
sign-piece = O { $letter } quer dizer { $piece }.
sign-pawn = Sem letra maiúscula na frente, quem anda é um peão.
sign-origin = O { $origin } diz de onde a peça sai.
sign-takes = O x quer dizer que há uma captura.
sign-square = A peça vai parar em { $to }.
sign-promotion = Lá o peão vira { $piece-name }.
sign-castling = Quer dizer roque { $long ->
        [yes] grande, do lado da dama
       *[no] pequeno, do lado do rei
    }.
sign-check = { $mate ->
        [yes] O # quer dizer xeque-mate.
       *[no] O + quer dizer xeque.
    }
cli-about-today = Uns dez minutos: um pouco de revisão, o próximo pedaço do curso e algo para jogar
today-plan = Hoje, em uns dez minutos: { $reviews ->
        [yes] umas coisinhas para relembrar, depois algo novo
       *[no] algo novo
    } e, no fim, um jogo.
today-rest-of-lesson = Por hoje chega de "{ $title }". Da próxima vez, a gente continua daqui.
today-done = O estudo de hoje está feito. Agora é hora de brincar!
today-stars = Vamos pegar umas estrelas com a torre?
today-pawns = Vamos fazer uma corrida só com os peões? Ganha quem atravessar um primeiro.
lobby-game = Vamos jogar uma partida inteira, no nível { $level }? Um treinador fica do seu lado, e `voltar` guarda a partida para depois.
lobby-game-unfinished = Vamos continuar a partida que ficou pela metade?
lobby-game-piped = Para usar tudo isso numa partida inteira, com um treinador do seu lado, digite `jogar { $level }`.
lobby-how-game = aperte Enter para jogar, ou digite `não`
lobby-side-trip = Aqui tem um passeio, se você quiser: "{ $title }". É só digitar `abrir { $name }`.
lessons-optional = opcional
progress-drills = Treinos · acertos de primeira e tempo típico por pergunta
progress-week = { $ago ->
        [0] Esta semana
        [1] Há 1 semana
       *[other] Há { $ago } semanas
    }
progress-speed = { $seconds },{ $tenths } s
spoken-goes-on = depois { $takes ->
        [yes] captura em
       *[no] para
    } { $to }
asking-pieces-left = Ninguém ganhou ainda. Você tem { $own ->
        [one] uma peça
       *[other] { $own } peças
    }, e eu tenho { $other ->
        [one] uma
       *[other] { $other }
    }.
finish-done = { CAP($played-both) }. { $takes ->
        [yes] E aí está o seu prêmio.
       *[no] Isso também resolve.
    }
caption-looking-back = Voltando ao lance da ideia: { $played }
lessons-more-parts = …e mais { $count ->
        [one] uma parte
       *[other] { $count } partes
    }
