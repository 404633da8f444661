//! What a learner has done: answers, mastery and the review schedule, and the rules for keeping them.
//!
//! A place to keep them is a [`Progress`]. It only holds values: what a [`Change`] writes, how a hand-in is
//! merged and what counts as solved are all decided here, so every such place behaves alike.

mod bookmark;
pub mod calendar;
mod change;
mod event;
mod focus;
mod hand_in;
mod history;
mod keeper;
pub mod mastery;
mod memory;
pub mod merge;
mod name;
mod outcome;
mod question;
mod record;
mod roster;
pub mod schedule;
pub mod setting;
mod signatures;
mod skill;
pub mod stars;
mod storage;
pub mod weeks;

pub use bookmark::{Action, Bookmark, Work};
pub use change::Change;
pub use event::{Answered, Event, Millis, Origin};
pub use focus::Focus;
pub use hand_in::HandIn;
pub use history::History;
pub use keeper::Keeper;
pub use memory::Memory;
pub use name::Name;
pub use outcome::Outcome;
pub use question::{QuestionKey, StepKey, StoredQuestion};
pub use record::{LATEST, Mode, Record, RecordKind, Sequence, Stamp, Worked};
pub use roster::{Roster, RosterEntry};
pub use signatures::Signatures;
pub use skill::Skill;
pub use storage::{Planner, Progress, Records, Selection, Write};
