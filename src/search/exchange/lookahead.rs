//! A short search of the whole board that counts material and sees mates.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::booty;
use crate::chess::{Bitboard, Move, Position, Role, Side};
use crate::search::{Budget, Meter, OverBudget};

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
        *gain += booty(position, m);
    }
    Ok(outlook)
}

/// What the side that is not to move wins or loses, as after putting a piece on the board. The line
/// starts with the opponent's move, and is empty if nothing comes of it.
pub fn waiting(position: &Position, depth: Depth, budget: &Budget) -> Result<Outlook, OverBudget> {
    let mut search = Search::new(!position.turn(), budget);
    let mut look = |depth: Depth, window| {
        let mut line = Line::new();
        let score = search.node(position, Node::root(position, depth.plies()), window, &mut line)?;
        Ok((score, line))
    };
    let (mut score, mut line) = look(Depth::Captures, WIDE)?;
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
        _ => Gain::Material(lead(position) - score),
    };
    Ok(Outlook { gain, line: eventful(position, &line), reply })
}

/// Whether some move does better than `gain`.
pub fn can_beat(position: &Position, gain: Gain, depth: Depth, budget: &Budget) -> Result<bool, OverBudget> {
    let bar = match gain {
        Gain::Mated => -MATES,
        Gain::Material(gain) => lead(position) + gain,
        Gain::Mates => return Ok(false),
    };
    let root = Node::root(position, depth.plies() + 1);
    Ok(Search::new(position.turn(), budget).node(position, root, (bar, bar + 1), &mut Line::new())? > bar)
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

const MATE: i32 = 10_000;
const MAX_PLY: usize = 40;
const MATES: i32 = MATE - MAX_PLY as i32;
const WIDE: (i32, i32) = (-MATE, MATE);
/// How many checks each side may give without using up the depth.
const FREE_CHECKS: u8 = 2;
/// After this many plies of captures, only the piece that has just moved may be taken.
const OPEN_CAPTURES: i8 = 6;

type Line = ArrayVec<Move, MAX_PLY>;

/// `line`, up to its last move that changes the material or ends the game.
fn eventful(position: &Position, line: &[Move]) -> Vec<Move> {
    let (mut now, mut length) = (*position, 0);
    for (played, &m) in (1..).zip(line) {
        let changes = booty(&now, m) > 0;
        now = now.after(m);
        if changes || now.is_checkmate() || now.is_stalemate() {
            length = played;
        }
    }
    line[..length].to_vec()
}

/// How many pawns the side to move is ahead.
fn lead(position: &Position) -> i32 {
    let count = |role: Role, side| position.board().pieces(role.of(side)).len() as i32;
    let us = position.turn();
    Role::ALL.into_iter().map(|role| role.value() * (count(role, us) - count(role, !us))).sum()
}

#[derive(Clone, Copy)]
struct Node {
    /// Plies of every move still to try; from 0 down, only captures.
    depth: i8,
    ply: usize,
    lead: i32,
    /// The free checks left to the side to move, and to the other.
    checks: (u8, u8),
    /// Where the last move landed.
    landed: Bitboard,
}

impl Node {
    fn root(position: &Position, depth: i8) -> Self {
        Self {
            depth,
            ply: 0,
            lead: lead(position),
            checks: (FREE_CHECKS, FREE_CHECKS),
            landed: Bitboard::EMPTY,
        }
    }
}

struct Search {
    us: Side,
    meter: Meter,
    /// At each ply, the last quiet move that refuted something: it often does again.
    killers: [Option<Move>; MAX_PLY],
}

impl Search {
    fn new(us: Side, budget: &Budget) -> Self {
        Self { us, meter: budget.meter(), killers: [None; MAX_PLY] }
    }

    /// The score of `m` for its mover, with `line` set to the play from `m` on.
    fn play(
        &mut self,
        position: &Position,
        m: Move,
        node: Node,
        (alpha, beta): (i32, i32),
        line: &mut Line,
    ) -> Result<i32, OverBudget> {
        let next = position.after(m);
        // A check and its answer cost no depth, or spite checks would push a loss out of sight.
        let free = node.depth > 0 && node.checks.0 > 0 && next.is_check();
        let child = Node {
            depth: node.depth + if free { 1 } else { -1 },
            ply: node.ply + 1,
            lead: -(node.lead + booty(position, m)),
            checks: (node.checks.1, node.checks.0 - u8::from(free)),
            landed: m.to.into(),
        };
        let score = -self.node(&next, child, (-beta, -alpha), line)?;
        line.insert(0, m);
        Ok(score)
    }

    fn node(
        &mut self,
        position: &Position,
        node: Node,
        (mut alpha, beta): (i32, i32),
        line: &mut Line,
    ) -> Result<i32, OverBudget> {
        self.meter.tick()?;
        line.clear();
        let check = position.is_check();
        if !position.has_legal_move() {
            return Ok(self.stuck(position, node));
        }
        let may_rest = node.depth <= 0 && !check;
        if node.ply == MAX_PLY - 1 || may_rest && node.lead >= beta {
            return Ok(node.lead);
        }
        if may_rest {
            alpha = alpha.max(node.lead);
        }
        let mut has_choice = may_rest;
        let mut tried = Line::new();
        for m in self.moves(position, node, may_rest) {
            if !check && is_idle(position, m, node, alpha, has_choice) {
                continue;
            }
            // Most moves are no better than the best so far, and a closed window shows that sooner.
            let scout = node.depth > 0 && has_choice && beta - alpha > 2;
            if scout && self.play(position, m, node, (alpha, alpha + 1), &mut tried)? <= alpha {
                continue;
            }
            let score = self.play(position, m, node, (alpha, beta), &mut tried)?;
            has_choice |= score > -MATES;
            if score > alpha {
                alpha = score;
                line.clone_from(&tried);
            }
            if alpha >= beta {
                if booty(position, m) == 0 {
                    self.killers[node.ply] = Some(m);
                }
                break;
            }
        }
        Ok(alpha)
    }

    /// The score of a side that has no move.
    fn stuck(&self, position: &Position, node: Node) -> i32 {
        match (position.is_check(), position.is_stalemate(), position.turn() == self.us) {
            (true, ..) => node.ply as i32 - MATE,
            (_, false, _) => node.lead,
            (_, true, true) => node.lead.min(0),
            (_, true, false) => node.lead.max(0),
        }
    }

    /// The moves to try, good captures first and those that look like sacrifices last.
    fn moves(&self, position: &Position, node: Node, may_rest: bool) -> impl Iterator<Item = Move> + use<> {
        let only_captures = may_rest && node.depth < 0;
        let open = if node.depth > -OPEN_CAPTURES { Bitboard::FULL } else { node.landed };
        let mut moves = Vec::with_capacity(if only_captures { 8 } else { 48 });
        position.for_each_move(|role, m| {
            let taken = booty(position, m);
            if !only_captures || taken > 0 && open.has(m.to) {
                let defended = || position.board().attackers(m.to, !position.turn()).any();
                let promise = match taken {
                    0 => i32::from(self.killers[node.ply] == Some(m)),
                    _ if role.value() > taken && defended() => 2 * (taken - role.value()),
                    _ => 2 * taken,
                };
                moves.push((Reverse(promise), role, m));
            }
        });
        moves.sort_by_key(|&(promise, role, _)| (promise, role));
        moves.into_iter().map(|(.., m)| m)
    }
}

/// Whether `m` cannot matter, for a side that is not in check.
fn is_idle(position: &Position, m: Move, node: Node, alpha: i32, has_choice: bool) -> bool {
    let taken = booty(position, m);
    // From the last full ply on the other side may rest, so only a check can beat what a move takes.
    let futile = node.depth <= 1 && node.lead + taken <= alpha;
    let quiet = taken == 0 && node.depth <= 0;
    // A side that has had its free checks may not go on checking only to put off a loss.
    let spent = taken == 0 && node.checks.0 == 0 && has_choice;
    if !(futile || quiet || spent) {
        return false;
    }
    let next = position.after(m);
    if next.is_check() { (quiet || spent) && next.has_legal_move() } else { futile || quiet }
}
