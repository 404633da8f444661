### The commands `solve` and `perft`.

solve-value-position = POSITION
solve-value-file = FILE
solve-help-position = A FEN, an EPD line, a piece list, a Lichess link, or start
solve-help-mate = Mate within so many moves, up to { $most }, where the position has no dm N or bm #N of its own. With neither, the shortest mate
solve-help-file = A file with a FEN or an EPD on each line
solve-help-json = Print a line of JSON for each position
solve-help-jobs = How many threads to use, instead of one for each core
solve-help-nodes = How many positions to examine for each problem before giving up
solve-bar-one = Search budget used
solve-bar-many = Solving

solve-heading = Line { $line }: { $fen }
solve-mate = { $side } mates in { $length }.
solve-keys = { $count ->
        [one] The key move is { $keys }.
       *[other] The key moves are { $keys }.
    }
solve-keys-within = Mate within { $within } moves is forced by { $keys }.
solve-main-line = Main line: { $line }
solve-no-mate = { $side } cannot force mate { $within ->
        [one] in one move
       *[other] within { $within } moves
    }.
solve-no-king = { $side } has no king, so there can be no mate.
solve-no-move = { $side } is to move and has no legal move.
solve-undecided = Undecided: the search stopped at its limit of { $nodes } { $nodes ->
        [one] position
       *[other] positions
    }, so there may be { $found ->
        [yes] more key moves
       *[no] a mate that it did not reach
    }. Ask for a shorter mate, or allow more with `--nodes { $more }`.

solve-wrong-king-in-check = The wrong king is in check, since it is { $side }'s move. Change the turn (`w` or `b`, after the board in a FEN), or change the board.
solve-too-deep = A mate in { $moves } is too deep: the limit is { $most }. Announce a shorter mate, or leave this position out.
solve-is-file = { $path } is a file, not a position. Put `--file` before it to solve what it holds.
solve-empty-file = { $path } holds no position. Write a FEN or an EPD on each line.
solve-lines-skipped = { $count ->
        [one] 1 line was not solved, for the reason given above.
       *[other] { $count } lines were not solved, for the reasons given above.
    }
solve-no-threads = The threads could not be started: { $cause }. Ask for fewer with `--jobs`.

perft-value-depth = DEPTH
perft-help-depth = How many half-moves each path has
perft-bar = Counting
