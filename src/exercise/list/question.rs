//! What a kind has to know for its question to be asked as a list or as a count.

use crate::chess::{Bitboard, Board, Piece, Position, Role, Side, Square};
use crate::exercise::{Code, Reason, reach};
use crate::text::{Diagram, Mark, Text, msg};

/// The chess of one list question.
pub trait ListQuestion: Send + Sync + 'static {
    fn position(&self) -> &Position;

    /// The question, for the squares themselves or for their `count`.
    fn ask(&self, count: bool) -> Text;

    fn required(&self) -> Bitboard;

    /// Squares on which good teachers differ, accepted and not required, in groups with the reason.
    fn allowed(&self) -> Vec<(Bitboard, Text)> {
        Vec::new()
    }

    /// The square that the question is about, which is always accepted.
    fn subject(&self) -> Option<Square> {
        None
    }

    /// Whether the answer is what acts on the subject, and not what the subject acts on.
    fn subject_is_target(&self) -> bool {
        false
    }

    /// Whether the answer is a patch of the board, with holes that a range may wrongly run over.
    fn is_an_area(&self) -> bool {
        self.subject_role() == Some(Role::King)
    }

    /// Every square that is no mistake.
    fn accepted(&self) -> Bitboard {
        let allowed = self.allowed().into_iter().map(|(squares, _)| squares);
        allowed.fold(self.required() | self.subject(), |all, squares| all | squares)
    }

    /// Whose pieces the answer is, if it is pieces and not squares.
    fn pieces_of(&self) -> Option<Side> {
        None
    }

    /// The piece to draw on each square that has been found.
    fn piece_to_place(&self) -> Option<Piece> {
        None
    }

    /// The square that a typed one stands for.
    fn alias(&self, square: Square) -> Square {
        square
    }

    /// Where the king lands, if the move is a castling that is written as a move onto the rook.
    fn castling(&self, _from: Square, _to: Square) -> Option<Square> {
        None
    }

    fn is_about_moves(&self) -> bool {
        false
    }

    fn subject_role(&self) -> Option<Role> {
        self.position().board().role_at(self.subject()?)
    }

    fn diagram(&self) -> Diagram {
        Diagram::new(self.position().board()).mark(self.subject(), Mark::Focus)
    }

    /// Why a square that is neither required nor allowed is wrong.
    fn stray(&self, square: Square) -> Reason;

    /// The first hint: the rule.
    fn nudge(&self) -> Text;

    /// The second hint: where to look for a missing square.
    fn pointer(&self, missing: Square) -> Text {
        reach::on_file(missing)
    }

    /// What is worth adding once the list is whole.
    fn explanation(&self) -> Text;
}

/// Why `square` cannot be in a list of the pieces of `side`, if it holds none.
pub fn not_a_piece_of(board: &Board, side: Side, square: Square) -> Option<Reason> {
    let Some(piece) = board.piece_at(square) else {
        return Some(Reason::new(Code::EmptySquare, msg!("list-no-piece")));
    };
    let text = msg!("list-other-side", piece = piece, side = side);
    (piece.side != side).then(|| Reason::new(Code::OtherSide, text).blame(square))
}
