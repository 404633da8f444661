//! Why a good move is good, and hints that lead to it a step at a time.

use super::idea::{self, Point};
use super::move_answer;
use super::purpose::{endangered, is_developing, mating_move, parry, purpose, victims};
use crate::chess::{Move, Position};
use crate::search::exchange::Gain;
use crate::search::judge::Line;
use crate::text::{Text, msg};

/// A longer mate is no use as a hint.
const LONGEST_MATE: u8 = 5;

/// The ideas of a line of the judge's, as far as its gain.
pub fn points(position: &Position, line: &Line) -> Vec<Point> {
    idea::read(position, &line.outlook(position).line)
}

/// The weakness and then the idea, of the one of `points` that is the first to be played.
pub fn idea_hints(points: &[Point]) -> Option<[Text; 2]> {
    let point = points.iter().min_by_key(|point| point.ply)?;
    let preparation = msg!("idea-needs-preparing").when(point.ply > 0);
    Some([point.weakness.clone(), point.idea.hint().then(preparation)])
}

/// Hints: what to look for, in one step or two; the piece; and the move with its reason.
pub fn ladder(position: &Position, line: &Line) -> Vec<Text> {
    let m = line.first();
    let mut hints = match (line.outlook(position).gain, line.wins_in()) {
        (Gain::Mates, Some(length @ ..=LONGEST_MATE)) => vec![msg!("game-hint-mate", length = length)],
        _ => idea_hints(&points(position, line)).map_or_else(|| vec![nudge(position, m)], Vec::from),
    };
    hints.push(move_answer::pointer(position, m));
    hints.push(msg!("game-hint-move", played = Text::chess_move(position, m)).then(reason(position, line)));
    hints
}

/// What the line's first move achieves.
pub fn reason(position: &Position, line: &Line) -> Text {
    let outlook = line.outlook(position);
    let ideas = idea::tell(&points(position, line), Some(0));
    let spelt =
        msg!("tactic-line", line = Text::variation(position, &outlook.line)).when(outlook.line.len() > 1);
    match (outlook.gain, line.wins_in()) {
        (_, Some(1)) => Text::default(),
        (Gain::Material(_), Some(_)) => msg!("purpose-forces-win"),
        (Gain::Mates, Some(length)) => msg!("purpose-mates", length = length).then(ideas),
        (Gain::Material(points @ 1..), _) => Text::from(parry(position, line.first()))
            .then(ideas)
            .then(msg!("purpose-wins", points = points))
            .then(spelt),
        _ => purpose(position, line.first()).unwrap_or_else(|| msg!("purpose-sound")),
    }
}

/// What to think about, in a position with no tactic, for someone who should play `m`.
fn nudge(position: &Position, m: Move) -> Text {
    if position.is_check() {
        msg!("game-hint-check")
    } else if let Some(mate) = mating_move(&position.with_turn(!position.turn())) {
        msg!("game-hint-threat", piece = Text::piece_on(position.board(), mate.from), to = mate.to)
    } else if let Some(square) =
        endangered(position).filter(|&square| !victims(&position.after(m)).contains(&square))
    {
        msg!("nudge-in-danger", piece = Text::piece_on(position.board(), square))
    } else if position.captured(m).is_some() {
        msg!("advice-captures")
    } else if endangered(&position.after(m)).is_some_and(|square| !victims(position).contains(&square)) {
        msg!("advice-attack")
    } else {
        msg!("advice-improve", home = is_developing(position, m), castles = position.castle_of(m).is_some())
    }
}
