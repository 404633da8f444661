//! The kind `game`: a position played out against the tutor.

use serde_json::{Value, json};

use crate::harness::graded::{grade, judged};
use crate::harness::{Output, Sandbox};

const RETI: &str = "white: Kh8 c6; black: Ka6 h5";

fn game(goal: &str, board: &str) -> Value {
    json!({"kind": "game", "goal": goal, "board": board})
}

fn lesson(goal: &str, board: &str, more: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file(
        "t.toml",
        format!("title = 'T'\n[[step]]\nkind = 'game'\ngoal = '{goal}'\nboard = '{board}'\n{more}"),
    );
    sandbox
}

/// Pipes the solution that `check` gives into the lesson. Gives whether `check` calls the step proved.
fn played_through(goal: &str, board: &str, more: &str) -> bool {
    let sandbox = lesson(goal, board, more);
    let step = sandbox.run(&["check", "--json", "t.toml"], "").succeeds().json()["steps"][0].take();
    let lines: String = step["solution"]
        .as_array()
        .unwrap()
        .iter()
        .map(|line| format!("{}\n", line.as_str().unwrap()))
        .collect();
    sandbox.run(&["learn", "t.toml"], lines).says("1 of 1, 1 at the first try");
    step["proved"] == true
}

fn refused(goal: &str, board: &str, more: &str) -> Output {
    lesson(goal, board, more).run(&["check", "t.toml"], "").exits(1)
}

#[test]
fn lucena_is_played_through_and_not_called_proved() {
    assert!(!played_through("promote", "1K1k4/1P6/8/8/8/8/r7/2R5 w", ""));
}

#[test]
fn philidor_and_reti_are_held() {
    assert!(!played_through("draw", "4k3/7R/r7/3KP3/8/8/8/8 b", "in = 8"));
    assert!(!played_through("draw", RETI, ""));
}

#[test]
fn two_bishops_mate() {
    assert!(!played_through("win", "8/8/8/4k3/8/8/8/2B1KB2 w", ""));
}

#[test]
fn small_games_need_no_kings() {
    assert!(!played_through("capture-all", "white: Ra1; black: a7 b7 c7", ""));
    assert!(!played_through("promote", "white: a5 b5 c5; black: a7 b7 c7", "level = 2"));
    lesson("capture-all", "white: Ra1; black: a7 b7", "")
        .run(&["check", "t.toml"], "")
        .says("only played through")
        .never_says("proved");
}

#[test]
fn an_ending_of_the_tables_and_a_short_mate_are_proved() {
    assert!(played_through("win", "white: Ke1 Qd1; black: Ke5", "in = 10"));
    assert!(played_through("win", "kbK5/pp6/1P6/8/8/8/8/R7 w", "in = 2"));
}

#[test]
fn a_failure_goes_back_to_the_move_where_it_turned() {
    let step = game("draw", RETI);
    let drifting = "h8g7|g7g8|g8f8|f8g8|g8f8|f8e8|e8f8|f8e8";
    judged(&step, drifting, "loses-ground", "The game turned at your move 2, king to g8");
    judged(&step, &format!("{drifting}|g7f6"), "continue", "Black answers");
}

#[test]
fn a_move_gets_no_tick_and_a_lost_game_is_pointed_out_once() {
    let taken = lesson("draw", "4k3/7R/r7/3KP3/8/8/8/8 b", "").run(&["learn", "t.toml"], "hint\nRh6\nKd7\n");
    let taken = taken.says("What does your opponent need").never_says("✓");
    assert_eq!(taken.stdout.matches("This looks lost").count(), 1, "{}", taken.stdout);
}

#[test]
fn stalemate_and_running_out_of_moves_are_no_win() {
    let mut step = game("win", "7k/5K2/8/6Q1/8/8/8/8 w");
    judged(&step, "g5g6", "stalemate", "stalemate");
    judged(&step, "g5g4", "continue", "Black answers");
    step["in"] = 1.into();
    judged(&step, "g5g4", "too-slow", "You have used your one move");
    judged(&step, "g5g7", "right", "in one move");
}

#[test]
fn a_game_that_cannot_be_had_is_refused_with_its_cause() {
    refused("win", "white: Ke1 Be2; black: Ke8 h7", "in = 3").complains("did not reach the goal");
    refused("win", "white: Kh1 h2; black: Kh8", "").complains("decided before White has moved");
    refused("promote", "white: Ke1 Ra1; black: Ke8 h7", "").complains("no pawn to promote");
    refused("capture-all", "white: Ke1 Ra1; black: Ke8", "").complains("nothing that can be captured");
    refused("win", "white: Ke1 Ra1; black: Ke8", "level = 6").complains("level");
}

#[test]
fn against_a_draw_the_tutor_escorts_its_pawn_and_sets_the_test() {
    for kind in ["endgame", "game"] {
        let step = json!({"kind": kind, "goal": "draw", "board": "8/8/8/4k3/4p3/8/4K3/8 w"});
        assert_eq!(grade(&step, &["e2e1"])["reply"], "e5d4");
        assert_eq!(grade(&step, &["e2e1", "e1e2"])["reply"], "e4e3");
        judged(&step, "e2e1|e1e2|e2d1", "opposition-lost", "opposition");
        judged(&step, "e2e1|e1e2|e2e1", "continue", "");
    }
}

#[test]
fn a_game_won_after_taking_a_move_back_is_no_first_try() {
    for command in ["undo", "restart"] {
        lesson("win", "white: Kf7 Qg5 a4; black: Kh8 a5 b7", "")
            .run(&["learn", "t.toml"], format!("Qg1\n{command}\nQg7\n"))
            .says("counts as a hint")
            .says("1 of 1, 0 at the first try");
    }
}

#[test]
fn a_draw_that_is_safe_from_the_start_is_no_exercise() {
    refused("draw", "7k/8/8/8/8/8/P7/K7 w", "").complains("decided before");
}
