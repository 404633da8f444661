//! Attempts, mastery and the review schedule.

pub mod calendar;
mod event;
mod focus;
mod hand_in;
pub mod mastery;
mod name;
mod place;
mod question;
mod record;
mod roster;
pub mod schedule;
pub mod setting;
mod signatures;
mod skill;

use std::sync::Arc;

pub use event::{Answered, Event, Millis, Origin};
pub use focus::Focus;
pub use hand_in::HandIn;
pub use name::Name;
pub use place::{Deed, Place, Work};
pub use question::{Question, StepKey};
pub use record::{Mode, Record, Stamp, Worked};
pub use roster::{Exercise, Roster};
pub use signatures::Signatures;
pub use skill::Skill;

use crate::lesson::Lesson;

/// One addition to a learner's progress.
pub enum Change {
    Answer(Box<(Question, Record)>),
    /// A lesson was opened, whose questions are stored as they are now worded.
    Opened(Roster, Arc<Lesson>),
    /// A value to keep, or with `None` to forget.
    Set(String, Option<String>),
}
