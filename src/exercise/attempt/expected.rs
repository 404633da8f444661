//! The teacher's `expect` as a solution, so that hints, `solution` and the printed key teach the answer that the
//! lesson's own words are about.

use super::Attempt;
use crate::exercise::{Answer, Context, Expects, Meaning, PlayedBy, Verdict, typed};

impl Attempt {
    /// The rest of `expect`, if the learner has kept to it, and then the engine's solution of what that leaves.
    pub(super) fn expected(&self, context: &Context) -> Option<Vec<Answer>> {
        let (mut answers, ends) = self.whole_expectation(context)?;
        let here = self.position();
        for answer in &mut answers {
            if let Answer::Squares(squares) = answer {
                *squares -= here.board().occupied();
            }
        }
        let starts_here = |&at: &usize| !matches!(answers[at], Answer::Move(position, _) if position != here);
        // A route may pass a position twice, and the later pass is then tried first.
        (0..answers.len()).rev().filter(starts_here).find_map(|at| {
            let mut exercise = self.exercise.duplicate();
            let mut has_ended = false;
            for answer in &answers[at..] {
                let reply = exercise.answer(&answer.typed(context.lang), context);
                (matches!(reply.verdict(), Verdict::Right | Verdict::Continue) && !reply.wants_another())
                    .then_some(())?;
                has_ended = reply.ended;
            }
            let rest = if has_ended { Vec::new() } else { exercise.solution(context).filter(|_| !ends)? };
            Some([&answers[at..], &rest].concat())
        })
    }

    /// What the lines of `expect` mean, and whether they end the step. A list has only one answer, in whatever
    /// order it is written, so there they add nothing.
    fn whole_expectation(&self, context: &Context) -> Option<(Vec<Answer>, bool)> {
        let context = Context { lang: self.step.lang, ..*context };
        let mut exercise = self.step.exercise.for_proof();
        let mut answers = Vec::new();
        let mut ends = false;
        for line in &self.step.expected {
            let before = exercise.position();
            let expects = exercise.question().expects;
            let reply = exercise.answer(line, &context);
            ends = reply.ended;
            match expects {
                Expects::Move | Expects::GameMove | Expects::Route | Expects::Tour => {
                    let own = reply.played.iter().filter(|ply| ply.by == PlayedBy::Learner);
                    answers.extend(own.map(|ply| Answer::Move(ply.before, ply.m)));
                }
                Expects::Square | Expects::Queens => {
                    let added = exercise.position().board().occupied() - before.board().occupied();
                    answers.push(Answer::Squares(Some(added).filter(|added| added.any())?));
                }
                Expects::Number => answers.push(Answer::Number(typed::number(line, context.lang)?)),
                Expects::Word(offered) => {
                    let word =
                        offered.into_iter().find(|&word| reply.meanings.contains(&Meaning::Word(word)));
                    answers = vec![Answer::Word(word?)];
                }
                _ => return None,
            }
        }
        Some((answers, ends))
    }
}
