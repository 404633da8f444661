//! `play`: any one legal move that meets the goals.

use super::{Built, Kind};
use crate::chess::{Move, Position};
use crate::exercise::goal::Task;
use crate::exercise::{
    Answer, Context, Exercise, Expects, Keys, Question, Reply, Setting, goal, move_answer, read_move,
};
use crate::text::{Diagram, Mark, Text, msg};

pub const KIND: Kind = Kind::new("play", &["goal", "piece", "to", "promote-to", "target"], build)
    .acting("piece")
    .practising(goal::ability);

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.playable(keys);
    let task = Task::read(keys, setting);
    let position = position?;
    let task = task?;
    // The first that meets the task is the one shown, and a queen is the usual promotion.
    let mut moves = position.legal_moves();
    let budget = keys.budget;
    moves.sort_by_key(|m| (m.from, m.to, std::cmp::Reverse(m.promotion)));
    let trials = moves.into_iter().map(|m| task.trial(&position, m, budget));
    let best = task.prove(keys, &position, trials)?.and_then(|trial| trial.played);
    Ok(Box::new(Play { position, task, best }))
}

#[derive(Clone)]
struct Play {
    position: Position,
    task: Task,
    best: Option<Move>,
}

impl Exercise for Play {
    fn question(&self) -> Question {
        let ask = msg!("play-ask", goal = self.task.wording(&self.position));
        Question { ask, how: move_answer::how(&self.position), expects: Expects::Move }
    }

    fn position(&self) -> Position {
        self.position
    }

    fn diagram(&self) -> Diagram {
        Diagram::new(self.position.board())
            .check(&self.position)
            .mark(self.task.mover(), Mark::Focus)
            .mark(self.task.target(), Mark::Focus)
    }

    fn is_about_moves(&self) -> bool {
        true
    }

    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        let answer = match read_move(&self.position, line, context.lang) {
            Ok(answer) => answer,
            Err(reply) => {
                let nudge = self.best.map(|_| self.task.nudge(&self.position));
                return move_answer::or_yes_or_no(*reply, line, context.lang, nudge);
            }
        };
        let reply = self.task.judge(&self.task.trial(&self.position, answer.m, context.budget));
        if reply.ended {
            self.position = self.position.after(answer.m);
        }
        answer.sign(answer.announce(reply))
    }

    fn afterthought(&self, m: Move, context: &Context) -> Option<Text> {
        self.task.afterthought(&self.position, m, context.budget)
    }

    fn hints(&self, expected: Option<&Answer>, _: &Context) -> Vec<Text> {
        let pointer =
            expected.and_then(Answer::as_move).or(self.best).map(|m| move_answer::pointer(&self.position, m));
        [self.task.nudge(&self.position)].into_iter().chain(pointer).collect()
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        Some(vec![Answer::Move(self.position, self.best?)])
    }
}
