//! Alpha-beta on material alone. A score is the lead of the side to move, in pawns.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::{booty, lead};
use crate::chess::{Bitboard, Move, Position, Role, Side};
use crate::search::checks::{Checks, discoverers};
use crate::search::mate::mates_at_once;
use crate::search::{Budget, Meter, OverBudget};

pub const MATE: i32 = 10_000;
/// Every score from here up is a mate.
pub const MATES: i32 = MATE - MAX_PLY as i32;
const MAX_PLY: usize = 40;
/// How many checks each side may give without using up the depth.
const FREE_CHECKS: u8 = 2;
/// After this many plies of captures, only the piece that has just moved may be taken.
const OPEN_CAPTURES: i8 = 6;

pub type Line = ArrayVec<Move, MAX_PLY>;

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

/// A move to try, with what it takes.
#[derive(Clone, Copy)]
struct Candidate {
    role: Role,
    m: Move,
    taken: i32,
    promise: i32,
}

pub struct Search {
    /// The side that a stalemate robs of its lead.
    us: Side,
    meter: Meter,
    /// At each ply, the last quiet move that refuted something: it often does again.
    killers: [Option<Move>; MAX_PLY],
}

impl Search {
    pub fn new(us: Side, budget: &Budget) -> Self {
        Self { us, meter: budget.meter(), killers: [None; MAX_PLY] }
    }

    /// The score of `position`, or the end of the `window` that it is past, with `line` set to best play.
    pub fn root(
        &mut self,
        position: &Position,
        depth: i8,
        window: (i32, i32),
        line: &mut Line,
    ) -> Result<i32, OverBudget> {
        let lead = lead(position.board(), position.turn());
        let root = Node { depth, ply: 0, lead, checks: (FREE_CHECKS, FREE_CHECKS), landed: Bitboard::EMPTY };
        self.node(position, root, window, line)
    }

    /// Whether the score of `position` is above `bar`.
    pub fn exceeds(&mut self, position: &Position, depth: i8, bar: i32) -> Result<bool, OverBudget> {
        Ok(self.root(position, depth, (bar, bar + 1), &mut Line::new())? > bar)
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
        if !position.has_legal_move() {
            return Ok(self.stuck(position, node));
        }
        let check = position.is_check();
        let may_rest = node.depth <= 0 && !check;
        if node.ply == MAX_PLY - 1 || may_rest && node.lead >= beta {
            return Ok(node.lead);
        }
        if may_rest {
            alpha = alpha.max(node.lead);
        }
        let mut has_choice = may_rest;
        let mut tried = Line::new();
        for Candidate { role, m, taken, .. } in self.candidates(position, node, check, alpha) {
            let next = position.after_move_of(role, m);
            if !check && is_idle(&next, taken, node, alpha, has_choice) {
                continue;
            }
            let child = node.child(&next, m, taken);
            // Most moves are no better than the best so far, and a closed window shows that sooner.
            let scout = node.depth > 0 && has_choice && beta - alpha > 2;
            if scout && -self.node(&next, child, (-alpha - 1, -alpha), &mut tried)? <= alpha {
                continue;
            }
            let score = -self.node(&next, child, (-beta, -alpha), &mut tried)?;
            has_choice |= score > -MATES;
            if score > alpha {
                alpha = score;
                line.clear();
                line.push(m);
                line.extend(tried.drain(..));
            }
            if alpha >= beta {
                if taken == 0 {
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

    /// The moves to try, good captures first and those that look like sacrifices last. Most of the
    /// moves that take nothing and would prove [idle](is_idle) are not even listed.
    fn candidates(&self, position: &Position, node: Node, check: bool, alpha: i32) -> Vec<Candidate> {
        let quiet = match node.depth {
            _ if check => Quiet::All,
            1 if node.lead <= alpha => Quiet::checks(position),
            1.. => Quiet::All,
            0 if mates_at_once(position) => Quiet::checks(position),
            _ => Quiet::None,
        };
        let open = if check || node.depth > -OPEN_CAPTURES { Bitboard::FULL } else { node.landed };
        let mut candidates = Vec::with_capacity(48);
        position.for_each_move(|role, m| {
            let taken = booty(position, m);
            if if taken == 0 { quiet.admits(role, m) } else { open.has(m.to) } {
                let defended = || position.board().attackers(m.to, !position.turn()).any();
                let promise = match taken {
                    0 => i32::from(self.killers[node.ply] == Some(m)),
                    _ if role.value() > taken && defended() => 2 * (taken - role.value()),
                    _ => 2 * taken,
                };
                candidates.push(Candidate { role, m, taken, promise });
            }
        });
        candidates.sort_by_key(|candidate| (Reverse(candidate.promise), candidate.role));
        candidates
    }
}

impl Node {
    /// The node of `next`, which the move `m` has led to.
    fn child(self, next: &Position, m: Move, taken: i32) -> Self {
        // A check and its answer cost no depth, or spite checks would push a loss out of sight.
        let free = self.depth > 0 && self.checks.0 > 0 && next.is_check();
        Self {
            depth: self.depth + if free { 1 } else { -1 },
            ply: self.ply + 1,
            lead: -(self.lead + taken),
            checks: (self.checks.1, self.checks.0 - u8::from(free)),
            landed: m.to.into(),
        }
    }
}

/// Which of the moves that take nothing are worth listing.
enum Quiet {
    All,
    /// Those that land on a checking square, and all the moves of these pieces.
    Checks(Checks, Bitboard),
    None,
}

impl Quiet {
    /// The king is among the pieces since it may check by castling.
    fn checks(position: &Position) -> Self {
        Self::Checks(Checks::of(position), discoverers(position) | position.board().role(Role::King))
    }

    fn admits(&self, role: Role, m: Move) -> bool {
        match self {
            Self::All => true,
            Self::Checks(direct, pieces) => direct.include(role, m) || pieces.has(m.from),
            Self::None => false,
        }
    }
}

/// Whether the move to `next` cannot matter, for a side that was not in check.
fn is_idle(next: &Position, taken: i32, node: Node, alpha: i32, has_choice: bool) -> bool {
    // From the last full ply on the other side may rest, so only a check can beat what a move takes.
    let futile = node.depth <= 1 && node.lead + taken <= alpha;
    let quiet = taken == 0 && node.depth <= 0;
    // A side that has had its free checks may not go on checking only to put off a loss.
    let spent = taken == 0 && node.checks.0 == 0 && has_choice;
    (futile || quiet || spent)
        && if next.is_check() { (quiet || spent) && next.has_legal_move() } else { futile || quiet }
}
