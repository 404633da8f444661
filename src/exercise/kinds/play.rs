//! `play`: any one legal move that meets the goals.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{Built, Key, Kind};
use crate::chess::{Bitboard, Move, Position, Square};
use crate::exercise::goal::Task;
use crate::exercise::keys::KeyValue;
use crate::exercise::{
    Answer, Context, Exercise, Expects, Idea, Keys, Question, Reply, Setting, Verdict, advice, goal,
    move_answer, read_move,
};
use crate::search::Budget;
use crate::search::judge::{GLANCE, Judge};
use crate::text::{Diagram, Mark, Text, msg};

pub const KIND: Kind = Kind::new("play", KEYS, build).acting("piece").practising(goal::ability);

const KEYS: &[Key] = &[Key::GOAL.usually("check"), Key::PIECE, Key::TARGET, Key::TO, Key::PROMOTE_TO];

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.playable(keys);
    let task = Task::read(keys, setting);
    let position = position?;
    let task = task?;
    // The first that meets the task is the one shown, and a queen is the usual promotion.
    let mut moves = position.legal_moves();
    let budget = keys.budget;
    moves.sort_by_key(|m| (m.from, m.to, std::cmp::Reverse(m.promotion)));
    // A drill gives its answer in coordinates, and trying that first saves a search of every move before it.
    let given = keys
        .item("expect")
        .and_then(|item| String::parse(item, keys.lang))
        .and_then(|text| Move::from_uci(&text));
    moves.sort_by_key(|&m| Some(m) != given);
    let trials = moves.into_iter().map(|m| task.trial(&position, m, budget));
    let mut is_deep = false;
    let deeper = || {
        is_deep = true;
        let m = task.is_judged(&position).then(|| task.best_answer(&position, budget))??;
        (task.weigh(&position, m, budget).verdict() == Verdict::Right)
            .then(|| task.trial(&position, m, budget))
    };
    let proved = task.prove(keys, &position, trials, deeper)?.and_then(|trial| trial.played);
    Ok(Box::new(Play {
        position,
        task,
        proved,
        given: proved.filter(|_| proved == given),
        is_deep,
        is_judged: true,
        approved: Arc::default(),
        weighed: Arc::default(),
    }))
}

#[derive(Clone)]
struct Play {
    position: Position,
    task: Task,
    /// The move that the proof found.
    proved: Option<Move>,
    /// That move, if it is also the one that the step gives as its answer.
    given: Option<Move>,
    /// Whether the proof took the judge, since no move meets the task by the count.
    is_deep: bool,
    /// False while its lesson is being proved.
    is_judged: bool,
    approved: Arc<OnceLock<Option<Move>>>,
    /// The judge's reply to each move so far. Checking a lesson asks about one several times, and so does a class.
    weighed: Arc<Mutex<HashMap<Move, Arc<OnceLock<Reply>>>>>,
}

impl Play {
    fn weigh(&self, m: Move, budget: &Budget) -> Reply {
        let weighed = || self.weighed.lock().unwrap_or_else(PoisonError::into_inner);
        let known = Arc::clone(weighed().entry(m).or_default());
        let reply = known.get_or_init(|| self.task.weigh(&self.position, m, budget)).clone();
        // A search that was cut short says nothing about the next.
        if budget.is_stopped() || reply.verdict() == Verdict::Undecided {
            weighed().remove(&m);
        }
        reply
    }

    /// The answer to show: the proof's, unless the judge refuses that.
    fn best(&self) -> Option<Move> {
        if !self.is_judged || self.is_deep || !self.task.is_judged(&self.position) {
            return self.proved;
        }
        let budget = Budget::default();
        let is_right = |&m: &Move| self.weigh(m, &budget).verdict() == Verdict::Right;
        let better = || self.task.best_answer(&self.position, &budget);
        *self.approved.get_or_init(|| self.proved.filter(is_right).or_else(better).or(self.proved))
    }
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

    fn pieces_to_move(&self) -> Bitboard {
        self.task.pieces(&self.position)
    }

    fn likely_mover(&self) -> Option<Square> {
        let is_plain =
            |m: &Move| !self.task.is_judged(&self.position) && !self.position.after(*m).is_checkmate();
        self.proved.filter(is_plain).map(|m| m.from)
    }

    fn is_about_moves(&self) -> bool {
        true
    }

    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        let answer = match read_move(&self.position, line, context.lang) {
            Ok(answer) => answer,
            Err(reply) => {
                let nudge = self.proved.map(|_| self.task.nudge(&self.position));
                return move_answer::or_yes_or_no(*reply, line, context.lang, nudge);
            }
        };
        let counted = || self.task.judge(&self.task.trial(&self.position, answer.m, context.budget));
        let mut reply =
            if self.is_judged || self.is_deep { self.weigh(answer.m, context.budget) } else { counted() };
        // Where the judge faults every answer, the least bad one stands, or the step could not be solved.
        if reply.verdict() != Verdict::Right
            && let Some(met) = Some(counted()).filter(|it| it.ended && self.best() == Some(answer.m))
        {
            reply = met;
        }
        if reply.ended {
            self.position = self.position.after(answer.m);
        }
        answer.sign(answer.announce(reply))
    }

    fn afterthought(&self, m: Move, context: &Context) -> Option<Text> {
        self.task.afterthought(&self.position, m, context.budget)
    }

    fn hints(&self, expected: Option<&Answer>, context: &Context) -> Vec<Text> {
        let nudge = vec![self.task.nudge(&self.position)];
        let Some(m) = expected.and_then(Answer::as_move).or_else(|| self.best()) else { return nudge };
        let mut hints =
            advice::idea_hints(&self.task.points(&self.position, m, context.budget)).map_or(nudge, Vec::from);
        hints.push(move_answer::pointer(&self.position, m));
        hints
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        Some(vec![Answer::Move(self.position, self.best()?)])
    }

    fn for_proof(&self) -> Box<dyn Exercise> {
        Box::new(Self { is_judged: false, ..self.clone() })
    }

    fn doubts(&self, context: &Context) -> Vec<(&'static str, Text)> {
        let m = self.task.is_judged(&self.position).then(|| self.best()).flatten();
        m.and_then(|m| self.task.doubt(&self.position, m, context.budget))
            .map(|why| ("goal", why))
            .into_iter()
            .collect()
    }

    fn idea(&self, context: &Context) -> Option<Idea> {
        let (moves, nodes) =
            self.given.map_or_else(|| (self.position.legal_moves(), GLANCE), |m| (vec![m], GLANCE / 5));
        let best = || Judge::new(&self.position, &context.budget.at_most(nodes)).best_of(&moves, nodes).ok();
        let best = self.task.asks_for_any_tactic().then(best)??;
        advice::points(&self.position, &best).first().map(|point| point.idea)
    }

    fn contenders(&self, context: &Context) -> Vec<Move> {
        let meets =
            |&m: &Move| self.task.meets(&self.task.trial(&self.position, m, context.budget)) == Ok(true);
        let deep = self
            .task
            .is_judged(&self.position)
            .then(|| self.task.best_answer(&self.position, context.budget));
        self.position.legal_moves().into_iter().filter(|m| deep.flatten() == Some(*m) || meets(m)).collect()
    }
}
