//! Routes, queens and knight's tours, as `grade` and `check` see them.

use serde_json::{Value, json};

fn grade(step: &Value, answers: &[&str], lang: &str) -> Value {
    crate::harness::run(&["grade"], json!({ "step": step, "answers": answers, "lang": lang }).to_string())
        .json()
}

/// Asserts the verdict, with the first reason's code if there is one, in every language, and some of the English.
#[track_caller]
fn assert_reply(step: &Value, answers: &[&str], verdict: &str, says: &str) {
    for lang in ["en", "pt", "es"] {
        let reply = grade(step, answers, lang);
        let got =
            [&reply["verdict"], &reply["reasons"][0]["code"]].map(|value| value.as_str().unwrap_or_default());
        assert_eq!(got.join(" ").trim(), verdict, "{reply}");
        assert!(lang != "en" || reply["message"].as_str().unwrap().contains(says), "{reply}");
    }
}

#[track_caller]
fn assert_refused(step: Value, says: &str) {
    let reply = grade(&step, &["a1"], "en");
    assert!(reply["error"].as_str().is_some_and(|error| error.contains(says)), "{reply}");
}

#[test]
fn a_route_is_typed_as_moves_or_as_a_path() {
    let step = json!({ "kind": "route", "board": "white: Ra1", "stars": "a4 h4" });
    for answers in [
        &["a4", "h4"][..],
        &["a4 h4"],
        &["A1-A4-H4"],
        &["a1a4", "a4h4"],
        &["a1 a4, a4 h4"],
        &["rook to a4 and then h4"],
        &["♖a4 ♖h4"],
    ] {
        assert_reply(&step, answers, "right", "no shorter way");
    }
    assert_reply(&step, &["a2 a4 h4"], "right", "Done in 3 moves. The shortest way takes 2");
    assert_reply(&step, &["a8"], "continue", "Stars left: a4 and h4");
    assert_reply(&step, &["a4 h9"], "unclear", "h9");
    assert_reply(&step, &["a1"], "unclear", "stands now");
}

#[test]
fn the_moves_before_a_bad_one_are_kept() {
    let step = json!({ "kind": "route", "board": "white: Ra1", "stars": "a4 h4" });
    assert_reply(&step, &["a4 h5"], "illegal wrong-shape", "rook on a4");
    assert_reply(&step, &["a4 h5"], "illegal wrong-shape", "kept: Ra4");
    assert_reply(&step, &["a4 h5", "h4"], "right", "2 moves");
}

#[test]
fn a_move_that_leaves_no_way_to_finish_is_wrong_and_not_played() {
    let knight = json!({ "kind": "route", "board": "white: Nb1", "stars": "e4", "in": 2 });
    assert_reply(&knight, &["a3"], "wrong too-slow", "you would need 3 more moves");
    assert_reply(&knight, &["a3", "d2 e4"], "right", "2 moves");
    let pawn = json!({ "kind": "route", "board": "white: e2; black: d4", "goal": "capture-all" });
    assert_reply(&pawn, &["e3", "d4"], "right", "exd4");
    let star = json!({ "kind": "route", "board": "white: e2; black: e5", "stars": "e3" });
    assert_reply(&star, &["e4"], "wrong dead-end", "pawn on e2");
}

#[test]
fn a_pawn_promotes_and_goes_on() {
    let step = json!({ "kind": "route", "board": "white: e6", "stars": "f6" });
    assert_reply(&step, &["e7 e8"], "unclear", "queen");
    for answers in [&["e7 e8=N f6"][..], &["e7", "e8 knight", "f6"], &["e6e7", "e7 e8 knight", "Nf6"]] {
        assert_reply(&step, answers, "right", "3 moves");
    }
}

#[test]
fn only_the_named_piece_moves_and_only_onto_safe_squares() {
    let step = json!({ "kind": "route", "board": "white: Ra1 Rh1 c2; black: Bd4", "square": "a1", "stars": "c4", "safe": true });
    assert_reply(&step, &["h1 h4"], "wrong wrong-piece", "rook on a1");
    assert_reply(&step, &["g1"], "wrong attacked", "bishop on d4");
    assert_reply(&step, &["rook c1"], "continue", "Rac1");
    assert_reply(&step, &["a4", "c4"], "right", "Rc4");
}

#[test]
fn a_goal_is_for_the_last_move() {
    let step = json!({ "kind": "route", "board": "start", "goal": "castle-short" });
    assert_reply(&step, &["g1 f3 e2 e3", "f1 e2", "O-O"], "right", "4 moves");
    assert_reply(&step, &["Nf3 e3 O-O"], "illegal blocked", "bishop on f1");
}

#[test]
fn a_route_that_cannot_be_walked_is_refused() {
    assert_refused(json!({ "kind": "route", "board": "white: Na1", "stars": "h8", "in": 5 }), "in = 6");
    assert_refused(json!({ "kind": "route", "board": "white: Ba1", "stars": "a2" }), "No series of moves");
    assert_refused(json!({ "kind": "route", "board": "white: Ba1" }), "stars");
    assert_refused(
        json!({ "kind": "route", "board": "white: Ba1", "goal": "capture-all" }),
        "nothing to capture",
    );
    assert_refused(
        json!({ "kind": "route", "board": "white: Ba1; black: b2", "goal": "capture-al" }),
        "capture-all",
    );
}

#[test]
fn any_eight_peaceful_queens_are_right() {
    let step = json!({ "kind": "queens", "count": 8 });
    assert_reply(&step, &["a1 b5 c8 d6 e3 f7 g2 h4"], "right", "8 queens");
    assert_reply(&step, &["Qa4, Qb2", "a4 c7d3e6", "f8 g5 and h1"], "right", "8 queens");
    assert_reply(&step, &["a1 h8 b5"], "wrong attacked", "queen on a1 attacks it along the diagonal");
    assert_reply(&step, &["impossible"], "wrong possible", "It can be done");
}

#[test]
fn a_dead_end_among_the_queens_is_told_and_can_be_left() {
    let step = json!({ "kind": "queens", "count": 8 });
    assert_reply(&step, &["a1", "b3"], "continue", "dead end");
    assert_reply(&step, &["a1 b3", "impossible"], "continue", "can be solved");
    assert_reply(&step, &["a1 b3", "remove b3", "b5 c8 d6 e3 f7 g2 h4"], "right", "8 queens");
}

#[test]
fn nine_queens_are_impossible_and_the_tutor_does_not_say_so_first() {
    let step = json!({ "kind": "queens", "count": 9 });
    assert_reply(&step, &["a1", "impossible"], "right", "two would share a rank");
    assert_eq!(grade(&step, &["a1"], "en")["message"], "Queens on the board: 1 of 9.");
    assert_eq!(grade(&step, &["não dá"], "pt")["verdict"], "right");
}

#[test]
fn a_tour_visits_each_square_once() {
    let step = json!({ "kind": "tour", "square": "a1", "size": 5 });
    let tour = "a1 b3 a5 c4 e5 d3 e1 c2 a3 b5 d4 e2 c1 a2 b4 d5 e3 d1 b2 a4 c5 e4 d2 b1 c3";
    assert_reply(&step, &[tour], "right", "all 25 squares");
    assert_reply(&step, &["Nb3", "b3a5", "knight to c4"], "continue", "4 of 25");
    assert_reply(&step, &["b2"], "illegal wrong-shape", "knight on a1");
    assert_reply(&step, &["b3 a1"], "wrong visited", "already been on a1");
    assert_reply(&step, &["b3 a5 c6"], "wrong off-board", "a1 to e5");
    assert_reply(&step, &["b3 d4 c2 e3"], "continue", "dead end");
}

#[test]
fn a_tour_that_cannot_be_made_is_refused() {
    assert_refused(json!({ "kind": "tour", "square": "b1", "size": 7 }), "changes colour");
    assert_refused(json!({ "kind": "tour", "square": "h8", "size": 6 }), "outside this board");
}

#[test]
fn what_is_typed_after_the_end_is_told_and_not_judged() {
    let route = json!({ "kind": "route", "board": "white: Ra1", "stars": "a4" });
    assert_reply(&route, &["a4 h4 g5"], "right", "left out \"h4 g5\"");
    assert_reply(&json!({ "kind": "queens", "count": 2 }), &["a1 b3 h8"], "right", "left out \"h8\"");
    let tour = "b3 a5 c4 e5 d3 e1 c2 a3 b5 d4 e2 c1 a2 b4 d5 e3 d1 b2 a4 c5 e4 d2 b1 c3 a1";
    assert_reply(&json!({ "kind": "tour", "square": "a1", "size": 5 }), &[tour], "right", "left out \"a1\"");
}
