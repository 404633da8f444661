//! The rule that has ended a game, in words.

use super::king;
use crate::chess::{Claim, Ending, Game};
use crate::search::judge::Finish;
use crate::text::{Text, msg};

pub fn rule(finish: Finish, game: &Game) -> Text {
    let position = game.position();
    let net = || king::trapped(position).map(|reason| reason.text);
    match finish {
        Finish::Rule(Ending::Checkmate { .. }) => msg!("king-is-checkmate").then(net()),
        Finish::Rule(Ending::Stalemate) => msg!("king-is-stalemate").then(net()),
        Finish::Rule(Ending::DeadPosition) => msg!("game-rule-material").then(msg!("result-dead")),
        Finish::Rule(Ending::LockedPawns) => msg!("result-locked"),
        Finish::Rule(Ending::Fivefold) => count(Claim::Threefold, game),
        Finish::Rule(Ending::SeventyFiveMoves) => count(Claim::FiftyMoves, game),
        Finish::Promoted(_) => msg!("game-promoted"),
        Finish::TookAll(side) => msg!("game-took-all", side = !side),
        Finish::Blocked => msg!("game-blocked", side = position.turn()),
    }
}

/// The rule behind a claim, and how far its count has gone.
pub fn count(claim: Claim, game: &Game) -> Text {
    let times = game.repetitions();
    let moves = game.position().clock() / 2;
    match claim {
        Claim::Threefold => {
            msg!("game-rule-repetition").then(msg!("result-repeated", times = times, forced = times >= 5))
        }
        Claim::FiftyMoves => msg!("game-rule-moves", forced = moves >= 75).then(msg!(
            "result-fifty",
            moves = moves,
            forced = moves >= 75
        )),
    }
}
