//! A whole game, against the tutor or a friend, with a coach at the learner's side.

pub mod coach;
mod commands;
mod end;
mod hint;
mod options;
mod practice;
mod record;
mod screen;
mod warning;

#[cfg(test)]
mod tests;

pub use options::GameOptions;
pub use record::KEY;

use super::{Command, Conversation, Turn, Unread};
use crate::chess::{Move, Position, Side};
use crate::exercise::{PendingPromotion, PlayedBy, Ply, Question, Verdict, read_move, typed};
use crate::progress::Event;
use crate::search::opponent::{self, Variant};
use crate::text::{Block, Diagram, Text, Tone, msg};
use coach::{Fault, Mistake};
use end::GameEnd;
use record::GameRecord;

/// Who is playing and when, for a saved game's tags.
pub struct Player {
    pub name: String,
    /// As PGN writes a date.
    pub today: String,
}

/// What the next line answers.
enum Stage {
    Move,
    /// Whether to take back the last move, which has had no reply yet.
    Warned(Box<Mistake>),
    /// Whether a friend accepts a draw.
    Offered,
    Over(GameEnd),
}

pub struct Playing {
    player: Player,
    record: GameRecord,
    /// An unfinished game, which is kept until this one has a move of the learner's.
    shelved: Option<GameRecord>,
    stage: Stage,
    view: Side,
    /// Whether the heading has been shown.
    introduced: bool,
    /// The hints given for this move.
    hints: usize,
    promotion: PendingPromotion,
}

impl Playing {
    /// A new game; or with no `options`, the one that was `stored` under [`KEY`], if there is one.
    pub fn new(options: &GameOptions, stored: Option<&str>, player: Player, seed: u64) -> Result<Self, Text> {
        let mut shelved = stored.and_then(GameRecord::read);
        let resumed = shelved.take_if(|_| options.is_empty());
        let record = resumed.map_or_else(|| options.record(&player.today, seed), Ok)?;
        let view = record.terms.side;
        let shelved = shelved.filter(GameRecord::has_begun);
        Ok(Self {
            player,
            record,
            shelved,
            stage: Stage::Move,
            view,
            introduced: false,
            hints: 0,
            promotion: PendingPromotion::default(),
        })
    }

    fn position(&self) -> Position {
        *self.record.game.position()
    }

    fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over(_))
    }

    /// Opens a new game, or takes up a stored one where it stopped.
    fn begin(&mut self, turn: &mut Turn) {
        self.introduced = true;
        self.view = self.record.terms.side;
        self.stage = Stage::Move;
        self.hints = 0;
        self.introduce(turn);
        let mut earlier = self.record.game.clone();
        let unanswered = earlier.undo().filter(|_| self.record.warned);
        match unanswered.and_then(|m| coach::judge(&earlier, m, turn.context.budget)) {
            Some(mistake) => self.stage = Stage::Warned(Box::new(mistake)),
            None => self.answer(turn),
        }
    }

    /// Plays a learner's legal move, and either warns of it or answers it.
    fn play(&mut self, m: Move, turn: &mut Turn) {
        self.shelved = None;
        // Someone who has just waved a missed mate aside need not hear of it at every move.
        let waved_aside = self.record.has_just_missed_mate();
        let mistake = self.advance(m, PlayedBy::Learner, turn);
        if let Some(mistake) = &mistake {
            self.keep_for_review(mistake, turn);
        }
        let is_news = |mistake: &Mistake| !(waved_aside && matches!(mistake.fault, Fault::MissesMate(_)));
        match mistake.filter(|mistake| self.record.terms.coach && is_news(mistake)) {
            Some(mistake) => self.stage = Stage::Warned(Box::new(mistake)),
            None => self.answer(turn),
        }
        self.changed(turn);
    }

    fn advance(&mut self, m: Move, by: PlayedBy, turn: &mut Turn) -> Option<Mistake> {
        turn.played.push(Ply::new(&self.position(), m, by));
        let mistake = coach::judge(&self.record.game, m, turn.context.budget);
        self.record.play(m, mistake.as_ref());
        mistake
    }

    /// Between friends, nobody knows whose mistake it is.
    fn keep_for_review(&mut self, mistake: &Mistake, turn: &mut Turn) {
        let fen = mistake.before.fen();
        if self.record.terms.level.is_some()
            && !mistake.may_be_a_sacrifice()
            && !self.record.practised.contains(&fen)
            && let Some(step) = practice::step(mistake, turn.context.budget)
        {
            self.record.practised.push(fen);
            turn.events.push(Event::Blundered(step));
        }
    }

    /// Lets the last move stand, and makes the tutor's if it is due.
    fn answer(&mut self, turn: &mut Turn) {
        let terms = self.record.terms;
        let game = &self.record.game;
        let budget = turn.context.budget;
        let is_due = game.position().turn() != terms.side && Variant::finish(game).is_none();
        if let Some(level) = terms.level.filter(|_| is_due) {
            let wants_a_draw = || opponent::advice(game, budget).is_some_and(|(_, score)| score <= 0);
            if let Some(&claim) = game.claims().first().filter(|_| wants_a_draw()) {
                self.stage = Stage::Over(GameEnd::Claimed(!terms.side, claim));
                return;
            }
            if let Some(m) = opponent::reply(game, level, terms.seed, budget) {
                self.advance(m, PlayedBy::Tutor, turn);
            }
        }
        self.stage = Variant::finish(&self.record.game).map(GameEnd::Finish).map_or(Stage::Move, Stage::Over);
    }

    /// Stores the game and shows it.
    fn changed(&mut self, turn: &mut Turn) {
        self.hints = 0;
        self.store(turn);
        self.display(true, turn);
        self.remind(turn);
    }

    fn store(&mut self, turn: &mut Turn) {
        self.record.warned = matches!(self.stage, Stage::Warned(_));
        if self.shelved.is_none() {
            let value = (!self.is_over()).then(|| self.record.write());
            turn.events.push(Event::Remember { key: KEY.to_owned(), value });
        }
    }

    fn hear_move(
        &mut self,
        position: &Position,
        line: &str,
        turn: &mut Turn,
    ) -> Result<Option<Move>, Unread> {
        match read_move(position, line, turn.context.lang) {
            Ok(answer) => Ok(Some(answer.m)),
            Err(reply) if reply.verdict() == Verdict::Unclear => {
                self.promotion = reply.promotion();
                Err(Unread(reply.text()))
            }
            Err(reply) => {
                turn.verdict(Tone::Wrong, reply.text());
                turn.draw(reply.diagrams.into_iter().map(|diagram| diagram.seen_from(self.view)));
                self.remind(turn);
                Ok(None)
            }
        }
    }

    /// Takes yes, no, or a move to play instead.
    fn hear_second_thoughts(&mut self, mistake: &Mistake, line: &str, turn: &mut Turn) -> Result<(), Unread> {
        let instead = match typed::which(line, &[typed::YES, typed::NO], turn.context.lang) {
            Some(typed::YES) => {
                self.undo(turn);
                return Ok(());
            }
            Some(_) => Some(mistake.m),
            None => self.hear_move(&mistake.before, line, turn).map_err(|Unread(why)| {
                Unread(if line.contains(char::is_numeric) { why } else { msg!("game-yes-or-no") })
            })?,
        };
        match instead {
            Some(m) if m == mistake.m => {
                turn.say(Block::Note, warning::parting(mistake));
                self.answer(turn);
                self.changed(turn);
            }
            Some(m) => {
                self.record.undo();
                self.play(m, turn);
            }
            None => {}
        }
        Ok(())
    }
}

impl Conversation for Playing {
    fn show(&mut self, turn: &mut Turn) {
        if !self.introduced {
            self.begin(turn);
        }
        self.display(false, turn);
        self.remind(turn);
    }

    fn question(&self) -> Question {
        self.promotion.asking(self.stage_question())
    }

    fn prompt(&self) -> Text {
        Text::default()
    }

    fn hear(&mut self, line: &str, turn: &mut Turn) -> Result<(), Unread> {
        let line = &std::mem::take(&mut self.promotion).complete(line, turn.context.lang);
        match &self.stage {
            _ if line.trim().is_empty() => self.remind(turn),
            Stage::Move => {
                if let Some(m) = self.hear_move(&self.position(), line, turn)? {
                    self.play(m, turn);
                }
            }
            Stage::Warned(mistake) => self.hear_second_thoughts(&mistake.clone(), line, turn)?,
            Stage::Offered => {
                let word = typed::which(line, &[typed::YES, typed::NO], turn.context.lang);
                self.settle_offer(word.ok_or(Unread(msg!("game-yes-or-no")))? == typed::YES, turn);
            }
            Stage::Over(_) => return Err(Unread(msg!("game-is-over"))),
        }
        Ok(())
    }

    fn commands(&self) -> Vec<Command> {
        commands::ALL.to_vec()
    }

    fn obey(&mut self, command: Command, rest: &str, turn: &mut Turn) {
        self.promotion = PendingPromotion::default();
        if let Err(message) = self.carry_out(command, rest, turn) {
            turn.verdict(Tone::Unsure, message);
            self.remind(turn);
        }
    }

    fn board(&self) -> Option<(Diagram, Position)> {
        Some((self.diagram(), self.position()))
    }

    fn flip(&mut self) {
        self.view = !self.view;
    }

    fn close(&mut self, turn: &mut Turn) {
        turn.say(Block::Note, msg!("game-kept").when(!self.is_over() && self.record.has_begun()));
    }
}
