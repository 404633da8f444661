//! A mark means what it says: no guess counts as knowing, and no test gives its answers away.

use serde_json::{Value, json};

use crate::harness::{Output, Sandbox, run};

/// The other first moves that are typed here seem worse, but not by enough to be called mistakes.
const OPENING: &str = "[[step]]\nkind = 'line'\nboard = 'start'\nmoves = 'e4'\n";
const COLOUR: &str = "[[step]]\nkind = 'square-color'\nsquare = 'a1'\n";
const MATE: &str = "[[step]]\nkind = 'mate'\nboard = '7k/8/5K2/8/8/8/8/R7 w'\nin = 2\n";

fn lesson(steps: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("t.toml", format!("title = 'T'\n{steps}"));
    sandbox
}

fn learn(sandbox: &Sandbox, lines: &str) -> Output {
    sandbox.run(&["learn", "t.toml"], lines).succeeds()
}

fn sit(sandbox: &Sandbox, lines: &str) -> Output {
    sandbox.run(&["learn", "t.toml", "--test"], lines).succeeds()
}

/// The report on the one learner, with its page in `r.html`.
fn report(sandbox: &Sandbox) -> Output {
    sandbox.run(&["progress", "export", "-o", "ana.json", "--force"], "").succeeds();
    sandbox.run(&["report", "ana.json", "--html", "r.html", "--csv", "r.csv"], "").succeeds()
}

/// These columns of the spreadsheet's first row.
fn columns<const N: usize>(sandbox: &Sandbox, names: [&str; N]) -> [String; N] {
    report(sandbox);
    let text = sandbox.read("r.csv");
    let mut table = csv::Reader::from_reader(text.as_bytes());
    let row: std::collections::HashMap<String, String> = table.deserialize().next().unwrap().unwrap();
    names.map(|name| row[name].clone())
}

fn grade(step: Value, answer: &str) -> Value {
    run(&["grade"], json!({ "step": step, "answers": [answer] }).to_string()).succeeds().json()
}

#[test]
fn a_test_gives_one_try_even_at_a_move_that_cannot_be_judged() {
    let sandbox = lesson(OPENING);
    sit(&sandbox, "Nh3\na4\nf3\ne4\n").says("You solved 0 of 1").says("could not tell").never_says("✗");
    report(&sandbox).says("ana 0/1 (1 not judged)").says("could not judge: Nh3 (1)");
    assert!(sandbox.read("r.html").contains(r#"<td class="unjudged" title="Nh3">?"#));
    let told = columns(&sandbox, ["result", "first_try", "test", "mistakes", "unjudged"]);
    assert_eq!(told, ["unsolved", "0", "0", "0", "Nh3"]);
}

#[test]
fn a_second_best_move_and_a_dead_end_use_up_the_one_try() {
    let capture =
        "[[step]]\nkind = 'play'\nboard = 'white: Kh1 Rd4; black: Kh8 Qa4 Nd7'\ngoal = 'best-capture'\n";
    let tour = "[[step]]\nkind = 'tour'\nsquare = 'a1'\nsize = 5\n";
    for (step, lines) in [(capture, "Rxd7\nRxa4\n"), (tour, "b3 d4 c2 b4 d3 b2 c4\n")] {
        let sandbox = lesson(step);
        sit(&sandbox, lines).says("You solved 0 of 1");
        assert_eq!(columns(&sandbox, ["result", "test"]), ["unsolved", "0"]);
    }
}

#[test]
fn what_follows_a_move_that_cannot_be_judged_is_no_first_try() {
    let sandbox = lesson(OPENING);
    learn(&sandbox, "Nh3\ne4\n").says("1 of 1, 0 at the first try");
    assert_eq!(columns(&sandbox, ["result", "unjudged"]), ["solved", "Nh3"]);

    let resumed = lesson(OPENING);
    learn(&resumed, "Nh3\n");
    resumed.run(&[], "e4\n").says("1 of 1, 0 at the first try");
}

#[test]
fn a_move_that_the_engine_finds_as_good_costs_nothing_and_scores_in_a_test() {
    let line = "[[step]]\nkind = 'line'\nboard = '7k/8/5K2/8/8/8/8/R7 w'\nmoves = 'Kf7 Kh7 Rh1'\n";
    let sandbox = lesson(line);
    learn(&sandbox, "Kg6\nKf7\nRh1\n").says("is good too").says("1 of 1, 1 at the first try");
    assert_eq!(columns(&sandbox, ["result", "unjudged"]), ["first-try", ""]);

    let sandbox = lesson(line);
    sit(&sandbox, "Kg6\n").says("You solved 1 of 1");
    assert_eq!(columns(&sandbox, ["result", "test"]), ["first-try", "1"]);
}

#[test]
fn a_misspelt_answer_in_a_test_is_asked_for_again_whether_it_is_right_or_wrong() {
    let check = "[[step]]\nkind = 'play'\nboard = 'white: Ka2 Bc1; black: Kh8'\ngoal = 'check'\n";
    for typed in ["bishpo to b2\n", "bishpo to d2\n"] {
        sit(&lesson(check), typed).says("bishop to ").never_says("Answer recorded");
    }
}

#[test]
fn during_a_test_only_the_listed_commands_work() {
    let refused = [
        "play",
        "free",
        "explore",
        "open t.toml",
        "review",
        "progress",
        "lessons",
        "drill",
        "learner Beto",
        "hint",
        "solution",
        "why Kf7",
        "undo",
        "restart",
        "back",
    ];
    let sandbox = lesson(&format!("{COLOUR}{MATE}"));
    let sat = sit(&sandbox, &format!("light\n{}\nflip\nwhere rook\nskip\n", refused.join("\n")));
    let (during, _) = sat.stdout.split_once("· finished").unwrap();
    assert_eq!(during.matches("has to wait until the test is over").count(), refused.len());
    assert!(during.contains("a1") && !during.contains("Kg6"));
}

#[test]
fn a_test_of_several_lessons_is_still_on_between_them() {
    let sandbox = Sandbox::new();
    sandbox
        .file("exam/1-a.toml", format!("title = 'A'\n{COLOUR}"))
        .file("exam/2-b.toml", format!("title = 'B'\n{MATE}"));
    let sat =
        sandbox.run(&["learn", "exam", "--test"], "dark\nopen exam/2-b.toml\nplay\n\nhint\n").succeeds();
    assert_eq!(sat.says("B · 1 of 1").stdout.matches("has to wait").count(), 3);
}

#[test]
fn the_report_says_who_practised_a_lesson_before_its_test() {
    const TOLD: &str = "Opened it for practice before the test: ana";
    // Hints alone leave no answer behind.
    for practice in ["dark\n", "hint\nhint\nhint\n"] {
        let sandbox = lesson(COLOUR);
        learn(&sandbox, practice);
        sit(&sandbox, "dark\n");
        report(&sandbox).says(TOLD);
        assert!(sandbox.read("r.html").contains(TOLD));
        assert_eq!(columns(&sandbox, ["practised_first"]), ["1"]);
    }
    let sandbox = lesson(COLOUR);
    sit(&sandbox, "dark\n");
    learn(&sandbox, "dark\n");
    report(&sandbox).never_says("for practice");
}

#[test]
fn a_question_back_names_the_moves_and_nothing_that_they_do() {
    let step = json!({ "kind": "mate", "in": 1, "board": "start", "played": "e4 e5 Bc4 Nc6 Qh5 Nf6" });
    assert_eq!(
        grade(step, "queen takes pawn")["message"],
        "I am not sure which move you mean. Type \"h5 e5\" for queen to e5, \"h5 f7\" for queen to f7 or \"h5 h7\" for queen to h7."
    );
    let step = json!({ "kind": "play", "goal": "check", "board": "white: Ke1 Ra1 Rh1; black: Kf8" });
    let castling = grade(step, "castle")["message"].as_str().unwrap().to_owned();
    assert!(castling.contains("e1 g1") && !castling.contains("check"), "{castling}");
}

#[test]
fn descriptive_notation_is_not_read_as_the_b_file() {
    let line =
        |moves: &str| json!({ "kind": "line", "board": "start", "played": "e4 e5 Nf3 Nc6", "moves": moves });
    for typed in ["B-B4", "N-B3", "P-B3", "Kt-QB3", "P-Q4"] {
        let reply = grade(line("Bc4"), typed);
        assert!(
            reply["verdict"] == "unclear" && reply["message"].as_str().unwrap().contains("descriptive"),
            "{reply}"
        );
    }
    for (wanted, typed) in [("Bc4", "B-C4"), ("Bb5", "B-B5"), ("b3", "P-b3")] {
        assert_eq!(grade(line(wanted), typed)["verdict"], "right", "{typed}");
    }
}

#[test]
fn a_list_with_nothing_right_or_with_everything_is_not_solved() {
    let every_square: String =
        ('a'..='h').flat_map(|file| (1..=8).map(move |rank| format!("{file}{rank} "))).collect();
    let rank_by_rank: String = (1..=8).map(|rank| format!("a{rank}-h{rank}\n")).collect();
    let cases = [
        ("kind = 'moves'\nboard = 'white: d4; black: d5'\nsquare = 'd4'", "d5"),
        ("kind = 'attacks'\nboard = 'white: Na1'\nsquare = 'a1'", &every_square),
        ("kind = 'attacks'\nboard = 'white: Qd4 Qe5 Rb2'\nside = 'white'", &every_square),
        ("kind = 'attacks'\nboard = 'white: Rd4'\nsquare = 'd4'", &rank_by_rank),
        ("kind = 'all-moves'\nboard = 'white: Ka1 Nb1; black: Ke4'\ngoal = 'check'", "Ka2 Kb2 Na3 Nc3 Nd2"),
        ("kind = 'queens'\ncount = 4", &every_square),
    ];
    for (step, typed) in cases {
        let sandbox = lesson(&format!("[[step]]\n{step}"));
        let taken =
            learn(&sandbox, &format!("{typed}\n")).says("does not count as solved").says("You solved 0 of 1");
        assert!(!taken.stdout.rsplit_once('✗').unwrap().1.contains('✓'), "{}", taken.stdout);
        assert_eq!(columns(&sandbox, ["result"]), ["unsolved"], "{step}");
    }
    let reply = grade(json!({ "kind": "moves", "board": "white: d4; black: d5", "square": "d4" }), "d5");
    assert_eq!(
        [&reply["verdict"], &reply["ended"], &reply["extra"]],
        [&json!("wrong"), &json!(true), &json!(["d5"])]
    );
}

#[test]
fn a_whole_list_with_a_slip_in_it_is_still_solved() {
    let sandbox = lesson("[[step]]\nkind = 'attacks'\nboard = 'white: Na1'\nsquare = 'a1'");
    learn(&sandbox, "b3 c2 c3\n").says("✓ That is both").says("1 of 1, 0 at the first try");
}

#[test]
fn hints_the_solution_and_the_key_follow_the_teachers_answer() {
    let remove = "kind = 'play'\nboard = 'white: Kg1 Rd1 Bg5 f2 g2 h2; black: Kg8 Nf6 Bd7 f7 g7 h7'\ngoal = 'win-material'";
    let mate = "kind = 'mate'\nboard = '7k/8/5K2/8/8/8/8/R7 w'\nin = 2";
    let place = "kind = 'place'\nboard = 'white: Ka1; black: Kh8'\npiece = 'rook'\ngoal = 'check'";
    let route = "kind = 'route'\nboard = 'white: Ra1'\nstars = 'c3'";
    // Two right answers to each, so that one of them is not the engine's own.
    let cases = [
        (remove, "Bxf6", "bishop on g5", "Bxf6"),
        (mate, "Kg6", "king on f6", "Kg6"),
        (mate, "Kf7", "king on f6", "Kf7"),
        (place, "h3", "h-file", "h3"),
        (place, "d8", "d-file", "d8"),
        (route, "a3 c3", "a-file", "Ra3"),
        (route, "c1 c3", "rank 1", "Rc1"),
    ];
    for (step, expect, pointer, answer) in cases {
        let sandbox = lesson(&format!("[[step]]\n{step}\nexpect = '{expect}'"));
        learn(&sandbox, "hint\nhint\n").says(pointer);
        learn(&sandbox, "hint\nhint\nhint\n").says(answer);
        learn(&sandbox, "solution\n").says(&format!("The answer: {answer}"));
        let sheet = sandbox.run(&["worksheet", "t.toml"], "").succeeds().stdout;
        let key = sheet.split_once(r#"<p class="given">"#).unwrap().1.split_once("</p>").unwrap().0;
        assert!(key.contains(answer), "{key}");
    }
}

#[test]
fn a_learner_who_has_left_the_teachers_answer_is_helped_from_where_they_are() {
    let sandbox = lesson(&format!("{MATE}expect = 'Kf7 Kh7 Rh1'"));
    learn(&sandbox, "Kg6\nsolution\n").says("Ra8#");
}
