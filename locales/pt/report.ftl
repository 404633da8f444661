### O relatório da turma.

report-help-files = Entregas, pastas com entregas, ou a pasta de uma turma
report-help-html = Grava também uma página com gráficos e diagramas
report-help-csv = Grava também uma planilha, com uma linha por aluno e exercício
report-help-lesson = Mostra só esta lição, indicada pelo título, pelo id ou pelo nome do arquivo; pode ser repetido
report-help-separator = O que separa as colunas da planilha: ";" (o padrão) ou ","
report-value-lesson = LIÇÃO
report-value-separator = SINAL
report-same-file = Duas das opções --html, --csv e --marks indicam o mesmo arquivo. Dê um para cada uma.
report-nothing = Não há turma nem entrega para o relatório. Indique a pasta de uma turma, ou as entregas que os alunos fazem com `chess-tutor progress export -o nome.json`.
report-no-such-lesson = Ninguém abriu uma lição chamada `{ $name }`.
report-lessons-opened = Foram abertas estas: { $lessons }.
report-skipped = Um arquivo ficou de fora.
report-skipped-count = { $count ->
        [1] 1 arquivo ficou de fora, como dito acima.
       *[other] { $count } arquivos ficaram de fora, como dito acima.
    }
report-joined = { $files } contam como uma pessoa só, { $name }.
report-joined-in-doubt = Eles não têm nenhuma resposta em comum. Se são de duas pessoas, peça que entreguem de novo, com o sobrenome.
report-shared = { $one } e { $other } entregaram algumas respostas que são exatamente as mesmas: talvez dividam um computador, ou alguém tenha importado o arquivo do colega.

report-title = Relatório da turma
report-summary = Resumo da turma · { $learners ->
        [1] 1 aluno
       *[other] { $learners } alunos
    } · { $answers ->
        [1] 1 resposta
       *[other] { $answers } respostas
    }
report-learner = Aluno
report-learners = Alunos
report-answers = Respostas
report-finished = Lições concluídas
report-finished-count = Concluíram
report-all-finished = Concluíram todas as lições
report-solved = Resolvidos
report-first-try = Acertos de primeira
report-habit = Erro repetido
report-minutes = Minutos
report-last-active = Última resposta
report-date = { $day }/{ $month }/{ $year }
report-misconceptions = Erros mais comuns
report-mistake = Erro
report-times = Vezes
report-held-by = { $count } de { $class } · { $times ->
        [1] 1 vez
       *[other] { $times } vezes
    }
report-practise = O treino "{ $drill }" trabalha isso. No terminal: `chess-tutor drill { $words }`
report-blind-spots = As casas que a turma erra: quanto mais pontos, mais vezes
report-hardest = Exercícios para rever em aula
report-who = Quem concluiu o quê
report-who-key = Exercícios resolvidos em cada lição. ✓ concluída; * nota em prova; – não aberta.
report-lesson = { $title } ({ $id })
report-finished-of = Concluída por { $count } de { $class }.
report-finished-by = Concluíram ({ $count }): { $names }
report-begun-by = Não concluíram ({ $count }): { $names }
report-not-begun-by = Não abriram ({ $count }): { $names }
report-scores = Notas da prova: { $scores }
report-exercise = Exercício
report-step = Passo { $number }
report-earlier-version = (versão anterior)
report-unreadable-question = (Não é possível mostrar esta pergunta. Ela veio de um chess-tutor mais novo?)
report-share = { $share } de primeira
report-solution = Resposta: { $answer }
report-wrong-answers = Respostas erradas
report-left-out = sem { $squares }
report-more = mais { $count }
report-boards = Diagramas e respostas erradas
report-grid = Aluno por aluno
report-outcome = { $outcome ->
        [first-try] acertou de primeira
        [solved] resolveu após erro ou dica
        [unsolved] não resolveu
        [unjudged] não foi possível avaliar
       *[untried] não tentou
    }

## A planilha. Onde a vírgula marca os decimais, as colunas se separam por ponto e vírgula.

report-csv-separator = ;
report-csv-columns = aluno, id da lição, lição, passo, id do passo, pergunta, resultado, resolvido, de primeira, prova, respostas, erros, dicas, segundos, respostas erradas, motivos, sem avaliação, treinou antes
report-csv-result = { $outcome ->
        [first-try] de primeira
        [solved] resolvido
        [unsolved] não resolvido
       *[untried] não tentado
    }
report-unjudged = Lances que o tutor não conseguiu avaliar
report-unjudged-at = Passo { $number }, lances que o tutor não conseguiu avaliar: { $moves }
report-score-unjudged = ({ $count } sem avaliação)
report-practised-by = Quem abriu a lição para treinar antes da prova: { $names }
report-value-date = DATA
report-help-from = Só os exercícios trabalhados deste dia em diante, como 2027-01-31
report-help-to = Só as respostas até o fim deste dia
report-bad-date = "{ $typed }" não é uma data. Escreva o ano, o mês e o dia, como em 2027-01-31.
report-period-backwards = O primeiro dia vem depois do último. Troque-os.
report-class-alone = O relatório de uma turma é só dela, então dê apenas a pasta. Para juntar entregas a ela, solte-as na página do professor.
report-week-of = Semana de { $date }
report-test-under-way = { $right } de { $met } até agora, em uma prova de { $total }
report-help-marks = Grava também uma planilha de notas, com uma linha por aluno e uma coluna por lição
report-marks-name = Notas de
report-marks-column = { $title } (de { $total })
report-file-page = relatório
report-file-exercises = respostas
report-file-marks = notas
report-marks-unfinished = não terminou
