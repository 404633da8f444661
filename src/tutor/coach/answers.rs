//! The coach's answers to what a player asks during a game.

use super::{ADVICE, Mistake, advice as best_play, compare, warning};
use crate::chess::{Game, Move};
use crate::exercise::{advice, king, purpose, refutation};
use crate::search::Budget;
use crate::search::exchange::lead;
use crate::search::judge::{Grade, Judge, Prospect};
use crate::text::{Diagram, StrokeStyle, Text, msg};

/// A plan that takes more plies than this to win something is not yet a threat.
const LONGEST_THREAT: usize = 5;

/// The hint for someone who has had `given` already: what to look for, the piece, and the move with its reason.
pub fn hint(game: &Game, given: usize, budget: &Budget) -> Option<Text> {
    let ladder = advice::ladder(game.position(), &best_play(game, budget)?);
    ladder.into_iter().take(given + 1).next_back()
}

/// What the opponent would do if it were to move.
pub fn threat(game: &Game, budget: &Budget) -> (Text, Option<Diagram>) {
    let position = game.position();
    if let Some(check) = king::check(position.board(), position.turn()) {
        return (check.text.then(msg!("game-hint-check")), None);
    }
    let side = !position.turn();
    let passed = position.with_turn(side);
    let threat = Judge::new(&passed, budget).best(ADVICE).ok().filter(|line| {
        let outlook = line.outlook(&passed);
        outlook.gain.wins() && outlook.line.len() <= LONGEST_THREAT
    });
    let Some(line) = threat else { return (msg!("coach-no-threat", side = side), None) };
    let m = line.first();
    let text = msg!("coach-threat", side = side, played = Text::chess_move(&passed, m))
        .then(msg!("coach-if-allowed"))
        .then(advice::reason(&passed, &line));
    (text, Some(Diagram::new(position.board()).line(m.from, m.to, StrokeStyle::Arrow)))
}

/// Who is ahead in material, and who is winning, which may be someone else.
pub fn standing(game: &Game, budget: &Budget) -> Option<Text> {
    let position = game.position();
    let us = position.turn();
    let line = best_play(game, budget)?;
    let points = lead(position.board(), us);
    let richer = if points > 0 { us } else { !us };
    let better = if line.score > 0 { us } else { !us };
    let prospect = Prospect::of(line.score.abs());
    let gain = line.outlook(position).gain;
    let why = match prospect {
        Prospect::Level => msg!("coach-enough-for-it", side = !richer).when(points.abs() > 1),
        _ if if better == us { gain.wins() } else { gain.loses() } => {
            Some(msg!("coach-about-to-win", side = better))
        }
        _ => msg!("coach-better-placed", side = better).when(points == 0 || richer != better),
    };
    let verdict = msg!("coach-standing", side = better, prospect = Text::Key(prospect.name()));
    Some(verdict.then(msg!("coach-material", side = richer, points = points.abs())).then(why))
}

/// What the coach thinks of `m`, which was played next in `game`.
pub fn opinion(game: &Game, m: Move, budget: &Budget) -> Text {
    let position = game.position();
    let played = Text::chess_move(position, m);
    let Some(comparison) = compare(game, m, budget) else {
        return if position.count_moves() == 1 {
            msg!("coach-only-move", played = played)
        } else {
            msg!("undecided")
        };
    };
    let rival = &comparison.rival;
    let [kept, on_offer] = [&comparison.played, rival].map(|line| line.outlook(position).gain);
    // What both moves win is no reason to prefer one.
    let why = (!kept.wins() || kept < on_offer).then(|| advice::reason(position, rival));
    let better = msg!("coach-better", better = Text::chess_move(position, rival.first())).then(why);
    match Mistake::of(position, comparison.clone()) {
        Some(mistake) => {
            msg!("coach-was-mistake", played = played).then(warning::punishment(&mistake)).then(better)
        }
        None if comparison.grade() == Grade::AsGood => {
            let why = if kept.wins() {
                Some(advice::reason(position, &comparison.played))
            } else {
                purpose::purpose(position, m)
            };
            msg!("coach-was-good", played = played).then(why)
        }
        None => {
            let loss = kept.loses().then(|| refutation::refute(position, &comparison).reason.text);
            msg!("coach-was-playable", played = played, slight = loss.is_none()).then(loss).then(better)
        }
    }
}
