### A conversa em torno dos exercícios.

repl-goodbye = Até a próxima.
repl-too-long = Essa linha tem mais de { $bytes } bytes, então não a li. Digite uma mais curta.
repl-not-text = Não consegui ler esses caracteres. Digite a linha de novo; os acentos são opcionais.
repl-one-of = Depois de `{ $command }`, digite { $names }.
repl-not-here = `{ $command }` não funciona aqui. Digite `ajuda` para ver o que funciona.
repl-survey-usage = Pergunte assim: `o que e4`, `o que linha 2`, `o que coluna c` ou `onde cavalos`.
caption-taken-back = De volta
asking-stuck = Travou? Digite `dica`.
asking-nothing-to-undo = Não há nada para desfazer. Para o passo anterior, digite `voltar`.
asking-why-what = Diga qual é a dúvida: `por que e5` para uma casa, ou `por que e2 e4` para um lance.
lesson-heading = { $title } · { $step } de { $steps }
lesson-at-start = Este é o primeiro passo. Digite `lições` para ver as outras.
lesson-not-counted = Aquele passo já tinha acabado, então não contei `{ $typed }`.
lesson-over = { $title } · fim
lesson-summary = Você resolveu { $solved } de { $total }, { $first } de primeira.
lesson-drill = Para treinar isto, digite `treinar { $topic }`.
test-recorded = Resposta registrada.
test-skipped = Pulado.
test-step = Passo { $step }:
lobby-next = Próxima lição: { $title }
lobby-how-next = aperte Enter para começar, ou digite `lições` ou `sair`
lobby-ask = O que você quer fazer?
lobby-how = digite `lições`, `treinar`, `jogar` ou `sair`
lobby-unreadable = Não há pergunta para responder agora. Digite `ajuda` para ver o que você pode fazer.
