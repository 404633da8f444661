### A linha de comando: a ajuda e os erros de uso.

cli-about-learn = Abre uma lição do curso, ou um arquivo ou uma pasta do professor
cli-about-lessons = Lista o curso, com o seu progresso
cli-about-drill = Treina com perguntas que nunca acabam
cli-about-review = Revisa o que é para hoje, começando pelos pontos fracos
cli-about-play = Joga uma partida inteira, com um treinador ao lado
cli-about-board = Abre um tabuleiro livre, para mover peças e fazer perguntas
cli-about-progress = Mostra, exporta ou importa o seu progresso
cli-about-new = Cria uma lição comentada, para servir de modelo
cli-about-check = Verifica se as lições têm solução
cli-about-import = Cria uma lição a partir de arquivos PGN, EPD ou do Lichess
cli-about-worksheet = Cria uma folha para imprimir, com gabarito
cli-about-report = Faz o relatório de uma turma, com o progresso que os alunos entregaram
cli-about-solve = Encontra todos os primeiros lances de um mate em N
cli-about-grade = Corrige respostas para outro programa, em JSON Lines
cli-about-perft = Conta as sequências de lances legais de uma posição
cli-about-completions = Gera o script que faz o shell completar com Tab

cli-cannot-write = Não foi possível escrever a saída: { $cause }.

## A ajuda.

help-about = Aprenda xadrez do zero. Sem nenhum comando, continua de onde você parou.
help-usage = Uso
help-commands = Comandos
help-command-value = COMANDO
help-arguments = Argumentos
help-options = Opções
help-everywhere = Opções gerais
help-examples = Exemplos
help-default = padrão: { $value }
help-help = Mostra esta ajuda
help-version = Mostra a versão
help-lang = O idioma
help-lang-value = IDIOMA
help-learner = De quem é o progresso, quando várias pessoas usam o computador
help-learner-value = NOME
help-board = Como o tabuleiro aparece; words é para leitores de tela
help-board-value = ESTILO
help-theme = As cores do tabuleiro
help-theme-value = TEMA
help-color = Quando usar cores
help-color-value = QUANDO
help-example-start = Começar ou continuar
help-example-lang = Aprender em português
help-example-words = Aprender com um leitor de tela
help-example-learn = Abrir a lição da torre
help-example-new = Escrever a sua própria lição
help-example-help = Ler a ajuda de um comando

## Os erros de uso.

usage-brief = { $fault }
    Acrescente `--help` para ver o que se pode digitar.
usage-full = { $fault }
    Uso: { $usage }
    Para saber mais, digite `{ $command } --help`.
usage-meant = Você quis dizer `{ $meant }`?
usage-no-command = Não existe o comando `{ $name }`.
usage-no-option = Aqui não existe a opção `{ $name }`.
usage-stray = `{ $value }` está sobrando. Uma posição ou um nome de arquivo com espaços deve ir entre aspas.
usage-no-value = Falta o valor de { $arg }.
usage-bad-value = `{ $value }` não serve para { $arg }.
usage-choose = Escolha { $values }.
usage-whole-number = Use um número inteiro, como 3.
usage-number = Use um número, como 2.5.
usage-between = Use um número de { $least } a { $most }.
usage-at-least = Use um número a partir de { $least }.
usage-repeated = { $arg } só pode aparecer uma vez.
usage-conflict = Não dá para usar { $arg } junto com { $other }. Tire um dos dois.
usage-missing = Este comando precisa de { $args }.
usage-not-text = Um dos argumentos não é um texto válido. Digite-o de novo.
usage-incomplete = Falta alguma coisa neste comando.
