//! Goals: small questions about one move, from which `play`, `all-moves`, `place` and `route` are built.

mod opinion;
mod rules;
pub mod tactics;
mod task;

pub use task::Task;

use super::{Ability, Idea, Reason, Reply, WrittenStep, king};
use crate::chess::{Move, Position, Square};
use crate::exercise::Code;
use crate::search::exchange::Outlook;
use crate::search::judge::holds;
use crate::search::{Budget, OverBudget};
use crate::source::canonical;
use crate::text::{Diagram, Mark, Text};

struct Goal {
    /// As a lesson's `goal` writes it.
    name: &'static str,
    ability: Ability,
    target: Target,
    /// What to do, as an infinitive without a capital: "give check".
    wording: fn(&Aim) -> Text,
    /// The first hint.
    nudge: fn(&Aim) -> Text,
    judge: fn(&Trial) -> Result<Judgement, OverBudget>,
    /// What to add when another move meets it too and wins more, if that is worth saying.
    outdone: Option<fn() -> Text>,
    demand: Demand,
    /// The tactic that it asks for by name.
    idea: Option<Idea>,
}

/// What a goal asks of a move besides its shape.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Demand {
    /// The rules alone decide.
    Nothing,
    NoLoss,
    /// Nor may it leave the game lost, where another answer would not.
    Survival,
    Gain,
}

/// What a goal makes of a step's `target`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Unused,
    /// The piece to take, if the step names one.
    Victim,
    Required,
}

impl Goal {
    const fn new(
        name: &'static str,
        ability: Ability,
        wording: fn(&Aim) -> Text,
        nudge: fn(&Aim) -> Text,
        judge: fn(&Trial) -> Result<Judgement, OverBudget>,
    ) -> Self {
        Self {
            name,
            ability,
            target: Target::Unused,
            wording,
            nudge,
            judge,
            outdone: None,
            demand: Demand::Nothing,
            idea: None,
        }
    }

    const fn demanding(self, demand: Demand) -> Self {
        Self { demand, ..self }
    }

    const fn naming(self, idea: Idea) -> Self {
        Self { idea: Some(idea), ..self }
    }

    fn is_any_move(&self) -> bool {
        self.name == "move"
    }
}

/// Every goal that a lesson can name.
fn all() -> impl Iterator<Item = &'static Goal> {
    rules::ALL.iter().chain(tactics::ALL)
}

pub fn names() -> impl Iterator<Item = &'static str> {
    all().map(|goal| goal.name)
}

/// What a step with a `goal` practises. Any legal move in a position with check is a way out of it.
pub fn ability(step: &WrittenStep) -> Option<Ability> {
    let written = format!("-{}-", canonical(&step.words("goal").replace(',', " ")));
    let named = all().filter(|goal| !goal.is_any_move() && written.contains(&format!("-{}-", goal.name)));
    let any_move = if step.position().is_check() { Ability::AllMoves } else { Ability::Moves };
    let ability = |goal: &Goal| match goal.name {
        "win-material" if needs_a_tactic(&step.position()) => Ability::Tactics,
        _ => goal.ability,
    };
    Some(named.map(ability).min().unwrap_or(any_move))
}

/// Whether it is a real game in which nothing can simply be taken.
fn needs_a_tactic(position: &Position) -> bool {
    let wins = |m: &Move| {
        let role = position.board().role_at(m.from);
        position.captured(*m).is_some() && role.is_some_and(|role| holds(position, role, *m, 2))
    };
    position.board().has_both_kings() && position.is_playable() && !position.legal_moves().iter().any(wins)
}

/// What a goal is asked about.
#[derive(Clone, Copy)]
struct Aim<'a> {
    position: &'a Position,
    target: Option<Square>,
}

/// A legal move to judge, or in `place` a piece that has just been put down.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub before: Position,
    /// The opponent is to move.
    pub after: Position,
    /// `None` for a piece that was put down.
    pub played: Option<Move>,
    /// Where the piece now stands.
    pub to: Square,
    pub target: Option<Square>,
    pub budget: &'a Budget,
    /// What the judge sees of the move, in place of the count.
    deep: Option<&'a Outlook>,
}

impl<'a> Trial<'a> {
    pub fn of_move(position: &Position, m: Move, budget: &'a Budget) -> Self {
        Self {
            before: *position,
            after: position.after(m),
            played: Some(m),
            to: m.to,
            target: None,
            budget,
            deep: None,
        }
    }

    /// For a piece that has been put on `to`.
    pub fn of_placing(
        before: Position,
        after: Position,
        to: Square,
        target: Option<Square>,
        budget: &'a Budget,
    ) -> Self {
        Self { before, after, played: None, to, target, budget, deep: None }
    }

    /// The piece that has arrived: "the rook on e6".
    pub fn piece(&self) -> Text {
        Text::piece_on(self.after.board(), self.to)
    }

    /// The board afterwards.
    pub fn diagram(&self) -> Diagram {
        match self.played {
            Some(m) => Diagram::after(&self.before, m),
            None => Diagram::new(self.after.board()).mark(self.to, Mark::LastMove).check(&self.after),
        }
    }

    /// A miss for `reason`, drawn on the board afterwards.
    fn missed(&self, reason: Reason) -> Judgement {
        Judgement::Missed(Box::new(Reply::wrong(reason).show_reasons(self.diagram())))
    }

    /// The goal is met if the opponent is trapped, and `code` is how: `checkmate` or `stalemate`.
    fn trapped(&self, code: Code) -> Option<Reason> {
        king::trapped(&self.after).filter(|reason| reason.code == code)
    }
}

enum Judgement {
    /// What the move achieves, in words and drawn on the board afterwards. The code is not shown.
    Met(Reason),
    /// The reply, which says why not. It may carry a refutation and the boards that play it out.
    Missed(Box<Reply>),
    /// The move is not the tactic asked for, as this says. Whether it is another is left to the reply,
    /// since that takes a search which a proof has no use for.
    Shapeless(Reason),
}
