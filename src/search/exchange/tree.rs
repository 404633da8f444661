//! Alpha-beta on material alone. A score is the lead of the side to move, in pawns.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::{lead, material_gain};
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
/// What one good reason to try a quiet move early is worth, against the times that it has served.
const HUNCH: i32 = 1_000;

pub type Variation = ArrayVec<Move, MAX_PLY>;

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
    /// What it seems to gain, and then how likely a quiet move is to serve.
    promise: (i32, i32),
}

pub struct Search {
    /// The side that a stalemate robs of its lead.
    us: Side,
    meter: Meter,
    /// At each ply, the last quiet move that refuted something: it often does again.
    killers: [Option<Move>; MAX_PLY],
    /// How often a quiet move of each side has, by its kind of piece and where it lands.
    merits: [[[u16; 64]; 6]; 2],
}

impl Search {
    pub fn new(us: Side, budget: &Budget) -> Self {
        Self { us, meter: budget.meter(), killers: [None; MAX_PLY], merits: [[[0; 64]; 6]; 2] }
    }

    /// The score of `position`, or the end of the `window` that it is past, with `line` set to best play.
    pub fn root(
        &mut self,
        position: &Position,
        depth: i8,
        window: (i32, i32),
        line: &mut Variation,
    ) -> Result<i32, OverBudget> {
        let lead = lead(position.board(), position.turn());
        let root = Node { depth, ply: 0, lead, checks: (FREE_CHECKS, FREE_CHECKS), landed: Bitboard::EMPTY };
        self.node(position, root, window, line)
    }

    /// Whether the score of `position` is above `bar`.
    pub fn exceeds(&mut self, position: &Position, depth: i8, bar: i32) -> Result<bool, OverBudget> {
        Ok(self.root(position, depth, (bar, bar + 1), &mut Variation::new())? > bar)
    }

    fn node(
        &mut self,
        position: &Position,
        node: Node,
        (mut alpha, beta): (i32, i32),
        line: &mut Variation,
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
        let mut tried = Variation::new();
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
                    let merit = &mut self.merits[position.turn() as usize][role as usize][m.to.index()];
                    *merit = merit.saturating_add(1 + u16::from(node.depth.max(0).unsigned_abs()));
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
            _ if check => Some(Quiet::all(position, node)),
            1 if node.lead <= alpha => Some(Quiet::checks(position)),
            1.. => Some(Quiet::all(position, node)),
            0 if mates_at_once(position) => Some(Quiet::checks(position)),
            _ => None,
        };
        let open = if check || node.depth > -OPEN_CAPTURES { Bitboard::FULL } else { node.landed };
        let merits = &self.merits[position.turn() as usize];
        let mut candidates = Vec::with_capacity(48);
        position.for_each_move(|role, m| {
            let taken = material_gain(position, m);
            let promise = if taken == 0 {
                let Some(look) = quiet.as_ref().and_then(|quiet| quiet.rate(role, m)) else { return };
                let merit = i32::from(merits[role as usize][m.to.index()]).min(HUNCH - 1);
                (0, look + merit + HUNCH * i32::from(self.killers[node.ply] == Some(m)))
            } else if !open.has(m.to) {
                return;
            } else if role.value() > taken && position.board().attackers(m.to, !position.turn()).any() {
                (taken - role.value(), 0)
            } else {
                (taken, 0)
            };
            candidates.push(Candidate { role, m, taken, promise });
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

/// Which of the moves that take nothing are worth listing, and how they look at a glance.
struct Quiet {
    checks: Checks,
    /// The pieces whose moves are listed even if they land on no checking square.
    free: Bitboard,
    /// What the opponent attacks, and what the piece that has just moved does.
    fire: Bitboard,
    threatened: Bitboard,
}

impl Quiet {
    fn all(position: &Position, node: Node) -> Self {
        let board = position.board();
        Self {
            checks: Checks::of(position),
            free: Bitboard::FULL,
            fire: board.attacks_by(!position.turn()),
            threatened: node.landed.first().map_or(Bitboard::EMPTY, |last| board.attacks_from(last)),
        }
    }

    /// The king is free since it may check by castling.
    fn checks(position: &Position) -> Self {
        let free = discoverers(position) | position.board().role(Role::King);
        Self { checks: Checks::of(position), free, fire: Bitboard::EMPTY, threatened: Bitboard::EMPTY }
    }

    /// Saving a threatened piece comes first. A check comes last, since it deepens the search.
    fn rate(&self, role: Role, m: Move) -> Option<i32> {
        let is_check = self.checks.include(role, m);
        let safety = match (self.fire.has(m.to), self.threatened.has(m.from) && role != Role::King) {
            (true, _) => -HUNCH / 2,
            (false, true) => HUNCH + role.value(),
            (false, false) => 0,
        };
        (is_check || self.free.has(m.from)).then(|| safety - i32::from(is_check) * HUNCH * 3 / 2)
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
