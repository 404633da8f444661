//! How long `grade` takes over the moves that a learner might try in a real puzzle.

use chess_tutor::internal::{Move, Position};
use serde_json::{Value, json};

use super::Section;
use crate::program::{self, Dialogue};
use crate::{Bench, Result, measure, row, shared};

pub const SECTION: Section = Section {
    name: "verdicts",
    about: "a move in a real puzzle (target: 100 ms at the median, 500 ms at the 99th percentile)",
    run,
};

const PUZZLES: usize = 100;
/// Besides the solution's first move: checks and captures first, since they tempt.
const TRIES: usize = 3;

fn run(bench: &Bench) -> Result {
    let Some(path) = shared("rated-puzzles.csv") else {
        row("skipped", "set CHESS_TUTOR_SHARED");
        return Ok(());
    };
    let mut dice = fastrand::Rng::with_seed(1);
    let mut puzzles = Vec::new();
    for record in csv::Reader::from_path(path)?.deserialize() {
        let record: std::collections::HashMap<String, String> = record?;
        let moves: Vec<Move> = record["Moves"].split(' ').filter_map(Move::from_uci).collect();
        let position = Position::from_fen(&record["FEN"]).ok_or("a bad FEN")?.after(moves[0]);
        puzzles.extend((!record["Themes"].contains("mate")).then(|| (position, moves[1..].to_vec())));
    }
    dice.shuffle(&mut puzzles);
    let mut grader = Dialogue::start(program::tutor(bench, &["grade"]).env("RAYON_NUM_THREADS", "1"))?;
    for kind in ["line", "win-material"] {
        let mut times = Vec::new();
        for (position, moves) in puzzles.iter().take(PUZZLES) {
            let written: Vec<String> = moves.iter().map(Move::to_string).collect();
            let step = match kind {
                "line" => json!({"kind": kind, "board": position.fen(), "moves": written.join(" ")}),
                goal => json!({"kind": "play", "board": position.fen(), "goal": goal}),
            };
            let mut others = position.legal_moves();
            others.retain(|&m| m != moves[0]);
            dice.shuffle(&mut others);
            others.sort_by_key(|&m| position.captured(m).is_none() && !position.after(m).is_check());
            for m in others.iter().take(TRIES).chain(&moves[..1]) {
                let request = json!({"step": step, "answers": [m.to_string()]}).to_string();
                let (reply, time) =
                    measure::once(|| grader.send(&request).and_then(|()| grader.read_until("\n")))?;
                // Not every puzzle wins material.
                times.extend(serde_json::from_str::<Value>(&reply)?.get("verdict").map(|_| time));
            }
        }
        let [median, high, most] = [50, 99, 100].map(|percent| measure::percentile(&mut times, percent));
        row(
            &format!("{kind}: {} moves", times.len()),
            format!("the median is {median:.0?}, the 99th percentile {high:.0?}, the slowest {most:.0?}"),
        );
    }
    Ok(())
}
