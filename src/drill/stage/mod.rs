//! Positions that look like chess, because they come from games.
//!
//! Two quick, sensible players open a game. Pieces are traded off the board until it is as crowded as
//! a [`Scene`] wants, and they play on, showing each position to whoever is looking for one.

mod player;
mod thin;
mod vary;

pub use player::{Manner, is_sound};
pub use vary::{arranged, relocations, relocations_onto, successors};

use super::dice::Dice;
use crate::chess::{Board, Position, Role, Side};
use crate::search::exchange::lead;

/// The half-moves that a game goes on for once it is thinned.
const PLAYED_ON: usize = 36;

#[derive(Clone, Copy)]
pub struct Scene {
    /// About how many men stand on the board, kings and pawns included.
    pub men: usize,
    pub manner: Manner,
    /// A piece that is never traded off altogether.
    pub keep: Option<Role>,
}

pub struct StagedGame {
    scene: Scene,
    position: Position,
    /// The half-moves to play before anyone looks, in which the thinned position settles.
    unseen: usize,
    left: usize,
}

impl Scene {
    pub fn open(self, dice: &mut Dice) -> Option<StagedGame> {
        let manner = if self.manner == Manner::Uncastled { self.manner } else { Manner::Calm };
        let mut position = Position::start();
        for _ in 0..dice.within(10..=20) + 32_usize.saturating_sub(self.men) * 2 / 3 {
            position = position.after(player::choose(&position, manner, dice)?);
        }
        let position = thin::thin(&position, &self, dice)?;
        Some(StagedGame { scene: self, position, unseen: dice.within(1..=10), left: PLAYED_ON })
    }

    /// Whether a game that has come to `board` is still worth looking at.
    fn suits(&self, board: &Board) -> bool {
        let is_contest = match self.manner {
            Manner::Calm | Manner::Uncastled => lead(board, Side::White).abs() <= 4,
            Manner::Hunt(hunter) => (-5..=7).contains(&lead(board, hunter)),
            Manner::Rout(hunter) => lead(board, hunter) >= 3,
        };
        let has_two_queens =
            Side::ALL.into_iter().any(|side| board.pieces(Role::Queen.of(side)).more_than_one());
        is_contest && !has_two_queens && board.occupied().len() >= (self.men * 2 / 3).max(3)
    }
}

impl StagedGame {
    /// The next position in which nobody is in check, until the game is over.
    pub fn next(&mut self, dice: &mut Dice) -> Option<Position> {
        loop {
            self.left = self.left.checked_sub(1)?;
            self.unseen = self.unseen.saturating_sub(1);
            self.position = self.position.after(player::choose(&self.position, self.scene.manner, dice)?);
            if self.scene.suits(self.position.board()) {
                if self.unseen == 0 && !self.position.is_check() {
                    return arranged(&self.position, *self.position.board(), self.position.turn());
                }
            } else {
                // The game no longer suits the scene. A recapture may yet restore the balance, so it
                // goes on, but with fewer moves left.
                self.left = self.left.saturating_sub(8);
            }
        }
    }
}
