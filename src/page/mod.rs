//! The application as the page sees it: a [`Request`] in, and JSON out with every word already in the learner's language.
//!
//! The server and the WebAssembly worker both hold a [`Visit`] and pass it what the script sends, so the script is
//! the same over both, and holds no chess and no teaching. The protocol is internal.

mod activity;
mod buttons;
mod drills;
pub mod editor;
mod home;
#[cfg(any(test, feature = "wasm"))]
pub mod journal;
pub mod json;
mod progress;
mod request;
mod route;
mod scene;
mod shelf;
#[cfg(test)]
mod tests;
mod visit;

pub use request::{File, MOST_REQUEST_BYTES, Request, Speaker};
pub use route::Route;
pub use visit::{Enrolment, Host, Visit};
