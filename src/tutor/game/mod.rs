//! A whole game, against the tutor or a friend, with a coach at the learner's side.

mod commands;
mod draw;
mod end;
mod options;
mod record;
mod screen;
mod summary;

#[cfg(test)]
mod tests;

pub use options::GameOptions;

use super::coach::{self, Mistake, Moment, warning};
use super::{Command, Conversation, Gauge, Turn, Unread};
use crate::chess::{Move, Position, Side, notation};
use crate::exercise::{PendingPromotion, PlayedBy, Ply, Question, Verdict, read_move, typed};
use crate::progress::{Event, setting};
use crate::search::opponent;
use crate::text::{Block, Diagram, Text, Tone, msg};
use end::GameEnd;
use record::{GameRecord, Lapse};

/// Who is playing, and when.
pub struct Player {
    pub name: String,
    /// As PGN writes a date.
    pub today: String,
    /// Until then, the coach says moves in words.
    pub has_met_notation: bool,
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
    /// Whether the learner has answered the offer to try their mistakes again.
    has_looked_back: bool,
}

impl Playing {
    /// A new game; or with no `options`, the one that was `stored` under [`setting::GAME`], if there is one.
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
            has_looked_back: false,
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
        self.has_looked_back = false;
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
        let before = self.position();
        let has_coach = self.record.terms.coach;
        let comparison = coach::compare(&self.record.game, m, turn.context.budget);
        let mistake = comparison.clone().and_then(|comparison| Mistake::of(&before, comparison));
        // Someone who has just waved a warning aside need not hear it again at every move.
        let is_worth_a_warning =
            |mistake: &Mistake| has_coach && mistake.is_plain() && !self.record.has_just_paid(mistake.cost);
        let warning = mistake.clone().filter(is_worth_a_warning);
        let remark = comparison
            .filter(|_| has_coach && warning.is_none())
            .and_then(|it| self.record.remarks.make(&self.record.game, &it));
        if let Some(mistake) = &mistake {
            self.keep_for_review(mistake, turn);
        }
        turn.played.push(Ply::new(&before, m, PlayedBy::Learner));
        self.record.play(m, mistake.as_ref());
        match warning {
            Some(mistake) => self.stage = Stage::Warned(Box::new(mistake)),
            None => self.answer(turn),
        }
        let remark = remark.filter(|_| !self.is_over());
        self.changed_with(
            remark.map(|(subject, text)| {
                if subject.is_praise() { Block::Verdict(Tone::Right, text) } else { Block::Hint(text) }
            }),
            turn,
        );
    }

    /// Between friends, nobody knows whose mistake it is.
    fn keep_for_review(&mut self, mistake: &Mistake, turn: &mut Turn) {
        let fen = mistake.before.fen();
        if self.record.terms.level.is_some()
            && mistake.is_plain()
            && !self.record.has_just_paid(mistake.cost)
            && !self.record.practised.contains(&fen)
            && let Some(moment) = Moment::of(mistake, turn.context.budget)
        {
            self.record.practised.push(fen.clone());
            self.record.lapses.push(Lapse {
                fen,
                played: mistake.played().to_string(),
                fall: mistake.comparison.fall(),
            });
            turn.events.push(moment.event());
        }
    }

    /// Lets the last move stand, and makes the tutor's if it is due.
    fn answer(&mut self, turn: &mut Turn) {
        let terms = self.record.terms;
        let game = &self.record.game;
        let budget = turn.context.budget;
        let is_due = game.position().turn() != terms.side && self.record.finish().is_none();
        if let Some(level) = terms.level.filter(|_| is_due) {
            let wants_a_draw = || coach::advice(game, budget).is_some_and(|line| line.score <= 0);
            if let Some(&claim) = game.claims().first().filter(|_| wants_a_draw()) {
                self.stage = Stage::Over(GameEnd::Claimed(!terms.side, claim));
                return;
            }
            if let Some(m) = opponent::reply(game, self.record.variant(), level, terms.seed, budget) {
                turn.played.push(Ply::new(&self.position(), m, PlayedBy::Tutor));
                self.record.play(m, None);
            }
        }
        self.stage = self.record.finish().map(GameEnd::Finish).map_or(Stage::Move, Stage::Over);
    }

    /// Stores the game and shows it.
    fn changed(&mut self, turn: &mut Turn) {
        self.changed_with(None, turn);
    }

    fn changed_with(&mut self, remark: Option<Block>, turn: &mut Turn) {
        self.hints = 0;
        self.has_looked_back = false;
        self.store(turn);
        self.display(true, turn);
        turn.blocks.extend(remark);
        self.remind(turn);
    }

    fn store(&mut self, turn: &mut Turn) {
        self.record.warned = matches!(self.stage, Stage::Warned(_));
        if self.shelved.is_none() {
            let value = (!self.is_over()).then(|| self.record.write());
            turn.events.push(Event::Remember { key: setting::GAME.to_owned(), value });
        }
    }

    fn hear_move(
        &mut self,
        position: &Position,
        line: &str,
        turn: &mut Turn,
    ) -> Result<Option<Move>, Unread> {
        match read_move(position, line, turn.context.lang) {
            Ok(answer) => {
                self.notice_notation(position, answer.m, line, turn);
                Ok(Some(answer.m))
            }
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

    /// Someone who types "Nf3" has met notation. A pawn's "e4" is only a square.
    fn notice_notation(&mut self, position: &Position, m: Move, line: &str, turn: &mut Turn) {
        let san = notation::san(position, m, turn.context.lang.lexicon());
        let [typed, san] = [line, &san].map(|text| text.trim().trim_end_matches(['+', '#']).to_lowercase());
        if !self.player.has_met_notation && typed == san && typed != m.to.to_string() {
            self.player.has_met_notation = true;
            turn.events
                .push(Event::Remember { key: setting::NOTATION.to_owned(), value: Some(String::new()) });
        }
    }

    /// Takes yes, no, or a move to play instead.
    fn hear_second_thoughts(&mut self, mistake: &Mistake, line: &str, turn: &mut Turn) -> Result<(), Unread> {
        let instead = match typed::which(line, &[typed::YES, typed::NO], turn.context.lang) {
            Some(typed::YES) => {
                self.undo(turn);
                return Ok(());
            }
            Some(_) => Some(mistake.played()),
            None => self.hear_move(&mistake.before, line, turn).map_err(|Unread(why)| {
                Unread(if line.contains(char::is_numeric) { why } else { msg!("game-yes-or-no") })
            })?,
        };
        match instead {
            Some(m) if m == mistake.played() => {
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

    fn title(&self) -> Option<Text> {
        Some(self.heading())
    }

    fn question(&self) -> Question {
        self.promotion.asking(self.stage_question())
    }

    fn gauge(&self) -> Gauge {
        let is_kept_game = self.record.has_begun() && self.shelved.is_none();
        Gauge { is_game: true, is_kept_game, has_coach: self.record.terms.coach, ..Gauge::default() }
    }

    fn prompt(&self) -> Text {
        Text::default()
    }

    fn hear(&mut self, line: &str, turn: &mut Turn) -> Result<(), Unread> {
        let line = &std::mem::take(&mut self.promotion).complete(line, turn.context.lang);
        match &self.stage {
            Stage::Over(_) if !self.mistakes_to_retry().is_empty() => self.hear_offer(line, turn)?,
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

    fn explain(&mut self, turn: &mut Turn) {
        self.demonstrate(turn);
    }

    fn uses_notation(&self) -> bool {
        self.player.has_met_notation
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
