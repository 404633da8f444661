//! Opening a lesson, a drill, a game or the free board, and saving from the last two.

use std::sync::Arc;

use super::find::{self, Named};
use super::{App, Playlist, Refusal, pages, today};
use crate::chess::{Position, Side};
use crate::drill::Order;
use crate::exercise::Context;
use crate::lesson::Lesson;
use crate::progress::{Bookmark, Change, Roster, Sequence, StoredQuestion, calendar, setting};
use crate::source::{Fields, Source};
use crate::text::{Block, Diagram, Tone, msg};
use crate::tutor::analysis::Whose;
use crate::tutor::drill::Practice;
use crate::tutor::free_board::{self, Addition, FreeBoard};
use crate::tutor::game::{GameOptions, Player, Playing};
use crate::tutor::{Plan, Studying};

/// What the application starts with. It is over when that is, though a lesson leads on to the next.
pub enum Start {
    /// A welcome the first time, and later where the learner left off.
    Resume,
    /// A lesson by its id, number or title, or a file or folder.
    Lesson(String, Plan),
    /// Where the learner left off, with no greeting.
    Continue,
    /// The lesson at this index in a teacher's file or folder, or with no path in the course. A test that was begun goes on.
    Listed {
        path: Option<String>,
        at: usize,
        test: bool,
    },
    Drill(Order),
    Review,
    /// The daily sitting.
    Today,
    Game(GameOptions),
    /// The games of a PGN file.
    Analysis(String, Option<Whose>),
    /// With the position that these words describe.
    FreeBoard(String),
}

impl App {
    pub(super) fn open(&mut self, start: Start) -> Result<(), Refusal> {
        self.show(self.earlier_name());
        match start {
            Start::Resume => self.resume()?,
            Start::Lesson(name, plan) => self.open_playlist(&name, plan)?,
            Start::Continue => self.take_up()?,
            Start::Listed { path, at, test } => self.open_at(path.as_deref(), at, test)?,
            Start::Drill(order) => self.drill(order),
            Start::Today => self.today()?,
            Start::Review => self.review(msg!("review-instead-shell"))?,
            Start::Game(options) => self.play(&options)?,
            Start::Analysis(path, whose) => self.analyse(&path, whose.as_ref())?,
            Start::FreeBoard(words) => self.free_board(&words)?,
        }
        Ok(())
    }

    /// `open NAME`. In a teacher's folder, its own lessons come first.
    pub(super) fn open_named(&mut self, name: &str) -> Result<(), Refusal> {
        // A learner who chooses a lesson has left the sitting, unless there is no such lesson.
        let agenda = std::mem::take(&mut self.agenda);
        match self.playlist.find(name).filter(|_| self.playlist.path.is_some()) {
            Some(index) => self.open_listed(index),
            None => self.open_playlist(name, Plan::default()),
        }
        .inspect_err(|_| self.agenda = agenda)
    }

    /// Opens a lesson of the present playlist.
    pub(super) fn open_listed(&mut self, index: usize) -> Result<(), Refusal> {
        self.playlist.at = index;
        self.playlist.test &= self.playlist.path.is_some();
        self.reopen(self.playlist.lesson()?, Plan { test: self.playlist.test, ..Plan::default() })
    }

    fn open_at(&mut self, path: Option<&str>, at: usize, test: bool) -> Result<(), Refusal> {
        let mut playlist = path.map_or(Ok(Playlist::default()), |path| self.load(path))?;
        playlist.at = at;
        playlist.test = test;
        let own = playlist.bookmark(at);
        let is_begun = |last: &Bookmark| test && !last.finished;
        let lesson = playlist.lesson()?;
        self.playlist = playlist;
        match self.learner.bookmark(&own.test_key()).filter(is_begun) {
            Some(bookmark) => self.go_on(lesson, &bookmark, true),
            None => self.reopen(lesson, Plan { test, ..Plan::default() }),
        }
    }

    fn open_playlist(&mut self, name: &str, plan: Plan) -> Result<(), Refusal> {
        let mut playlist = match find::lesson(name, self.lang(), &*self.files) {
            Ok(Named::BuiltIn(at)) => Playlist::course(at),
            Ok(Named::Path) => self.load(name)?,
            Err(unknown) => self.opened_before(name)?.ok_or(unknown)?,
        };
        let lesson = playlist.lesson()?;
        playlist.test = plan.test;
        self.playlist = playlist;
        self.reopen(lesson, plan)
    }

    pub(super) fn load(&self, path: &str) -> Result<Playlist, Refusal> {
        self.files.lessons(path, self.lang()).map(Playlist::of)
    }

    /// A teacher's lesson, by the id that `lessons` lists it under.
    fn opened_before(&self, id: &str) -> Result<Option<Playlist>, Refusal> {
        let rosters = self.learner.records().rosters(&self.learner.name).unwrap_or_default();
        let known = |roster: &&Roster| roster.id == id && !roster.built_in && !roster.source.is_empty();
        let Some(roster) = rosters.iter().rfind(known) else {
            return Ok(None);
        };
        let mut playlist = self.load(&roster.source)?;
        playlist.at = playlist.find_file(&roster.file).or_else(|| playlist.find(id)).unwrap_or_default();
        Ok(Some(playlist))
    }

    /// Starts the playlist's present lesson: on the pass through it that began at `since`, or on a new one.
    pub(super) fn study(
        &mut self,
        lesson: Arc<Lesson>,
        plan: Plan,
        since: Option<Sequence>,
    ) -> Result<(), Refusal> {
        if plan.start >= lesson.steps.len() {
            return Err(Refusal::Usage(msg!("learn-no-such-step", steps = lesson.steps.len())));
        }
        let is_followed = !plan.only;
        let context = Context { lang: self.lang(), budget: &self.budget };
        let mut studying = Studying::new(Arc::clone(&lesson), plan, self.now, &context)?;
        if self.agenda.is_at_lesson() {
            studying.stop_after(today::EXERCISES);
        }
        let opened = self.learner.next_sequence(self.now);
        let exercises = lesson.steps.iter().filter(|step| step.kind.asks);
        let questions = exercises.map(|step| StoredQuestion::of(&lesson.id, step)).collect();
        self.learner.add([Change::Opened(Box::new(self.playlist.roster(&lesson, opened)), questions)]);
        let bookmark =
            Bookmark { since: since.unwrap_or(opened), ..self.playlist.bookmark(self.playlist.at) };
        self.learner.follow(is_followed.then_some(bookmark));
        self.begin(studying);
        Ok(())
    }

    /// `drill WORDS`.
    pub(super) fn drill_from(&mut self, words: &str) -> Result<(), Refusal> {
        match pages::topics(words, self.screen, self.lang()) {
            Some(topics) => self.aside(topics),
            None => self.drill(Order::parse(words, self.lang()).map_err(Refusal::Usage)?),
        }
        Ok(())
    }

    pub(super) fn drill(&mut self, order: Order) {
        let run = Practice::run(order, self.dice.u64(..), &|key| self.learner.recall(key));
        self.enter(run.in_words(self.is_before_notation()));
    }

    /// `play WORDS`.
    pub(super) fn play_from(&mut self, words: &str) -> Result<(), Refusal> {
        self.play(&GameOptions::read(words, self.lang()).map_err(Refusal::Usage)?)
    }

    fn play(&mut self, options: &GameOptions) -> Result<(), Refusal> {
        let name = &self.learner.name;
        let today = calendar::day(self.now, self.learner.zone()).unwrap_or_default();
        let player = Player {
            name: if name.is_default() { "?" } else { name.shown() }.to_owned(),
            today: today.to_string().replace('-', "."),
            has_met_notation: self.has_met_notation(),
        };
        let stored = self.learner.recall(setting::GAME);
        let playing = Playing::new(options, stored.as_deref(), player, self.dice.u64(..1 << 53))?;
        // Only one game is stored, so one that lay below would later be written over this one.
        if self.session.has_game() {
            self.begin(playing)
        } else {
            self.enter(playing)
        }
        Ok(())
    }

    pub(super) fn save_game(&mut self, typed: &str, pgn: &str) -> Result<(), Refusal> {
        let path = self.files.locate(typed, "pgn")?;
        self.files.create(&path, pgn)?;
        self.aside([Block::Verdict(Tone::Right, msg!("game-saved", path = path))]);
        Ok(())
    }

    pub(super) fn free_board(&mut self, words: &str) -> Result<(), Refusal> {
        let words = if words.trim().is_empty() { "start" } else { words };
        let (position, warning) = free_board::read(words, self.lang())?;
        self.show((!warning.is_empty()).then_some(Block::Note(warning)));
        self.enter(FreeBoard::new(position, Side::White));
        Ok(())
    }

    pub(super) fn explore(&mut self, seen: &Diagram, position: Position) {
        self.enter(FreeBoard::new(position, seen.view));
    }

    pub(super) fn save_step(&mut self, typed: &str, step: &Fields) -> Result<(), Refusal> {
        let path = self.files.locate(typed, "toml")?;
        let before = self.files.read(&path)?;
        let file = Source::new(&*path, before.as_deref().unwrap_or_default());
        let addition = Addition::prove(&file, step, self.lang(), &self.budget)?;
        match before {
            Some(before) => self.files.append(&path, &before, &addition.text)?,
            None => self.files.create(&path, &addition.text)?,
        }
        let saved = msg!("free-saved", path = path, step = addition.steps).then(addition.warnings);
        self.aside([Block::Verdict(Tone::Right, saved)]);
        Ok(())
    }
}
