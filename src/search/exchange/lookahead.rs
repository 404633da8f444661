//! What a move is worth, by a short search of the whole board that counts material and sees mates.

use super::tree::{MATE, MATES, Search, Variation};
use super::{lead, material_gain};
use crate::chess::{Move, Position};
use crate::search::{Budget, OverBudget};

/// How far to look. Every depth ends by playing out the captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// Only captures, promotions and a mate at once: what is left to be taken.
    Captures,
    /// Any reply too: whether a fork wins something.
    Reply,
    /// Any reply, answer and second reply: also a fork or a mate in two that the move allows.
    Combination,
}

/// What comes of best play, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gain {
    Mated,
    /// The change in pawns. A stalemate costs the whole of a lead, and never earns anything.
    Material(i32),
    Mates,
}

impl Gain {
    pub const NOTHING: Self = Self::Material(0);

    pub fn wins(self) -> bool {
        self > Self::NOTHING
    }

    pub fn loses(self) -> bool {
        self < Self::NOTHING
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub gain: Gain,
    /// Best play, up to the mate or the last change in material.
    pub line: Vec<Move>,
    /// The opponent's best answer, even where `line` stops before it.
    pub reply: Option<Move>,
}

/// What the legal move `m` wins or loses against the best reply. The line starts with `m`.
pub fn after(position: &Position, m: Move, depth: Depth, budget: &Budget) -> Result<Outlook, OverBudget> {
    let mut outlook = waiting(&position.after(m), depth, budget)?;
    outlook.line.insert(0, m);
    if let Gain::Material(gain) = &mut outlook.gain {
        *gain += material_gain(position, m);
    }
    Ok(outlook)
}

/// What the side that is not to move wins or loses, as after putting a piece on the board. The line
/// starts with the opponent's move, and is empty if nothing comes of it.
pub fn waiting(position: &Position, depth: Depth, budget: &Budget) -> Result<Outlook, OverBudget> {
    let mut search = Search::new(!position.turn(), budget);
    let mut look = |depth: Depth, window| {
        let mut line = Variation::new();
        let score = search.root(position, depth.plies(), window, &mut line)?;
        Ok((score, line))
    };
    let (mut score, mut line) = look(Depth::Captures, (-MATE, MATE))?;
    let mut reply = line.first().copied();
    for deeper in [Depth::Reply, Depth::Combination].into_iter().filter(|&deeper| deeper <= depth) {
        // A deeper look mostly agrees, which is quick to confirm. The shallower line then wanders less.
        let (near, confirmation) = look(deeper, (score - 1, score + 1))?;
        if near == score {
            reply = reply.or(confirmation.first().copied());
        } else {
            (score, line) = look(deeper, if near < score { (-MATE, score + 1) } else { (score - 1, MATE) })?;
            reply = line.first().copied();
        }
    }
    let gain = match -score {
        MATES.. => Gain::Mates,
        _ if score >= MATES => Gain::Mated,
        _ => Gain::Material(lead(position.board(), position.turn()) - score),
    };
    Ok(Outlook { gain, line: eventful(position, &line), reply })
}

/// Whether the legal move `m` loses anything, which is quicker to tell than what it is worth.
pub fn loses(position: &Position, m: Move, depth: Depth, budget: &Budget) -> Result<bool, OverBudget> {
    let us = position.turn();
    let next = position.after(m);
    Search::new(us, budget).exceeds(&next, depth.plies(), lead(position.board(), !us))
}

/// Whether some move does better than `gain`.
pub fn can_beat(position: &Position, gain: Gain, depth: Depth, budget: &Budget) -> Result<bool, OverBudget> {
    let bar = match gain {
        Gain::Mated => -MATES,
        Gain::Material(gain) => lead(position.board(), position.turn()) + gain,
        Gain::Mates => return Ok(false),
    };
    Search::new(position.turn(), budget).exceeds(position, depth.plies() + 1, bar)
}

impl Depth {
    fn plies(self) -> i8 {
        match self {
            Self::Captures => 0,
            Self::Reply => 1,
            Self::Combination => 3,
        }
    }
}

/// `line`, up to its last move that changes the material or ends the game.
fn eventful(position: &Position, line: &[Move]) -> Vec<Move> {
    let mut now = *position;
    let mut length = 0;
    for (played, &m) in (1..).zip(line) {
        let changes = material_gain(&now, m) > 0;
        now = now.after(m);
        if changes || now.is_checkmate() || now.is_stalemate() {
            length = played;
        }
    }
    line[..length].to_vec()
}
