//! Seeded random games, played side by side with shakmaty.

use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, Color, EnPassantMode, Position as _};

use super::{en, outcome, position};
use crate::chess::notation::{san, typed};
use crate::chess::{Ending, Game, Move, Role, Side, Square};
use crate::text::Lang;

const STARTS: [&str; 4] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/pppppppp/8/1P1P2P1/p1p2p2/8/1P1P2P1/R3K2R w KQkq - 0 1",
    "1k6/ppp3PP/1n1n1n2/Q6Q/8/Q1B1B2Q/5ppp/2K5 w - - 0 1",
    "4kb2/6p1/2n5/8/8/5N2/1P6/2B1K3 w - - 0 1",
];

fn our(m: shakmaty::Move) -> Move {
    Move::from_uci(&m.to_uci(CastlingMode::Standard).to_string()).unwrap()
}

/// Visits every position of some games from each start.
fn play(games: usize, plies: usize, mut visit: impl FnMut(&Game, &Chess)) {
    let mut rng = fastrand::Rng::with_seed(7);
    for start in STARTS.repeat(games) {
        let mut theirs: Chess = start
            .parse::<Fen>()
            .unwrap()
            .into_position(CastlingMode::Standard)
            .unwrap_or_else(|error| error.ignore_too_much_material().unwrap());
        let mut ours = Game::new(position(start));
        for _ in 0..plies {
            visit(&ours, &theirs);
            let Some(m) = rng.choice(theirs.legal_moves()).filter(|_| ours.ending().is_none()) else { break };
            ours.play(our(m));
            theirs.play_unchecked(m);
        }
    }
}

#[test]
fn notation_is_written_alike_and_read_back_in_each_language() {
    play(3, 50, |game, theirs| {
        let ours = game.position();
        for m in theirs.legal_moves() {
            assert_eq!(san(ours, our(m), en()), SanPlus::from_move(theirs.clone(), m).to_string());
            for lang in Lang::ALL {
                let text = typed(ours, our(m), lang.lexicon());
                assert_eq!(outcome(ours, &text, lang), our(m).to_string(), "{text} in {}", ours.fen());
            }
        }
    });
}

#[test]
fn the_words_that_the_tutor_says_are_read_back() {
    play(1, 40, |game, _| {
        for m in game.position().legal_moves().iter().copied() {
            for lang in Lang::ALL {
                let words = crate::text::Text::chess_move(game.position(), m).plain(crate::text::Voice {
                    lang,
                    spoken: true,
                    pointing: false,
                });
                assert_eq!(
                    outcome(game.position(), &words, lang),
                    m.to_string(),
                    "{words} in {}",
                    game.position().fen()
                );
            }
        }
    });
}

#[test]
fn a_move_has_a_cause_exactly_when_it_is_illegal() {
    play(3, 50, |game, theirs| {
        let legal: Vec<Move> = theirs.legal_moves().into_iter().map(our).collect();
        for (from, to) in game
            .position()
            .board()
            .occupied()
            .into_iter()
            .flat_map(|from| Square::all().map(move |to| (from, to)))
        {
            for promotion in [None, Some(Role::Knight), Some(Role::King)] {
                let m = Move { from, to, promotion };
                assert_eq!(
                    game.position().why_illegal(m).is_empty(),
                    legal.contains(&m),
                    "{m} in {}",
                    game.position().fen()
                );
            }
        }
    });
}

#[test]
fn fens_and_endings_agree() {
    let mut endings = Vec::new();
    play(25, 600, |game, theirs| {
        let fen = Fen::from_position(theirs, EnPassantMode::Always).to_string();
        assert_eq!((game.position().fen(), position(&fen)), (fen.clone(), *game.position()));
        let ending = game.ending();
        assert_eq!(matches!(ending, Some(Ending::Checkmate { .. })), theirs.is_checkmate(), "{fen}");
        assert_eq!(ending == Some(Ending::Stalemate), theirs.is_stalemate(), "{fen}");
        assert_eq!(
            game.position().board().lacks_mating_material(),
            theirs.is_insufficient_material(),
            "{fen}"
        );
        for (side, colour) in Side::ALL.into_iter().zip([Color::White, Color::Black]) {
            assert_eq!(
                game.position().board().could_mate(side),
                !theirs.has_insufficient_material(colour),
                "{fen}"
            );
        }
        endings.extend(ending);
    });
    for ending in [
        Ending::Checkmate { winner: Side::White },
        Ending::Stalemate,
        Ending::DeadPosition,
        Ending::SeventyFiveMoves,
    ] {
        assert!(endings.contains(&ending), "no game ended in {ending:?}");
    }
}
