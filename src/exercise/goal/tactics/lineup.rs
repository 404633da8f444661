//! Two pieces of one side on the line of an enemy bishop, rook or queen: the shape of a pin or a skewer.

use crate::chess::{Board, Role, Side, Square};
use crate::exercise::{Code, Reason};
use crate::text::{Text, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub slider: Square,
    /// The piece that is attacked.
    pub front: Square,
    /// The piece that would be, if the front one moved.
    pub back: Square,
}

/// Every lineup whose slider belongs to `side`.
pub fn lineups(board: &Board, side: Side) -> Vec<Lineup> {
    let enemies = board.side(!side);
    let before = |back| {
        board.screened(back, side).map(move |line| Lineup { slider: line.slider, front: line.screen, back })
    };
    enemies.into_iter().flat_map(before).filter(|lineup| enemies.has(lineup.front)).collect()
}

impl Lineup {
    /// Whether the piece behind is the king, or worth more than the one in front.
    pub fn is_pin(&self, board: &Board) -> bool {
        let rank = |square| board.role_at(square).map(|role| (role == Role::King, role.value()));
        rank(self.back) > rank(self.front)
    }

    pub fn as_pin(&self, board: &Board) -> Text {
        let [slider, front, back] = self.names(board);
        msg!("tactic-pins", slider = slider, front = front, back = back)
    }

    pub fn as_skewer(&self, board: &Board) -> Text {
        let [slider, front, back] = self.names(board);
        msg!("tactic-skewers", slider = slider, front = front, back = back)
    }

    pub fn not_a_pin(&self, board: &Board) -> Reason {
        let [_, front, back] = self.names(board);
        self.drawn(Code::NotPin, msg!("tactic-not-pin-order", front = front, back = back))
    }

    pub fn drawn(&self, code: Code, text: Text) -> Reason {
        Reason::new(code, text).blame(self.slider).lines(self.slider, self.back)
    }

    fn names(&self, board: &Board) -> [Text; 3] {
        [self.slider, self.front, self.back].map(|square| Text::piece_on(board, square))
    }
}
