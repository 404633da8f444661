### O comando `grade`.

grade-value-file = ARQUIVO
grade-help-file = Uma lição, para que o "step" de um pedido possa ser o id de um dos seus passos
grade-cannot-read = Não é possível ler a entrada padrão ({ $cause }). Envie um pedido JSON por linha.
grade-too-long = O pedido tem mais de 1 MiB. Envie um menor.
grade-not-json = A linha não é um JSON válido, na coluna { $column }. Envie um objeto JSON inteiro por linha.
grade-bad-lang = "{ $key }" deve ser "en", "pt" ou "es".
grade-bad-request = Um pedido precisa de "step", um objeto com as chaves de um passo, e de "answers", uma lista de textos.
grade-no-answers = "answers" está vazio. Dê pelo menos uma linha.
grade-after-end = O passo terminou com a resposta { $count }. Tire as respostas seguintes.
grade-unknown-step = Nenhum passo tem o id `{ $id }`. Use `grade ARQUIVO` com a lição que o contém, ou dê as chaves do passo.
grade-unknown-key = Um pedido não tem a chave `{ $key }`.
grade-shared-step = Mais de uma lição tem um passo com o id `{ $id }`. Ponha antes o id da lição, assim: { $example }
grade-other-fen = "fen" não é a posição deste passo. Dê a posição em "board" e tire "fen".
grade-not-text = A linha não é texto. Envie JSON em UTF-8 ou UTF-16.
