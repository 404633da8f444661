//! From the start of the bare command to its first prompt.

use super::Section;
use crate::program::{self, Dialogue};
use crate::{Bench, Result, measure, row};

pub const SECTION: Section =
    Section { name: "prompt", about: "the first prompt (target: 20 ms and 30 MB)", run };

const RUNS: usize = 21;

fn run(bench: &Bench) -> Result {
    for (what, is_new) in [("with no data folder yet", true), ("with one", false)] {
        let mut times = Vec::new();
        let mut peak = None;
        for run in 0..RUNS {
            let home = bench.scratch.path().join(format!("prompt-{}", if is_new { run } else { 0 }));
            let (tutor, time) = measure::once(|| {
                let mut tutor = Dialogue::start(program::tutor(bench, &[]).env("CHESS_TUTOR_HOME", &home))?;
                tutor.read_until("> ")?;
                Ok(tutor)
            })?;
            times.push(time);
            peak = measure::peak_megabytes(tutor.process());
        }
        row(what, format!("{:.1?}, {}", measure::percentile(&mut times, 50), measure::megabytes(peak)));
    }
    Ok(())
}
