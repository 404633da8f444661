//! `grade`: the verdicts and reasons of each kind, and the JSON around them.

pub mod harness;

use harness::{Sandbox, run};
use serde_json::{Value, json};

fn grade_in(lang: &str, step: &Value, answers: &[&str]) -> Value {
    run(&["grade"], json!({ "step": step, "answers": answers, "lang": lang }).to_string()).json()
}

fn grade(step: &Value, answers: &[&str]) -> Value {
    grade_in("en", step, answers)
}

/// Asserts the verdict, and the first reason's code if one is given, on each of several lines.
#[track_caller]
fn expect(lang: &str, step: &Value, cases: &[(&str, &str)]) {
    let requests = cases.iter().map(|(lines, _)| {
        json!({ "step": step, "answers": lines.split('|').collect::<Vec<_>>(), "lang": lang }).to_string()
            + "\n"
    });
    let replies = run(&["grade"], requests.collect::<String>()).json_lines();
    assert_eq!(replies.len(), cases.len());
    for ((lines, wanted), reply) in cases.iter().zip(replies) {
        let (verdict, code) =
            wanted.split_once(' ').map_or((*wanted, None), |(verdict, code)| (verdict, Some(code)));
        assert_eq!(
            (reply["verdict"].as_str(), reply["reasons"][0]["code"].as_str()),
            (Some(verdict), code),
            "{lines:?}: {reply}"
        );
        assert!(reply["message"].as_str().is_some_and(|message| !message.is_empty()), "{lines:?}: {reply}");
    }
}

fn rook() -> Value {
    json!({ "kind": "attacks", "board": "8/8/4p3/8/2B1R3/8/8/8 w", "square": "e4" })
}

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
            ("e5", "wrong no-piece"),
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
fn the_board_is_asked_about_in_words() {
    expect(
        "en",
        &json!({ "kind": "name-square", "square": "c6" }),
        &[("C6", "right"), ("c5", "wrong wrong-rank"), ("d6", "wrong wrong-file"), ("6c", "unclear")],
    );
    expect(
        "pt",
        &json!({ "kind": "square-color", "square": "h1" }),
        &[("é branca", "right"), ("light", "right"), ("escura", "wrong other-color"), ("claar", "unclear")],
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
fn a_promotion_in_a_list_stands_for_its_square() {
    let step = json!({ "kind": "moves", "board": "5r2/4P3/8/8/8/k7/8/7K w", "square": "e7" });
    expect("en", &step, &["e8=Q exf8=N", "e8Q y f8", "e8(Q) e7f8q", "e8..f8"].map(|line| (line, "right")));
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
    let (key, attempt) = (grade(&step, &["Kf7"]), grade(&step, &["Ra8"]));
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
fn a_choice_takes_a_letter_or_the_text() {
    let step = json!({ "kind": "choice", "question": "Which is worth more?", "options": ["A rook", "The queen"], "answer": 2 });
    expect(
        "en",
        &step,
        &[
            ("B", "right"),
            ("b)", "right"),
            ("queen", "right"),
            ("a rook", "wrong other-option"),
            ("c", "unclear"),
        ],
    );
}

#[test]
fn feedback_is_matched_by_meaning() {
    let step = json!({ "kind": "mate", "board": "7k/8/6K1/8/8/8/8/5Q2 w", "in": 1, "feedback": { "Qf7": "Too close!" } });
    let says =
        |lang, answer| grade_in(lang, &step, &[answer])["message"].as_str().unwrap().contains("Too close!");
    assert!(says("en", "f1 f7") && says("pt", "dama f7") && !says("en", "Qf2"));
}

#[test]
fn a_request_that_cannot_be_graded_does_not_stop_the_others() {
    let good = json!({ "step": rook(), "answers": ["d4"] });
    let huge = format!("\"{}\"", "a".repeat(1 << 20));
    let lines = [
        "{",
        "[]",
        r#"{"step": {"kind": "atacks"}, "answers": ["x"]}"#,
        r#"{"step": "id", "answers": []}"#,
        &huge,
        &good.to_string(),
    ];
    let replies = run(&["grade"], format!("\u{feff}{}", lines.join("\r\n"))).exits(1).json_lines();
    assert!(replies[..5].iter().all(|reply| reply["error"].is_string()), "{replies:?}");
    assert!(replies[2]["error"].as_str().unwrap().contains("attacks"));
    assert_eq!(replies[5]["verdict"], "continue");
}

#[test]
fn a_step_may_be_named_by_its_id_and_nothing_is_stored() {
    let sandbox = Sandbox::new();
    sandbox.file("a.toml", "title = 'A'\n[[step]]\nid = 'corner'\nkind = 'name-square'\nsquare = 'a1'\n");
    let reply =
        sandbox.run(&["grade", "a.toml"], r#"{"step": "corner", "answers": ["a1"]}"#).succeeds().json();
    assert_eq!(reply["verdict"], "right");
    assert!(!sandbox.home().exists());
}

#[test]
fn an_option_is_never_taken_for_another_options_letter() {
    let files =
        json!({ "kind": "choice", "question": "Which file?", "options": ["c", "d", "e", "f"], "answer": 2 });
    expect("en", &files, &[("d", "right"), ("2", "right"), ("c", "wrong other-option"), ("b", "unclear")]);
    let mixed = json!({ "kind": "choice", "question": "Which?", "options": ["2", "a"], "answer": 1 });
    expect("en", &mixed, &[("2", "right"), ("a", "wrong other-option")]);
    let options = ["It is not white", "A light square", "A dark square"];
    let step = json!({ "kind": "choice", "question": "Which?", "options": options, "answer": 3 });
    expect(
        "en",
        &step,
        &[("option c", "right"), ("dark", "right"), ("square", "unclear"), ("white", "unclear")],
    );
    expect("pt", &step, &[("letra C", "right")]);
    expect("es", &step, &[("opción c", "right")]);
}

#[test]
fn a_needless_rank_is_not_guessed_at() {
    let play = |board: &str| json!({ "kind": "play", "goal": "move", "board": board });
    expect("en", &play("white: Nb1 Bc1"), &[("B1D2", "unclear"), ("B1d2", "unclear"), ("b1d2", "right")]);
    expect("es", &play("white: Kd1 Qe1"), &[("D1E2", "unclear")]);
    assert_eq!(grade(&play("white: Nb1 Bc1 Bc3"), &["B1d2"])["move"], "c1d2");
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
fn two_moves_at_once_are_not_one_illegal_move() {
    let mate = json!({ "kind": "mate", "board": "kbK5/pp6/1P6/8/8/8/8/R7 w", "in": 2 });
    expect("en", &mate, &["Ra6, b7", "Ra6 and b7", "Ra6 b7#"].map(|line| (line, "unclear")));
    expect("en", &mate, &[("Ra1 b7", "illegal wrong-shape")]);
}

#[test]
fn either_square_of_a_forbidden_en_passant_gets_its_reason() {
    let step = json!({ "kind": "captures", "board": "8/8/8/K2pP2r/8/8/8/7k w - d6", "square": "e5" });
    expect("en", &step, &["d5", "d6", "exd6"].map(|line| (line, "wrong pinned")));
    expect("en", &step, &[("f6", "wrong nothing-to-capture")]);
}

#[test]
fn feedback_on_none_is_only_for_an_empty_list() {
    let mut step = rook();
    step["feedback"] = json!({ "none": "Some!", "done": "More!" });
    let message = |answers| grade(&step, answers)["message"].to_string();
    assert!(message(&["none"]).contains("Some!"));
    let later = message(&["d4", "done"]);
    assert!(later.contains("More!") && !later.contains("Some!"), "{later}");
}

#[test]
fn a_right_answer_is_understood_in_everyday_words() {
    let (quiet, check) = ("4k3/8/8/8/8/8/8/R3K2R w", "4k3/8/8/8/8/5n2/8/R3K2R w");
    let step = |kind: &str, board: &str| json!({ "kind": kind, "board": board });
    let count = json!({ "kind": "attacks", "board": "white: Qa1", "square": "a1", "ask": "count" });
    let illegal = json!({ "kind": "is-legal", "board": quiet, "move": "Ke3" });
    let castle = json!({ "kind": "play", "board": quiet, "goal": "castle-long" });
    let square = json!({ "kind": "name-square", "square": "e4" });
    for (step, en, pt, es) in [
        (step("status", quiet), "none of these", "nada disso", "nada de eso"),
        (
            step("is-check", quiet),
            "not in check/no check/it is not in check",
            "não está em xeque/naum",
            "no está en jaque/creo que no/claro que no",
        ),
        (step("is-check", check), "yes the knight", "acho que sim", "sí está en jaque"),
        (illegal, "it is not legal", "não é legal", "no es legal"),
        (step("can-castle", quiet), "O-O O-O-O/O-O, O-O-O", "0-0 e 0-0-0", "O-O y O-O-O/hacia los dos lados"),
        (
            step("can-castle", "4k3/8/8/8/8/8/8/4K2R w"),
            "O-O",
            "roque do rei",
            "enroque de rey/enroque pequeño/enroco corto",
        ),
        (castle, "castle queenside", "roque da dama", "enroque de dama/enroco largo"),
        (step("result", "R3k3/8/4K3/8/8/8/8/8 b"), "black loses", "as pretas perderam", "pierden las negras"),
        (count.clone(), "twenty-one", "vinte e um", "veintiuno/veintiuna casillas"),
        (square, "file e rank 4/e four", "coluna e linha 4/linha 4, coluna e", "columna e fila 4"),
    ] {
        for (lang, lines) in [("en", en), ("pt", pt), ("es", es)] {
            expect(lang, &step, &lines.split('/').map(|line| (line, "right")).collect::<Vec<_>>());
        }
    }
    expect("en", &count, &[("-21", "unclear"), ("20 1", "unclear")]);
    let unsure =
        |lang, lines: [&str; 3]| expect(lang, &step("is-check", quiet), &lines.map(|line| (line, "unclear")));
    unsure("es", ["no sé", "creo que no sé", "no, no sé"]);
    unsure("pt", ["não sei", "acho que não sei", "sim ou não"]);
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
    let step = json!({ "kind": "play", "goal": "fork", "board": "white: Kg1 Rc1 Nd7 h2; black: Kh8 Ra2 Nd4", "turn": "black" });
    for (fork, remark) in [("Nf3+", true), ("Ne2+", false)] {
        let reply = grade(&step, &[fork]);
        assert_eq!(reply["verdict"], "right");
        assert_eq!(reply["message"].to_string().contains("Another fork"), remark, "{reply}");
    }
}

#[test]
fn a_slip_in_a_requests_key_is_an_error_and_another_key_is_not() {
    let with = |key: &str| {
        run(&["grade"], json!({ "step": rook(), "answers": ["d4"], key: "pt" }).to_string()).json()
    };
    assert!(with("lagn")["error"].to_string().contains("lang"));
    assert_eq!(with("id")["verdict"], "continue");
}
