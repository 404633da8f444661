//! Alpha-beta to a fixed depth, with checks followed up and captures played out.

use std::cmp::Reverse;

use super::evaluate::evaluate;
use super::{Score, Variant};
use crate::chess::{Game, Move, Position};
use crate::search::endgame::FIFTY_MOVES;
use crate::search::exchange::material_gain;
use crate::search::{Budget, Meter, OverBudget};

const MATE: Score = 30_000;
const MAX_PLY: usize = 32;
/// A capture that falls this far short of the best so far cannot be redeemed by its square.
const MARGIN: Score = 150;

/// A first move.
pub struct Candidate {
    m: Move,
    after: Position,
    /// Added to its score when moves are compared.
    liking: Score,
    /// It goes back to an earlier position, which is a step towards a draw.
    repeats: bool,
}

impl Candidate {
    pub fn list(game: &Game, moves: &[Move], mut liking: impl FnMut() -> Score) -> Vec<Self> {
        let mut game = game.clone();
        let candidate = |&m: &Move| {
            game.play(m);
            let after = *game.position();
            let repeats = game.repetitions() > 1;
            game.undo();
            Self { m, after, liking: liking(), repeats }
        };
        moves.iter().map(candidate).collect()
    }
}

pub struct Search {
    variant: Variant,
    meter: Meter,
    /// At each ply, the last quiet move that refuted something.
    killers: [Option<Move>; MAX_PLY],
    /// How often each quiet move has, by its squares.
    merits: Vec<[i32; 64]>,
}

impl Search {
    pub fn new(variant: Variant, budget: &Budget) -> Self {
        Self { variant, meter: budget.meter(), killers: [None; MAX_PLY], merits: vec![[0; 64]; 64] }
    }

    /// The favourite candidate, which is put first for the next search, and its score. Depth 0 sees no
    /// reply and costs no nodes, so there is always a move to play.
    pub fn root(
        &mut self,
        candidates: &mut [Candidate],
        depth: u8,
    ) -> Result<Option<(Move, Score)>, OverBudget> {
        let mut top = -2 * MATE;
        let mut best = None;
        for at in 0..candidates.len() {
            let Candidate { m, after, liking, repeats } = candidates[at];
            let score = match depth {
                _ if repeats => 0,
                0 => -self.ended(&after, 1).unwrap_or_else(|| evaluate(&after, self.variant)),
                _ => -self.node(&after, i32::from(depth) - 1, 1, -2 * MATE, liking - top)?,
            };
            if score + liking > top {
                top = score + liking;
                best = Some((m, score));
                candidates[..=at].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// The score of a position where the game is over. A ply outweighs any liking, so that the
    /// quickest win is always the one played.
    fn ended(&self, position: &Position, ply: usize) -> Option<Score> {
        let lost = 100 * ply as Score - MATE;
        let board = position.board();
        if self.variant.defeat(position).is_some() {
            Some(lost)
        } else if !position.has_legal_move() {
            Some(if position.is_check() { lost } else { 0 })
        } else {
            (u32::from(position.clock()) >= FIFTY_MOVES
                || board.occupied().len() <= 4 && board.lacks_mating_material())
            .then_some(0)
        }
    }

    fn node(
        &mut self,
        position: &Position,
        depth: i32,
        ply: usize,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, OverBudget> {
        self.meter.tick()?;
        if let Some(score) = self.ended(position, ply) {
            return Ok(score);
        }
        let check = position.is_check();
        let resting = (depth <= 0 && !check || ply == MAX_PLY).then(|| evaluate(position, self.variant));
        if let Some(score) = resting.filter(|&score| score >= beta || ply == MAX_PLY) {
            return Ok(score);
        }
        alpha = alpha.max(resting.unwrap_or(alpha));
        let left = depth - i32::from(!check || depth <= 0);
        for (tried, (_, m)) in
            self.moves(position, ply, resting.map(|score| alpha - score)).into_iter().enumerate()
        {
            let next = position.after(m);
            // Most moves are no better than the first, and a closed window shows that sooner.
            let scout = tried > 0 && depth > 1 && beta - alpha > 1;
            if scout && -self.node(&next, left, ply + 1, -alpha - 1, -alpha)? <= alpha {
                continue;
            }
            alpha = alpha.max(-self.node(&next, left, ply + 1, -beta, -alpha)?);
            if alpha >= beta {
                if material_gain(position, m) == 0 {
                    self.killers[ply] = Some(m);
                    self.merits[m.from.index()][m.to.index()] += depth * depth;
                }
                break;
            }
        }
        Ok(alpha)
    }

    /// The moves to try, likeliest first. With a `shortfall`, only captures that might make it up.
    fn moves(&self, position: &Position, ply: usize, shortfall: Option<Score>) -> Vec<((i32, i32), Move)> {
        let mut moves = Vec::with_capacity(if shortfall.is_some() { 8 } else { 48 });
        position.for_each_move(|role, m| {
            let taken = material_gain(position, m);
            // A pawn's capture or promotion may end the pawn game, whatever it is worth in material.
            let matters = |gap| taken > 0 && (100 * taken + MARGIN > gap || self.variant == Variant::Pawns);
            if shortfall.is_none_or(matters) {
                let promise = match taken {
                    0 if self.killers[ply] == Some(m) => (1, 0),
                    0 => (0, self.merits[m.from.index()][m.to.index()]),
                    _ => (1 + taken, -role.value()),
                };
                moves.push((promise, m));
            }
        });
        moves.sort_by_key(|&(promise, _)| Reverse(promise));
        moves
    }
}
