### Puzzles of many moves with no opponent.

## Routes

route-ask-piece = Make moves in a row with { $piece }.
route-ask-side = Make moves in a row for { $side }.
route-ask-still = { CAP($side) } stands still.
route-ask-stars = { $stars-count ->
        [one] Stop on the star on { $stars }.
       *[other] Stop on every star, in any order: { $stars }.
    }
route-ask-prey = Capture all of { $side }'s pieces{ $king ->
        [yes] { " " }but the king.
       *[no] { "." }
    }
route-ask-goal = With your last move, { $goal }.
route-ask-safe = Never stop on an attacked square.
route-ask-limit = You have { $left } { $left ->
        [one] move
       *[other] moves
    }.
route-how = { $alone ->
        [yes] type the square to go to, or several in a row
       *[no] type where a piece stands and then where it goes
    }
route-where-to = That is where the piece stands now. Type the square that it should go to.
route-played = { CAP($played) }.
route-kept = What came before is kept: { $moves }.
route-stars-left = { $stars-count ->
        [one] Now for the star on { $stars }.
       *[other] Stars left: { $stars }.
    }
route-prey-left = { $count } { $count ->
        [one] piece is
       *[other] pieces are
    } left to take.
route-moves-left = You have { $left } more { $left ->
        [one] move
       *[other] moves
    }.
route-best = { CAP($played) }. Done in { $moves } { $moves ->
        [one] move
       *[other] moves
    }, and there is no shorter way.
route-longer = { CAP($played) }. Done in { $moves } moves. The shortest way takes { $fewest }.
route-only = In this exercise only { $piece } moves.
route-unsafe = { $to } is not safe: { $attackers } could take your { $piece-name } there.
route-too-slow = { $left ->
        [0] { CAP($played) } would be your last move, and you would still need { $needed } more.
       *[other] After { $played } you would need { $needed } more moves, and you would have only { $left }.
    }
route-too-few = { $left ->
        [0] { CAP($played) } would be your last move, and it does not finish the task.
       *[other] After { $played } there is no way to finish in the moves that are left.
    }
route-dead-end = { CAP($played) } is a dead end: after it there is no way to finish, however many moves you make.
route-stays = { CAP($piece) } stays where it is: try another move.
route-hint-fewest = From here it can be done in { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
route-hint-first = Head for { $square } first.
route-hint-piece = Start with { $piece }.
route-no-aim = A route needs somewhere to go. Add `stars`, such as `stars = "e4 h7"`, or a `goal`.
route-no-prey = { CAP($side) } has nothing to capture on this board. Add some of its pieces, or change `turn`.
route-needs-more = The shortest route takes { $fewest } moves: { $moves }. Write `in = { $fewest }` or more.
route-not-within = No route of at most { $limit } { $limit ->
        [one] move
       *[other] moves
    } does this. Raise `in`, or change the board.
route-impossible = No series of moves by { $side } does this. Check `turn`, and look for a square that is walled off, of the wrong colour for a bishop, or attacked under `safe`.
route-too-long = The tutor follows a route for { $most } moves at most. Type `restart` to begin again.
route-too-large = This route has too many possibilities to be proved. Name one piece with `square`, set `in`, or use fewer stars.

## Queens

word-impossible = impossible, not possible, cannot be done, cant be done, cant, cannot, no way
word-remove = remove, lift
queens-ask = Put { $count } { $count ->
        [one] queen on the board.
       *[other] queens on the board so that none attacks another.
    }
queens-ask-more = Add { $more } more { $more ->
        [one] queen
       *[other] queens
    }, to make { $count }, so that none attacks another.
queens-how = type squares, one or several at a time, or `{ $impossible }`
queens-unreadable = I could not read `{ $typed }`. Type a queen's square, such as `d4`; `remove d4` to lift her again; or `{ $impossible }`.
queens-attacked = Not { $square }: the queen on { $queen } attacks it along { $line ->
        [rank] the rank
        [file] the file
       *[diagonal] the diagonal
    }.
queens-placed = { $squares-count ->
        [one] The queen on { $squares } stays.
       *[other] The queens on { $squares } stay.
    }
queens-progress = Queens on the board: { $placed } of { $count }.
queens-solved = { $count ->
        [one] The queen is on the board.
       *[other] That makes { $count } queens, and none attacks another.
    }
queens-already-there = A queen already stands there.
queens-fixed = The queen on { $square } is part of the puzzle, so she stays.
queens-none-there = There is no queen on { $square } to lift.
queens-dead-end = This is a dead end.
queens-full = Every empty square is now attacked.
queens-way-back = Type `undo` to go back, or `remove` and a square to lift one queen.
queens-pigeonhole = The board has only 8 ranks, so with { $count } queens two would share a rank and attack each other.
queens-rank-closed = Each rank needs a queen, and all of rank { $rank } is attacked.
queens-file-closed = Each file needs a queen, and all of the { $file }-file is attacked.
queens-no-room = The free squares cannot hold { $more } more { $more ->
        [one] queen.
       *[other] queens without two attacking each other.
    }
queens-impossible = It is impossible.
queens-show-me = Yes, it can be done. Now show me: type the squares.
queens-possible = It can be done, and from this very position: one way has a queen on { $square }.
queens-only-from-here = With the queens where you have put them, it is. But the puzzle can be solved.
queens-hint-ranks = How many queens can one rank hold? And how many ranks are there?
queens-hint-free = Find every square that no queen attacks. Is there room for all the rest?
queens-hint-knight = No two queens may share a rank, a file or a diagonal. Queens a knight's jump apart never do.
queens-hint-alive = Your queens so far are part of a solution. Look at the files that have no queen yet.
queens-hint-file = Try the { $file }-file: it has { $open } free { $open ->
        [one] square
       *[other] squares
    }.
queens-hint-square = Put a queen on { $square }.
queens-hint-lift = Without the { $squares-count ->
        [one] queen
       *[other] queens
    } on { $squares } there is a way: type `remove { $typed }`.
queens-other-piece = This puzzle's board may hold only queens. Remove { $piece }.
queens-given-attack = The queen on { $queen } is already in line with { $others }. Move or remove one of them.
queens-none-to-place = `count` includes the queens on the board, which already has { $given }. Raise it, or remove some.

## The knight's tour

tour-ask = Starting on { $start }, take the knight to all { $all } squares, landing on each just once.
tour-how = type the next square, or several in a row; `undo` goes back
tour-unreadable = I could not read `{ $typed }`. Type the squares where the knight lands: a letter and a number for each.
tour-already-there = The knight is on { $at } now. Type the square that it should jump to.
tour-off-board = { $square } is outside this board, which runs from a1 to { $corner }.
tour-visited = The knight has already been on { $square }, its square number { $number }. A tour visits each square just once.
tour-progress = The knight is on { $at }: { $visited } of { $all } squares.
tour-stuck = This is a dead end: every jump from { $at } lands on a square already visited.
tour-cut-off = This is a dead end: the knight can no longer get to { $squares }.
tour-traps = This is a dead end: { $squares } each have one way in and no way out, and only one square can be the last.
tour-no-way = This is a dead end: the knight can still jump, but every path from here misses some square.
tour-way-back = There was still a way from { $square }, square number { $number }: type `undo` to go back.
tour-done = That is all { $all } squares, each just once: a knight's tour!
tour-closed = It even ends one jump from where it began.
tour-hint-rule = Jump to the square that has the fewest ways out, before it gets cut off. Corners and edges have fewest.
tour-exits = { $square } has { $exits }
tour-hint-exits = Count the ways out of each square that you can jump to: { $exits }.
tour-other-piece = A tour's board holds only the knight, on `square`. Remove { $piece }, or leave `board` out.
tour-impossible = No tour of the { $size } by { $size } board starts on { $square }. A knight changes colour at every jump, so it must start on the colour that has one square more: choose a square of a1's colour.
tour-unproved = The search was stopped before it found a tour. Check this lesson again.
