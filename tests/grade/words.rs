//! Questions that a word or one square answers.

use serde_json::json;

use super::{expect, grade, grade_in, message};

#[test]
fn the_board_is_asked_about_in_words() {
    expect(
        "en",
        &json!({ "kind": "name-square", "square": "c6" }),
        &[("C6", "right"), ("c5", "wrong wrong-rank"), ("d6", "wrong wrong-file"), ("6c", "unclear")],
    );
    expect(
        "pt",
        &json!({ "kind": "square-color", "square": "h1" }),
        &[("é branca", "right"), ("light", "right"), ("escura", "wrong other-color"), ("claar", "right")],
    );
    expect(
        "en",
        &json!({ "kind": "geometry", "square": "b1", "along": "diagonals" }),
        &[("a2 b1-h7", "right"), ("b2", "wrong off-line")],
    );
    expect(
        "en",
        &json!({ "kind": "setup", "piece": "knight", "side": "black" }),
        &[("b8 g8", "right"), ("c8", "wrong other-piece"), ("b5", "wrong starts-empty")],
    );
}

#[test]
fn a_half_truth_gets_a_follow_up() {
    let mate = json!({ "kind": "status", "board": "8/8/5K1k/8/8/8/8/7R b" });
    expect(
        "en",
        &mate,
        &[
            ("it's mate", "right"),
            ("check", "continue"),
            ("check|no", "right"),
            ("check|checkmate", "right"),
            ("check|yes", "wrong checkmate"),
            ("draw", "wrong checkmate"),
        ],
    );
    let stalemate = json!({ "kind": "status", "board": "7k/5Q2/6K1/8/8/8/8/8 b" });
    expect(
        "es",
        &stalemate,
        &[("tablas", "continue"), ("tablas|rey ahogado", "right"), ("jaque mate", "wrong stalemate")],
    );
    let both = json!({ "kind": "can-castle", "board": "r3k2r/8/8/8/8/8/8/R3K2R b KQkq" });
    expect(
        "pt",
        &both,
        &[
            ("os dois", "right"),
            ("roque curto", "continue"),
            ("curto|grande", "right"),
            ("grande|sim", "right"),
            ("sim|ambos", "right"),
            ("curto|não", "wrong can-castle"),
        ],
    );
    let check = json!({ "kind": "play", "board": "6k1/6pp/8/8/8/8/4B3/4K3 w", "goal": "check" });
    expect("en", &check, &[("yes", "continue"), ("yes|Bc4", "right"), ("no", "wrong possible")]);
}

#[test]
fn an_answer_may_be_a_sign_or_say_more_than_yes() {
    let long = json!({ "kind": "can-castle", "board": "r3k2r/8/8/8/8/B7/8/1R2K3 b kq" });
    expect(
        "en",
        &long,
        &[
            ("O-O-O", "right"),
            ("0-0", "wrong castle-through-check"),
            ("yes, long", "right"),
            ("on the queen side", "right"),
            ("short, neither", "unclear"),
        ],
    );
    expect(
        "en",
        &json!({ "kind": "result", "board": "start", "played": "f3 e5 g4 Qh4" }),
        &[("0-1", "right"), ("1/2-1/2", "wrong checkmate")],
    );
    expect(
        "en",
        &json!({ "kind": "is-legal", "board": "start", "move": "e2e5" }),
        &[("no it can't", "right"), ("yes it can", "wrong wrong-shape")],
    );
    expect("pt", &json!({ "kind": "queens", "count": 8 }), &[("sim", "continue")]);
    expect("pt", &json!({ "kind": "queens", "count": 9 }), &[("sim", "wrong impossible"), ("não", "right")]);
}

#[test]
fn castling_names_the_piece_that_prevents_it() {
    let step = json!({ "kind": "can-castle", "board": "r3k2r/8/8/8/8/B7/8/1R2K3 b kq" });
    assert_eq!(
        grade(&step, &["both"])["reasons"],
        json!([{ "code": "castle-through-check", "squares": ["a3"] }])
    );
    let message = grade_in("pt", &step, &["roque grande"])["message"].clone();
    assert!(
        message.as_str().unwrap().contains("A torre de b1 ataca b8, mas o rei não passa por lá."),
        "{message}"
    );
}

#[test]
fn a_result_names_its_rule() {
    let result = |board: &str, played: &str| json!({ "kind": "result", "board": board, "played": played });
    expect(
        "en",
        &result("start", "f3 e5 g4 Qh4"),
        &[("Black wins", "right"), ("checkmate|black", "right"), ("white", "wrong checkmate")],
    );
    expect(
        "en",
        &result("start", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"),
        &[("repetition", "right"), ("draw", "continue"), ("none", "wrong repetition")],
    );
    expect(
        "en",
        &result("start", "Nf3 Nf6 Ng1 Ng8"),
        &[("none", "right"), ("repetition", "wrong too-few-repetitions")],
    );
    expect(
        "en",
        &result("4k3/8/8/8/8/8/8/2B1K3 w - - 100 90", ""),
        &[("material", "right"), ("fifty-moves", "right")],
    );
    expect(
        "en",
        &result("4k3/8/8/8/8/8/8/R3K3 w - - 99 90", ""),
        &[("fifty moves", "wrong too-few-moves"), ("material", "wrong enough-material")],
    );
}

#[test]
fn a_wall_of_pawns_is_a_dead_position() {
    let step = json!({ "kind": "result", "board": "white: Ke1 a4 c4 e4 g4; black: Ke8 a5 c5 e5 g5" });
    expect("en", &step, &[("dead position", "right"), ("nobody", "continue"), ("none", "wrong material")]);
    assert!(message(&grade(&step, &["material"])).contains("The pawns are locked"));
}

#[test]
fn several_true_things_are_the_whole_truth_and_a_contradiction_is_unclear() {
    let mate = |kind| json!({ "kind": kind, "board": "8/8/5K1k/8/8/8/8/7R b" });
    expect("es", &mate("status"), &[("jaque, mate", "right"), ("mate, ahogado", "unclear")]);
    expect("es", &mate("is-check"), &[("no, es jaque mate", "right"), ("sí, no", "unclear")]);
    expect("pt", &mate("result"), &[("brancas, por xeque-mate", "right")]);
}

#[test]
fn a_wrong_word_is_named_before_the_facts() {
    let step = json!({ "kind": "is-legal", "board": "white: Qc3", "move": "c3d5" });
    let yes = grade(&step, &["yes"]);
    let no = grade(&step, &["no"]);
    assert_eq!(message(&yes), format!("It is the other way round. {}", message(&no)));
    let dark = grade(&json!({ "kind": "square-color", "square": "h1" }), &["dark"]);
    assert!(message(&dark).starts_with("The answer is not \"dark\"."), "{dark}");
}
