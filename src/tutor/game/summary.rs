//! After a game: its result, its turning points, and the offer to try them again.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Playing;
use super::end::GameEnd;
use super::record::{Lapse, TurningPoint};
use crate::chess::{Move, Position};
use crate::exercise::typed;
use crate::search::opponent::Level;
use crate::text::{Block, Cell, Text, Tone, msg};
use crate::tutor::coach::warning;
use crate::tutor::{Conversation, Request, Turn, Unread};

/// More would not be taken in.
const MOST_MOMENTS: usize = 3;

impl Playing {
    pub(super) fn sum_up(&self, outcome: GameEnd, turn: &mut Turn) {
        let record = &self.record;
        let terms = record.terms;
        let is_good_news =
            outcome.winner(&record.game).is_some_and(|side| side == terms.side || terms.level.is_none());
        let explained = outcome.explain(&record.game);
        if is_good_news {
            let is_flawless = record.slips.is_empty() && record.practised.is_empty();
            let cheer =
                terms.level.map(|level| msg!("game-you-won", level = level.number(), flawless = is_flawless));
            turn.verdict(Tone::Right, explained.then(cheer));
        } else {
            turn.say(Block::Prose, explained);
        }
        let points = self.turning_points();
        if !points.is_empty() {
            turn.say(Block::Heading, msg!("coach-turning-points"));
            turn.blocks.push(Block::Table(points));
        }
        let count = record.practised.len();
        turn.say(Block::Note, msg!("coach-for-review", count = count).when(count > 0));
        let next = terms.level.filter(|_| is_good_news).and_then(|level| Level::new(level.number() + 1));
        turn.say(Block::Note, next.map(|level| msg!("game-next-level", level = level.number())));
    }

    /// The learner's costliest mistakes in the order of play, for as long as they are on offer.
    pub(super) fn mistakes_to_retry(&self) -> Vec<(Position, Move)> {
        let mut lapses: Vec<(usize, &Lapse)> =
            self.record.lapses.iter().enumerate().filter(|_| !self.has_looked_back).collect();
        lapses.sort_by_key(|(_, lapse)| Reverse(lapse.fall));
        // The same move, made again, is the same lesson.
        let mut moves = HashSet::new();
        lapses.retain(|(_, lapse)| moves.insert(&lapse.played));
        lapses.truncate(MOST_MOMENTS);
        lapses.sort_by_key(|&(at, _)| at);
        let read = |(_, lapse): (usize, &Lapse)| {
            let position = Position::from_fen(&lapse.fen).filter(Position::is_playable)?;
            Some((position, Move::from_uci(&lapse.played).filter(|&m| position.is_legal(m))?))
        };
        lapses.into_iter().filter_map(read).collect()
    }

    pub(super) fn hear_offer(&mut self, line: &str, turn: &mut Turn) -> Result<(), Unread> {
        let word = typed::which(line, &[typed::YES, typed::NO], turn.context.lang)
            .or(line.trim().is_empty().then_some(typed::YES));
        let is_accepted = word.ok_or(Unread(msg!("game-is-over")))? == typed::YES;
        let moments = self.mistakes_to_retry();
        self.has_looked_back = true;
        if is_accepted {
            turn.request(Request::Retry(moments));
        } else {
            self.show(turn);
        }
        Ok(())
    }

    /// The costliest mistakes that stood, in the order of play. The tutor's own are left out.
    fn turning_points(&self) -> Vec<Vec<Cell>> {
        let record = &self.record;
        let plies = record.plies();
        let is_own = |slip: &&TurningPoint| {
            record.terms.level.is_none() || plies[slip.ply].0.turn() == record.terms.side
        };
        let mut slips: Vec<&TurningPoint> = record.slips.iter().filter(is_own).collect();
        slips.sort_by_key(|slip| Reverse(slip.cost));
        slips.truncate(MOST_MOMENTS);
        slips.sort_by_key(|slip| slip.ply);
        // The better moves would give the exercises away.
        let is_offering = !self.mistakes_to_retry().is_empty();
        let row = |slip: &TurningPoint| {
            let (before, m) = &plies[slip.ply];
            let better =
                Move::from_uci(&slip.better).filter(|&better| before.is_legal(better) && !is_offering);
            let better = better.map(|better| msg!("coach-better", better = Text::chess_move(before, better)));
            vec![
                warning::numbered(before, *m).into(),
                warning::price(slip.cost, before.turn()).then(better).into(),
            ]
        };
        slips.into_iter().map(row).collect()
    }
}
