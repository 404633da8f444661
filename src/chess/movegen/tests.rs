//! Legal moves against shakmaty on game boards, and against the plain rules on teaching boards.

use shakmaty::{CastlingMode, Chess, Position as _, PositionError, fen::Fen};

use crate::chess::{Board, Move, Position, Role, Setup, Side, Square, Wing, attacks};

impl Position {
    /// A playable board of up to `most_pieces` and the kings, one of which is now and then missing.
    /// Castling and en passant are far more common than chance would make them.
    pub fn random(rng: &mut fastrand::Rng, most_pieces: usize) -> Self {
        loop {
            let mut board = Board::default();
            let turn = Side::ALL[rng.usize(..2)];
            for _ in 0..rng.usize(1..=most_pieces) {
                let side = if rng.bool() { turn } else { Side::ALL[rng.usize(..2)] };
                let role = Role::ALL[rng.usize(..7).saturating_sub(2)];
                let squares = if role == Role::Pawn { 8..56 } else { 0..64 };
                board.put(Square::from_index(rng.usize(squares)), role.of(side));
            }
            for side in Side::ALL {
                let castle = Wing::ALL[rng.usize(..2)].of(side);
                match rng.u8(..12) {
                    0 => {}
                    1..4 => {
                        board.put(castle.king_from(), Role::King.of(side));
                        board.put(castle.rook_from(), Role::Rook.of(side));
                    }
                    _ => board.put(Square::from_index(rng.usize(..64)), Role::King.of(side)),
                }
            }
            let mut en_passant = None;
            if rng.u8(..4) == 0 {
                let file = rng.u8(1..7);
                board.put(Square::new(file, turn.rank(4)), Role::Pawn.of(!turn));
                board.put(Square::new(file + 2 * rng.u8(..2) - 1, turn.rank(4)), Role::Pawn.of(turn));
                en_passant = Some(Square::new(file, turn.rank(5)));
            }
            let setup = Setup { turn, en_passant, ..Setup::new(board) };
            if let Some(position) = setup.position().ok().filter(Position::is_playable) {
                return position;
            }
        }
    }
}

/// The rules as a book gives them: try each move, and look whether the king is attacked.
fn by_the_book(position: &Position) -> Vec<(Square, Square)> {
    let board = position.board();
    let us = position.turn();
    let mut moves = Vec::new();
    for from in board.side(us) {
        let mut reach = board.attacks_from(from) - board.side(us) - board.role(Role::King);
        if board.role(Role::Pawn).has(from) {
            reach &= board.side(!us) | position.en_passant();
            let step = |from: Square| from.offset(0, us.forward()).filter(|&to| !board.occupied().has(to));
            reach |= step(from);
            reach |= step(from).filter(|_| from.rank() == us.rank(1)).and_then(step);
        }
        let safe = reach.filter(|&to| position.after(Move::new(from, to)).is_playable());
        moves.extend(safe.into_iter().map(|to| (from, to)));
    }
    for castle in position.rights().iter().filter(|castle| castle.side == us) {
        let path = [castle.king_from(), castle.rook_to(), castle.king_to()];
        if (attacks::between(castle.king_from(), castle.rook_from()) & board.occupied()).is_empty()
            && path.iter().all(|&square| board.attackers(square, !us).is_empty())
        {
            moves.push((castle.king_from(), castle.king_to()));
        }
    }
    moves.sort_unstable();
    moves
}

#[test]
fn teaching_boards_follow_the_plain_rules_whoever_is_to_move() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..4000 {
        let board = Position::random(&mut rng, 70);
        for position in [board, board.with_turn(!board.turn())] {
            let moves = position.legal_moves();
            assert_eq!(position.count_moves(), moves.len());
            assert_eq!(position.has_legal_move(), !moves.is_empty());
            assert!(moves.iter().all(|&m| position.is_legal(m)));
            let mut pairs: Vec<_> = moves.iter().map(|m| (m.from, m.to)).collect();
            pairs.dedup();
            assert_eq!(pairs, by_the_book(&position), "{position:?}");
        }
    }
}

#[test]
fn moves_and_their_results_agree_with_shakmaty() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut castlings = 0;
    let mut en_passants = 0;
    let mut double_checks = 0;
    for _ in 0..2000 {
        let mut ours = Position::random(&mut rng, 24);
        let theirs = ours.fen().parse::<Fen>().unwrap().into_position::<Chess>(CastlingMode::Standard);
        let Ok(mut theirs) = theirs.or_else(PositionError::ignore_too_much_material) else { continue };
        for _ in 0..10 {
            let mut expected: Vec<_> = theirs
                .legal_moves()
                .into_iter()
                .map(|m| (m.to_uci(CastlingMode::Standard).to_string(), m))
                .collect();
            expected.sort_by(|a, b| a.0.cmp(&b.0));
            let moves = ours.legal_moves();
            assert!(
                moves.iter().map(Move::to_string).eq(expected.iter().map(|m| m.0.clone())),
                "{}",
                ours.fen()
            );
            double_checks += u32::from(ours.checkers().more_than_one());
            let Some(choice) = rng.choice(0..moves.len()) else { break };
            castlings += u32::from(expected[choice].1.is_castle());
            en_passants += u32::from(expected[choice].1.is_en_passant());
            ours = ours.after(moves[choice]);
            theirs.play_unchecked(expected[choice].1);
            assert_eq!(Some(theirs.board().to_string().as_str()), ours.fen().split(' ').next());
            assert_eq!(theirs.halfmoves(), u32::from(ours.clock()));
        }
    }
    assert!(castlings > 0 && en_passants > 0 && double_checks > 0);
}
