//! Where the large table is kept between runs. The program provides the place; nothing here opens a file.

use std::sync::OnceLock;

use super::army::Force;
use super::table::{Aim, Table};
use crate::chess::Bitboard;

/// A job that reports its percentage, as it goes, to the function that it is given.
pub type Work<'a> = &'a mut dyn FnMut(&dyn Fn(u64));

/// A cache of named byte strings. It may forget, but must never give back other bytes than it was given.
pub trait Shelf: Send + Sync {
    fn load(&self, name: &str) -> Option<Vec<u8>>;

    fn save(&self, name: &str, bytes: &[u8]);

    /// Runs `work`, and shows how far it has got.
    fn show_progress(&self, work: Work);
}

/// The number changes with the layout of the table.
const TWO_ROOKS: &str = "two-rooks-1";

static SHELF: OnceLock<Box<dyn Shelf>> = OnceLock::new();

/// Sets the process's shelf; only the first call counts. Without one, tables are worked out in each run.
pub fn install(shelf: impl Shelf + 'static) {
    SHELF.get_or_init(|| Box::new(shelf));
}

pub(super) fn installed() -> Option<&'static dyn Shelf> {
    SHELF.get().map(Box::as_ref)
}

pub(super) fn two_rooks(shelf: &dyn Shelf) -> Table {
    let force = Force::TwoRooks;
    if let Some(table) = shelf.load(TWO_ROOKS).and_then(|bytes| decode(force, &bytes)) {
        return table;
    }
    let mut table = Table { force, layers: Vec::new() };
    shelf.show_progress(&mut |progress| table = Table::build(force, Aim::Mate, progress));
    let words: Vec<[u8; 8]> = table.layers.iter().flatten().map(|set| set.0.to_le_bytes()).collect();
    shelf.save(TWO_ROOKS, words.as_flattened());
    table
}

fn decode(force: Force, bytes: &[u8]) -> Option<Table> {
    let whole = !bytes.is_empty() && bytes.len().is_multiple_of(8 * force.slots());
    let layer = |words: &[[u8; 8]]| words.iter().map(|&word| Bitboard(u64::from_le_bytes(word))).collect();
    whole.then(|| Table { force, layers: bytes.as_chunks().0.chunks(force.slots()).map(layer).collect() })
}
