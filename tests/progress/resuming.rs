//! The bare command, and what counts as solved.

use super::*;

#[test]
fn the_bare_command_welcomes_once_and_then_resumes_at_the_very_step() {
    let sandbox = Sandbox::new();
    sandbox.run(&[], "skip\nskip\n").succeeds().says("Welcome!").says("· 3 of");
    sandbox.run(&[], "").says("Welcome back!").says("· 3 of").never_says("· 1 of");
    sandbox.run(&["lessons"], "").says("you are here");
    sandbox.run(&["learn", "1"], "").says("· 1 of");
}

#[test]
fn a_teachers_lesson_resumes_from_any_folder_with_its_summary_whole() {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml"], "\nb3 c2\nO-O\nO-O-O\n").succeeds();
    let elsewhere = sandbox.command(&[]).current_dir(sandbox.home()).output().unwrap();
    assert!(String::from_utf8_lossy(&elsewhere.stdout).contains("Homework · 4 of 4"));
    sandbox.run(&[], "a\n").says("You solved 3 of 3, 2 at the first try.");
    assert_eq!((attempts(&sandbox, "default"), standing(&sandbox, "default", "homework")), (4, vec![[3, 3]]));
}

#[test]
fn past_a_lessons_end_comes_the_next_and_past_the_last_the_course() {
    let sandbox = Sandbox::new();
    sandbox
        .file("week/1-homework.toml", HOMEWORK)
        .file("week/2-more.toml", HOMEWORK.replace("Homework", "More"));
    sandbox.run(&["learn", "rook"], "skip\n");
    sandbox.run(&["learn", "week"], SOLUTIONS);
    sandbox.run(&[], SOLUTIONS).says("More · 1 of 4").says("More · finished");
    sandbox.run(&[], "").says("The rook · 2 of");
}

#[test]
fn a_file_that_has_gone_or_broken_falls_back_to_the_course() {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml"], "\nb3 c2\n");
    sandbox.file("homework.toml", HOMEWORK.replace("Na1", "Nz9"));
    sandbox.run(&[], "").succeeds().says("cannot open now").says("· 1 of").complains("homework.toml");
    sandbox.file("homework.toml", HOMEWORK).run(&["learn", "homework.toml"], "");
    std::fs::remove_file(sandbox.path("homework.toml")).unwrap();
    sandbox.run(&[], "").succeeds().says("cannot open now").says("· 1 of");
    assert_eq!(standing(&sandbox, "default", "homework"), [[1, 3]]);
}

#[test]
fn editing_keeps_the_progress_of_unchanged_steps() {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml"], "\nb3 c2\nO-O-O\n");
    let steps: Vec<&str> = HOMEWORK.split("[[step]]").collect();
    let reordered = [0, 4, 3, 1, 2].map(|at| steps[at]).join("[[step]]") + "text = \"Reworded.\"\n";
    sandbox.file("homework.toml", &reordered).run(&[], "").says("Homework · 1 of 4").says("Who moves first?");
    assert_eq!(standing(&sandbox, "default", "homework"), [[2, 3]]);

    let changed = [steps[0], steps[3], &steps[2].replace("a1", "h1")].join("[[step]]");
    sandbox
        .file("homework.toml", changed)
        .run(&[], "")
        .says("no longer in this lesson")
        .says("Homework · 2 of 2");
    assert_eq!(standing(&sandbox, "default", "homework"), [[1, 2]]);
}

#[test]
fn two_files_of_one_name_do_not_share_the_progress_of_different_questions() {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml"], SOLUTIONS);
    let other = "title = \"Other\"\n[[step]]\nid = \"knight\"\nkind = \"square-color\"\nsquare = \"a1\"\n";
    sandbox.file("other/homework.toml", other).run(&["learn", "other/homework.toml"], "");
    assert_eq!(standing(&sandbox, "default", "homework"), [[3, 3], [0, 1]]);
}

#[test]
fn only_an_answer_solves_a_step() {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml"], "\ngibberish\nb3\nsolution\nskip\nhint\nb\na\n");
    assert_eq!((attempts(&sandbox, "default"), standing(&sandbox, "default", "homework")), (3, vec![[1, 3]]));
}

#[test]
fn a_test_resumes_as_a_test_and_trying_a_step_moves_no_bookmark() {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml", "--test"], "\nb3 c2 h8\n");
    sandbox.run(&["learn", "homework.toml", "--step", "1"], "\n");
    let rest = sandbox.run(&[], "hint\nO-O-O\na\n");
    rest.says("has to wait until the test is over").says("You solved 2 of 3").says("Step 2:");
    assert_eq!(standing(&sandbox, "default", "homework"), [[2, 3]]);
}

#[test]
fn progress_shows_bars_the_streak_weak_skills_and_missed_squares() {
    let sandbox = with_homework();
    sandbox.run(&["progress"], "").succeeds().says("No answers yet.");
    assert!(!sandbox.home().exists());
    sandbox.run(&["learn", "homework.toml"], "\nb3 h8\nc2\n");
    let shown = sandbox.run(&["progress"], "").says("2 answers so far. Streak: 1 day.").says("1/3");
    shown.says("drill attacks knight").says("8  . . . . . . . 1");
}

#[test]
fn a_step_is_resumed_as_it_stood_and_nothing_is_stored_twice() {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml", "--lang", "pt"], "\nh8\nem b3\n").succeeds();
    sandbox.run(&["--lang", "en"], "").says("2 of 4").never_says("✓");
    sandbox.run(&[], "c2\nO-O-O\na\n").says("You solved 3 of 3, 2 at the first try.");
    assert_eq!(attempts(&sandbox, "default"), 5);
}

#[test]
fn what_was_taken_back_stays_so_on_resuming() {
    for (typed, stands) in [("undo", false), ("restart", false), ("restart\nundo", true)] {
        let sandbox = with_homework();
        sandbox.run(&["learn", "homework.toml"], format!("\nb3\n{typed}\n")).succeeds();
        assert_eq!(sandbox.run(&[], "c2\n").stdout.contains("3 of 4"), stands, "{typed}");
    }
}
