//! The first prompt, and the commands that read progress, for a learner with years of answers.

use std::path::Path;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use super::Section;
use crate::program::{self, Dialogue};
use crate::{Bench, Result, measure, row};

pub const SECTION: Section = Section {
    name: "history",
    about: "100,000 stored answers (target: the first prompt within 20 ms, and twice that with none)",
    run,
};

const ANSWERS: usize = 100_000;
const RUNS: usize = 21;
/// Between two answers, so that they span three years.
const GAP: u128 = 1_000_000;

fn run(bench: &Bench) -> Result {
    let [none, many] = ["history-none", "history-many"].map(|name| bench.scratch.path().join(name));
    let command = |home: &Path, args: &[&str]| {
        let mut command = program::tutor(bench, args);
        command.env("CHESS_TUTOR_HOME", home);
        command
    };
    let hand_in = bench.file("history.json", &hand_in(bench)?)?;
    let (_, import) =
        measure::once(|| program::output(&mut command(&many, &["progress", "import", &hand_in])))?;
    let stored: Value =
        serde_json::from_str(&program::output(&mut command(&many, &["progress", "--json"]))?)?;
    if stored["attempts"] != ANSWERS {
        return Err(format!("{} answers were stored", stored["attempts"]).into());
    }
    // The two take turns, so that other load falls on both alike.
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..RUNS {
        for (home, times) in [&none, &many].into_iter().zip(&mut times) {
            let (_, time) = measure::once(|| {
                let mut tutor = Dialogue::start(&mut command(home, &[]))?;
                tutor.read_until("> ")?;
                Ok(tutor)
            })?;
            times.push(time);
        }
    }
    let [few, all]: [Duration; 2] = times.map(|mut times| measure::percentile(&mut times, 50));
    row("first prompt, with no answers", format!("{few:.1?}"));
    row("first prompt, with all of them", format!("{all:.1?}, {:.2} times that", all.div_duration_f64(few)));
    for name in ["review", "progress"] {
        row(name, format!("{:.1?}", measure::median(|| program::output(&mut command(&many, &[name])))?.1));
    }
    row("progress import", format!("{import:.1?}"));
    Ok(())
}

/// A hand-in of mixed drills: two answers to each question, one in five of them wrong.
fn hand_in(bench: &Bench) -> Result<String> {
    let drill = ["drill", "mixed", "--level", "3", "--seed", "1", "--count", "200", "--learner", "history"];
    let lines = std::fs::File::open(bench.file("history.txt", &"skip\n".repeat(200))?)?;
    program::output(program::tutor(bench, &drill).stdin(lines))?;
    let exported =
        program::output(&mut program::tutor(bench, &["progress", "export", "--learner", "history"]))?;
    let mut hand_in: Value = serde_json::from_str(&exported)?;
    let samples = hand_in["questions"].as_array().filter(|all| !all.is_empty()).ok_or("no questions")?;
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_millis();
    let answer = |number: usize| {
        let wrong = number.is_multiple_of(5);
        let reason = ["blocked", "pinned", "into-check", "missing"][number % 4];
        json!({
            "at": (now - (ANSWERS - number) as u128 * GAP) as u64, "run": 1, "number": number, "mode": "drill",
            "verdict": if wrong { "wrong" } else { "right" }, "typed": "e4 e5", "lang": "en",
            "reasons": Vec::from_iter(wrong.then_some(reason)), "squares": Vec::from_iter(wrong.then_some("e5")),
            "hints": 0, "mistakes": u8::from(wrong), "solved": !wrong, "took": 4000,
        })
    };
    let worked = |(number, sample): (usize, &Value)| {
        let mut question = sample["question"].clone();
        question["hash"] = format!("{number:016x}").into();
        json!({"question": question, "answers": [answer(2 * number), answer(2 * number + 1)]})
    };
    hand_in["questions"] = (0..ANSWERS / 2).zip(samples.iter().cycle()).map(worked).collect();
    hand_in["learner"] = "default".into();
    Ok(hand_in.to_string())
}
