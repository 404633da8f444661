### What the tutor says only on the page.

page-label = { CAP($text) }
page-piece = { $piece-full }
page-stars = { $stars ->
        [one] One star
       *[other] { $stars } stars
    } of three
page-how-square = Tap one square.
page-how-squares = Tap each square that you find.
page-how-queens = Tap a square to put a queen there, and again to lift her.
page-how-move = Tap a piece and then a square, or drag it.
page-how-moves = Make each move on the board, one after another.
page-how-route = Tap the square to go to, or drag the piece.
page-drills-pieces = The board and the pieces
page-drills-rules = Check and the rules
page-drills-mates = Checkmates
page-drills-tactics = Tactics
page-drills-endings = Endings
page-drills-mixed = All together
page-bad-request = The tutor cannot read what the page sent. Reload the page.
page-file-too-large = { $path } is larger than the { $limit } MiB that the page opens. Use a smaller file, or open it in a terminal.
page-no-such-lesson = That lesson or page is not here. Choose one from this screen, or open its file again.
page-lesson-faulty = { $path } has mistakes, so it was not opened. Show this to whoever wrote it:
page-at-line = Line { $line }:
page-was-counted = Your last answer was counted before the connection was lost.
page-moved-on = The question has changed, so I have not counted that. Here is where you are.
page-progress-unreadable = This browser holds progress that this version cannot read, and it is left as it is. Go online and reload the page; until then, save your work as a file.

## Buttons

button-hint = Hint
button-explain = Show me
button-put = Put a piece
button-undo = Undo
button-attacks = What does it attack?
button-attackers = Who attacks a square?
button-remove = Take a piece off
button-new-game = Play again
button-threat = What is the threat?
button-standing = Who is winning?
button-opinion = Was my move good?
button-why = Ask about a square
button-solution = Show the answer
button-skip = Skip
button-back = Step back
button-restart = Start again
button-task = What do I do?
button-flip = Turn the board
button-explore = Try things out
button-turn = Change whose move it is
button-clear = Empty the board
button-start = Starting position
button-mate = Look for a mate
button-fen = Show the position as text
button-play = Play from here
button-moves = List the moves
button-draw = Draw
button-resign = Resign
button-coach-on = Turn the coach on
button-coach-off = Turn the coach off
button-save = Save the game
button-leave = Finish
page-how-name = Choose its letter and its number below.
page-streak = { $days ->
        [1] day in a row
       *[other] days in a row
    }
