### What every kind of exercise shares: prompts, lists, counts, moves and hints.

undecided = I could not work that out in time, so it counts neither for you nor against you. Try it again, or try another move.
did-you-mean = Did you mean `{ $word }`?
retype = If you mean `{ $word }`, type it that way.
pick-wrong = { $plain ->
        [yes] It is the other way round.
       *[no] The answer is not "{ $word }".
    }
left-out = The task was already done, so I left out `{ $typed }`.

## How to answer

how-enter = press Enter to go on
how-square = type one square: its letter, then its number
how-list = type squares, like: { $example }, or `none`
how-list-plain = type squares, or `none`
how-list-pieces = type the square of each piece, or `none`
how-list-more = type more squares, or `done`
how-number = type a number
how-pick = type { $words }
how-move = type a move: from and to, like: { $from } { $to }
how-all-moves = { $how }; put commas between moves
how-all-moves-more = type more moves, or `done`
how-choice = type a letter

## Lines that cannot be read

pick-unreadable = I did not understand that. Answer { $words }.
square-unreadable = I cannot read `{ $typed }` as a square. A square is a letter from a to h and a number from 1 to 8.
square-backwards = The letter comes first. If you mean { $square }, type it that way.
list-unreadable = I cannot read `{ $typed }`, so I have not counted this answer. A square is a letter from a to h and a number from 1 to 8.
list-empty = Type one square or more, or `none` if there are none.
list-no-such-piece = I see no other { $piece-name } on this board. Type the square that you mean.
list-which-piece = There is more than one { $piece-name }. Type the square of the one that you mean.
list-name-squares = I am not sure which squares you mean. Type each one as a letter and a number.
count-unreadable = This one wants only a number: how many are there?
move-unreadable = I cannot read `{ $typed }` as a move. Type the square that the piece stands on, then the square that it goes to.
move-stands-there = That is where your { $piece-name } already stands. Type its square, then the square that it goes to.
move-one-at-a-time = One move at a time, please. Type only your next move.
move-ambiguous = I am not sure which move you mean. Type { $moves }.
move-candidate = `{ $from } { $to }` for { $words }
move-needs-promotion = The pawn must become a queen, a rook, a bishop or a knight. Which? Type the move again with the piece, like: { $example }

## Lists and counts

list-stray = Not { $squares }.
list-kept = { $squares } { $squares-count ->
        [1] is
       *[other] are
    } right.
list-keep-going = Keep going.
list-subject = { $square } is where the question starts, so you need not list it.
list-allowed = { $squares } { $squares-count ->
        [1] is
       *[other] are
    } not needed, but no mistake:
list-whole = { $count ->
        [0] There are none.
        [1] That is the only one.
        [2] That is both of them.
       *[other] That is all { $count }.
    }
list-unfinished = Not yet: { $count ->
        [1] there is one
       *[other] there are { $count }
    } still to find.
list-left = { $count } still to find.
list-maybe-none = Remember that `none` is an answer too.
list-no-piece = An empty square does not count: the question is about pieces.
list-other-side = That is { $piece-a }, and the question is about { $side }'s pieces.
list-misnamed = Mind the name: the piece on { $square } is { $piece-a }.
count-right = { $count ->
        [0] There are none.
        [1] There is one: { $squares }.
       *[other] There are { $count }: { $squares }.
    }
count-too-few = { $count ->
        [0] There is at least one.
        [1] There is more than one.
       *[other] There are more than { $count }.
    }
count-too-many = { $count ->
        [1] Even one is too many.
       *[other] There are fewer than { $count }.
    }

## Moves

move-named = { CAP($played-both) }.
move-read-as = I read that as { $played-both }.
move-letter-r = In this language the letter R is the king.
move-show-me = Yes. Now show me: type the move.
move-is-possible = There is a way.
move-pointer = Move { $piece }.
move-pointer-file = Go to a square on the { $file }-file.
caption-after = If you play { $played-words }
caption-refutation = The answer would be { $played-words }
caption-line = After { $moves }
caption-placed = With { $piece }

## What the board does not show

fact-turn = { $side } to move.
fact-last-move = Last move: { $piece-full } { $took ->
        [yes] captured on
       *[no] went to
    } { $to }.
fact-castled = Last move: { $side } castled { $short ->
        [yes] short
       *[no] long
    }.
fact-played = Moves played: { $moves }.
fact-double-step = Last move: the { $side-adjective } pawn on { $from } went to { $to }.
fact-no-double-step = { $side }'s last move was not a pawn's double step.
fact-rook-moved = The rook on { $rook } has moved earlier in the game.
fact-king-or-rook-moved = The king on { $king } or the rook on { $rook } has moved earlier in the game.
fact-king-or-rooks-moved = The king on { $king }, or each of its rooks, has moved earlier in the game.

## Hints and "why"

hint-move = Play { $played-both }.
hint-answer = The answer: { $answer }
hint-none = I see no way to finish from here. Type `undo` to go back, or `restart`.
look-at-piece = Look at { $piece }.
look-on-file = Look on the { $file }-file.
look-along-file = Look along the { $file }-file, towards rank { $rank }.
look-along-rank = Look along rank { $rank }, towards the { $file }-file.
look-along-diagonal = Look along the diagonal from { $from } towards the { $file }-file and rank { $rank }.
why-legal = { CAP($played-both) } is a legal move.
why-rehearsed = If you played that, I would say:
why-holds = On { $square } stands { $piece-a }.
why-empty = { $square } is empty.
why-attackers = { CAP($pieces) } { $defends ->
        [yes] { $pieces-count ->
                [1] defends
               *[other] defend
            }
       *[no] { $pieces-count ->
                [1] attacks
               *[other] attack
            }
    } that square.
why-no-attackers = No piece attacks that square.

## How pieces attack and move

reach-rule = { $piece-role ->
        [pawn] A pawn attacks only the two squares diagonally in front of it.
        [knight] A knight jumps in an L: two squares straight, then one to the side.
        [bishop] A bishop goes only along diagonals.
        [rook] A rook goes only along its rank and its file.
        [queen] A queen goes along ranks, files and diagonals.
       *[king] A king reaches only the squares right next to it.
    }
reach-pawn-moves = A pawn steps straight ahead onto an empty square, two squares if it is still at home, and captures diagonally.
reach-king-moves = A king steps to a square next to it, but never to one that an enemy piece attacks.
reach-blocked = { CAP($blocker) } is in the way, and { $piece } cannot jump over it.
reach-pawn-ahead = { CAP($piece) } walks straight ahead, but it attacks only diagonally.
reach-pawn-backward = A pawn never attacks backwards, and { $piece-full } is heading for rank { $rank }.
reach-out-of-line = { CAP($piece) } does not reach there.

## The king

king-checked = { CAP($checkers) } { $checkers-count ->
        [1] attacks
       *[other] attack
    } { $king-full }.
king-not-checked = Nothing attacks { $king-full }.
king-absent = { $side } has no king on this board.
king-is-checkmate = It is checkmate.
king-is-stalemate = It is stalemate, a draw.
king-stalemated = { $side } is not in check, but has no legal move.
king-squares-guarded = { CAP($guard) } guards { $squares }.
king-squares-filled = { $squares-count ->
        [1] One of the king's own pieces stands
       *[other] The king's own pieces stand
    } on { $squares }.
king-no-help = No capture or block ends the check.
king-army-stuck = No other piece can move either.
king-can-capture = { CAP($piece) } can take { $victim }.
king-can-flee = { CAP($piece) } can escape to { $to }.
king-can-block = { CAP($piece) } can block the check on { $to }.
king-can-move = { CAP($piece) } can still move to { $to }.
list-nothing-right = So this one does not count as solved.
list-guessed = The right answers are in there too, and the board shows them. But with so many wrong ones it is a guess, and does not count as solved.
