//! The tactical goals. Each is a shape on the board, then a search for what the shape is worth.
//!
//! `docs/reference/tactics.md` states the definitions and the limits.

mod defence;
mod lineup;
mod material;
mod motifs;
mod outcome;
mod trial;

pub use lineup::{Lineup, lineups};

use super::{Aim, Demand, Goal, Judgement, Target, Trial};
use crate::exercise::{Ability, Code, Finding, Idea, Reason, Reply, Setback};
use crate::search::OverBudget;
use crate::search::exchange::{Depth, Outlook};
use crate::text::{Diagram, Text, msg};

pub(super) const ALL: &[Goal] = &[
    Goal::new(
        "safe",
        Ability::Hanging,
        |_| msg!("goal-safe"),
        defence::safe_nudge,
        |trial| trial.judge(Trial::safe),
    )
    .demanding(Demand::NoLoss),
    Goal {
        target: Target::Required,
        ..Goal::new(
            "attack",
            Ability::Attacks,
            |aim| msg!("goal-attack", target = target(aim)),
            |aim| msg!("nudge-attack", target = target(aim)),
            |trial| trial.judge(Trial::attack),
        )
        .demanding(Demand::NoLoss)
    },
    Goal {
        target: Target::Required,
        ..Goal::new(
            "protect",
            Ability::Hanging,
            |aim| msg!("goal-protect", target = target(aim)),
            |aim| msg!("nudge-protect", target = target(aim)),
            |trial| trial.judge(Trial::protect),
        )
        .demanding(Demand::NoLoss)
    },
    Goal::new(
        "win-material",
        Ability::Hanging,
        |_| msg!("goal-win-material"),
        |_| msg!("nudge-win-material"),
        |trial| trial.judge(Trial::win_material),
    )
    .demanding(Demand::Gain),
    Goal::new(
        "best-capture",
        Ability::Hanging,
        |_| msg!("goal-best-capture"),
        |_| msg!("nudge-best-capture"),
        |trial| trial.judge(Trial::best_capture),
    )
    .demanding(Demand::Gain),
    Goal::new(
        "stop-mate",
        Ability::StopMate,
        |_| msg!("goal-stop-mate"),
        defence::stop_mate_nudge,
        |trial| trial.judge(Trial::stop_mate),
    )
    .demanding(Demand::Survival),
    Goal {
        outdone: Some(|| msg!("tactic-better-fork")),
        ..Goal::new(
            "fork",
            Ability::Fork,
            |_| msg!("goal-fork"),
            |_| msg!("nudge-fork"),
            |trial| trial.judge(Trial::fork),
        )
        .demanding(Demand::Gain)
        .naming(Idea::Fork)
    },
    Goal::new(
        "pin",
        Ability::Pins,
        |_| msg!("goal-pin"),
        |_| msg!("nudge-pin"),
        |trial| trial.judge(Trial::pin),
    )
    .demanding(Demand::Survival)
    .naming(Idea::Pin),
    Goal {
        outdone: Some(|| msg!("tactic-better-skewer")),
        ..Goal::new(
            "skewer",
            Ability::Skewer,
            |_| msg!("goal-skewer"),
            |_| msg!("nudge-skewer"),
            |trial| trial.judge(Trial::skewer),
        )
        .demanding(Demand::Gain)
        .naming(Idea::Skewer)
    },
    Goal::new(
        "discovered-attack",
        Ability::DiscoveredAttack,
        |_| msg!("goal-discovered-attack"),
        |_| msg!("nudge-discovered-attack"),
        |trial| trial.judge(Trial::discovered_attack),
    )
    .demanding(Demand::Gain)
    .naming(Idea::DiscoveredAttack),
    Goal::new(
        "double-check",
        Ability::DoubleCheck,
        |_| msg!("goal-double-check"),
        |_| msg!("nudge-double-check"),
        |trial| trial.judge(Trial::double_check),
    )
    .demanding(Demand::Survival)
    .naming(Idea::DoubleCheck),
    winning("pin-and-win", Ability::PinAndWin, |_| msg!("goal-pin-and-win"), |_| Idea::Pin.hint()),
    winning(
        "remove-defender",
        Ability::RemoveDefender,
        |_| msg!("goal-remove-defender"),
        |_| Idea::CaptureDefender.hint(),
    ),
    winning("trap", Ability::TrappedPiece, |_| msg!("goal-trap"), |_| Idea::TrappedPiece.hint()),
];

/// A goal whose question names an idea that has no one shape. Any move that wins material meets it.
const fn winning(
    name: &'static str,
    ability: Ability,
    wording: fn(&Aim) -> Text,
    nudge: fn(&Aim) -> Text,
) -> Goal {
    Goal::new(name, ability, wording, nudge, |trial| trial.judge(Trial::win_material)).demanding(Demand::Gain)
}

fn target(aim: &Aim) -> Option<Text> {
    aim.target.map(|target| Text::piece_on(aim.position.board(), target))
}

enum Ruling {
    /// The goal is met, as this tells and draws.
    Met(Reason),
    /// Not a blunder, but not what was asked for either.
    Lesser(Setback),
    Missed(Setback),
    /// It lacks the shape of the tactic, whatever it may be worth.
    Shapeless(Reason),
}

type Ruled = Result<Ruling, OverBudget>;

/// The reply to a move that is no mistake, and not the answer either.
fn try_again(text: Text, diagram: Diagram) -> Reply {
    Reply::new(Finding::SecondBest, text.then(msg!("tactic-try-again"))).show(diagram)
}

impl Trial<'_> {
    /// A move that mates meets every tactical goal.
    fn judge(&self, rule: fn(&Self) -> Ruled) -> Result<Judgement, OverBudget> {
        if let Some(mate) = self.trapped(Code::Checkmate) {
            return Ok(Judgement::Met(mate));
        }
        Ok(match rule(self)? {
            Ruling::Met(reason) => Judgement::Met(reason),
            Ruling::Shapeless(reason) => Judgement::Shapeless(reason),
            Ruling::Missed(setback) => Judgement::Missed(Box::new(setback.reply())),
            Ruling::Lesser(Setback { reason, diagram, .. }) => {
                let better = msg!("tactic-better", good = reason.code == Code::LesserCapture);
                Judgement::Missed(Box::new(try_again(reason.text.then(better), diagram)))
            }
        })
    }

    /// The reply to a move that is not the tactic asked for, as `lack` says. It is no mistake if it
    /// wins by another.
    pub(super) fn instead(&self, lack: Reason) -> Reply {
        match self.winning_tactic() {
            Ok(Some(tactic)) => {
                let text = tactic.text.clone().then(msg!("tactic-not-asked")).then(lack.text);
                try_again(text, tactic.draw(self.diagram()))
            }
            Ok(None) | Err(OverBudget) => Setback::of(self, None, lack).reply(),
        }
    }

    fn misses(&self, reason: Reason) -> Ruling {
        Ruling::Missed(Setback::of(self, None, reason))
    }

    fn falls_short(&self, reason: Reason) -> Ruling {
        Ruling::Lesser(Setback::of(self, None, reason))
    }

    /// The ruling on a `shape` that counts only if it wins something.
    fn must_win(&self, shape: Reason, outlook: &Outlook) -> Ruling {
        if outlook.gain.wins() {
            Ruling::Met(outcome::gain(shape, self, outlook))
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
            let fate = msg!("tactic-unavoidable").then(outcome::loss(self, &outlook).reason.text);
            Ruling::Met(Reason { code: Code::Unavoidable, text: shape.text.then(fate), ..shape })
        })
    }

    /// The shape, and then what is wrong with it.
    fn spoilt(&self, shape: Reason, outlook: &Outlook) -> Setback {
        let opening = if shape.text.is_empty() { shape.text } else { shape.text.then(msg!("tactic-but")) };
        outcome::loss(self, outlook).opening(opening)
    }
}
