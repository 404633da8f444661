//! `grade`: the verdicts and reasons of each kind, and the JSON around them.

mod choices;
mod everyday;
mod lists;
mod moves;
mod requests;
mod words;

use crate::harness::run;
use serde_json::{Value, json};

fn grade_in(lang: &str, step: &Value, answers: &[&str]) -> Value {
    run(&["grade"], json!({ "step": step, "answers": answers, "lang": lang }).to_string()).json()
}

fn grade(step: &Value, answers: &[&str]) -> Value {
    grade_in("en", step, answers)
}

fn message(reply: &Value) -> &str {
    reply["message"].as_str().unwrap_or_else(|| panic!("{reply}"))
}

/// Asserts the verdict, and the first reason's code if one is given, on each of several lines.
#[track_caller]
fn expect(lang: &str, step: &Value, cases: &[(&str, &str)]) {
    let requests = cases.iter().map(|(lines, _)| {
        json!({ "step": step, "answers": lines.split('|').collect::<Vec<_>>(), "lang": lang }).to_string()
            + "\n"
    });
    let replies = run(&["grade"], requests.collect::<String>()).json_lines();
    assert_eq!(replies.len(), cases.len());
    for ((lines, wanted), reply) in cases.iter().zip(replies) {
        let (verdict, code) =
            wanted.split_once(' ').map_or((*wanted, None), |(verdict, code)| (verdict, Some(code)));
        assert_eq!(
            (reply["verdict"].as_str(), reply["reasons"][0]["code"].as_str()),
            (Some(verdict), code),
            "{lines:?}: {reply}"
        );
        assert!(reply["message"].as_str().is_some_and(|message| !message.is_empty()), "{lines:?}: {reply}");
    }
}

fn rook() -> Value {
    json!({ "kind": "attacks", "board": "8/8/4p3/8/2B1R3/8/8/8 w", "square": "e4" })
}
