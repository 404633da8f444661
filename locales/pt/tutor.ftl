### A conversa em torno dos exercícios.

repl-goodbye = Até a próxima.
repl-too-long = Essa linha tem mais de { $bytes } bytes, então não a li. Digite uma mais curta.
repl-not-text = Não consegui ler esses caracteres. Digite a linha de novo; os acentos são opcionais.
repl-one-of = Depois de `{ $command }`, digite { $names }.
repl-not-here = `{ $command }` não funciona aqui. Digite `ajuda` para ver o que funciona.
repl-survey-usage = Pergunte assim: `o que e4`, `o que linha 2`, `o que coluna c` ou `onde cavalos`.
caption-taken-back = O lance foi desfeito
asking-stuck = Travou? Digite `dica`.
asking-nothing-to-undo = Não há nada para desfazer. Para o passo anterior, digite `voltar`.
asking-why-what = Diga qual é a dúvida: `por que e5` para uma casa, ou `por que e2 e4` para um lance.
lesson-heading = { $title } · { $step } de { $steps }
lesson-at-start = Este é o primeiro passo. Digite `lições` para ver as outras.
lesson-not-counted = Aquele passo já tinha acabado, então não contei `{ $typed }`.
lesson-over = { $title } · fim
lesson-summary = Você resolveu { $solved } de { $total }{ $solved ->
        [0] {""}
       *[other] , { $first } de primeira
    }.
lesson-drill = Para treinar isto, digite `treinar { $topic }`.
test-recorded = Resposta registrada.
test-skipped = Pulado.
test-step = Passo { $step }:
lobby-next = Próxima lição: { $title }
lobby-how-next = aperte Enter para começar, ou digite `lições` ou `sair`
lobby-ask = O que você quer fazer?
lobby-how = digite `hoje`, `lições`, `treinar`, `jogar` ou `sair`
lobby-unreadable = Não há pergunta para responder agora. Digite `ajuda` para ver o que você pode fazer.
asking-restarted = Recomeçando este exercício.
asking-restart-undo = `desfazer` traz de volta o que você tinha feito.
asking-brought-back = Aqui está o que você tinha feito.
lesson-restarted = Recomeçando a lição.
repl-meaning-usage = Para saber o que uma palavra quer dizer: `o que é xeque`.
repl-no-meaning-in-test = Na prova não há dicas. Pergunte de novo quando ela acabar.
repl-ways-out = Digite `dica`, `ajuda` ou `sair`.
test-unjudged = Não consegui saber se o seu lance é bom, então ele ficou sem nota. O professor vai vê-lo.
test-second-best = O seu lance não foi um erro grave, mas não era a melhor resposta para a pergunta.
test-dead-end = Depois da sua resposta, já não dava para terminar.
test-not-now = Só dá para usar `{ $command }` quando a prova acabar. Digite `ajuda` para ver o que você pode fazer agora.
asking-take-back-helps = Em uma partida, voltar lances conta como dica.
test-unfinished = O que você respondeu estava certo, mas faltou o resto.
repl-cannot-answer = Essa eu não sei responder. Sei dizer como uma peça anda, ou o que uma palavra quer dizer: pergunte `como a torre anda` ou `o que é xeque`.
