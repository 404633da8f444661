### What is wrong with a written board, and how to mend it.

board-error-blank = The board is blank.
board-error-unrecognised = `{ $text }` is not a board.
board-error-forms = Write a piece list such as `white: Ke1 Ra1; black: Ke8`, a FEN, a diagram of eight lines, `start` or `empty`.
board-error-link = This link holds no position. Set the position up in Lichess's board editor, and copy the FEN or the link shown under the board.
board-error-fen-ranks = This FEN has { $ranks } { $ranks ->
        [one] rank
       *[other] ranks
    }, and a board has 8. Write all eight with `/` between them, and `8` for an empty one.
board-error-fen-rank = Rank { $rank } of this FEN has { $squares } { $squares ->
        [one] square
       *[other] squares
    }, not 8. Each letter is one square, and each digit is that many empty squares.
board-error-fen-letter = `{ $letter }` means nothing in a FEN. Its pieces are always the English K Q R B N P, in lower case for Black, and 1 to 8 count empty squares.
board-error-fen-turn = After its board a FEN says whose move it is. Write `w` for White or `b` for Black, not `{ $text }`.
board-error-fen-castling = `{ $text }` is not a FEN's castling field. Write the letters of `KQkq` that apply, or `-` for none.
board-error-fen-en-passant = `{ $text }` is not a FEN's en passant field. Write the square that a pawn has just crossed, or `-` for none.
board-error-fen-count = `{ $text }` is not a count of moves. A FEN ends with two whole numbers up to { $most }, such as `0 1`; you may leave them out.
board-error-fen-extra = A FEN has at most six fields. Remove `{ $text }` and anything after it.
board-error-epd-operation = `{ $text }` is not an EPD operation. Write a name and its value, such as `bm Nf3;` or `dm 2;`.
board-error-epd-quote = A quotation mark on this line is never closed. Add the closing one.
board-error-word = `{ $text }` is not a side, a piece or a square. A piece list looks like `white: Ke1 Ra1 e2; black: Ke8`, and whose move it is goes in `turn`.
board-error-letter = `{ $letter }` is not a piece's letter. Use K for king, Q for queen, R for rook, B for bishop, N for knight and P for pawn.
board-error-language = language = "{ $code }"
board-error-foreign = `{ $text }` belongs to another language, and R is a rook in English but a king in Portuguese and Spanish. Put { $settings } at the top of the lesson (on the command line, use `--lang`).
board-error-no-side = Whose piece is `{ $text }`? Name the side first, as in `white: Ke1; black: Ke8`.
board-error-no-square = `{ $text }` has no square. Write where it stands straight after it, as in `rook a1`.
board-error-square-twice = Two pieces stand on { $square }. Move or remove one of them.
board-error-mixed-letters = This board uses both K and R, and in Portuguese and Spanish R is the king. Write R for the kings and T for the rooks.
board-error-rows = This diagram has { $rows } { $rows ->
        [one] row
       *[other] rows
    }, and a board has 8. Write an empty rank as eight dots.
board-error-row = Rank { $rank } of this diagram has { $squares } { $squares ->
        [one] square
       *[other] squares
    }, not 8. Write a dot for each empty square.
board-error-numbers = The numbers beside this diagram are out of order. Number the ranks from 8 down to 1, or leave the numbers out.
board-error-two-kings = There is more than one { $king-coloured }. Keep just one; a knight's letter is N.
board-error-back-rank = There is a pawn on { $square }, and no pawn ever stands on the first or last rank. Move it, or write the letter of the piece that you meant.
board-error-no-double-step = The en passant square is { $square }, but no pawn can just have crossed it. Check whose move it is, or write `-` there.
