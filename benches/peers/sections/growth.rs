//! How `check` grows with the length of a lesson, and `play` with that of a game.

use std::fs::File;
use std::time::Duration;

use chess_tutor::internal::{Move, Position};

use super::Section;
use crate::{Bench, Result, long_game, measure, program, row};

pub const SECTION: Section = Section {
    name: "growth",
    about: "ten times the steps, and six times the plies (target: so many times as long)",
    run,
};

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

    // The same positions are judged either way, so only the length of the game differs.
    let game = long_game::game(600);
    let whole = played(bench, game.start(), game.moves())?;
    let parts = game.history().step_by(100).zip(game.moves().chunks(100));
    let short = parts.map(|(start, moves)| played(bench, start, moves)).sum::<Result<Duration>>()? / 6;
    row("a game of 600 plies", format!("{whole:.1?}"));
    row("its moves as six games, the mean", format!("{short:.1?}"));
    row("ratio", format!("{:.1}", whole.div_duration_f64(short)));
    Ok(())
}

fn played(bench: &Bench, start: &Position, moves: &[Move]) -> Result<Duration> {
    let typed = bench.file("moves.txt", &moves.iter().map(|m| format!("{m}\n")).collect::<String>())?;
    let mut play = program::tutor(bench, &["play", "--friend", "--no-coach", "--from", &start.fen()]);
    let (said, time) = measure::once(|| program::output(play.stdin(File::open(typed)?)))?;
    if said.matches(" to play.").count() != moves.len() + 1 {
        return Err("not every move was played".into());
    }
    Ok(time)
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
