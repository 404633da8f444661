//! Claiming a draw, and offering one.

use super::end::GameEnd;
use super::{Playing, Stage};
use crate::chess::{Ending, Role};
use crate::exercise::read_move;
use crate::search::judge::{Finish, Score};
use crate::text::{Block, Text, msg};
use crate::tutor::{Conversation, Turn, coach};

/// The tutor accepts a draw when it is this far behind, and in an ending unless it is this far ahead.
const DRAW_MARGIN: Score = 100;
/// The most pieces in an ending, pawns aside and kings included.
const ENDING: usize = 6;

impl Playing {
    /// A claim where the rules allow one, now or with the move `intended`; otherwise an offer.
    pub(super) fn ask_for_draw(&mut self, intended: &str, turn: &mut Turn) -> Result<(), Text> {
        let side = self.speaker();
        let mut game = self.record.game.clone();
        if !intended.is_empty() {
            game.play(
                read_move(game.position(), intended, turn.context.lang).map_err(|reply| reply.text())?.m,
            );
        }
        if let Some(&claim) = game.claims().first() {
            self.record.game = game;
            self.end(GameEnd::Claimed(side, claim), turn);
        } else if let Some(ending) =
            game.ending().filter(|ending| !matches!(ending, Ending::Checkmate { .. }))
        {
            // The move draws with no need of a claim, as the fifth repetition and the seventy-fifth move do.
            self.record.game = game;
            self.end(GameEnd::Finish(Finish::Rule(ending)), turn);
        } else if !intended.is_empty() {
            let repeated = msg!("result-not-repeated", times = game.repetitions());
            return Err(msg!("game-no-claim").then(repeated));
        } else if game.moves().len() < 2 && game.start().move_number() == 1 {
            // Article 5.2.3.
            return Err(msg!("game-too-soon-to-agree"));
        } else if self.record.terms.level.is_none() {
            self.stage = Stage::Offered;
            self.remind(turn);
        } else {
            let ours = coach::advice(&game, turn.context.budget).map_or(0, |line| -line.score);
            let board = game.position().board();
            let is_ending = (board.occupied() - board.role(Role::Pawn)).len() <= ENDING;
            if ours >= DRAW_MARGIN || ours > -DRAW_MARGIN && !(is_ending && self.record.has_begun()) {
                return Err(msg!("game-declined", ahead = ours >= DRAW_MARGIN));
            }
            self.end(GameEnd::Agreed, turn);
        }
        Ok(())
    }

    pub(super) fn settle_offer(&mut self, accepted: bool, turn: &mut Turn) {
        if accepted {
            return self.end(GameEnd::Agreed, turn);
        }
        self.stage = Stage::Move;
        turn.say(Block::Prose, msg!("game-goes-on"));
        self.remind(turn);
    }
}
