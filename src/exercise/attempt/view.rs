//! What the learner is shown of an attempt: the question, the facts and the board.

use super::Attempt;
use crate::chess::Role;
use crate::exercise::{Expects, Facts, Question, facts};
use crate::text::{Diagram, Mark, Text};

impl Attempt {
    pub fn question(&self) -> Question {
        self.worded(self.exercise.question(), None)
    }

    pub fn question_on_paper(&self) -> Question {
        self.worded(self.exercise.question(), self.exercise.question_on_paper())
    }

    /// The teacher's wording stands in for the engine's first question, but not for what follows from it.
    /// A choice's options go under it, whoever words it.
    fn worded(&self, question: Question, instead: Option<Text>) -> Question {
        let own = self.step.question.clone().filter(|_| question.ask == self.step.exercise.question().ask);
        let mut lines = vec![own.or(instead).unwrap_or(question.ask)];
        if let Expects::Choice(options) = &question.expects {
            lines.extend(options.iter().map(|option| option.label.clone()));
        }
        self.promotion.asking(Question { ask: Text::Lines(lines), ..question })
    }

    /// What the board cannot show: the moves played, the turn, the rights.
    pub fn facts(&self) -> Facts {
        let game = &self.step.setting.game;
        let last_known = game.last().is_some() || !self.unmoved();
        let facts = match self.exercise.is_about_moves() {
            true => Facts::for_role(&self.position(), last_known, self.exercise.moving_role()),
            false => Facts::default(),
        };
        if self.unmoved() { facts.after(game) } else { facts }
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
        let answered_on_it =
            !matches!(self.exercise.question().expects, Expects::Continue | Expects::Choice(_));
        !blank || answered_on_it || self.step.fields.get("board").is_some()
    }
}
