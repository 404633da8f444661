//! How games end.

use super::{en, position};
use crate::chess::notation::read_line;
use crate::chess::{Claim, Ending, Game, Position, Side};

fn game(start: &str, line: &str) -> Game {
    let mut game = Game::new(position(start));
    read_line(game.start(), line, en()).unwrap().into_iter().for_each(|m| game.play(m));
    game
}

#[test]
fn three_times_allows_a_claim_and_five_ends_the_game() {
    let shuffled = |times| game("start", &"Nf3 Nf6 Ng1 Ng8 ".repeat(times));
    assert_eq!((shuffled(1).repetitions(), shuffled(1).claims()), (2, vec![]));
    assert_eq!((shuffled(2).ending(), shuffled(2).claims()), (None, vec![Claim::Threefold]));
    assert_eq!((shuffled(4).ending(), shuffled(4).claims()), (Some(Ending::Fivefold), vec![]));
}

#[test]
fn a_lost_right_makes_a_different_position() {
    assert_eq!(game("white: Ke1 Rh1; black: Ke8", "Rh2 Kd8 Rh1 Ke8").repetitions(), 1);
}

#[test]
fn en_passant_makes_a_different_position_only_if_it_is_legal() {
    let line = "d5 Kb5 Kg8 Ka5 Kh8";
    assert_eq!(game("7k/3p4/8/K3P3/8/8/8/8 b", line).repetitions(), 1);
    assert_eq!(game("7k/3p4/8/K3P2r/8/8/8/8 b", line).repetitions(), 2);
    assert_eq!(game("7k/8/8/K2pP2r/8/8/8/8 w - d6", "Kb5 Kg8 Ka5 Kh8").repetitions(), 2);
}

#[test]
fn undo_takes_back_an_ending() {
    let mut fools = game("start", "f3 e5 g4 Qh4");
    assert_eq!(fools.ending(), Some(Ending::Checkmate { winner: Side::Black }));
    let (before, m) = fools.last().unwrap();
    assert_eq!((fools.undo(), *fools.position(), fools.ending()), (Some(m), before, None));
    assert_eq!(Game::new(Position::start()).undo(), None);
}

#[test]
fn a_teaching_board_is_never_drawn() {
    for start in ["empty", "white: Nd4", "white: Ke1", "8/8/8/8/3N4/8/8/7n w - - 200 120"] {
        assert_eq!((game(start, "").ending(), game(start, "").claims()), (None, vec![]), "{start}");
    }
}

#[test]
fn a_lone_piece_mates_only_with_the_right_help() {
    let could = |army| position(&format!("white: Ke1 {army}")).board().could_mate(Side::White);
    assert!(could("Nb1; black: Ke8 a7") && could("Bc1; black: Ke8 Nb8") && could("a2; black: Ke8"));
    assert!(!could("Nb1; black: Ke8 Qd8") && !could("Bc1; black: Ke8 Ra8") && !could("; black: Ke8 Qd8"));
}

#[test]
fn a_wall_of_pawns_is_dead_only_if_nothing_can_ever_change() {
    let wall = |white: &str, black: &str| format!("white: a4 c4 e4 g4 {white}; black: a5 c5 e5 g5 {black}");
    for dead in [wall("Ke1", "Ke8"), wall("Ke1 a3", "Ke8 c6")] {
        assert_eq!(game(&dead, "").ending(), Some(Ending::LockedPawns), "{dead}");
    }
    for live in [
        wall("Ke1 h2", "Ke8"),
        wall("Ke1 Bf1", "Ke8"),
        wall("Ke6", "Ke8"),
        wall("Kh4", "Ke8"),
        wall("Ke1 b4", "Ke8 b5"),
        wall("Ke1", ""),
        "white: Ke1 a4 c4 e4; black: Ke8 a5 c5 e5".to_owned(),
    ] {
        assert_eq!(game(&live, "").ending(), None, "{live}");
    }
    let closing = "4k3/8/8/p1p1p1p1/P1P1PpP1/5P2/8/4K3 b - ";
    assert_eq!(game(&format!("{closing}-"), "").ending(), Some(Ending::LockedPawns));
    assert_eq!(game(&format!("{closing}g3"), "").ending(), None);
}
