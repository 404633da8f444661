//! A search that cannot succeed: how soon it gives up, and in how much memory.

use std::process::Stdio;
use std::time::Duration;

use serde_json::Value;

use super::Section;
use crate::{Bench, Result, measure, program, row};

pub const SECTION: Section = Section {
    name: "hopeless",
    about: "`solve --mate 12` on the start position, with the default budget",
    run,
};

fn run(bench: &Bench) -> Result {
    for (what, jobs) in [("one thread", "1"), ("two threads", "2")] {
        let mut solve = program::tutor(bench, &["solve", "--json", "--jobs", jobs, "--mate", "12", "start"]);
        let mut peak = None;
        let (output, time) = measure::once(|| {
            let mut child = solve.stdout(Stdio::piped()).spawn()?;
            while child.try_wait()?.is_none() {
                peak = measure::peak_megabytes(child.id()).or(peak);
                std::thread::sleep(Duration::from_millis(20));
            }
            Ok(child.wait_with_output()?)
        })?;
        let answer: Value = serde_json::from_slice(&output.stdout)?;
        if answer["undecided"] != true {
            return Err(format!("it should be undecided: {answer}").into());
        }
        row(what, format!("{time:.1?}, {}", measure::megabytes(peak)));
    }
    Ok(())
}
