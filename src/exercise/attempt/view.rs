//! What the learner is shown of an attempt: the question, the facts and the board.

use super::Attempt;
use crate::chess::Role;
use crate::exercise::{Question, facts};
use crate::text::{Diagram, Mark, Text, msg};

impl Attempt {
    /// The teacher's question stands in for the engine's first, but not for what follows from it.
    pub fn question(&self) -> Question {
        let question = self.exercise.question();
        let own = self.step.question.clone().filter(|_| question.ask == self.step.exercise.question().ask);
        let lines = [own.unwrap_or(question.ask)].into_iter().chain(self.exercise.options());
        Question { ask: Text::Lines(lines.collect()), how: question.how }
    }

    /// What the board cannot show: the moves played, the turn, the rights.
    pub fn facts(&self) -> Text {
        let game = &self.step.setting.game;
        let played = match (game.last(), game.moves().len()) {
            (Some((before, m)), 1) => Some(facts::last_move(&before, m)),
            (Some(_), _) => Some(msg!("fact-played", moves = Text::variation(game.start(), game.moves()))),
            (None, _) => None,
        };
        let last_known = played.is_some() || !self.unmoved();
        let facts = facts::for_role(&self.position(), last_known, self.exercise.moving_role())
            .when(self.exercise.is_about_moves());
        Text::from(played.filter(|_| self.unmoved())).then(facts)
    }

    /// The board as it stands, with the teacher's marks under the exercise's own.
    pub fn diagram(&self) -> Diagram {
        let own = self.exercise.diagram();
        let mut diagram = Diagram { marks: Vec::new(), ..own.clone() };
        if self.unmoved() {
            let matters = self.exercise.is_about_moves()
                && self.exercise.moving_role().is_none_or(|role| role == Role::Pawn);
            let implied = || facts::double_step(&self.position()).filter(|_| matters);
            let last = self.step.setting.game.last().map(|(_, m)| m).or_else(implied);
            diagram = diagram.last_move(last).mark(self.step.marks, Mark::Note);
            diagram.lines.extend(&self.step.arrows);
        }
        self.facing(own.marks.into_iter().fold(diagram, |diagram, (square, mark)| diagram.mark(square, mark)))
    }

    /// Any diagram, turned the way that the learner sees this one.
    pub fn facing(&self, diagram: Diagram) -> Diagram {
        diagram.seen_from(self.view)
    }

    /// An empty, unmarked board is left out, unless the step asks for it or is answered on it.
    pub fn shows_board(&self) -> bool {
        let Diagram { board, marks, lines, .. } = self.diagram();
        let blank = board.occupied().is_empty() && marks.is_empty() && lines.is_empty();
        let answered_on_it = self.step.kind.asks && self.exercise.options().is_empty();
        !blank || answered_on_it || self.step.fields.get("board").is_some()
    }
}
