//! A step of a lesson: a proved exercise with the teacher's words around it.

mod proof;
mod read;

pub use read::Surroundings;

use super::{Context, Exercise, Kind, Meaning, Setting};
use crate::chess::{Bitboard, Game, Position};
use crate::search::Budget;
use crate::source::Fields;
use crate::text::{Lang, Line, Text};

pub struct Step {
    pub id: String,
    /// Of the kind, the position and the kind's keys. Progress is keyed on it, so it never changes.
    pub hash: String,
    pub kind: &'static Kind,
    /// The keys as they were written.
    pub fields: Fields,
    pub setting: Setting,
    pub text: Option<Text>,
    pub after: Option<Text>,
    /// In a test, the lesson to revisit if this step is missed.
    pub covers: Option<String>,
    pub(super) question: Option<Text>,
    pub(super) hints: Vec<Text>,
    pub(super) marks: Bitboard,
    pub(super) arrows: Vec<Line>,
    pub(super) feedback: Vec<Feedback>,
    /// The lines of `expect`, and the language that they are in.
    expected: (Vec<String>, Lang),
    pub(super) exercise: Box<dyn Exercise>,
}

/// The teacher's reply to a line that holds all these mistakes.
pub(super) struct Feedback {
    pub mistakes: Vec<Meaning>,
    pub text: Text,
}

impl Step {
    /// The position that the question is about, after `played`.
    pub fn position(&self) -> Position {
        self.setting.position()
    }

    /// The lines of a best solution, as a learner types them in `lang`.
    #[cfg(test)]
    pub fn solution(&self, lang: Lang, budget: &Budget) -> Vec<String> {
        let answers = self.exercise.solution(&Context { lang, budget }).unwrap_or_default();
        answers.iter().map(|answer| answer.typed(lang)).collect()
    }

    /// The game where the step ends, for a next one with `board = "previous"`: after the teacher's
    /// `expect`, and the engine's solution of what that leaves.
    pub(super) fn played_out(&self, budget: &Budget) -> Game {
        let (mut exercise, mut game) = (self.exercise.duplicate(), self.setting.history.clone());
        let (expected, lang) = &self.expected;
        let context = Context { lang: *lang, budget };
        let mut play = |exercise: &mut dyn Exercise, line: &str| {
            let reply = exercise.answer(line, &context);
            for m in reply.read.into_iter().chain(reply.response) {
                if game.position().is_legal(m) {
                    game.play(m);
                }
            }
            // A route, a piece put down or a second defence continues no game.
            if *game.position() != exercise.position() {
                game = Game::new(exercise.position());
            }
            reply.ended
        };
        if !expected.iter().any(|line| play(&mut *exercise, line)) {
            for answer in exercise.solution(&context).unwrap_or_default() {
                play(&mut *exercise, &answer.typed(*lang));
            }
        }
        game
    }
}
