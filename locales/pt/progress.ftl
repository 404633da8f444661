### Alunos, seu progresso guardado e as entregas.

learner-bad-name = O nome do aluno precisa ter uma letra ou um algarismo, e no máximo { $longest } caracteres.
learner-present = Quem está estudando agora é { $name }.
learner-unnamed = Você ainda não disse o seu nome.
learner-default = alguém sem nome (`{ $name }`)
learner-others = Também neste computador: { $names }.
learner-how = Para trocar, ou para incluir alguém, digite `aluno` e o nome.
learner-changed = Agora é a vez de { $name }.
learner-not-saved = Aviso: você pode continuar, mas seu progresso não está sendo salvo.
database-damaged = O banco de dados do progresso, { $path }, está danificado e ficou como estava. Para consertá-lo, salve o trabalho de cada aluno com `chess-tutor progress export -o ARQUIVO`, tire o banco de dados dali e traga o trabalho de volta com `chess-tutor progress import ARQUIVO`. Ou ponha uma cópia de segurança no lugar dele.
database-newer = O banco de dados do progresso, { $path }, foi criado por um chess-tutor mais novo e ficou como estava. Atualize o chess-tutor, ou aponte CHESS_TUTOR_HOME para outra pasta.
database-read-only = Não é possível gravar em { $path }. Mude as permissões, ou aponte CHESS_TUTOR_HOME para uma pasta em que você possa gravar.
database-full = Não é possível gravar em { $path }, porque o disco está cheio. Libere espaço.
database-busy = Outro programa travou { $path }. Feche esse programa.
database-failed = Não é possível usar { $path }. Veja se há espaço no disco, ou aponte CHESS_TUTOR_HOME para outra pasta. O sistema diz: { $why }

progress-help-json = Mostra o progresso em JSON
progress-help-export = Gera uma entrega com todas as suas respostas, para o professor ou para outro computador
progress-help-output = Grava a entrega neste arquivo, em vez de mostrá-la na saída padrão
progress-help-import = Junta uma entrega ao progresso de quem a fez, ou ao de --learner
progress-help-file = Um arquivo feito por progress export
progress-heading = Seu progresso
progress-heading-named = Progresso · { $name }
progress-attempts = { $count ->
        [0] Nenhuma resposta ainda.
        [1] 1 resposta até agora.
       *[other] { $count } respostas até agora.
    }
progress-streak = { $days ->
        [1] Sequência: 1 dia.
       *[other] Sequência: { $days } dias seguidos.
    }
progress-course = O curso
progress-weakest = Vale a pena treinar · quantas você acertou de primeira
progress-drill-levels = Os seus níveis nos treinos: { $levels }.
progress-practise = `treinar { $topic }`
skill-piece = { $piece-name }
progress-blind-spots = As casas que você errou

export-empty = { $named ->
        [yes] Ainda não há respostas de { $name }
       *[no] Ainda não há respostas
    }, por isso esta entrega está vazia.
export-others = Para o trabalho de { $names }, ponha esse nome depois de --learner.
export-how = Para entregar, salve em um arquivo: chess-tutor progress export -o meu-nome.json
export-unnamed = Esta entrega não tem nome; dê o seu nome ao arquivo, e o relatório da turma vai usá-lo.
hand-in-offer = Para gravar o seu trabalho para o professor, digite `entregar`.
hand-in-needs-name = O professor precisa do seu nome. Digite-o depois do comando, assim: `entregar Ana Lima`.
hand-in-nothing = Você ainda não tem respostas para entregar.
hand-in-name-taken = { $path } contém outro trabalho e ficou como estava. Acrescente o sobrenome ou um número, assim: `entregar Ana 2`.
hand-in-partial = As respostas entregues aqui com outro nome ficaram de fora. Para ter o seu próprio progresso neste computador, digite `aluno { $name }`.
hand-in-saved = O seu trabalho está no arquivo { $path }. Entregue ou envie esse arquivo ao professor.
merge-done = { $total ->
        [1] A entrega tem 1 resposta.
       *[other] A entrega tem { $total } respostas.
    } { $new ->
        [0] Nada nela é novo para o seu progresso.
       *[other] Novas no seu progresso: { $new }.
    }
merge-done-named = { $total ->
        [1] A entrega tem 1 resposta.
       *[other] A entrega tem { $total } respostas.
    } { $new ->
        [0] Nada nela é novo para o progresso de { $name }.
       *[other] Novas no progresso de { $name }: { $new }.
    }
merge-other-owner = Quem a entregou foi { $name }.
merge-how = Para continuar de onde parou, rode chess-tutor --learner "{ $name }".
hand-in-refused = Não foi possível ler { $path } como entrega. { $why }
hand-in-empty = O arquivo está vazio. Gere-o de novo com `chess-tutor progress export`.
hand-in-something-else = É um arquivo de outro tipo. Uma entrega se faz com `chess-tutor progress export`.
hand-in-cut-short = O arquivo para antes do fim. Copie-o outra vez, ou gere-o de novo com `chess-tutor progress export`.
hand-in-damaged = O arquivo está danificado ou foi editado, na linha { $line }, coluna { $column }. Gere-o de novo com `chess-tutor progress export`.
hand-in-bad-time = Uma das respostas tem uma data impossível. Gere o arquivo de novo com `chess-tutor progress export`.
hand-in-newer = O arquivo foi feito por um chess-tutor mais novo. Atualize este para lê-lo.
database-lost-answers = { $count ->
        [0] Ainda foi possível ler todas as respostas dele.
        [1] Não foi possível ler 1 resposta dele.
       *[other] Não foi possível ler { $count } respostas dele.
    }
database-lost-last-answers = Não foi possível ler algumas respostas dele, nem saber quantas são.
database-lost-questions = { $count ->
        [1] Não foi possível ler o enunciado de 1 pergunta.
       *[other] Não foi possível ler o enunciado de { $count } perguntas.
    }
database-lost-others = Não foi possível ler algumas configurações, ou parte da lista de lições abertas.
learner-left-unsaved = { $count ->
        [1] Não foi possível salvar 1 resposta. Ela só fica guardada se você a entregou.
       *[other] Não foi possível salvar { $count } respostas. Elas só ficam guardadas se você as entregou.
    }
learner-quit-unsaved = { $count ->
        [1] 1 resposta não foi salva.
       *[other] { $count } respostas não foram salvas.
    } Para guardar o seu trabalho num arquivo, digite `entregar`. Para sair agora, digite `sair` de novo.
learner-was-shared = Um chess-tutor mais antigo tratava { $name } e { $other } como a mesma pessoa. Se você já tinha trabalho aqui, ele está no nome de { $other }: digite `aluno { $other }` para vê-lo.
hand-in-salvaged = Tudo o que foi possível ler do seu trabalho está no arquivo { $path }. Entregue ou envie esse arquivo ao professor, e mostre a ele esta mensagem.
export-salvaged = { $count ->
        [1] A entrega tem a única resposta sua que foi possível ler.
       *[other] A entrega tem as { $count } respostas suas que foi possível ler.
    }
progress-stars = { $count ->
        [1] As suas lições já valeram uma estrela.
       *[other] As suas lições já valeram { $count } estrelas.
    }
