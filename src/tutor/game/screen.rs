//! What a player sees at each stage of a game.

use super::end::GameEnd;
use super::{Playing, Stage};
use crate::chess::{Move, Position, Side};
use crate::exercise::{Expects, Facts, Question, game_end, king, typed};
use crate::search::judge::Variant;
use crate::text::{Block, Diagram, Text, Tone, msg};
use crate::tutor::coach::warning;
use crate::tutor::{Turn, free_board};

impl Playing {
    pub(super) fn heading(&self) -> Text {
        let terms = self.record.terms;
        match terms.level {
            Some(level) => msg!("game-heading", level = level.number(), side = terms.side),
            None => msg!("game-heading-friends"),
        }
    }

    pub(super) fn introduce(&self, turn: &mut Turn) {
        let terms = self.record.terms;
        let resumed = self.record.has_begun();
        turn.say(Block::Heading, self.heading());
        let rules = match self.record.variant() {
            Variant::Chess => msg!("meaning-winning").when(!resumed && !self.player.has_met_notation),
            Variant::Race => Some(msg!("game-rules-pawns")),
            Variant::Runner(_) | Variant::Teaching => Some(msg!("game-rules-teaching")),
        };
        let opening = if resumed { msg!("game-resumed") } else { msg!("coach-state", on = terms.coach) };
        turn.say(Block::Prose, Text::from(rules).then(opening));
        turn.say(Block::Note, msg!("game-shelved").when(self.shelved.is_some()));
    }

    pub(super) fn diagram(&self) -> Diagram {
        let position = self.position();
        let diagram = match self.record.game.last() {
            Some((before, m)) => king::after(&before, m),
            None => Diagram::new(position.board()).check(&position),
        };
        diagram.seen_from(self.view)
    }

    /// Where the game has only `moved_on`, naming the moves tells a listener all that is new.
    pub(super) fn display(&self, moved_on: bool, turn: &mut Turn) {
        if let Stage::Warned(mistake) = &self.stage {
            let (text, diagram, refutation) = warning::explain(mistake);
            turn.played.extend(refutation);
            turn.verdict(Tone::Warning, text);
            return turn.draw([diagram.seen_from(self.view).told(moved_on)]);
        }
        turn.draw([self.diagram().told(moved_on)]);
        let game = &self.record.game;
        let plies = self.record.last_plies();
        let answered = plies.iter().nth_back(1).filter(|_| self.record.terms.level.is_some());
        let answered = answered.map(|(before, m)| free_board::named(before, *m));
        let last = plies.last().map(|(before, m)| told(before, *m, self.player.has_met_notation));
        let earlier = msg!("game-last-moves").when(!moved_on && !plies.is_empty());
        if !matches!(self.stage, Stage::Over(GameEnd::Resigned(_) | GameEnd::Agreed)) {
            turn.say(Block::Prose, Text::Lines(earlier.into_iter().chain(answered).chain(last).collect()));
        }
        if let Stage::Over(outcome) = self.stage {
            return self.sum_up(outcome, turn);
        }
        let position = game.position();
        turn.say(Block::Prose, king::check(position.board(), position.turn()).map(|check| check.text));
        // The question tells the turn, so the facts are worth a line only if there are more.
        let facts = Facts::of(position, false);
        let says_more = !facts.rights.is_empty();
        turn.say(Block::Note, facts.text().when(plies.is_empty() && says_more));
        let claim =
            game.claims().first().map(|&claim| game_end::count(claim, game).then(msg!("game-may-claim")));
        turn.say(Block::Note, claim);
    }

    pub(super) fn stage_question(&self) -> Question {
        let position = self.position();
        let side = self.position().turn();
        let moments = self.mistakes_to_retry().len();
        let (ask, how) = match self.stage {
            Stage::Move => {
                let is_new = self.record.game.moves().len() < 4;
                let [from, to] = [["e2", "e4"], ["e7", "e5"]][usize::from(side == Side::Black)];
                let how =
                    if is_new { msg!("game-how-first", from = from, to = to) } else { msg!("game-how") };
                (msg!("game-ask", side = side, number = position.move_number()), how)
            }
            Stage::Warned(_) => (msg!("coach-ask"), msg!("coach-how")),
            Stage::Offered => (msg!("game-offer", side = side, other = !side), msg!("game-offer-how")),
            Stage::Over(_) if moments > 0 => (msg!("retry-offer", count = moments), msg!("retry-offer-how")),
            Stage::Over(_) => (msg!("game-over"), msg!("game-over-how")),
        };
        let expects = match self.stage {
            Stage::Move => Expects::GameMove,
            Stage::Over(_) if moments == 0 => Expects::Command,
            Stage::Warned(_) | Stage::Offered | Stage::Over(_) => Expects::Word(vec![typed::YES, typed::NO]),
        };
        Question { ask, how, expects }
    }
}

/// A move that the learner did not make, so that it can be found on the board.
fn told(before: &Position, m: Move, in_notation: bool) -> Text {
    let board = before.board();
    let played = Text::chess_move(before, m);
    let piece = Text::piece_on(board, m.from);
    let what = match before.captured(m) {
        _ if before.castle_of(m).is_some() || before.is_en_passant(m) || m.promotion.is_some() => {
            return free_board::named(before, m);
        }
        Some(victim) => msg!("tactic-takes", piece = piece, victim = Text::piece_on(board, victim)),
        None => msg!("tactic-goes", piece = piece, to = m.to, check = before.after(m).is_check()),
    };
    msg!("game-answered", side = before.turn(), played = played, written = in_notation).then(what)
}
