//! How long `analyse` takes over real games, on one core.

use std::time::Duration;

use super::Section;
use crate::program::{self, Dialogue};
use crate::{Bench, Result, measure, row, shared};

pub const SECTION: Section =
    Section { name: "analysis", about: "both sides of a game of 40 moves (target: 10 s, 100 MB)", run };

const GAMES: usize = 10;

fn run(bench: &Bench) -> Result {
    let Some(path) = shared("pgn/amateur-games.pgn") else {
        row("skipped", "set CHESS_TUTOR_SHARED");
        return Ok(());
    };
    let text = std::fs::read_to_string(path)?;
    let is_long_enough = |game: &&str| game.contains(" 40. ") && !game.contains(" 50. ");
    let games: Vec<String> = text
        .split("[Event ")
        .filter(is_long_enough)
        .take(GAMES)
        .map(|game| format!("[Event {game}"))
        .collect();
    // The first game comes again at the end, so that the program is still there to be measured.
    let file = bench.file("games.pgn", &(games.concat() + games.first().ok_or("no game of 40 moves")?))?;
    let mut analyser =
        Dialogue::start(program::tutor(bench, &["analyse", "--json", &file]).env("RAYON_NUM_THREADS", "1"))?;
    let mut times = games
        .iter()
        .map(|_| Ok(measure::once(|| analyser.read_until("\n"))?.1))
        .collect::<Result<Vec<Duration>>>()?;
    let peak = measure::megabytes(measure::peak_megabytes(analyser.process()));
    let [median, most] = [50, 100].map(|percent| measure::percentile(&mut times, percent));
    row(
        &format!("{} games of 40 to 49 moves", games.len()),
        format!("the median is {median:.1?}, the slowest {most:.1?}; {peak}"),
    );
    Ok(())
}
