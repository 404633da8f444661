//! What each release wrote opens whole. The files beside this one never change: a new format adds its own.
//!
//! The numbered databases hold the work of the two hand-ins, one in each version of the schema. `closed-window/`
//! is a data folder of schema 2 whose tutor was killed, with three of Ana's four answers only in its `-wal` file.

use crate::harness::Sandbox;
use serde_json::Value;

const LESSONS: [&str; 3] = ["lesson-1.toml", "lesson-1-pt.toml", "lesson-1-es.toml"];
const HAND_INS: [(&str, &str); 2] = [("Ana Lúcia", "hand-in-1-ana.json"), ("Beto", "hand-in-1-beto.json")];
const DATABASES: [&str; 3] = ["progress-1.sqlite3", "progress-2.sqlite3", "progress-3.sqlite3"];

fn frozen(name: &str) -> String {
    format!("{}/tests/frozen/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn text(name: &str) -> String {
    std::fs::read_to_string(frozen(name)).unwrap()
}

fn with_database(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.home()).unwrap();
    std::fs::copy(frozen(name), sandbox.home().join("progress.sqlite3")).unwrap();
    sandbox
}

fn export(sandbox: &Sandbox, learner: &str) -> Value {
    sandbox.run(&["progress", "export", "--learner", learner], "").succeeds().json()
}

/// A later release may add fields and may order a list otherwise, but must keep every value.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(old)) => old.iter().all(|(key, old)| key == "version" || holds(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && old.iter().all(|old| new.iter().any(|new| holds(new, old)))
        }
        _ => new == old,
    }
}

#[track_caller]
fn has_all_of(sandbox: &Sandbox, (learner, hand_in): (&str, &str)) {
    let new = export(sandbox, learner);
    let old = serde_json::from_str(&text(hand_in)).unwrap();
    assert!(holds(&new, &old), "something of {hand_in} is lost in {new}");
}

#[test]
fn a_lesson_is_proved_and_its_solutions_finish_it() {
    for lesson in LESSONS.map(frozen) {
        let sandbox = Sandbox::new();
        let checked = sandbox.run(&["check", "--json", &lesson], "").succeeds().json();
        let steps = checked["steps"].as_array().unwrap();
        let lines = steps.iter().flat_map(|step| step["solution"].as_array().unwrap());
        let typed: String = lines.map(|line| format!("{}\n", line.as_str().unwrap())).collect();
        sandbox.run(&["learn", &lesson], typed).succeeds();
        let progress = sandbox.run(&["progress", "--json"], "").succeeds().json();
        let mut lessons = progress["lessons"].as_array().unwrap().iter();
        let standing = lessons.find(|its| its["id"] == steps[0]["lesson"]).unwrap();
        assert_eq!(standing["solved"], steps.iter().filter(|step| step["kind"] != "explain").count());
    }
}

/// Progress is keyed on these, so a change would lose it.
#[test]
fn every_step_keeps_its_id_and_its_hash() {
    let sandbox = Sandbox::new();
    let mut found = String::new();
    for lesson in LESSONS.map(frozen) {
        sandbox.run(&["learn", &lesson, "--learner", "a"], "").succeeds();
        let checked = sandbox.run(&["check", "--json", &lesson], "").succeeds().json();
        let steps = checked["steps"].as_array().unwrap();
        let hand_in = export(&sandbox, "a");
        let roster =
            hand_in["lessons"].as_array().unwrap().iter().find(|its| its["id"] == steps[0]["lesson"]);
        let exercises = roster.unwrap()["exercises"].as_array().unwrap();
        for (number, step) in (1..).zip(steps) {
            let exercise = exercises.iter().find(|exercise| exercise["number"] == number);
            let hash = exercise.map_or("-", |exercise| exercise["hash"].as_str().unwrap());
            let [lesson, kind, id] = ["lesson", "kind", "id"].map(|key| step[key].as_str().unwrap());
            found += &format!("{lesson} {number} {kind} {id} {hash}\n");
        }
    }
    assert_eq!(found, text("lesson-1-ids.txt"));
}

#[test]
fn a_hand_in_is_imported_whole() {
    let sandbox = Sandbox::new();
    for hand_in in HAND_INS {
        sandbox.run(&["progress", "import", &frozen(hand_in.1)], "").succeeds();
        has_all_of(&sandbox, hand_in);
    }
}

#[test]
fn hand_ins_are_reported_with_their_questions() {
    let [ana, beto] = HAND_INS.map(|(_, name)| frozen(name));
    let report = Sandbox::new().run(&["report", &ana, &beto], "").succeeds();
    assert_eq!(report.stderr, "");
    report.says("Ana Lúcia").says("Beto").says("Every kind").says("Where does the cornered knight strike?");
}

#[test]
fn a_database_opens_whole_and_takes_new_answers() {
    for database in DATABASES {
        let sandbox = with_database(database);
        HAND_INS.into_iter().for_each(|hand_in| has_all_of(&sandbox, hand_in));
        let attempts =
            || sandbox.run(&["progress", "--json", "--learner", "beto"], "").json()["attempts"].as_u64();
        let before = attempts().unwrap();
        sandbox.file("a.toml", "title = 'a'\n[[step]]\nkind = 'square-color'\nsquare = 'a1'\n");
        sandbox.run(&["learn", "a.toml", "--learner", "beto"], "dark\n").succeeds();
        assert_eq!(attempts(), Some(before + 1));
    }
}

#[test]
fn a_database_keeps_the_language_the_place_the_game_and_what_is_due() {
    for database in DATABASES {
        let ana = |args: &[&str], typed| {
            with_database(database).run(&[args, &["--learner", "ana lucia"]].concat(), typed).succeeds()
        };
        // Her last place was in a teacher's file that is not here, so she goes on in the course.
        ana(&[], "").says("A torre").says("3 de ");
        ana(&["play", "--lang", "en"], "moves\n").says("2. king to f2");
        ana(&["review", "--lang", "en"], "").says("1/");
    }
}

#[test]
fn a_database_of_any_version_is_read_whole_where_it_cannot_be_written() {
    for database in DATABASES {
        let sandbox = with_database(database);
        sandbox.make_database_read_only();
        HAND_INS.into_iter().for_each(|hand_in| has_all_of(&sandbox, hand_in));
        sandbox.run(&["--learner", "ana lucia"], "").says("A torre").says("3 de ");
    }
}

fn after_a_closed_window(endings: &[&str]) -> Sandbox {
    let sandbox = with_database("closed-window/progress.sqlite3");
    for name in endings.iter().map(|ending| format!("progress.sqlite3{ending}")) {
        std::fs::copy(frozen(&format!("closed-window/{name}")), sandbox.home().join(name)).unwrap();
    }
    sandbox
}

fn attempts(sandbox: &Sandbox, learner: &str) -> Value {
    sandbox.run(&["progress", "--json", "--learner", learner], "").succeeds().json()["attempts"].take()
}

#[test]
fn a_log_that_was_left_behind_is_taken_in() {
    assert_eq!(attempts(&after_a_closed_window(&[]), "Ana"), 1);
    for endings in [&["-wal"][..], &["-wal", "-shm"]] {
        let sandbox = after_a_closed_window(endings);
        assert_eq!(attempts(&sandbox, "Ana"), 4);
        assert_eq!(std::fs::read_dir(sandbox.home()).unwrap().count(), 1);

        let read_only = after_a_closed_window(endings);
        read_only.make_database_read_only();
        assert_eq!(attempts(&read_only, "Ana"), 4);
    }
}

#[test]
fn a_backup_opens_beside_the_log_of_the_database_that_it_has_replaced() {
    for backup in DATABASES {
        let sandbox = after_a_closed_window(&["-wal", "-shm"]);
        std::fs::copy(frozen(backup), sandbox.home().join("progress.sqlite3")).unwrap();
        HAND_INS.into_iter().for_each(|hand_in| has_all_of(&sandbox, hand_in));
        assert!(sandbox.home().join("progress.sqlite3-wal-unused").exists());
    }
}

/// In that folder राम and रीमा gave an answer each, as one learner, and O'Neil and O’Neil one each, as two.
#[test]
fn every_learner_still_finds_their_work() {
    let sandbox = after_a_closed_window(&["-wal"]);
    assert_eq!(["राम", "O'Neil", "O’Neil", "रीमा"].map(|name| attempts(&sandbox, name)), [2, 2, 2, 0]);
    sandbox.run(&["--learner", "रीमा"], "").says("it is under the name राम");
}
