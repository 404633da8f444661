//! Alpha-beta, which follows checks and likely moves further than the rest, and plays out the captures at the end.

use std::ops::Range;

use super::Variant;
use super::evaluate::evaluate;
use super::order::{Experience, Landing, Listed, holds};
use super::score::{CERTAIN, FORCED, Score, WIN, tabled};
use super::table::{Bound, Key, Table, key};
use crate::chess::{Bitboard, Move, Position, Role};
use crate::search::endgame::{self, Aim, FIFTY_MOVES};
use crate::search::{Meter, OverBudget};

pub(super) const MAX_PLY: usize = 96;

/// Where a position stands in the search.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// Plies of every move still to try. From 0 down, only captures are.
    pub depth: i32,
    pub ply: usize,
    /// The move that led here; `None` at the root and after a pass.
    pub last: Option<Landing>,
}

pub(super) struct Search {
    pub meter: Meter,
    pub variant: Variant,
    /// The most men for which the ending tables are used.
    tabled: usize,
    table: Table,
    experience: Experience,
    /// The positions that it is a draw to reach: some of the game's, and those on the way here.
    pub seen: Vec<Key>,
    /// The moves of every node on the way here, one node's after another's.
    moves: Vec<Listed>,
    /// At each ply, best play from there.
    pub lines: Vec<Vec<Move>>,
    /// At each ply, the position's worth at a glance, unless it is check.
    glances: [Option<Score>; MAX_PLY],
}

impl Search {
    pub fn new(root: &Position, variant: Variant, meter: Meter, seen: Vec<Key>) -> Self {
        Self {
            // The table of two rooks is slow to work out, and not worth that for a far-off possibility.
            tabled: if endgame::force(root).is_some() { 4 } else { 3 },
            table: Table::new(meter.left()),
            meter,
            variant,
            experience: Experience::new(),
            seen,
            moves: Vec::new(),
            lines: vec![Vec::new(); MAX_PLY],
            glances: [None; MAX_PLY],
        }
    }

    /// The score of `position` for the side to move. Outside the window it is only a bound.
    pub fn score(
        &mut self,
        position: &Position,
        node: Node,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, OverBudget> {
        self.meter.tick()?;
        self.lines[node.ply].clear();
        let key = key(position);
        if let Some(score) = self.known(position, key, node) {
            return Ok(score);
        }
        let found = self.table.get(key);
        if beta - alpha == 1
            && let Some(score) =
                found.and_then(|found| found.settles(node.depth.max(0), node.ply, alpha, beta))
        {
            return Ok(score);
        }
        let remembered = found.and_then(|found| found.best);
        let heights = (self.seen.len(), self.moves.len());
        self.seen.push(key);
        let result = if node.depth > 0 {
            self.every_move(position, node, remembered, alpha, beta)
        } else {
            self.captures(position, node, remembered, alpha, beta)
        };
        self.seen.truncate(heights.0);
        self.moves.truncate(heights.1);
        let (score, best) = result?;
        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.put(key, (node.depth.max(0), node.ply), score, bound, best);
        Ok(score)
    }

    /// The score, where it takes no search: the game is over, or the ending tables have it.
    fn known(&self, position: &Position, key: Key, node: Node) -> Option<Score> {
        let board = position.board();
        let recent = &self.seen[self.seen.len().saturating_sub(position.clock().into())..];
        let has_promoted = matches!(node.last, Some((Role::Pawn, to)) if Bitboard::BACK_RANKS.has(to));
        if self.variant != Variant::Chess && self.variant.defeat(position, has_promoted).is_some() {
            Some(node.ply as Score - WIN)
        } else if node.last.is_some() && recent.contains(&key)
            || u32::from(position.clock()) >= FIFTY_MOVES && !position.is_checkmate()
        {
            Some(0)
        } else if node.ply == MAX_PLY - 1 {
            Some(evaluate(position, self.variant))
        } else if board.occupied().len() > 4 {
            None
        } else if board.lacks_mating_material() {
            Some(0)
        } else if board.occupied().len() <= self.tabled {
            from_tables(position)
        } else {
            None
        }
    }

    fn every_move(
        &mut self,
        position: &Position,
        mut node: Node,
        remembered: Option<Move>,
        mut alpha: Score,
        beta: Score,
    ) -> Result<(Score, Option<Move>), OverBudget> {
        let is_scout = beta - alpha == 1;
        let glance = (!position.is_check()).then(|| evaluate(position, self.variant));
        self.glances[node.ply] = glance;
        let is_improving = node.ply < 2 || glance > self.glances[node.ply - 2];
        // With pawns alone, having to move is often what loses, so no move is passed over on a guess.
        let guess = glance.filter(|_| has_pieces(position) && beta.abs() < CERTAIN);
        if let Some(guess) = guess.filter(|_| is_scout)
            && let Some(score) = self.cutoff(position, node, guess, beta, is_improving)?
        {
            return Ok((score, None));
        }
        node.depth -= i32::from(node.depth >= 4 && remembered.is_none());
        let listed = self.list(position, node, remembered, Bitboard::FULL);
        let mut best = (self.stuck(position, node, listed.is_empty()), None);
        for at in listed.clone() {
            let tried = (at - listed.start) as i32;
            let this = self.pick(at..listed.end);
            let next = position.after_move_of(this.role, this.m);
            let checks = next.is_check();
            let is_dull = this.taken == 0 && !checks && !this.is_proven();
            if let Some(guess) = guess.filter(|_| best.0 > -FORCED && node.depth <= 6 && !checks) {
                let is_late = tried >= (4 + node.depth * node.depth) << i32::from(is_improving);
                let is_futile = guess + 110 + 80 * node.depth <= alpha;
                let may_lose = is_dull || this.is_bad_capture();
                if is_dull && (is_late || is_futile)
                    || may_lose && !holds(position, this.role, this.m, -node.depth)
                {
                    continue;
                }
            }
            let is_forcing = checks && (node.depth <= 3 || holds(position, this.role, this.m, 0));
            let depth = node.depth - 1 + i32::from(is_forcing && node.ply < 24);
            let child = Node { depth, ply: node.ply + 1, last: Some((this.role, this.m.to)) };
            let is_unlikely = tried >= 2 && node.depth >= 3 && (this.taken == 0 || this.is_bad_capture());
            let reduction = if is_unlikely && glance.is_some() && !is_forcing {
                let usual = ((node.depth * node.depth).ilog2() * (tried * tried).ilog2() + 12) as i32 / 20;
                let merit = if is_dull { this.promise / 6_000 } else { 1 };
                (usual + i32::from(is_scout && !is_improving) - i32::from(!is_scout) - merit)
                    .clamp(0, depth - 1)
            } else {
                0
            };
            let score = self.follow(&next, child, (tried > 0).then_some(reduction), alpha, beta)?;
            best.0 = best.0.max(score);
            if score > alpha {
                alpha = score;
                best.1 = Some(this.m);
                self.extend_line(node.ply, this.m);
            }
            if alpha >= beta {
                if this.taken == 0 {
                    let tried = &self.moves[listed.start..at];
                    self.experience.learn(position.turn(), &this, tried, node.depth, (node.ply, node.last));
                }
                break;
            }
        }
        Ok(best)
    }

    /// The score of a move for the side that makes it. A move with a `reduction` is expected to fail, so that is
    /// first shown cheaply: with a closed window, and so many plies less.
    pub fn follow(
        &mut self,
        next: &Position,
        child: Node,
        reduction: Option<i32>,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, OverBudget> {
        if let Some(reduction) = reduction {
            let mut score =
                -self.score(next, Node { depth: child.depth - reduction, ..child }, -alpha - 1, -alpha)?;
            if score > alpha && reduction > 0 {
                score = -self.score(next, child, -alpha - 1, -alpha)?;
            }
            if score <= alpha || beta - alpha == 1 {
                return Ok(score);
            }
        }
        Ok(-self.score(next, child, -beta, -alpha)?)
    }

    /// A score of `beta` or more, if the side to move is so far ahead that it would have that even after passing.
    fn cutoff(
        &mut self,
        position: &Position,
        node: Node,
        glance: Score,
        beta: Score,
        is_improving: bool,
    ) -> Result<Option<Score>, OverBudget> {
        if node.depth <= 4 && glance - 110 * node.depth + 50 * Score::from(is_improving) >= beta {
            return Ok(Some(glance));
        } else if node.depth < 3 || glance < beta || node.last.is_none() {
            return Ok(None);
        }
        // At least one ply is left, so that a threat of mate is seen.
        let depth = (node.depth - 4 - node.depth / 5).max(1);
        let passed = position.with_turn(!position.turn());
        let score = -self.score(&passed, Node { depth, ply: node.ply + 1, last: None }, -beta, 1 - beta)?;
        Ok((score >= beta).then_some(if score >= CERTAIN { beta } else { score }))
    }

    /// The side to move may stop capturing, unless it is in check.
    fn captures(
        &mut self,
        position: &Position,
        node: Node,
        remembered: Option<Move>,
        mut alpha: Score,
        beta: Score,
    ) -> Result<(Score, Option<Move>), OverBudget> {
        let is_check = position.is_check();
        if (is_check || !has_pieces(position)) && !position.has_legal_move() {
            return Ok((self.stuck(position, node, true), None));
        }
        let glance = (!is_check).then(|| evaluate(position, self.variant));
        let mut best = (glance.unwrap_or(-WIN), None);
        if best.0 >= beta {
            return Ok(best);
        }
        alpha = alpha.max(best.0);
        let theirs = position.board().side(!position.turn()) | position.en_passant();
        let listed = self.list(position, node, remembered, if is_check { Bitboard::FULL } else { theirs });
        for at in listed.clone() {
            let this = self.pick(at..listed.end);
            let is_useless = match glance {
                Some(_) => {
                    this.taken == 0
                        || this.is_bad_capture()
                        || this.m.promotion.is_some_and(|role| role != Role::Queen)
                }
                None => this.taken == 0 && best.0 > -FORCED && at > listed.start + 1,
            };
            if is_useless && !(self.variant.races(position.turn()) && this.taken > 0) {
                continue;
            }
            let child = Node { depth: 0, ply: node.ply + 1, last: Some((this.role, this.m.to)) };
            let score = -self.score(&position.after_move_of(this.role, this.m), child, -beta, -alpha)?;
            best.0 = best.0.max(score);
            if score > alpha {
                alpha = score;
                best.1 = Some(this.m);
                self.extend_line(node.ply, this.m);
            }
            if alpha >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// The score to start from: that of mate or stalemate where a side `has_no_move`, and otherwise the lowest.
    fn stuck(&self, position: &Position, node: Node, has_no_move: bool) -> Score {
        match has_no_move {
            true if position.is_check() => node.ply as Score - WIN,
            true => 0,
            false => -WIN,
        }
    }

    /// Adds the moves to `targets`, and the promotions, to the list. Gives where they are in it.
    fn list(
        &mut self,
        position: &Position,
        node: Node,
        remembered: Option<Move>,
        targets: Bitboard,
    ) -> Range<usize> {
        let start = self.moves.len();
        position.for_each_move_to(targets, |role, m| {
            self.moves.push(self.experience.rate(position, (role, m), remembered, (node.ply, node.last)));
        });
        start..self.moves.len()
    }

    /// Brings the most promising of these moves to their front. Most nodes end before a full sort would pay.
    fn pick(&mut self, rest: Range<usize>) -> Listed {
        let rest = &mut self.moves[rest];
        let best =
            (1..rest.len()).fold(0, |best, at| if rest[at].promise > rest[best].promise { at } else { best });
        rest.swap(0, best);
        rest[0]
    }

    pub fn extend_line(&mut self, ply: usize, m: Move) {
        let (here, below) = self.lines.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(m);
        here[ply].extend_from_slice(&below[0]);
    }
}

fn has_pieces(position: &Position) -> bool {
    let board = position.board();
    (board.side(position.turn()) - board.role(Role::Pawn) - board.role(Role::King)).any()
}

/// The exact result of an ending that the tables have.
fn from_tables(position: &Position) -> Option<Score> {
    let (strong, _) = endgame::force(position).filter(|_| !position.is_checkmate())?;
    // No mate in these endings takes more than 28 moves, so a young clock cannot matter.
    let is_in_time = || position.clock() < 40 || endgame::wins_in_time(position);
    let won = endgame::distance(position, Aim::Mate).filter(|_| is_in_time()).map_or(0, tabled);
    Some(if strong == position.turn() { won } else { -won })
}
