### What a learner may type in a move. The first spelling is the one shown; accents and hyphens are optional.

word-pawn = pawn, pawns
word-knight = knight, knights, horse, horsey
word-bishop = bishop, bishops
word-rook = rook, rooks
word-queen = queen, queens
word-king = king, kings
word-white = white
word-black = black
word-short = short, kingside, king side, kings side
word-long = long, queenside, queen side, queens side
word-castle = castle, castles, castling
word-takes = takes, take, captures, capture, eats, eat, taking, kills
word-en-passant = en passant, e.p., ep
word-move-filler = to, the, from, on, at, a, move, moves, goes, check, checkmate, mate, and, my, go, play, put, square, onto, into, forward, i, please, can, will, jumps, up, down, is, giving
word-move-and = and, then
word-move-with = with, using
word-move-promote = promote, promotes, promoting, promotion, becomes
