### O treinador: avisos, comentários, respostas e a análise de uma partida.

coach-state = O treinador está { $on ->
        [yes] ligado e avisa antes de um erro grave
       *[no] desligado. Para receber avisos, digite `treinador sim`
    }.
coach-loses = Espere: se você jogar assim ({ $played-words }), veja o que { $side } podem fazer.
coach-misses-mate = Espere: em vez de { $played-act }, você poderia { $length ->
        [1] dar xeque-mate agora mesmo
       *[other] forçar o mate em { $length } lances
    }.
coach-stalemates = Espere: você está ganhando, mas { $played-act } afoga o rei, e isso é só empate.
coach-caption-before = Antes do seu lance
coach-ask = Quer voltar atrás no seu lance?
coach-how = digite `sim`, `não` ou outro lance
coach-turning-points = Os momentos decisivos
coach-cost-points = { CAP($side) } puseram { $points ->
        [one] um ponto
       *[other] { $points } pontos
    } em risco.
coach-cost-missed-mate = { CAP($side) } não viram um mate em { $length }.
coach-cost-stalemate = { CAP($side) } afogaram o rei.
coach-cost-mate = { CAP($side) } permitiram o mate.
coach-better = Era melhor { $better-it }.
coach-for-review = { $count ->
        [one] Um dos seus erros virou exercício
       *[other] { $count } dos seus erros viraram exercícios
    } em `revisar`.
coach-choice = A escolha do treinador: { $better-words }.
coach-from-your-game = Esta posição é de uma partida sua. Você resolveu { $played-act }, e havia um lance melhor.

coach-misses-win = Espere: em vez de { $played-act }, você poderia ganhar { $points ->
        [one] um ponto
       *[other] { $points } pontos
    } { $more ->
        [yes] a mais
       *[no] de material
    }.
coach-move-was = O lance era { $key-both }.
coach-cost-ground = { CAP($side) } deixaram a posição piorar muito.
coach-cost-missed-win = { CAP($side) } perderam a chance de ganhar { $points ->
        [one] um ponto
       *[other] { $points } pontos
    }.
coach-praise = Bom lance: { $played-both }.
coach-early-queen = Uma dica: { $piece } saiu cedo, e peças menores podem persegui-la. Ponha antes os cavalos e os bispos em jogo.
coach-king-walk = Uma dica: { $piece } já se moveu e não pode mais rocar. Enquanto há damas no tabuleiro, o rei fica mais seguro rocado, atrás dos peões.
coach-undeveloped = Uma dica: as suas peças em { $squares } ainda não saíram. Na abertura, ponha todas em jogo antes de mover a mesma duas vezes.
coach-threat = { CAP($side) } ameaçam { $played-act }.
coach-no-threat = Por ora, não vejo ameaça direta { $side-of }.
coach-standing = { $prospect ->
        [winning] { CAP($side) } estão ganhando
        [better] { CAP($side) } estão melhor
       *[level] A partida está mais ou menos igual
    }.
coach-material = { $points ->
        [0] O material está igual
        [one] { CAP($side) } têm um ponto a mais de material
       *[other] { CAP($side) } têm { $points } pontos a mais de material
    }.
coach-enough-for-it = Mas, jogando bem, { $side } compensam isso.
coach-about-to-win = Com os lances certos, { $side } têm algo a ganhar já nos próximos lances.
coach-better-placed = O que conta aqui é que as peças { $side-of } estão mais bem colocadas.
coach-only-move = { CAP($played-act) } era o único lance legal.
coach-was-good = Sim, { $played-act } foi um bom lance.
coach-was-playable = { CAP($played-act) } não foi o melhor lance{ $slight ->
        [yes] , mas mudou pouca coisa
       *[no] {""}
    }.
coach-was-mistake = Não, { $played-act } foi um erro.
retry-offer = Quer rever { $count ->
        [one] o seu erro
       *[other] os seus { $count } erros mais caros, mesmo os que você desfez,
    } e tentar de novo?
retry-offer-how = aperte Enter para sim, ou digite `não`, `jogar`, `salvar ARQUIVO` ou `voltar`
retry-title = A sua partida de novo
retry-move = Lance { $number }.
retry-after = Você resolveu { $played-act }. Veja o que pode vir depois.
analyse-help-file = Um arquivo PGN com uma ou mais partidas
analyse-help-player = O seu nome, como aparece no arquivo
analyse-help-json = Escreve uma linha de JSON para cada partida, sem perguntar nada
analyse-usage = Indique um arquivo PGN e, se quiser, o seu lado: `analisar minha-partida.pgn pretas`.
analyse-at = Não dá para analisar a partida da linha { $line } de { $path }.
analyse-no-games = Não há nenhuma partida em { $path }. Exporte a sua partida como PGN e indique esse arquivo.
analyse-no-moves = Esta partida não tem lances.
analyse-variant = É uma partida de { $variant }, que tem outras regras. Escolha uma de xadrez comum.
analyse-too-long = Ela tem mais de { $limit } lances. Encurte-a.
analyse-not-playing = Em nenhuma destas partidas `{ $name }` é o nome de um dos jogadores.
analyse-players = O arquivo tem nomes como { $names }.
analyse-name-a-side = Escreva o nome como está no arquivo, ou use `--side brancas` ou `--side pretas`.
analyse-heading = { $total ->
        [one] Uma partida
       *[other] Partida { $number } de { $total }
    } · { $white } contra { $black }
analyse-ask-side = Com que lado você jogou?
analyse-how-side = digite `brancas`, `pretas`, `pular` ou `voltar`
analyse-side-unread = Preciso saber de quem são os lances que vou examinar.
analyse-ask-next = Vamos ver esta partida também?
analyse-how-next = aperte Enter para sim, ou digite `pular` ou `não`
analyse-working = Examinando os lances
analyse-stopped = A análise foi interrompida, e nada dela foi guardado.
analyse-clean = Não achei nenhum erro seu nesta partida. Muito bem!
analyse-found = Achei { $count ->
        [one] um lance seu
       *[other] { $count } lances seus
    } para rever. Deslizes menores podem ter me escapado.
analyse-severity = { $blunder ->
        [yes] Um erro grave
       *[no] Um erro
    }.
coach-also-hangs = Além disso, o seu lance deixa uma peça pendurada.
coach-if-allowed = Veja por que isso seria ruim para você.
