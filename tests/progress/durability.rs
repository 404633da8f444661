//! Nothing is lost: not to a kill, a second tutor, a full disk or a damaged file.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::Stdio;

use super::*;

fn database(sandbox: &Sandbox) -> PathBuf {
    sandbox.home().join("progress.sqlite3")
}

fn wrong_answers(count: usize) -> String {
    format!("\n{}", "h8\n".repeat(count))
}

#[test]
fn every_answer_whose_verdict_was_shown_outlives_a_kill() {
    let sandbox = with_homework();
    let mut stored = 0;
    for shown in [1, 2, 5, 17, 40] {
        let mut command = sandbox.command(&["learn", "homework.toml"]);
        let mut tutor = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        // More than it gets through, so that the kill finds it at work.
        tutor.stdin.as_ref().unwrap().write_all(wrong_answers(2000).as_bytes()).unwrap();
        let lines = BufReader::new(tutor.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut verdicts = lines.filter(|line| line.starts_with('✗'));
        assert_eq!(verdicts.by_ref().take(shown).count(), shown);
        tutor.kill().unwrap();
        tutor.wait().unwrap();
        let shown = (shown + verdicts.count()) as u64;
        let now = attempts(&sandbox, "default");
        assert!((shown..=shown + 1).contains(&(now - stored)), "{shown} shown, {} stored", now - stored);
        stored = now;
        assert_eq!(sandbox.run(&[], "").says("Homework · 2 of 4").stderr, "");
    }
}

#[test]
fn tutors_that_start_together_on_a_new_computer_lose_nothing() {
    for _ in 0..3 {
        let sandbox = with_homework();
        std::thread::scope(|scope| {
            for name in ["ana", "ana", "ana", "bob"] {
                let sandbox = &sandbox;
                scope.spawn(move || {
                    let run = sandbox.run(&["learn", "homework.toml", "--learner", name], wrong_answers(25));
                    assert_eq!(run.succeeds().stderr, "");
                });
            }
        });
        assert_eq!(["ana", "bob"].map(|name| attempts(&sandbox, name)), [75, 25]);
    }
}

#[track_caller]
fn goes_on_with_one_warning(sandbox: &Sandbox, cause: &str) {
    let run = sandbox.run(&["learn", "homework.toml"], SOLUTIONS).succeeds().says("You solved 3 of 3");
    assert_eq!(run.complains(cause).stderr.matches("not being saved").count(), 1);
}

#[test]
fn a_damaged_or_newer_database_is_left_as_it_is() {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml"], SOLUTIONS);
    sandbox.file("mine.json", export(&sandbox, "default"));
    let sound = fs::read(database(&sandbox)).unwrap();
    let with = |at: usize, bytes: &[u8]| [&sound[..at], bytes, &sound[at + bytes.len()..]].concat();
    let cases = [
        (b"Not a database, but somebody's notes.".repeat(50), "damaged"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (with(sound.len() - 8192, &[0x5a; 8192]), "damaged"),
        // SQLite keeps the application's id at byte 68, and its version at byte 60.
        (with(68, b"Else"), "damaged"),
        (with(60, &99_u32.to_be_bytes()), "newer chess-tutor"),
    ];
    for (bytes, cause) in cases {
        fs::write(database(&sandbox), &bytes).unwrap();
        goes_on_with_one_warning(&sandbox, cause);
        for args in [&["progress"][..], &["progress", "export"], &["progress", "import", "mine.json"]] {
            sandbox.run(args, "").exits(1).complains(cause).complains("progress.sqlite3");
        }
        assert!(fs::read(database(&sandbox)).unwrap() == bytes);
    }
}

#[test]
fn with_nowhere_to_save_the_lesson_goes_on() {
    let sandbox = with_homework();
    fs::write(sandbox.home(), "a file where the folder should be").unwrap();
    goes_on_with_one_warning(&sandbox, "CHESS_TUTOR_HOME");
}

#[test]
fn a_database_that_cannot_be_written_is_still_read() {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml"], "\nb3 c2\n");
    // Permissions do not stop root. A write version that SQLite does not know makes the file read-only for all.
    let mut bytes = fs::read(database(&sandbox)).unwrap();
    bytes[18] = 3;
    fs::write(database(&sandbox), bytes).unwrap();
    goes_on_with_one_warning(&sandbox, "cannot be written");
    sandbox.run(&[], "").says("Homework · 3 of 4");
}
