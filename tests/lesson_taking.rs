//! Finding one's way through a lesson, and from a test to the course.

use crate::harness::Sandbox;

const CHAIN: &str = r#"title = "Chain"
step = [
  { kind = "play", board = "start", goal = "move", expect = "e4" },
  { kind = "moves", board = "previous", square = "g8" },
  { kind = "square-color", square = "a1" },
]"#;

fn take(lines: &str) -> crate::harness::Output {
    Sandbox::new().file("chain.toml", CHAIN).run(&["learn", "chain"], lines).succeeds()
}

#[test]
fn the_learner_is_told_when_the_lesson_goes_on_from_another_answer() {
    take("d4\n").says("Your answer was right too, but the lesson goes on from another: e4.");
    take("skip\n").says("The lesson goes on from this answer: e4.");
    take("e4\nf6 h6\n").says("3 of 3").never_says("goes on from");
}

#[test]
fn undo_reverses_a_restart_of_the_lesson() {
    take("e4\nf6\nrestart\nrestart\nrestart\nundo\nundo\nh6\n")
        .says("takes you back to step 2.")
        .says("3 of 3");
    take("e4\nrestart\ne4\nf6\nundo\n").never_says("Back to where you were");
}

#[test]
fn going_back_keeps_the_work_on_the_step_that_is_left() {
    for forward in ["", "next", "skip", "undo", "e4"] {
        take(&format!("e4\nf6\nback\n{forward}\nh6\ndark\n"))
            .says("solved this one already")
            .says("3 of 3, 3 at");
    }
}

#[cfg(unix)]
#[test]
fn a_finished_lesson_opens_at_what_was_left_unsolved() {
    let sandbox = Sandbox::new();
    sandbox.file("chain.toml", CHAIN).run(&["learn", "chain"], "e4\nskip\ndark\n").succeeds();
    let shown = sandbox.terminal(&["learn", "chain"], (80, 24)).until("/3> ");
    assert!(shown.contains("something") && shown.contains("2 of 3"), "{shown}");
}

/// The lines that pass a lesson of the course, but for the step that `covers` the lesson `missed`.
fn answers(file: &str, missed: &str) -> String {
    let lessons = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("lessons");
    let mut paths = lessons.read_dir().unwrap().map(|entry| entry.unwrap().path().display().to_string());
    let path = paths
        .find(|path| {
            path.strip_suffix(&format!("-{file}.toml")).is_some_and(|rest| rest.ends_with(char::is_numeric))
        })
        .unwrap();
    let report = crate::harness::run(&["check", "--json", &path], "").succeeds().json();
    let lines = |step: &serde_json::Value| match step["solution"].as_array().unwrap() {
        _ if step["covers"] == missed => "skip\n".to_owned(),
        lines => lines.iter().map(|line| format!("{}\n", line.as_str().unwrap())).collect(),
    };
    report["steps"].as_array().unwrap().iter().map(lines).collect()
}

#[test]
fn the_placement_quiz_marks_what_is_known_and_what_to_look_at_again() {
    let sandbox = Sandbox::new();
    let remarks = |ids: [&str; 5]| {
        let list = sandbox.run(&["lessons"], "").succeeds().stdout;
        ids.map(|id| {
            let mut numbered = list.lines().filter(|row| row.trim_start().starts_with(char::is_numeric));
            let row = numbered.find(|row| row.split_whitespace().nth(1) == Some(id)).unwrap();
            ["known", "look again", "you are here"].into_iter().find(|end| row.trim_end().ends_with(end))
        })
    };
    let ids = ["board", "bishop", "queen", "king", "knight"];
    let known = Some("known");
    let here = Some("you are here");
    let quiz = sandbox.run(&["learn", "placement"], answers("placement", "queen")).succeeds();
    quiz.says("lessons are marked as known").says("Next lesson: The queen");
    assert_eq!(remarks(ids), [known, known, here, None, known]);

    sandbox
        .run(&["learn", "king"], answers("king", "-"))
        .says("Next lesson:")
        .never_says("Next lesson: The knight");
    assert_eq!(remarks(ids), [known, known, Some("look again"), None, known]);
    sandbox.run(&["learn", "queen"], answers("queen", "-"));
    assert_eq!(remarks(ids), [known, known, None, here, known]);
}

#[test]
fn one_early_slip_in_the_placement_quiz_leaves_the_later_parts_known() {
    let sandbox = Sandbox::new();
    sandbox.run(&["learn", "placement"], answers("placement", "board")).says("Next lesson: The board");
    let known = sandbox.run(&["lessons"], "").stdout.matches("known").count();
    assert!(known > 35, "{known}");
    sandbox.run(&["progress"], "").says("known");
}
