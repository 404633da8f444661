### Treinos: o pedido, a sequência de perguntas e o resumo.

drill-value-topic = TEMA
drill-value-piece = PEÇA
drill-help-topic = O que treinar; ataques, se você não indicar outro tema.
drill-help-count = Para depois de N perguntas (com --export, o padrão é { $usual })
drill-help-level = Fica num só nível, de 1 a 5; senão, acompanha os seus resultados
drill-help-piece = Pergunta só sobre esta peça
drill-help-seed = O mesmo N dá as mesmas perguntas em qualquer computador, sejam quais forem os seus resultados
drill-help-seconds = Corrida de N segundos contra o seu recorde
drill-help-blindfold = Lista as peças em vez de desenhar o tabuleiro
drill-help-export = Escreve as perguntas como um arquivo de lição

drill-word-level = nível
drill-word-count = perguntas, pergunta
drill-word-seconds = segundos, segundo
drill-word-seed = semente
drill-word-piece = peça, com
drill-word-blindfold = às-cegas, cegas
drill-word-topics = temas, lista, ajuda
drill-pieces = { $piece-plural }
drill-topics = Os temas são { $topics }.
drill-words = Depois do tema, você pode pôr uma peça, um nível de 1 a 5, `10 perguntas`, `60 segundos` ou `às cegas`: `treinar ataques cavalo 3`.
drill-no-topic = Não há nenhum treino chamado `{ $typed }`.
drill-no-word = Não sei o que `{ $typed }` quer dizer num treino.
drill-needs-number = Ponha um número depois de `{ $typed }`.
drill-out-of-range = Para `{ $what }`, indique um número de { $least } a { $most }.
drill-takes-no-piece = O treino `{ $topic }` não é sobre uma peça só. Tire o nome da peça.
drill-takes-other-pieces = O treino `{ $topic }` funciona com uma destas peças: { $pieces }.
drill-export-only-questions = Um arquivo de lição não tem relógio nem modo às cegas. Tire essas opções, ou tire --export.
drill-export-title = Treino: { $title }
drill-no-question = Não consegui criar outra pergunta. Comece o treino de novo.

drill-title-with-piece = { $title } ({ $piece-name })
drill-title-with-level = { $title } · nível { $level }
drill-heading = { $title } · pergunta { $number }
drill-opening = Digite `voltar` para parar, ou `treinar temas` para ver os outros treinos.
drill-opening-sprint = Contra o relógio: só valem os acertos de primeira.
drill-ready = Você tem { $seconds } s, a partir do momento em que apertar Enter. A primeira linha que enviar depois desse tempo encerra a corrida.
drill-cannot-score = Esta pergunta já não vale ponto: termine-a, ou digite `pular`.
drill-clock = Tempo restante: { $seconds } s. Pontos: { $right }.
drill-time-up = O tempo acabou, então essa linha não conta.
drill-not-counted = Essa pergunta já tinha acabado, então não contei `{ $typed }`.
drill-new-level = { $up ->
        [yes] Muito bem: vamos ao nível { $level }.
       *[no] Vamos voltar um pouco ao nível { $level }.
    }

drill-nothing-answered = Nenhuma pergunta foi respondida.
drill-accuracy = Acertos de primeira: { $right } de { $total } ({ $percent }%).
drill-solved-later = Você resolveu mais { $count } depois de um erro ou de uma dica.
drill-speed = Cada pergunta levou cerca de { $seconds },{ $tenths } segundos.
drill-times = { $times ->
        [one] uma vez
        [2] duas vezes
       *[other] { $times } vezes
    }
drill-missed = Você esqueceu { $what } { drill-times }.
drill-made = Um erro que apareceu { drill-times }: { $what }.
drill-way-diagonal = { $forward ->
        [yes] as diagonais para a frente
       *[no] as diagonais para trás
    }
drill-way-file = { $forward ->
        [yes] as casas à frente da peça
       *[no] as casas atrás da peça
    }
drill-way-rank = as casas para os lados
drill-way-jump = { $forward ->
        [yes] os saltos do cavalo para a frente
       *[no] os saltos do cavalo para trás
    }
drill-best = Seu recorde é { $best }.
drill-new-best = Novo recorde: { $best }!
drill-best-before = Antes era { $best }.
drill-harder-sprint = Para uma mais difícil: `treinar { $topic } { $level } { $seconds } segundos`.
