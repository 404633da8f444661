### Files that cannot be read or written.

file-missing = Não existe o arquivo ou a pasta { $path }. Confira o nome e a pasta em que você está.
file-missing-near = Não existe o arquivo ou a pasta { $path }. Você quis dizer { $meant }?
file-is-folder = { $path } é uma pasta. Indique um arquivo dentro dela.
file-no-lessons = A pasta { $path } não tem lições. O nome do arquivo de uma lição termina em .toml.
file-not-readable = Você não tem permissão para ler { $path }. Mude as permissões ou peça uma cópia ao dono.
file-read-failed = Não foi possível ler { $path }. O sistema informa: { $why }
file-too-large = { $path } passa do limite de { $limit } MiB. Divida-o em arquivos menores.
file-undecodable = Não é possível ler { $path }. { $why }
file-is-binary = Não é um arquivo de texto, ou está danificado. Confira se é o arquivo certo e salve-o como texto simples (UTF-8).
file-is-document = É um documento formatado ou um arquivo compactado, não texto simples. Abra-o e use Salvar como para criar um arquivo de texto simples.
file-exists = { $path } já existe e não foi alterado. Escolha outro nome.
file-no-folder = Não é possível gravar { $path }, porque a pasta não existe. Crie a pasta primeiro.
file-not-writable = Você não tem permissão para gravar { $path }. Escolha outra pasta.
file-disk-full = Não é possível gravar { $path }, porque o disco está cheio. Libere espaço e tente de novo.
file-write-failed = Não foi possível gravar { $path }. O sistema informa: { $why }
file-more-problems = Este arquivo tem mais problemas. Só são mostrados { $most } erros e { $most } avisos de cada vez: corrija esses e verifique de novo.
file-name-has-space = Um nome com espaços vai entre aspas: "{ $path }"
file-none-here = Aqui não é possível abrir nem gravar arquivos.
file-in-use = { $path } está aberto em outro programa. Feche-o lá e tente de novo.
