//! Asking `grade` about a step.

use serde_json::{Value, json};

/// The reply to the last of `answers`. Every language must be able to word it.
pub fn grade(step: &Value, answers: &[&str]) -> Value {
    let request = |lang| format!("{}\n", json!({"step": step, "answers": answers, "lang": lang}));
    super::run(&["grade"], ["en", "pt", "es"].map(request).concat()).succeeds().json_lines().remove(0)
}

pub fn play(goal: &str, board: &str) -> Value {
    json!({"kind": "play", "goal": goal, "board": board})
}

/// Asserts the verdict on the last of `answers`, which are parted by `|`, or for a wrong one its first reason, and a
/// part of the message.
#[track_caller]
pub fn judged(step: &Value, answers: &str, expected: &str, says: &str) -> Value {
    let reply = grade(step, &answers.split('|').collect::<Vec<_>>());
    let found = if reply["verdict"] == "wrong" { &reply["reasons"][0]["code"] } else { &reply["verdict"] };
    assert_eq!(found, expected, "{answers}: {reply}");
    assert!(reply["message"].as_str().unwrap().contains(says), "{answers}: {reply}");
    reply
}
