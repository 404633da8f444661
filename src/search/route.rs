//! The fewest moves in a row while the opponent stands still.
