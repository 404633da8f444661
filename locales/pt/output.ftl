### A gravação de um resultado em um arquivo.

output-value-file = ARQUIVO
output-help-force = Substitui o arquivo, se ele já existir
output-exists = { $path } já existe e ficou como estava. Escolha outro nome ou acrescente --force para substituí-lo.
output-onto-input = { $path } é um dos arquivos a ler, por isso não pode ser substituído. Escolha outro nome.
output-not-document = { $path } não abriria, porque o chess-tutor não grava esse tipo de arquivo. Termine o nome de uma página em .html (o navegador a imprime em PDF), o de uma planilha em .csv, o de uma lição em .toml e o de uma entrega em .json.
output-written = { $path } foi gravado.
