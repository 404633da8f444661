//! Reading what people saved: bytes to text, text to fields with their spans, and what is wrong with them.

mod decode;
pub mod edit;
mod fields;
mod file;
mod json;
mod problem;
mod stream;
mod suggest;
mod syntax;

pub use decode::{decode, tidy};
pub use fields::{Entry, Fields, Item, Span, Value, canonical};
pub use file::{Lines, Source};
pub use json::{from_json, to_json};
pub use problem::{Problem, Problems};
pub use stream::{BadLine, LONGEST_LINE, LineStream};
pub use suggest::nearest;
pub use syntax::from_toml;
