### O tabuleiro livre.

free-help-position = Um FEN, uma lista de peças, um link do Lichess, vazio ou início (o padrão)
free-heading = Tabuleiro livre
free-welcome = Mova as peças, arrume-as (`pôr torre preta a8`, `tirar e2`, `limpar`) ou pergunte sobre elas (`ataques b1`, `lances`, `mate 2`).
free-how = digite um lance, `ajuda` ou `voltar`
free-unreadable = `{ $typed }` não é um lance nem um comando. Digite `ajuda` para ver os comandos.

## Comandos

command-put = pôr, colocar, põe, botar
command-remove = tirar, remover, tira
command-clear = limpar, esvaziar
command-load = carregar
command-turn = vez
command-attacks = ataques, ataca
command-attackers = atacantes, quem ataca
command-mate = mate, mate em
command-fen = fen
free-word-start = início, inicial
free-word-article = um, uma
free-word-empty = vazio
free-takes-pieces = PEÇAS
free-takes-square = CASA
free-takes-any-square = [CASA]
free-takes-position = POSIÇÃO
free-takes-side = [LADO]
free-takes-number = [N]
free-takes-fen = [FEN]
free-takes-file-and-kind = ARQUIVO TIPO
free-help-put = acrescente peças, como: pôr torre preta a8
free-help-remove = tire peças do tabuleiro
free-help-clear = esvazie o tabuleiro
free-help-load = monte um FEN, uma lista de peças ou `início`
free-help-turn = mude de quem é a vez
free-help-attacks = o que a peça dessa casa ataca
free-help-attackers = que peças atacam essa casa
free-help-moves = todos os lances legais, ou os de uma peça
free-help-mate = procure um mate em até N lances
free-help-fen = veja o FEN desta posição, ou monte um
free-help-save = acrescente esta posição a uma lição
free-help-play = jogue uma partida a partir desta posição

## Arrumar e perguntar

free-needs-square = Diga uma casa, como: `{ $command } e4`.
free-put-usage = Diga a peça, a cor e a casa, como: `pôr torre preta a8`, ou `pôr brancas: Re1 Dd1 e2`.
free-wrong-king = Então a vez não pode ser { $side-of }. Digite `vez` ou mude o tabuleiro.
free-change-turn = Para mover o outro lado, digite antes `vez`.
free-no-attacker = Não há peça em { $square }. Para ver quem ataca essa casa, digite `atacantes { $square }`.
free-moves = { CAP($side) } têm { $count ->
        [one] um lance legal
       *[other] { $count } lances legais
    }: { $moves }.
free-piece-moves = { CAP($piece) } pode ir para { $squares }.
free-piece-stuck = { CAP($piece) } não tem nenhum lance legal.
free-mate-usage = Diga um número de lances de 1 a { $most }, como: `mate 2`.
free-mate-undecided = A busca parou antes de saber se há mate. Tente um número menor.

## Salvar um passo

free-save-usage = Diga o arquivo da lição, o tipo de pergunta e o que ele pede, como: `salvar torres.toml attacks e4`, `salvar torres.toml mate 2` ou `salvar torres.toml play check`.
free-save-stray = Nada foi salvo: `{ $typed }` não serve para `{ $kind }`.
free-save-keys = Esse tipo aceita { $keys }; escreva cada um depois do tipo, como `{ $first }=…`.
free-not-saved = Nada foi salvo.
free-file-faulty = Nada foi salvo, pois { $path } não passaria em `chess-tutor check`. Corrija-o ou diga outro arquivo.
free-file-unfit = Nada foi salvo: { $path } acabou de mudar, ou está gravado de um jeito que não aceita acréscimos. Salve-o como UTF-8 num editor e tente de novo.
free-saved = Provado e salvo como passo { $step } de { $path }.
