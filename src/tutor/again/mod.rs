//! Explaining again, for a learner who has not understood: in other words, and on the board.

mod example;
mod guidance;
mod showing;
mod walk;

use std::sync::Arc;

pub use guidance::guidance;
pub use showing::{Showing, Slide, slides};

use super::{Asking, Turn, glossary};
use crate::chess::{Move, Piece, Position, Side, Square};
use crate::exercise::{Attempt, Code, Ply, Reason, Step, WrittenStep};
use crate::search::exchange;
use crate::text::{Mark, Text, describe, msg};

/// The ways to explain a question, in the order in which they are tried. Each is used once, and none of them
/// gives the question's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// The step's own `again` and `demo`.
    Own,
    /// How the piece moves that was just moved against the rules.
    Rule(Piece),
    /// The `again` text and the demonstration of the explanation before this step.
    Lesson,
    /// How the piece moves that the question is about.
    Walk(Piece),
    /// A question like this one, solved.
    Example,
    /// The chess words of its text, and its board in words.
    Words,
}

impl Way {
    pub fn all(asking: &Asking) -> Vec<Self> {
        let step = asking.step();
        let board = *step.position().board();
        let is_about_the_way = |reason: &Reason| {
            matches!(
                reason.code,
                Code::WrongShape | Code::OwnPiece | Code::Blocked | Code::PawnAhead | Code::PawnBackward
            )
        };
        let illegal =
            asking.replies().last().filter(|reply| reply.reasons().first().is_some_and(is_about_the_way));
        let walker = subject(asking).and_then(|square| board.piece_at(square));
        let tried = |m: Move| asking.board().1.board().piece_at(m.from);
        let moved = illegal.and_then(|reply| reply.tried().map_or(walker, tried));
        let walk = walker.filter(|&piece| Some(piece) != moved).map(Self::Walk);
        [
            Some(Self::Own),
            moved.map(Self::Rule),
            Some(Self::Lesson),
            walk,
            Some(Self::Example),
            Some(Self::Words),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// The same way under another name, which is not to be shown twice.
    pub fn repeats(self, other: Self) -> bool {
        let piece = |way| if let Self::Rule(piece) | Self::Walk(piece) = way { Some(piece) } else { None };
        self == other || piece(self).is_some() && piece(self) == piece(other)
    }

    /// Empty if this way has nothing to show here. `lesson` is the explanation that the question follows.
    pub fn slides(self, asking: &Asking, lesson: Option<&WrittenStep>, turn: &Turn) -> Vec<Slide> {
        let step = asking.step();
        match self {
            Self::Own => retold(step, step.again.clone()),
            Self::Lesson => {
                lesson.and_then(|step| step.prove(turn.context.budget).ok()).map_or_else(Vec::new, |lesson| {
                    let words = lesson.again.clone().or_else(|| lesson.text.clone());
                    retold(&lesson, words.map(|words| msg!("again-remember").then(words)))
                })
            }
            Self::Rule(piece) | Self::Walk(piece) => walk::walk(piece, subject(asking)),
            Self::Example => example::solved(asking, turn),
            Self::Words => {
                let text = Text::from(step.text.clone()).then(asking.question().ask);
                let meanings = glossary::meanings_in(&text.plain(turn.context.lang), turn.context.lang);
                let diagram = asking.board().0;
                let board =
                    describe::pieces(&diagram.board).when(!step.kind.asks && diagram.board.occupied().any());
                let said = Text::Lines(meanings.into_iter().chain(board).collect());
                Vec::from_iter((!said.is_empty()).then(|| Slide::words(said)))
            }
        }
    }
}

/// The piece that a step is about: the one that it asks about or points at, or the only one that the side to move has.
fn subject(asking: &Asking) -> Option<Square> {
    let step = asking.step();
    let position = step.position();
    let board = position.board();
    let marks = describe::marks_by_kind(&Attempt::new(step.clone()).diagram());
    let own = board.side(position.turn());
    let pointed = marks.get(&Mark::Note).and_then(|&squares| (squares & own).single());
    step.mover().or(pointed.filter(|_| !step.kind.asks)).or(own.single())
}

/// `words` beside the board of an explanation, and then its demonstration.
fn retold(step: &Arc<Step>, words: Option<Text>) -> Vec<Slide> {
    let attempt = Attempt::new(Arc::clone(step));
    let diagram = (!step.kind.asks && attempt.shows_board()).then(|| attempt.diagram());
    let opening = words.map(|text| Slide { diagram, ..Slide::words(text) });
    opening.into_iter().chain(slides(&step.demo, step.setting.view)).collect()
}

/// A mistake played out: the move, and then each move of the answer to it. Empty if nothing answered it. Where
/// that ends in no loss that can be counted, it ends with `why`.
pub fn refutation(plies: &[Ply], why: Text, view: Side) -> Vec<Slide> {
    if plies.len() < 2 {
        return Vec::new();
    }
    let mut slides = slides(plies, view);
    let learner = plies[0].before.turn();
    let lead = |position: Position| exchange::lead(position.board(), learner);
    let end = plies[plies.len() - 1].after();
    let lost = lead(plies[0].before) - lead(end);
    let upshot = match lost {
        _ if !end.has_legal_move() => msg!("again-game-over", mate = end.is_checkmate()),
        1.. => msg!("again-lost", points = lost, side = learner),
        _ => why,
    };
    slides[0].text = msg!("again-suppose").then(slides[0].text.clone());
    if let Some(last) = slides.last_mut() {
        last.text = last.text.clone().then(upshot);
    }
    slides
}
