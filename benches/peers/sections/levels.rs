//! Each level of the opponent against the one below it, and how long its moves take.

use std::time::Duration;

use chess_tutor::internal::judge::Variant;
use chess_tutor::internal::opponent::{self, Level};
use chess_tutor::internal::{Budget, Game, Position, Side};

use super::Section;
use crate::{Bench, Result, measure, row};

pub const SECTION: Section =
    Section { name: "levels", about: "each level against the one below (target: a reply in 1 s)", run };

/// Half of them with each colour.
const GAMES: u64 = 20;

fn run(_: &Bench) -> Result {
    let levels: Vec<Level> = Level::NUMBERS.filter_map(Level::new).collect();
    for (&lower, &higher) in levels.iter().zip(&levels[1..]) {
        let mut won = 0;
        let mut lost = 0;
        let mut times = Vec::new();
        for seed in 0..GAMES {
            let side = Side::ALL[seed as usize % 2];
            let winner = play(higher, side, lower, seed, &mut times)?;
            won += u64::from(winner == Some(side));
            lost += u64::from(winner == Some(!side));
        }
        let [median, longest] = [50, 100].map(|percent| measure::percentile(&mut times, percent));
        let score = format!("won {won}, drew {}, lost {lost}", GAMES - won - lost);
        let name = format!("level {} against level {}", higher.number(), lower.number());
        row(&name, format!("{score}; a move takes {median:.1?}, at most {longest:.1?}"));
        if won <= lost {
            return Err(format!("{name}: {score}").into());
        }
    }
    Ok(())
}

/// The winner of a game in which `level` has `side`. Its moves are timed.
fn play(
    level: Level,
    side: Side,
    rival: Level,
    seed: u64,
    times: &mut Vec<Duration>,
) -> Result<Option<Side>> {
    let mut game = Game::new(Position::start());
    while Variant::Chess.finish(&game).is_none() && game.claims().is_empty() {
        let is_ours = game.position().turn() == side;
        let mover = if is_ours { level } else { rival };
        let (m, time) =
            measure::once(|| Ok(opponent::reply(&game, Variant::Chess, mover, seed, &Budget::default())))?;
        times.extend(is_ours.then_some(time));
        game.play(m.ok_or("no move in a game that goes on")?);
    }
    Ok(Variant::Chess.finish(&game).and_then(|finish| finish.winner()))
}
