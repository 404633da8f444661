//! What the tutor says and draws, as data that waits for a language and a medium.
//!
//! A [`Text`] is built with [`msg!`] from a message of `locales/`, and becomes [`Markup`] once a
//! [`Voice`] is known. A [`Diagram`] is a board with the meaning of its marks. [`Block`]s put them
//! in order. Nothing here knows about colours or terminals.

mod catalogue;
pub mod describe;
mod diagram;
mod lang;
mod look;
mod markup;
mod page;
mod render;
mod system;
mod value;
mod words;

pub use catalogue::ids as message_ids;
pub use diagram::{Diagram, Mark, Shading, Stroke, StrokeStyle};
pub use lang::{Lang, Translations};
pub use look::{BoardStyle, Theme};
pub use markup::{Fragment, Markup, Style, printable, steers};
pub use page::{Block, Cell, Tone};
pub use render::Voice;
pub use value::Text;
pub(crate) use value::msg;
pub use words::Word;
