//! `analyse`: the mistakes of games that were played elsewhere.

use serde_json::{Value, json};

use crate::harness::{Output, Sandbox};

/// Black allows a mate at the sixth ply.
const MATED: &str =
    "[White \"Silva, Ana\"]\n[Black \"Bruno\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n";
/// Black hangs the queen at the fourth ply, and White leaves it.
const CARELESS: &str = "[White \"Bruno\"]\n[Black \"Carla\"]\n\n1. e4 e5 2. Nf3 Qh4 3. Nc3 Qd8 *\n\n";

fn with(pgn: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("my games.pgn", pgn);
    sandbox
}

fn analyse(pgn: &str, options: &[&str], typed: &str) -> Output {
    with(pgn).run(&[&["analyse", "my games.pgn"], options].concat(), typed)
}

/// The plies of each game's mistakes.
fn plies(output: &Output) -> Vec<Vec<u64>> {
    let of = |game: &Value| {
        game["mistakes"].as_array().unwrap().iter().map(|mistake| mistake["ply"].as_u64().unwrap()).collect()
    };
    output.json_lines().iter().map(of).collect()
}

#[test]
fn json_has_a_line_for_each_game_and_both_sides_unless_one_is_named() {
    let both = [MATED, CARELESS].concat();
    let output = analyse(&both, &["--json"], "").succeeds();
    assert_eq!(plies(&output), [vec![6], vec![4, 5]]);
    assert_eq!(
        output.json_lines()[1]["mistakes"][1],
        json!({"ply": 5, "move": "b1c3", "better": "f3h4", "severity": "blunder"})
    );
    assert_eq!(plies(&analyse(&both, &["--json", "--side", "white"], "")), [vec![], vec![5]]);
    assert_eq!(plies(&analyse(&both, &["--json", "--player", "bruno"], "")), [[6], [5]]);
    assert_eq!(
        analyse(&both, &["--json", "--player", "ana"], "").succeeds().json_lines(),
        [json!({"mistakes": []}), json!({"mistakes": [], "skipped": true})]
    );
}

#[test]
fn each_mistake_is_tried_again_and_goes_into_review() {
    let sandbox = with(MATED);
    sandbox
        .run(&["analyze", "my games", "--side", "black"], "g8 f6\ng6\n")
        .succeeds()
        .says("A blunder. Black allowed a checkmate")
        .says("✗ Knight to f6 (Nf6). The queen on h5 takes the pawn on f7")
        .says("is a good move");
    sandbox.run(&["review"], "").says("You chose knight to f6");
}

#[test]
fn the_side_is_asked_for_unless_the_learner_is_one_of_the_players() {
    analyse(MATED, &[], "green\nwhite\n")
        .says("Which side did you play?")
        .says("whose moves")
        .says("I found no mistake");
    analyse(MATED, &["--learner", "Bruno"], "").never_says("Which side").says("allowed a checkmate");
}

#[test]
fn a_name_that_both_players_have_is_asked_about() {
    let twins = MATED.replace("Bruno", "Silva, Bruno");
    analyse(&twins, &["--player", "Silva"], "").says("Which side did you play?");
    with(&twins).run(&["learn", "1"], "analyse my games.pgn Bruno Silva\n").says("allowed a checkmate");
}

#[test]
fn the_next_game_is_offered() {
    let both = [MATED, CARELESS].concat();
    analyse(&both, &["--player", "Bruno"], "g6\nyes\n")
        .says("Game 2 of 2 · Bruno against Carla")
        .says("missed a chance to win 9 points");
    analyse(&both, &["--player", "Bruno"], "g6\nno\n").succeeds().never_says("missed a chance");
}

#[test]
fn it_opens_from_a_lesson_and_goes_back_to_it() {
    let output =
        with(MATED).run(&["learn", "1", "--lang", "pt"], "analisar\nanalisar my games.pgn pretas\ng6\n");
    let output = output.says("Indique um arquivo PGN").says("é um bom lance");
    assert!(output.stdout.rsplit_once("A sua partida de novo").unwrap().1.contains(" · 1 de "));
}

#[test]
fn a_game_that_cannot_be_read_costs_only_itself() {
    let games = [&MATED.replace("Bc4", "Bc5"), &format!("[Variant \"Atomic\"]{MATED}"), CARELESS].concat();
    let output = analyse(&games, &["--json"], "").exits(1).says("line 4 of my games.pgn").says("other rules");
    assert_eq!(plies(&output), [vec![], vec![], vec![4, 5]]);
    analyse(&games, &["--side", "black"], "").says("cannot be analysed").says("Black put 9 points at risk");
}

#[test]
fn what_cannot_be_analysed_is_refused_with_a_repair() {
    analyse("", &[], "").exits(1).complains("There is no game in");
    analyse(MATED, &["--player", "Zé"], "").exits(1).complains("Silva, Ana and Bruno");
    analyse(&"Nf3 Nf6 Ng1 Ng8 ".repeat(301), &["--side", "white"], "")
        .exits(1)
        .complains("more than 600 moves");
    Sandbox::new().run(&["analyse", "none.pgn"], "").exits(1).complains("none.pgn");
}

#[test]
fn a_slip_that_a_deeper_look_does_not_confirm_is_no_mistake() {
    let game = "[FEN \"rn1qkbnr/pp4pp/2ppb3/1B2p3/4P3/2N2N2/PPP2PPP/R1BQK2R w KQkq - 0 7\"]\n\n7. Bd3 *\n";
    assert_eq!(analyse(game, &["--json"], "").json()["mistakes"], serde_json::json!([]));
}
