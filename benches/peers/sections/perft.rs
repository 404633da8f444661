//! Move generation beside cozy-chess and shakmaty. All three count the last moves without playing them.

use chess_tutor::internal::{Position, perft};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess};

use super::Section;
use crate::{Bench, Result, measure, row};

pub const SECTION: Section =
    Section { name: "perft", about: "millions of nodes a second (target: cozy-chess's speed)", run };

const POSITIONS: [(&str, &str, u8); 2] = [
    ("start position", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
];

fn run(_: &Bench) -> Result {
    for (name, fen, depth) in POSITIONS {
        let position = Position::from_fen(fen).ok_or(fen)?;
        let cozy_board = cozy_chess::Board::from_fen(fen, false).map_err(|_| fen)?;
        let chess: Chess = fen.parse::<Fen>()?.into_position(CastlingMode::Standard)?;
        let (nodes, our_time) = measure::median(|| Ok(perft::count(&position, depth)))?;
        row(&format!("{name}, depth {depth}"), format!("{:.0}", nodes as f64 / our_time.as_secs_f64() / 1e6));
        let peers: [(&str, &dyn Fn() -> u64); 2] = [
            ("cozy-chess", &|| cozy(&cozy_board, depth)),
            ("shakmaty", &|| shakmaty::perft(&chess, depth.into())),
        ];
        for (peer, count) in peers {
            let (theirs, time) = measure::median(|| Ok(count()))?;
            if theirs != nodes {
                return Err(format!("{name}: we count {nodes}, and {peer} {theirs}").into());
            }
            let speed = nodes as f64 / time.as_secs_f64() / 1e6;
            let ratio = time.div_duration_f64(our_time);
            row(
                &format!("  {peer}"),
                format!("{speed:.0}; ours is {ratio:.2} times as fast, with the same count"),
            );
        }
    }
    Ok(())
}

fn cozy(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for m in moves {
                let mut next = board.clone();
                next.play_unchecked(m);
                nodes += cozy(&next, depth - 1);
            }
            false
        });
    }
    nodes
}
