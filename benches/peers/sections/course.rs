//! `check` on the built-in course.

use serde_json::Value;

use super::Section;
use crate::{Bench, Result, measure, program, row};

pub const SECTION: Section = Section { name: "course", about: "proving every lesson (target: 1 s)", run };

fn run(bench: &Bench) -> Result {
    let mut check = program::tutor(bench, &["check", "--json"]);
    let (_, first) = measure::once(|| program::output(&mut check))?;
    let (report, later) = measure::median(|| program::output(&mut check))?;
    let steps =
        serde_json::from_str::<Value>(&report)?["steps"].as_array().ok_or("no steps were checked")?.len();
    row(&format!("{steps} steps"), format!("{later:.1?}; the first time, {first:.1?}"));
    Ok(())
}
