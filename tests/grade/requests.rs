//! The JSON around a verdict.

use serde_json::json;

use super::rook;
use crate::harness::{Sandbox, run};

#[test]
fn a_request_that_cannot_be_graded_does_not_stop_the_others() {
    let good = json!({ "step": rook(), "answers": ["d4"] });
    let huge = format!("\"{}\"", "a".repeat(1 << 20));
    let lines = [
        "{",
        "[]",
        r#"{"step": {"kind": "atacks"}, "answers": ["x"]}"#,
        r#"{"step": "id", "answers": []}"#,
        &huge,
        &good.to_string(),
    ];
    let replies = run(&["grade"], format!("\u{feff}{}", lines.join("\r\n"))).exits(1).json_lines();
    assert!(replies[..5].iter().all(|reply| reply["error"].is_string()), "{replies:?}");
    assert!(replies[2]["error"].as_str().unwrap().contains("attacks"));
    assert_eq!(replies[5]["verdict"], "continue");
}

#[test]
fn a_step_may_be_named_by_its_id_and_nothing_is_stored() {
    let sandbox = Sandbox::new();
    sandbox.file("a.toml", "title = 'A'\n[[step]]\nid = 'corner'\nkind = 'name-square'\nsquare = 'a1'\n");
    let reply =
        sandbox.run(&["grade", "a.toml"], r#"{"step": "corner", "answers": ["a1"]}"#).succeeds().json();
    assert_eq!(reply["verdict"], "right");
    assert!(!sandbox.home().exists());
}

#[test]
fn a_slip_in_a_requests_key_is_an_error_and_another_key_is_not() {
    let with = |key: &str| {
        run(&["grade"], json!({ "step": rook(), "answers": ["d4"], key: "pt" }).to_string()).json()
    };
    assert!(with("lagn")["error"].to_string().contains("lang"));
    assert_eq!(with("id")["verdict"], "continue");
}
