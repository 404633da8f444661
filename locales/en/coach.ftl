### The coach: warnings, remarks, answers, and going through a game afterwards.

coach-state = The coach is { $on ->
        [yes] on, and will stop you before a blunder
       *[no] off. For warnings, type `coach on`
    }.
coach-loses = Wait: see what { $side } can do after { $played-both }.
coach-misses-mate = Wait: instead of { $played-both }, you could { $length ->
        [1] give checkmate at once
       *[other] force checkmate in { $length } moves
    }.
coach-stalemates = Wait: you are winning, but { $played-both } is stalemate, and only a draw.
coach-caption-before = Before your move
coach-ask = Take your move back?
coach-how = type `yes`, `no`, or another move
coach-turning-points = The turning points
coach-cost-points = { $side } put { $points ->
        [one] a point
       *[other] { $points } points
    } at risk.
coach-cost-missed-mate = { $side } missed a mate in { $length }.
coach-cost-stalemate = { $side } stalemated the king.
coach-cost-mate = { $side } allowed a checkmate.
coach-better = Better was { $better }.
coach-for-review = { $count ->
        [one] One of your mistakes is now an exercise
       *[other] { $count } of your mistakes are now exercises
    } in `review`.
coach-choice = The coach's own choice: { $better-words }.
coach-from-your-game = This is from one of your games. You chose { $played-words }, and there was better.

coach-misses-win = Wait: instead of { $played-both }, you could win { $points ->
        [one] a point
       *[other] { $points } points
    } { $more ->
        [yes] more
       *[no] of material
    }.
coach-move-was = The move was { $key-both }.
coach-cost-ground = { $side } let the position get much worse.
coach-cost-missed-win = { $side } missed a chance to win { $points ->
        [one] a point
       *[other] { $points } points
    }.
coach-praise = Well played: { $played-both }.
coach-early-queen = A tip: { $piece } has come out early, and smaller pieces can chase it about. Bring out your knights and bishops first.
coach-king-walk = A tip: { $piece } has moved, so it can no longer castle. While the queens are on the board, a king is safest castled behind its pawns.
coach-undeveloped = A tip: your pieces on { $squares } have not come out yet. In the opening, bring each one into play before you move another twice.
coach-threat = { $side } threatens { $played-both }.
coach-no-threat = I see no direct threat from { $side } just now.
coach-standing = { $prospect ->
        [winning] { $side } is winning
        [better] { $side } stands better
       *[level] The game is about level
    }.
coach-material = { $points ->
        [0] Material is equal
        [one] { $side } has one point more in material
       *[other] { $side } has { $points } points more in material
    }.
coach-enough-for-it = But with best play { $side } makes up for that.
coach-about-to-win = With the right moves, { $side } wins something soon.
coach-better-placed = What counts here is that the pieces of { $side } are better placed.
coach-only-move = { CAP($played-both) } was the only legal move.
coach-was-good = Yes, { $played-both } was a good move.
coach-was-playable = { CAP($played-both) } was not the best move{ $slight ->
        [yes] , though it changed little
       *[no] {""}
    }.
coach-was-mistake = No, { $played-both } was a mistake.
retry-offer = Would you like another try at your { $count ->
        [one] mistake
       *[other] { $count } costliest mistakes, taken back or not
    }?
retry-offer-how = press Enter for yes, or type `no`, `play`, `save FILE` or `back`
retry-title = Your game again
retry-move = Move { $number }.
retry-after = See what can follow { $played-both }.
analyse-help-file = A PGN file with one game or more
analyse-help-player = Your name, as the file has it
analyse-help-json = Print a line of JSON for each game, and ask nothing
analyse-usage = Name a PGN file, and your side if you like: `analyse my-game.pgn black`.
analyse-at = The game at line { $line } of { $path } cannot be analysed.
analyse-no-games = There is no game in { $path }. Export your game as PGN, and name that file.
analyse-no-moves = This game has no moves.
analyse-variant = It is a game of { $variant }, which has other rules. Choose a game of ordinary chess.
analyse-too-long = It has more than { $limit } moves. Cut it short.
analyse-not-playing = In none of these games is `{ $name }` the name of one player.
analyse-players = The file has names such as { $names }.
analyse-name-a-side = Write the name as the file does, or use `--side white` or `--side black`.
analyse-heading = { $total ->
        [one] A game
       *[other] Game { $number } of { $total }
    } · { $white } against { $black }
analyse-ask-side = Which side did you play?
analyse-how-side = type `white`, `black`, `skip` or `back`
analyse-side-unread = I need to know whose moves to look at.
analyse-ask-next = Shall we go through this game too?
analyse-how-next = press Enter for yes, or type `skip` or `no`
analyse-working = Going through the moves
analyse-stopped = The analysis was stopped, and nothing of it is kept.
analyse-clean = I found no mistake of yours in this game. Well played!
analyse-found = I found { $count ->
        [one] one move
       *[other] { $count } moves
    } of yours to look at again. Smaller slips may have escaped me.
analyse-severity = { $blunder ->
        [yes] A blunder
       *[no] A mistake
    }.
coach-also-hangs = Your move also hangs a piece.
coach-if-allowed = Here is why that would hurt.
