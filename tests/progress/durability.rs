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
    let sandbox = with_one_answer_and_read_only();
    goes_on_with_one_warning(&sandbox, "cannot be written");
    sandbox.run(&[], "").says("Homework · 3 of 4");
}

/// Kills the tutor once it has shown a verdict on each of `lines`, as closing its window does.
fn killed_after(sandbox: &Sandbox, lines: &str) {
    let mut command = sandbox.command(&["learn", "homework.toml"]);
    let mut tutor = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    tutor.stdin.as_ref().unwrap().write_all(lines.as_bytes()).unwrap();
    let shown = BufReader::new(tutor.stdout.take().unwrap()).lines().map_while(Result::ok);
    let count = lines.split_whitespace().count();
    assert_eq!(shown.filter(|line| line.starts_with('✗')).take(count).count(), count);
    tutor.kill().unwrap();
    tutor.wait().unwrap();
}

#[test]
fn after_a_closed_window_the_one_file_is_a_whole_backup_and_a_backup_can_take_its_place() {
    let sandbox = with_homework();
    killed_after(&sandbox, &wrong_answers(3));
    assert_eq!(fs::read_dir(sandbox.home()).unwrap().count(), 1);
    let backup = fs::read(database(&sandbox)).unwrap();
    killed_after(&sandbox, &wrong_answers(40));
    fs::write(database(&sandbox), backup).unwrap();
    assert_eq!(attempts(&sandbox, "default"), 3);
}

#[test]
fn answers_are_saved_where_there_is_no_shared_memory() {
    let sandbox = with_homework();
    fs::create_dir_all(sandbox.home().join("progress.sqlite3-shm")).unwrap();
    assert_eq!(sandbox.run(&["learn", "homework.toml"], SOLUTIONS).succeeds().stderr, "");
    assert_eq!(attempts(&sandbox, "default"), 3);
}

fn with_one_answer_and_read_only() -> Sandbox {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml"], "\nb3 c2\n");
    sandbox.make_database_read_only();
    sandbox
}

#[test]
fn a_hand_in_has_the_answers_that_could_not_be_saved() {
    let sandbox = with_one_answer_and_read_only();
    let run = sandbox.run(&[], "O-O-O\na\nprogress\nhand-in Ana\nquit\n").succeeds();
    run.says("3/3").says("Your work is in the file").complains("2 answers could not be saved");
    sandbox.run(&["report", "Ana.json"], "").says("Finished (1): Ana");
}

#[cfg(unix)]
#[test]
fn a_person_who_quits_with_unsaved_answers_is_asked_once_to_hand_them_in() {
    let sandbox = with_one_answer_and_read_only();
    let mut terminal = sandbox.terminal(&["--color", "never"], (100, 40));
    terminal.until("3/4> ");
    terminal.press("O-O-O\r").until("press Enter");
    terminal.until("> ");
    terminal.press("quit\r").until("not saved");
    terminal.until("> ");
    terminal.press("quit\r").until("See you");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_earlier_file_whole() {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml", "--learner", "Ana"], SOLUTIONS);
    sandbox.file("a.pgn", "1. e4 {Good.} e5 {Also good.} 2. Nf3 {Best.} *\n".repeat(9));
    let commands = [
        ("Ana.json", "chess-tutor progress export --learner Ana -o Ana.json"),
        ("Ana.json", "echo hand-in | chess-tutor --learner Ana"),
        ("r.html", "chess-tutor report Ana.json --html r.html"),
        ("w.html", "chess-tutor worksheet homework.toml -o w.html"),
        ("i.toml", "chess-tutor import a.pgn -o i.toml --force"),
    ];
    for (file, command) in commands {
        sandbox.shell(command).succeeds();
        let before = sandbox.read(file);
        let files = || fs::read_dir(sandbox.path("")).unwrap().count();
        let count = files();
        // No file may grow past 512 bytes, as if the disk filled there.
        sandbox
            .shell(&format!("trap '' XFSZ; ulimit -f 1; {command}"))
            .says(&format!("{file} could not be written"));
        assert_eq!((sandbox.read(file), files()), (before, count), "{command}");
    }
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_link_and_its_permissions() {
    let sandbox = with_homework();
    let script = "touch real.html; chmod 640 real.html; ln -s real.html w.html
        chess-tutor worksheet homework.toml -o w.html --force && test -L w.html && test -s real.html && ls -l real.html";
    sandbox.shell(script).succeeds().says("-rw-r-----");
}

/// Changes the first byte of `text` where it stands last in the database.
fn damage(sandbox: &Sandbox, text: &str, byte: u8) -> Vec<u8> {
    let mut bytes = fs::read(database(sandbox)).unwrap();
    let at = bytes.windows(text.len()).rposition(|window| window == text.as_bytes()).unwrap();
    bytes[at] = byte;
    fs::write(database(sandbox), &bytes).unwrap();
    bytes
}

#[test]
fn one_damaged_byte_stops_the_writing_and_costs_only_what_it_is_in() {
    let cases = [
        ("O-O-Oen", 2, "1 answer in it could not be read"),
        (r#"{"id":"castle""#, 3, "wording of 1 question"),
    ];
    for (text, answers, lost) in cases {
        let sandbox = with_homework();
        sandbox.run(&["learn", "homework.toml"], SOLUTIONS);
        let damaged = damage(&sandbox, text, 0xff);
        goes_on_with_one_warning(&sandbox, "damaged");
        sandbox.run(&["progress", "export", "-o", "mine.json"], "").exits(1).complains(lost);
        sandbox.run(&[], "hand-in Ana\n").says("As much of your work as could be read").says(lost);
        assert!(fs::read(database(&sandbox)).unwrap() == damaged);

        fs::remove_file(database(&sandbox)).unwrap();
        sandbox.run(&["progress", "import", "mine.json"], "").succeeds();
        assert_eq!(standing(&sandbox, "default", "homework"), [[answers, 3]]);
    }
}

#[test]
fn a_damaged_page_of_a_large_database_costs_only_its_own_answers() {
    let sandbox = with_homework();
    let mut many: Value = serde_json::from_str(&hand_in("Ana", SOLUTIONS)).unwrap();
    let answer = many["questions"][0]["answers"][0].clone();
    let numbered = |number: u32| {
        let mut answer = answer.clone();
        answer["number"] = number.into();
        answer["typed"] = format!("{number:0400}").into();
        answer
    };
    many["questions"][0]["answers"] = (100..3100).map(numbered).collect();
    sandbox.file("many.json", many.to_string()).run(&["progress", "import", "many.json"], "").succeeds();
    let mut bytes = fs::read(database(&sandbox)).unwrap();
    let middle = format!("{:0400}", 1500);
    let at = bytes.windows(400).position(|window| window == middle.as_bytes()).unwrap();
    // The first byte of a page says what kind of page it is.
    bytes[at - at % 4096] = 0xff;
    fs::write(database(&sandbox), &bytes).unwrap();

    let export = sandbox.run(&["progress", "export", "--learner", "Ana"], "").exits(1);
    let kept: usize = export.json()["questions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|its| its["answers"].as_array().unwrap().len())
        .sum();
    assert!((2990..3002).contains(&kept), "{kept}");
    export.complains(&format!("{} answers in it could not be read", 3002 - kept));
    // It is too large to be checked at each start, but the damage is now known.
    goes_on_with_one_warning(&sandbox, "damaged");
    assert!(fs::read(database(&sandbox)).unwrap() == bytes);
}
