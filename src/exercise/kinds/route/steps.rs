//! Cutting a line into the moves of a route, and finding the piece that each one means.

use std::collections::VecDeque;

use super::Route;
use crate::chess::notation::{self, Reading};
use crate::chess::{Position, Square};
use crate::exercise::{MoveAnswer, Reply, read_move, typed};
use crate::text::Lang;

/// The moves and squares of a line that are still to be read.
pub struct RouteReader {
    waiting: VecDeque<String>,
    lang: Lang,
    is_first: bool,
    /// The piece that a bare square is for: the last to be moved or picked up.
    hand: Option<Square>,
    /// Whether it was picked up, or is the only one that may move.
    holding: bool,
}

impl RouteReader {
    pub fn new(route: &Route, line: &str, lang: Lang) -> Self {
        let (moves, _) = typed::before_done(line, lang);
        let line = if moves.is_empty() { line } else { moves };
        let hand = route.only_piece();
        Self { waiting: split(route, line, lang).into(), lang, is_first: true, hand, holding: hand.is_some() }
    }

    /// The next move, read in the position that `route` has reached.
    pub fn next(&mut self, route: &Route) -> Option<Result<MoveAnswer, Box<Reply>>> {
        let position = &route.walk.position;
        let mut picked_up = false;
        loop {
            let step = self.waiting.pop_front()?;
            if let Some(parts) = typed::destinations(position, &step) {
                parts.into_iter().rev().for_each(|part| self.waiting.push_front(part));
                continue;
            }
            // Where the piece is settled, another of its side's squares is a square to go to.
            let may_choose = (std::mem::take(&mut self.is_first) || route.only_piece().is_none())
                && !self.waiting.is_empty();
            let own =
                Square::parse(&step).filter(|&square| position.board().side(position.turn()).has(square));
            if own.is_some() && (may_choose || own == self.hand) {
                self.hand = own;
                self.holding = true;
                picked_up = true;
                continue;
            }
            if !picked_up && route.only_piece().is_none() && self.is_for_another(position, step.trim()) {
                self.hand = None;
            }
            let answer = self.read(route, step.trim());
            self.hand = answer.as_ref().ok().map(|answer| answer.m.to);
            return Some(answer);
        }
    }

    pub fn rest(self) -> VecDeque<String> {
        self.waiting
    }

    /// Whether the piece in hand cannot go to the square `step`, and just one other can.
    fn is_for_another(&self, position: &Position, step: &str) -> bool {
        let (Some(hand), Some(to)) = (self.hand, Square::parse(step)) else { return false };
        let able = position.board().side(position.turn()).filter(|&from| position.destinations(from).has(to));
        able.single().is_some_and(|other| other != hand)
    }

    fn read(&self, route: &Route, step: &str) -> Result<MoveAnswer, Box<Reply>> {
        let position = &route.walk.position;
        let reading = |text: &str| notation::read(position, text, self.lang.lexicon());
        // In "Nf3 e3" no piece was picked up, so the square is a pawn's move if it can be one.
        let is_standard = || matches!(reading(step), Reading::Legal { reinterpreted: false, .. });
        let hand = self.hand.filter(|_| notation::is_bare_square(step) && (self.holding || !is_standard()));
        let carried =
            hand.map(|from| format!("{from} {step}")).filter(|text| reading(text) != Reading::Unreadable);
        // Of two rooks that could go there, the one that may move is meant.
        let settled = || {
            let Reading::Ambiguous(mut moves) = reading(step) else { return None };
            moves.retain(|m| Some(m.from) == route.walk.piece);
            moves.pop().filter(|_| moves.is_empty()).map(|m| m.to_string())
        };
        read_move(position, carried.or_else(settled).as_deref().unwrap_or(step), self.lang)
    }
}

/// Each move or square of the line, in order.
fn split(route: &Route, line: &str, lang: Lang) -> Vec<String> {
    // In `B1c3` the capital is a piece, though the letters and digits would make two squares.
    let is_notation =
        |text: &str| matches!(text.trim().as_bytes(), [b'A'..=b'H', b'1'..=b'8', b'a'..=b'h', ..]);
    let as_path = |text: &str| {
        let squares = typed::path(text, None, lang).filter(|_| !is_notation(text))?;
        Some(squares.iter().map(Square::to_string).collect())
    };
    as_path(line).unwrap_or_else(|| {
        let parts = notation::split_moves(line, lang.lexicon());
        let whole = notation::read(&route.walk.position, line, lang.lexicon());
        if parts.is_empty() || !matches!(whole, Reading::Illegal(_) | Reading::Unreadable) {
            return vec![line.to_owned()];
        }
        parts.into_iter().flat_map(|part| as_path(&part).unwrap_or(vec![part])).collect()
    })
}
