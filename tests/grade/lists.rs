//! Lists of squares and pieces, and their counts.

use serde_json::json;

use super::{expect, grade, grade_in, message, rook};

#[test]
fn each_stray_square_has_its_own_reason() {
    let reply = grade(&rook(), &["d4 e7 b4 f5"]);
    assert_eq!(reply["extra"], json!(["b4", "e7", "f5"]));
    assert_eq!(reply["missing"], json!(["e1", "e2", "e3", "e5", "e6", "f4", "g4", "h4"]));
    let reasons = json!([
        { "code": "blocked", "about": "b4", "squares": ["c4"] },
        { "code": "blocked", "about": "e7", "squares": ["e6"] },
        { "code": "wrong-shape", "about": "f5", "squares": ["e4"] },
    ]);
    assert_eq!(reply["reasons"], reasons);
    assert!(reply["message"].as_str().unwrap().contains("Not e7. The pawn on e6 is in the way"));
}

#[test]
fn a_list_comes_in_any_ordinary_form() {
    let right = [
        "d4e1e2e3e5e6f4g4h4",
        "D4, E1-E3; e5 and e6, f4 to h4.",
        "e1-e6 d4-h4",
        "e1-e6 c4-h4",
        "d4 e1 e2 e3|e5 Rxe6|from f4 to h4",
        "d4 e1-e3 e5 the pawn f4-h4 and the bishop",
        "d4 e1-e3 e5, rook takes e6, f4-h4, done",
        "Bc4 d4 e1–e3 e5 e4xe6 f 4 g4 h4",
    ];
    expect("en", &rook(), &right.map(|line| (line, "right")));
    expect(
        "pt",
        &rook(),
        &[("de e1 a e3, d4 e e5, o peão, de f4 até h4", "right"), ("d4|pronto", "wrong missing")],
    );
    expect(
        "es",
        &rook(),
        &[("desde e1 hasta e3, d4 y e5, Txe6, f4-h4", "right"), ("ninguna", "wrong missing")],
    );
}

#[test]
fn a_typo_in_a_list_is_unclear_and_keeps_nothing() {
    expect(
        "en",
        &rook(),
        &["d4 e9", "d44", "i4", "ee7", "", "the queen", "4e"].map(|line| (line, "unclear")),
    );
    assert_eq!(grade(&rook(), &["d4 e9", "e5"])["missing"][0], "d4");
}

#[test]
fn a_complete_list_with_a_stray_ends_the_step_as_a_mistake() {
    let reply = grade(&rook(), &["d4 e1-e8 f4-h4"]);
    assert_eq!((&reply["verdict"], &reply["ended"]), (&json!("wrong"), &json!(true)));
    assert!(grade(&rook(), &["d4 e1-e8 f4-h4", "e5"])["error"].is_string());
}

#[test]
fn a_count_may_take_in_what_good_teachers_differ_on() {
    let mut step = rook();
    step["ask"] = json!("count");
    expect(
        "en",
        &step,
        &[
            ("9", "right"),
            ("ten", "right"),
            ("8", "wrong too-few"),
            ("11", "wrong too-many"),
            ("e5", "unclear"),
        ],
    );
}

#[test]
fn pieces_are_named_by_square_name_or_move() {
    let captures = json!({ "kind": "captures", "board": "3n4/8/3p4/8/b2R1N1q/8/3r4/8 w", "square": "d4" });
    let cases = [
        ("the bishop, the pawn and the rook", "right"),
        ("Rxa4 Rxd2 d4-d6", "right"),
        ("the queen", "wrong blocked"),
        ("d5", "wrong nothing-to-capture"),
        ("f4", "wrong own-piece"),
    ];
    expect("en", &captures, &cases);
    let attackers = json!({ "kind": "attackers", "board": "white: Rd1 Nf3 Bd2 Ba2; black: d4", "square": "d4", "side": "white" });
    expect(
        "en",
        &attackers,
        &[
            ("Nxd4", "right"),
            ("f3-d4", "right"),
            ("the rook", "wrong blocked"),
            ("the bishop", "unclear"),
            ("e5", "wrong empty-square"),
        ],
    );
}

#[test]
fn en_passant_is_a_capture_by_either_square_and_only_at_once() {
    let step =
        json!({ "kind": "captures", "board": "4k3/4p3/8/5P2/8/8/8/4K3 b", "played": "e5", "square": "f5" });
    expect(
        "en",
        &step,
        &[("e5", "right"), ("e6", "right"), ("fxe6 e.p.", "right"), ("none", "wrong missing")],
    );
    let late = json!({ "kind": "captures", "board": "4k3/8/8/4pP2/8/8/8/4K3 w", "square": "f5" });
    expect("en", &late, &[("none", "right"), ("e5", "wrong en-passant-expired")]);
}

#[test]
fn a_promotion_in_a_list_stands_for_its_square() {
    let step = json!({ "kind": "moves", "board": "5r2/4P3/8/8/8/k7/8/7K w", "square": "e7" });
    expect("en", &step, &["e8=Q exf8=N", "e8Q y f8", "e8(Q) e7f8q", "e8..f8"].map(|line| (line, "right")));
}

#[test]
fn a_list_takes_castling_whole_lines_and_moves_that_name_their_piece() {
    let king = json!({ "kind": "moves", "board": "white: Ke1 Ra1 Rh1 d2 e2 f2", "square": "e1" });
    expect("en", &king, &[("d1 f1 e1h1 e1a1", "right"), ("Ke1h1", "continue"), ("h1", "wrong wrong-shape")]);
    let rook = json!({ "kind": "attacks", "board": "white: Rg2", "square": "g2" });
    expect("en", &rook, &[("the g-file|rank 2", "right"), ("file g rank 3", "continue")]);
    expect(
        "pt",
        &rook,
        &[
            ("coluna g e linha 2", "right"),
            ("a linha 2 e a coluna g", "right"),
            ("coluna g e linha 3", "unclear"),
        ],
    );
    expect("pt", &rook, &[("g3|nao tem mais", "wrong missing"), ("g3|cabou", "wrong missing")]);
    let attackers = json!({ "kind": "attackers", "board": "white: Nc3 Nf4 c4; black: d5", "square": "d5" });
    expect("en", &attackers, &[("Ncxd5 Nfxd5 cxd5", "right")]);
    expect("pt", &attackers, &[("C3xd5 Cfxd5 cxd5", "right")]);
    let checks = json!({ "kind": "all-moves", "goal": "check", "board": "white: Ra1 Bc1; black: Kh8 h7" });
    expect("en", &checks, &[("a1 a8 c1 b2", "right")]);
}

#[test]
fn either_square_of_a_forbidden_en_passant_gets_its_reason() {
    let step = json!({ "kind": "captures", "board": "8/8/8/K2pP2r/8/8/8/7k w - d6", "square": "e5" });
    expect("en", &step, &["d5", "d6", "exd6"].map(|line| (line, "wrong pinned")));
    expect("en", &step, &[("f6", "wrong nothing-to-capture")]);
}

#[test]
fn a_dash_between_scattered_squares_is_no_range() {
    let attacks = |board: &str, square: &str| json!({ "kind": "attacks", "board": board, "square": square });
    let knight = ["b3-b5-c2-c6-e2-e6-f3-f5", "b3-b5 c2-c6 e2-e6 f3-f5"];
    expect("pt", &attacks("white: Nd4", "d4"), &knight.map(|line| (line, "right")));
    expect("es", &attacks("black: e6", "e6"), &[("d5 - f5", "right"), ("d5-g5", "wrong pawn-ahead")]);
    expect("pt", &rook(), &[("e6-h4-e1-d4-e2-e3-e5-f4-g4", "right"), ("a4-h4", "wrong blocked")]);
    expect("en", &json!({ "kind": "setup", "piece": "rook" }), &[("a1-h1", "right")]);
    let king = json!({ "kind": "moves", "board": "white: Kd4; black: Ra4", "square": "d4" });
    expect("en", &king, &[("c3-e3 c5-e5", "right"), ("c3-c5", "wrong into-check")]);
    let army = json!({ "kind": "attacks", "board": "white: b2 f2", "side": "white" });
    expect("en", &army, &[("a3-g3", "wrong pawn-ahead")]);
}

#[test]
fn a_misnamed_piece_counts_and_gets_its_name() {
    for line in ["the knight on e6", "Ne6", "the white pawn on e6"] {
        let reply = grade(&rook(), &[line]);
        assert_eq!(reply["verdict"], "continue", "{reply}");
        assert!(message(&reply).contains("the piece on e6 is a black pawn"), "{reply}");
    }
    for line in ["the pawn on e6", "Re6", "rook to e6", "rook takes e6"] {
        assert!(!message(&grade(&rook(), &[line])).contains("name"), "{line}");
    }
}

#[test]
fn a_line_that_names_something_is_not_an_empty_list() {
    expect("en", &rook(), &["no, the pawn", "d4 none"].map(|line| (line, "unclear")));
}

#[test]
fn a_count_of_none_or_one_is_told_in_words() {
    let count = |board| json!({ "kind": "moves", "board": board, "square": "e4", "ask": "count" });
    assert!(message(&grade_in("pt", &count("white: e4"), &["0"])).starts_with("Há pelo menos uma."));
    assert!(message(&grade(&count("white: e4 e5"), &["1"])).starts_with("Even one is too many."));
}

#[test]
fn a_kings_list_says_the_rule_once_and_names_each_defender() {
    let moves = json!({ "kind": "moves", "board": "white: Kf1; black: Bc6 Ra2", "square": "f1" });
    assert_eq!(message(&grade(&moves, &["e2 f2 g2"])).matches("never step into check").count(), 1);
    let captures = json!({ "kind": "captures", "board": "white: Kd4; black: Bd5 Bc3 Rd8", "square": "d4" });
    assert!(message(&grade(&captures, &["c3"])).contains("the rook on d8 defends it"));
}
