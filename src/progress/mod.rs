//! Attempts, mastery and the review schedule.

mod event;

pub use event::{Answered, Event, Millis, Origin};
