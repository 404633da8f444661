### O comando `import`.

import-help-files = Partidas em PGN ou estudos do Lichess, posições em EPD, problemas do Lucas Chess ou o CSV de problemas do Lichess, simples ou .zst
import-help-output = Grava a lição neste arquivo, em vez de mostrá-la na saída padrão
import-help-title = O título da lição. Padrão: o nome do estudo ou do arquivo
import-help-count = Para depois deste número de problemas, partidas ou posições
import-help-theme = Só os problemas do Lichess com um destes temas, como garfo,cravada
import-help-rating = Só os problemas do Lichess nesta faixa de rating, como 800-1200
import-help-as = Transforma cada capítulo do PGN em um problema para resolver (problemas), uma partida para acompanhar (partidas) ou para adivinhar (adivinhar), ou linhas para decorar (repertório)
import-value-title = TÍTULO
import-value-theme = TEMA
import-value-rating = DE-ATÉ
import-value-as = TIPO
import-bad-range = `{ $typed }` não é uma faixa de rating. Escreva primeiro o menor valor, como em `800-1200`, ou deixe uma ponta aberta, como em `800-`.
import-working = Importando
import-next = Experimente com `chess-tutor learn`, ou imprima com `chess-tutor worksheet`, seguido do nome do arquivo.

## O relatório final

import-place = { $path }, linha { $line }
import-place-named = { $place } ({ $name })
import-skipped = Ficou de fora { $place }: { $why }
import-remark = Aviso sobre { $place }: { $remark }
import-more = { $count ->
        [one] Há mais uma mensagem deste tipo, que não aparece
       *[other] Há mais { $count } mensagens deste tipo, que não aparecem
    } aqui.
import-total = { $imported ->
        [one] Importado
       *[other] Importados
    } { $imported } de { $all }, em { $steps ->
        [one] 1 passo
       *[other] { $steps } passos
    }{ $skipped ->
        [0] {""}
        [one] ; 1 ficou de fora
       *[other] ; { $skipped } ficaram de fora
    }.
import-nothing = Nada foi importado, e nenhuma lição foi gravada.
import-asks-nothing = A lição só mostra, e não pergunta nada. Uma partida pede os lances marcados com `!`. Com --as adivinhar, pede todos os de um lado e aceita qualquer lance tão bom; com --as problemas ou --as repertório, quer os do próprio arquivo.
import-full = A importação parou aqui, porque um arquivo de lição tem no máximo { $limit } MiB. Escolha menos com --count, --theme ou --rating.

## Arquivos inteiros

import-unread = { $path } não foi lido, porque a lição já estava completa.
import-unfiltered = { $path } não tem temas nem ratings, por isso --theme e --rating não valem para ele.
import-empty = { $path } não tem nenhuma partida, posição ou problema. Exporte-o ou baixe-o de novo.
import-is-lesson = { $path } já é uma lição. Abra-o com `check` ou `learn`.
import-unknown-format = { $path } não é PGN, EPD nem uma tabela de problemas do Lichess. Exporte-o do seu programa de xadrez como PGN.
import-no-columns = { $path } não é uma tabela de problemas do Lichess. A primeira linha precisa nomear as colunas FEN e Moves.
import-bad-archive = { $path } está danificado ou incompleto, e não pôde ser descompactado até o fim. Baixe-o de novo.
import-no-theme = Nenhum problema de { $path } tem o tema `{ $theme }`.
import-theme-near = Você quis dizer `{ $theme }`?
import-themes = Os temas do arquivo são { $themes }.
import-passed-over = { $path }: { $count ->
        [one] 1 problema tem
       *[other] { $count } problemas têm
    } outro tema ou outro rating.

## Por que algo fica de fora

import-bad-move = No lance { $number }, { $side } não podem jogar `{ $typed }`.
import-move-ambiguous = Escreva { $moves } no lugar.
import-move-promotion = Acrescente a peça em que o peão se transforma, como em `e8=D`.
import-move-unreadable = Isso não é um lance. Corrija-o ou, se for um comentário, ponha-o entre chaves.
import-king-left-in-check = Um rei está em xeque, mas a vez é do outro lado. Confira a posição e de quem é a vez.
import-bad-tag = Uma etiqueta se escreve assim: `[Event "Minha lição"]`.
import-open-comment = Um comentário abre com `{"{"}` e nunca se fecha. Acrescente `{"}"}` onde ele termina.
import-open-variation = Uma variante abre com `(` e nunca se fecha. Acrescente `)` onde ela termina.
import-stray-bracket = Um parêntese, um colchete ou uma chave está sem par. Tire o sinal ou acrescente o outro.
import-too-deep = As variantes passam do limite de { $limit } níveis. Tire as mais internas.
import-too-long = Tem mais de { $limit } lances, comentários e sinais. Divida-a em várias partidas.
import-variant = É uma partida de { $variant }, que não segue as regras do xadrez.
import-empty-chapter = Não tem lances, posição nem comentário.
import-cut-row = Faltam colunas nesta linha, como se tivesse sido cortada. Complete-a ou tire-a.
import-bad-rating = Não tem rating para comparar com --rating. Escreva um na coluna Rating.
import-odd-moves = Moves deve começar com o lance do adversário e terminar com o de quem resolve, portanto falta um lance.
import-mate-none = Não há mate forçado em { $moves }. Confira a posição e de quem é a vez.
import-mate-undecided = O mate em { $moves } é profundo demais para provar; nenhum mate pode passar de { $limit } lances, e alguns mais curtos demoram demais.

## Avisos sobre o que foi importado

import-mate-as-line = Em vez do mate, o passo pede os lances que o arquivo dá.
import-mate-shorter = O arquivo dá mate em { $stated }, mas { $key } dá mate em { $moves }, e é isso que o passo pede.
import-no-answer = Não traz resposta, por isso a posição só é mostrada. Para perguntar algo, acrescente um lance, como em `bm Nf3;`, ou o tamanho do mate, como em `dm 2;`.
import-dropped-right = O FEN permite o roque, mas o rei não está em { $king } ou a torre não está em { $rook }. Esse roque foi retirado.
import-side-line-cut = Uma variante é cortada na linha { $line }. Se o resto dela tem palavras, fica como texto.
import-taken-for-wrong = Tratado como erro, embora sem a marca `?`: { $moves }. Se um lance também for bom, marque-o com `!` e importe de novo.
import-left-open = Nem certo nem errado, com o comentário mostrado no fim: { $moves }. Para decidir um lance, marque-o com `!` ou `?` e importe de novo.
import-guessed-r = Nada indica se R é a torre, como em inglês, ou o rei, como em português e espanhol. A letra foi lida como { $piece }.

## Palavras que entram na lição

import-other-defence = E se { $side } jogarem { $played }?
import-instead = Outra linha: { $line }
import-marked-wrong = Aqui, { $played } é um erro.

## Escolher e ordenar

import-help-skip = Pula antes esta quantidade, para continuar de onde a última folha parou
import-help-shuffle = Usa uma ordem aleatória
import-help-seed = Embaralha na ordem que este número sempre dá
import-help-sort = Põe os mais fáceis primeiro. Com --shuffle, só entre os sorteados
import-value-sort = ORDEM
import-seed = Para outros problemas do mesmo sorteio, acrescente --seed { $seed } e --skip com a quantidade que você já usou.
import-passed = --skip pulou { $count }{ $all ->
        [yes] , que é tudo o que há
       *[no] {""}
    }.
import-unrated = { $count ->
        [one] Um não tem rating, por isso fica por último
       *[other] { $count } não têm rating, por isso ficam por último
    }.
import-order-limit = Com --shuffle ou --sort, --skip e --count podem somar no máximo { $limit }. Escolha números menores, ou outro --seed.
import-too-many-to-order = Há mais do que dá para ordenar de uma vez, por isso só entraram os primeiros dessa ordem. Escolha menos com --count, --theme ou --rating.

## De quem é o lance, e qual é a tarefa

import-help-side = O lado com que o aluno joga em todos os capítulos do PGN: brancas ou pretas
import-value-side = LADO
import-bad-side = `{ $typed }` não é um lado. Escreva `--side brancas` ou `--side pretas`.
import-side-guessed = O arquivo não diz de quem são os lances a pedir. Supus que o aluno joga com { $side }; --side decide.
import-sides-guessed = Ao todo, o lado do aluno foi suposto { $count } vezes. Cada suposição está num comentário acima do seu passo.
import-example = É mostrado como exemplo, porque { $rival } parece tão bom quanto { $main }. Para pedir o lance, marque-o com `!` ou use --as problemas.
import-mostly-shown = Estas partidas são quase só mostradas, porque uma partida pede apenas os lances marcados com `!`. Com --as adivinhar, o aluno adivinha todos os lances de um lado.
import-task-unproved = O tutor não consegue alcançar o objetivo que este capítulo declara, por isso { $moves ->
        [yes] usa os lances do capítulo
       *[no] a posição só é mostrada. Acrescente os lances da solução para fazer dela um exercício
    }.
import-word-mate-in = mate em
import-ask-defend = Encontre a melhor defesa para { $side }.
import-own-line = A linha do autor: { $line }
import-own-moves = Agora veja como o autor joga.
import-other-choice = Você também pode escolher { $played }.

## O que outros programas escrevem

import-chess960 = É uma partida de Chess960, em que as peças começam e fazem o roque de outro jeito. O tutor só joga o xadrez comum.
import-wrong-turn = O primeiro lance está numerado como um lance { $side-of }, mas na posição a vez é { $other-of }. Ponha `{ $letter }` depois do tabuleiro no FEN, ou corrija o número.
import-slip = { $tag ->
        [yes] A etiqueta da linha { $line } está incompleta, e foi lida até o fim da linha
       *[no] Um sinal da linha { $line } foi ignorado
    }.
import-unknown-command = Um comentário tem `{ $name }`, que o tutor não conhece e deixou de fora. Se ali há algo para o aluno, escreva-o como comentário.
import-quiz-unanswered = Uma pergunta de treino não tem um lance legal como resposta, por isso só é mostrada.
import-moves-left-out = O objetivo do capítulo é usado, mas os lances dele e os comentários sobre eles ficam de fora.
import-as-puzzles = problemas
import-as-games = partidas
import-as-guess = adivinhar
import-as-repertoire = repertório
import-false-key = O lance do arquivo, { $key }, não força esse mate, então o passo vai marcá-lo como errado. Outro lance força. Confira a posição e o comentário do lance.
