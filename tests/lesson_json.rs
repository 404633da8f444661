//! What a program can count on between `check --json` and `grade`.

use crate::harness::Sandbox;
use serde_json::{Value, json};

const AULA: &str = r#"title = "Aula"
language = "pt"
step = [
  { kind = "Attacks", board = "brancas: Re1", Square = "E1" },
  { kind = "setup", piece = "Torre", side = "pretas" },
  { kind = "mate", board = "brancas: Rg6 Ta1; pretas: Rh8", in = "1", unique = "sim", expect = "Ta8" },
  { kind = "line", board = "start", moves = "Cf3 Cf6 Cg1 Cg8 Cf3 Cf6 Cg1 Cg8" },
  { kind = "result", board = "previous" },
  { kind = "play", board = "previous", played = "e4 d5", goal = "capture", id = 6 },
]"#;

fn steps(lesson: &str, lang: &str) -> Vec<Value> {
    let output =
        Sandbox::new().file("a.toml", lesson).run(&["check", "--json", "--lang", lang, "a.toml"], "");
    output.succeeds().json()["steps"].as_array().unwrap().clone()
}

fn lines(requests: impl IntoIterator<Item = Value>) -> String {
    requests.into_iter().map(|request| format!("{request}\n")).collect()
}

#[test]
fn a_step_of_check_goes_straight_into_grade() {
    let examples = include_str!("../docs/reference/lesson-format.md").split("```toml\n").skip(1);
    let every_kind: String = examples
        .filter(|rest| rest.starts_with("[[step]]"))
        .filter_map(|rest| rest.split("```").next())
        .collect();
    for (lesson, lang) in [(AULA.to_owned(), "en"), (format!("title = '1'\n{every_kind}"), "es")] {
        let steps = steps(&lesson, lang);
        let requests =
            steps.iter().map(|step| json!({"step": step, "answers": step["solution"], "lang": lang}));
        let replies = crate::harness::run(&["grade"], lines(requests)).succeeds().json_lines();
        assert_eq!(
            replies.iter().map(|reply| &reply["verdict"]).collect::<Vec<_>>(),
            vec!["right"; steps.len()]
        );
    }
}

#[test]
fn squares_sides_pieces_numbers_and_flags_have_one_spelling() {
    let steps = steps(AULA, "en");
    assert_eq!(
        json!([steps[0]["kind"], steps[0]["square"], steps[0]["language"]]),
        json!(["attacks", "e1", "pt"])
    );
    assert_eq!(json!([steps[1]["piece"], steps[1]["side"]]), json!(["rook", "black"]));
    assert_eq!(json!([steps[2]["in"], steps[2]["unique"], steps[5]["id"]]), json!([1, true, "6"]));
}

#[test]
fn a_fen_that_is_not_the_steps_position_is_refused() {
    let mut changed = steps(AULA, "en").remove(0);
    let fen = "8/8/8/8/8/8/8/4R3 w - - 0 1";
    changed["fen"] = fen.into();
    for step in [changed, json!({"kind": "attacks", "square": "e1", "fen": fen})] {
        let output = crate::harness::run(&["grade"], lines([json!({"step": step, "answers": ["e2"]})]));
        output.exits(1).says("is not the position of this step");
    }
}

#[test]
fn an_id_that_two_lessons_have_needs_its_lesson() {
    let lesson =
        |square| format!("title = 'a'\n[[step]]\nid = 1\nkind = 'square-color'\nsquare = '{square}'");
    let sandbox = Sandbox::new();
    sandbox.file("week/dark.toml", lesson("a1")).file("week/light.toml", lesson("h1"));
    let requests =
        [json!(1), json!("dark/1"), json!("light/1")].map(|id| json!({"step": id, "answers": "dark"}));
    let replies = sandbox.run(&["grade", "week"], lines(requests)).exits(1).json_lines();
    assert!(replies[0]["error"].as_str().unwrap().ends_with("like: dark/1"), "{replies:?}");
    assert_eq!([&replies[1]["verdict"], &replies[2]["verdict"]], ["right", "wrong"]);
}

#[test]
fn requests_may_be_saved_as_powershell_saves_them() {
    let step = json!({"kind": "choice", "question": "?", "options": ["Ċ peão", "rei"], "answer": 1});
    let text = lines([0, 1].map(|_| json!({"step": step, "answers": ["Ċ peão"]}))).replace('\n', "\r\n");
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}{text}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let marked = format!("\u{feff}{text}").into_bytes();
    for bytes in [utf16("\u{feff}", u16::to_le_bytes), utf16("\u{feff}", u16::to_be_bytes), marked] {
        let replies = crate::harness::run(&["grade"], bytes).succeeds().json_lines();
        assert_eq!(replies.iter().map(|reply| &reply["verdict"]).collect::<Vec<_>>(), ["right"; 2]);
    }
}
