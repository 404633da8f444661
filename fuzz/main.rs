//! Coverage-guided fuzzing of everything that reads what people write. `fuzz/run` builds and starts it.
//!
//! A target fails on a panic, and also where a promise is broken: each module says which.

#![no_main]

mod boards;
mod files;
mod requests;
mod shown;
mod typing;

use std::sync::LazyLock;

use chess_tutor::internal::Budget;

type Target = fn(&[u8]);

const TARGETS: [(&str, Target); 13] = [
    ("fen", boards::position),
    ("diagram", boards::position),
    ("moves", boards::moves),
    ("answers", typing::answers),
    ("repl", typing::repl),
    ("grade", files::grade),
    ("lesson", files::lesson),
    ("pgn", files::pgn),
    ("epd", files::epd),
    ("csv", files::csv),
    ("hand-in", files::hand_in),
    ("class", files::class),
    ("server", requests::server),
];

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let name = std::env::var("FUZZ_TARGET").unwrap_or_default();
    let found = TARGETS.iter().find(|(its, _)| *its == name);
    found.unwrap_or_else(|| panic!("FUZZ_TARGET is none of {:?}", TARGETS.map(|(name, _)| name))).1
});

/// Small, so that the time goes to reading and not to searching.
fn budget() -> Budget {
    Budget::new(20_000)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
