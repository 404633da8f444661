//! Working out the endgame tables from nothing.

use chess_tutor::internal::endgame::{Aim, Force, Table};

use super::Section;
use crate::{Bench, Result, measure, row};

pub const SECTION: Section =
    Section { name: "tables", about: "time to work out a table (target: three pieces in 0.3 s)", run };

/// Each ending with its known longest mate. The pawn's and the two rooks' use the first two tables.
const ENDINGS: [(&str, Force, usize); 4] = [
    ("queen", Force::Queen, 10),
    ("rook", Force::Rook, 16),
    ("pawn", Force::Pawn, 28),
    ("two rooks", Force::TwoRooks, 7),
];

fn run(_: &Bench) -> Result {
    for (name, force, known) in ENDINGS {
        let (longest, time) = measure::median(|| Ok(Table::build(force, Aim::Mate).longest()))?;
        if longest != known {
            return Err(format!("{name}: our longest mate is {longest}, and the known one {known}").into());
        }
        row(name, format!("{time:.1?}; longest mate {longest}"));
    }
    Ok(())
}
