//! Questions that moves answer.

use serde_json::{Value, json};

use super::{expect, grade, grade_in, message};

#[test]
fn every_way_out_of_check_counts_and_each_other_move_has_its_reason() {
    let board = "r3k3/8/8/8/6R1/K7/8/8 w";
    let any = json!({ "kind": "play", "board": board, "goal": "move" });
    expect(
        "pt",
        &any,
        &[
            ("T de G4 para A4", "right"),
            ("Rb2", "right"),
            ("Tg8", "illegal still-in-check"),
            ("Rxyz", "unclear"),
        ],
    );
    expect(
        "en",
        &json!({ "kind": "play", "board": board, "goal": "block" }),
        &[("Ra4", "right"), ("Kb2", "wrong not-block")],
    );
    let all = json!({ "kind": "all-moves", "board": board, "goal": "move" });
    expect(
        "en",
        &all,
        &[
            ("Kb2 Kb3, Kb4 and Ra4", "right"),
            ("b2 b3 b4|g4 a4", "right"),
            ("Kb2", "continue"),
            ("Kb2|done", "wrong missing"),
            ("Kb2 Kzz", "unclear"),
        ],
    );
}

#[test]
fn a_move_must_be_the_piece_square_and_promotion_asked_for() {
    let step = json!({ "kind": "play", "board": "5r2/4P3/8/8/8/k7/8/7K w", "goal": "promote", "to": "f8", "promote-to": "knight" });
    expect(
        "en",
        &step,
        &[
            ("exf8=N", "right"),
            ("exf8", "unclear"),
            ("exf8=Q", "wrong other-promotion"),
            ("e8=N", "wrong other-square"),
        ],
    );
}

#[test]
fn a_piece_is_placed_on_any_square_that_mates() {
    let step = json!({ "kind": "place", "board": "white: Kg1; black: Kg8 f7 g7 h7", "piece": "rook", "goal": "mate" });
    expect(
        "en",
        &step,
        &[
            ("a8", "right"),
            ("Re8", "right"),
            ("rook on b8", "right"),
            ("f8", "wrong can-capture"),
            ("f7", "wrong occupied"),
            ("a1", "wrong not-check"),
        ],
    );
}

#[test]
fn a_mate_takes_every_key_and_refutes_every_try() {
    let step = json!({ "kind": "mate", "board": "7k/8/5K2/8/8/8/8/R7 w", "in": 2 });
    expect(
        "en",
        &step,
        &[
            ("Kf7|Rh1", "right"),
            ("Kg6|Ra8", "right"),
            ("Ra8|Kf7", "continue"),
            ("Kg7", "illegal into-check"),
            ("Kf7 Kh7 Rh1", "unclear"),
        ],
    );
    let key = grade(&step, &["Kf7"]);
    let attempt = grade(&step, &["Ra8"]);
    assert_eq!((&key["move"], &key["reply"]), (&json!("f6f7"), &json!("h8h7")));
    assert_eq!((&attempt["verdict"], &attempt["refutation"]), (&json!("wrong"), &json!("h8h7")));
    expect(
        "en",
        &json!({ "kind": "mate", "board": "7k/8/6K1/8/8/8/8/5Q2 w", "in": 1 }),
        &[("Qf8", "right"), ("Qf7", "wrong stalemate")],
    );
}

#[test]
fn every_defence_is_met_in_turn() {
    let step = json!({ "kind": "mate", "board": "1k6/7Q/8/2K5/8/8/8/8 w", "in": 2, "every-defense": true });
    assert_eq!(grade(&step, &["Kb6"])["reply"], "b8a8");
    assert_eq!(grade(&step, &["Kb6", "Qa7"])["reply"], "b8c8");
    expect("en", &step, &[("Kb6|Qa7", "continue"), ("Kb6|Qa7|Qc7", "right")]);
}

#[test]
fn a_reply_says_nothing_twice_and_calls_no_losing_move_safe() {
    let message = |step: Value, answer| grade(&step, &[answer])["message"].as_str().unwrap().to_owned();
    let pin = json!({ "kind": "play", "board": "white: Kg1 Ra1 Bc3; black: Ke8 Qe5", "goal": ["attack", "win-material"], "target": "e5" });
    assert_eq!(message(pin, "Re1").matches("You win").count(), 1);
    let safe = json!({ "kind": "play", "board": "white: Kg1 Qd4; black: Kg8 e6", "goal": "safe" });
    assert!(!message(safe, "Qd5").contains("That is safe"));
}

#[test]
fn a_needless_rank_is_not_guessed_at() {
    let play = |board: &str| json!({ "kind": "play", "goal": "move", "board": board });
    expect("en", &play("white: Nb1 Bc1"), &[("B1D2", "unclear"), ("B1d2", "unclear"), ("b1d2", "right")]);
    expect("es", &play("white: Kd1 Qe1"), &[("D1E2", "unclear")]);
    assert_eq!(grade(&play("white: Nb1 Bc1 Bc3"), &["B1d2"])["move"], "c1d2");
}

#[test]
fn two_moves_at_once_are_not_one_illegal_move() {
    let mate = json!({ "kind": "mate", "board": "kbK5/pp6/1P6/8/8/8/8/R7 w", "in": 2 });
    expect("en", &mate, &["Ra6, b7", "Ra6 and b7", "Ra6 b7#"].map(|line| (line, "unclear")));
    expect("en", &mate, &[("Ra1 b7", "illegal wrong-shape")]);
}

#[test]
fn the_piece_alone_completes_a_promotion() {
    let play = json!({ "kind": "play", "goal": "promote", "board": "white: e7 Ka1" });
    for (lang, piece, m) in
        [("es", "dama", "e7e8q"), ("en", "Q", "e7e8q"), ("en", "a knight", "e7e8n"), ("pt", "T", "e7e8r")]
    {
        assert_eq!(grade_in(lang, &play, &["e8", piece])["move"], m);
    }
    expect("en", &play, &[("queen", "unclear"), ("e8|what|queen", "right")]);
    expect(
        "en",
        &json!({ "kind": "route", "stars": "a8", "board": "white: e6" }),
        &[("e7 e8|rook|a8", "right")],
    );
}

#[test]
fn a_fork_is_right_though_another_wins_more() {
    let step = json!({ "kind": "play", "goal": "fork", "board": "white: Kg1 Rc1 Bh4; black: Kh7 Ra8 Nd4 a7 b7 g7", "turn": "black" });
    for (fork, remark) in [("Nf3+", true), ("Ne2+", false)] {
        let reply = grade(&step, &[fork]);
        assert_eq!(reply["verdict"], "right");
        assert_eq!(reply["message"].to_string().contains("Another fork"), remark, "{reply}");
    }
}

#[test]
fn a_move_that_is_read_loosely_is_named_once() {
    let step = json!({ "kind": "play", "board": "white: Ra1", "goal": "move" });
    let reply = grade_in("pt", &step, &["a2"]);
    assert!(message(&reply).starts_with("Entendi assim: a torre vai para a2 (Ta2)."), "{reply}");
    assert_eq!(message(&reply).matches("Ta2").count(), 1, "{reply}");
}

#[test]
fn the_english_letter_of_the_rook_is_explained() {
    let step = json!({ "kind": "play", "board": "white: Kg1 Ra1", "goal": "move" });
    assert!(message(&grade_in("pt", &step, &["Ra8"])).contains("a torre é T"));
    assert!(!message(&grade_in("pt", &step, &["Rb8"])).contains("a torre é T"));
}

#[test]
fn naming_the_piece_to_be_taken_is_no_illegal_move() {
    let step = json!({ "kind": "play", "board": "white: Rf2; black: f7 b3", "goal": "capture" });
    expect("pt", &step, &[("o peão de f7", "unclear"), ("peão b3", "illegal no-piece")]);
    assert!(message(&grade_in("pt", &step, &["o peão de f7"])).contains("f2 f7"));
}

#[test]
fn a_solved_mate_names_its_other_keys() {
    let step = json!({ "kind": "mate", "board": "7k/8/5K2/8/8/8/8/R7 w", "in": 2 });
    assert!(message(&grade(&step, &["Kg6", "Ra8"])).ends_with("also have started with Kf7."));
}

#[test]
fn a_piece_named_where_it_stands_is_told_so() {
    let reply = grade(&json!({ "kind": "play", "board": "white: Rc7", "goal": "move" }), &["Rc7"]);
    assert_eq!(reply["verdict"], "unclear");
    assert!(message(&reply).contains("your rook already stands"), "{reply}");
}

#[test]
fn a_mistake_among_several_moves_gives_the_line_its_verdict() {
    let board = "white: Kh1 Qd4 h2 g2; black: Kb8 b7 Rg7 Na4";
    let step = json!({ "kind": "all-moves", "board": board, "goal": "best-capture" });
    expect("en", &step, &[("Qxa4", "continue")]);
    assert_eq!(grade(&step, &["Qxa4, h3"])["verdict"], "wrong");
}
