//! Nobody's words can put a control code on standard output or standard error.

use crate::harness::{Output, Sandbox};

/// An escape sequence, a bell, C1's CSI, a delete, and three marks that reorder text.
const CODES: &str = "\x1b[31m\x07\u{9b}\x7f\u{202e}\u{2066}\u{200f}";

fn hostile() -> String {
    format!("zq{CODES}qz")
}

fn lesson() -> String {
    let escaped: String = hostile().chars().map(|c| format!("\\u{:04x}", u32::from(c))).collect();
    "title = 'X'\n[[step]]\nkind = 'choice'\nid = 'a'\ntext = 'X'\nquestion = 'X'\nhint = 'X'\nafter = 'X'\n\
     options = ['X', 'b']\nanswer = 1\n"
        .replace("'X'", &format!("\"{escaped}\""))
}

/// Asserts that the hostile words came out, and without their codes.
#[track_caller]
fn is_text(output: Output) {
    let all = output.stdout + &output.stderr;
    assert!(all.contains("zq"), "{all}");
    has_no_codes(&all);
}

#[track_caller]
fn has_no_codes(all: &str) {
    let steers = |c: char| c.is_control() && c != '\n' || !c.is_ascii() && CODES.contains(c);
    assert!(!all.contains(steers), "{all:?}");
}

#[test]
fn a_lessons_words_stay_text() {
    let sandbox = Sandbox::new();
    sandbox.file("a.toml", lesson()).file("b.toml", format!("title = 'a'\n{0} = '{0}'\n", hostile()));
    for command in ["learn a.toml", "check --show a.toml", "check --json a.toml", "worksheet a.toml"] {
        is_text(sandbox.run(&command.split(' ').collect::<Vec<_>>(), "hint\na\nprogress\n"));
    }
    is_text(sandbox.run(&["progress", "export"], ""));
    is_text(sandbox.run(&["check", "b.toml"], ""));
    // The JSON names the fault and quotes no line, so the words do not come out at all.
    let json = sandbox.run(&["check", "--json", "b.toml"], "").exits(1).says("invisible control character");
    has_no_codes(&(json.stdout + &json.stderr));
}

#[test]
fn a_name_or_an_argument_stays_text() {
    let name = hostile();
    for command in ["learn", "check", "new", "import", "worksheet", "report", "grade", "drill", "completions"]
    {
        is_text(Sandbox::new().run(&[command, &name], ""));
    }
    for option in ["--lang", "--side", "--level", "--from"] {
        is_text(Sandbox::new().run(&["play", option, &name], ""));
    }
    is_text(Sandbox::new().run(&[&name], ""));
    is_text(Sandbox::new().run(&[&format!("--{name}")], ""));
    is_text(Sandbox::new().run(&["progress", "--json", "--learner", &name], ""));
}

#[cfg(unix)]
#[test]
fn the_name_of_a_file_in_a_folder_stays_text() {
    let sandbox = Sandbox::new();
    sandbox.file(&format!("week/{}.toml", hostile()), "title = 3\n");
    is_text(sandbox.run(&["check", "week"], ""));
    is_text(sandbox.run(&["check", "--json", "week"], ""));
}

#[test]
fn a_game_and_a_request_stay_text() {
    let sandbox = Sandbox::new();
    sandbox.file(
        "a.pgn",
        "[Event \"X\"]\n\n1. e4 {X} e5 *\n\n[Event \"X\"]\n\n1. X *\n".replace('X', &hostile()),
    );
    is_text(sandbox.run(&["import", "a.pgn"], ""));
    let request = serde_json::json!({"step": {"kind": hostile()}, "answers": [hostile()]});
    is_text(sandbox.run(&["grade"], format!("{request}\n")));
}

#[test]
fn a_typed_line_stays_text() {
    let lines =
        "X\nwhy X\nopen X\nlearner X\nfree\nX\nsave X status\nplay\nsave X\n".replace('X', &hostile());
    is_text(Sandbox::new().run(&["learn", "rook", "--step", "3"], lines));
}
