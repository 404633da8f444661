//! Positions and moves. What is read can be written and read again, and has the moves that shakmaty finds.

use std::collections::BTreeSet;

use chess_tutor::internal::notation::{self, Reading};
use chess_tutor::internal::{Lang, Position, piece_list, read_position, text_diagram};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Position as _};

/// FENs, links, piece lists and diagrams.
pub fn position(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for lexicon in Lang::ALL.map(Lang::lexicon) {
        let Ok(read) = read_position(&text, lexicon) else { continue };
        let position = read.setup.position().expect("what was read is a position");
        let again = |text: &str| read_position(text, lexicon).unwrap().setup.position().unwrap();
        assert_eq!(again(&position.fen()), position);
        assert_eq!(again(&text_diagram(position.board(), lexicon)).board(), position.board());
        if !position.board().occupied().is_empty() {
            assert_eq!(again(&piece_list(position.board(), lexicon)).board(), position.board());
        }
        agrees_with_peer(&position);
    }
}

fn agrees_with_peer(position: &Position) {
    let ours: BTreeSet<_> = position.legal_moves().into_iter().map(|m| m.to_string()).collect();
    let fen = position.fen().parse::<Fen>().ok();
    // The peer refuses teaching boards.
    if let Some(peer) = fen.and_then(|fen| fen.into_position::<Chess>(CastlingMode::Standard).ok()) {
        let moves = peer.legal_moves();
        assert_eq!(ours, moves.iter().map(|m| m.to_uci(CastlingMode::Standard).to_string()).collect());
    }
}

/// A position on the first line, and a move on each of the others.
pub fn moves(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines();
    let start = lines.next().and_then(Position::from_fen).unwrap_or_else(Position::start);
    for lexicon in Lang::ALL.map(Lang::lexicon) {
        lines.clone().fold(start, |position, line| {
            let _ = notation::read_line(&position, line, lexicon);
            match notation::read(&position, line, lexicon) {
                Reading::Legal { m, .. } => {
                    assert!(position.is_legal(m));
                    let typed = notation::typed(&position, m, lexicon);
                    let again = notation::read(&position, &typed, lexicon);
                    assert!(matches!(again, Reading::Legal { m: its, .. } if its == m), "{typed}: {again:?}");
                    return position.after(m);
                }
                Reading::Illegal(illegal) => assert!(!illegal.causes.is_empty()),
                Reading::Ambiguous(moves) => assert!(moves.iter().all(|&m| position.is_legal(m))),
                Reading::NeedsPromotion(_) | Reading::Unreadable => {}
            }
            position
        });
    }
}
