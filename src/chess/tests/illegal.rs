//! Each illegal move is blamed on the right piece, for the right cause.

use super::{position, reads};
use crate::chess::Position;
use crate::text::Lang::En;

#[test]
fn first_moves_that_beginners_try() {
    reads(
        &Position::start(),
        En,
        &[
            ("e5|e2e5|pawn to e5", "wrong-shape e2"),
            ("h5", "wrong-shape h2"),
            ("e4e5", "no-piece e4"),
            ("e7e5", "not-your-piece e7"),
            ("Bg1f3", "no-piece g1"),
            ("Ng3", "wrong-shape g1"),
            ("Nd2", "own-piece d2"),
            ("Bc4|bc4", "blocked e2"),
            ("Bc5|Bc3", "wrong-shape c1"),
            ("Ra3", "blocked a2"),
            ("Qd7", "blocked d2"),
            ("exd3", "nothing-to-capture e2"),
            ("e4=Q", "bad-promotion e2"),
            ("O-O|castle", "blocked f1 g1"),
            ("en passant|pawn takes", "nothing-to-capture"),
        ],
    );
}

#[test]
fn a_piece_that_is_not_there() {
    reads(
        &position("white: Ka1 Rb1; black: Nh8"),
        En,
        &[("Qd4|exd5|Rcc4|e5|bishop takes", "no-piece"), ("Ng6", "not-your-piece h8"), ("Rb1", "unreadable")],
    );
    reads(&position("white: Nd4"), En, &[("d5", "wrong-shape d4"), ("O-O", "no-piece")]);
}

#[test]
fn pawns() {
    let board = position(
        ". . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . p P . . .
         . . . P . . . .
         P . . . . . . n
         . . . . . . . P
         . . . . . . . .",
    );
    reads(
        &board,
        En,
        &[
            ("d5|d4xd5", "blocked d5"),
            ("h4|h3", "blocked h3"),
            ("a5|a2|a3b3", "wrong-shape a3"),
            ("exd6|exd6 e.p.|d6|en passant", "en-passant-expired d5"),
            ("exf6", "nothing-to-capture e5"),
            ("dxe5", "own-piece e5"),
        ],
    );
}

#[test]
fn pins_and_checks() {
    let board = position(
        ". . . . r . . k
         . . . . . . . .
         . . . . . . . .
         b . . . . . . .
         . . . . N . . .
         . . . . . . . .
         . . . . . n . P
         . . . . K . . r",
    );
    reads(
        &board,
        En,
        &[
            ("Nc3", "pinned e8, still-in-check h1"),
            ("h3", "still-in-check a5 h1"),
            ("Kd1", "into-check f2 h1"),
            ("Kd2", "into-check a5"),
            ("Kxf2", "e1f2"),
        ],
    );
}

#[test]
fn a_bare_square_two_ahead_of_a_pawn_is_that_pawns_try() {
    reads(&position("white: Ke1 Qe2 a4; black: Re8"), En, &[("a6", "wrong-shape a4"), ("b5", "pinned e8")]);
}

#[test]
fn en_passant_may_uncover_the_king_along_the_rank() {
    reads(&position("7k/8/8/K2pP2r/8/8/8/8 w - d6"), En, &[("exd6|en passant", "pinned h5")]);
}

#[test]
fn each_condition_of_castling() {
    let board = position(
        ". r . . . r . k
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         R . . . K . . R",
    );
    reads(&board, En, &[("O-O|e1g1|e1h1|Kg1", "castle-through-check f8"), ("O-O-O|castle", "e1c1")]);
    reads(&position("white: Ke1 Rh1; black: Re8 Rg8"), En, &[("O-O", "castle-in-check e8, into-check g8")]);
    reads(
        &position("white: Ke1 Ra1 Nb1"),
        En,
        &[("O-O-O|castle", "blocked b1"), ("O-O", "castle-no-right e1 h1")],
    );
    reads(&position("8/8/8/8/8/8/8/4K2R w -"), En, &[("O-O", "castle-no-right e1 h1")]);
    reads(&position("white: Kf1 Rh1"), En, &[("O-O", "castle-no-right e1 h1")]);
}

#[test]
fn a_king_is_never_captured() {
    reads(&position("white: Ra1; black: Ka8"), En, &[("Rxa8|rook takes king", "blocked a8")]);
}
