//! The largest inputs that are allowed, and ten times the usual ones, each under a cap on time and memory.

use std::fs::File;
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::Section;
use crate::{Bench, Result, long_game, measure, program, row};

pub const SECTION: Section = Section {
    name: "limits",
    about: "inputs at their limits (each is stopped at 3 GB or five minutes)",
    run,
};

const MIB: usize = 1 << 20;
const MOST_MEGABYTES: f64 = 3000.0;
const MOST_TIME: Duration = Duration::from_secs(300);

const TITLE: &str = "title = 'a'\n";
const STEP: &str = "[[step]]\nkind='square-color'\nsquare='a1'\n";
const GAME: &str = "[Event \"a\"]\n\n1. e4 e5 2. Qh5 { Early. } Nc6 3. Bc4 Nf6 (3... g6) 4. Qxf7# 1-0\n\n";
const MATE: &str = "7k/8/5K2/8/8/8/8/R7 w - - dm 2;\n";

/// `head`, and then `unit` as often as a file of 32 MiB has room for.
fn filled(head: &str, unit: &str) -> String {
    head.to_owned() + &unit.repeat((32 * MIB - head.len()) / unit.len())
}

fn run(bench: &Bench) -> Result {
    let with = |what: &str, command: &str, name: &str, contents: String, status: i32| {
        capped(bench, what, &[command, &bench.file(name, &contents)?], "", status)
    };
    with("check: 32 MiB of small steps", "check", "a.toml", filled(TITLE, STEP), 0)?;
    with("learn: the same", "learn", "a.toml", filled(TITLE, STEP), 0)?;
    with("check: 32 MiB of broken steps", "check", "a.toml", filled(TITLE, "[[step]]\n"), 1)?;
    with("import: 32 MiB of games", "import", "a.pgn", filled("", GAME), 0)?;
    with("import: 32 MiB of one game", "import", "a.pgn", filled("", "Nf3 Nf6 Ng1 Ng8 "), 1)?;
    with("import: 32 MiB of brackets", "import", "a.pgn", filled("1. e4 ", "("), 1)?;
    with("import: 32 MiB of positions", "import", "a.epd", filled("", MATE), 0)?;
    let route = json!({"kind": "route", "board": "white: Ra1", "stars": "h8"});
    let request = json!({"step": route, "answers": (["a2", "a1"].repeat(MIB / 10 - 20))});
    capped(bench, "grade: 1 MiB of moves", &["grade"], &request.to_string(), 0)?;
    with("worksheet: 1,000 steps", "worksheet", "a.toml", TITLE.to_owned() + &STEP.repeat(1000), 0)?;
    let longest = bench.file("long.pgn", &long_game::pgn(1200))?;
    capped(bench, "analyse: a game of 600 moves", &["analyse", "--json", &longest], "", 0)?;
    let held = "[[step]]\nkind='game'\ngoal='draw'\nin=100\nboard='4k3/7R/r7/3KP3/8/8/8/8 b'\n";
    with("check: a game held for 100 moves", "check", "a.toml", TITLE.to_owned() + held, 0)?;
    let mut hand_in = finished_course(bench)?;
    for learners in [30, 300] {
        let what = format!("report: {learners} learners, whole course");
        capped(bench, &what, &["report", &school(bench, &mut hand_in, learners)?], "", 0)?;
    }
    Ok(())
}

/// The hand-in of a learner who has finished the course.
fn finished_course(bench: &Bench) -> Result<Value> {
    let json = |args| -> Result<Value> {
        Ok(serde_json::from_str(&program::output(&mut program::tutor(bench, args))?)?)
    };
    let checked = json(&["check", "--json"])?;
    let steps = checked["steps"].as_array().ok_or("no steps")?;
    for lesson in steps.chunk_by(|one, next| one["lesson"] == next["lesson"]) {
        let lines = lesson.iter().filter_map(|step| step["solution"].as_array()).flatten();
        let typed: String = lines.filter_map(|line| Some(format!("{}\n", line.as_str()?))).collect();
        let id = lesson[0]["lesson"].as_str().ok_or("no lesson")?;
        let mut learn = program::tutor(bench, &["learn", id, "--learner", "school"]);
        program::output(learn.stdin(File::open(bench.file("typed.txt", &typed)?)?))?;
    }
    json(&["progress", "export", "--learner", "school"])
}

/// A folder with a copy of the hand-in for each learner.
fn school(bench: &Bench, hand_in: &mut Value, learners: usize) -> Result<String> {
    let folder = bench.scratch.path().join("school");
    std::fs::create_dir_all(&folder)?;
    for number in 0..learners {
        hand_in["learner"] = format!("Learner {number}").into();
        bench.file(&format!("school/{number}.json"), &hand_in.to_string())?;
    }
    Ok(folder.display().to_string())
}

/// Runs the program, which must end with `status` and within the caps.
fn capped(bench: &Bench, what: &str, args: &[&str], stdin: &str, status: i32) -> Result {
    let mut command = program::tutor(bench, args);
    command.stdin(File::open(bench.file("stdin.txt", stdin)?)?).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn()?;
    let start = Instant::now();
    let mut peak = None;
    let ended = loop {
        peak = measure::peak_megabytes(child.id()).or(peak);
        if let Some(ended) = child.try_wait()? {
            break ended;
        }
        if peak > Some(MOST_MEGABYTES) || start.elapsed() > MOST_TIME {
            child.kill()?;
        }
        std::thread::sleep(Duration::from_millis(5));
    };
    row(what, format!("{:.1?}, {}", start.elapsed(), measure::megabytes(peak)));
    if ended.code() == Some(status) { Ok(()) } else { Err(format!("{what}: {ended}").into()) }
}
