### Por que um lance é ilegal: a regra, a peça e a casa.

illegal-no-piece = Não há nenhuma peça em { $from } para mover.
illegal-no-such-piece = Você não tem { $piece-name } no tabuleiro.
illegal-none-on-file = Você não tem { $piece-name } na coluna "{ $file }".
illegal-none-on-rank = Você não tem { $piece-name } na linha { $rank }.
illegal-none-on-square = Você não tem { $piece-name } em { $from }.
illegal-other-piece = Nessa casa há { $piece-a }.
illegal-none-reaches = Nenhuma peça sua anda de um jeito que chegue a { $to }.
illegal-not-yours = { CAP($piece) } é { $owner-of }, e agora é a vez { $side-of }.
illegal-stays = { CAP($piece) } já está nessa casa. Em um lance, a peça precisa sair do lugar.

illegal-cannot-go = { CAP($piece) } não pode ir para { $to }.
illegal-shape-king = O rei anda uma casa só, em qualquer direção.
illegal-shape-king-castling = No roque, ele anda exatamente duas.
illegal-shape-queen = A dama anda sempre reto: pela linha, pela coluna ou pela diagonal.
illegal-shape-rook = A torre anda reto, pela linha ou pela coluna em que está.
illegal-shape-bishop = O bispo só anda pelas suas diagonais.
illegal-shape-bishop-colour = O bispo só anda na diagonal, por isso fica sempre em casas da mesma cor.
illegal-shape-knight = O cavalo pula em L: duas casas em frente e uma para o lado.
illegal-shape-pawn = O peão anda para a frente e captura a uma casa só, na diagonal.
illegal-shape-pawn-back = O peão nunca anda para trás: os peões { $side-of } vão em direção à linha { $rank }.
illegal-shape-pawn-sideways = O peão nunca anda de lado.
illegal-shape-pawn-passing = Na captura en passant, o peão vai para a casa por onde o outro passou: { $to }.
illegal-shape-pawn-double = O peão só pode andar duas casas quando está na sua linha inicial, a linha { $rank }.
illegal-shape-pawn-far = O peão anda uma casa de cada vez, ou duas quando sai da linha inicial.

illegal-own-piece = { CAP($piece) } não pode capturar { $other }: ninguém captura as próprias peças.
illegal-blocked = { CAP($piece) } não pode ir para { $to }: { $blocker } está no caminho.
illegal-no-jumping = Só o cavalo pula peças.
illegal-no-capture-ahead = O peão captura na diagonal, nunca para a frente.
illegal-needs-empty = O peão só avança para uma casa vazia.
illegal-takes-king = { CAP($piece) } ataca { $king }, mas o rei nunca é capturado.

illegal-nothing-to-capture = { CAP($piece) } só anda na diagonal para capturar, e não há nada para capturar em { $to }.
illegal-no-capture-by-of = Você não tem { $piece-name } atacando { $victim-a }.
illegal-no-capture-by = Você não tem { $piece-name } que possa fazer essa captura.
illegal-no-capture-of = Nenhuma peça sua ataca { $victim-a }.
illegal-no-capture = Essa peça não tem como fazer essa captura.
illegal-no-en-passant = Para capturar en passant, você precisa de um peão na linha { $rank }, ao lado de um peão adversário que acabou de andar duas casas.
illegal-en-passant-expired = { CAP($piece) } não tem o que capturar em { $to }. O en passant só vale logo depois de um avanço de duas casas, e { $pawn } não acabou de fazer esse avanço.

illegal-only-pawns-promote = { CAP($piece) } não pode virar outra peça: só o peão é promovido.
illegal-promotion-choice = O peão que chega a { $to } tem de virar dama, torre, bispo ou cavalo.
illegal-promotion-early = O peão não pode ser promovido em { $to }: antes precisa chegar à linha { $rank }.

illegal-pinned = { CAP($piece) } está cravad{ $piece-o }: se sair da frente, { $pinner } ataca o seu rei em { $king }.
illegal-en-passant-uncovers = Se { $piece } capturar en passant, os dois peões saem do lugar, e { $pinner } passa a atacar o seu rei em { $king }.
illegal-into-check = Em { $to }, { $attackers } { $attackers-count ->
        [one] atacaria
       *[other] atacariam
    } o rei.
illegal-never-into-check = O rei nunca pode se colocar em xeque.
illegal-same-line = O rei já está em xeque, e recuar o deixa no caminho do mesmo ataque.
illegal-king-takes-defended = O rei não pode capturar { $victim }: { $attackers } { $attackers-count ->
        [one] defende
       *[other] defendem
    } essa peça, e o rei ficaria em xeque.
illegal-kings-touch = O rei não pode ir para { $to }, ao lado do outro rei, que está em { $king }. Os dois reis nunca se encostam.
illegal-still-in-check = O seu rei continuaria em xeque: { $checkers } ainda { $checkers-count ->
        [one] atacaria
       *[other] atacariam
    } { $king }.
illegal-ways-out = { $blockable ->
        [yes] É preciso mover o rei, capturar { $checker } ou pôr uma peça no meio.
       *[no] É preciso mover o rei ou capturar { $checker }.
    }
illegal-double-check = Duas peças estão dando xeque, então só adianta mover o rei.

illegal-castle-king-away = O rei só faz o roque a partir de { $king }, e se nunca tiver se movido.
illegal-castle-no-rook = Para rocar desse lado, falta a sua torre em { $rook }.
illegal-else-one-square = Sem rocar, o rei anda só uma casa.
illegal-castle-rook-moved = A torre de { $rook } já se moveu, por isso não faz mais o roque, mesmo tendo voltado ao lugar.
illegal-castle-moved = O rei de { $king } ou a torre de { $rook } já se moveu. O roque só vale se nenhum dos dois tiver se movido.
illegal-castle-blocked = Para o roque, todas as casas entre o rei e a torre de { $rook } precisam estar vazias, e { $blockers } { $blockers-count ->
        [one] está
       *[other] estão
    } no caminho.
illegal-castle-in-check = Rei em xeque não pode fazer o roque, e { $checkers } { $checkers-count ->
        [one] está
       *[other] estão
    } dando xeque.
illegal-castle-through-check = O rei passaria por { $square }, que { $attackers } { $attackers-count ->
        [one] ataca
       *[other] atacam
    }. No roque, o rei não pode passar por uma casa atacada.
illegal-castle-into-check = O rei pararia em { $square }, que { $attackers } { $attackers-count ->
        [one] ataca
       *[other] atacam
    }. O roque não pode deixar o rei em xeque.
