//! `import` on a table of a million puzzles, of which a filter or a shuffle keeps a thousand.

use std::fs::File;
use std::io::{BufWriter, Write};

use super::Section;
use crate::program::Dialogue;
use crate::{Bench, Result, measure, program, row};

pub const SECTION: Section =
    Section { name: "import", about: "filtering a million puzzles (target: under 100 MB)", run };

const ROWS: usize = 1_000_000;

fn run(bench: &Bench) -> Result {
    let path = bench.file("puzzles.csv", "")?;
    let mut file = BufWriter::new(File::create(&path)?);
    writeln!(
        file,
        "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags"
    )?;
    for id in 1..=ROWS {
        let theme = if id.is_multiple_of(1000) { "fork" } else { "pin" };
        let puzzle = "r2k4/ppp2ppp/8/3N4/8/8/PPP2PPP/6K1 b - - 0 21,d8e8 d5c7 e8d7 c7a8";
        writeln!(
            file,
            "{id},{puzzle},1100,80,90,1200,crushing endgame {theme} short,https://example.org/game#42,"
        )?;
    }
    file.flush()?;
    measured(bench, &path, "filtered", &["--theme", "fork", "--rating", "1000-1200"])?;
    measured(
        bench,
        &path,
        "shuffled",
        &["--seed", "1", "--skip", "99000", "--count", "1000", "--sort", "rating"],
    )
}

fn measured(bench: &Bench, path: &str, how: &str, options: &[&str]) -> Result {
    let mut command = program::tutor(bench, &[&["import", path], options].concat());
    // The lesson is larger than a pipe holds, so the program is still there to be measured at its first line.
    let (mut import, time) = measure::once(|| {
        let mut import = Dialogue::start(command.stderr(std::process::Stdio::null()))?;
        import.read_until("\n").map(|_| import)
    })?;
    let peak = measure::peak_megabytes(import.process());
    let mut kept = 0;
    while kept < ROWS / 1000 {
        kept += import.read_until("[[step]]")?.matches("[[step]]").count();
    }
    row(&format!("{how}: time"), format!("{time:.1?}"));
    row(&format!("{how}: peak memory"), measure::megabytes(peak));
    Ok(())
}
