### The kind endgame.

endgame-ask-mate = Play { $side } and give checkmate. I will defend as well as possible.
endgame-ask-promote = Play { $side } and promote the pawn safely. I will defend as well as possible.
endgame-ask-draw = Play { $side } and hold the draw for { $moves } moves.
endgame-ask-next = Your move.

## Moves that keep the result.

endgame-quickest = Good.
endgame-slower = That still wins, though { $best } was quicker by { $saved ->
        [one] one move
       *[other] { $saved } moves
    }.
endgame-missed-mate = That still wins, but { $best } was checkmate.
endgame-attacked = The king attacks { $piece }.
endgame-repeated = This position has come up before. Here you may go on, but in a game your opponent could claim a draw the third time.
endgame-one-rook-left = That cost you a rook. The other can still mate, with your king's help.
endgame-clock = The fifty-move rule leaves you { $left ->
        [one] one move
       *[other] { $left } moves
    }.
endgame-holding = Still a draw; { $left ->
        [one] one move
       *[other] { $left } moves
    } to go.
endgame-keeps-win = { $played } keeps the win.
endgame-keeps-draw = { $played } holds the draw.
endgame-distance = From there, { $mate ->
        [yes] mate
       *[no] promoting
    } takes { $moves ->
        [one] one more move
       *[other] { $moves } more moves
    } with best play.
endgame-none-quicker = No move is quicker.
endgame-one-quicker = The best move would save { $saved }.
endgame-lets-out = It lets the king out: its room grows from { $before } to { $after } squares.
endgame-shuts-in = It shuts the king in: its room shrinks from { $before } to { $after ->
        [one] one square
       *[other] { $after } squares
    }.
endgame-drops-rook = The king can take { $piece }, and then the other rook has to mate with your king's help.
endgame-takes-opposition = It takes the opposition: the kings face each other, and the other side is to move.
endgame-takes-last = Only the two kings are left.
endgame-mated = Checkmate!
endgame-promoted = The pawn has promoted safely, and the win is certain.
endgame-perfect = That took { $moves ->
        [one] one move
       *[other] { $moves } moves
    }, and it cannot be done in fewer.
endgame-count = That took { $moves } moves; perfect play takes { $fewest }.
endgame-drawn-stalemate = Stalemate: you have held the draw!
endgame-drawn-material = Nobody has enough left to give mate: you have held the draw!
endgame-drawn-held = You have held the draw for { $moves } moves!
endgame-drawn-fifty = Fifty moves have passed with no capture or pawn move: you have held the draw!

## Moves that throw it away.

endgame-win-thrown = That throws away the win.
endgame-too-weak = A king and { $piece-a } cannot give mate.
endgame-too-slow = After it you can no longer win before the fifty-move rule makes it a draw.
endgame-taken = { CAP($king) } takes { $piece }, which nothing defends.
endgame-caught = { CAP($king) } goes to { $to } and catches the pawn on { $pawn }: your king is too far away to help.
endgame-rook-pawn = { CAP($king) } goes to { $to }. A pawn on the edge cannot promote once that king reaches the corner at { $corner }, or shuts your king in there.
endgame-opposition = { CAP($king) } goes to { $to } and takes the opposition: the kings face each other, and yours must give way.
endgame-blockade = { CAP($king) } goes to { $to }, and can no longer be kept out of the path of the pawn on { $pawn }.
endgame-draw-thrown = That throws away the draw.
endgame-capture-missed = You could have taken { $piece }.
endgame-outrun = On { $to } your king is outside the square of the pawn on { $pawn }, which reaches { $last } first.
endgame-opposed = { CAP($king) } goes to { $to } and takes the opposition: your king must give way, and the pawn gets through.
endgame-forced-through = { CAP($piece) } goes to { $to }, and you cannot stop { $pawn ->
        [yes] the pawn from promoting { $moves ->
            [one] at once
           *[other] within { $moves } moves
        }
       *[no] the mate
    }.

## Hints.

endgame-hint-mate = There is a mate in one.
endgame-hint-take = Is the piece beside your king defended?
endgame-hint-promote = It is time to promote. Make sure that the other king will still have a move.
endgame-hint-opposition = Take the opposition: face the other king, with one square between you.
endgame-hint-defend = Head for the squares in front of the pawn. When you must step back, be ready to face the other king.
endgame-hint-escort = The king leads the way: it must guard the squares in front of its pawn.
endgame-hint-push = Count the moves. Can the other king stop the pawn if it goes now?
endgame-hint-queen = Shut the king in with your queen, always leaving it a move. Then bring your own king closer.
endgame-hint-rook = Shut the king in with your rook, and bring your own king up. Check when the kings face each other.
endgame-hint-ladder = One rook holds the king back, and the other checks on the next line. Keep both away from the king.
endgame-hint-piece = Move { $piece }. With best play you need { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
endgame-hint-file = Your king needs a square on the { $file }-file.

## For the teacher.

endgame-bad-material = An ending needs a king with a queen, a rook, two rooks or a pawn against a bare king. For other material, use the kind `mate` or `line`.
endgame-no-pawn = There is no pawn to promote. Write `goal = "mate"`.
endgame-wrong-turn = With this goal the learner plays { $side }, and it is the other side's turn. Write `turn = "{ $name }"`, or make the first move in `played`.
endgame-over = The game is already over here, so there is nothing to play. Change the position.
endgame-is-lost = The draw cannot be held: { $side } wins against every defence. Change the position.
endgame-is-drawn = { $late ->
        [yes] The fifty-move rule draws this before it can be won. Lower the FEN's count of half-moves.
       *[no] This position is a draw against the best defence, so the goal cannot be reached. Change the position.
    }
