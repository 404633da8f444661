//! A teacher's own options and feedback.

use serde_json::json;

use super::{expect, grade, grade_in, message, rook};

#[test]
fn a_choice_takes_a_letter_or_the_text() {
    let step = json!({ "kind": "choice", "question": "Which is worth more?", "options": ["A rook", "The queen"], "answer": 2 });
    expect(
        "en",
        &step,
        &[
            ("B", "right"),
            ("b)", "right"),
            ("queen", "right"),
            ("a rook", "wrong other-option"),
            ("c", "unclear"),
        ],
    );
}

#[test]
fn feedback_is_matched_by_meaning() {
    let step = json!({ "kind": "mate", "board": "7k/8/6K1/8/8/8/8/5Q2 w", "in": 1, "feedback": { "Qf7": "Too close!" } });
    let says =
        |lang, answer| grade_in(lang, &step, &[answer])["message"].as_str().unwrap().contains("Too close!");
    assert!(says("en", "f1 f7") && says("pt", "dama f7") && !says("en", "Qf2"));
}

#[test]
fn an_option_is_never_taken_for_another_options_letter() {
    let files =
        json!({ "kind": "choice", "question": "Which file?", "options": ["c", "d", "e", "f"], "answer": 2 });
    expect("en", &files, &[("d", "right"), ("2", "right"), ("c", "wrong other-option"), ("b", "unclear")]);
    let mixed = json!({ "kind": "choice", "question": "Which?", "options": ["2", "a"], "answer": 1 });
    expect("en", &mixed, &[("2", "right"), ("a", "wrong other-option")]);
    let options = ["It is not white", "A light square", "A dark square"];
    let step = json!({ "kind": "choice", "question": "Which?", "options": options, "answer": 3 });
    expect(
        "en",
        &step,
        &[("option c", "right"), ("dark", "right"), ("square", "unclear"), ("white", "unclear")],
    );
    expect("pt", &step, &[("letra C", "right")]);
    expect("es", &step, &[("opción c", "right")]);
}

#[test]
fn feedback_on_none_is_only_for_an_empty_list() {
    let mut step = rook();
    step["feedback"] = json!({ "none": "Some!", "done": "More!" });
    let message = |answers| grade(&step, answers)["message"].to_string();
    assert!(message(&["none"]).contains("Some!"));
    let later = message(&["d4", "done"]);
    assert!(later.contains("More!") && !later.contains("Some!"), "{later}");
}

#[test]
fn a_wrong_option_gets_its_feedback_or_else_the_hint() {
    let step = json!({
        "kind": "choice", "question": "How many?", "options": ["Two", "Eight", "Ten"], "answer": 3,
        "hint": "Count the pawns.", "feedback": { "a": "Pawns promote." },
    });
    assert_eq!(message(&grade(&step, &["2"])), "It is not \"a) Two\". Pawns promote.");
    assert_eq!(message(&grade(&step, &["b"])), "It is not \"b) Eight\". Count the pawns.");
    expect("en", &step, &[("10", "right"), ("the third", "right"), ("3", "unclear")]);
}
