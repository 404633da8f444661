//! The loop: read a line, let the session hear it, store what happened, and only then show it.

use std::time::{Duration, Instant};

use super::commands::learn::{self, Playlist};
use super::commands::{board, drill, learner, lessons, play, progress, review};
use super::input::{Input, LONGEST_LINE, Line};
use super::learner::{Choices, Learner};
use super::{Env, Failure, interrupt};
use crate::exercise::Context;
use crate::progress::Millis;
use crate::search::Budget;
use crate::text::{Block, msg};
use crate::tutor::{Conversation, Request, Session, Turn};

/// Nobody reads a prompt and types a line in less than this.
const ALREADY_WAITING: Duration = Duration::from_millis(400);

pub struct Repl<'a> {
    pub env: &'a mut Env,
    pub learner: Learner,
    pub playlist: Playlist,
    /// For every search, which Ctrl-C stops.
    pub budget: Budget,
    session: Session,
    input: Input,
    /// What will be shown before the next prompt.
    pending: Vec<Block>,
    /// Whether any of them come from a lesson that names moves only in words.
    in_words: bool,
}

pub fn now() -> Millis {
    jiff::Timestamp::now().as_millisecond()
}

impl<'a> Repl<'a> {
    /// Runs the REPL until the learner quits, the input ends or what `start` opened is over.
    pub fn run(
        env: &'a mut Env,
        start: impl FnOnce(&mut Self) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let input = Input::new(env);
        let budget = if input.interactive() {
            Budget::default().stoppable(interrupt::flag())
        } else {
            Budget::default()
        };
        let learner = Learner::open(env)?;
        let playlist = Playlist::default();
        let session = Session::default();
        let mut repl =
            Self { env, learner, playlist, budget, session, input, pending: Vec::new(), in_words: false };
        start(&mut repl)?;
        loop {
            if interrupt::take() {
                // The terminal has echoed the ^C that stopped a search.
                repl.env.write("\n")?;
            }
            repl.flush()?;
            if repl.session.is_over() {
                return Ok(());
            }
            let prompt = format!("{}> ", repl.session.prompt().plain(repl.env.lang));
            let completions = repl
                .session
                .commands()
                .iter()
                .map(|command| command.word.shown(repl.env.lang))
                .collect::<Vec<_>>();
            let asked = Instant::now();
            match repl.input.read(&prompt, &completions) {
                Line::Text(line) => repl.turn(|session, turn| {
                    turn.typed_ahead |= asked.elapsed() < ALREADY_WAITING;
                    session.hear(&line, turn);
                })?,
                Line::Interrupted => {}
                Line::TooLong => repl.turn(|session, turn| {
                    session.puzzled(msg!("repl-too-long", bytes = LONGEST_LINE), turn)
                })?,
                Line::NotText => repl.turn(|session, turn| session.puzzled(msg!("repl-not-text"), turn))?,
                Line::End => repl.turn(Session::close)?,
            }
        }
    }

    /// Whether a person is at a terminal.
    pub fn interactive(&self) -> bool {
        self.input.interactive()
    }

    /// Starts `conversation` in place of all others.
    pub fn begin(&mut self, conversation: impl Conversation + 'static) -> Result<(), Failure> {
        self.end()?;
        self.enter(conversation)
    }

    /// Ends every conversation.
    pub fn end(&mut self) -> Result<(), Failure> {
        self.turn(Session::close)
    }

    /// Starts `conversation`, and comes back to the present one when it ends.
    pub fn enter(&mut self, conversation: impl Conversation + 'static) -> Result<(), Failure> {
        self.turn(|session, turn| session.enter(Box::new(conversation), turn))
    }

    /// Adds blocks to what is shown before the next prompt.
    pub fn show(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.pending.extend(blocks);
    }

    /// Shows blocks, and then again what the conversation is waiting for.
    pub fn aside(&mut self, blocks: impl IntoIterator<Item = Block>) -> Result<(), Failure> {
        self.show(blocks);
        self.turn(|session, turn| session.remind(turn))
    }

    fn flush(&mut self) -> Result<(), Failure> {
        let blocks = std::mem::take(&mut self.pending);
        let mut voice = self.env.voice();
        voice.spoken |= std::mem::take(&mut self.in_words) || !self.session.uses_notation();
        if blocks.is_empty() { Ok(()) } else { self.env.show_turn(voice, &blocks, self.session.diagram()) }
    }

    fn turn(&mut self, act: impl FnOnce(&mut Session, &mut Turn)) -> Result<(), Failure> {
        let context = Context { lang: self.env.lang, budget: &self.budget };
        let mut turn = Turn::new(context, now(), self.input.interactive());
        self.in_words |= !self.session.uses_notation();
        act(&mut self.session, &mut turn);
        let Turn { events, blocks, requests, now, .. } = turn;
        self.learner.record(&events, now, self.env);
        self.pending.extend(blocks);
        requests.into_iter().try_for_each(|request| self.grant(request))
    }

    /// Serves a request. What goes wrong with it is told, and the conversation goes on.
    fn grant(&mut self, request: Request) -> Result<(), Failure> {
        match self.serve(request) {
            Err(Failure::Input(text) | Failure::Usage(text)) => {
                self.turn(|session, turn| session.puzzled(text, turn))
            }
            Err(Failure::Reported) => self.aside([]),
            served => served,
        }
    }

    fn serve(&mut self, request: Request) -> Result<(), Failure> {
        match request {
            Request::Leave => self.turn(Session::leave),
            Request::Quit => {
                self.turn(Session::close)?;
                self.show([Block::Note(msg!("repl-goodbye"))]);
                Ok(())
            }
            Request::Open(name) => learn::open(self, &name),
            Request::Onward { covered, missed } => learn::onward(self, &covered, &missed),
            Request::Lessons { all } => lessons::open(self, all),
            Request::Drill(words) => drill::open(self, &words),
            Request::Review => review::open(self),
            Request::Play(words) => play::open(self, &words),
            Request::SaveGame { path, pgn } => play::save(self, &path, &pgn),
            Request::FreeBoard(words) => board::open(self, &words),
            Request::Explore(seen) => board::explore(self, &seen.0, seen.1),
            Request::SaveStep { path, step } => board::save(self, &path, &step),
            Request::Progress => progress::open(self),
            Request::HandIn(name) => progress::hand_in::open(self, &name),
            Request::Learner(name) => learner::switch(self, &name),
            Request::Lang(lang) => self.choose(Choices { lang: Some(lang), ..Choices::default() }),
            Request::Style(style) => self.choose(Choices { board: Some(style), ..Choices::default() }),
            Request::Theme(theme) => self.choose(Choices { theme: Some(theme), ..Choices::default() }),
        }
    }

    /// Remembers choices, and shows the conversation with them.
    fn choose(&mut self, choices: Choices) -> Result<(), Failure> {
        self.env.choose(choices);
        self.learner.store(choices.changes(), self.env);
        self.turn(Session::show)
    }
}
