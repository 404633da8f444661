//! The prover against a search with no shortcuts, and the promises of its interface.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::*;
use crate::chess::{Role, Side, Square};

fn position(fen: &str) -> Position {
    Position::from_fen(fen).unwrap()
}

fn uci(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|m| Move::from_uci(m).unwrap()).collect()
}

fn prover() -> Prover {
    Prover::new(&Budget::default())
}

fn is_key(position: &Position, m: Move, within: u8) -> bool {
    let after = position.after(m);
    if within == 1 || !after.has_legal_move() {
        return after.is_checkmate();
    }
    after.legal_moves().into_iter().all(|defence| {
        let next = after.after(defence);
        next.legal_moves().into_iter().any(|m| is_key(&next, m, within - 1))
    })
}

fn keys(position: &Position, within: u8) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|&m| is_key(position, m, within)).collect()
}

#[test]
fn the_mate_in_one_test_agrees_with_trying_every_move() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut promotions = 0;
    let mut discoveries = 0;
    let mut doubles = 0;
    let mut by_pawns = 0;
    let mut by_kings = 0;
    for _ in 0..60_000 {
        let position = Position::random(&mut rng, 30);
        let mates = keys(&position, 1);
        assert_eq!(mates_at_once(&position), !mates.is_empty(), "{position:?}");
        if let [m] = mates[..] {
            let checkers = position.after(m).checkers();
            let role = position.board().role_at(m.from);
            promotions += u32::from(m.promotion.is_some());
            discoveries += u32::from(!checkers.has(m.to));
            doubles += u32::from(checkers.more_than_one());
            by_pawns += u32::from(role == Some(Role::Pawn));
            by_kings += u32::from(role == Some(Role::King));
        }
    }
    let seen = [promotions, discoveries, doubles, by_pawns, by_kings];
    assert!(seen.iter().all(|&count| count >= 5), "the sample lacks a kind of mate: {seen:?}");
}

#[test]
fn rare_mates_in_one_are_found() {
    for (fen, mate) in [
        ("4rkr1/4p1p1/8/8/8/8/8/4K2R w K", "e1g1 h1f1"),
        ("8/8/8/8/8/8/R7/R3K2k w Q", "e1c1"),
        ("8/8/8/8/8/1b6/R7/R3K2k w Q", ""),
        ("8/6K1/8/R2pP2k/6pp/8/8/8 w - d6", "e5d6"),
        ("6nr/5Ppk/6pp/8/8/8/8/K7 w -", "f7f8n"),
        ("8/4P3/3p1p2/3pkp2/3ppp2/8/8/K7 w -", "e7e8q e7e8r"),
    ] {
        let position = position(fen);
        assert_eq!(keys(&position, 1), uci(mate), "{fen}");
        assert_eq!(mates_at_once(&position), !mate.is_empty(), "{fen}");
    }
}

#[test]
fn keys_and_lengths_agree_with_a_plain_search() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (within, most_pieces, boards) in [(2, 20, 1500), (3, 9, 150), (4, 4, 30)] {
        let mut full_length = 0;
        for _ in 0..boards {
            let position = Position::random(&mut rng, most_pieces);
            let mate_in = (1..=within).find(|&length| !keys(&position, length).is_empty()).map(MateIn);
            let expected = Solution { keys: keys(&position, within), mate_in, undecided: false };
            assert_eq!(prover().solve(&position, MateIn(within)), expected, "{position:?}");
            assert_eq!(prover().shortest(&position, MateIn(within)), Ok(mate_in), "{position:?}");
            full_length += u32::from(mate_in == Some(MateIn(within)));
        }
        assert!(full_length > 0, "the sample has no mate in {within}");
    }
}

#[test]
fn every_judgement_holds_when_played_out() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let position = Position::random(&mut rng, 12);
        let mut prover = prover();
        for m in position.legal_moves() {
            let after = position.after(m);
            match prover.judge(&position, m, MateIn(2)).unwrap() {
                Try::Mate => assert!(after.is_checkmate()),
                Try::NoReply => assert!(!after.has_legal_move() && !after.is_check()),
                Try::Refuted(defence) => {
                    assert!(after.is_legal(defence) && keys(&after.after(defence), 1).is_empty())
                }
                Try::Forces(lines) => {
                    assert!(is_key(&position, m, 2));
                    assert!(lines.iter().map(|line| line.0).eq(after.legal_moves()));
                }
            }
        }
    }
}

#[test]
fn a_refutation_takes_the_most_valuable_piece_it_can() {
    let position = position("k7/8/8/1N1r4/8/8/8/K1Q5 w -");
    let judged = prover().judge(&position, uci("c1d1")[0], MateIn(2));
    assert_eq!(judged, Ok(Try::Refuted(uci("d5d1")[0])));
}

#[test]
fn the_longest_defence_comes_first_and_makes_the_main_line() {
    let position = position("1k6/8/2K5/8/8/8/8/7R w -");
    let Ok(Try::Forces(lines)) = prover().judge(&position, uci("h1h7")[0], MateIn(4)) else { panic!() };
    assert!(lines.is_sorted_by_key(|&(m, length)| (Reverse(length), m)));
    assert_ne!(lines[0].1, lines[lines.len() - 1].1);
    let line = prover().main_line(&position, MateIn(4)).unwrap();
    assert_eq!(line, uci("h1a1 b8c8 a1a8"));
}

#[test]
fn stalemate_is_no_mate_and_a_side_without_a_king_cannot_be_mated() {
    assert_eq!(
        prover().judge(&position("k7/8/8/8/8/8/8/KQ6 w -"), uci("b1b6")[0], MateIn(3)),
        Ok(Try::NoReply)
    );
    assert_eq!(prover().solve(&position("8/p7/8/8/8/8/8/KQ6 w -"), MateIn::MAX), Solution::default());
}

#[test]
fn positions_that_differ_only_in_turn_rights_or_en_passant_have_different_keys() {
    let base = position("4k3/8/8/3pP3/8/8/8/4K2R w K d6");
    let mut others = [base.setup(); 3];
    others[0].rights = crate::chess::Rights::NONE;
    others[1].en_passant = None;
    others[2].board.put(Square::new(7, 0), Role::Rook.of(Side::Black));
    let [a, b, c] = others.map(|setup| setup.position().unwrap());
    let keys = [base, a, b, c, b.with_turn(Side::Black)].map(|position| table::Key::of(&position));
    assert!((0..keys.len()).all(|i| !keys[..i].contains(&keys[i])));
}

#[test]
fn long_work_gives_one_result_on_any_number_of_threads_even_over_budget() {
    let position = position("8/8/8/8/3k4/8/8/KQ6 w -");
    let solve = |threads, nodes| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut prover = Prover::new(&Budget::new(nodes));
        (pool.install(|| prover.solve(&position, MateIn(9))), prover.search.meter.left())
    };
    let (whole, left) = solve(3, Budget::DEFAULT_NODES);
    let mut alone = prover();
    let is_key = |&m: &Move| matches!(alone.judge(&position, m, MateIn(9)), Ok(Try::Forces(_)));
    assert_eq!(whole.keys, position.legal_moves().into_iter().filter(is_key).collect::<Vec<_>>());
    assert!(!whole.keys.is_empty() && !whole.undecided);
    assert!(Budget::DEFAULT_NODES - left > 2 * keys::HEAD_START, "too short to be shared out");
    let too_few = (Budget::DEFAULT_NODES - left) * 9 / 10;
    let cut_short = solve(1, too_few);
    assert!(cut_short.0.undecided);
    assert_eq!(solve(4, too_few), cut_short);
}

#[test]
fn a_spent_or_stopped_budget_is_undecided() {
    let stopped = Budget::new(u64::MAX).stoppable(Arc::new(AtomicBool::new(true)));
    for budget in [Budget::new(0), Budget::new(300_000), stopped] {
        let undecided = Solution { undecided: true, ..Solution::default() };
        assert_eq!(Prover::new(&budget).solve(&Position::start(), MateIn::MAX), undecided);
        assert_eq!(Prover::new(&budget).shortest(&Position::start(), MateIn::MAX), Err(OverBudget));
    }
}
