### Boards: their styles, their marks, and a board in words.

style-auto = auto, automatic
style-large = large, big
style-compact = compact, small
style-ascii = ascii, letters
style-words = words, spoken
theme-wood = wood, brown
theme-green = green
theme-blue = blue
theme-high-contrast = high-contrast, contrast

describe-empty = The board is empty.
describe-army = { $side }: { $pieces }.
describe-groups = { $first }; { $next }
describe-group = { $squares-count ->
        [1] { $piece-name }
       *[other] { $piece-plural }
    } on { $squares }
