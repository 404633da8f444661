//! The help that a learner may ask for: a hint, a "why?" and the solution.

use std::sync::Arc;

use super::Attempt;
use crate::chess::{Move, Role};
use crate::exercise::{Answer, Context, PlayedBy, Ply, Reply, Verdict, king, read_move, why};
use crate::text::{Diagram, Text, msg};

/// A solution that has been played to its end.
pub struct Solution {
    /// In words, with the opponent's moves.
    pub told: Text,
    pub played: Vec<Ply>,
    /// The reply to its last line.
    pub last: Reply,
}

impl Attempt {
    /// The next hint: the teacher's, then the engine's, and at last the answer.
    pub fn hint(&mut self, context: &Context) -> Text {
        let teachers =
            if self.unmoved() && self.earlier.is_empty() { self.step.hints.clone() } else { Vec::new() };
        let expected = self.expected(context).unwrap_or_default();
        let hint = teachers.into_iter().chain(self.exercise.hints(expected.first(), context)).nth(self.rung);
        self.rung += 1;
        self.hints += 1;
        hint.unwrap_or_else(|| {
            match expected.into_iter().next().or_else(|| self.exercise.next_answer(context)) {
                Some(Answer::Move(position, m)) => msg!("hint-move", played = Text::chess_move(&position, m)),
                Some(answer) => msg!("hint-answer", answer = answer.text()),
                None => msg!("hint-none"),
            }
        })
    }

    /// The lines that finish the step from here; `None` at a dead end.
    pub fn solution(&self, context: &Context) -> Option<Vec<Answer>> {
        self.expected(context).or_else(|| self.exercise.solution(context))
    }

    /// Answers "why?" about a square or a move. Before the end it counts as a hint.
    pub fn why(&mut self, query: &str, context: &Context) -> (Text, Option<Diagram>) {
        let position = self.position();
        let square = why::square_in(query, context.lang);
        // A bare square is a move only if it is a pawn's.
        let is_meant = |m: &Move| square.is_none() || position.board().role(Role::Pawn).has(m.from);
        let read = read_move(&position, query, context.lang);
        let is_read =
            square.is_some() || !read.as_ref().is_err_and(|reply| reply.verdict() == Verdict::Unclear);
        self.hints += usize::from(is_read && !self.ended);
        let m = read.ok().map(|answer| answer.m).filter(is_meant);
        let stray = square.and_then(|square| self.exercise.why_not(square));
        let told = stray.map(|reason| (reason.text.clone(), reason.draw(self.exercise.diagram())));
        let (text, diagram) =
            match told.or_else(|| self.exercise.consequence(m?).or_else(|| self.rehearse(m?, context))) {
                Some((text, diagram)) => (text, Some(diagram)),
                None => why(&position, query, context.lang),
            };
        (text, diagram.map(|diagram| self.facing(diagram)))
    }

    /// What the reply to `m` would be, where the question takes moves. Nothing is played.
    fn rehearse(&self, m: Move, context: &Context) -> Option<(Text, Diagram)> {
        let copy = || Self { exercise: self.exercise.duplicate(), ..Self::new(Arc::clone(&self.step)) };
        let mut attempt = (!self.ended).then(copy)?;
        let mut reply =
            Some(attempt.answer(&m.to_string(), context)).filter(|reply| reply.read == Some(m))?;
        let mut diagram = reply.diagrams.pop().unwrap_or_else(|| king::after(&self.position(), m));
        let played = Text::chess_move(&self.position(), m);
        diagram.caption.get_or_insert_with(|| msg!("caption-after", played = played));
        Some((msg!("why-rehearsed").then(reply.text()), diagram))
    }

    /// Plays a best solution to its end: all of it, unless good moves have been played. It counts as a hint.
    pub fn play_out(&mut self, context: &Context) -> Option<Solution> {
        if self.unmoved() {
            self.restart();
        }
        let answers = self.solution(context).or_else(|| {
            self.restart();
            self.solution(context)
        })?;
        self.hints += 1;
        let mut told = Vec::new();
        let mut played = Vec::new();
        let mut last = None;
        for answer in answers {
            let reply = self.answer(&answer.typed(context.lang), context);
            let responses = reply.played.iter().filter(|ply| ply.by == PlayedBy::Tutor);
            let responses = responses.map(|ply| Text::chess_move(&ply.before, ply.m));
            told.push(Text::Moves([answer.text()].into_iter().chain(responses).collect()));
            played.extend_from_slice(&reply.played);
            last = Some(reply);
        }
        Some(Solution { told: Text::Series(told), played, last: last? })
    }
}
