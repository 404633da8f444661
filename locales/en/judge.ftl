### What the judge says of a move: what it is for, or what is wrong with it.

refute-slips = That { $had ->
        [winning] lets the win slip
        [better] gives up your advantage
        [level] spoils a level game
       *[worse] makes things worse
    }.
refute-perpetual = The checks never stop, and the game is drawn.
refute-wins-less = You come out { $points ->
        [one] a point
       *[other] { $points } points
    } up on the captures, but there was more to be had.
refute-leaves = { $prospect ->
        [winning] You are still ahead, but by far less
        [better] You are then only a little better
        [level] The game is then about level
        [worse] You then stand worse
       *[losing] You are then losing
    }{ $behind ->
        [0] {""}
       *[other] , { $behind } points behind
    }.
purpose-mates = That forces checkmate in { $length } moves.
purpose-wins = That wins { $points ->
        [one] a point
       *[other] { $points } points
    } of material.
purpose-sound = That gives nothing away, and keeps the position together.
purpose-out-of-check = That gets the king out of check.
purpose-parries = That stops the threat of mate on { $square }.
purpose-escapes = That takes { $piece } out of danger.
purpose-saves = That saves { $piece }, which was in danger.
purpose-threatens-mate = That threatens mate on { $square }.
purpose-threatens = That threatens to take { $piece }.
purpose-takes = That { $traded ->
        [yes] trades off
       *[no] removes
    } { $piece }.
purpose-castles = That tucks the king away, and brings a rook into play.
purpose-checks = The check has to be answered, which gains time.
purpose-develops = That brings { $piece } into play.
purpose-runs = No enemy pawn can stop this pawn, and it comes closer to promoting.
purpose-centre = That takes space in the centre.
purpose-opens = That opens a way for the bishop.
purpose-king = With few pieces left, the king comes out to fight.
purpose-open-file = That puts the rook on a file where no pawn of its own is in the way.
purpose-activates = That gives { $piece } more squares to go to.
advice-captures = Look at your captures, and count what could be taken back.
advice-improve = There is nothing to win at once. { $castles ->
        [yes] Think about your king's safety.
       *[no] { $home ->
            [yes] Which of your pieces are still at home?
           *[no] Which of your pieces or pawns could be doing more?
        }
    }
mate-backfires = It is your own king that is mated.
missed-mate-and-mated = Worse, the answer is { $played-both }.
purpose-sacrifices = It is a sacrifice: { $piece } is given up for the sake of what follows.
purpose-forces-win = That wins the game by force.
refute-outrun = { $race ->
        [yes] An enemy pawn then reaches the last rank first, and you lose
       *[no] You then lose the game, whatever you play
    }.
playout-looks-lost = This looks lost now. Play on to see why, or type `undo`.
playout-plan-draw = What does your opponent need to do to win? Find the move that keeps stopping it.
playout-plan-promote = Which of your pawns could get through, and what is holding it back?
playout-plan-mate = Take squares away from the enemy king to drive it to the edge, and bring your own king closer.
playout-plan-capture = What can you take safely? Deal first with whatever is closest to getting away.
refute-line = What follows: { $line }.
advice-attack = No capture wins anything yet. Which enemy piece is short of defenders, and how could you attack it?
