### The command `worksheet`, and the words of its page.

paper-help-path = A lesson file, a folder of them, or a built-in lesson's name or number
paper-help-output = Write the page to this file instead of standard output
paper-help-no-key = Leave the answer key out, for a page to send to students
paper-working = Working out the answers
paper-written = Open it in a browser and print it{ $key ->
        [yes] ; the answer key starts on a page of its own
       *[no] {""}
    }.

paper-name = Name
paper-date = Date
paper-part = Part { $part } of { $parts }.
paper-part-later = Finish the part before this one first: these boards show its answers.
paper-follows = Goes on from exercise { $number }.
paper-legend-moves = Write your moves and the replies on the lines.
paper-legend-last-move = The marked corners show the last move.
paper-ending-mate = Play { $side } and give checkmate.
paper-ending-promote = Play { $side } and promote the pawn safely.
paper-how-square = Write one square.
paper-how-squares = Mark or write the squares, or write "none".
paper-how-number = Write a number.
paper-how-letter = Write its letter.
paper-how-circle = Circle one.
paper-how-move = Write the move, or draw an arrow.
paper-how-line = Write the moves of both sides.
paper-how-moves = Write each move, or draw its arrow.
paper-how-route = Draw the moves as arrows, or write them in order.
paper-how-queens = Draw the queens on the board. If it cannot be done, say so.
paper-how-tour = Number the squares on the board in the order of the jumps.
paper-how-game = Set it up, play it out with a partner, and write the moves.

paper-key = Answer key: { $title }
paper-also-right = Also right: { $answers }.
paper-also-allowed = Allowed, but not required: { $squares }.
paper-one-way = This is one way; others may be right too.
paper-unsolved = The tutor could not work this one out in time.
paper-help-per-page = Fill each page with this many exercises, as a workbook does. 6, 9 and 12 suit most classes
paper-legend-cover = Where a board says whose move it is, cover the text below it and choose a move first.
