### The tactical ideas: their names, how each works in a line, and the weakness that invites it.

idea-fork = a fork
idea-pin = a pin
idea-skewer = a skewer
idea-discovered-attack = a discovered attack
idea-double-check = a double check
idea-hanging-piece = a hanging piece
idea-trapped-piece = a trapped piece
idea-deflection = a deflection
idea-attraction = an attraction
idea-capture-defender = the capture of a defender
idea-in-between = an in-between move
idea-promotion = a promotion
idea-back-rank = a back-rank mate
idea-told = { $main ->
        [yes] The idea is
       *[no] There is also
    } { $idea }{ $named ->
        [yes] {""}
       *[no] , with { $played-both }
    }.
idea-hint = Look for { $idea }.
idea-needs-preparing = Another move has to prepare it.
idea-hangs = Nothing defends { $piece }.
idea-traps = { CAP($hunters) } { $hunters-count ->
        [one] attacks
       *[other] attack
    } { $piece }, which has no safe square.
idea-waits = { CAP($piece) } can be taken later: first comes { $check ->
        [yes] a check
       *[no] another capture
    }, which has to be answered.
idea-attacks-pinned = { CAP($piece) } attacks the pinned piece, which cannot run.
idea-cannot-guard = So { $piece } does not really guard { $square }.
idea-deflects = { CAP($guard) } is drawn away from { $ward }.
idea-attracts = { CAP($piece) } is lured to { $square }, where the next move attacks it.
idea-removes = { CAP($guard) } was guarding { $ward }.
idea-promotes = { CAP($pawn) } becomes { $piece-a } on { $square }.
idea-walled-in = { CAP($king) } is shut in by its own { $squares-count ->
        [one] man
       *[other] men
    } on { $squares }, and { $piece } mates along the rank.
weakness-fork = Look at { $targets }. Could one piece attack them together?
weakness-lined-up = { CAP($front) } and { $back } stand on one line.
weakness-screened = { CAP($slider) } is aimed at { $target }, with only one of your own pieces in the way.
weakness-loose = Count the defenders of { $piece }.
weakness-cramped = { CAP($piece) } is short of squares.
weakness-takeable = You could take { $piece } at once. Is there something to do first?
weakness-guard = { CAP($guard) } has a job to do: it guards { $ward }.
weakness-lure = On which square would you like { $piece } to stand?
weakness-runner = What stands between { $pawn } and the last rank?
weakness-back-rank = { CAP($king) } has no way off its back rank.
weakness-elsewhere = Look at { $targets }, and at the moves that force an answer.
idea-against = { $side }'s idea is { $idea }{ $named ->
        [yes] {""}
       *[no] , with { $played-both }
    }.
