//! Leaving a step, a game or a computer and coming back changes no mark and loses no work.

use crate::harness::Sandbox;

const TWO_STEPS: &str = "title = 'T'\n[[step]]\nkind = 'square-color'\nsquare = 'a1'\n\
                         [[step]]\nkind = 'mate'\nin = 1\nboard = 'white: Kc2 Qb8; black: Ka1'\n";

#[test]
fn hints_still_count_after_going_back_and_quitting() {
    let sandbox = Sandbox::new();
    sandbox.file("t.toml", TWO_STEPS).run(&["learn", "t.toml"], "dark\nhint\nhint\nback\nquit\n").succeeds();
    sandbox.run(&[], "\nQb2\n").says("2 of 2, 1 at the first try");
}

#[test]
fn a_game_that_is_opened_again_from_a_drill_keeps_the_later_moves() {
    let sandbox = Sandbox::new();
    sandbox
        .run(&["play", "--friend", "--no-coach"], "e4\ndrill attacks\nplay\ne5\nNf3\nback\nback\na6\n")
        .succeeds();
    sandbox.run(&["play"], "moves\n").says("Nf3");
}

#[test]
fn a_later_hand_in_does_not_make_the_tutor_forget_where_a_lesson_is() {
    let [here, there] = [Sandbox::new(), Sandbox::new()];
    for sandbox in [&here, &there] {
        sandbox.file("week/t.toml", TWO_STEPS).run(&["learn", "week/t.toml"], "dark\n").succeeds();
    }
    here.file("a.json", there.run(&["progress", "export"], "").stdout)
        .run(&["progress", "import", "a.json"], "")
        .succeeds();
    here.run(&["learn", "rook"], "open t\n").says("T · ");
}

#[test]
fn a_skill_that_is_always_given_up_is_a_weak_one() {
    let sandbox = Sandbox::new();
    sandbox.run(&["drill", "attacks", "rook"], "solution\n".repeat(3)).succeeds();
    sandbox.run(&["progress"], "").says("drill attacks rook");
}
