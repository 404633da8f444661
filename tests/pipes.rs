//! The tutor with its input and output piped, in letters and in words.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::harness::{Output, Sandbox};

const LESSON: &str = r#"
title = "Two steps"

[[step]]
kind = "name-square"
square = "c6"

[[step]]
kind = "play"
board = "white: Nf3 Ke1; black: e5 Kd7"
goal = "capture"
"#;

fn learn(options: &[&str], input: impl AsRef<[u8]>) -> Output {
    Sandbox::new().file("a.toml", LESSON).run(&[&["learn", "a.toml"], options].concat(), input).succeeds()
}

#[test]
fn the_transcript_holds_each_prompt_with_its_answer() {
    learn(&[], "c6\nNxe5\n").says("1/2> c6\n✓ ").says("2/2> Nxe5\n✓ ").never_says("\x1b");
}

#[test]
fn a_pipe_gets_colour_only_on_request() {
    learn(&["--board", "large"], "c6\n").never_says("\x1b");
    learn(&["--board", "large", "--color", "always"], "c6\n").says("\x1b[").says("█");
}

#[test]
fn answers_saved_by_notepad_work() {
    let text = "\u{feff}c6\r\ncavalo captura peão em e5";
    let plain = learn(&["--lang", "pt"], "c6\ncavalo captura peão em e5\n")
        .says("2/2> cavalo captura peão em e5\n✓ ");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), &utf16, b"c6\r\ncavalo captura pe\xe3o em e5\r\n"] {
        assert_eq!(learn(&["--lang", "pt"], input).stdout, plain.stdout);
    }
}

#[test]
fn a_line_that_is_too_long_or_not_text_is_passed_over() {
    let input = [&[b'a'; 100_000][..], b"\n\xff\x00\x02\nc6\n"].concat();
    let output = learn(&[], input).says("1/2> c6\n✓ ");
    assert_eq!(output.stdout.matches("1/2> \n? ").count(), 2, "{}", output.stdout);
}

#[test]
fn closing_the_output_in_a_lesson_ends_it_quietly() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.file("a.toml", LESSON).command(&["learn", "a.toml"]);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    // The input stays open, so that only the closed output can end the program, as it may have already.
    let mut input = child.stdin.take().unwrap();
    let _ = input.write_all(b"board\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn words_tell_all_that_is_needed_but_not_the_answer() {
    learn(&["--board", "words"], "").says("column number 3").says("row number 6").never_says("c6");
    learn(&["--board", "words"], "c6\nwhat is on rank 5?\nknight takes e5\n")
        .says("White: king on e1; knight on f3.\nBlack: king on d7; pawn on e5.")
        .says("Rank 5: the black pawn on e5.")
        .says("takes e5, check")
        .never_says("Nxe5");
}

#[test]
fn the_whole_course_can_be_taken_in_words() {
    for lang in ["en", "pt", "es"] {
        let sandbox = Sandbox::new();
        let course = sandbox.run(&["check", "--json", "--lang", lang], "").json();
        let steps = course["steps"].as_array().unwrap();
        for steps in steps.chunk_by(|a, b| a["lesson"] == b["lesson"]) {
            let lines = steps.iter().flat_map(|step| step["solution"].as_array().unwrap());
            let input: String = lines.map(|line| format!("{}\n", line.as_str().unwrap())).collect();
            let lesson = steps[0]["lesson"].as_str().unwrap();
            let heard =
                sandbox.run(&["learn", lesson, "--board", "words", "--lang", lang], input).succeeds().stdout;
            let drawn = |c: char| matches!(c, '·' | '[' | '\u{2190}'..='\u{2bff}');
            assert_eq!(heard.lines().find(|line| line.contains(drawn)), None, "{lesson} in {lang}");
            assert!(heard.contains(&format!("{0}/{0}> ", steps.len())), "{lesson} in {lang}:\n{heard}");
        }
        let progress = sandbox.run(&["progress", "--json"], "").succeeds().json();
        for lesson in progress["lessons"].as_array().unwrap() {
            assert_eq!(lesson["solved"], lesson["total"], "{lesson} in {lang}");
        }
    }
}
