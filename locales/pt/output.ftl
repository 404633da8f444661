### A gravação de um resultado em um arquivo.

output-value-file = ARQUIVO
output-help-force = Substitui o arquivo, se ele já existir
output-exists = { $path } já existe e ficou como estava. Escolha outro nome ou acrescente --force para substituí-lo.
output-onto-input = { $path } é um dos arquivos a ler, por isso não pode ser substituído. Escolha outro nome.
output-written = Arquivo gravado: { $path }.
