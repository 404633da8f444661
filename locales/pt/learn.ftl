### Abrir e listar lições.

welcome = Boas-vindas! Se travar, digite `dica` ou `ajuda`; `sair` termina. Já joga? `abrir nivelamento`.
learn-value-lesson = LIÇÃO
learn-help-lesson = O id ou o número de uma lição do curso, ou um arquivo ou pasta de lições
learn-help-step = Experimenta só este passo, contado a partir de 1
learn-help-test = Uma tentativa por exercício e sem dicas, com os resultados no fim
learn-test-needs-lesson = Diga que lição fazer como prova, assim: chess-tutor learn rook --test
learn-no-such-step = Esta lição tem { $steps ->
        [1] só o passo 1
       *[other] os passos de 1 a { $steps }
    }. Dê um deles a --step.
learn-revisit = Vale a pena rever: { $titles }.
lessons-how-shell = Abra uma com `chess-tutor learn 1.2`, ou pelo nome.
lessons-how-repl = Abra uma com `abrir 1.2`, ou pelo nome.
lessons-unknown = Não há lição, arquivo nem pasta com o nome `{ $name }`. `lições` mostra a lista, com números como 1.2.
lessons-here = você está aqui
lessons-others = Outras lições
welcome-back = Que bom ver você de novo!
welcome-back-named = Que bom ver você de novo, { $name }!
resume-cannot-open = Você estava fazendo { $path }, que não consigo abrir agora; por isso, vamos ao curso. Suas respostas de lá estão guardadas.
resume-changed = O passo em que você parou saiu desta lição; vamos ao primeiro que você ainda não fez.
resume-all-done = Você resolveu todos os exercícios do curso. Para manter a forma, digite `treinar`, `revisar` ou `jogar`.
welcome-words = Com leitor de tela, digite `tabuleiro palavras`.
resume-lesson = Vamos continuar de onde você parou. Para voltar ao início, digite { $begun ->
        [yes] `recomeçar` duas vezes.
       *[no] `recomeçar`.
    }
lessons-help-all = Lista todas as lições, e não só as da parte em que você está
lessons-all-shell = `--all` lista todas.
lessons-all-repl = `lições todas` lista todas.
lessons-known = já sabe
lessons-revisit = rever
learn-known = { $count ->
        [one] Marquei uma lição que você já sabe, e não vou sugeri-la.
       *[other] Marquei { $count } lições que você já sabe, e não vou sugeri-las.
    } Você ainda pode abrir qualquer uma em `lições`.
lesson-restart-undo = Com `desfazer` você volta ao passo { $step }.
lesson-restart-undone = De volta aonde você estava.
lesson-goes-on = { $solved ->
        [yes] A sua resposta também está certa, mas a lição continua a partir de outra:
       *[no] A lição continua a partir desta resposta:
    } { $answer }.
lesson-revisited = Você já resolveu este. Responda de novo, ou aperte Enter para seguir.
lesson-to-open = Para abrir a lição { $number }, digite `abrir { $number }`.
lesson-well-done = Parabéns!
lessons-counts = Os números contam os exercícios resolvidos.
resume-unsolved = É aqui que ainda falta resolver alguma coisa. Para começar do início, digite `recomeçar`.
resume-game = Você também tem uma partida por terminar: `jogar` continua de onde parou.
twin-another = Aqui vai outro parecido, para ter certeza.
twin-easier = Vamos tentar um mais fácil.
twin-once-more = Mais um, para mostrar que não foi chute.
twin-mastered = Esse você fez sem ajuda. Agora você aprendeu.
twin-left-to-review = Este leva tempo, e tudo bem. Vamos em frente, e ele volta em `revisar`.
lesson-stars = Você domina { $mastered } de { $total }{ $stars ->
        [0] . As estrelas vêm quando você resolve sem ajuda
        [one] , e ganhou uma das três estrelas
        [2] , e ganhou duas das três estrelas
       *[other] , e ganhou as três estrelas
    }.
lessons-stars = { $stars ->
        [one] 1 estrela
       *[other] { $stars } estrelas
    }
