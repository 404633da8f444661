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
