//! The tactical goals, and the kinds hanging, pinned and line, as `grade` judges them.

use serde_json::json;

use crate::harness::graded::{grade, judged, play};

#[test]
fn a_fork_needs_two_threats_and_a_piece_that_survives() {
    let step = play("fork", "r3k3/8/8/3N4/8/8/8/5K2 w");
    judged(&step, "d5c7", "right", "attacks the rook on a8 and the king on e8");
    judged(&step, "d5b6", "not-fork", "attacks only the rook on a8");
    judged(&step, "d5e3", "not-fork", "attacks none");
    let guarded = play("fork", "r3k3/8/8/b2N4/8/8/8/5K2 w");
    let reply = judged(&guarded, "d5c7", "loses-material", "The bishop on a5 takes the knight on c7");
    assert_eq!(reply["refutation"], "a5c7");
}

#[test]
fn attacking_two_defended_pawns_is_no_fork() {
    judged(&play("fork", "6k1/1p3p2/2p3p1/8/8/3N4/8/K7 w"), "d3e5", "not-fork", "win nothing");
}

#[test]
fn a_fork_that_one_move_parries_wins_nothing() {
    judged(&play("fork", "7k/1b3n2/8/8/8/8/8/K3R3 w"), "e1e7", "wins-nothing", "You win nothing");
}

#[test]
fn a_mate_meets_every_tactical_goal() {
    let goals = "safe win-material best-capture stop-mate fork pin skewer discovered-attack double-check";
    for goal in goals.split(' ') {
        judged(&play(goal, "6k1/5ppp/8/8/8/8/8/R3K3 w"), "a1a8", "right", "");
    }
    for (goal, target) in [("attack", "h7"), ("protect", "b2")] {
        let step =
            json!({ "kind": "play", "goal": goal, "target": target, "board": "6k1/5ppp/8/8/8/8/1P6/R3K3 w" });
        judged(&step, "a1a8", "right", "");
    }
}

#[test]
fn a_pin_and_a_skewer_differ_in_which_piece_is_in_front() {
    let pin = "4k3/8/2n5/8/8/8/8/4KB2 w";
    judged(&play("pin", pin), "f1b5", "right", "pins the knight on c6 to the king on e8");
    judged(&play("pin", pin), "f1g2", "not-pin", "does not line up");
    judged(&play("skewer", pin), "f1b5", "not-skewer", "That is a pin");
    let skewer = "8/8/8/3k3q/8/8/8/RK6 w";
    judged(&play("skewer", skewer), "a1a5", "right", "the queen on h5 stands behind it");
    judged(&play("pin", "4k3/8/8/3r3n/8/8/8/RK6 w"), "a1a5", "not-pin", "only shields the knight on h5");
    judged(&play("pin", "4k3/8/p1n5/8/8/8/8/4KB2 w"), "f1b5", "loses-material", "pawn on a6 takes");
}

#[test]
fn a_move_that_wins_by_another_tactic_is_named_and_is_no_mistake() {
    let skewer = "8/8/8/3k3q/8/8/8/RK6 w";
    let fork = "r3k3/8/8/3N4/8/8/8/5K2 w";
    for (goal, board, answer, tactic, lack) in [
        ("fork", skewer, "a1a5", "That is a skewer. The rook on a5 attacks the king", "attacks only"),
        ("pin", skewer, "a1a5", "That is a skewer", "only shields the queen on h5"),
        ("skewer", fork, "d5c7", "That is a fork", "cannot attack through"),
        ("discovered-attack", fork, "d5c7", "That is a fork", "has not opened a line"),
        ("fork", "4k3/8/2q5/8/P7/8/8/4KB2 w", "f1b5", "That is a pin", "attacks only"),
        ("fork", "4k3/q7/8/4N3/8/8/8/4R2K w", "e5c6", "That is a discovered attack", "attacks only"),
        ("fork", "7k/8/1r6/3N4/8/8/8/5K2 w", "d5b6", "You take the rook on b6", "attacks none"),
    ] {
        for says in [tactic, "You win", "asks for something else", lack] {
            judged(&play(goal, board), answer, "continue", says);
        }
    }
}

#[test]
fn a_right_fork_hears_of_a_richer_one() {
    let step = play("fork", "r3k3/8/8/3N4/6b1/8/8/1K6 w");
    judged(&step, "d5f6", "right", "Another fork would win even more");
    assert!(!judged(&step, "d5c7", "right", "5 points").to_string().contains("Another"));
}

#[test]
fn a_discovered_attack_should_win_what_it_can() {
    let step = play("discovered-attack", "4k3/q7/8/4N3/8/8/8/4R2K w");
    judged(&step, "e5c6", "right", "uncovers the rook on e1");
    judged(&step, "e5g4", "win-lost", "lets the win slip");
    let still_ahead = play("discovered-attack", "4k3/b7/8/4N3/8/8/PPP5/4R2K w");
    judged(&still_ahead, "e5g4", "continue", "There is a better move");
    judged(&step, "h1g2", "not-discovered", "has not opened a line");
    judged(&play("discovered-attack", "4k3/8/8/4N3/8/8/8/4R2K w"), "e5g4", "right", "the king on e8");
}

#[test]
fn a_double_check_takes_two_pieces() {
    let step = play("double-check", "4k3/8/8/8/4N3/8/8/4R2K w");
    judged(&step, "e4f6", "right", "The rook on e1 and the knight on f6");
    judged(&step, "e4c3", "single-check", "Only the rook on e1");
    judged(&step, "h1h2", "not-check", "gives no check");
}

#[test]
fn a_lesser_capture_is_not_a_blunder() {
    let step = play("best-capture", "white: Rd4; black: Nd7 g4 Ba4 b5");
    judged(&step, "d4d7", "right", "You win 3 points");
    judged(&step, "d4g4", "continue", "Good, but there is better");
    judged(&step, "d4a4", "loses-material", "You lose 2 points");
    judged(&step, "d4d1", "not-capture", "captured nothing");
}

#[test]
fn winning_material_counts_pins_and_mates() {
    let step = play("win-material", "4k3/4n3/8/3p4/8/1Q6/8/K3R3 w");
    judged(&step, "b3d5", "right", "You take the pawn on d5");
    let bait = play("win-material", "4r1k1/5ppp/8/n7/8/8/5PPP/R5K1 w");
    judged(&bait, "a1a5", "allows-mate", "The rook on e8 goes to e1, with check. That is checkmate");
    judged(&play("win-material", "7k/5n2/8/8/8/8/5Q2/K7 w"), "f2f7", "stalemate", "");
    judged(&play("win-material", "white: Rd1 d4 h2; black: d5 e6 Ra1 Rb1"), "d1b1", "wins-nothing", "even");
}

#[test]
fn a_waiting_move_is_asked_to_get_on_with_it() {
    judged(&play("win-material", "white: Ra5 d4 h2; black: d5 h7"), "h2h3", "continue", "does nothing");
}

#[test]
fn a_safe_move_may_be_an_even_trade_and_one_that_allows_a_fork_is_tried_again() {
    let step = play("safe", "white: Nc3; black: d4 f5 Nd5 c6");
    judged(&step, "c3d5", "right", "safe");
    judged(&step, "c3e4", "loses-material", "The pawn on f5 takes the knight on e4");
    judged(&play("safe", "white: Nc3 Ne3 h2; black: c5 d5 e6"), "h2h3", "continue", "goes to d4");
}

#[test]
fn a_loss_that_no_move_avoids_is_not_held_against_the_move_and_is_not_hidden() {
    let step = play("safe", "r5k1/5Qpp/8/8/8/8/8/4KR2 b");
    judged(&step, "g8h8", "right", "no other move does better. The queen on f7 goes to f8, with check");
}

#[test]
fn attack_and_protect_are_about_the_target() {
    let attack =
        json!({"kind": "play", "goal": "attack", "target": "d5", "board": "white: Ra1; black: Nd5 b6"});
    judged(&attack, "a1d1", "right", "now attacks the knight on d5");
    judged(&attack, "a1a5", "loses-material", "pawn on b6 takes");
    judged(&attack, "a1a2", "not-attack", "no new attack");
    let protect =
        json!({"kind": "play", "goal": "protect", "target": "d4", "board": "white: Nd4 Ra1; black: Rd8"});
    judged(&protect, "a1a4", "right", "now protects the knight on d4");
    judged(&protect, "d4f3", "not-protect", "moves the knight on d4 away");
    judged(&protect, "a1a2", "not-protect", "no new defender");
}

#[test]
fn stopping_a_mate_is_more_than_putting_it_off() {
    let step = play("stop-mate", "4r1k1/6pp/8/8/8/8/R1B2PPP/6K1 w");
    judged(&step, "g1f1", "right", "the rook on e8 threatened by going to e1");
    judged(&step, "a2a3", "allows-mate", "checkmate");
    judged(&step, "c2b3", "continue", "only puts the mate off");
    judged(&step, "a2a8", "loses-material", "takes the rook on a8");
}

#[test]
fn the_goals_serve_place_and_all_moves() {
    let place = json!({"kind": "place", "piece": "knight", "goal": "fork", "board": "r3k3/8/8/8/8/8/8/7K w"});
    judged(&place, "c7", "right", "You win 5 points");
    judged(&place, "b6", "not-fork", "only the rook on a8");
    let all = json!({"kind": "all-moves", "goal": "double-check", "board": "4k3/8/8/8/4N3/8/8/4R2K w"});
    judged(&all, "e4d6, e4f6", "right", "");
}

#[test]
fn hanging_pieces_are_undefended_and_legally_takeable() {
    let board = "white: Ke1 Ne3 Ra1 Bh2 b4; black: Kg8 Re8 d5 Na7 Rc5 d6 h7";
    let step = json!({"kind": "hanging", "side": "black", "board": board});
    judged(&step, "a7 d6", "right", "The rook on a1 can take the knight on a7");
    judged(&step, "c5", "continue", "has a defender");
    judged(&step, "d5", "defended", "The rook on c5 defends");
    judged(&step, "h7", "not-attacked", "Nothing attacks");
    judged(&step, "g8", "king", "");
    judged(&step, "b4", "other-side", "");
    judged(&step, "a3", "empty-square", "");
    let pinned = json!({"kind": "hanging", "side": "black", "board": "k3r3/8/8/3p4/8/4N3/8/4K3 w"});
    judged(&pinned, "d5", "cannot-be-taken", "own king in check");
    judged(
        &json!({"kind": "hanging", "side": "black", "board": "8/8/8/3pP3/8/8/8/8 w - d6"}),
        "d5",
        "right",
        "",
    );
}

#[test]
fn pinned_pieces_shield_the_king_alone() {
    let board = "white: Kh1 Bb5 Re1 Ra1 Ng6; black: Ke8 Nc6 Be7 e5 a7 Ra8 f7 h6 Bf8";
    let step = json!({"kind": "pinned", "side": "black", "board": board});
    judged(&step, "c6", "right", "The bishop on b5 pins the knight on c6 to the king on e8");
    judged(&step, "a7", "continue", "to the rook on a8");
    judged(&step, "e7", "blocked", "the pawn on e5 is in the way too");
    judged(&step, "f7", "wrong-shape", "The knight on g6 cannot reach the king");
    judged(&step, "f8", "no-pinner", "");
    judged(&step, "h6", "not-in-line", "");
    judged(&step, "e8", "king", "");
}

#[test]
fn a_line_is_played_in_turn_and_other_moves_are_wrong_only_for_a_loss() {
    let board = "r3k3/8/8/3N4/8/8/8/5K2 w";
    let step = json!({"kind": "line", "board": board, "moves": "Nc7+ Kd7 Nxa8", "also": "Nb6"});
    assert_eq!(judged(&step, "d5c7", "continue", "Kd7")["reply"], "e8d7");
    assert_eq!(grade(&step, &["d5c7", "c7a8"])["verdict"], "right");
    judged(&step, "d5b6", "right", "good too");
    judged(&step, "f1e2", "undecided", "another move in mind");
    judged(&step, "d5e7", "loses-material", "The king on e8 takes the knight on e7");
    let mate = json!({"kind": "line", "board": "6k1/5ppp/8/8/8/8/8/RR2K3 w", "moves": "Ra7 h6"});
    judged(&mate, "b1b8", "right", "checkmate");
    assert_eq!(judged(&mate, "a1a7", "right", "Well played")["reply"], "h7h6");
}

#[test]
fn a_line_does_not_condemn_a_gambit() {
    let step = json!({"kind": "line", "board": "start", "played": "e4 e5", "moves": "Nf3"});
    judged(&step, "f2f4", "undecided", "cannot show");
    judged(&step, "f1a6", "loses-material", "takes the bishop on a6");
}

#[test]
fn the_next_step_can_start_where_a_line_ends() {
    let lesson = "title = 'Fork'\n[[step]]\nkind = 'line'\nboard = 'r3k3/8/8/3N4/8/8/8/5K2 w'\nmoves = 'Nc7+ Kd7'\n\
                  [[step]]\nkind = 'line'\nboard = 'previous'\nmoves = 'Nxa8'\n";
    let checked =
        crate::harness::Sandbox::new().file("a.toml", lesson).run(&["check", "--json", "a.toml"], "");
    assert_eq!(checked.succeeds().json()["steps"][1]["solution"], json!(["Nxa8"]));
}
