//! The main limits of docs/reference/limits.md hold to the byte, and past one the refusal names it.
//! What the largest inputs cost is measured by the benchmarks' `limits` section.

use crate::harness::{Sandbox, run};
use serde_json::json;

const MIB: usize = 1 << 20;
const LESSON: &str = "title = 'a'\n[[step]]\nkind = 'square-color'\nsquare = 'a1'\n";

/// `text`, filled up with spaces to `bytes`.
fn padded(text: &str, bytes: usize) -> String {
    text.to_owned() + &" ".repeat(bytes - text.len())
}

/// A sandbox with a file that starts with `text` and has `bytes` in all, without writing them.
fn with_sparse(name: &str, text: &str, bytes: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    let file = std::fs::File::options().write(true).open(sandbox.file(name, text).path(name));
    file.unwrap().set_len(bytes as u64).unwrap();
    sandbox
}

#[test]
fn a_lesson_file_may_have_32_mib() {
    Sandbox::new().file("a.toml", padded(LESSON, 32 * MIB)).run(&["check", "a.toml"], "").succeeds();
    let sandbox = with_sparse("a.toml", LESSON, 32 * MIB + 1);
    for command in ["check", "learn", "worksheet", "grade"] {
        sandbox.run(&[command, "a.toml"], "").exits(1).complains("32 MiB");
    }
}

#[test]
fn a_file_of_games_or_positions_may_have_32_mib() {
    Sandbox::new().file("a.pgn", padded("1. e4 *", 32 * MIB)).run(&["import", "a.pgn"], "").succeeds();
    with_sparse("a.pgn", "1. e4 *", 32 * MIB + 1).run(&["import", "a.pgn"], "").exits(1).complains("32 MiB");
    let positions = with_sparse("a.epd", "7k/8/5K2/8/8/8/8/R7 w - - dm 2;\n", 32 * MIB + 1);
    positions.run(&["import", "a.epd"], "").exits(1).complains("32 MiB");
    positions.run(&["solve", "--file", "a.epd"], "").exits(1).complains("32 MiB");
}

#[test]
fn a_typed_line_may_have_4_kib() {
    let sandbox = Sandbox::new();
    let typed =
        |bytes| sandbox.file("a.toml", LESSON).run(&["learn", "a.toml"], padded("dark", bytes) + "\n");
    typed(4097).succeeds().says("4096").never_says("✓");
    typed(4096).succeeds().says("✓");
}

#[test]
fn a_request_may_have_1_mib_and_a_longer_one_costs_only_itself() {
    let request = json!({"step": {"kind": "square-color", "square": "a1"}, "answers": ["dark"]}).to_string();
    let lines = [MIB + 1, MIB].map(|bytes| padded(&request, bytes) + "\n").concat();
    let replies = run(&["grade"], lines).exits(1).json_lines();
    assert!(replies[0]["error"].as_str().unwrap().contains("1 MiB"), "{replies:?}");
    assert_eq!(replies[1]["verdict"], "right");
}

#[test]
fn a_route_may_have_1000_moves_and_can_still_be_finished() {
    let verdict = |pairs: usize, last: &str| {
        let answers = [vec!["a2 a1"; pairs], vec![last]].concat();
        let step = json!({"kind": "route", "board": "white: Ra1", "stars": "h1"});
        run(&["grade"], json!({"step": step, "answers": answers}).to_string()).succeeds().json()
    };
    assert_eq!(verdict(499, "a2 a1")["verdict"], "continue");
    let refused = verdict(500, "a2");
    assert_eq!(refused["verdict"], "undecided");
    assert!(refused["message"].as_str().unwrap().contains("1000"), "{refused}");
    assert_eq!(verdict(600, "h1")["verdict"], "right");
}

#[test]
fn a_game_may_have_50000_signs_and_side_lines_200_deep() {
    let import = |depth: usize| {
        let game = format!("1. e4 {}{} *", "(1. d4 ".repeat(depth), ")".repeat(depth));
        Sandbox::new().file("a.pgn", game).run(&["import", "a.pgn"], "")
    };
    import(200).succeeds().says("e4");
    import(201).exits(1).complains("200");
    import(100_000).exits(1).complains("50000");

    let with_signs = |count: usize| {
        let game = format!("[Event \"a\"]\ne4{}", " $1".repeat(count - 1));
        Sandbox::new().file("a.pgn", game).run(&["import", "a.pgn"], "")
    };
    with_signs(50_000).succeeds();
    with_signs(50_001).exits(1).complains("50000");
}

#[test]
fn a_mate_may_have_12_moves() {
    let solve = |moves| run(&["solve", "--json", "--nodes", "1000", "--mate", moves, "start"], "");
    assert_eq!(solve("12").succeeds().json()["undecided"], true);
    solve("13").exits(2).complains("12");
}

#[test]
fn a_name_may_have_200_characters() {
    let progress = |length| run(&["progress", "--json", "--learner", &"é".repeat(length)], "");
    assert_eq!(progress(200).succeeds().json()["learner"], "é".repeat(200));
    assert_ne!(progress(201).complains("200").status, 0);
}

#[test]
fn a_number_out_of_range_is_refused_with_the_range() {
    run(&["drill", "--count", "100001"], "").exits(2).complains("100000");
    run(&["drill", "--seconds", "3601"], "").exits(2).complains("3600");
    run(&["perft", "start", "21"], "").exits(2).complains("20");
}
