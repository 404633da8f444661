demo-bad-move = The demonstration cannot go on with `{ $typed }`: neither side may play it there.
demo-too-long = A demonstration may have up to { $most } moves. Shorten it, or split it between two explanations.
again-heading = Step by step · { $step }/{ $steps }
again-how = { $last ->
        [yes] press Enter to go back
       *[no] press Enter to see what comes next
    }
again-not-counted = That was only a demonstration, so I did not count `{ $typed }`. Here is where you were.
again-offer = To watch it on the board, type `explain`.
again-remember = Let us go back to the example.
again-example = Let me do one like it first.
again-no-more = It often gets clear once you try it, so go on. To ask about a word, type `what is` and the word.
again-moves = { CAP($piece-full) } goes from { $from } to { $to }.
again-takes = { CAP($piece-full) } goes from { $from } to { $to }, and takes { $victim-full }.
again-castles = { CAP($side) } castles: the king goes two squares, to { $to }, and the rook hops over it.
again-becomes = There it becomes a { $piece-name }.
again-suppose = Let us try your move, and see.
again-game-over = { $mate ->
        [yes] That is checkmate, and the game is lost.
       *[no] No move is left, and the game is only a draw.
    }
again-lost = Count what has left the board: { $side } has lost { $points ->
        [one] one point
       *[other] { $points } points
    } more than it took.
walk-knight-straight = Let us go slowly. Watch the knight: first two squares in a straight line, as far as { $to }…
walk-move = { $piece-role ->
        [knight] …and then one to the side, like the letter L.
        [rook] Let us go slowly. The rook slides in a straight line, like a train on its rails.
        [bishop] Let us go slowly. The bishop slides on a slant, from corner to corner of the squares.
        [queen] Let us go slowly. The queen slides straight or on a slant, and never turns on the way.
        [king] Let us go slowly. The king takes one small step.
       *[pawn] Let us go slowly. A pawn walks straight ahead, one square. On its first move it may walk two.
    }
walk-reach = From { $from }, { $piece } can go to any of the marked squares.
walk-blocked = { $piece-role ->
        [knight] Now { $friend } is in the way, but that does not matter: the knight jumps over it.
        [king] Now { $friend } is beside it. Two pieces of one side cannot share a square.
        [pawn] Now { $friend } is right in front of it, and the pawn cannot walk at all.
       *[other] Now { $friend } is in the way. { CAP($piece) } has to stop before it, and cannot jump.
    }
walk-capture = { $piece-role ->
        [pawn] A pawn takes in another way: one square forward, on a slant.
       *[other] It may land on a piece of the other side, which then leaves the board.
    }
guide-continue = There is nothing to answer now. Read, look at the board, and press Enter when you are ready.
guide-command = You choose what comes next. If you are not sure, type `today`, and I will choose for you.
guide-square-name = Find the marked square. Follow it down to the edge for its letter, and across to the edge for its number. Type the letter and then the number, with no space.
guide-square = Choose a square and type its name: the letter under it, and then the number beside it.
guide-squares = The answer is some squares. Type the name of one that you have found, a letter and a number, and press Enter. You can give them one at a time, and I will keep count. If there are none, type `none`.
guide-number = Count them on the board, one by one, and type only the number.
guide-word = Read the question, and then type one of these: { $words }.
guide-choice = One of the answers under the question is right. Type the letter or the number in front of it.
guide-move = Choose one of your pieces and where it is to go. Type the square that it stands on, a space, and the square that it goes to.
guide-game = We take turns, and now it is yours.
guide-promotion = Your pawn has reached the far end, and becomes a stronger piece. Type which: most players choose `queen`.
guide-moves = Several moves may be right, and I want them all. Type one: the square that the piece stands on, a space, and the square that it goes to. Then the next. When there are no more, type `done`.
guide-route = Here only you move, again and again. Type the square that your piece goes to first, and press Enter. Then the next, until you are there.
guide-stuck = To see how it is done, type `explain`; for a clue, `hint`.
finish-ask = Now finish it: take what you have won.
sign-move = `{ $typed }` is a move, written the short way.
sign-piece = The { $letter } stands for { $piece }.
sign-pawn = With no capital letter in front, it is a pawn that moves.
sign-origin = The { $origin } tells where it comes from.
sign-takes = The x means that it captures.
sign-square = It lands on { $to }.
sign-promotion = There it becomes a { $piece-name }.
sign-castling = It means castling { $long ->
        [yes] long, on the queen's side
       *[no] short, on the king's side
    }.
sign-check = { $mate ->
        [yes] The # means checkmate.
       *[no] The + means check.
    }
cli-about-today = A sitting of about ten minutes: a little review, the next piece of the course and something to play
today-plan = Today, in about ten minutes: { $reviews ->
        [yes] a few things to remember, then something new
       *[no] something new
    }, and at the end something to play.
today-rest-of-lesson = That is enough of "{ $title }" for one sitting. Next time we go on from here.
today-done = That is today's work done. Now for some fun!
today-stars = Shall we collect some stars with the rook?
today-pawns = Shall we have a race with only the pawns? The first to get one across wins.
lobby-game = Shall we play a whole game, at level { $level }? A coach will sit beside you, and `back` keeps the game for later.
lobby-game-unfinished = Shall we go on with your unfinished game?
lobby-game-piped = To try all this in a whole game, with a coach at your side, type `play { $level }`.
lobby-how-game = press Enter to play, or type `no`
lobby-side-trip = There is a side trip here, if you fancy it: "{ $title }". `open { $name }` takes you there.
lessons-optional = optional
progress-drills = Drills · right at the first try, and usual time for a question
progress-week = { $ago ->
        [0] This week
        [1] Last week
       *[other] { $ago } weeks ago
    }
progress-speed = { $seconds }.{ $tenths } s
spoken-goes-on = then { $takes ->
        [yes] takes
       *[no] to
    } { $to }
asking-pieces-left = Nobody has won yet. You have { $own ->
        [one] one piece
       *[other] { $own } pieces
    } left, and I have { $other ->
        [one] one
       *[other] { $other }
    }.
finish-done = { CAP($played-both) }. { $takes ->
        [yes] And there is your prize.
       *[no] That does it just as well.
    }
caption-looking-back = Looking back, to { $played }
lessons-more-parts = …and { $count ->
        [one] one more part
       *[other] { $count } more parts
    }
