//! A reason against a move, with the opponent's answer in words and on a board.

use super::{PlayedBy, Ply, Reason, Reply, king};
use crate::chess::{Move, Position};
use crate::text::{Diagram, StrokeStyle, Text, msg};

#[derive(Clone, Debug)]
pub struct Setback {
    pub reason: Reason,
    pub diagram: Diagram,
    /// The opponent's answer, and what follows from it.
    pub refutation: Vec<Ply>,
}

impl Setback {
    /// Draws `reason` on the board after `line`: a move from `start`, and perhaps the answer to it.
    pub fn new(start: &Position, line: &[Move], reason: Reason) -> Self {
        let diagram = match line.split_last() {
            Some((&last, earlier)) => king::after(&start.after_all(earlier), last)
                .line(last.from, last.to, StrokeStyle::Arrow)
                .caption(msg!("caption-line", moves = Text::variation(start, line))),
            None => Diagram::new(start.board()),
        };
        // A piece that is blamed for the last move is marked where that move has taken it.
        let moved = |square| line.last().filter(|m| m.from == square).map_or(square, |m| m.to);
        let drawn = Reason { squares: reason.squares.into_iter().map(moved).collect(), ..reason.clone() };
        let refutation = Ply::line(start, line, PlayedBy::Refutation).into_iter().skip(1).collect();
        Self { diagram: drawn.draw(diagram), reason, refutation }
    }

    /// Puts `text` before the reason.
    pub fn opening(mut self, text: Text) -> Self {
        self.reason.text = text.then(self.reason.text);
        self
    }

    pub fn reply(self) -> Reply {
        Reply::wrong(self.reason).show(self.diagram).playing(self.refutation)
    }
}

/// What the opponent could do with `m`, naming the pieces.
pub fn retort(position: &Position, m: Move) -> Text {
    let board = position.board();
    let piece = Text::piece_on(board, m.from);
    match position.captured(m) {
        Some(victim) => msg!("tactic-takes", piece = piece, victim = Text::piece_on(board, victim)),
        None => msg!("tactic-goes", piece = piece, to = m.to, check = position.after(m).is_check()),
    }
}

/// The sentence that spells out a line.
pub(super) fn best_play(start: &Position, line: &[Move]) -> Text {
    msg!("tactic-line", line = Text::variation(start, line))
}
