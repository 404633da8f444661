//! The kind endgame: perfect play, the reasons for a lost result, and the cached table.

use crate::harness::Sandbox;
use serde_json::{Value, json};

/// The reply to the last of `answers`. Every language must be able to word it.
fn grade(goal: &str, board: &str, answers: &[&str]) -> Value {
    let step = json!({"kind": "endgame", "goal": goal, "board": board});
    let request = |lang| format!("{}\n", json!({"step": step, "answers": answers, "lang": lang}));
    crate::harness::run(&["grade"], ["en", "pt", "es"].map(request).concat())
        .succeeds()
        .json_lines()
        .remove(0)
}

#[track_caller]
fn says(reply: &Value, verdict: &str, text: &str) {
    assert_eq!(reply["verdict"], verdict, "{reply}");
    assert!(reply["message"].as_str().unwrap().contains(text), "{reply}");
}

fn lesson(goal: &str, board: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file(
        "a.toml",
        format!("title = 'Ending'\n[[step]]\nkind = 'endgame'\ngoal = '{goal}'\nboard = '{board}'\n"),
    );
    sandbox
}

#[test]
fn a_solution_plays_through_for_either_colour() {
    for (goal, board, ending) in [
        ("mate", "8/8/8/4k3/8/8/8/K2Q4 w", "cannot be done in fewer"),
        ("mate", "k6r/8/8/8/4K3/8/8/8 b", "cannot be done in fewer"),
        ("mate", "8/8/8/4k3/8/8/8/RR5K w", "cannot be done in fewer"),
        ("promote", "8/8/8/4p3/8/4k3/8/4K3 b", "promoted safely"),
        ("draw", "8/8/4k3/8/4P3/4K3/8/8 b", "held the draw"),
    ] {
        let checked = lesson(goal, board).run(&["check", "--json", "a.toml"], "").succeeds().json();
        let solution = checked["steps"][0]["solution"].as_array().unwrap();
        let answers: Vec<&str> = solution.iter().filter_map(Value::as_str).collect();
        let request = json!({"step": {"kind": "endgame", "goal": goal, "board": board}, "answers": answers});
        says(&crate::harness::run(&["grade"], request.to_string()).json(), "right", ending);
    }
}

#[test]
fn a_slower_win_is_accepted_and_compared_with_the_best() {
    let board = "7k/8/6K1/8/8/8/8/R7 w";
    let slower = grade("mate", board, &["a1b1"]);
    says(&slower, "continue", "was checkmate");
    assert_eq!(slower["reply"], "h8g8");
    says(&grade("mate", board, &["a1b1", "b1b8"]), "right", "That took 2 moves; perfect play takes 1");
    says(&grade("mate", "8/8/8/4k3/8/8/8/R2R3K w", &["d1d5"]), "continue", "cost you a rook");
}

#[test]
fn a_move_that_throws_the_result_away_is_told_why() {
    for (goal, board, answer, code, text) in [
        ("mate", "7k/8/6K1/8/8/8/8/5Q2 w", "f1f7", "stalemate", "throws away the win"),
        ("mate", "7k/8/8/8/8/8/8/K5R1 w", "g1g8", "piece-taken", "The king on h8 takes the rook on g8"),
        ("mate", "7k/8/5K2/8/8/8/8/R7 w - - 97 80", "a1a2", "fifty-moves", "fifty-move rule"),
        ("promote", "8/8/8/6k1/1P6/8/8/7K w", "h1h2", "pawn-caught", "catches the pawn on b4"),
        ("promote", "8/4k3/8/8/4K3/4P3/8/8 w", "e4d4", "opposition-lost", "takes the opposition"),
        ("promote", "8/k1P5/2K5/8/8/8/8/8 w", "c7c8q", "stalemate", ""),
        ("promote", "8/k1P5/2K5/8/8/8/8/8 w", "c7c8b", "insufficient-material", "bishop cannot give mate"),
        ("draw", "8/8/8/5k2/1P6/8/8/7K b", "f5g5", "pawn-escapes", "outside the square"),
        ("draw", "8/4k3/8/8/4K3/4P3/8/8 b", "e7d7", "opposition-lost", "takes the opposition"),
        ("draw", "6Rk/8/8/8/8/8/8/K7 b", "h8h7", "capture-missed", "the rook on g8"),
    ] {
        let reply = grade(goal, board, &[answer]);
        says(&reply, "wrong", text);
        assert_eq!(reply["reasons"][0]["code"], code, "{reply}");
    }
    says(&grade("promote", "8/k1P5/2K5/8/8/8/8/8 w", &["c7c8r"]), "right", "promoted safely");
}

#[test]
fn why_tells_what_a_move_does_to_the_result() {
    let rook = "8/8/5k2/8/4R3/4K3/8/8 w";
    for (goal, board, query, told) in [
        ("mate", rook, "Ra4", "It lets the king out: its room grows from 12 to 28 squares."),
        ("mate", rook, "Ra4", "The best move would save"),
        ("mate", rook, "Re6", "throws away the win. The king on f6 takes the rook on e6"),
        (
            "mate",
            "7k/8/5K2/8/8/8/8/R7 w",
            "Kg6",
            "mate takes one more move with best play. No move is quicker.",
        ),
        ("mate", "8/6k1/8/8/8/8/8/RK6 w", "Ra6", "It shuts the king in"),
        ("mate", "7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", "throws away the win"),
        ("mate", "8/8/8/4k3/8/8/8/R2R3K w", "Rd5", "The king can take the rook on d5"),
        ("promote", "8/4k3/8/8/4K3/4P3/8/8 w", "Ke5", "It takes the opposition"),
        ("promote", "8/8/8/6k1/1P6/8/8/7K w", "b5", "promoting takes 3 more moves"),
        ("draw", "8/4k3/8/8/4K3/4P3/8/8 b", "Ke6", "holds the draw. It takes the opposition"),
        ("draw", "8/4k3/8/8/4K3/4P3/8/8 b", "Kd7", "throws away the draw"),
    ] {
        let said = lesson(goal, board).run(&["learn", "a.toml"], format!("why {query}\n")).succeeds().stdout;
        assert!(said.split_whitespace().collect::<Vec<_>>().join(" ").contains(told), "{query}: {said}");
    }
}

#[test]
fn a_slow_move_hears_of_the_quicker_one_and_of_what_may_cost_the_win() {
    let slow = grade("mate", "8/8/5k2/8/4R3/4K3/8/8 w", &["e4a4"]);
    for told in ["was quicker by 5 moves", "It lets the king out", "mate takes 12 more moves"] {
        says(&slow, "continue", told);
    }
    let corner = "k7/8/1K6/8/8/8/8/3R4 w";
    says(&grade("mate", corner, &["d1d7", "d7c7"]), "continue", "was checkmate");
    says(&grade("mate", corner, &["d1d7", "d7c7", "c7d7"]), "continue", "has come up before");
    says(&grade("mate", "k7/8/8/8/8/8/8/2R4K w", &["c1c7"]), "continue", "The king attacks the rook on c7");
}

#[test]
fn a_goal_that_cannot_be_reached_fails_the_check() {
    for (goal, board, text) in [
        ("promote", "8/4k3/8/4K3/4P3/8/8/8 w", "is a draw"),
        ("draw", "8/4k3/8/4K3/4P3/8/8/8 b", "cannot be held"),
        ("mate", "8/8/8/4k3/8/8/8/KBB5 w", "other material"),
        ("mate", "8/8/8/4k3/8/8/8/KR6 b", "other side's turn"),
        ("promote", "8/8/8/4k3/8/8/8/KR6 w", "no pawn"),
    ] {
        let checked = lesson(goal, board).run(&["check", "--json", "a.toml"], "").exits(1).json();
        assert!(checked["problems"][0]["message"].as_str().unwrap().contains(text), "{checked}");
    }
}

#[test]
fn an_ending_is_proved_without_writing_anything() {
    let sandbox = lesson("mate", "8/8/8/4k3/8/8/8/RR5K w");
    sandbox.run(&["check", "a.toml"], "").succeeds();
    assert!(!sandbox.home().exists());
}
