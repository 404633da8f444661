### The kind `game`: a position played out against the tutor.

playout-ask = Play { $side }, and { $goal ->
        [draw] hold the draw for { $moves } moves
        [promote] promote a pawn
        [capture-all] capture every enemy piece
       *[win] { $by ->
            [race] be the first to get a pawn to the last rank
            [capture] win by capturing every enemy piece
           *[mate] win by checkmate
        }
    }.
playout-within = You have { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
playout-stop-pawns = { $side } wins if one of its pawns reaches the last rank.
playout-moves-left = You have { $left ->
        [one] one move
       *[other] { $left } moves
    } left.
playout-plays-on = You have lasted long enough, but your opponent looks to be winning, so the game goes on.
playout-reached = { $goal ->
        [draw] The game is saved
       *[win] The goal is reached, in { $moves ->
            [one] one move
           *[other] { $moves } moves
        }
    }!
playout-caption-end = How it ended
playout-drawn = The game is drawn.
playout-took-all = There is nothing left to capture.
playout-harmless = { $side } has too little left to give checkmate.
playout-out-of-moves = You have used your { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
playout-no-pawn = You have no pawn left to promote.
playout-no-force = You have too little left to give checkmate.
playout-tabled = With these pieces best play is known exactly, and { $goal ->
        [draw] the draw cannot be held
       *[win] the goal cannot be reached
    } from here.
playout-turned = The game turned at your move { $number }, { $played-both }.
playout-back = Try another move from there.
playout-again = I cannot find one move to blame, so try again from the start. `hint` shows a plan.
playout-no-progress = It was the last moment { $goal ->
        [draw] to hold the draw
       *[win] to reach the goal
    }, and that move of { $piece } does not do it.
playout-needs-pawn = { $side } is to move and has no pawn to promote. Add one, or choose another `goal`.
playout-needs-prey = { $side } has nothing that can be captured. Add a piece, or choose another `goal`.
playout-decided = So this game is decided before { $side } has moved. Change the board, `goal` or `in`.
playout-blocked-all = { CAP($side) } cannot move at all: you have stopped them for good.
