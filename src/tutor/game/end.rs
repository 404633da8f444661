//! How a game has ended, and the rule that says so.

use crate::chess::{Claim, Ending, Game, Side};
use crate::exercise::king;
use crate::search::opponent::{Finish, Variant};
use crate::text::{Text, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEnd {
    Finish(Finish),
    Claimed(Side, Claim),
    Agreed,
    Resigned(Side),
}

impl GameEnd {
    pub fn winner(self, game: &Game) -> Option<Side> {
        match self {
            Self::Finish(finish) => finish.winner(),
            Self::Claimed(..) | Self::Agreed => None,
            Self::Resigned(side) => {
                let could_win =
                    Variant::of(game) != Variant::Chess || game.position().board().could_mate(!side);
                could_win.then_some(!side)
            }
        }
    }

    /// As PGN writes it.
    pub fn result(self, game: &Game) -> &'static str {
        self.winner(game).map_or("1/2-1/2", |winner| ["1-0", "0-1"][winner as usize])
    }

    pub fn explain(self, game: &Game) -> Text {
        let position = game.position();
        let net = || king::trapped(position).map(|reason| reason.text);
        let rule = match self {
            Self::Finish(Finish::Rule(ending)) => match ending {
                Ending::Checkmate { .. } => msg!("king-is-checkmate").then(net()),
                Ending::Stalemate => msg!("king-is-stalemate").then(net()),
                Ending::DeadPosition => msg!("game-rule-material").then(msg!("result-dead")),
                Ending::LockedPawns => msg!("result-locked"),
                Ending::Fivefold => count(Claim::Threefold, game),
                Ending::SeventyFiveMoves => count(Claim::FiftyMoves, game),
            },
            Self::Finish(Finish::Promoted(_)) => msg!("game-promoted"),
            Self::Finish(Finish::TookAll(side)) => msg!("game-took-all", side = !side),
            Self::Finish(Finish::Blocked) => msg!("game-blocked", side = position.turn()),
            Self::Claimed(side, claim) => count(claim, game).then(msg!("game-claimed", side = side)),
            Self::Agreed => msg!("game-agreed"),
            Self::Resigned(side) => msg!("game-resigned", side = side)
                .then(msg!("game-could-not-mate", side = !side).when(self.winner(game).is_none())),
        };
        rule.then(self.winner(game).map(|winner| msg!("result-winner", side = winner)))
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
