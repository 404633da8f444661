### A linha de comando: a ajuda e os erros de uso.

cli-about-learn = Abre uma lição do curso, ou um arquivo ou uma pasta do professor
cli-about-lessons = Lista o curso, com o seu progresso
cli-about-drill = Treina com perguntas que nunca acabam
cli-about-review = Revisa o que é para hoje, começando pelos pontos fracos
cli-about-play = Joga uma partida inteira, com um treinador ao lado
cli-about-analyse = Acha os erros de uma partida sua, para você tentar de novo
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
cli-about-completions = Gera o script para completar comandos com Tab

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
help-lang = O idioma; a escolha fica guardada
help-lang-value = IDIOMA
help-learner = De quem é o progresso, quando várias pessoas usam o computador
help-learner-value = NOME
help-board = Como o tabuleiro aparece, com palavras para leitores de tela; a escolha fica guardada
help-board-value = ESTILO
help-palette = As cores do tabuleiro; a escolha fica guardada
help-palette-value = CORES
help-color = Quando usar cores: só no terminal, sempre ou nunca
help-color-value = QUANDO
help-shell = O interpretador de comandos que você usa
help-shell-value = INTERPRETADOR
help-first-steps =
    | Começar ou continuar
    --lang es | Aprender em espanhol
    --board palavras | Aprender com um leitor de tela
    learn torre | Abrir a lição da torre
    new tarefa.toml | Escrever a sua própria lição
    check --help | Ler a ajuda de um comando
# Cada um aparece na ajuda do comando com que começa.
help-example-lines =
    learn 1.3
    today --learner ana
    learn torre
    learn tarefa.toml
    serve
    serve --port 0 --no-open
    lessons --all
    lessons --learner ana
    drill --count 10
    drill ataques --seconds 60
    review --learner ana
    play --level 2 --side pretas
    analyse partida.pgn --side pretas
    board "brancas: Re1 Te4; pretas: Re8"
    progress --json
    new tarefa.toml
    check tarefa.toml
    check --show tarefa.toml
    check --watch tarefa.toml
    import estudo.pgn -o tarefa.toml
    worksheet tarefa.toml -o tarefa.html
    report ana.json bruno.json --html turma.html
    solve --mate 2 "7k/8/5K2/8/8/8/8/R7 w"
    grade < pedidos.jsonl
    perft "4k3/8/8/8/8/8/8/4K2R w K" 4
    completions bash > ~/.local/share/bash-completion/completions/chess-tutor
    completions fish > ~/.config/fish/completions/chess-tutor.fish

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
usage-word-new = novo, nova, criar
usage-word-check = verificar, conferir, checar
usage-word-import = importar
usage-word-worksheet = ficha, folha, imprimir
usage-word-report = relatório
usage-word-solve = resolver

## Os erros do sistema operacional, cada um uma oração.

system-bad-name = o nome é longo demais, ou não é permitido
system-full = não há mais espaço
system-forbidden = falta permissão
system-folder = é uma pasta
system-file-in-the-way = há um arquivo onde deveria haver uma pasta
system-missing = não existe
system-damaged = os dados estão danificados ou incompletos
system-busy = o computador está ocupado demais
system-other = a operação falhou
system-code = (código { $code })
