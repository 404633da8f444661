//! What is only looked at: the list of lessons, the progress and the drills' topics.

mod drills;
mod lessons;
mod progress;

pub use self::lessons::lessons;
pub use self::progress::progress;
use crate::drill::Topic;
use crate::text::{Block, Cell, Lang, Word, msg};

/// How much room there is for a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// A pipe, or anything else where length does no harm.
    Endless,
    Window {
        rows: usize,
    },
}

/// The list of topics, if that is what the `words` after `drill` ask for. In a window the names stand in
/// columns, since one to a row would not fit a small one.
pub fn topics(words: &str, screen: Screen, lang: Lang) -> Option<[Block; 2]> {
    if !Word("drill-word-topics").is(words, lang) {
        return None;
    }
    let rows = if screen == Screen::Endless {
        Topic::all().map(|topic| vec![topic.word().into(), topic.title().into()]).collect()
    } else {
        let names: Vec<Cell> = Topic::all().map(|topic| topic.word().into()).collect();
        names.chunks(3).map(<[Cell]>::to_vec).collect()
    };
    Some([Block::Table(rows), Block::Note(msg!("drill-words"))])
}
