//! Answers as people say them, and the tutor's own sentences in Portuguese and Spanish.

use serde_json::{Value, json};

use crate::harness::{Sandbox, run};

fn grade(lang: &str, step: Value, answer: &str) -> Value {
    let request = json!({"step": step, "answers": [answer]});
    run(&["grade", "--lang", lang], format!("{request}\n")).succeeds().json()
}

#[test]
fn right_answers_in_everyday_words_are_right() {
    let setup = |piece, side| json!({"kind": "setup", "piece": piece, "side": side});
    let castle = json!({"kind": "play", "goal": "castle", "board": "4k3/8/8/8/8/8/8/R3K2R w KQ"});
    let result = |board| json!({"kind": "result", "board": board});
    for (lang, request, answer) in [
        ("pt", setup("pawn", "black"), "todas as casas do 7"),
        ("es", setup("pawn", "white"), "todas las casillas del 2"),
        ("pt", json!({"kind": "geometry", "square": "c3", "along": "file"}), "todas as casas do c"),
        ("pt", setup("rook", "white"), "nos cantos"),
        ("en", setup("rook", "black"), "in the corners"),
        ("en", setup("rook", "white"), "the corners a1 and h1"),
        ("pt", json!({"kind": "square-color", "square": "h1"}), "é branquinha"),
        ("es", castle.clone(), "rey g1 y torre f1"),
        ("en", castle, "king to c1, rook to d1"),
        ("en", result("4k3/8/8/8/8/8/8/R3K3 w"), "keep playing"),
        ("en", result("4k3/8/8/8/8/8/8/B3K3 w"), "not enough pieces"),
        ("es", json!({"kind": "captures", "board": "8/8/8/8/8/8/8/R7 w", "square": "a1"}), "ya no hay más"),
        (
            "pt",
            json!({"kind": "moves", "board": "white: e4; black: e5", "square": "e4"}),
            "nao pode ir pra lugar nenhum",
        ),
    ] {
        assert_eq!(grade(lang, request, answer)["verdict"], "right", "{answer}");
    }
    assert_eq!(grade("pt", setup("knight", "white"), "nos cantos")["verdict"], "wrong");
}

#[test]
fn a_bare_square_is_a_move_of_the_piece_that_the_step_is_about() {
    let request = json!({"kind": "play", "board": "start", "goal": "move", "piece": "knight"});
    assert_eq!(grade("en", request.clone(), "f3")["verdict"], "right");
    let message = grade("en", request, "g5")["message"].to_string();
    assert!(message.contains("knight") && !message.contains("pawn"), "{message}");
    let blocked = json!({"kind": "play", "board": "white: Qg1 g4; black: Rg7 Na7", "goal": "capture"});
    let message = grade("en", blocked, "g7")["message"].to_string();
    assert!(message.contains("The queen on g1"), "{message}");
}

#[test]
fn a_move_inside_a_sentence_reads_as_speech() {
    let lesson = "title = 'T'\nnotation = false\n[[step]]\nkind = 'play'\ngoal = 'capture'\nboard = 'white: e3; black: Nd4'";
    for (lang, hint, told) in [
        ("pt", "Experimente capturar em d4 com o peão.", "O peão captura em d4."),
        ("es", "Prueba a capturar en d4 con el peón.", "El peón captura en d4."),
    ] {
        let sandbox = Sandbox::new();
        sandbox
            .file("a.toml", lesson)
            .run(&["learn", "a.toml", "--lang", lang], "hint\nhint\nhint\ne3 d4\n")
            .says(hint)
            .says(told);
    }
}
