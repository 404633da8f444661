//! `chess-tutor solve`.

use crate::harness::{Output, Sandbox, run};
use serde_json::{Value, json};

const ROOK_MATE: &str = "7k/8/5K2/8/8/8/8/R7 w - - 0 1";
const BACK_RANK: &str = "r5k1/8/8/8/8/8/5PPP/6K1 b - -";

fn solve(args: &[&str]) -> Output {
    run(&[&["solve"], args].concat(), "")
}

fn solve_file(contents: impl AsRef<[u8]>, args: &[&str]) -> Output {
    Sandbox::new()
        .file("my mates.epd", contents)
        .run(&[&["solve", "--file", "my mates.epd"], args].concat(), "")
}

fn lengths(output: &Output) -> Value {
    output.json_lines().iter().map(|line| line["mate_in"].clone()).collect()
}

#[test]
fn json_has_every_key_and_the_shortest_mate() {
    let expected = json!({"fen": ROOK_MATE, "mate_in": 2, "keys": ["f6f7", "f6g6"], "undecided": false});
    assert_eq!(solve(&["--json", "--mate", "2", ROOK_MATE]).succeeds().json(), expected);
    let longer = solve(&["--json", "--mate", "3", ROOK_MATE]).succeeds().json();
    assert_eq!(longer["mate_in"], 2);
    assert!(longer["keys"].as_array().unwrap().contains(&json!("a1h1")));
    let none = json!({"fen": ROOK_MATE, "mate_in": null, "keys": [], "undecided": false});
    assert_eq!(solve(&["--json", "--mate", "1", ROOK_MATE]).succeeds().json(), none);
}

#[test]
fn with_no_length_it_gives_the_keys_of_the_shortest_mate() {
    assert_eq!(solve(&["--json", ROOK_MATE]).succeeds().json()["keys"], json!(["f6f7", "f6g6"]));
}

#[test]
fn a_person_reads_the_keys_and_the_main_line_in_their_language() {
    let told = |lang| solve(&["--lang", lang, "--mate", "2", ROOK_MATE]).succeeds().stdout;
    assert_eq!(
        told("en"),
        "White mates in 2. The key moves are Kf7 and Kg6.\nMain line: 1. Kf7 Kh7 2. Rh1#\n"
    );
    assert_eq!(
        told("pt"),
        "As brancas dão mate em 2. Os lances-chave são Rf7 e Rg6.\nLinha principal: 1. Rf7 Rh7 2. Th1#\n"
    );
    assert_eq!(
        told("es"),
        "Las blancas dan mate en 2. Las jugadas clave son Rf7 y Rg6.\nLínea principal: 1. Rf7 Rh7 2. Th1#\n"
    );
    solve(&[BACK_RANK]).succeeds().says("Black mates in 1. The key move is Ra1#.\nMain line: 1... Ra1#");
    solve(&["--mate", "3", ROOK_MATE]).succeeds().says("White mates in 2. Mate within 3 moves is forced by");
}

#[test]
fn it_says_why_there_is_no_mate() {
    solve(&["--mate", "2", "start"]).succeeds().says("White cannot force mate within 2 moves.");
    solve(&["white: Ke1 Qd1; black: e7"]).succeeds().says("Black has no king");
    solve(&["k7/8/1Q6/8/8/8/8/K7 b"]).succeeds().says("Black is to move and has no legal move.");
}

#[test]
fn a_search_past_its_budget_is_undecided_and_says_how_to_raise_it() {
    let args = ["--mate", "12", "--nodes", "1000", "start"];
    solve(&args).succeeds().says("Undecided").says("--nodes 10000").never_says("cannot force");
    let answer = solve(&[&args[..], &["--json"]].concat()).succeeds().json();
    assert_eq!((&answer["undecided"], &answer["mate_in"]), (&json!(true), &Value::Null));
    solve(&["--mate", "12", "--nodes", "1000", ROOK_MATE]).succeeds().says("2. Rh1#").says("more key moves");
}

#[test]
fn a_line_of_a_file_may_announce_its_own_length() {
    let file = format!("{ROOK_MATE}\n\n# two more\n{ROOK_MATE} dm 2; id \"a; b\";\n{BACK_RANK} bm #1;");
    assert_eq!(lengths(&solve_file(&file, &["--json", "--mate", "1"]).succeeds()), json!([null, 2, 1]));
    solve_file(&file, &[]).succeeds().says(&format!("Line 4: {ROOK_MATE}\nWhite mates in 2."));
}

#[test]
fn a_file_from_notepad_gives_the_same_answers() {
    let file = format!("{ROOK_MATE}\n{BACK_RANK} dm 1;\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{file}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(lengths(&solve_file(utf16, &["--json"]).succeeds()), json!([2, 1]));
}

#[test]
fn a_bad_line_is_named_and_the_others_are_solved() {
    let file = format!("{ROOK_MATE}\n7k/8/8 w\n{BACK_RANK} dm 300;\nk7/8/8/8/8/8/8/R3K3 w\n{BACK_RANK}\n");
    let output = solve_file(file, &["--json"])
        .exits(1)
        .complains("my mates.epd:2: ")
        .complains("my mates.epd:3: A mate in 300 is too deep: the limit is 12.")
        .complains("my mates.epd:4: The wrong king is in check")
        .complains("3 lines were not solved");
    assert_eq!(lengths(&output), json!([2, 1]));
}

#[test]
fn a_castling_right_with_no_rook_is_dropped_with_a_warning() {
    let output = solve(&["--json", "7k/8/5K2/8/8/8/8/R7 w k"]).succeeds().complains("rook on h8");
    assert_eq!(output.json()["fen"], ROOK_MATE);
}

#[test]
fn wrong_usage_and_useless_files_are_refused() {
    solve(&["--mate", "13", ROOK_MATE]).exits(2).complains("from 1 to 12");
    solve(&["--jobs", "0", ROOK_MATE]).exits(2);
    solve(&[]).exits(2).complains("--file");
    solve_file("", &[ROOK_MATE]).exits(2);
    solve_file("\n", &[]).exits(1).complains("holds no position");
    solve(&["--file", "absent.epd"]).exits(1).complains("absent.epd");
    Sandbox::new().file("a.epd", ROOK_MATE).run(&["solve", "a.epd"], "").exits(1).complains("--file");
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads_and_has_no_bar_in_a_pipe() {
    let file =
        format!("8/8/8/8/3k4/8/8/KQ6 w - - dm 9;\n{}", format!("{ROOK_MATE}\n{BACK_RANK}\n").repeat(10));
    let on = |jobs| solve_file(&file, &["--json", "--nodes", "400000", "--jobs", jobs]).succeeds();
    let alone = on("1");
    let together = on("5");
    assert_eq!(alone.json_lines()[0]["undecided"], true);
    assert_eq!(alone.json_lines().len(), 21);
    assert_eq!((alone.stdout, ""), (together.stdout, together.stderr.as_str()));
}

fn shared(name: &str) -> String {
    std::fs::read_to_string(format!("{}/data/{name}", std::env::var("CHESS_TUTOR_SHARED").unwrap())).unwrap()
}

fn announced(line: &str) -> u8 {
    line.split(['#', ';']).nth(1).unwrap().parse().unwrap()
}

#[test]
#[ignore = "reads CHESS_TUTOR_SHARED"]
fn the_keys_of_composed_mates_are_popeyes() {
    let mates = shared("mates.epd");
    let answers = solve_file(&mates, &["--json"]).succeeds().json_lines();
    assert_eq!(answers.len(), mates.lines().count());
    for (line, answer) in mates.lines().zip(answers) {
        let keys: Vec<_> = line.split('"').nth(1).unwrap().split(' ').collect();
        let found = json!([answer["mate_in"], answer["keys"], answer["undecided"]]);
        assert_eq!(found, json!([announced(line), keys, false]), "{line}");
    }
}

#[test]
#[ignore = "reads CHESS_TUTOR_SHARED"]
fn rook_endings_take_as_long_as_the_tables_say() {
    let endings = shared("rook-endings.epd");
    let endings: Vec<_> =
        endings.lines().filter(|line| !line.contains("#-") && announced(line) <= 12).step_by(20).collect();
    let expected: Vec<_> = endings.iter().map(|line| announced(line)).collect();
    assert!(expected.contains(&12));
    assert_eq!(lengths(&solve_file(endings.join("\n"), &["--json"]).succeeds()), json!(expected));
}
