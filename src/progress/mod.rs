//! Attempts, mastery and the review schedule.

mod bookmark;
pub mod calendar;
mod event;
mod focus;
mod hand_in;
pub mod mastery;
mod name;
mod question;
mod record;
mod roster;
pub mod schedule;
pub mod setting;
mod signatures;
mod skill;

use std::sync::Arc;

pub use bookmark::{Action, Bookmark, Work};
pub use event::{Answered, Event, Millis, Origin};
pub use focus::Focus;
pub use hand_in::HandIn;
pub use name::Name;
pub use question::{StepKey, StoredQuestion};
pub use record::{Mode, Record, Stamp, Worked};
pub use roster::{Roster, RosterEntry};
pub use signatures::Signatures;
pub use skill::Skill;

use crate::lesson::Lesson;

/// One addition to a learner's progress.
pub enum Change {
    Answer(Box<(StoredQuestion, Record)>),
    /// A lesson was opened, whose questions are stored as they are now worded.
    Opened(Roster, Arc<Lesson>),
    /// A value to keep, or with `None` to forget.
    Set(String, Option<String>),
}
