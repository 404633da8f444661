//! What a move on trial wins or loses, in words and on a board.

use super::Trial;
use crate::chess::Move;
use crate::exercise::setback::{best_play, retort};
use crate::exercise::{Code, PlayedBy, Ply, Reason, Setback, king};
use crate::search::exchange::{Gain, Outlook};
use crate::text::{Text, msg};

impl Setback {
    /// Draws `reason` on the board after the move on trial and the opponent's `reply`.
    pub(super) fn of(trial: &Trial, reply: Option<Move>, reason: Reason) -> Self {
        let line: Vec<Move> = trial.played.into_iter().chain(reply).collect();
        let diagram = reason.draw(trial.diagram());
        let setback = if reply.is_some() {
            Self::new(trial.start(), &line, reason)
        } else {
            Self { reason, diagram, refutation: Vec::new() }
        };
        Self { refutation: Ply::line(&trial.after, reply.as_slice(), PlayedBy::Refutation), ..setback }
    }
}

/// The whole line, where it is longer than what the words have told.
fn spelt(trial: &Trial, outlook: &Outlook, told: usize) -> Option<Text> {
    let longer = outlook.line.len() > usize::from(trial.played.is_some()) + told;
    longer.then(|| best_play(trial.start(), &outlook.line))
}

/// Why the move on trial loses, or wins nothing, with the opponent's answer played out.
pub(super) fn loss(trial: &Trial, outlook: &Outlook) -> Setback {
    if let Some(stalemate) = king::trapped(&trial.after) {
        return Setback::of(trial, None, stalemate);
    }
    let (code, result) = match outlook.gain {
        Gain::Mated => (Code::AllowsMate, msg!("tactic-mated", now = outlook.line.len() <= 2)),
        _ if trial.start().after_all(&outlook.line).is_stalemate() => {
            (Code::Stalemate, msg!("tactic-stalemate"))
        }
        Gain::Material(gain) if gain < 0 => (Code::LosesMaterial, msg!("tactic-loses", points = -gain)),
        _ => (Code::WinsNothing, msg!("tactic-even", traded = outlook.line.len() > 1)),
    };
    let retort = outlook.reply.map(|reply| retort(&trial.after, reply));
    let text = Text::from(retort).then(result).then(spelt(trial, outlook, 1));
    let cause = outlook.reply.map_or(trial.to, |reply| reply.from);
    let mut setback = Setback::of(trial, outlook.reply, Reason::new(code, text).blame(cause));
    let rest = outlook.line.get(usize::from(trial.played.is_some())..).unwrap_or_default();
    if rest.first() == outlook.reply.as_ref() {
        setback.refutation = Ply::line(&trial.after, rest, PlayedBy::Refutation);
    }
    setback
}

/// Adds to `reason` what the move on trial gains, and how.
pub(super) fn gain(reason: Reason, trial: &Trial, outlook: &Outlook) -> Reason {
    let (result, winning) = match outlook.gain {
        Gain::Mates => (msg!("tactic-forces-mate"), Vec::new()),
        Gain::Material(points @ 1..) => (msg!("tactic-wins", points = points), outlook.line.clone()),
        _ => return reason,
    };
    Reason { text: reason.text.then(result).then(spelt(trial, outlook, 0)), winning, ..reason }
}
