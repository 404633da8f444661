//! Reading what people saved: bytes to text, text to fields with their places, and what is wrong with them.

mod fields;
mod problem;

pub use fields::{Entry, Fields, Item, Place, Value, canonical};
pub use problem::{Problem, Severity};
