//! The built-in course, played from end to end.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::harness::{Sandbox, run};
use serde_json::Value;

const LANGUAGES: [&str; 3] = ["en", "pt", "es"];

/// Every step, with its solution as it is typed in `lang`. Proving them is slow, so the tests share it.
fn steps(lang: &str) -> &'static [Value] {
    static PROVED: [OnceLock<Vec<Value>>; 3] = [const { OnceLock::new() }; 3];
    PROVED[LANGUAGES.iter().position(|&its| its == lang).unwrap()].get_or_init(|| {
        let report = run(&["check", "--json", "--lang", lang], "").succeeds().json();
        assert_eq!(report["problems"], Value::Array(Vec::new()));
        report["steps"].as_array().unwrap().clone()
    })
}

/// Pipes each lesson's solutions into `learn`, and expects the summary of a perfect lesson.
fn play_through(lang: &str, summary: fn(usize) -> String) {
    let mut lessons: BTreeMap<String, (String, usize)> = BTreeMap::new();
    for step in steps(lang) {
        let (typed, exercises) = lessons.entry(step["lesson"].as_str().unwrap().to_owned()).or_default();
        typed.extend(
            step["solution"].as_array().unwrap().iter().flat_map(|line| [line.as_str().unwrap(), "\n"]),
        );
        *exercises += usize::from(step["kind"] != "explain");
    }
    let sandbox = Sandbox::new();
    for (id, (typed, exercises)) in &lessons {
        sandbox
            .run(&["learn", id, "--lang", lang], typed)
            .succeeds()
            .says(&summary(*exercises))
            .never_says("✗")
            .never_says("{");
    }
}

#[test]
fn every_lesson_can_be_finished_in_english() {
    play_through("en", |n| format!("You solved {n} of {n}, {n} at the first try."));
}

#[test]
fn every_lesson_can_be_finished_in_portuguese() {
    play_through("pt", |n| format!("Você resolveu {n} de {n}, {n} de primeira."));
}

#[test]
fn every_lesson_can_be_finished_in_spanish() {
    play_through("es", |n| format!("Resolviste {n} de {n}, {n} al primer intento."));
}

/// A debug build stops at a message that cannot be worded.
#[test]
fn every_step_has_hints_and_a_solution_in_every_language() {
    let steps = steps("en");
    let mut ids: Vec<&str> = steps.iter().map(|step| step["lesson"].as_str().unwrap()).collect();
    ids.dedup();
    let rules = ids.iter().position(|&id| id == "rules-test").unwrap();
    for (turn, (lang, over)) in
        [("en", "· finished"), ("pt", "· fim"), ("es", "· fin")].into_iter().enumerate()
    {
        let sandbox = Sandbox::new();
        // The later lessons are slow to judge and share their messages, so they take the languages in turn.
        for (_, id) in ids.iter().enumerate().filter(|&(at, _)| at <= rules || at % 3 == turn) {
            let of_lesson = steps.iter().filter(|step| step["lesson"] == *id);
            let typed: String = of_lesson
                .map(|step| {
                    if step["kind"] == "explain" {
                        "explain\n\n"
                    } else {
                        "hint\nhint\nhint\nwhy e4\nqwerty\nsolution\n"
                    }
                })
                .collect();
            sandbox.run(&["learn", id, "--lang", lang], typed).succeeds().says(over).never_says("{");
        }
    }
}

#[test]
fn the_course_is_mostly_chess_and_seldom_a_choice() {
    let steps = steps("en");
    let count = |kind: &str| steps.iter().filter(|step| step["kind"] == kind).count();
    let exercises = steps.len() - count("explain");
    assert!(exercises >= 700, "{exercises} exercises");
    assert!(count("choice") * 10 <= exercises);
}

#[test]
fn every_wrong_option_of_the_course_has_its_feedback() {
    for step in steps("en").iter().filter(|step| step["kind"] == "choice") {
        let foreseen = step["feedback"].as_object().map_or(0, serde_json::Map::len);
        assert_eq!(foreseen + 1, step["options"].as_array().unwrap().len(), "{}", step["id"]);
    }
}

#[test]
fn every_step_of_the_first_release_keeps_its_id_and_its_question() {
    let now: Vec<String> = steps("en")
        .iter()
        .map(|step| {
            let [lesson, id, hash] = ["lesson", "id", "hash"].map(|key| step[key].as_str().unwrap());
            if step["kind"] == "explain" { format!("{lesson} {id}") } else { format!("{lesson} {id}={hash}") }
        })
        .collect();
    for line in include_str!("frozen/course-1-steps.txt").lines() {
        let (lesson, steps) = line.split_once(' ').unwrap();
        let lost: Vec<&str> =
            steps.split(' ').filter(|step| !now.contains(&format!("{lesson} {step}"))).collect();
        assert!(lost.is_empty(), "{lesson}: {lost:?}");
    }
}

#[test]
fn a_piece_moves_at_once_and_each_lesson_on_one_ends_in_a_game() {
    let steps = steps("en");
    assert!(steps[..3].iter().any(|step| step["kind"] == "route" || step["kind"] == "play"));
    for piece in ["rook", "bishop", "queen", "king", "knight", "pawn"] {
        assert_eq!(steps.iter().rfind(|step| step["lesson"] == piece).unwrap()["kind"], "game", "{piece}");
    }
}

#[test]
fn every_explanation_has_a_second_one() {
    let lacking = steps("en").iter().filter(|step| step["kind"] == "explain" && step["again"].is_null());
    assert_eq!(lacking.map(|step| format!("{}/{}", step["lesson"], step["id"])).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_pieces_that_have_been_set_up_stay_on_the_board() {
    run(&["learn", "setup"], "\na1 h1\nb1\n").says("R+N+. . . . . R");
}
