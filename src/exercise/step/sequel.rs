//! Where a step ends, for a next one with `board = "previous"`.
//!
//! That step is proved on one position, so it cannot follow whichever right answer a learner gives. It
//! follows the teacher's `expect`, and the engine's solution of what that leaves.

use super::Step;
use crate::chess::{Game, Move, Position};
use crate::exercise::{Context, Exercise, PlayedBy};
use crate::search::Budget;
use crate::source::{Fields, canonical};
use crate::text::Text;

/// By the seventy-five-move rule no game has more plies than this in which a position can come again.
const LONGEST: usize = 150;

/// The end of a game, from as far back as a repetition can reach.
#[derive(Clone)]
pub struct Sequel {
    start: Position,
    moves: Vec<Move>,
}

impl Sequel {
    /// Whether a step with these keys goes on from the one before it.
    pub fn is_wanted_by(step: &Fields) -> bool {
        step.text("board").is_some_and(|board| canonical(board) == "previous")
    }

    fn of(game: &Game) -> Self {
        let recent = usize::from(game.position().clock()).min(LONGEST);
        let (early, moves) = game.moves().split_at(game.moves().len().saturating_sub(recent));
        Self { start: game.start().after_all(early), moves: moves.into() }
    }

    pub(in crate::exercise) fn game(&self) -> Game {
        let mut game = Game::new(self.start);
        self.moves.iter().for_each(|&m| game.play(m));
        game
    }
}

impl Step {
    /// Where the step ends, and in words the answer that leads there.
    pub fn sequel(&self, budget: &Budget) -> (Sequel, Text) {
        let mut exercise = self.exercise.for_proof();
        let mut game = self.setting.history.clone();
        let context = Context { lang: self.lang, budget };
        let mut told = Vec::new();
        let mut play = |exercise: &mut dyn Exercise, line: &str| {
            let reply = exercise.answer(line, &context);
            let mut moves = Vec::new();
            for m in reply.read.into_iter().chain(reply.first(PlayedBy::Tutor)) {
                if game.position().is_legal(m) {
                    moves.push(Text::chess_move(game.position(), m));
                    game.play(m);
                }
            }
            // A route, a piece put down or a second defence continues no game.
            let is_game = *game.position() == exercise.position();
            if !is_game {
                game = Game::new(exercise.position());
            }
            let is_one_move = !moves.is_empty() && (is_game || !line.trim().contains(' '));
            told.push(if is_one_move { Text::Moves(moves) } else { line.into() });
            reply.ended
        };
        if !self.expected.iter().any(|line| play(&mut *exercise, line)) {
            for answer in exercise.solution(&context).unwrap_or_default() {
                play(&mut *exercise, &answer.typed(self.lang));
            }
        }
        (Sequel::of(&game), Text::Series(told))
    }
}
