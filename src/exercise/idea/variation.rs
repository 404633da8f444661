//! A line of play, and what becomes of each piece in it. Even plies are those of the side that it is played for.

use crate::chess::{Bitboard, Board, Move, Position, Role, Side, Square};
use crate::search::Budget;
use crate::search::exchange::{capture, lead, material_gain};
use crate::search::judge::holds;
use crate::text::Text;

/// What a king or a mate counts for beside the other pieces.
pub(super) const KING: i32 = 12;

/// The nodes for counting the captures on a square.
const COUNT: u64 = 20_000;

pub(super) struct Variation {
    /// Each move, with the position before it.
    pub plies: Vec<(Position, Move)>,
    pub us: Side,
}

/// The points of the piece on `square`.
pub(super) fn worth(board: &Board, square: Square) -> i32 {
    board.role_at(square).map_or(0, |role| if role == Role::King { KING } else { role.value() })
}

/// Whether the legal move `m` comes out `least` points ahead once the captures on its square are over.
pub(super) fn nets(position: &Position, m: Move, least: i32) -> bool {
    position.board().role_at(m.from).is_some_and(|role| holds(position, role, m, least))
}

/// The legal captures of the piece on `square`, by the side to move.
pub(super) fn captures_of(position: &Position, square: Square) -> impl Iterator<Item = Move> + use<> {
    position.legal_moves().into_iter().filter(move |m| m.to == square)
}

impl Variation {
    pub fn new(start: &Position, moves: &[Move]) -> Self {
        Self { plies: start.plies(moves).collect(), us: start.turn() }
    }

    pub fn at(&self, ply: usize) -> Option<(Position, Move)> {
        self.plies.get(ply).copied()
    }

    pub fn after(&self, ply: usize) -> Position {
        self.plies[ply].0.after(self.plies[ply].1)
    }

    /// The piece on `square` after `ply`, by name.
    pub fn name(&self, ply: usize, square: Square) -> Text {
        Text::piece_on(self.after(ply).board(), square)
    }

    /// Whether it mates, promotes, or ends with more material than can be taken back at once.
    pub fn succeeds(&self) -> bool {
        let Some(last) = self.plies.len().checked_sub(1) else { return false };
        let (before, m) = self.plies[last];
        let gain =
            |position: &Position| lead(position.board(), self.us) - lead(self.plies[0].0.board(), self.us);
        let is_ours = before.turn() == self.us;
        if self.after(last).is_checkmate() {
            return is_ours;
        }
        let comes_out_ahead = || {
            capture(&before, m, &Budget::new(COUNT)).is_ok_and(|exchange| gain(&before) + exchange.gain > 0)
        };
        let is_kept = !is_ours || material_gain(&before, m) == 0 || comes_out_ahead();
        gain(&self.after(last)) > 0 && is_kept
    }

    /// What the move at `ply` takes or makes, in points. A mate counts as taking the king.
    pub fn prize(&self, ply: usize) -> i32 {
        self.at(ply).map_or(
            0,
            |(before, m)| if before.after(m).is_checkmate() { KING } else { material_gain(&before, m) },
        )
    }

    /// The ply at which the piece that stands on `square` after `ply` is taken, wherever it has gone by then.
    pub fn fall(&self, mut square: Square, ply: usize) -> Option<usize> {
        for (later, (before, m)) in self.plies.iter().enumerate().skip(ply + 1) {
            if before.captured(*m) == Some(square) {
                return Some(later);
            } else if m.from == square {
                square = m.to;
            }
        }
        None
    }

    /// Where the piece that stands on `square` before `ply` stood at the start.
    pub fn origin(&self, square: Square, ply: usize) -> Square {
        self.plies[..ply]
            .iter()
            .rev()
            .fold(square, |square, (_, m)| if m.to == square { m.from } else { square })
    }

    /// The enemy pieces that defend `square` before `ply`.
    pub fn guards(&self, square: Square, ply: usize) -> Bitboard {
        self.plies[ply].0.board().attackers(square, !self.us)
    }
}
