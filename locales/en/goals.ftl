### The goals that the rules decide. A goal is an infinitive, so that it fits every question.

goal-move = make a legal move
goal-escape = get out of check
goal-check = give check
goal-capture = capture a piece
goal-capture-target = capture { $victim }
goal-mate = give checkmate
goal-stalemate = stalemate { $side }
goal-castle = castle
goal-castle-short = castle short
goal-castle-long = castle long
goal-en-passant = capture en passant
goal-promote = promote a pawn
goal-block = block the check
goal-capture-checker = capture the piece that gives check
task-move-piece = move { $several ->
        [yes] a { $piece-name }
       *[no] { $piece }
    }
task-with-piece = { $goal } with { $several ->
        [yes] a { $piece-name }
       *[no] { $piece }
    }
task-to = { $goal } { $plain ->
        [yes] to
       *[no] on
    } { $to }
task-promoting = { $goal }, choosing a { $piece-name }

## First hints

nudge-move = Pick one of your pieces and see where it can go.
nudge-escape = There are three ways out of check: move the king, take the attacker, or put a piece in between.
nudge-check = Start from the { $side-adjective } king: from which squares could your pieces attack it?
nudge-capture = Look for an enemy piece on a square that one of yours attacks.
nudge-mate = Try each check in your head. Mate is the one with no escape, no block and no capture.
nudge-stalemate = Take away the last free squares without attacking the king.
nudge-castle = To castle, move the king two squares towards the rook. Short is towards the h-file, long towards the a-file.
nudge-en-passant = Take the pawn that has just made a double step, as if it had moved only one square.
nudge-promote = A pawn promotes when it reaches rank { $rank }.
nudge-block = Find the squares between the attacker and your king. Which piece can reach one?
nudge-capture-checker = Find the piece that attacks your king. Which of your pieces attacks it?

## Goals met

met-escape = Your king is safe again.
met-capture = { CAP($victim-full) } leaves the board.
met-castle = The king goes to { $king }, and the rook hops over it to { $rook }.
met-en-passant = Your pawn lands on { $to }, and the pawn on { $victim } leaves the board.
met-promote = The pawn becomes { $piece-a } on { $to }.
met-block = { CAP($piece) } now stands between your king and { $checker }.

## Goals missed

missed-capture = That takes nothing: { $to } was empty. To capture, land on the square of an enemy piece.
missed-by-stalemate = That is stalemate, only a draw.
missed-mate-only-check = It is check, but not mate.
missed-mate-no-check = A mate must be a check.
missed-stalemate = Stalemate needs no check and no legal move.
missed-castle = That moves only { $piece }. To castle, move the king two squares towards a rook, and the rook follows by itself.
missed-castle-wing = { $short ->
        [yes] That is the short castling. The long one goes towards the a-file.
       *[no] That is the long castling. The short one goes towards the h-file.
    }
missed-en-passant = { CAP($piece) } has not taken en passant. For that, a pawn goes diagonally to the square that the enemy pawn has just crossed.
missed-promote = { CAP($piece) } is not promoted: only a pawn that reaches rank { $rank } is.
missed-block = That gets out of check, but not by blocking. Put a piece between your king and { $checkers }.
missed-capture-checker = That gets out of check, but it does not take { $checkers }.
missed-no-check-to-meet = Your king is not in check.
task-other-piece = That moves { $piece }, and here the task is for { $wanted }.
task-other-square = That takes { $piece } to { $reached }, and here the move must end on { $to }.
task-other-victim = That does not take { $victim }.
task-other-promotion = That leaves { $piece }, and here a pawn must become a { $wanted-name }.
