//! The application behind every front end: an [`Input`] in, a [`Frame`] out.
//!
//! The conversations of `tutor` know only themselves. This decides which one comes next, and stores what
//! happens in them before it is shown. Its seed, the time, its [`Progress`] and its [`Files`] are all given to it.

mod analyse;
mod choices;
mod files;
pub mod find;
mod frame;
mod hand_in;
mod input;
mod learner;
mod navigate;
mod notation;
mod onward;
mod open;
pub mod pages;
mod playlist;
mod refusal;
mod resume;
pub mod review;
pub mod standing;
mod switch;
pub mod tested;
#[cfg(test)]
pub mod tests;
mod today;

use jiff::tz::TimeZone;

pub use self::choices::{Choices, Look};
#[cfg(any(test, feature = "internal"))]
pub use self::files::NoFiles;
pub use self::files::{Files, LessonFiles};
pub use self::frame::{Frame, Notice};
pub use self::input::Input;
pub use self::learner::Learner;
pub use self::open::Start;
pub use self::pages::Screen;
use self::playlist::Playlist;
pub use self::refusal::{FaultyFile, Refusal};
pub use self::standing::standings;
use self::today::Agenda;
use crate::exercise::{Context, Expects, Ply};
use crate::progress::{LATEST, Millis, Name, Progress};
use crate::search::Budget;
use crate::source::LONGEST_LINE;
use crate::text::{Block, Lang, msg};
use crate::tutor::again::Showing;
use crate::tutor::{Conversation, Gauge, Request, Session, Turn};

/// What a front end tells the application about itself.
pub struct FrontEnd {
    pub progress: Box<dyn Progress>,
    pub files: Box<dyn Files>,
    pub learner: Name,
    /// Made for this run. They beat those that the learner has saved, and are saved in their turn.
    pub choices: Choices,
    /// For a learner who has chosen none.
    pub lang: Lang,
    /// Whether a person is reading along, and not a program piping its answers in.
    pub interactive: bool,
    pub screen: Screen,
    pub zone: TimeZone,
    /// For all that is left to chance.
    pub seed: u64,
    /// For every search.
    pub budget: Budget,
}

pub struct App {
    /// It may change between inputs, as a window does.
    pub screen: Screen,
    learner: Learner,
    files: Box<dyn Files>,
    session: Session,
    playlist: Playlist,
    agenda: Agenda,
    choices: Choices,
    usual_lang: Lang,
    interactive: bool,
    dice: fastrand::Rng,
    budget: Budget,
    /// The time of the input being handled.
    now: Millis,
    /// Whether the last input was a `quit` that was held up by unsaved answers.
    was_held_up: bool,
    next: NextFrame,
}

/// What has been gathered for the frame so far.
#[derive(Default)]
struct NextFrame {
    blocks: Vec<Block>,
    played: Vec<Ply>,
    notices: Vec<Notice>,
    /// Whether any of it comes from a lesson that names moves only in words.
    in_words: bool,
    is_held_up: bool,
}

impl App {
    /// The application at `start`, and its first frame.
    pub fn start(front_end: FrontEnd, start: Start, now: Millis) -> Result<(Self, Frame), Refusal> {
        let mut app = Self::idle(front_end, now);
        let frame = app.turn_to(start, now)?;
        Ok((app, frame))
    }

    /// The application with nothing open, for a front end that has a menu of its own.
    pub fn idle(front_end: FrontEnd, now: Millis) -> Self {
        let FrontEnd { progress, files, learner, choices, lang, interactive, screen, zone, seed, budget } =
            front_end;
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut learner = Learner::new(progress, learner, zone, dice.u64(..));
        learner.add(choices.changes());
        Self {
            screen,
            choices: choices.or(learner.choices()),
            learner,
            files,
            session: Session::default(),
            playlist: Playlist::default(),
            agenda: Agenda::default(),
            usual_lang: lang,
            interactive,
            dice,
            budget,
            now: now.clamp(0, LATEST),
            was_held_up: false,
            next: NextFrame::default(),
        }
    }

    /// All that comes of the input is stored by the time that its frame is given.
    pub fn handle(&mut self, input: Input, now: Millis) -> Frame {
        // A computer whose clock has lost its battery may believe any date.
        self.now = now.clamp(0, LATEST);
        let lang = self.lang();
        self.turn(|session, turn| match input {
            Input::Line { text, typed_ahead } => {
                turn.typed_ahead |= typed_ahead;
                session.hear(&text, turn);
            }
            Input::Answer(answer) => session.hear_answer(&answer.typed(lang), turn),
            Input::Move(m) => session.hear_answer(&m.to_string(), turn),
            Input::Command(command, rest) => session.hear_command(command, &rest, turn),
            Input::TooLong => session.puzzled(msg!("repl-too-long", bytes = LONGEST_LINE), turn),
            Input::NotText => session.puzzled(msg!("repl-not-text"), turn),
            Input::End => session.close(turn),
        });
        self.frame()
    }

    pub fn look(&self) -> Look {
        self.choices.look(self.usual_lang)
    }

    fn lang(&self) -> Lang {
        self.look().voice.lang
    }

    fn frame(&mut self) -> Frame {
        self.save();
        let NextFrame { blocks, played, mut notices, in_words, is_held_up } = std::mem::take(&mut self.next);
        self.was_held_up = is_held_up;
        let unsaved = self.learner.unsaved_answers();
        if self.session.is_over() && unsaved > 0 {
            notices.push(Notice::Warning(msg!("learner-left-unsaved", count = unsaved)));
        }
        let mut look = self.look();
        look.voice.spoken |= in_words || !self.session.uses_notation();
        let gauge = Gauge { is_kept_game: self.session.has_kept_game(), ..self.session.gauge() };
        let is_open = gauge.is_free || self.session.expects() == Some(Expects::GameMove);
        Frame {
            gauge,
            turn: self.session.position().map(|position| position.turn()),
            in_play: self.session.position().filter(|_| is_open),
            notices,
            blocks,
            played,
            board: self.session.diagram(),
            expects: self.session.expects(),
            commands: self.session.commands(),
            prompt: self.session.prompt(),
            look,
        }
    }

    fn save(&mut self) {
        self.next.notices.extend(self.learner.save().map(Notice::Warning));
    }

    /// Starts `conversation` in place of all others.
    fn begin(&mut self, conversation: impl Conversation + 'static) {
        self.turn(Session::close);
        self.enter(conversation);
    }

    /// Starts `conversation`, and comes back to the present one when it ends.
    fn enter(&mut self, conversation: impl Conversation + 'static) {
        self.turn(|session, turn| session.enter(Box::new(conversation), turn));
    }

    fn show(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.next.blocks.extend(blocks);
    }

    /// Shows blocks, and then again what the conversation is waiting for.
    fn aside(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.show(blocks);
        self.turn(|session, turn| session.remind(turn));
    }

    /// Lets the session act, and then serves what it asks for.
    fn turn(&mut self, act: impl FnOnce(&mut Session, &mut Turn)) {
        let context = Context { lang: self.lang(), budget: &self.budget };
        let mut turn = Turn::new(context, self.now, self.dice.u64(..1 << 53), self.interactive);
        self.next.in_words |= !self.session.uses_notation();
        act(&mut self.session, &mut turn);
        let Turn { events, blocks, played, requests, .. } = turn;
        self.learner.record(&events, self.now);
        self.next.blocks.extend(blocks);
        self.next.played.extend(played);
        requests.into_iter().for_each(|request| self.grant(request));
    }

    /// Serves a request. If it is refused, that is told and the conversation goes on.
    fn grant(&mut self, request: Request) {
        // A request may read what has just happened.
        self.save();
        match self.serve(request) {
            Ok(()) => {}
            Err(Refusal::Input(why) | Refusal::Usage(why)) => {
                self.turn(|session, turn| session.puzzled(why, turn))
            }
            Err(Refusal::Faulty(files)) => {
                self.next.notices.extend(files.into_iter().map(Notice::Faulty));
                self.aside([]);
            }
        }
    }

    fn serve(&mut self, request: Request) -> Result<(), Refusal> {
        match request {
            Request::Leave => {
                self.turn(Session::leave);
                if self.session.is_over() {
                    self.go_on_today()?;
                }
            }
            Request::Quit => self.quit(),
            Request::Open(name) => self.open_named(&name)?,
            Request::OpenListed(index) => self.open_listed(index)?,
            Request::Onward { covered, missed } => self.onward(&covered, &missed)?,
            Request::Lessons { all } => {
                let how = [msg!("lessons-how-repl"), msg!("lessons-all-repl")];
                self.aside(pages::lessons(&self.learner, self.screen, self.lang(), all, how)?);
            }
            Request::Show(slides) => self.enter(Showing::new(slides, self.session.uses_notation())),
            Request::Today => self.today()?,
            Request::Drill(words) => self.drill_from(&words)?,
            Request::Review => self.review(msg!("review-instead-repl"))?,
            Request::Play(words) => self.play_from(&words)?,
            Request::Retry(lapses) => self.look_back(&lapses),
            Request::Analyse(words) => self.analyse_from(&words)?,
            Request::GoThrough(game, side) => self.go_through(&game, side),
            Request::SaveGame { path, pgn } => self.save_game(&path, &pgn)?,
            Request::FreeBoard(words) => self.free_board(&words)?,
            Request::Explore(seen) => self.explore(&seen.0, seen.1),
            Request::SaveStep { path, step } => self.save_step(&path, &step)?,
            Request::Progress => self.aside(pages::progress(&self.learner, self.screen, self.now)?),
            Request::HandIn(name) => self.hand_in(&name)?,
            Request::Learner(name) => self.switch(&name)?,
            Request::Lang(lang) => self.choose(Choices { lang: Some(lang), ..Choices::default() }),
            Request::Style(style) => self.choose(Choices { board: Some(style), ..Choices::default() }),
            Request::Theme(theme) => self.choose(Choices { theme: Some(theme), ..Choices::default() }),
        }
        Ok(())
    }

    /// A person whose answers would be lost gets one chance to hand them in.
    fn quit(&mut self) {
        let unsaved = self.learner.unsaved_answers();
        if unsaved > 0 && self.interactive && !self.was_held_up {
            self.next.is_held_up = true;
            return self
                .turn(|session, turn| session.puzzled(msg!("learner-quit-unsaved", count = unsaved), turn));
        }
        self.turn(Session::close);
        self.show([Block::Note(msg!("repl-goodbye"))]);
    }

    /// Remembers choices, and shows the conversation with them.
    fn choose(&mut self, choices: Choices) {
        self.choices = choices.or(self.choices);
        self.learner.add(choices.changes());
        self.turn(Session::show);
    }
}
