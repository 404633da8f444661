//! What a search has found, in words and on a board.

use super::Trial;
use crate::chess::{Move, Position};
use crate::exercise::{Code, PlayedBy, Ply, Reason, Reply, king};
use crate::search::exchange::{Gain, Outlook};
use crate::text::{Diagram, StrokeStyle, Text, msg};

/// A reason against a move, with the board that shows it.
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
            Some((&last, earlier)) => king::after(&end(start, earlier), last)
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

    /// Draws `reason` on the board after the move on trial and the opponent's `reply`.
    pub(super) fn of(trial: &Trial, reply: Option<Move>, reason: Reason) -> Self {
        let line: Vec<Move> = trial.played.into_iter().chain(reply).collect();
        let diagram = reason.draw(trial.diagram());
        let setback = if reply.is_some() {
            Self::new(trial.start(), &line, reason)
        } else {
            Self { reason, diagram, refutation: Vec::new() }
        };
        Self { refutation: Ply::line(&trial.after, reply.as_slice(), PlayedBy::Refutation), ..setback }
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

fn end(start: &Position, line: &[Move]) -> Position {
    line.iter().fold(*start, |now, &m| now.after(m))
}

/// What the opponent could do with `m`, naming the pieces.
fn retort(position: &Position, m: Move) -> Text {
    let board = position.board();
    let piece = Text::piece_on(board, m.from);
    match position.captured(m) {
        Some(victim) => msg!("tactic-takes", piece = piece, victim = Text::piece_on(board, victim)),
        None => msg!("tactic-goes", piece = piece, to = m.to, check = position.after(m).is_check()),
    }
}

/// The whole line, where it is longer than what the words have told.
fn spelt(trial: &Trial, outlook: &Outlook, told: usize) -> Option<Text> {
    let longer = outlook.line.len() > usize::from(trial.played.is_some()) + told;
    longer.then(|| msg!("tactic-line", line = Text::variation(trial.start(), &outlook.line)))
}

/// Why the move on trial loses, or wins nothing, with the opponent's answer played out.
pub fn loss(trial: &Trial, outlook: &Outlook) -> Setback {
    if let Some(stalemate) = king::trapped(&trial.after) {
        return Setback::of(trial, None, stalemate);
    }
    let (code, result) = match outlook.gain {
        Gain::Mated => (Code::AllowsMate, msg!("tactic-mated", now = outlook.line.len() <= 2)),
        _ if end(trial.start(), &outlook.line).is_stalemate() => (Code::Stalemate, msg!("tactic-stalemate")),
        Gain::Material(gain) if gain < 0 => (Code::LosesMaterial, msg!("tactic-loses", points = -gain)),
        _ => (Code::WinsNothing, msg!("tactic-even", traded = outlook.line.len() > 1)),
    };
    let retort = outlook.reply.map(|reply| retort(&trial.after, reply));
    let text = Text::from(retort).then(result).then(spelt(trial, outlook, 1));
    let cause = outlook.reply.map_or(trial.to, |reply| reply.from);
    let mut setback = Setback::of(trial, outlook.reply, Reason::new(code, text).blame(cause));
    let rest = outlook.line.get(usize::from(trial.played.is_some())..).unwrap_or_default();
    if rest.first() == outlook.reply.as_ref() {
        setback.refutation = Ply::line(&trial.after, rest, PlayedBy::Refutation);
    }
    setback
}

/// What the move on trial gains, and how.
pub(super) fn gain(trial: &Trial, outlook: &Outlook) -> Text {
    let result = match outlook.gain {
        Gain::Mates => msg!("tactic-forces-mate"),
        Gain::Material(points @ 1..) => msg!("tactic-wins", points = points),
        _ => return Text::default(),
    };
    result.then(spelt(trial, outlook, 0))
}
