//! A legal game of any length, which no rule ends: kings shuffle, and a pawn moves when the fifty-move rule comes near.

use chess_tutor::internal::{Game, Lang, Move, Position, notation};

const START: &str = "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 1";
/// The plies after which a pawn has to move.
const PATIENCE: u16 = 70;

pub fn game(plies: usize) -> Game {
    (0..).find_map(|seed| attempt(plies, &mut fastrand::Rng::with_seed(seed))).expect("the seeds never end")
}

fn attempt(plies: usize, random: &mut fastrand::Rng) -> Option<Game> {
    let mut game = Game::new(Position::from_fen(START)?);
    for _ in 0..plies {
        let position = *game.position();
        let mut moves = position.legal_moves();
        moves.retain(|&m| position.captured(m).is_none() && m.promotion.is_none());
        random.shuffle(&mut moves);
        moves.sort_by_key(|&m| (position.after(m).clock() == 0) != (position.clock() > PATIENCE));
        let goes_on = |&m: &Move| {
            game.play(m);
            let is_open = game.ending().is_none() && game.claims().is_empty();
            game.undo();
            is_open
        };
        let m = moves.into_iter().find(goes_on)?;
        game.play(m);
    }
    Some(game)
}

pub fn pgn(plies: usize) -> String {
    let game = game(plies);
    let moves =
        game.start().plies(game.moves()).map(|(before, m)| notation::san(&before, m, Lang::En.lexicon()));
    format!("[FEN \"{START}\"]\n\n{} *\n", moves.collect::<Vec<_>>().join(" "))
}
