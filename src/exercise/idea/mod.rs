//! Why a line works. The judge finds the moves; this reads their geometry and names the tactic in them.

mod attacks;
mod defenders;
mod finishes;
mod lines;
mod names;
#[cfg(test)]
mod tests;
mod variation;

use std::cmp::Reverse;

pub use names::Idea;

use super::{Code, Reason};
use crate::chess::{Bitboard, Move, Position};
use crate::text::{Diagram, Text, msg};
use variation::Variation;

/// More would bury the main one.
const MOST_IDEAS: usize = 2;

/// Each looks for its idea at one ply of the side that the line is played for.
const READERS: [fn(&Variation, usize) -> Option<Point>; 14] = [
    attacks::fork,
    attacks::double_check,
    attacks::hanging_piece,
    attacks::trapped_piece,
    attacks::in_between,
    lines::pin_and_win,
    lines::pinned_guard,
    lines::skewer,
    lines::discovered_attack,
    defenders::deflection,
    defenders::attraction,
    defenders::capture_defender,
    finishes::promotion,
    finishes::back_rank,
];

/// An idea, at the move of a line that carries it out.
#[derive(Clone, Debug)]
pub struct Point {
    pub idea: Idea,
    /// That move's index in the line.
    pub ply: usize,
    before: Position,
    m: Move,
    /// The pieces and squares in words, and drawn on the board after the move.
    shape: Reason,
    /// What a player could have noticed before the line began.
    pub weakness: Text,
    /// How much of the line's success it explains.
    weight: i32,
}

/// The ideas in a line that wins something for the side that starts it, the main one first.
pub fn read(start: &Position, moves: &[Move]) -> Vec<Point> {
    read_first(start, moves, moves.len())
}

/// As [`read`], for the ideas of the first `plies`. The other moves only show what those lead to.
pub fn read_first(start: &Position, moves: &[Move], plies: usize) -> Vec<Point> {
    let variation = Variation::new(start, moves);
    if !variation.succeeds() {
        return Vec::new();
    }
    let own = (0..plies.min(moves.len())).step_by(2);
    let mut found: Vec<Point> =
        own.flat_map(|ply| READERS.map(|reader| reader(&variation, ply))).flatten().collect();
    if variation.after(moves.len() - 1).is_checkmate() {
        found.retain(|point| point.idea.leads_to_mate());
    }
    found.sort_by_key(|point| Reverse(point.weight - point.ply as i32));
    let mut points: Vec<Point> = Vec::new();
    for point in found {
        // Leave out an idea that another implies: a move that prepares a capture is always in between, and a double
        // check is always discovered.
        let is_news = |known: &Point| {
            let is_implied = point.idea == Idea::InBetween
                || (known.idea, point.idea) == (Idea::DoubleCheck, Idea::DiscoveredAttack);
            known.idea != point.idea && !(is_implied && known.ply == point.ply)
        };
        if points.len() < MOST_IDEAS && points.iter().all(is_news) {
            points.push(point);
        }
    }
    points
}

/// The points in words, for a learner who has just seen the move at index `seen`, if any.
pub fn tell(points: &[Point], seen: Option<usize>) -> Text {
    let told = |(rank, point): (usize, &Point)| {
        let is_named = seen == Some(point.ply) || rank > 0 && points[0].ply == point.ply;
        let played = Text::chess_move(&point.before, point.m);
        msg!("idea-told", idea = point.idea.title(), main = rank == 0, named = is_named, played = played)
            .then(point.shape.text.clone())
    };
    points.iter().enumerate().map(told).collect()
}

impl Point {
    /// In words, for a learner who is on the receiving end and has seen the line's first move.
    pub fn warning(&self) -> Text {
        let played = Text::chess_move(&self.before, self.m);
        msg!(
            "idea-against",
            side = self.before.turn(),
            idea = self.idea.title(),
            named = self.ply == 0,
            played = played
        )
        .then(self.shape.text.clone())
    }

    /// Draws the idea on a board that stands after its move.
    pub fn draw(&self, diagram: Diagram) -> Diagram {
        self.shape.draw(diagram)
    }

    /// The board after its move, with the idea drawn.
    pub fn diagram(&self) -> Diagram {
        let caption = msg!("caption-line", moves = Text::chess_move(&self.before, self.m));
        self.draw(Diagram::after(&self.before, self.m)).caption(caption)
    }

    /// The caption for that diagram, where later moves have been played.
    pub fn looking_back(&self) -> Text {
        msg!("caption-looking-back", played = Text::chess_move(&self.before, self.m))
    }

    /// With an attack drawn from each of `pieces` to each of `targets`.
    fn aiming(mut self, pieces: impl Into<Bitboard>, targets: impl Into<Bitboard>) -> Self {
        let pieces = pieces.into();
        self.shape =
            targets.into().into_iter().fold(self.shape.blame(pieces), |shape, to| shape.lines(pieces, to));
        self
    }
}

impl Variation {
    /// `idea` at `ply`, as `text` tells it. Its `weakness` is about `targets`, and is told only if they have not had
    /// to move since the start. Otherwise the hint points at where they came from.
    fn point(
        &self,
        idea: Idea,
        ply: usize,
        weight: i32,
        text: Text,
        (targets, weakness): (Bitboard, Text),
    ) -> Point {
        let (before, m) = self.plies[ply];
        let origins: Bitboard = targets.into_iter().map(|target| self.origin(target, ply)).collect();
        let weakness = if origins == targets {
            weakness
        } else {
            msg!("weakness-elsewhere", targets = Text::pieces_on(self.plies[0].0.board(), origins))
        };
        Point { idea, ply, before, m, shape: Reason::new(Code::Met, text), weakness, weight }
    }
}
