### Os comandos `solve` e `perft`.

solve-value-position = POSIÇÃO
solve-value-file = ARQUIVO
solve-help-position = Um FEN, uma linha de EPD, uma lista de peças, um link do Lichess ou start
solve-help-mate = Mate em até N lances, no máximo { $most }, quando a posição não traz dm N nem bm #N. Sem nenhum deles, o mate mais curto
solve-help-file = Um arquivo com um FEN ou um EPD em cada linha
solve-help-json = Escreve uma linha de JSON para cada posição
solve-help-jobs = Quantas threads usar, em vez de uma por núcleo
solve-help-nodes = Quantas posições examinar em cada problema antes de desistir
solve-bar-one = Limite da busca já usado
solve-bar-many = Resolvendo

solve-heading = Linha { $line }: { $fen }
solve-mate = { CAP($side) } dão mate em { $length }.
solve-keys = { $count ->
        [one] O lance-chave é { $keys }.
       *[other] Os lances-chave são { $keys }.
    }
solve-keys-within = Em até { $within } lances, o mate é forçado com { $keys }.
solve-main-line = Linha principal: { $line }
solve-no-mate = { CAP($side) } não conseguem forçar o mate { $within ->
        [one] em um lance
       *[other] em até { $within } lances
    }.
solve-no-king = { CAP($side) } estão sem rei, então não há mate possível.
solve-no-move = É a vez { $side-of }, que não têm nenhum lance legal.
solve-undecided = Sem conclusão: a busca parou no limite de { $nodes } { $nodes ->
        [one] posição
       *[other] posições
    }, então pode haver { $found ->
        [yes] outros lances-chave
       *[no] um mate que ela não alcançou
    }. Peça um mate mais curto, ou aumente o limite com `--nodes { $more }`.

solve-wrong-king-in-check = O rei errado está em xeque, pois é a vez { $side-of }. Troque a vez (`w` ou `b`, depois do tabuleiro no FEN), ou mude o tabuleiro.
solve-too-deep = Um mate em { $moves } é longo demais: o limite é { $most }. Anuncie um mate mais curto, ou tire esta posição.
solve-is-file = { $path } é um arquivo, não uma posição. Escreva `--file` antes do nome para resolver o que há nele.
solve-empty-file = Não há nenhuma posição em { $path }. Escreva um FEN ou um EPD em cada linha.
solve-lines-skipped = { $count ->
        [one] 1 linha ficou sem resolver, pelo motivo indicado acima.
       *[other] { $count } linhas ficaram sem resolver, pelos motivos indicados acima.
    }
solve-no-threads = Não foi possível iniciar as threads: { $cause }. Peça menos com `--jobs`.

perft-value-depth = PROFUNDIDADE
perft-help-depth = Quantos meios-lances tem cada sequência
perft-bar = Contando
