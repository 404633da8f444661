//! The conversations: a line in, replies and attempts out.
//!
//! A [`Session`] gives each line to the [`Conversation`] on top of its stack, or obeys it as a
//! command. All that comes of it is collected in a [`Turn`]: what to store, what to show, and
//! [`Request`]s for whatever needs a file, the stored progress or another conversation.

pub mod again;
pub mod analysis;
mod asking;
pub mod coach;
pub mod command;
pub mod drill;
pub mod free_board;
pub mod game;
mod glossary;
mod lesson;
mod lobby;
pub mod review;
mod session;
mod survey;
mod turn;

pub use asking::Asking;
pub use command::Command;
pub use lesson::{Plan, Studying};
pub use lobby::{Lobby, Offer};
pub use session::Session;
pub use turn::{Request, Turn};

use crate::chess::Position;
use crate::exercise::{Context, Question};
use crate::progress::{Millis, Outcome};
use crate::text::{Block, Diagram, Text};

/// A line that a conversation could not read, and what it would say about that.
pub struct Unread(pub Text);

/// How far a conversation has come, for a front end that draws that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gauge {
    /// The present step, from 1, and how many there are.
    pub step: Option<(usize, usize)>,
    /// When a sprint ends.
    pub deadline: Option<Millis>,
    /// It is a game that is stored, which `play` would take up.
    pub is_kept_game: bool,
    /// Any position may be set up, and the legal moves are no secret.
    pub is_free: bool,
    /// There is one try, and no help.
    pub is_test: bool,
    /// It is a whole game, against the tutor or a friend.
    pub is_game: bool,
    /// It is a game whose coach is on.
    pub has_coach: bool,
}

pub trait Conversation {
    /// Shows the whole of where things stand, ending with what to type.
    fn show(&mut self, turn: &mut Turn);

    /// Its heading, if it shows that only at its start. It is shown again when the learner comes back from elsewhere.
    fn title(&self) -> Option<Text> {
        None
    }

    /// What it is waiting for.
    fn question(&self) -> Question;

    /// Shows only that, after an aside.
    fn remind(&self, turn: &mut Turn) {
        turn.ask(self.question());
    }

    /// What goes before the `>`.
    fn prompt(&self) -> Text;

    fn gauge(&self) -> Gauge {
        Gauge::default()
    }

    /// Takes a line that is no command. If it cannot read it, it shows nothing.
    fn hear(&mut self, line: &str, turn: &mut Turn) -> Result<(), Unread>;

    /// Whether the line is an answer even if it is also a command, as an option called "Skip" is.
    fn claims(&self, _line: &str, _context: &Context) -> bool {
        false
    }

    /// Its own commands. One with the name of a session's command replaces that.
    fn commands(&self) -> Vec<Command>;

    /// Carries out one of [`Conversation::commands`]; `rest` is what followed its name.
    fn obey(&mut self, command: Command, rest: &str, turn: &mut Turn);

    /// Explains again, in other words or on the board, and then asks again.
    fn explain(&mut self, turn: &mut Turn) {
        turn.say(Block::Prose, again::guidance(&self.question().expects));
        self.remind(turn);
    }

    /// Whether a command ends it, and is for the conversation below.
    fn passes_down(&self, _command: Command) -> bool {
        false
    }

    /// Whether a test is on, during which few commands are allowed.
    fn is_test(&self) -> bool {
        false
    }

    /// Whether one of the session's commands is out of place here, as `free` is on the free board.
    fn forbids(&self, _command: Command) -> bool {
        false
    }

    /// Whether moves may be shown in notation, and not only in words.
    fn uses_notation(&self) -> bool {
        true
    }

    /// The board that the learner sees, and its position.
    fn board(&self) -> Option<(Diagram, Position)> {
        None
    }

    fn flip(&mut self) {}

    /// Its last words, when the learner quits or turns to something else.
    fn close(&mut self, _turn: &mut Turn) {}
}
