//! `check`: what a teacher is told about a lesson.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use crate::harness::Sandbox;
use serde_json::{Value, json};

const ROOKS: &str = r#"title = "Rooks"

[[step]]
id = "blocked"
kind = "attacks"
board = "white: Re4 Bc4; black: e6"
square = "e4"

[[step]]
kind = "mate"
board = "kbK5/pp6/1P6/8/8/8/8/R7 w"
in = 2
"#;

const CORNER: &str = "[[step]]\nkind = \"square-color\"\nsquare = \"a1\"\n";

fn with_lesson(text: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("01-rooks.toml", text);
    sandbox
}

fn steps(text: &str) -> Vec<Value> {
    let report = with_lesson(text).run(&["check", "--json", "01-rooks.toml"], "").succeeds().json();
    report["steps"].as_array().unwrap().clone()
}

/// A file whose name starts with `warn-` has only warnings, and every other has an error.
#[test]
fn every_broken_lesson_is_explained_in_every_language() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/broken");
    let sandbox = Sandbox::new();
    let mut names = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        sandbox.file(&name, std::fs::read(entry.path()).unwrap());
        names.push(name);
    }
    names.sort();
    assert!(names.len() >= 30);
    for lang in ["en", "pt", "es"] {
        let args = ["check", "--lang", lang].into_iter().chain(names.iter().map(String::as_str));
        let output = sandbox.run(&args.collect::<Vec<_>>(), "").exits(1);
        for name in &names {
            let sign = if name.starts_with("warn-") { '✓' } else { '✗' };
            assert!(output.stdout.contains(&format!("{sign} {name}: ")), "{name}:\n{}", output.stdout);
        }
        insta::assert_snapshot!(format!("broken-{lang}"), output.stderr);
    }
}

#[test]
fn the_course_is_proved_with_no_warning() {
    let report = crate::harness::run(&["check", "--json"], "").succeeds().json();
    assert_eq!(report["problems"], json!([]));
    assert!(report["steps"].as_array().unwrap().len() >= 130);
}

#[test]
fn json_gives_each_step_its_keys_its_position_and_a_solution_in_the_language_asked() {
    let output = with_lesson(ROOKS).run(&["check", "--json", "--lang", "pt", "01-rooks.toml"], "").succeeds();
    let report = output.json();
    assert_eq!((&report["ok"], &report["problems"]), (&json!(true), &json!([])));
    let [attacks, mate] = &report["steps"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!([&attacks["lesson"], &attacks["id"], &attacks["square"]], ["rooks", "blocked", "e4"]);
    assert_eq!(attacks["fen"], "8/8/4p3/8/2B1R3/8/8/8 w - - 0 1");
    assert_eq!(attacks["solution"], json!(["d4 e1 e2 e3 e5 e6 f4 g4 h4"]));
    assert_eq!((&mate["in"], &mate["solution"][0]), (&json!(2), &json!("Ta6")));
    assert_eq!(output.stderr, "");
}

#[test]
fn json_gives_each_problem_its_file_and_line() {
    let sandbox = with_lesson(ROOKS.replace("square = \"e4\"", "square = \"d4\""));
    let report = sandbox.run(&["check", "--json", "01-rooks.toml", "gone.toml"], "").exits(1).json();
    let place = |problem: &Value| json!([problem["file"], problem["line"], problem["severity"]]);
    let places: Vec<_> = report["problems"].as_array().unwrap().iter().map(place).collect();
    assert_eq!(places, [json!(["01-rooks.toml", 7, "error"]), json!(["gone.toml", null, "error"])]);
    assert_eq!(report["ok"], false);
}

#[test]
fn learn_tells_a_broken_lessons_problems_as_check_does() {
    let sandbox = with_lesson(ROOKS.replace("in = 2", "in = 1").replace("\"Rooks\"", "“Rooks”"));
    let [check, learn] =
        ["check", "learn"].map(|command| sandbox.run(&[command, "01-rooks.toml"], "").exits(1));
    assert_eq!(learn.stderr, check.stderr);
    check.complains("curly").complains("The shortest is a mate in 2");
}

#[test]
fn show_gives_the_pieces_in_words_the_question_and_the_answer() {
    let output = with_lesson(ROOKS).run(&["check", "--show", "01-rooks"], "").succeeds();
    output
        .says("White: rook on e4; bishop on c4.")
        .says("rook on e4 attack?")
        .says("Answer: Ra6 ")
        .says("2 steps, proved");
}

#[test]
fn show_draws_the_board_of_a_faulty_step_among_the_others() {
    let lesson = with_lesson(format!("{}[[step]]\n{CORNER}", ROOKS.replace("in = 2", "in = 1")));
    let output = lesson.run(&["check", "--show", "01-rooks"], "").exits(1).complains("^ step 2");
    let pages: Vec<&str> = output.stdout.split("Rooks · ").skip(1).collect();
    assert_eq!(pages.iter().map(|page| &page[..6]).collect::<Vec<_>>(), ["1 of 4", "2 of 4", "4 of 4"]);
    assert!(pages[1].contains("rook on a1") && pages[1].contains("has an error"), "{}", pages[1]);
    assert!(pages[0].contains("Answer:") && !pages[1].contains("Answer:"));
}

#[test]
fn a_translated_key_or_word_gets_one_message_with_the_line_to_write() {
    let steps = [
        ("kind = explicar", "kind = \"explain\""),
        ("kind = 'mate en 2'", "kind = \"mate\""),
        ("kind = 'play'\ngoal = 'enroque corto'", "goal = \"castle-short\""),
        ("kind = 'play'\ngoal = 'jaque mate'", "goal = \"mate\""),
        ("kind = 'play'\ngoal = 'capturar al paso'", "goal = \"en-passant\""),
        ("kind = 'explain'\nboard = 'Vacío'", "board = \"empty\""),
        ("kind = 'explain'\nposición = 'start'", "board = …"),
    ];
    for (step, line) in steps {
        let lesson = with_lesson(format!("title = 'a'\n[[step]]\n{step}"));
        let report = lesson.run(&["check", "--json", "--lang", "es", "."], "").exits(1).json();
        let [problem] = &report["problems"].as_array().unwrap()[..] else { panic!("{report}") };
        assert!(problem["message"].as_str().unwrap().ends_with(&format!("Escribe: {line}")), "{problem}");
    }
}

#[test]
fn repeats_of_a_question_are_numbered_and_explanations_are_told_apart_by_their_text() {
    let explain = |text| format!("[[step]]\nkind = \"explain\"\ntext = \"{text}\"\n");
    let steps = steps(&format!("title = 'a'\n{}{}{}", CORNER.repeat(3), explain("One."), explain("Two.")));
    let ids: Vec<_> = steps.iter().map(|step| step["id"].as_str().unwrap()).collect();
    assert_eq!(ids[1..3], [format!("{}-2", ids[0]), format!("{}-3", ids[0])]);
    assert!(ids[3] != ids[4] && !ids[4].contains('-'), "{ids:?}");
    assert_eq!(steps[3]["hash"], steps[4]["hash"]);
}

#[test]
fn rewording_keeps_a_hash_and_changing_the_chess_does_not() {
    let hash = |text: &str| steps(text)[1]["hash"].clone();
    assert_eq!(hash(&format!("{ROOKS}hint = 'Look.'\nview = 'black'\nunique = false")), hash(ROOKS));
    assert_ne!(hash(&format!("{ROOKS}unique = true")), hash(ROOKS));
    assert_ne!(hash(&ROOKS.replace("8/R7", "7P/R7")), hash(ROOKS));
}

#[test]
fn a_previous_board_is_where_the_step_before_ends() {
    let lesson = "title = 'a'\n[[step]]\nkind = 'play'\nboard = 'white: Ra1; black: a5'\ngoal = 'capture'\n\
                  [[step]]\nkind = 'attacks'\nboard = 'Previous'\nsquare = 'a5'\n";
    assert!(steps(lesson)[1]["fen"].as_str().unwrap().starts_with("8/8/8/R7/8/8/8/8 b"));
}

#[test]
fn a_second_best_move_may_have_feedback_and_is_not_the_answer() {
    let step =
        "title = 'a'\n[[step]]\nkind = 'play'\ngoal = 'best-capture'\nboard = 'white: Rd4; black: Nd7 g4'\n";
    assert_eq!(steps(&format!("{step}feedback.Rxg4 = 'Only a pawn.'"))[0]["solution"], json!(["Rxd7"]));
    with_lesson(format!("{step}expect = 'Rxg4'"))
        .run(&["check", "."], "")
        .exits(1)
        .complains("there is better");
}

#[test]
fn a_drill_that_does_not_exist_is_pointed_out() {
    let check =
        |drill| with_lesson(format!("drill = '{drill}'\n{ROOKS}")).run(&["check", "."], "").succeeds();
    for drill in ["attacks rook", "Ataques torre"] {
        assert_eq!(check(drill).stderr, "");
        let lesson = with_lesson(format!("title = 'a'\ndrill = '{drill}'\n{CORNER}"));
        lesson.run(&["learn", "."], "dark\n").says("drill attacks rook");
    }
    for drill in ["juggling rook", "attacks juggler"] {
        check(drill).complains(&format!("The drill \"{drill}\" cannot be offered"));
    }
}

#[test]
fn a_search_that_runs_out_of_nodes_proves_nothing_and_disproves_nothing() {
    let output = with_lesson(ROOKS).run(&["check", "--nodes", "2", "01-rooks.toml"], "").exits(1);
    assert!(output.stderr.contains("--nodes") && !output.stderr.contains("no mate"), "{}", output.stderr);
}

#[test]
fn a_folder_is_checked_in_order_and_lessons_that_share_an_id_are_pointed_out() {
    let sandbox = Sandbox::new();
    sandbox.file("aulas/10 peão.TOML", ROOKS).file("aulas/9 peão.toml", ROOKS).file("aulas/notes.txt", "x");
    let output =
        sandbox.run(&["check", "aulas"], "").succeeds().complains("9 peão.toml also has the id \"peão\"");
    assert!(output.stdout.find("9 peão").unwrap() < output.stdout.find("10 peão").unwrap());
    output.says("All 2 lessons are proved");
}

#[test]
fn a_lesson_cannot_put_control_codes_on_the_terminal() {
    let codes = "\\u001b[2J\\u009b31m\\u202e";
    let sandbox = Sandbox::new();
    sandbox.file("good.toml", format!("title = \"{codes}\"\n{CORNER}text = \"{codes}\"\n"));
    sandbox.file("bad.toml", format!("title = \"\u{1b}]0;x\u{7}\u{9b}\u{202e}\"\n{CORNER}\"{codes}\" = 1\n"));
    for option in ["--show", "--json"] {
        let output = sandbox.run(&["check", option, "."], "").exits(1);
        let printed = output.stdout + &output.stderr;
        assert!(!printed.contains(|c: char| c.is_control() && c != '\n'), "{printed:?}");
        assert!(option == "--json" || !printed.contains('\u{202e}'));
    }
}

#[test]
fn an_enormous_mistake_gets_a_short_message() {
    let words = "dark ".repeat(100_000);
    for key in ["expect", "marks", "board", "played", "kind"] {
        let kind = if key == "kind" { "" } else { "kind = 'square-color'" };
        let lesson = format!("title = 'a'\n[[step]]\n{kind}\nsquare = 'a1'\n{key} = '{words}'");
        let output =
            with_lesson(lesson).run(&["check", "01-rooks.toml"], "").exits(1).complains("rooks.toml:5:");
        assert!(output.stderr.len() < 4000, "{key}: {}", output.stderr.len());
    }
}

#[test]
fn a_file_with_thousands_of_mistakes_is_told_of_the_first_ones() {
    let keys: String = (0..10_000).map(|number| format!("key{number} = 1\n")).collect();
    for (mistakes, last) in [("[[step]]\n".repeat(10_000), 201), (format!("{CORNER}{keys}"), 204)] {
        let sandbox = with_lesson(format!("title = 'a'\n{mistakes}"));
        let report = sandbox.run(&["check", "--json", "01-rooks.toml"], "").exits(1).json();
        let problems = report["problems"].as_array().unwrap();
        assert_eq!((problems.len(), &problems[199]["line"]), (201, &json!(last)));
        assert!(problems[200]["message"].as_str().unwrap().starts_with("This file has more problems."));
    }
}

#[test]
fn watch_checks_again_when_the_file_is_saved() {
    let sandbox = with_lesson("title = \"Rooks\"\n");
    let mut command = sandbox.command(&["check", "--watch", "01-rooks.toml"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let (sender, verdicts) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        stdout
            .lines()
            .map_while(Result::ok)
            .filter(|line| !line.is_empty())
            .try_for_each(|line| sender.send(line))
    });
    let next = || verdicts.recv_timeout(std::time::Duration::from_secs(60)).unwrap_or_default();
    let first = next();
    sandbox.file("01-rooks.toml", ROOKS);
    let second = next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!([first, second], ["✗ 01-rooks.toml: 1 error", "✓ 01-rooks.toml: 2 steps, proved"]);
}

#[test]
fn choices_differ_by_their_question() {
    let choice =
        |key: &str| format!("[[step]]\nkind = \"choice\"\n{key}\noptions = [\"Yes\", \"No\"]\nanswer = 1\n");
    let keys = [
        "question = \"A?\"",
        "question = \"B?\"",
        "text = \"C?\"",
        "question = { en = \"A?\", pt = \"Á?\" }\ntext = \"D\"",
    ];
    let steps = steps(&format!("title = \"T\"\n{}", keys.map(choice).concat()));
    let same_as_first: Vec<bool> = steps.iter().map(|step| step["hash"] == steps[0]["hash"]).collect();
    assert_eq!(same_as_first, [true, false, false, true]);
}

#[test]
fn a_previous_board_remembers_repetitions_and_follows_expect() {
    let steps = steps(
        r#"title = "T"
step = [
  { kind = "line", board = "start", moves = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8" },
  { kind = "result", board = "previous" },
  { kind = "play", board = "previous", goal = "move", expect = "h4" },
  { kind = "status", board = "previous" },
]"#,
    );
    assert_eq!(steps[1]["solution"], json!(["repetition"]));
    assert!(steps[3]["fen"].to_string().contains("/7P/8/PPPPPPP1/"));
}

#[test]
fn a_right_answer_is_offered_in_the_lessons_notation() {
    let step = "kind = \"mate\"\nboard = \"6k1/5ppp/8/8/8/8/8/R3K3 w -\"\nin = 1\nexpect = \"Ta7\"";
    let lesson = format!("title = \"T\"\nlanguage = \"es\"\n[[step]]\n{step}");
    let report = with_lesson(lesson).run(&["check", "--json", "01-rooks.toml"], "").json();
    assert!(report["problems"].to_string().contains("Ta8"), "{report}");
}

#[test]
fn an_answer_that_may_mean_an_options_text_is_questioned() {
    let check = |keys: &str| {
        let step =
            "title = 'a'\n[[step]]\nkind = 'choice'\nquestion = 'A knight is worth?'\noptions = [3, 5, 9]";
        with_lesson(format!("{step}\n{keys}")).run(&["check", "."], "")
    };
    check("answer = 3").succeeds().complains("answer = 1");
    check("answer = 'a'").exits(1).complains("answer = 1");
    for keys in ["answer = 1", "answer = 3\nexpect = '9'"] {
        assert_eq!(check(keys).succeeds().stderr, "");
    }
}

#[test]
fn squares_may_be_listed_with_and() {
    let step = "kind = 'route'\nboard = 'blancas: Cb1'\nstars = 'c3 y e4'";
    with_lesson(format!("title = 'a'\nlanguage = 'es'\n[[step]]\n{step}"))
        .run(&["check", "."], "")
        .succeeds();
}
