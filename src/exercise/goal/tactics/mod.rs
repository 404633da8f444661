//! The tactical goals. Each is a shape on the board, then a search for what the shape is worth.
//!
//! `docs/tactics.md` states the definitions and the limits.

mod defence;
mod lineup;
mod material;
mod motifs;
pub mod outcome;
mod trial;

pub use lineup::{Lineup, lineups};

use super::{Aim, Goal, Judgement, Trial};
use crate::exercise::{Reason, Reply};
use crate::search::OverBudget;
use crate::search::exchange::{Depth, Outlook};
use crate::text::{Text, msg};
use outcome::Setback;

macro_rules! goal {
    ($name:literal, $rule:ident, $wording:expr, $nudge:expr) => {
        Goal {
            name: $name,
            needs_target: matches!($name.as_bytes(), b"attack" | b"protect"),
            wording: $wording,
            nudge: $nudge,
            judge: |trial| judge(trial, || trial.$rule()),
        }
    };
}

pub const ALL: &[Goal] = &[
    goal!("safe", safe, |_| msg!("goal-safe"), defence::safe_nudge),
    goal!("attack", attack, |aim| msg!("goal-attack", target = target(aim)), |aim| msg!(
        "nudge-attack",
        target = target(aim)
    )),
    goal!("protect", protect, |aim| msg!("goal-protect", target = target(aim)), |aim| msg!(
        "nudge-protect",
        target = target(aim)
    )),
    goal!("win-material", win_material, |_| msg!("goal-win-material"), |_| msg!("nudge-win-material")),
    goal!("best-capture", best_capture, |_| msg!("goal-best-capture"), |_| msg!("nudge-best-capture")),
    goal!("stop-mate", stop_mate, |_| msg!("goal-stop-mate"), defence::stop_mate_nudge),
    goal!("fork", fork, |_| msg!("goal-fork"), |_| msg!("nudge-fork")),
    goal!("pin", pin, |_| msg!("goal-pin"), |_| msg!("nudge-pin")),
    goal!("skewer", skewer, |_| msg!("goal-skewer"), |_| msg!("nudge-skewer")),
    goal!("discovered-attack", discovered_attack, |_| msg!("goal-discovered-attack"), |_| msg!(
        "nudge-discovered-attack"
    )),
    goal!("double-check", double_check, |_| msg!("goal-double-check"), |_| msg!("nudge-double-check")),
];

fn target(aim: &Aim) -> Option<Text> {
    aim.target.map(|target| Text::piece_on(aim.position.board(), target))
}

enum Ruling {
    /// The goal is met, as this tells and draws.
    Met(Reason),
    /// Not a blunder, but not what was asked for either.
    Lesser(Setback),
    Missed(Setback),
}

type Ruled = Result<Ruling, OverBudget>;

/// A move that mates meets every tactical goal.
fn judge(trial: &Trial, rule: impl FnOnce() -> Ruled) -> Result<Judgement, OverBudget> {
    if let Some(mate) = trial.trapped("checkmate") {
        return Ok(Judgement::Met(mate));
    }
    Ok(match rule()? {
        Ruling::Met(reason) => Judgement::Met(reason),
        Ruling::Missed(setback) => Judgement::Missed(Box::new(setback.reply())),
        Ruling::Lesser(Setback { reason, diagram, .. }) => Judgement::Missed(Box::new(
            Reply::partial(reason.text.then(msg!("tactic-better", good = reason.code == "lesser-capture")))
                .falling_short(true)
                .show(diagram),
        )),
    })
}

impl Trial<'_> {
    fn misses(&self, reason: Reason) -> Ruling {
        Ruling::Missed(Setback::of(self, None, reason))
    }

    fn falls_short(&self, reason: Reason) -> Ruling {
        Ruling::Lesser(Setback::of(self, None, reason))
    }

    /// The ruling on a `shape` that counts only if it wins something.
    fn must_win(&self, shape: Reason, outlook: &Outlook) -> Ruling {
        if outlook.gain.wins() {
            Ruling::Met(Reason { text: shape.text.then(outcome::gain(self, outlook)), ..shape })
        } else {
            Ruling::Missed(self.spoilt(shape, outlook))
        }
    }

    /// The ruling on a `shape` that counts unless it loses something.
    fn must_not_lose(&self, shape: Reason) -> Ruled {
        let outlook = self.outlook()?;
        Ok(if outlook.gain.wins() {
            self.must_win(shape, &outlook)
        } else if !outlook.gain.loses() {
            Ruling::Met(shape)
        } else if self.look(Depth::Captures)?.gain.loses() {
            Ruling::Missed(self.spoilt(shape, &outlook))
        } else if self.could_do_better(&outlook)? {
            Ruling::Lesser(self.spoilt(shape, &outlook))
        } else {
            Ruling::Met(shape)
        })
    }

    /// The shape, and then what is wrong with it.
    fn spoilt(&self, shape: Reason, outlook: &Outlook) -> Setback {
        let opening = if shape.text.is_empty() { shape.text } else { shape.text.then(msg!("tactic-but")) };
        outcome::loss(self, outlook).opening(opening)
    }
}
