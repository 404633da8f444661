//! How a game has ended, and who has won.

use crate::chess::{Claim, Game, Side};
use crate::exercise::game_end;
use crate::search::judge::{Finish, Variant};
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
                    Variant::of(game.start()) != Variant::Chess || game.position().board().could_mate(!side);
                could_win.then_some(!side)
            }
        }
    }

    /// As PGN writes it.
    pub fn result(self, game: &Game) -> &'static str {
        self.winner(game).map_or("1/2-1/2", |winner| ["1-0", "0-1"][winner as usize])
    }

    pub fn explain(self, game: &Game) -> Text {
        let rule = match self {
            Self::Finish(finish) => game_end::rule(finish, game),
            Self::Claimed(side, claim) => {
                game_end::count(claim, game).then(msg!("game-claimed", side = side))
            }
            Self::Agreed => msg!("game-agreed"),
            Self::Resigned(side) => msg!("game-resigned", side = side)
                .then(msg!("game-could-not-mate", side = !side).when(self.winner(game).is_none())),
        };
        rule.then(self.winner(game).map(|winner| msg!("result-winner", side = winner)))
    }
}
