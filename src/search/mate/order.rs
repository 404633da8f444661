//! Which moves to try first. The order changes how long a proof takes, never its result.

use arrayvec::ArrayVec;

use crate::chess::{Move, Position, Role, attacks};

/// A move together with the kind of piece that makes it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Play {
    pub role: Role,
    pub m: Move,
}

impl Play {
    #[inline(always)]
    pub fn on(self, position: &Position) -> Position {
        position.after_move_of(self.role, self.m)
    }

    /// Plays a move that is remembered from another position, if it is legal in this one too.
    /// Castling and en passant are too rare to be worth recognising.
    #[inline(always)]
    pub fn again_on(self, position: &Position) -> Option<Position> {
        let board = position.board();
        let piece = self.role.of(position.turn());
        if !board.pieces(piece).has(self.m.from) {
            return None;
        }
        let reach = match self.role {
            Role::Pawn => position.pawn_reach(self.m.from),
            _ => attacks::of(piece, self.m.from, board.occupied()) - board.side(piece.side),
        };
        reach.has(self.m.to).then(|| self.on(position)).filter(Position::is_playable)
    }
}

/// More moves than any board can have. A square can be reached along eight lines and by eight knights.
/// Each square of the last rank can also be reached by three pawns, and each of those has three more
/// choices of promotion.
const MOST_MOVES: usize = 64 * 16 + 8 * 3 * 3;

/// Moves waiting to be tried. Each has a priority, its `rank`, and the lowest comes first.
pub struct Queue(ArrayVec<(u16, Play), MOST_MOVES>);

impl Queue {
    #[inline(always)]
    pub fn new() -> Self {
        Self(ArrayVec::new())
    }

    /// Moves of equal rank keep their order.
    #[inline(always)]
    pub fn add(&mut self, rank: u16, play: Play) {
        let mut place = self.0.len();
        self.0.push((rank, play));
        while place > 0 && self.0[place - 1].0 > rank {
            self.0[place] = self.0[place - 1];
            place -= 1;
        }
        self.0[place] = (rank, play);
    }

    pub fn iter(&self) -> impl Iterator<Item = Play> {
        self.0.iter().map(|&(_, play)| play)
    }
}

/// Ranks a move by the replies that it allows in the position `next`: the fewer, the less to search.
pub fn by_replies(next: &Position) -> u16 {
    next.count_moves() as u16
}
