//! Which moves to try first. The sooner the best move is tried, the less a search has to look at.

use crate::chess::{Bitboard, Move, Position, Role, Side, Square};
use crate::search::exchange::material_gain;

use super::search::MAX_PLY;

/// Above every quiet move's merit.
const TIER: i32 = 1 << 20;
const MOST_MERIT: i32 = 16_384;

/// A kind of piece and the square that it lands on.
pub(super) type Landing = (Role, Square);

#[derive(Clone, Copy)]
pub(super) struct Listed {
    pub role: Role,
    pub m: Move,
    /// The points that it takes, or makes by promoting.
    pub taken: i32,
    pub promise: i32,
}

impl Listed {
    /// Whether it is a capture that loses material on its square.
    pub fn is_bad_capture(&self) -> bool {
        self.promise < -TIER / 2
    }

    /// Whether it has refuted other moves lately.
    pub fn is_proven(&self) -> bool {
        self.promise >= TIER
    }
}

/// The quiet moves that have refuted something in this search, and are likely to again.
pub(super) struct Experience {
    /// The last two at each ply.
    killers: [[Option<Move>; 2]; MAX_PLY],
    /// By side and landing: how often it has served, less how often it has failed.
    merits: [[i16; 384]; 2],
    /// By side and the other side's last landing.
    answers: [[Option<Move>; 384]; 2],
}

fn index((role, to): Landing) -> usize {
    role as usize * 64 + to.index()
}

impl Experience {
    pub fn new() -> Self {
        Self { killers: [[None; 2]; MAX_PLY], merits: [[0; 384]; 2], answers: [[None; 384]; 2] }
    }

    /// The remembered best move, then sound captures, proven quiet moves, the others, and losing captures.
    pub fn rate(
        &self,
        position: &Position,
        (role, m): (Role, Move),
        remembered: Option<Move>,
        (ply, last): (usize, Option<Landing>),
    ) -> Listed {
        let side = position.turn() as usize;
        let taken = material_gain(position, m);
        let promise = if remembered == Some(m) {
            4 * TIER
        } else if taken > 0 {
            16 * taken - role.value() + if holds(position, role, m, 0) { 3 * TIER } else { -TIER }
        } else if self.killers[ply].contains(&Some(m)) {
            2 * TIER + i32::from(self.killers[ply][0] == Some(m))
        } else if last.is_some_and(|last| self.answers[side][index(last)] == Some(m)) {
            TIER
        } else {
            self.merits[side][index((role, m.to))].into()
        };
        Listed { role, m, taken, promise }
    }

    /// Learns that the quiet move `best` has refuted the `last` one, after those `tried` did not.
    pub fn learn(
        &mut self,
        side: Side,
        best: &Listed,
        tried: &[Listed],
        depth: i32,
        (ply, last): (usize, Option<Landing>),
    ) {
        if self.killers[ply][0] != Some(best.m) {
            self.killers[ply] = [Some(best.m), self.killers[ply][0]];
        }
        if let Some(last) = last {
            self.answers[side as usize][index(last)] = Some(best.m);
        }
        let bonus = (150 * depth).min(1_500);
        let failures = tried.iter().filter(|other| other.taken == 0).map(|other| (other, -bonus));
        for (listed, change) in failures.chain([(best, bonus)]) {
            let merit = &mut self.merits[side as usize][index((listed.role, listed.m.to))];
            *merit += (change - i32::from(*merit) * bonus / MOST_MERIT) as i16;
        }
    }
}

/// Whether the captures on the square of `m` leave its side with `least` points or more. It is a quick guess,
/// which knows nothing of pins.
pub fn holds(position: &Position, role: Role, m: Move, least: i32) -> bool {
    let board = position.board();
    let worth = |role: Role| if role == Role::King { 100 } else { role.value() };
    // What the side that has just captured has over what it needs, if its piece is not taken back.
    let mut spare = material_gain(position, m) - least;
    let mut exposed = worth(m.promotion.unwrap_or(role));
    let mut occupied = board.occupied() - Bitboard::of(m.from);
    let mut side = position.turn();
    loop {
        if spare < 0 {
            return side != position.turn();
        } else if spare >= exposed {
            return side == position.turn();
        }
        let takers = board.attackers_through(m.to, !side, occupied) & occupied;
        let cheapest =
            Role::ALL.into_iter().find_map(|role| Some((role, (takers & board.role(role)).first()?)));
        let Some((role, from)) = cheapest else { return side == position.turn() };
        occupied -= Bitboard::of(from);
        spare = exposed - spare - 1;
        exposed = worth(role);
        side = !side;
    }
}
