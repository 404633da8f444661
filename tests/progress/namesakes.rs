//! Lessons whose files give them one id are still told apart.

use super::*;

const KNIGHT: &str = "[[step]]\nkind = 'attacks'\nboard = 'white: Na1'\nsquare = 'a1'\n";

/// The knight, which every week repeats, and the colour of a dark square.
fn week(title: &str, square: &str) -> String {
    format!("title = '{title}'\n{KNIGHT}[[step]]\nkind = 'square-color'\nsquare = '{square}'\n")
}

#[test]
fn next_weeks_homework_does_not_hide_this_weeks() {
    let cases =
        [["1-homework.toml", "2-homework.toml", "Two"], ["w1/homework.toml", "w2/homework.toml", "One"]];
    for [first, second, title] in cases {
        let sandbox = Sandbox::new();
        sandbox.file(first, week("One", "a1")).file(second, week(title, "b2"));
        sandbox.run(&["learn", first], "b3 c2\ndark\n");
        sandbox.run(&["learn", second], "");
        sandbox.file("ana.json", export(&sandbox, "default"));
        for _ in 0..2 {
            sandbox.run(&["progress", "import", "ana.json"], "").succeeds();
            sandbox.run(&["progress", "import", "ana.json", "--learner", "copy"], "").succeeds();
        }
        for learner in ["default", "copy"] {
            assert_eq!(standing(&sandbox, learner, "homework"), [[2, 2], [1, 2]], "{learner}");
        }
        sandbox.run(&["report", "ana.json"], "").says("Finished (1): ana").says("ana (1/2)");
    }
}

#[test]
fn a_folder_leads_from_one_namesake_to_the_next_and_the_report_can_pick_either() {
    let sandbox = Sandbox::new();
    sandbox.file("term/1-homework.toml", week("One", "a1")).file("term/2-homework.toml", week("Two", "b2"));
    sandbox.run(&["learn", "term"], "b3 c2\ndark\n\nb3 c2\ndark\n").says("Two · finished");
    assert_eq!(standing(&sandbox, "default", "homework"), [[2, 2], [2, 2]]);
    sandbox.file("ana.json", export(&sandbox, "default"));
    sandbox.run(&["report", "ana.json", "--lesson", "Two"], "").says("b2").never_says("One");
}
