### The commands `new` and `check`.

new-help-file = O arquivo a criar. Um arquivo existente nunca é substituído
new-written = Criei { $path }. Abra-o em qualquer editor de texto e mude o que quiser.
new-next = Para verificá-lo sempre que salvar:  chess-tutor check { $path } --watch
    Para fazê-lo como aluno:             chess-tutor learn { $path }
check-help-paths = Arquivos de lição, ou pastas com eles. Sem nenhum, o curso embutido
check-help-show = Mostra cada tabuleiro, as peças por extenso, a pergunta e a resposta
check-help-watch = Verifica de novo sempre que um arquivo é salvo
check-help-json = Imprime os problemas, os passos e as soluções em JSON
check-help-nodes = Quantas posições uma busca pode examinar antes de ficar sem resposta
check-error = erro
check-warning = aviso
check-proving = Verificando
check-watching = Verificado às { $time }. Salve para verificar de novo; Ctrl-C encerra.
check-shared-id = A lição de { $other } também tem o id `{ $id }`, e as duas dividem o progresso. Dê outro a uma delas, no início do arquivo: id = "…"
check-covers-nothing = Nenhuma lição daqui ou do curso tem o id `{ $id }`. Escreva o id da lição que este passo testa.
check-steps = { $count ->
        [1] 1 passo
       *[other] { $count } passos
    }
check-errors = { $count ->
        [1] 1 erro
       *[other] { $count } erros
    }
check-warnings = { $count ->
        [1] 1 aviso
       *[other] { $count } avisos
    }
check-file-proved = { $path }: { $steps }, tudo verificado
check-file-warned = { $path }: { $steps }, tudo verificado, com { $problems }
check-file-failed = { $path }: { $problems }
check-all-proved = As { $lessons } lições estão verificadas: { $steps }, dos quais { $exercises } são exercícios.
check-some-failed = { $failed } de { $lessons } lições { $failed ->
        [one] tem
       *[other] têm
    } erros.
check-show-step = { $title } · { $number } de { $total } · kind = "{ $kind }"
check-show-answer = Resposta: { $answer }
check-unsolved = O tutor não conseguiu resolver este passo dentro do limite de busca, então ele não está verificado. Encurte-o. `check --nodes N` busca mais, mas uma lição só abre dentro do limite normal.
check-solution-refused = A resposta do próprio tutor a este passo, { $answer }, não é aceita. { $reply } Mude o passo para que a resposta só possa ser lida de um jeito.
new-value-file = ARQUIVO
check-value-path = CAMINHO
check-unknown-drill = O treino `{ $drill }` não pode ser oferecido no fim da lição.
check-in-step = passo { $number }
check-show-faulty = Este passo tem um erro, explicado abaixo.
line-doubt = { $loses ->
        [yes] { CAP($played) } parece um erro grave. Veja o que aconteceria a quem o jogasse.
       *[no] { CAP($played) } deixa passar um lance muito melhor.
    }
line-doubt-better = O tutor jogaria { $better }.
line-doubt-repair = Confira o tabuleiro e `moves`. Se a sequência é essa mesmo, deixe como está: a lição abre assim mesmo.
task-doubt = A melhor resposta a este passo, { $played }, parece um erro grave.
task-doubt-repair = Mude o tabuleiro para que dê para cumprir o objetivo sem perder.
expect-doubted = `expect` é `{ $typed }`, mas uma análise mais funda não aceita isso. Mude `expect` ou o tabuleiro. O aluno ouviria:
check-unplayed = O tutor jogou este passo contra si mesmo e não alcançou o objetivo. Confira o tabuleiro e de quem é a vez, ou dê mais lances com `in`, ou escolha um `level` mais baixo.
check-file-played = { $path }: { $steps }, { $played } deles só { $played ->
        [one] jogado
       *[other] jogados
    } até o fim pelo tutor, sem prova{ $warned ->
        [yes] , com { $problems }
       *[no] {""}
    }
check-all-passed = As { $lessons } lições passam: { $steps }, dos quais { $exercises } são exercícios. Destes, { $played } só { $played ->
        [one] foi jogado
       *[other] foram jogados
    } até o fim pelo tutor, sem prova.
