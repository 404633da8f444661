//! What is remembered: a learner's progress, its review, hand-ins and the class report.

mod durability;
mod hand_ins;
mod learners;
mod namesakes;
mod report;
mod resuming;
mod review;
mod text;

use crate::harness::Sandbox;
use serde_json::Value;

/// Three exercises after an explanation. Their answers are in [`SOLUTIONS`].
const HOMEWORK: &str = r#"title = "Homework"
[[step]]
kind = "explain"
text = "Three questions."
[[step]]
id = "knight"
kind = "attacks"
board = "white: Na1"
square = "a1"
[[step]]
id = "castle"
kind = "play"
board = "r3k2r/8/8/8/8/B7/8/1R2K3 b kq"
goal = "castle"
[[step]]
id = "first"
kind = "choice"
question = "Who moves first?"
options = ["White", "Black"]
answer = 1
"#;
const SOLUTIONS: &str = "\nb3 c2\nO-O-O\na\n";

fn with_homework() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("homework.toml", HOMEWORK);
    sandbox
}

fn progress(sandbox: &Sandbox, learner: &str) -> Value {
    sandbox.run(&["progress", "--json", "--learner", learner], "").succeeds().json()
}

fn attempts(sandbox: &Sandbox, learner: &str) -> u64 {
    progress(sandbox, learner)["attempts"].as_u64().unwrap()
}

/// `solved` and `total` of each lesson with this id.
fn standing(sandbox: &Sandbox, learner: &str, id: &str) -> Vec<[u64; 2]> {
    let progress = progress(sandbox, learner);
    let lessons = progress["lessons"].as_array().unwrap().iter().filter(|lesson| lesson["id"] == id);
    lessons.map(|lesson| ["solved", "total"].map(|key| lesson[key].as_u64().unwrap())).collect()
}

fn export(sandbox: &Sandbox, learner: &str) -> String {
    sandbox.run(&["progress", "export", "--learner", learner], "").succeeds().stdout
}

/// The hand-in of a learner who typed `lines` into the homework, on a computer of their own.
fn hand_in(learner: &str, lines: &str) -> String {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml", "--learner", learner], lines).succeeds();
    export(&sandbox, learner)
}
