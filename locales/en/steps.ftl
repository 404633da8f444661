### What a teacher is told about a step's keys and its proof.

key-wants = `{ $key }` must be { $wanted }.
key-missing = This step needs the key `{ $key }`. Add it, with { $wanted }.
key-out-of-range = `{ $key }` must be a number from { $least } to { $most }.
key-unknown = A step of the kind `{ $kind }` takes no key `{ $key }`.
key-unknown-word = `{ $key }` cannot be `{ $word }`.
key-use-one-of = Use one of these: { $words }.
wanted-text = a text in quotes
wanted-translations = a text in quotes, or a table with one text for each language, named en, pt or es
wanted-number = a whole number
wanted-flag = true or false
wanted-square = one square from a1 to h8, such as "e4"
wanted-squares = squares from a1 to h8, such as "e4 d5"
wanted-arrows = a list of pairs of squares, such as "e2e4 g1f3"
wanted-side = "white" or "black"
wanted-piece = "king", "queen", "rook", "bishop", "knight" or "pawn"
wanted-feedback = a table of wrong answers and your replies, such as feedback.Qg6 = "Stalemate!"
setting-bad-castling = `castling` must be some of the letters KQkq, as in a FEN, or "-" for none.
setting-dropped-right = A castling right needs a king on { $king } and a rook on { $rook }, so it was dropped. Remove its letter, or put the pieces there.
setting-wrong-king-in-check = The wrong king is in check, since it is { $side }'s move. Write turn = "{ $other }", or change the board.
setting-empty-square = There is no piece on { $square }. Set `{ $key }` to a square that holds one, or put a piece there in `board`.
setting-bad-move = { $side } cannot play `{ $typed }` here.
setting-no-previous = "previous" takes the board from the step before, and there is none to take. Write the board out here.
needs-king = This question needs a { $side-adjective } king. Put one on the board.
proof-undecided = The engine could not prove this within its search limit. Simplify the position. `check --nodes N` searches further, but a lesson opens only within the usual limit.
expect-disputed = The engine does not find `{ $typed }` right.
expect-partial = It is only a part of the answer.
expect-too-long = The step is over before `{ $typed }`.
expect-repair = Correct `expect` or the board.
feedback-on-right = `{ $typed }` is in fact a right answer, so this feedback would never be shown. Remove it, or change the board.
feedback-unreadable = This feedback would never be shown, since `{ $typed }` is no answer to this question. Write it as a learner would.
explain-nothing = This explanation has nothing to show. Give it a `text` or a `board`.
attacks-other-side = `square` names { $piece-full }, which is not of this `side`. Keep only one of the two keys.
attacks-no-army = { $side } has no piece on this board. Add some, or change `side`.
legal-unreadable = `{ $typed }` is not one clear move.
task-target-unused = None of these goals has a `target`. Remove it, or use the goal attack, protect or capture.
task-unmet = { $side } has no way to { $goal }. Change the goal, the board or `turn`.
task-trivial = Every possible answer is a way to { $goal }, so nobody can get this wrong. Add a piece that gives another choice, or use goal = "move".
place-second-king = { $side } already has a king. Take it off the board, or place another piece.
mate-shorter = There is a shorter mate than { $stated }: { $key } mates in { $moves }. Write in = { $moves }, or change the board.
mate-not-unique = More than one first move mates: { $keys }. Remove `unique`, or change the board.
mate-none = { $side } has no mate in { $moves }.
mate-longer = The shortest is a mate in { $moves }, starting with { $key }. Write in = { $moves }, or change the board.
mate-check-board = Check the board, and whose move it is.
choice-answer-is-place = `answer` must be the place of the right option, from 1 to { $count }. For the first, write `answer = 1`.
choice-answer-in-doubt = `answer` counts the options, so the right one is now "{ $option }". If you meant "{ $number }", write `answer = { $other }`; if not, add expect = "{ $option }".
choice-option-count = `options` must be a list of 2 to 26 texts.
choice-repeated = The option "{ $option }" is there twice. Remove one.
choice-no-question = This choice asks nothing. Give it a `question`.
key-empty = `{ $key }` is empty. Write something between the quotation marks, or delete the line.
key-of-no-kind = No step takes the key `{ $key }`.
key-of-other-kinds = It goes only where `kind` is { $kinds }. Delete it, or change `kind`.
word-key-names = type: kind, name: title, lang: language, fen: board, position: board, pieces: board, answer: expect, solution: expect, solution: answer, correct: answer, moves: played, moves: in, color: side, color: turn, to move: turn, orientation: view, description: text, explanation: after, prompt: question, choices: options, promotion: promote-to
setting-bad-move-repair = Correct the move, the board or `turn`.
key-too-long = `{ $key }` is longer than the limit of { $limit } KiB. Shorten it, or spread it over several steps.
key-missing-example = This step needs the key `{ $key }`. Add a line such as: { $key } = { $value }
expect-answer = A right answer is: { $answer }.
expect-without-question = An explanation asks nothing, so it has no answer. Delete `expect`, or change `kind`.
key-in-english = Keys are written in English. Write: { $key } = …
key-write = Write: { $key } = "{ $word }"
key-glossary = Each is explained at the end of the lesson that this writes: chess-tutor new FILE
word-keyword-names = text: explain, info: explain, explanation: explain, checkmate: mate, move: play, puzzle: line, quiz: choice, multiple choice: choice, stars: route, castling: castle, castling: can-castle, promotion: promote, take: capture, diagonal: diagonals, row: rank, column: file, initial: start, starting position: start, blank: empty, same: previous
