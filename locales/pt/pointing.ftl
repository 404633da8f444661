### Para quem toca na tela: uma mensagem `ID-pointing` substitui `ID`. Um nome entre crases é o de um botão.

lesson-heading-pointing = { $title }
again-heading-pointing = Passo a passo
drill-clock-pointing = Pontos: { $right }.
drill-ready-pointing = Você tem { $seconds } segundos, a partir do momento em que continuar.
drill-opening-pointing = {""}
drill-cannot-score-pointing = Esta pergunta não vale mais ponto: termine-a, ou use `Pular`.
route-where-to-pointing = A peça já está aí. Toque na casa para onde ela deve ir.
route-too-long-pointing = O tutor acompanha um percurso por { $most } lances, no máximo. Use `Recomeçar`.
queens-way-back-pointing = Toque em uma dama para tirá-la, ou use `Desfazer`.
queens-show-me-pointing = Sim, é possível. Agora me mostre no tabuleiro.
queens-hint-lift-pointing = Há solução se você tirar o que está em { $squares }.
tour-already-there-pointing = O cavalo já está em { $at }. Toque na casa para onde ele deve saltar.
tour-way-back-pointing = Ainda havia solução a partir de { $square }, a casa número { $number }. `Desfazer` leva você de volta.
playout-looks-lost-pointing = Agora a posição parece perdida. Continue para ver por quê, ou use `Desfazer`.
playout-again-pointing = Não acho um lance só para culpar, então tente de novo desde o começo. `Dica` mostra um plano.
coach-state-pointing = O treinador está { $on ->
        [yes] ligado, e avisa você antes de um erro grave
       *[no] desligado
    }.
coach-for-review-pointing = { $count ->
        [one] Um dos seus erros virou exercício
       *[other] { $count } dos seus erros viraram exercícios
    } na `Revisão`.
analyse-at-pointing = A partida da linha { $line } não pode ser analisada.
analyse-no-games-pointing = Não há nenhuma partida aqui. Cole os lances dela, como `1. e4 e5 2. Cf3`.
again-offer-pointing = Para ver isso no tabuleiro, use `Me mostre`.
again-no-more-pointing = Muitas vezes fica claro quando a gente tenta, então continue.
guide-continue-pointing = Agora não há nada para responder. Leia, olhe o tabuleiro e continue quando quiser.
guide-command-pointing = Você escolhe o que vem agora, na tela inicial.
guide-square-name-pointing = Ache a casa marcada. Desça até a borda para ver a letra, e vá para o lado para ver o número. Toque nessa letra, e depois nesse número.
guide-square-pointing = Escolha uma casa e toque nela.
guide-squares-pointing = A resposta são algumas casas. Toque em cada uma que achar, e eu vou contando. Se não houver nenhuma, use o botão para isso.
guide-number-pointing = Conte no tabuleiro, uma por uma, e depois toque no número.
guide-word-pointing = Leia a pergunta e toque em uma das respostas abaixo dela.
guide-choice-pointing = Uma das respostas abaixo da pergunta está certa. Toque nela.
guide-move-pointing = Toque em uma das suas peças, e depois na casa para onde ela vai. Ou arraste-a até lá.
guide-promotion-pointing = O seu peão chegou ao fim e vira uma peça mais forte. Toque na que você quer: quase todo mundo escolhe a dama.
guide-moves-pointing = Pode haver vários lances certos, e eu quero todos. Faça um no tabuleiro, e depois o próximo.
guide-route-pointing = Aqui só você joga, várias vezes. Toque na primeira casa para onde a sua peça vai. Depois na próxima, até chegar.
guide-stuck-pointing = `Me mostre` mostra como se faz, e `Dica` dá uma ajuda.
lobby-game-pointing = Vamos jogar uma partida inteira, no nível { $level }? Um treinador fica do seu lado.
lobby-next-pointing = Vamos para a próxima lição, "{ $title }"?
lobby-ask-pointing = {""}
lobby-side-trip-pointing = Aqui tem um passeio, se você quiser: "{ $title }". Ele está na trilha.
lobby-unreadable-pointing = Agora não há pergunta para responder.
resume-all-done-pointing = Você resolveu todos os exercícios do curso. Treine, revise ou jogue para manter a forma.
resume-lesson-pointing = {""}
resume-cannot-open-pointing = {""}
resume-unsolved-pointing = É aqui que ainda falta resolver alguma coisa.
learn-known-pointing = { $count ->
        [one] Uma lição ficou marcada como sabida, e não vou oferecê-la
       *[other] { $count } lições ficaram marcadas como sabidas, e não vou oferecê-las
    }. Todas continuam abertas na trilha.
lesson-restart-undo-pointing = {""}
lesson-revisited-pointing = Você já resolveu este. Responda de novo, ou use `Pular`.
lesson-to-open-pointing = {""}
lesson-at-start-pointing = Este é o primeiro passo.
lesson-drill-pointing = {""}
twin-left-to-review-pointing = Este leva tempo, e tudo bem. Vamos em frente, e ele volta na `Revisão`.
repl-not-here-pointing = Isso não funciona aqui.
repl-ways-out-pointing = {""}
test-not-now-pointing = Isso precisa esperar o fim da prova.
asking-stuck-pointing = Travou? Experimente a `Dica`.
asking-nothing-to-undo-pointing = Não há nada para desfazer.
asking-restart-undo-pointing = `Desfazer` traz o seu trabalho de volta.
move-ambiguous-pointing = Mais de uma peça pode ir para lá. Toque primeiro na peça, e depois na casa.
move-stands-there-pointing = Essa peça já está aí. Toque na casa para onde ela deve ir.
move-needs-promotion-pointing = O peão chegou ao fim. Em que peça ele se transforma?
move-show-me-pointing = Sim. Agora me mostre no tabuleiro.
list-maybe-none-pointing = Lembre que pode não haver nenhuma.
hint-none-pointing = Não vejo como terminar a partir daqui. Use `Desfazer`, ou `Recomeçar`.
free-welcome-pointing = Mova as peças, monte uma posição ou pergunte sobre ela.
free-wrong-king-pointing = Então não pode ser a vez { $side-of }. Use `Trocar a vez`, ou mude o tabuleiro.
free-change-turn-pointing = Para mover o outro lado, use primeiro `Trocar a vez`.
free-no-attacker-pointing = Não há peça em { $square }.
free-unreadable-pointing = `{ $typed }` não é um lance nem uma posição.
explain-no-question-pointing = Não há nada para responder aqui.
result-ask-pointing = Quem venceu, ou que regra dá o empate? Ou a partida simplesmente continua?
review-offer-pointing = {""}
review-instead-shell-pointing = Continue as lições, ou treine com perguntas novas.
review-instead-repl-pointing = Continue as lições, ou treine com perguntas novas.
hand-in-offer-pointing = Para entregar o seu trabalho ao professor, use `Salvar meu trabalho num arquivo` nos ajustes.
hand-in-needs-name-pointing = O seu professor precisa do seu nome. Ponha-o na caixa e salve de novo.
hand-in-partial-pointing = As respostas entregues aqui com outro nome ficaram de fora.
hand-in-empty-pointing = Está vazio. Salve-o de novo.
hand-in-something-else-pointing = É outro tipo de arquivo. Escolha o que `Salvar meu trabalho num arquivo` criou.
hand-in-cut-short-pointing = Ele acaba antes do fim. Copie-o de novo, ou salve-o de novo.
learner-was-shared-pointing = {""}
learner-left-unsaved-pointing = {""}
game-resumed-pointing = Aqui está a partida que você não terminou.
game-shelved-pointing = O seu primeiro lance aqui apaga a partida que você não terminou.
game-in-progress-pointing = Esta partida não terminou.
game-kept-pointing = A sua partida está guardada. Ela fica em `Jogar`.
game-may-claim-pointing = Para pedir o empate, use `Empate`.
game-next-level-pointing = Para um adversário mais forte, escolha o nível { $level } em `Jogar`.
game-is-over-pointing = Não dá para jogar mais nesta partida, a menos que você use `Desfazer`.

## Respostas nos botões

word-none-pointing = não há nenhuma
word-done-pointing = não achei mais nenhuma
word-impossible-pointing = não tem como
word-material-pointing = falta de material
word-fifty-moves-pointing = cinquenta lances
word-goes-on-pointing = a partida continua
word-nothing-pointing = nenhum desses
key-missing-pointing = Este passo ainda precisa de `{ $key }`: { $wanted }.
key-missing-example-pointing = Este passo ainda precisa de `{ $key }`.
explain-nothing-pointing = Esta explicação ainda não tem nada para mostrar. Dê a ela algumas palavras ou peças.
mate-shorter-pointing = Há um mate mais curto que em { $stated }: { $key } dá mate em { $moves }. Mude `in` para { $moves }, ou mude o tabuleiro.
mate-longer-pointing = O mais curto é um mate em { $moves }, começando com { $key }. Mude `in` para { $moves }, ou mude o tabuleiro.
route-needs-more-pointing = O percurso mais curto tem { $fewest } lances: { $moves }. Mude `in` para { $fewest } ou mais.
route-no-aim-pointing = Um percurso precisa de um destino. Preencha `stars` ou `goal`.
endgame-bad-material-pointing = Um final precisa de rei com dama, torre, duas torres ou peão contra o rei sozinho. Para outro material, mude `kind`.
endgame-no-pawn-pointing = Não há peão para promover. Mude `goal` para xeque-mate.
endgame-wrong-turn-pointing = Com este objetivo o aluno joga com { $side }, e a vez é do outro lado. Mude `turn` ou faça o primeiro lance em `played`.
setting-wrong-king-in-check-pointing = O rei errado está em xeque, pois é a vez { $side-of }. Mude `turn`, ou mude o tabuleiro.
setting-no-previous-pointing = Este passo usa o tabuleiro do passo anterior, e não há nenhum. Monte um tabuleiro para ele.
task-target-unused-pointing = Este objetivo não usa `target`. Apague, ou escolha o objetivo de atacar, proteger ou capturar.
task-trivial-pointing = Toda resposta possível serve para { $goal }, então ninguém pode errar. Acrescente uma peça que dê outra opção, ou escolha como objetivo qualquer lance legal.
choice-answer-is-place-pointing = `answer` deve ser a posição da opção certa, de 1 a { $count }.
choice-answer-in-doubt-pointing = `answer` conta as opções, então a certa agora é "{ $option }". Se você queria "{ $number }", mude para { $other }; se não, ponha "{ $option }" em `expect`.
check-unsolved-pointing = O tutor não conseguiu resolver este passo dentro do limite de busca, então ele não está verificado. Encurte-o.
proof-undecided-pointing = O programa não conseguiu provar isto dentro do limite de busca. Simplifique a posição.
lesson-no-title-pointing = A lição não tem título. Escreva um lá em cima.
drill-harder-sprint-pointing = Para uma mais difícil, escolha o nível { $level }.
drill-time-up-pointing = O tempo acabou.
caption-line-pointing = O que aconteceria
