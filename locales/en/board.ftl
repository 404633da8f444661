### Boards: their styles, their marks, and a board in words.

style-auto = auto, automatic
style-large = large, big
style-compact = compact, small
style-ascii = ascii, letters
style-words = words, spoken
theme-wood = wood, brown
theme-high-contrast = high-contrast, contrast

describe-empty = The board is empty.
describe-army = { $side }: { $pieces }.
describe-groups = { $first }; { $next }
describe-group = { $squares-count ->
        [1] { $piece-name }
       *[other] { $piece-plural }
    } on { $squares }
describe-size = The board has { $size } files and { $size } ranks, from a1 to { $corner }.
describe-from-black = You are sitting on Black's side.
describe-shading = The square a1 is dark, and light and dark squares take turns along every rank and file.
describe-piece = { $piece-full }
describe-marks = { CAP($meaning) }: { $squares }.
describe-now = Now: { $pieces }.
describe-move = { $piece-full } from { $from } to { $to }
describe-arrow = An arrow goes from { $from } to { $to }.
describe-attack = A line of attack goes from { $from } to { $to }.
describe-the-marked-square = the marked square
describe-mystery = The marked square is in column number { $across } counting from your left, and in row number { $up } counting from your edge of the board.
describe-mystery-piece = On it stands { $piece-a }.

## What a mark means: beside its sign in a legend, or before its squares.

mark-focus = in question
mark-note = marked
mark-found = found
mark-missed = missed
mark-wrong = wrong
mark-cause = the reason
mark-attacked = attacked
mark-last-move = last move
mark-check = in check
mark-star = star to reach
mark-stars = stars to reach
mark-visit = visited, in order
mark-heat = { $level ->
        [1] a few mistakes
        [2] several mistakes
       *[other] the most mistakes
    }

legend-arrows = { $count ->
        [1] arrow
       *[other] arrows
    }
legend-attacks = { $count ->
        [1] line
       *[other] lines
    } of attack
legend-light = light square
legend-dark = dark square
legend-letter = { $letter } { $piece-name }
legend-letters = { $letters }. Capitals are White.
legend-glyphs = { $white } is White and { $black } is Black.

## The words style.

spoken-right = Right.
spoken-wrong = Wrong.
spoken-unsure = Not counted.
spoken-how = { CAP($how) }
spoken-bar = { $done } of { $total }
spoken-turn = { $side }, { $played }
spoken-start = Every piece is on its starting square. `where pieces` lists them.

## Asking what stands where.

survey-word-rank = rank, row
survey-word-file = file, column
survey-word-pieces = pieces, all, everything, board
survey-word-filler = is, are, s, on, in, at, the, stands, stand, square, there, colour, color, of
survey-square = On { $square } stands { $piece-a }.
survey-square-empty = The square { $square } is empty.
survey-star = It has a star.
survey-shade = It is a { $dark ->
        [yes] dark
       *[no] light
    } square.
survey-off-board = That is outside this board, which ends at { $corner }.
survey-rank = Rank { $rank }
survey-file = File { $file }
survey-line = { $line }: { $pieces }.
survey-line-empty = { $line }: no pieces.
survey-no-role = There are no { $piece-plural } on the board.
survey-no-piece = { $side } has no { $piece-plural }.
survey-no-army = { $side } has no pieces.
