//! How long `grade` takes over each legal first move of each mate in three.

use serde_json::{Value, json};

use super::Section;
use crate::program::{self, Dialogue};
use crate::{Bench, Result, measure, row};

pub const SECTION: Section =
    Section { name: "grading", about: "a move of a mate in 3 (target: 16 ms at the 99th percentile)", run };

fn run(bench: &Bench) -> Result {
    let Some(mates) = bench.mates(|length| length == 3) else { return Ok(()) };
    let mut grader = Dialogue::start(&mut program::tutor(bench, &["grade"]))?;
    let mut times = Vec::new();
    let mut refuted = 0;
    for mate in mates {
        let step = json!({"kind": "mate", "board": mate.position.fen(), "in": mate.length});
        for m in mate.position.legal_moves() {
            let request = json!({"step": step, "answers": [m.to_string()]}).to_string();
            let (reply, time) =
                measure::once(|| grader.send(&request).and_then(|()| grader.read_until("\n")))?;
            let reply: Value = serde_json::from_str(&reply)?;
            if !matches!(reply["verdict"].as_str(), Some("right" | "continue" | "wrong")) {
                return Err(format!("{request} was not judged: {reply}").into());
            }
            refuted += usize::from(reply["refutation"].is_string());
            times.push(time);
        }
    }
    let [median, high, most] = [50, 99, 100].map(|percent| measure::percentile(&mut times, percent));
    let what = format!("{} moves, {refuted} of them refuted", times.len());
    row(&what, format!("{high:.2?}; the median is {median:.2?}, the slowest {most:.2?}"));
    Ok(())
}
