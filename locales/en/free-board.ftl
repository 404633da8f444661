### The free board.

free-help-position = A FEN, a piece list, a Lichess link, empty, or start (the default)
free-heading = Free board
free-welcome = Move the pieces, set them up (`put black rook a8`, `remove e2`, `clear`), or ask about them (`attacks b1`, `moves`, `mate 2`).
free-how = type a move, `help` or `back`
free-unreadable = `{ $typed }` is neither a move nor a command. Type `help` to see the commands.

## Commands

command-put = put, add, place
command-remove = remove, delete
command-clear = clear
command-load = load
command-turn = turn
command-attacks = attacks
command-attackers = attackers, who attacks
command-mate = mate, mate in
command-fen = fen
free-word-start = start
free-word-article = a, an
free-word-empty = empty
free-takes-pieces = PIECES
free-takes-square = SQUARE
free-takes-any-square = [SQUARE]
free-takes-position = POSITION
free-takes-side = [SIDE]
free-takes-number = [N]
free-takes-fen = [FEN]
free-takes-file-and-kind = FILE KIND
free-help-put = add pieces, like: put black rook a8
free-help-remove = take pieces off the board
free-help-clear = empty the board
free-help-load = set up a FEN, a piece list, or `start`
free-help-turn = change whose move it is
free-help-attacks = what the piece on that square attacks
free-help-attackers = which pieces attack that square
free-help-moves = every legal move, or those of one piece
free-help-mate = look for a checkmate within N moves
free-help-fen = show this position's FEN, or set one up
free-help-save = add this position to a lesson, as a step
free-help-play = play a game from this position

## Setting up and asking

free-needs-square = Name a square, like: `{ $command } e4`.
free-put-usage = Name the colour, the piece and the square, like: `put black rook a8`, or `put white: Ke1 Qd1 e2`.
free-wrong-king = So it cannot be { $side }'s move. Type `turn`, or change the board.
free-change-turn = To move the other side, first type `turn`.
free-no-attacker = No piece stands on { $square }. To see what attacks that square, type `attackers { $square }`.
free-moves = { $side } has { $count ->
        [one] one legal move
       *[other] { $count } legal moves
    }: { $moves }.
free-piece-moves = { CAP($piece) } may go to { $squares }.
free-piece-stuck = { CAP($piece) } has no legal move.
free-mate-usage = Give a number of moves from 1 to { $most }, like: `mate 2`.
free-mate-undecided = The search stopped before it could tell whether there is a mate. Try a smaller number.

## Saving a step

free-save-usage = Name the lesson's file, the kind of question and what it needs, like: `save rooks.toml attacks e4`, `save rooks.toml mate 2` or `save rooks.toml play check`.
free-save-stray = Nothing was saved: `{ $kind }` has no use for `{ $typed }`.
free-save-keys = This kind takes { $keys }; give each after the kind, like `{ $first }=…`.
free-not-saved = Nothing was saved.
free-file-faulty = Nothing was saved, since { $path } would not pass `chess-tutor check`. Mend it, or name another file.
free-file-unfit = Nothing was saved: { $path } has just changed, or cannot be added to as it is stored. Save it as UTF-8 in an editor, and try again.
free-saved = Proved, and saved as step { $step } of { $path }.
