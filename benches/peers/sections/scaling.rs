//! `solve` and `check` on one thread and on two.

use super::Section;
use crate::problems::{self, Problem};
use crate::{Bench, Result, measure, program, row};

pub const SECTION: Section =
    Section { name: "scaling", about: "two threads against one (target: 1.7 times as fast)", run };

fn run(bench: &Bench) -> Result {
    compare(bench, "solve, one long search", &["solve", "--json", "--mate", "12", "start"])?;
    let Some(mates) = bench.mates(|_| true) else { return Ok(()) };
    let file = bench.file("mates.epd", &problems::epd(&mates))?;
    compare(bench, &format!("solve, {} mates", mates.len()), &["solve", "--json", "--file", &file])?;
    let file = bench.file("mates.toml", &lesson(&mates))?;
    compare(bench, &format!("check, a lesson of {} mates", mates.len()), &["check", "--json", &file])
}

fn lesson(mates: &[&Problem]) -> String {
    let step = |mate: &&Problem| {
        format!("[[step]]\nkind = \"mate\"\nboard = \"{}\"\nin = {}\n", mate.position.fen(), mate.length)
    };
    format!("title = \"Mates\"\n{}", mates.iter().map(step).collect::<String>())
}

fn compare(bench: &Bench, what: &str, args: &[&str]) -> Result {
    let on = |threads| {
        measure::median(|| program::output(program::tutor(bench, args).env("RAYON_NUM_THREADS", threads)))
    };
    let (alone, slow) = on("1")?;
    let (together, fast) = on("2")?;
    if alone != together {
        return Err(format!("{what}: the output depends on the number of threads").into());
    }
    row(
        what,
        format!(
            "{slow:.1?} and {fast:.1?}, {:.2} times as fast; the same output",
            slow.div_duration_f64(fast)
        ),
    );
    Ok(())
}
