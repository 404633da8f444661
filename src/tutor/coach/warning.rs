//! A mistake in words and on the board.

use super::{Cost, Mistake};
use crate::chess::{Move, Position, Side, notation};
use crate::exercise::{Ply, advice, king, refutation, retort};
use crate::search::judge::holds;
use crate::text::{Diagram, Text, msg};

/// Why the move should be taken back: in words, drawn, and played out.
/// What was missed is not given away, since finding it is the lesson.
pub fn explain(mistake: &Mistake) -> (Text, Diagram, Vec<Ply>) {
    let before = &mistake.before;
    let played = Text::chess_move(before, mistake.played());
    let missed = |text| {
        (text, Diagram::new(before.board()).check(before).caption(msg!("coach-caption-before")), Vec::new())
    };
    match mistake.cost {
        Cost::MissedMate(length) => missed(msg!("coach-misses-mate", played = played, length = length)),
        Cost::MissedWin(points) => {
            let points_at = advice::idea_hints(&advice::points(before, &mistake.comparison.rival))
                .map(|[weakness, _]| weakness);
            missed(
                msg!(
                    "coach-misses-win",
                    played = played,
                    points = points,
                    more = mistake.comparison.played.outlook(before).gain.wins()
                )
                .then(points_at)
                .then(hung(mistake)),
            )
        }
        Cost::Stalemate => {
            let net = king::trapped(&before.after(mistake.played())).map(|reason| reason.text);
            let diagram =
                king::after(before, mistake.played()).caption(msg!("caption-after", played = played.clone()));
            (msg!("coach-stalemates", played = played).then(net), diagram, Vec::new())
        }
        Cost::Ground | Cost::Points(_) | Cost::AllowedMate => {
            let setback = refutation::refute(before, &mistake.comparison);
            let opening = msg!("coach-loses", played = played, side = !before.turn());
            (opening.then(setback.reason.text), setback.diagram, setback.refutation)
        }
    }
}

/// That the piece which has moved can be taken for nothing, even if the loss is made good elsewhere.
fn hung(mistake: &Mistake) -> Option<Text> {
    let before = &mistake.before;
    let m = mistake.played();
    let reply = *mistake.comparison.played.moves.get(1).filter(|reply| reply.to == m.to)?;
    let is_lost = !holds(before, before.board().role_at(m.from)?, m, -1);
    is_lost.then(|| msg!("coach-also-hangs").then(retort(&before.after(m), reply)))
}

/// What the opponent can do about the move, if anything.
pub fn punishment(mistake: &Mistake) -> Option<Text> {
    if mistake.is_miss() {
        hung(mistake)
    } else {
        Some(refutation::refute(&mistake.before, &mistake.comparison).reason.text)
    }
}

/// What was held back, for a learner who lets the move stand.
pub fn parting(mistake: &Mistake) -> Option<Text> {
    let key = Text::chess_move(&mistake.before, mistake.better());
    mistake.is_miss().then(|| {
        msg!("coach-move-was", key = key).then(advice::reason(&mistake.before, &mistake.comparison.rival))
    })
}

/// "12. Qh5" or "12... Qh4".
pub fn numbered(position: &Position, m: Move) -> Text {
    Text::from(notation::number(position)).then(Text::chess_move(position, m))
}

/// What a mistake of `side` cost, in a sentence.
pub fn price(cost: Cost, side: Side) -> Text {
    match cost {
        Cost::Ground => msg!("coach-cost-ground", side = side),
        Cost::MissedWin(points) => msg!("coach-cost-missed-win", side = side, points = points),
        Cost::Points(points) => msg!("coach-cost-points", side = side, points = points),
        Cost::MissedMate(length) => msg!("coach-cost-missed-mate", side = side, length = length),
        Cost::Stalemate => msg!("coach-cost-stalemate", side = side),
        Cost::AllowedMate => msg!("coach-cost-mate", side = side),
    }
}
