//! Drills as a learner and a teacher meet them.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::process::Stdio;

use crate::harness::{Sandbox, run};
use serde_json::Value;

/// The topics that are answered with one of a few words.
const PICKS: [&str; 6] = ["square-color", "is-check", "is-legal", "can-castle", "en-passant", "status"];

/// The topics whose questions each take the judge a good part of a second to make and to check.
const JUDGED: [&str; 8] = [
    "fork",
    "pin-and-win",
    "skewer",
    "discovered-attack",
    "remove-defender",
    "trapped-piece",
    "tactics",
    "stop-mate",
];

fn topics() -> Vec<String> {
    let list = run(&["drill", "topics"], "").succeeds().stdout;
    let rows = list.lines().take_while(|line| !line.is_empty());
    rows.map(|row| row.split(' ').next().unwrap().to_owned()).collect()
}

/// The steps of an exported drill, which `check` has passed without a word.
fn exported(order: &str) -> Vec<Value> {
    let sandbox = Sandbox::new();
    let args: Vec<&str> = ["drill", "--export"].into_iter().chain(order.split(' ')).collect();
    sandbox.file("drill.toml", sandbox.run(&args, "").succeeds().stdout);
    let report = sandbox.run(&["check", "--json", "drill.toml"], "").succeeds().json();
    assert_eq!(report["problems"], serde_json::json!([]), "{order}");
    report["steps"].as_array().unwrap().clone()
}

fn solutions(steps: &[Value]) -> String {
    let lines = steps.iter().flat_map(|step| step["solution"].as_array().unwrap());
    lines.map(|line| format!("{}\n", line.as_str().unwrap())).collect()
}

fn assert_distinct(topic: &str, steps: &[Value]) {
    let question =
        |step: &Value| ["fen", "square", "side", "move", "stars", "goal"].map(|key| step[key].to_string());
    let distinct = steps.iter().map(question).collect::<BTreeSet<_>>().len();
    let possible = if topic == "square-color" { steps.len().min(64) } else { steps.len() };
    assert!(distinct * 100 >= possible * 95, "{topic}: {distinct} of {}", steps.len());
}

fn assert_balanced(topic: &str, steps: &[Value]) {
    let mut answers = BTreeMap::<String, usize>::new();
    for step in steps {
        *answers.entry(step["solution"].to_string()).or_default() += 1;
    }
    assert!(answers.values().all(|times| times * 100 <= steps.len() * 60), "{topic}: {answers:?}");
}

#[test]
fn every_topic_exports_a_lesson_whose_solutions_finish_the_drill() {
    let topics = topics();
    assert!(topics.len() >= 32, "{topics:?}");
    // The table of two rooks and the longer mates take too long without optimisation.
    for topic in
        topics.iter().filter(|topic| !["two-rooks", "endgame", "mate-in-3"].contains(&topic.as_str()))
    {
        let steps = exported(&format!("{topic} --seed 4 --count 5"));
        assert_distinct(topic, &steps);
        run(&["drill", topic, "--seed", "4", "--count", "5"], solutions(&steps))
            .succeeds()
            .says("5 of 5 (100%)");
    }
}

#[test]
#[ignore = "slow without --release"]
fn many_questions_of_each_topic_are_proved_distinct_and_balanced() {
    for topic in topics() {
        let count = if JUDGED.contains(&&*topic) { 50 } else { 1000 };
        let steps = exported(&format!("{topic} --seed 1 --count {count}"));
        assert_eq!(steps.len(), count);
        assert_distinct(&topic, &steps);
        assert_balanced(&topic, &steps);
        run(&["drill", &topic, "--seed", "1"], solutions(&steps[..20])).succeeds().says("20 of 20 (100%)");
    }
}

#[test]
fn guessing_does_not_pay_even_in_a_short_run() {
    for topic in PICKS {
        assert_balanced(topic, &exported(&format!("{topic} --seed 2 --level 3")));
    }
}

#[test]
fn a_seed_gives_these_questions_on_every_machine() {
    let boards = |order| {
        exported(order).iter().map(|step| step["board"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(
        boards("attacks --seed 1 --count 3"),
        ["4n3/8/8/8/8/8/8/8 b -", "8/8/8/8/8/3Q4/8/8 w -", "8/5k2/4pN2/1p2Pp2/1b6/6B1/5P2/6K1 w -"]
    );
    assert_eq!(
        boards("mate-in-1 --seed 18446744073709551615 --count 1 --level 3"),
        ["r3kb1r/3R1p2/6p1/1Bp5/R7/4P3/P6P/6K1 w kq"]
    );
}

#[test]
fn an_export_has_ten_questions_a_translated_title_and_its_own_command() {
    let file = run(&["drill", "ataques", "--piece", "cavalo", "--export"], "").succeeds();
    let file =
        file.says("Treino: Casas atacadas (cavalo)").says("Práctica: Casillas atacadas (caballo)").stdout;
    assert_eq!(file.matches("[[step]]").count(), 10);
    let command: Vec<&str> = file.lines().next().unwrap().split(' ').skip(2).collect();
    assert_eq!(run(&command, "").succeeds().stdout, file);
}

#[test]
fn every_drill_that_a_lesson_names_exists() {
    let mut named = BTreeSet::new();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons")).unwrap() {
        let lesson: toml::Table = std::fs::read_to_string(entry.unwrap().path()).unwrap().parse().unwrap();
        named.extend(lesson.get("drill").map(|drill| drill.as_str().unwrap().to_owned()));
    }
    assert!(named.len() > 10);
    for drill in named {
        // Only an order that has been read is refused for its clock, and nothing slow is generated.
        run(&["drill", &drill, "--export", "--seconds", "1"], "").exits(2).complains("no clock");
    }
}

#[test]
fn the_summary_names_the_pattern_in_the_mistakes() {
    // Each bishop's list is given without the squares behind it, called done, and then finished.
    // A list with no square at all shows no pattern.
    let steps = exported("attacks bishop --seed 6 --level 1 --count 6");
    let mut lines = String::new();
    let mut missed = 0;
    let mut blank = 0;
    for step in &steps {
        let rank = |square: &str| square.as_bytes()[1];
        let own = rank(step["square"].as_str().unwrap());
        let is_white = step["fen"].as_str().unwrap().contains('B');
        let (ahead, behind): (Vec<&str>, Vec<&str>) = step["solution"][0]
            .as_str()
            .unwrap()
            .split(' ')
            .partition(|square| (rank(square) > own) == is_white);
        lines += &format!("{}\n", ahead.join(" "));
        if !behind.is_empty() {
            lines += &format!("done\n{}\n", behind.join(" "));
            missed += 1;
            blank += usize::from(ahead.is_empty());
        }
    }
    run(&["drill", "attacks", "bishop", "--seed", "6", "--level", "1", "--count", "6"], lines)
        .succeeds()
        .says(&format!("You missed backward diagonals {} times.", missed - blank))
        .says(&format!("first try: {} of 6", 6 - missed))
        .says("A question took you about")
        .never_says("forward diagonals");
}

#[test]
fn a_run_ends_with_its_summary_however_it_is_left() {
    for last in ["", "back\n", "quit\n"] {
        let output = run(&["drill", "is-legal", "--seed", "1"], format!("skip\n{last}")).succeeds();
        assert_eq!(output.stdout.matches("first try: 0 of 1 (0%)").count(), 1, "{}", output.stdout);
    }
}

/// Answers the first `count` colour questions of a drill that has no seed, rightly, and gives all that it said.
fn colours_answered(sandbox: &Sandbox, options: &[&str], count: usize) -> String {
    use std::io::BufRead;
    let mut command = sandbox.command(&[&["drill", "square-color"], options].concat());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = std::io::BufReader::new(child.stdout.take().unwrap());
    let mut said = Vec::new();
    for _ in 0..count {
        output.read_until(b'?', &mut said).unwrap();
        let digit = said.iter().rposition(u8::is_ascii_digit).unwrap();
        writeln!(input, "{}", if (said[digit] + said[digit - 1]) % 2 == 0 { "dark" } else { "light" })
            .unwrap();
    }
    drop(input);
    String::from_utf8(said).unwrap()
        + &std::io::read_to_string(output).unwrap()
        + &child.wait().unwrap().to_string()
}

#[test]
fn the_level_follows_the_results_of_its_topic_unless_there_is_a_seed() {
    let sandbox = Sandbox::new();
    let seeded = || sandbox.run(&["drill", "square-color", "--seed", "3"], "").stdout;
    let before = seeded();
    assert!(colours_answered(&sandbox, &[], 4).contains("on to level 2"));
    sandbox.run(&["drill", "square-color"], "").says("level 2");
    sandbox.run(&["drill", "attacks"], "").says("level 1");
    assert_eq!(seeded(), before);
    sandbox.run(&["drill", "square-color"], "skip\nskip\n").says("back to level 1");
}

#[test]
fn a_sprint_keeps_the_personal_best() {
    let sandbox = Sandbox::new();
    let sprint = ["--seconds", "600"];
    assert!(colours_answered(&sandbox, &sprint, 2).contains("A new personal best: 2!"));
    assert!(!colours_answered(&sandbox, &sprint, 1).contains("A new personal best"));
    assert!(colours_answered(&sandbox, &sprint, 3).contains("A new personal best: 3! It was 2."));
}

#[test]
fn a_sprint_stays_at_one_level_and_tells_when_a_question_cannot_score() {
    let lines = format!("a1 a2 h7 h8\ndone\n{}", "skip\n".repeat(3));
    run(&["drill", "attacks", "knight", "--seconds", "600", "--seed", "1"], lines)
        .says("can no longer score")
        .says("level 1 · question 4")
        .never_says("You missed");
}

#[cfg(unix)]
#[test]
fn at_a_terminal_a_sprint_waits_for_enter() {
    let mut terminal = Sandbox::new().terminal(&["drill", "is-check", "--seconds", "600"], (80, 24));
    assert!(terminal.until("1> ").contains("from the moment you press Enter"));
    terminal.press("\r").until("Time left: 600");
}

#[test]
fn an_answer_after_the_time_does_not_count() {
    use std::io::BufRead;
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["drill", "is-check", "--seconds", "1"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut output = std::io::BufReader::new(child.stdout.take().unwrap());
    output.read_until(b'?', &mut Vec::new()).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(1100));
    child.stdin.take().unwrap().write_all(b"yes\n").unwrap();
    let said = std::io::read_to_string(output).unwrap();
    assert!(child.wait().unwrap().success());
    assert!(said.contains("Time is up") && said.contains("No question was answered"), "{said}");
}

#[test]
fn a_blindfold_lists_the_pieces_and_never_draws_them() {
    let args = ["drill", "moves", "--seed", "1", "--board", "ascii"];
    let has_a_king_drawn = |said: &str| said.lines().any(|row| row.contains(". ") && row.contains(" K"));
    assert!(has_a_king_drawn(&run(&args, "solution\n").stdout));
    let blind = run(&[&args[..], &["--blindfold"]].concat(), "solution\n").says("White: king on");
    assert!(!has_a_king_drawn(&blind.stdout), "{}", blind.stdout);
}

#[test]
fn the_repl_opens_a_drill_and_comes_back_to_the_lesson() {
    let output = run(&["learn", "1", "--lang", "pt"], "treinar atqaues\ntreinar ataques cavalo 3\nvoltar\n")
        .succeeds();
    let said = output.says("\"ataques\"").stdout;
    let (_, after) = said.split_once("Casas atacadas (cavalo) · nível 3 · pergunta 1").unwrap();
    assert!(after.contains(" · 1 de "), "{after}");
}

#[test]
fn wrong_usage_names_the_repair() {
    run(&["drill", "mate-in-4"], "").exits(2).complains("Did you mean \"mate-in-");
    run(&["drill", "--level", "6"], "").exits(2).complains("5");
    run(&["drill", "--piece", "dragon"], "").exits(2).complains("knight");
    run(&["drill", "can-castle", "--piece", "rook"], "").exits(2).complains("Leave the piece out");
}
