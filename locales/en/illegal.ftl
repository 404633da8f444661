### Why a move is illegal: the rule, the piece and the square.

illegal-no-piece = There is no piece on { $from } to move.
illegal-no-such-piece = You have no { $piece-name } on the board.
illegal-none-on-file = You have no { $piece-name } on the { $file }-file.
illegal-none-on-rank = You have no { $piece-name } on rank { $rank }.
illegal-none-on-square = You have no { $piece-name } on { $from }.
illegal-other-piece = The piece there is { $piece-a }.
illegal-none-reaches = None of your pieces moves in a way that reaches { $to }.
illegal-not-yours = { CAP($piece) } belongs to { $owner }, and it is { $side }'s move.
illegal-stays = { CAP($piece) } is already there. A move must take it to another square.

illegal-cannot-go = { CAP($piece) } cannot go to { $to }.
illegal-shape-king = A king moves just one square, in any direction.
illegal-shape-king-castling = In castling it goes exactly two.
illegal-shape-queen = A queen moves in a straight line: along a rank, a file or a diagonal.
illegal-shape-rook = A rook moves in a straight line, along its rank or its file.
illegal-shape-bishop = A bishop moves only along its diagonals.
illegal-shape-bishop-colour = A bishop moves only along diagonals, so it never leaves the colour that it stands on.
illegal-shape-knight = A knight jumps in an L: two squares straight, then one to the side.
illegal-shape-pawn = A pawn steps straight ahead, and captures just one square diagonally ahead.
illegal-shape-pawn-back = A pawn never moves backwards: { $side }'s pawns walk towards rank { $rank }.
illegal-shape-pawn-sideways = A pawn never moves sideways.
illegal-shape-pawn-passing = To take en passant, a pawn lands on the square that the other pawn crossed: { $to }.
illegal-shape-pawn-double = A pawn may go two squares only from its starting rank, rank { $rank }.
illegal-shape-pawn-far = A pawn goes one square at a time, or two from its starting rank.

illegal-own-piece = { CAP($piece) } cannot take { $other }: you never capture your own pieces.
illegal-blocked = { CAP($piece) } cannot go to { $to }: { $blocker } is in the way.
illegal-no-jumping = Only a knight jumps over pieces.
illegal-no-capture-ahead = A pawn captures diagonally, never straight ahead.
illegal-needs-empty = A pawn steps only onto an empty square.
illegal-takes-king = { CAP($piece) } attacks { $king }, but a king is never captured.

illegal-nothing-to-capture = { CAP($piece) } goes diagonally only to capture, and there is nothing to take on { $to }.
illegal-no-capture-by-of = No { $piece-name } of yours attacks { $victim-a }.
illegal-no-capture-by = No { $piece-name } of yours has that capture to make.
illegal-no-capture-of = None of your pieces attacks { $victim-a }.
illegal-no-capture = That piece has no such capture to make.
illegal-no-en-passant = To take en passant you need a pawn on rank { $rank }, beside an enemy pawn that has just moved two squares.
illegal-en-passant-expired = { CAP($piece) } has nothing to take on { $to }. En passant works only straight after a two-square step, and { $pawn } has not just made one.

illegal-only-pawns-promote = { CAP($piece) } cannot become another piece: only pawns promote.
illegal-promotion-choice = A pawn that reaches { $to } must become a queen, a rook, a bishop or a knight.
illegal-promotion-early = A pawn cannot promote on { $to }: it must first reach rank { $rank }.

illegal-pinned = { CAP($piece) } is pinned: if it leaves the line, { $pinner } attacks your king on { $king }.
illegal-en-passant-uncovers = If { $piece } takes en passant, both pawns leave their squares, and then { $pinner } attacks your king on { $king }.
illegal-into-check = On { $to } { $attackers } would attack the king.
illegal-never-into-check = A king may never step into check.
illegal-same-line = The king is in check already, and stepping back stays on the path of the same attack.
illegal-king-takes-defended = The king cannot take { $victim }: { $attackers } { $attackers-count ->
        [one] defends
       *[other] defend
    } it, so the king would be in check.
illegal-kings-touch = The king cannot go to { $to }, next to the other king on { $king }. Two kings never touch.
illegal-still-in-check = Your king on { $king } would still be in check from { $checkers }.
illegal-ways-out = { $blockable ->
        [yes] You must move the king, take { $checker } or put a piece in between.
       *[no] You must move the king or take { $checker }.
    }
illegal-double-check = Two pieces are giving check, so only a king move will do.

illegal-castle-king-away = A king castles only from { $king }, before it has ever moved.
illegal-castle-no-rook = Castling on that side needs your rook on { $rook }, and it is not there.
illegal-else-one-square = Without castling, a king moves just one square.
illegal-castle-rook-moved = The rook on { $rook } has already moved, so it can never castle, even after coming back.
illegal-castle-moved = The king on { $king } or the rook on { $rook } has already moved. Castling needs a king and a rook that have never moved.
illegal-castle-blocked = To castle, every square between the king and the rook on { $rook } must be empty, and { $blockers } { $blockers-count ->
        [one] is
       *[other] are
    } in the way.
illegal-castle-in-check = A king in check may not castle, and { $checkers } { $checkers-count ->
        [one] is
       *[other] are
    } giving check.
illegal-castle-through-check = The king would cross { $square }, which { $attackers } { $attackers-count ->
        [one] attacks
       *[other] attack
    }. A king may not castle across an attacked square.
illegal-castle-into-check = The king would land on { $square }, in check from { $attackers }. A king may not castle into check.
