//! Going through a game, and trying its mistakes again.

use super::{App, Refusal};
use crate::chess::{Game, Move, Position, Side};
use crate::text::{Block, Tone, msg};
use crate::tutor::Session;
use crate::tutor::analysis::{self, Analysing, Whose, findings};
use crate::tutor::coach::{self, Moment, Retrying};
use crate::tutor::drill::{Run, RunOptions};

impl App {
    /// `analyse WORDS`.
    pub(super) fn analyse_from(&mut self, words: &str) -> Result<(), Refusal> {
        let (path, whose) = analysis::order(words, self.lang()).map_err(Refusal::Usage)?;
        self.analyse(path, whose.as_ref())
    }

    pub(super) fn analyse(&mut self, typed: &str, whose: Option<&Whose>) -> Result<(), Refusal> {
        let (path, text) = self.files.games(typed)?;
        let games = analysis::read(&path, &text, whose)?;
        if games.iter().all(|played| played.game.is_err())
            && let Err(why) = &games[0].game
        {
            return Err(why.clone().into());
        }
        let name = &self.learner.name;
        self.enter(Analysing::new(games, whose, if name.is_default() { "" } else { name.shown() }));
        Ok(())
    }

    /// Finds the mistakes of `side`, puts them into review, and has the learner try each again.
    pub(super) fn go_through(&mut self, game: &Game, side: Side) {
        let ply_done = self.files.waiting(msg!("analyse-working").plain(self.lang()), game.moves().len());
        let mistakes = analysis::mistakes(game, &[side], &self.budget, &*ply_done);
        drop(ply_done);
        if self.budget.is_stopped() {
            self.show([Block::Verdict(Tone::Unsure, msg!("analyse-stopped"))]);
            return self.turn(Session::leave);
        }
        let moments: Vec<Moment> =
            mistakes.iter().filter_map(|(_, mistake)| Moment::of(mistake, &self.budget)).collect();
        self.learner.record(&moments.iter().map(Moment::event).collect::<Vec<_>>(), self.now);
        let in_words = self.is_before_notation();
        self.next.in_words |= in_words;
        self.show(findings::summary(&mistakes));
        self.show(msg!("coach-for-review", count = moments.len()).when(!moments.is_empty()).map(Block::Note));
        self.retry(moments, in_words);
    }

    /// The mistakes that were made in these positions of a game against the tutor.
    pub(super) fn look_back(&mut self, lapses: &[(Position, Move)]) {
        let moment = |&(position, m): &(Position, Move)| {
            Moment::of(&coach::judge(&Game::new(position), m, &self.budget)?, &self.budget)
        };
        self.retry(lapses.iter().filter_map(moment).collect(), !self.has_met_notation());
    }

    fn retry(&mut self, moments: Vec<Moment>, in_words: bool) {
        if moments.is_empty() {
            return self.turn(Session::show);
        }
        let options = RunOptions { in_words, ..RunOptions::default() };
        self.enter(Run::new(Retrying::new(moments), options));
    }
}
