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
purpose-mates = It forces checkmate in { $length } moves.
purpose-wins = It wins { $points ->
        [one] a point
       *[other] { $points } points
    } of material.
purpose-sound = It gives nothing away, and keeps the position together.
purpose-out-of-check = It gets the king out of check.
purpose-parries = It stops the threat of mate on { $square }.
purpose-escapes = It takes { $piece } out of danger.
purpose-saves = It saves { $piece }, which was in danger.
purpose-threatens-mate = It threatens mate on { $square }.
purpose-threatens = It threatens to take { $piece }.
purpose-takes = It { $traded ->
        [yes] trades off
       *[no] removes
    } { $piece }.
purpose-castles = It tucks the king away, and brings a rook into play.
purpose-checks = The check has to be answered, which gains time.
purpose-develops = It brings { $piece } into play.
purpose-runs = No enemy pawn can stop this pawn, and it comes closer to promoting.
purpose-centre = It takes space in the centre.
purpose-opens = It opens a way for the bishop.
purpose-king = With few pieces left, the king comes out to fight.
purpose-open-file = It puts the rook on a file where no pawn of its own is in the way.
purpose-activates = It gives { $piece } more squares to go to.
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
