use super::*;
use crate::chess::{Board, Setup, Square};

fn position(fen: &str) -> Position {
    Position::from_fen(fen).unwrap()
}

#[test]
fn the_longest_mates_are_the_known_ones() {
    for (force, moves) in [(Force::Queen, 10), (Force::Rook, 16), (Force::TwoRooks, 7), (Force::Pawn, 28)] {
        assert_eq!(Table::of(force, Aim::Mate).longest(), moves, "{force:?}");
    }
}

/// The tables are built with a move generator of their own, so this checks them against the ordinary one.
#[test]
fn every_distance_is_one_more_than_the_best_legal_move_leaves() {
    let mut random = fastrand::Rng::with_seed(7);
    let cases: [(&[Role], Aim); 5] = [
        (&[Role::Queen], Aim::Mate),
        (&[Role::Rook], Aim::Mate),
        (&[Role::Rook, Role::Rook], Aim::Mate),
        (&[Role::Pawn], Aim::Mate),
        (&[Role::Pawn], Aim::Promote),
    ];
    for (roles, aim) in cases {
        let mut tried = 0;
        while tried < 1500 {
            let strong = Side::ALL[random.usize(..2)];
            let mut board = Board::default();
            let army = roles.iter().chain(&[Role::King]).map(|role| role.of(strong));
            for piece in army.chain([Role::King.of(!strong)]) {
                board.put(Square::from_index(random.usize(..64)), piece);
            }
            let Ok(now) = (Setup { turn: strong, ..Setup::new(board) }).position() else { continue };
            if board.occupied().len() == roles.len() + 2
                && now.is_playable()
                && now.rights().iter().count() == 0
            {
                let best = now.legal_moves().into_iter().filter_map(|m| distance(&now.after(m), aim)).min();
                assert_eq!(distance(&now, aim), best.map(|moves| moves + 1), "{now:?}");
                tried += 1;
            }
        }
    }
}

#[test]
fn the_opposition_decides_for_either_colour() {
    assert_eq!(distance(&position("8/4k3/8/4K3/4P3/8/8/8 w"), Aim::Promote), None);
    assert!(distance(&position("8/4k3/8/4K3/4P3/8/8/8 b"), Aim::Promote).is_some());
    assert_eq!(distance(&position("8/8/8/4p3/4k3/8/4K3/8 b"), Aim::Promote), None);
    assert!(distance(&position("8/8/8/4p3/4k3/8/4K3/8 w"), Aim::Promote).is_some());
}

#[test]
fn a_rook_is_chosen_where_a_queen_would_stalemate() {
    let now = position("8/k1P5/2K5/8/8/8/8/8 w");
    assert_eq!(best_attack(&now, Aim::Promote), Move::from_uci("c7c8r"));
    assert_eq!(distance(&now, Aim::Mate), Some(2));
}

#[test]
fn a_mate_on_the_fiftieth_move_stands_and_a_pawn_move_buys_time() {
    assert!(wins_in_time(&position("7k/8/5K2/8/8/8/8/R7 w - - 97 80")));
    assert!(!wins_in_time(&position("7k/8/5K2/8/8/8/8/R7 w - - 98 80")));
    assert!(wins_in_time(&position("7k/8/8/P7/8/8/8/K7 w - - 99 80")));
    assert!(!wins_in_time(&position("7k/8/8/P7/8/8/8/K7 b - - 99 80")));
    assert!(!wins_in_time(&position("4k3/8/4K3/4P3/8/8/8/8 w - - 98 80")));
}

#[test]
#[ignore = "needs CHESS_TUTOR_SHARED"]
fn the_rook_table_agrees_with_the_reference_endings() {
    let shared = std::env::var("CHESS_TUTOR_SHARED").unwrap();
    let endings = std::fs::read_to_string(format!("{shared}/data/rook-endings.epd")).unwrap();
    assert!(!endings.is_empty());
    for line in endings.lines() {
        let (fen, moves) = line.split_once(" bm #").unwrap();
        let moves: i8 = moves.trim_end_matches(';').parse().unwrap();
        assert_eq!(distance(&position(fen), Aim::Mate), Some(moves.unsigned_abs()), "{line}");
    }
}
