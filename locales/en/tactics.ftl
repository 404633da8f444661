### The tactical goals, and the kinds hanging, pinned and line.

## Goals and first hints.

goal-safe = make a move that leaves nothing to be taken at a loss
goal-attack = attack { $target } safely
goal-protect = protect { $target }
goal-win-material = win material
goal-best-capture = make the best capture
goal-stop-mate = stop the threat of mate
goal-fork = win material with a fork
goal-pin = pin a piece safely
goal-skewer = win material with a skewer
goal-discovered-attack = make a discovered attack
goal-double-check = give double check
goal-pin-and-win = win material with a pin
goal-remove-defender = win material by removing a defender
goal-trap = win material by trapping a piece

nudge-in-danger = { CAP($piece) } is in danger.
nudge-safe = Before you move, ask what could be taken afterwards, and whether you could take back.
nudge-attack = Start from { $target }: from which squares could you attack it without being taken?
nudge-protect = If { $target } were taken, which of your pieces could be ready to take back?
nudge-win-material = Look for an enemy piece with too few defenders. Try every capture, check and threat.
nudge-best-capture = For each capture, count what you take, less what is taken back.
nudge-threat = The threat is { $piece } going to { $to }.
nudge-stop-mate = You can take an attacker, block its way, guard the square, or give your king room.
nudge-fork = Pick two targets: the king, a bigger piece or an undefended one. Which safe square attacks both?
nudge-pin = Find an enemy piece on a line with its king, or with a bigger piece. Then attack along that line.
nudge-skewer = Find two enemy pieces on one line, and attack from the side of the bigger one.
nudge-discovered-attack = One of your pieces blocks another's line. Move it away with a threat of its own.
nudge-double-check = One of your pieces blocks another's line to the king. Move it so that it gives check too.

## What a search has found.

tactic-answers = { $side } answers with { $played-both }.
tactic-takes = { CAP($piece) } takes { $victim }.
tactic-goes = { CAP($piece) } goes to { $to }{ $check ->
        [yes] , with check
       *[no] {""}
    }.
tactic-line = Best play: { $line }.
tactic-mated = { $now ->
        [yes] That is checkmate.
       *[no] Then you cannot escape checkmate.
    }
tactic-stalemate = The game ends in stalemate, a draw.
tactic-loses = You lose { $points ->
        [one] a point
       *[other] { $points } points
    } of material.
tactic-even = { $traded ->
        [yes] The captures come out even, and you win nothing.
       *[no] You win nothing.
    }
tactic-wins = You win { $points ->
        [one] a point
       *[other] { $points } points
    } of material.
tactic-forces-mate = You even force checkmate.
tactic-unavoidable = Trouble follows, but no other move does better.
tactic-but = But see what follows.
tactic-better = { $good ->
        [yes] Good, but there is better.
       *[no] There is a better move.
    }
tactic-better-fork = Another fork would win even more.
tactic-better-skewer = Another skewer would win even more.
tactic-not-asked = A good move, but this exercise asks for something else.
tactic-try-again = Try again.

## Shapes.

tactic-forks = { CAP($piece) } attacks { $targets } at once.
tactic-fork-none = A fork attacks two pieces at once, and { $piece } attacks none.
tactic-fork-one = A fork attacks two pieces at once, and { $piece } attacks only { $target }.
tactic-fork-defended = A fork makes two threats. { CAP($piece) } does not threaten { $target }: { $guards } { $guards-count ->
        [one] defends
       *[other] defend
    } it, so taking it would win nothing.
tactic-pins = { CAP($slider) } pins { $front } to { $back }.
tactic-skewers = { CAP($slider) } attacks { $front }, and { $back } stands behind it.
tactic-no-lineup = { $slides ->
        [yes] { CAP($piece) } does not line up with two new enemy pieces, one behind the other.
       *[no] { CAP($piece) } cannot attack through a piece: that takes a bishop, a rook or a queen.
    }
tactic-not-pin-order = In a pin, the piece behind is the king or is worth more than the one in front. Here { $front } only shields { $back }.
tactic-not-skewer-order = That is a pin: { $back } matters more than { $front }. In a skewer, the bigger piece is in front.
tactic-skewer-ignored = { CAP($front) } is defended and need not move, so the piece behind it stays covered.
tactic-uncovers = The move uncovers { $slider }, which now attacks { $target }.
tactic-nothing-uncovered = { CAP($piece) } has not opened a line from another of your pieces to an enemy piece.
tactic-double-check = { CAP($pieces) } give check together, so the king must move.
tactic-single-check = Only { $piece } gives check. In a double check, two pieces do.
tactic-no-check = { CAP($piece) } gives no check, and uncovers none.

## Taking and defending.

tactic-you-take = You take { $victim }.
tactic-slow = The material is still there to be won, but this move does nothing towards it.
tactic-no-capture = { CAP($piece) } has captured nothing.
tactic-best-capture = That is the best capture.
tactic-attacks = { CAP($attackers) } now { $attackers-count ->
        [one] attacks
       *[other] attack
    } { $target }.
tactic-not-attacked = That makes no new attack on { $target }.
tactic-attack-took = That takes { $target }, and the task is only to attack it.
tactic-safe = That is safe: no capture leaves you worse off.
tactic-protects = { CAP($guards) } now { $guards-count ->
        [one] protects
       *[other] protect
    } { $target }.
tactic-not-protected = That gives { $target } no new defender.
tactic-protect-moved = That moves { $target } away. Leave it there, and defend it with another piece.
tactic-no-threat = No mate is threatened here.
tactic-stopped = That stops the mate that { $piece } threatened by going to { $to }.
tactic-escaped = That gets out of check, and no mate follows.
tactic-stops-at-a-price = That puts off this mate, at a price.
tactic-only-delays = A check only puts the mate off: once it is answered, the same threat is back.

## hanging

hanging-ask = { $count ->
        [yes] How many
       *[no] Which
    } { $side-adjective } pieces are hanging (they can be taken, and nothing defends them)?
hanging-king = A king is never taken, so it does not hang.
hanging-not-attacked = Nothing attacks { $piece }.
hanging-defended = { CAP($defenders) } { $defenders-count ->
        [one] defends
       *[other] defend
    } { $piece }.
hanging-untakeable = { CAP($attackers) } may not take { $piece }: that would leave { $attackers-count ->
        [one] its
       *[other] their
    } own king in check.
hanging-lost-anyway = { CAP($piece) } has a defender, but is in danger all the same.
hanging-nudge = Ask two things of each piece: can it be taken, and could anything take back?
hanging-pointer = See what { $piece } can take.
hanging-explained = { CAP($takers) } can take { $piece }.
hanging-none = Every piece is defended, or cannot be taken.

## pinned

pinned-ask = { $count ->
        [yes] How many
       *[no] Which
    } { $side-adjective } pieces are pinned to their king?
pinned-king = A king is never pinned: it is the piece behind the pin.
pinned-no-king = { $side } has no king on this board.
pinned-off-line = { CAP($piece) } is on no rank, file or diagonal with its king on { $king }.
pinned-not-alone = { CAP($piece) } is not the only shield against { $slider }: { $others } { $others-count ->
        [one] is
       *[other] are
    } in the way too.
pinned-wrong-piece = { CAP($enemy) } cannot reach the king along that line, so { $piece } is free to leave it.
pinned-no-pinner = { CAP($piece) } is in line with its king, but no enemy piece stands beyond it.
pinned-relative = It may still move, at a price.
pinned-nudge = Look out from the king along each rank, file and diagonal. Is there just one of its own pieces, and then an enemy that attacks along that line?
pinned-pointer = Follow the line from { $piece } to the king.
pinned-none = No piece stands alone between its king and an enemy bishop, rook or queen that aims at it.

## line

line-ask = Find the best move for { $side }.
line-ask-next = Find the next move.
line-good = { CAP($played) }.
line-done = Well played.
line-mate = { $played } is checkmate!
line-also = { $played } is good too. The main line starts with { $main }.
line-unforeseen = I cannot show that { $played } is a mistake, but this exercise has another move in mind. Try again.
line-nudge = { $check ->
        [yes] Look at every check.
       *[no] { $takes ->
            [yes] Look at every capture.
           *[no] The move is neither a check nor a capture. What could it threaten, or prevent?
        }
    }
line-wanted = the moves of both sides in turn, such as `"Nc7+ Kd7 Nxa8"`
line-bad-also = `also` lists other first moves, and `{ $typed }` cannot be played first.
tactic-is = That is { $idea }.
tactic-playable = That is a sound move, but it is not what this exercise asks for.
line-ask-exact = Play the move for { $side } that you have learnt.
line-exact = { CAP($played-both) } is not the move of this line, which is to be known by heart. { $same ->
        [yes] You do have the right piece: { $piece }.
       *[no] Look at { $piece }.
    }
line-better = { CAP($played-both) } is even better than this exercise's move, { $main }!
line-as-good = { CAP($played-both) } is good too{ $how ->
        [mates] : it forces mate
        [wins] : it also wins
       *[good] {""}
    }. This exercise follows another move. Can you find that one?
line-lesser = After { $played-both } you are still winning, but there is a much stronger move. Try again.
good-move-ask = Find a good move for { $side }.
good-move-found = { CAP($played-both) } is a good move.
good-move-no-choice = { $side } has only one legal move, so there is nothing to find. Change the board.
tactic-wins-later = That is the strongest move here, though what it wins comes later.
line-ask-guess = What did { $side } play? Any move as good counts too.
line-guessed = That is the move of the game.
line-guess-as-good = { CAP($played-both) } is as good as the move of the game, { $main }.
line-guess-weaker = I see no clear mistake in { $played }, but the move of the game looks stronger. Try again.
line-exact-and-guess = `exact` takes only your moves, and `guess` takes any as good. Remove one of them.
