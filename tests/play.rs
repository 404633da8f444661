//! A whole game, as a learner plays it.

use crate::harness::{Output, Sandbox, run};

/// A knight that can be lost on d4. Small boards keep the searches short.
const KNIGHT: &str = "7k/7p/8/2p5/8/5N2/7P/7K w";
const QUEEN: &str = "7k/5K2/8/6Q1/8/8/8/8 w";
const SHUFFLE: &str = "Nf3\nNf6\nNg1\nNg8\n";

fn against_tutor(fen: &str, lines: &str) -> Output {
    run(&["play", "--seed", "1", "--from", fen], lines).succeeds()
}

fn between_friends(lines: &str) -> Output {
    run(&["play", "--friend", "--no-coach"], lines).succeeds()
}

#[test]
fn the_first_game_is_as_white_at_level_one_with_the_coach() {
    run(&["play"], "e5\ne4\n")
        .succeeds()
        .says("level 1 · you have White")
        .says("The coach is on")
        .says("cannot go to e5")
        .says("Move 2: White to play");
}

#[test]
fn as_black_the_tutor_opens_and_the_board_is_turned() {
    run(&["play", "--side", "black", "--board", "words"], "undo\n")
        .says("You are sitting on Black's side")
        .says("Move 1: Black to play")
        .says("nothing to take back");
}

#[test]
fn a_blunder_is_shown_before_the_reply_and_can_be_taken_back() {
    against_tutor(KNIGHT, "Nd4\nyes\nmoves\n")
        .says("The pawn on c5 takes the knight on d4. You lose 3 points")
        .says("Take your move back?")
        .says("No move has been played yet")
        .never_says("Black: ");
    against_tutor(KNIGHT, "Nd4\nKg2\nmoves\n").says("Moves played: 1. Kg2, ");
    against_tutor(KNIGHT, "coach off\nNd4\n").says("Black: ").never_says("Take your move back?");
}

#[test]
fn a_mistake_that_stood_is_a_turning_point_and_comes_up_in_review() {
    let sandbox = Sandbox::new();
    sandbox
        .run(&["play", "--from", KNIGHT], "Nd4\nno\nresign\nno\n")
        .says("White resigns. Black has won.")
        .says("1. Nd4  White put 3 points at risk. Better was")
        .says("One of your mistakes is now an exercise");
    sandbox.run(&["review"], "Nd4\n").says("You chose knight to d4").says("takes the knight on d4");
}

#[test]
fn a_stalemate_and_a_missed_mate_are_stopped_without_giving_the_mate_away() {
    against_tutor(QUEEN, "Qg6\nQg1\n")
        .says("is stalemate, and only a draw")
        .says("you could give checkmate at once")
        .never_says("#)");
    against_tutor(QUEEN, "Qg6\nQg7\n").says("It is checkmate.").says("White has won.").says("\"play 2\"");
    against_tutor(QUEEN, "Qg6\nno\n").says("It is stalemate, a draw.").says("White stalemated the king");
}

#[test]
fn hints_lead_up_to_the_move() {
    against_tutor(QUEEN, "hint\nhint\n")
        .says("give checkmate now")
        .says("Move the queen")
        .never_says("I would");
    against_tutor(QUEEN, "hint\nhint\nhint\n").says("I would play queen to g7, checkmate");
}

#[test]
fn an_unfinished_game_is_resumed_even_at_a_warning_and_a_finished_one_is_not() {
    let sandbox = Sandbox::new();
    sandbox.run(&["play", "--from", KNIGHT], "Nd4\n").says("Your game is kept");
    sandbox.run(&["play", "--level", "2"], "").says("replaces your unfinished game");
    sandbox.run(&["play"], "no\nmoves\nresign\n").says("Take your move back?").says("Moves played: 1. Nd4, ");
    sandbox.run(&["play"], "moves\n").says("No move has been played yet");
}

#[test]
fn repetition_allows_a_claim_and_then_ends_the_game() {
    between_friends(&format!("{SHUFFLE}{SHUFFLE}draw\n")).says("come up 3 times").says("White claims it");
    between_friends(&format!("{SHUFFLE}Nf3\nNf6\nNg1\ndraw Nc6\ndraw Ng8\n"))
        .says("no draw to claim")
        .says("Black claims it");
    between_friends(&SHUFFLE.repeat(4)).says("come up 5 times, so the game is drawn");
}

#[test]
fn the_tutor_claims_fifty_moves_when_it_is_behind() {
    against_tutor("8/8/4k3/8/8/8/8/R3K3 w - - 99 80", "Ra2\n")
        .says("fifty-move rule")
        .says("Black claims it");
}

#[test]
fn a_draw_offer_is_answered_by_the_position_or_by_the_friend() {
    against_tutor(&format!("{QUEEN} - - 0 40"), "draw\n").says("a draw by agreement.");
    against_tutor("8/8/4k3/8/8/8/r7/4K3 w - - 0 40", "draw\n").says("I think that I am ahead");
    between_friends("e4\ne5\ndraw\nno\nd4\ndraw\nyes\n")
        .says("declined")
        .says("Black offers")
        .says("by agreement.");
}

#[test]
fn resigning_against_a_bare_king_is_a_draw() {
    against_tutor(QUEEN, "resign\n").says("could never give checkmate").never_says("has won");
}

#[test]
fn the_pawn_game_ends_at_the_last_rank() {
    run(&["play", "--pawns"], "a4\n").says("The first pawn to reach").says("Move 2: White");
    against_tutor("white: a7; black: h7", "a8=Q\n").says("reached the last rank. White has won.");
}

#[test]
fn a_game_is_saved_in_english_and_never_over_a_file() {
    let sandbox = Sandbox::new();
    let lines = "f3\ne5\ng4\nDh4\nguardar \"mi partida\"\ndeshacer\nguardar mi partida.pgn\n";
    sandbox.run(&["play", "--friend", "--no-coach", "--lang", "es"], lines).says("ya existe");
    assert!(sandbox.read("mi partida.pgn").ends_with("[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"));
}

#[test]
fn a_game_opens_from_a_lesson_and_goes_back_to_it() {
    let output = run(&["learn", "1", "--lang", "pt"], "jogar 9\njogar com um amigo\njogar e4\nvoltar\n");
    let output =
        output.says("Os níveis vão de 1 a 5").says("Partida entre amigos").says("Lance 1: as pretas");
    assert!(output.stdout.rsplit_once("ficou guardada").unwrap().1.contains(" · 1 de "));
}

#[test]
fn a_position_that_is_no_game_is_refused() {
    let refused = |position| run(&["play", "--from", position], "").exits(1);
    refused("white: Ke1").complains("Black has no pieces");
    refused("white: Ke1; black: Ke8").complains("nothing left to play");
    refused("white: Ke1 Re2; black: Ke8").complains("wrong king");
    run(&["play", "--side", "green"], "").exits(2).complains("is not a side");
}

#[test]
fn a_listener_hears_the_moves_and_the_whole_board_only_on_asking() {
    let heard = |command: &[&str], lines| {
        let said = run(&[command, &[KNIGHT, "--board", "words"]].concat(), lines).succeeds().stdout;
        said.matches("Black: king on").count()
    };
    for command in [&["play", "--seed", "1", "--from"][..], &["board"]] {
        assert_eq!(heard(command, "h3\n"), 1);
        assert_eq!(heard(command, "h3\nboard\n"), 2);
    }
}

#[test]
fn progress_and_a_drill_leave_the_game_as_it_was() {
    between_friends("e4\nprogress\ndrill\nback\ne5\n").says("Your progress").says("Move 2: White to play");
}

#[test]
fn a_draw_is_agreed_only_after_each_side_has_moved() {
    let game = run(&["play", "--friend"], "draw\ne4\ndraw\ne5\ndraw\nyes\n").succeeds();
    assert_eq!(
        game.says("a draw by agreement.").stdout.matches("only after each side has made a move").count(),
        2
    );
}

#[test]
fn a_claim_with_the_move_that_draws_by_itself_is_a_draw() {
    let shuffle = "Nf3\nNf6\nNg1\nNg8\n".repeat(3) + "Nf3\nNf6\nNg1\ndraw Ng8\n";
    let late = ["play", "--friend", "--from", "7k/8/8/8/8/8/8/KR6 w - - 149 120"];
    for (args, typed) in [(&late[..2], &*shuffle), (&late[..], "draw Rb2\n")] {
        run(args, typed).succeeds().says("The game is over").never_says("no draw to claim");
    }
}

#[test]
fn a_saved_game_ends_with_an_empty_line() {
    let sandbox = Sandbox::new();
    sandbox.run(&["play", "--friend"], "e4\nsave “my game”\n").succeeds();
    assert!(sandbox.read("my game.pgn").ends_with("\n\n1. e4 *\n\n"));
}
