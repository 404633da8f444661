//! Review. Time passes by importing a hand-in whose answers are moved into the past.

use super::*;

/// A computer on which `hand_in` was done so many days ago.
fn aged(hand_in: &str, days: i64) -> Sandbox {
    let mut json: Value = serde_json::from_str(hand_in).unwrap();
    for question in json["questions"].as_array_mut().unwrap() {
        for answer in question["answers"].as_array_mut().unwrap() {
            answer["at"] = (answer["at"].as_i64().unwrap() - days * 86_400_000).into();
        }
    }
    let sandbox = Sandbox::new();
    sandbox.file("old.json", json.to_string()).run(&["progress", "import", "old.json"], "").succeeds();
    sandbox
}

#[test]
fn with_nothing_due_it_says_what_to_do() {
    let sandbox = with_homework();
    sandbox.run(&["review"], "").succeeds().says("nothing to review yet").says("chess-tutor drill");
    sandbox.run(&["learn", "homework.toml"], SOLUTIONS).never_says("due for review");
    sandbox.run(&["review"], "").succeeds().says("The next review is in 3 days.");
}

#[test]
fn castling_through_check_brings_a_new_position_with_that_trap() {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml"], "\nb3 c2\nO-O\nO-O-O\n");
    sandbox.run(&[], "").says("One thing is due for review.").says("Homework · 4 of 4");
    sandbox.run(&["review"], "skip\n").says("castling through check");

    let json: Value = serde_json::from_str(&export(&sandbox, "default")).unwrap();
    let asked =
        json["questions"].as_array().unwrap().iter().find(|its| its["answers"][0]["mode"] == "review");
    let fen = asked.unwrap()["question"]["fen"].as_str().unwrap();
    assert!(!HOMEWORK.contains(fen.split(' ').next().unwrap()));
    let step = serde_json::json!({"kind": "play", "board": fen, "goal": "move"});
    let requests =
        ["O-O", "O-O-O"].map(|typed| format!("{}\n", serde_json::json!({"step": step, "answers": [typed]})));
    sandbox.run(&["grade"], requests.concat()).says("castle-through-check");
}

#[test]
fn a_missed_question_with_no_drill_comes_back_until_it_is_known() {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml"], "\nb3 c2\nO-O-O\nb\n");
    std::fs::remove_file(sandbox.path("homework.toml")).unwrap();
    sandbox.run(&["review"], "b\na\n").says("gave you trouble today").says("Who moves first?");
    sandbox.run(&["review"], "a\n").says("Who moves first?");
    sandbox.run(&["review"], "").says("The next review is tomorrow.");
    aged(&export(&sandbox, "default"), 1).run(&["review"], "").says("and got it right yesterday");
}

#[test]
fn a_skill_comes_due_as_it_fades() {
    let done = hand_in("default", "\nb3 c2\n");
    aged(&done, 1).run(&["review"], "").says("in 2 days");
    aged(&done, 5).run(&["review"], "").says("You last practised this 5 days ago").says("knight");
}

#[test]
fn the_reason_does_not_give_a_yes_or_no_away() {
    let sandbox = Sandbox::new();
    let lesson = "title = \"T\"\n[[step]]\nkind = \"is-check\"\nboard = \"k7/8/8/8/8/8/8/1R5K b\"\n";
    sandbox.file("t.toml", lesson).run(&["learn", "t.toml"], "yes\n");
    let mistake = "seeing a check that is not there";
    sandbox.run(&["review"], "").says("gave you trouble today").never_says(mistake);
    sandbox.run(&["review"], "no\n").says(mistake);
}

/// A knight that a pawn takes on d4 or on b4.
const KNIGHT: &str = "7k/pp5p/8/2p5/8/8/PPN3PP/6K1 w";

#[test]
fn a_blunder_in_a_game_comes_back_until_a_safe_move_is_found_and_travels_in_a_hand_in() {
    let sandbox = Sandbox::new();
    sandbox.run(&["play", "--from", KNIGHT], "Nd4\nyes\n").says("Take your move back?");
    sandbox.run(&[], "").says("One thing is due for review.");
    assert_eq!(attempts(&sandbox, "default"), 0);
    for computer in [&aged(&export(&sandbox, "default"), 0), &sandbox] {
        computer.run(&["review"], "").says("Find a better move").says("You chose knight to d4");
        computer.run(&["review"], "Ne3\n").says("You chose knight to d4").says("✓");
        computer.run(&["review"], "").says("Nothing is due for review today.");
    }
}

#[test]
fn learners_who_blunder_in_one_position_each_review_their_own_move() {
    let sandbox = Sandbox::new();
    let blunders = [("Ana", "d4"), ("Bia", "b4")];
    for (name, square) in blunders {
        sandbox.run(&["play", "--from", KNIGHT, "--learner", name], format!("N{square}\nyes\n")).succeeds();
    }
    for (name, square) in blunders {
        sandbox.run(&["review", "--learner", name], "").says(&format!("You chose knight to {square}"));
    }
}

#[test]
fn a_mistake_about_the_rook_is_reviewed_with_a_rook() {
    let sandbox = Sandbox::new();
    let step = "title = 'a'\n[[step]]\nkind = 'is-legal'\nboard = 'white: Ra1 a2'\nmove = 'a1a4'\n";
    sandbox.file("a.toml", step).run(&["learn", "a.toml"], "yes\n").succeeds();
    let shown = sandbox.run(&["review"], "skip\nskip\n").succeeds().stdout;
    let asked: Vec<_> = shown.lines().filter(|line| line.contains("(type yes")).collect();
    assert!(!asked.is_empty() && asked.iter().all(|line| line.contains("the rook on")), "{shown}");
}

#[test]
fn an_unsound_sacrifice_is_set_for_review_and_a_sound_one_is_not() {
    let sandbox = Sandbox::new();
    let greek_gift = "r1bq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R1BQK2R w KQ";
    sandbox.run(&["play", "--from", greek_gift], "Bxh7\n").never_says("Take your move back?");
    sandbox.run(&["review"], "").says("nothing to review");
    sandbox.run(&["play", "--from", "6k1/5ppp/8/8/8/3B4/5PPP/6K1 w"], "Bxh7\n").says("Take your move back?");
    sandbox.run(&["review"], "").says("You chose bishop takes h7");
}

#[test]
fn the_review_of_a_blunder_ends_with_the_coachs_own_move() {
    let sandbox = Sandbox::new();
    sandbox.run(&["play", "--seed", "1", "--from", "6k1/3n1ppp/2p5/1B6/8/4N3/5PPP/6K1 w"], "Nd5\n");
    sandbox.run(&["review"], "solution\n").says("The coach's own choice: bishop takes");
}
