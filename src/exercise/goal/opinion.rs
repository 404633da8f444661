//! The judge's opinion of a move that is played for a tactical goal.
//!
//! The count of material says what a goal means. The judge sees further: it refuses a move that meets the goal and
//! loses all the same, and accepts a combination whose gain comes too late for the count.

use super::{Demand, Task, Trial};
use crate::chess::{Move, Position};
use crate::exercise::idea::Point;
use crate::exercise::{Code, Finding, Idea, PlayedBy, Reply, Verdict, advice, purpose, refutation};
use crate::search::exchange::{Gain, Outlook};
use crate::search::judge::{Comparison, GLANCE, Grade, Judge, Line, Prospect, Score, THOROUGH, Variant};
use crate::search::{Budget, OverBudget};
use crate::text::{Text, msg};

/// A move this close to the best is as good as it.
const NEAR: Score = 60;

impl Task {
    fn demand(&self) -> Demand {
        self.goals.iter().map(|goal| goal.demand).max().unwrap_or(Demand::Nothing)
    }

    /// The tactic that the task asks for by name.
    fn named_idea(&self) -> Option<Idea> {
        self.goals.iter().find_map(|goal| goal.idea)
    }

    /// Whether the judge has a say. A board without kings is an exercise in counting, with no game to win or lose.
    pub fn is_judged(&self, position: &Position) -> bool {
        self.demand() > Demand::Nothing && Variant::of(position) == Variant::Chess
    }

    /// Whether the task is to find a tactic, and not only to avoid a loss.
    fn is_tactic(&self) -> bool {
        self.demand() == Demand::Gain || self.named_idea().is_some()
    }

    /// Whether the learner has to see for themselves which tactic wins.
    pub fn asks_for_any_tactic(&self) -> bool {
        self.is_tactic() && self.named_idea().is_none()
    }

    /// The reply to the legal move `m`: the count's, unless the judge knows better.
    pub fn weigh(&self, position: &Position, m: Move, budget: &Budget) -> Reply {
        let trial = self.trial(position, m, budget);
        let counted = self.judge(&trial);
        let is_about_material = match counted.finding {
            Finding::Wrong(_) => {
                matches!(counted.reasons()[0].code, Code::LosesMaterial | Code::WinsNothing | Code::NotFork)
            }
            _ => true,
        };
        if !self.is_judged(position) || !is_about_material || !trial.after.has_legal_move() {
            return self.named(counted, position, &Line { score: 0, moves: vec![m] });
        }
        match self.reconsider(&trial, m, &counted) {
            Ok(reply) => reply,
            Err(OverBudget) if budget.is_stopped() => Reply::undecided(msg!("undecided")),
            Err(OverBudget) => counted,
        }
    }

    fn reconsider(&self, trial: &Trial, m: Move, counted: &Reply) -> Result<Reply, OverBudget> {
        let position = &trial.before;
        let mut judge = Judge::new(position, trial.budget);
        let moves = position.legal_moves();
        // A move that the count refuses may be a deep combination.
        let comparison = if counted.verdict() == Verdict::Right {
            judge.compare(m, &moves)?
        } else {
            judge.compare_closely(m, &moves)?
        };
        let deep = comparison.played.outlook(position);
        let seen_deeply = self.judge(&Trial { deep: Some(&deep), ..*trial });
        if counted.verdict() != Verdict::Wrong
            && let Some(objection) = self.objection(&mut judge, trial, &comparison)?
        {
            return Ok(refutation::refute(position, &objection).reply());
        }
        let is_the_winning_move =
            comparison.gap() <= 0 && Prospect::of(comparison.played.score) >= Prospect::Better;
        let reply = match (counted.verdict(), seen_deeply.verdict()) {
            // The judge's line is the one that a person would play, but the count's gain must not shrink in the telling.
            (Verdict::Right, Verdict::Right) if self.is_told_by(&deep, trial) => seen_deeply,
            (Verdict::Right, _) => counted.clone(),
            (_, Verdict::Right) if self.is_combination(trial, &comparison, &deep) => seen_deeply,
            // The gain of a pawn race or a slow bind lies beyond the end of any line that can be shown.
            (Verdict::Wrong, _)
                if is_the_winning_move && self.goals.len() == 1 && self.asks_for_any_tactic() =>
            {
                Reply::right(msg!("tactic-wins-later").then(purpose::purpose(position, m)))
                    .show(trial.diagram())
            }
            (Verdict::Wrong, _)
                if deep.gain.wins()
                    && !comparison.grade().is_mistake()
                    && counted.reasons()[0].code == Code::LosesMaterial =>
            {
                Reply::new(Finding::SecondBest, msg!("tactic-playable").then(msg!("tactic-try-again")))
            }
            (Verdict::Wrong, Verdict::Wrong) if deep.gain == Gain::Mated => seen_deeply,
            (Verdict::Wrong, _) if is_badly_refuted(trial, counted, &comparison)? => {
                return Ok(refutation::refute(position, &comparison).reply());
            }
            _ => counted.clone(),
        };
        Ok(self.named(reply, position, &comparison.played))
    }

    /// Whether the judge's line can stand for the count's in a reply.
    fn is_told_by(&self, deep: &Outlook, trial: &Trial) -> bool {
        self.is_tactic()
            && deep.gain.wins()
            && deep.line.len() <= 7
            && trial.outlook().is_ok_and(|counted| counted.gain.wins())
    }

    /// Whether the move wins something that the count has missed. Where other moves would win too, it has to
    /// be the best, or a check or a capture that spoils nothing.
    fn is_combination(&self, trial: &Trial, comparison: &Comparison, deep: &Outlook) -> bool {
        let is_best = comparison.gap() <= if deep.gain == Gain::Mates { 0 } else { NEAR };
        let is_forcing = trial.after.is_check() || trial.before.board().occupied().has(trial.to);
        deep.gain.wins()
            && trial.outlook().ok().is_none_or(|counted| counted.gain < deep.gain)
            && (is_best || self.demand() == Demand::Gain && is_forcing && !comparison.grade().is_mistake())
    }

    /// The comparison that condemns a move, if another that meets the task avoids what it suffers.
    fn objection(
        &self,
        judge: &mut Judge,
        trial: &Trial,
        comparison: &Comparison,
    ) -> Result<Option<Comparison>, OverBudget> {
        let position = &trial.before;
        let condemns = |comparison: &Comparison| {
            let prospect = Prospect::of(comparison.played.score);
            let falls_short = match self.demand() {
                Demand::Gain => prospect <= Prospect::Level,
                Demand::Survival => prospect == Prospect::Losing,
                Demand::Nothing | Demand::NoLoss => false,
            };
            comparison.grade() == Grade::Blunder
                && (falls_short || comparison.played.outlook(position).gain.loses())
        };
        if !condemns(comparison) {
            return Ok(None);
        } else if self.is_met_by(position, &comparison.rival, trial.budget) {
            return Ok(Some(comparison.clone()));
        }
        let rivals = self.counted_answers(position, trial.budget);
        if rivals.is_empty() {
            return Ok(None);
        }
        Ok(Some(judge.compare_closely(comparison.played.first(), &rivals)?).filter(condemns))
    }

    /// Whether the first move of the judge's best line meets the task, by the count or by that line.
    fn is_met_by(&self, position: &Position, best: &Line, budget: &Budget) -> bool {
        let trial = self.trial(position, best.first(), budget);
        let deep = best.outlook(position);
        self.meets(&trial) == Ok(true)
            || deep.gain.wins() && self.meets(&Trial { deep: Some(&deep), ..trial }) == Ok(true)
    }

    fn counted_answers(&self, position: &Position, budget: &Budget) -> Vec<Move> {
        let meets = |&m: &Move| self.meets(&self.trial(position, m, budget)) == Ok(true);
        position.legal_moves().into_iter().filter(meets).collect()
    }

    /// The judge's own answer: its best move if that meets the task, and else the best of those that do by the count.
    pub fn best_answer(&self, position: &Position, budget: &Budget) -> Option<Move> {
        let mut judge = Judge::new(position, budget);
        let best = judge.best(THOROUGH).ok().filter(|best| self.is_met_by(position, best, budget));
        Some(best.or_else(|| judge.best_of(&self.counted_answers(position, budget), THOROUGH).ok())?.first())
    }

    /// What `check` should say where even `m`, the task's own answer, loses.
    pub fn doubt(&self, position: &Position, m: Move, budget: &Budget) -> Option<Text> {
        let comparison = Judge::new(position, budget).compare(m, &position.legal_moves()).ok()?;
        let loses = comparison.grade() == Grade::Blunder && comparison.played.outlook(position).gain.loses();
        let why = loses.then(|| refutation::refute(position, &comparison).reason.text)?;
        Some(
            msg!("task-doubt", played = Text::chess_move(position, m))
                .then(why)
                .then(msg!("task-doubt-repair")),
        )
    }

    /// The ideas behind the answer `m`: only the one that the task names, if it names any.
    pub fn points(&self, position: &Position, m: Move, budget: &Budget) -> Vec<Point> {
        let line = self
            .is_tactic()
            .then(|| Judge::new(position, &budget.at_most(GLANCE)).best_of(&[m], GLANCE).ok());
        let mut points = line.flatten().map(|line| advice::points(position, &line)).unwrap_or_default();
        points.retain(|point| self.named_idea().is_none_or(|idea| idea == point.idea));
        points
    }

    /// Names the idea of a right move, whose best play is `line`.
    fn named(&self, mut reply: Reply, position: &Position, line: &Line) -> Reply {
        if reply.finding != Finding::Right || !self.is_tactic() {
            return reply;
        } else if let Some(idea) = self.named_idea().filter(|_| !position.after(line.first()).is_checkmate())
        {
            return Reply { ideas: vec![idea], ..reply.opening(msg!("tactic-is", idea = idea.title())) };
        }
        let points = advice::points(position, line);
        match points.first() {
            Some(point) if point.ply > 0 => reply.diagrams = vec![point.diagram()],
            Some(point) => {
                reply.diagrams = reply.diagrams.into_iter().map(|diagram| point.draw(diagram)).collect()
            }
            None => {}
        }
        reply.naming(&points, Some(0))
    }
}

/// Whether the reply that the count would show is a blunder itself, as grabbing a pawn may be, where the judge has a far better one.
fn is_badly_refuted(trial: &Trial, counted: &Reply, comparison: &Comparison) -> Result<bool, OverBudget> {
    let is_other = |reply: &Move| comparison.played.moves.get(1) != Some(reply);
    let Some(reply) = counted.first(PlayedBy::Refutation).filter(is_other) else { return Ok(false) };
    let left = -Judge::new(&trial.after, trial.budget).best_of(&[reply], GLANCE)?.score;
    Ok(comparison.grade() == Grade::Blunder && Prospect::of(left) == Prospect::Winning)
}
