//! How `check` grows with the length of a lesson.

use std::time::Duration;

use super::Section;
use crate::{Bench, Result, measure, program, row};

pub const SECTION: Section =
    Section { name: "growth", about: "check, from 1,000 to 10,000 steps (target: ten times as long)", run };

/// A list, a mate in two, a step that waits for the one before it, and a move with a goal.
const FOUR_STEPS: &str = r#"
[[step]]
kind = "attacks"
board = "white: Re4 Bc4; black: e6"
square = "e4"

[[step]]
kind = "mate"
board = "kbK5/pp6/1P6/8/8/8/8/R7 w"
in = 2

[[step]]
kind = "status"
board = "previous"
expect = "checkmate"

[[step]]
kind = "play"
board = "start"
played = "e4 d5"
goal = "capture"
hint = "Look at the centre."
"#;

fn run(bench: &Bench) -> Result {
    let short = time(bench, 1_000)?;
    let long = time(bench, 10_000)?;
    row("ratio", format!("{:.1}", long.div_duration_f64(short)));
    Ok(())
}

fn time(bench: &Bench, steps: usize) -> Result<Duration> {
    let path = bench.file("long.toml", &format!("title = \"Long\"\n{}", FOUR_STEPS.repeat(steps / 4)))?;
    let (summary, time) = measure::median(|| program::output(&mut program::tutor(bench, &["check", &path])))?;
    if !summary.contains(&format!("{steps} steps")) {
        return Err(format!("not every step was proved: {summary}").into());
    }
    row(&format!("{steps} steps"), format!("{time:.1?}"));
    Ok(time)
}
