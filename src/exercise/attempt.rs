//! One learner's go at one step: the one path by which every answer is graded.

use std::sync::Arc;

use super::{Answer, Context, Exercise, Question, Reason, Reply, Step, Verdict, facts, read_move, typed};
use crate::chess::{Bitboard, Move, Position, Role, Side, Square};
use crate::text::{Diagram, Mark, Text, msg};

pub struct Attempt {
    step: Arc<Step>,
    exercise: Box<dyn Exercise>,
    /// The state before each line that changed it.
    earlier: Vec<Box<dyn Exercise>>,
    view: Side,
    ended: bool,
    hints: usize,
    /// How far up the engine's ladder the learner is, in the present state.
    rung: usize,
    /// A promotion whose piece the tutor has asked for.
    promoting: Option<Move>,
}

impl Attempt {
    pub fn new(step: Arc<Step>) -> Self {
        let (exercise, view) = (step.exercise.duplicate(), step.setting.view);
        Self { step, exercise, earlier: Vec::new(), view, ended: false, hints: 0, rung: 0, promoting: None }
    }

    pub fn step(&self) -> &Arc<Step> {
        &self.step
    }

    pub fn position(&self) -> Position {
        self.exercise.position()
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn hints_used(&self) -> usize {
        self.hints
    }

    pub fn flip(&mut self) {
        self.view = !self.view;
    }

    /// Whether the board still stands as the teacher set it.
    fn unmoved(&self) -> bool {
        self.position().board() == self.step.position().board()
    }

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
            diagram = diagram.mark(
                last.map_or(Bitboard::EMPTY, |Move { from, to, .. }| Bitboard::of(from) | to),
                Mark::LastMove,
            );
            diagram = diagram.mark(self.step.marks, Mark::Note);
            diagram.lines.extend(&self.step.arrows);
        }
        self.facing(own.marks.into_iter().fold(diagram, |diagram, (square, mark)| diagram.mark(square, mark)))
    }

    /// Any diagram, turned the way that the learner sees this one.
    pub fn facing(&self, diagram: Diagram) -> Diagram {
        Diagram { view: self.view, ..diagram }
    }

    /// Whether the line is the text of one of the step's options, or the piece that a promotion
    /// waits for, and so an answer even if it is also a command.
    pub fn claims(&self, line: &str, context: &Context) -> bool {
        !self.ended && (self.exercise.claims(line, context) || self.promotion(line, context).is_some())
    }

    fn promotion(&self, line: &str, context: &Context) -> Option<Move> {
        let m = self.promoting?;
        Some(Move { promotion: Some(typed::promotion(line, context.lang)?), ..m })
    }

    /// Grades a line. Call it only until the step has ended.
    pub fn answer(&mut self, line: &str, context: &Context) -> Reply {
        let before = self.exercise.duplicate();
        let completed = self.promotion(line, context).map(|m| m.to_string());
        let mut reply = self.exercise.answer(completed.as_deref().unwrap_or(line), context);
        let still_waits = reply.verdict == Verdict::Unclear && before.position() == self.position();
        self.promoting = reply.promoting.or(self.promoting.filter(|_| still_waits));
        if let Some(m) = reply.read.filter(|_| reply.verdict == Verdict::Right) {
            reply.message = reply.message.then(before.afterthought(m, context));
        }
        self.add_feedback(&mut reply);
        if reply.ended || reply.verdict == Verdict::Continue || before.diagram() != self.exercise.diagram() {
            self.earlier.push(before);
            self.rung = 0;
        }
        self.ended = reply.ended;
        reply.diagrams = reply.diagrams.into_iter().map(|diagram| self.facing(diagram)).collect();
        reply
    }

    fn add_feedback(&self, reply: &mut Reply) {
        let foreseen = self
            .step
            .feedback
            .iter()
            .filter(|feedback| feedback.mistakes.iter().all(|mistake| reply.meanings.contains(mistake)));
        let text: Text = foreseen.map(|feedback| feedback.text.clone()).collect();
        if text.is_empty() {
            return;
        }
        if reply.unforeseen {
            let reason = Reason::new("foreseen", text).blame(reply.read.map(|m| m.from));
            *reply = Reply { read: reply.read, ..Reply::wrong(reason) };
        } else if reply.verdict.is_mistake() || reply.partial {
            reply.message = std::mem::take(&mut reply.message).then(text);
        }
    }

    /// The next hint: the teacher's, then the engine's, and at last the answer.
    pub fn hint(&mut self, context: &Context) -> Text {
        let teachers =
            if self.unmoved() && self.earlier.is_empty() { self.step.hints.clone() } else { Vec::new() };
        let hint = teachers.into_iter().chain(self.exercise.hints(context)).nth(self.rung);
        self.rung += 1;
        self.hints += 1;
        hint.unwrap_or_else(|| match self.solution(context).as_deref() {
            Some([Answer::Move(position, m), ..]) => {
                msg!("hint-move", played = Text::chess_move(position, *m))
            }
            Some([answer, ..]) => msg!("hint-answer", answer = answer.text()),
            _ => msg!("hint-none"),
        })
    }

    /// The lines that finish the step from here; `None` at a dead end.
    pub fn solution(&self, context: &Context) -> Option<Vec<Answer>> {
        self.exercise.solution(context)
    }

    /// Answers "why?" about a square or a move. Before the end it counts as a hint.
    pub fn why(&mut self, query: &str, context: &Context) -> (Text, Option<Diagram>) {
        self.hints += usize::from(!self.ended);
        let (position, square) = (self.position(), Square::parse(query.trim()));
        // A bare square is a move only if it is a pawn's.
        let is_meant = |m: &Move| square.is_none() || position.board().role(Role::Pawn).has(m.from);
        let m = read_move(&position, query, context.lang).ok().map(|answer| answer.m).filter(is_meant);
        let stray = square.and_then(|square| self.exercise.why_not(square));
        let told = stray.map(|reason| (reason.text.clone(), reason.draw(self.exercise.diagram())));
        let (text, diagram) = match told.or_else(|| self.exercise.consequence(m?)) {
            Some((text, diagram)) => (text, Some(diagram)),
            None => super::why(&position, query, context.lang),
        };
        (text, diagram.map(|diagram| self.facing(diagram)))
    }

    /// Plays a best solution to its end, from the start if the learner is at a dead end. Gives it in
    /// words, with the opponent's moves, and the last reply. It counts as a hint.
    pub fn play_out(&mut self, context: &Context) -> Option<(Text, Reply)> {
        let answers = self.solution(context).or_else(|| {
            self.restart();
            self.solution(context)
        })?;
        self.hints += 1;
        let (mut told, mut reached, mut last) = (Vec::new(), Vec::new(), None);
        for answer in answers {
            let reply = self.answer(&answer.typed(context.lang), context);
            if let Answer::Move(position, m) = answer {
                reached.push(position.after(m));
            }
            // After a mate, the response is another defence to an earlier move.
            let response = reply.response.and_then(|m| {
                let before =
                    reached.iter().rfind(|before| before.is_legal(m) && before.after(m) == self.position());
                Some(Text::chess_move(before?, m))
            });
            told.push(Text::Moves([answer.text()].into_iter().chain(response).collect()));
            last = Some(reply);
        }
        Some((Text::Series(told), last?))
    }

    /// An empty, unmarked board is left out, unless the step asks for it or is answered on it.
    pub fn shows_board(&self) -> bool {
        let Diagram { board, marks, lines, .. } = self.diagram();
        let blank = board.occupied().is_empty() && marks.is_empty() && lines.is_empty();
        let answered_on_it = self.step.kind.asks && self.exercise.options().is_empty();
        !blank || answered_on_it || self.step.fields.get("board").is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Takes back the last move, or else the last line that changed anything. Hints stay counted.
    pub fn undo(&mut self) -> bool {
        let back = self.exercise.before_last_move();
        if back.as_ref().is_some_and(|back| back.before_last_move().is_none()) {
            self.earlier.clear();
        }
        let Some(earlier) = back.or_else(|| self.earlier.pop()) else {
            return false;
        };
        (self.exercise, self.ended, self.rung, self.promoting) = (earlier, false, 0, None);
        true
    }

    pub fn restart(&mut self) {
        while self.undo() {}
        self.promoting = None;
    }
}

#[cfg(test)]
mod tests;
