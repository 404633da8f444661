//! The judge's verdicts on real tactics, and the ideas that it names.

use serde_json::{Value, json};

use crate::harness::graded::{grade, judged, play};
use crate::harness::{Sandbox, run};

const FORK: &str =
    "[[step]]\nkind = 'line'\nboard = 'white: Kf1 Nd5 g2 h2; black: Ke8 Ra8 h7'\nmoves = 'Nc7+ Kd7 Nxa8'\n";
const SKEWER: &str =
    "[[step]]\nkind = 'line'\nboard = 'white: Kb1 Ra1; black: Kd5 Qh5'\nmoves = 'Ra5+ Ke6 Rxh5'\n";

fn line(board: &str, moves: &str) -> Value {
    json!({"kind": "line", "board": board, "moves": moves})
}

fn lesson(steps: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("t.toml", format!("title = 'T'\n{steps}"));
    sandbox
}

#[test]
fn check_warns_of_a_line_that_hangs_the_queen_and_the_lesson_still_opens() {
    let sandbox = lesson(
        "[[step]]\nkind = 'line'\nboard = 'white: Kg1 Qd1 f2 g2 h2; black: Kg8 Qd8 Nf6 f7 g7 h6'\nmoves = 'Qd5'\n",
    );
    let report = sandbox.run(&["check", "--json", "t.toml"], "").succeeds().json();
    let warning = &report["problems"][0];
    assert_eq!((&warning["severity"], &warning["line"]), (&json!("warning"), &json!(5)));
    assert!(
        ["takes the queen on d5", "would play Qxd8+"]
            .iter()
            .all(|part| warning["message"].to_string().contains(part)),
        "{warning}"
    );
    sandbox.run(&["learn", "t.toml"], "Qxd8\n").says("even better").says("1 of 1, 1 at the first try");
}

#[test]
fn check_warns_of_a_line_that_misses_a_mate_and_not_of_a_sound_sacrifice() {
    let check = |board: &str, moves: &str| {
        lesson(&format!("[[step]]\nkind = 'line'\nboard = '{board}'\nmoves = '{moves}'\n"))
            .run(&["check", "t.toml"], "")
            .succeeds()
    };
    check("6k1/5ppp/8/8/8/r7/5PPP/3R2K1 w", "h3").complains("misses a far better move").complains("Rd8#");
    assert_eq!(check("6k1/8/3q4/6N1/8/8/P7/4K2R w", "Rh8+ Kxh8 Nf7+ Kg7 Nxd6").stderr, "");
}

#[test]
fn a_line_in_a_pawn_ending_is_judged_by_the_tables() {
    let step = line("white: Ke3 e2; black: Ke6", "Ke4 Kd6 Kf5");
    judged(&step, "e3d2", "pawn-blocked", "throws away the win");
    judged(&step, "e3d4", "continue", "is good too");
}

#[test]
fn a_losing_move_in_a_line_is_refuted() {
    let step = line("r2r2k1/1pq1ppbp/p4np1/8/2B1b3/1P2P3/PBQ1NPPP/2R2RK1 w", "c4f7");
    assert_eq!(judged(&step, "c2e4", "loses-material", "takes the queen on e4")["refutation"], "f6e4");
    assert_eq!(
        judged(&step, "c4f7", "right", "uncovers the queen on c2")["ideas"],
        json!(["discovered-attack"])
    );
}

#[test]
fn a_move_that_gives_up_a_draw_is_wrong() {
    judged(&line("white: Kh8 c6; black: Ka6 h5", "h8g7"), "h8h7", "loses-ground", "You are then losing");
}

#[test]
fn a_move_that_only_repeats_the_position_keeps_the_win() {
    let reply = grade(&line("1K6/1P2k3/8/8/3R4/8/8/r7 w", "b8c7"), &["b8c8"]);
    assert_ne!(reply["verdict"], "wrong", "{reply}");
}

#[test]
fn no_win_is_claimed_in_a_drawn_rook_ending() {
    for m in ["a6b6", "a6a7"] {
        let reply = grade(&line("2k5/7R/K7/P7/8/8/2r5/8 w", "h7h8"), &[m]);
        assert_ne!(reply["verdict"], "wrong", "{reply}");
    }
}

#[test]
fn a_piece_given_up_on_the_way_to_a_certain_win_is_no_mistake() {
    judged(&line("8/3k2K1/4b3/7p/8/8/7q/8 b", "h5h4"), "h2g2", "continue", "");
}

#[test]
fn a_move_that_stays_well_ahead_is_not_called_wrong() {
    let reply = grade(&line("3r2nr/2k2p1p/pRnp2p1/6Q1/4P3/8/P1q3PP/1R5K b", "g8e7"), &["d8d7"]);
    assert_ne!(reply["verdict"], "wrong", "{reply}");
}

#[test]
fn a_fork_that_loses_is_wrong() {
    let step = play("fork", "3q3k/6bp/4B1p1/p1Q5/1p6/P6P/1P4P1/4R1K1 b");
    assert_eq!(judged(&step, "d8d4", "win-lost", "You are then losing")["refutation"], "c5d4");
    assert_eq!(judged(&step, "g7d4", "right", "That is a fork")["ideas"], json!(["fork"]));
}

#[test]
fn a_long_mate_wins_material() {
    judged(
        &play("win-material", "4k2r/4bppp/5n2/4N3/3P4/2P3P1/rp1KQP1P/1q6 w k"),
        "e2b5",
        "right",
        "force checkmate",
    );
}

#[test]
fn the_move_that_wins_a_pawn_ending_wins_material() {
    judged(&play("win-material", "8/2k5/6p1/1KP4p/7P/8/8/8 w"), "c5c6", "right", "");
}

#[test]
fn a_failed_mate_is_answered_by_the_mate_that_it_allows() {
    let step = json!({"kind": "mate", "in": 2, "board": "r5k1/p1R2pp1/1p1p2np/1P6/4PP2/3q2P1/Q6P/7K w"});
    assert_eq!(judged(&step, "c7f7", "refuted", "your own king")["refutation"], "d3f1");
}

#[test]
fn stopping_a_mate_with_a_move_that_loses_is_wrong() {
    let step = play("stop-mate", "white: Kg1 Rb3 Na4 f2 g2 h2; black: Kg8 Rd8 Bc7 f7 g7 h6");
    judged(&step, "a4c3", "loses-material", "Black's idea is a pin");
    judged(&step, "g2g3", "right", "stops the mate");
}

#[test]
fn the_best_play_after_a_fork_tries_to_save_a_piece() {
    run(&["learn", "fork", "--step", "3"], "e5\n").says("Best play: e5 B").never_says("e5 b6");
}

#[test]
fn an_exact_line_takes_no_other_move() {
    let mut step = line("start", "e2e4");
    judged(&step, "d2d4", "continue", "is good too");
    step["exact"] = true.into();
    judged(&step, "d2d4", "off-the-line", "Look at the pawn on e2");
    judged(&step, "e2e4", "right", "");
}

#[test]
fn a_good_move_is_any_that_is_no_mistake() {
    let step = json!({"kind": "good-move", "board": "6k1/5ppp/8/2p5/3N4/8/5PPP/6K1 w"});
    judged(&step, "d4b5", "right", "out of danger");
    judged(&step, "d4f3", "right", "out of danger");
    judged(&step, "h2h3", "loses-material", "takes the knight on d4");
}

#[test]
fn the_ideas_come_only_with_the_reply_that_ends_the_step() {
    let step = line("white: Kf1 Nd5 g2 h2; black: Ke8 Ra8 h7", "d5c7 e8d7 c7a8");
    assert_eq!(grade(&step, &["d5c7"]).get("ideas"), None);
    assert_eq!(grade(&step, &["h2h3"]).get("ideas"), None);
    assert_eq!(grade(&step, &["d5c7", "c7a8"])["ideas"], json!(["fork"]));
}

#[test]
fn the_hints_lead_from_the_weakness_to_the_move() {
    let said = lesson(FORK).run(&["learn", "t.toml"], "hint\nhint\nhint\nhint\nNc7\nNxa8\n").stdout;
    let rungs = [
        "Look at the rook on a8 and the king on e8",
        "Look for a fork",
        "Move the knight",
        "Play knight to c7",
        "The idea is a fork",
        "c7->a8",
    ];
    let places = rungs.map(|rung| said.find(rung).unwrap_or_else(|| panic!("no {rung:?} in {said}")));
    assert!(places.is_sorted(), "{said}");
}

#[test]
fn review_and_the_report_group_misses_by_idea() {
    let sandbox = lesson(&[FORK, SKEWER, &FORK.replace("g2", "f2")].concat());
    sandbox.run(&["learn", "t.toml", "--learner", "ana"], "h3\nskip\nskip\nskip\nhand-in\n").succeeds();
    let review = sandbox
        .run(&["review", "--learner", "ana"], "solution\nsolution\nsolution\n")
        .says("a fork (2) and a skewer (1)");
    let solved: Vec<&str> = review.stdout.split("The idea is a ").skip(1).map(|rest| &rest[..4]).collect();
    assert_eq!(solved, ["fork", "fork", "skew"]);
    // The skewer was skipped with no wrong move.
    sandbox
        .run(&["report", "ana.json"], "")
        .succeeds()
        .says("ot finding the fork")
        .never_says("ot finding the skewer");
}

#[test]
fn a_discovered_attack_that_wins_a_pawn_and_loses_the_game_is_wrong() {
    for (board, loses, wins) in [
        ("8/8/p1P1b2r/3p2k1/6P1/1RB1K3/3P4/8 b", "Bxg4", None),
        ("2kr4/3q1p1p/p7/2b2n2/2Bp4/P3n2P/1P4P1/R1Q3KR w", "Bd3", Some("Bxa6+")),
    ] {
        let step = json!({"kind": "play", "goal": "discovered-attack", "board": board});
        assert_eq!(grade(&step, &[loses])["verdict"], "wrong", "{loses}");
        assert!(wins.is_none_or(|wins| grade(&step, &[wins])["verdict"] == "right"));
    }
}

#[test]
fn a_ruinous_move_is_refuted_by_the_reply_that_wins_and_not_by_a_pawn_grab_that_loses() {
    let step = json!({"kind": "play", "goal": "win-material", "board": "4r1k1/7q/2p5/8/Q7/3p4/1P6/1KR5 b"});
    assert_eq!(grade(&step, &["Re2"])["refutation"], "a4a8");
}
