use super::*;
use crate::chess::Square;
use crate::search::{Budget, OverBudget};

fn position(fen: &str) -> Position {
    Position::from_fen(fen).unwrap()
}

fn spell(line: &[Move]) -> String {
    line.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn swap(fen: &str, victim: &str) -> Option<(i32, String)> {
    let found = on_square(&position(fen), Square::parse(victim).unwrap(), &Budget::default()).unwrap();
    found.map(|exchange| (exchange.gain, spell(&exchange.line)))
}

fn look(fen: &str, m: &str, depth: Depth) -> (Gain, String) {
    let found = after(&position(fen), Move::from_uci(m).unwrap(), depth, &Budget::default()).unwrap();
    (found.gain, spell(&found.line))
}

#[test]
fn an_exchange_counts_the_piece_behind_and_stops_when_it_should() {
    assert_eq!(swap("3r4/8/8/3p4/8/8/3R4/8 w", "d5"), Some((-4, "d2d5 d8d5".into())));
    assert_eq!(swap("3r4/8/8/3p4/8/8/3R4/3R4 w", "d5"), Some((1, "d2d5".into())));
}

#[test]
fn a_pinned_piece_neither_takes_nor_defends() {
    assert_eq!(swap("4k3/4n3/8/3p4/8/1Q6/8/K3R3 w", "d5"), Some((1, "b3d5".into())));
    assert_eq!(swap("k3r3/8/8/3p4/8/4N3/8/4K3 w", "d5"), None);
}

#[test]
fn en_passant_and_promotion_count() {
    assert_eq!(swap("8/8/8/3pP3/8/8/8/8 w - d6", "d5"), Some((1, "e5d6".into())));
    assert_eq!(swap("3r4/4P3/8/8/8/8/8/8 w", "d8"), Some((13, "e7d8q".into())));
}

#[test]
fn the_richest_grab_comes_first() {
    let found = grabs(&position("3q4/8/8/8/n2R2p1/8/8/8 w"), &Budget::default()).unwrap();
    assert_eq!(found.iter().map(|grab| grab.gain).collect::<Vec<_>>(), [9, 3, 1]);
}

#[test]
fn a_fork_wins_only_if_its_piece_survives() {
    assert_eq!(look("r3k3/8/8/3N4/8/8/8/4K3 w", "d5c7", Depth::Combination).0, Gain::Material(5));
    let taken = look("r3k3/8/8/b2N4/8/8/8/5K2 w", "d5c7", Depth::Combination);
    assert_eq!(taken, (Gain::Material(-3), "d5c7 a5c7".into()));
}

#[test]
fn spite_checks_do_not_hide_a_loss() {
    assert!(look("6k1/5ppp/2n1n3/8/3PP3/8/r5PP/5R1K w", "d4d5", Depth::Reply).0.wins());
}

#[test]
fn a_capture_that_leaves_the_back_rank_is_mated() {
    let found = look("4r1k1/5ppp/8/n7/8/8/5PPP/R5K1 w", "a1a5", Depth::Captures);
    assert_eq!(found, (Gain::Mated, "a1a5 e8e1".into()));
}

#[test]
fn only_the_deeper_search_sees_a_quiet_fork_coming() {
    let fen = "8/8/8/2pp4/8/2N1N3/7P/8 w";
    assert_eq!(look(fen, "h2h3", Depth::Captures).0, Gain::NOTHING);
    assert!(look(fen, "h2h3", Depth::Combination).0.loses());
}

#[test]
fn a_stalemate_throws_away_a_lead() {
    assert_eq!(look("7k/5n2/8/8/8/8/5Q2/K7 w", "f2f7", Depth::Reply).0, Gain::Material(-6));
}

#[test]
fn a_quiet_mate_is_seen_however_it_checks() {
    // By castling, by discovery, and with a pawn.
    for (fen, m, line) in [
        ("8/7p/8/8/8/8/R7/R3K2k b Q", "h7h6", "h7h6 e1c1"),
        ("R1N4k/p5pp/8/8/8/8/8/K7 b", "a7a6", "a7a6 c8"),
        ("6bk/p6p/5KP1/8/8/8/8/8 b", "a7a6", "a7a6 g6g7"),
    ] {
        let (gain, found) = look(fen, m, Depth::Captures);
        assert!(gain == Gain::Mated && found.starts_with(line), "{fen}: {gain:?} {found}");
    }
}

#[test]
fn a_loss_is_told_as_the_whole_search_tells_it() {
    let mut rng = fastrand::Rng::with_seed(4);
    let budget = Budget::default();
    let mut losses = 0;
    for _ in 0..300 {
        let position = Position::random(&mut rng, 10);
        let Some(m) = rng.choice(position.legal_moves()) else { continue };
        let lost = after(&position, m, Depth::Reply, &budget).unwrap().gain.loses();
        assert_eq!(loses(&position, m, Depth::Reply, &budget), Ok(lost), "{position:?} {m}");
        losses += u32::from(lost);
    }
    assert!((30..270).contains(&losses), "{losses}");
}

#[test]
fn a_better_move_is_found_and_a_small_budget_is_reported() {
    let fork = position("r3k3/8/8/3N4/8/8/8/4K3 w");
    let beats = |points| can_beat(&fork, Gain::Material(points), Depth::Combination, &Budget::default());
    assert_eq!([beats(4), beats(5)], [Ok(true), Ok(false)]);
    assert_eq!(can_beat(&fork, Gain::NOTHING, Depth::Combination, &Budget::new(5)), Err(OverBudget));
}
