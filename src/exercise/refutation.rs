//! The judge's case against a move: the answer to it played out, its point, and what it costs.

use super::setback::retort;
use super::{Code, PlayedBy, Ply, Reason, Setback, ending, idea, king, purpose};
use crate::chess::{Position, Role};
use crate::search::endgame;
use crate::search::exchange::{Gain, lead};
use crate::search::judge::{CERTAIN, Comparison, FORCED, Grade, Line, Prospect, Score, Variant};
use crate::text::{Text, msg};

/// How much of a line is shown where no capture or mate says where to stop.
const QUIET_PLIES: (usize, usize) = (4, 6);
/// Nobody follows more than this in their head.
const MOST_PLIES: usize = 8;
/// An idea that comes later in the answer than this is not why the move fails.
const IDEA_PLIES: usize = 5;
/// The most men on the board in an ending that is judged only by what a line shows.
const FEW_MEN: usize = 10;
/// With this score left, the judge cannot be sure that the win has gone.
const WELL_AHEAD: Score = 180;
/// The plies in which material is simply taken: the move, the capture and any recapture.
const AT_ONCE: usize = 3;
/// A move that gives away material is wrong if it is this far behind, whatever the chances say.
const CLEAR_GAP: Score = 200;
/// Where the material is simply taken, this is enough to speak of it.
const SLIGHT_GAP: Score = 60;

/// What the move gives away that its rival keeps, as the judge's score confirms: a mate, or `least` points or more.
pub fn giveaway(position: &Position, comparison: &Comparison, least: i32) -> Option<Gain> {
    let [played, rival] = [&comparison.played, &comparison.rival].map(|line| line.outlook(position).gain);
    let is_taken_at_once = comparison.played.outlook(position).line.len() <= AT_ONCE;
    let is_lost = match (played, rival.min(Gain::NOTHING)) {
        (Gain::Material(played), Gain::Material(rival)) => played + least <= rival,
        (played, rival) => played < rival,
    };
    (is_lost
        && comparison.played.score < CERTAIN
        && comparison.gap() >= if is_taken_at_once { SLIGHT_GAP } else { CLEAR_GAP })
    .then_some(played)
}

/// Whether the move is wrong in an exercise: it loses, gives up the win or the draw, or gives away more than a pawn.
pub fn is_wrong(position: &Position, comparison: &Comparison) -> bool {
    let outlook = comparison.played.outlook(position);
    let is_simply_lost = outlook.gain.loses() && outlook.line.len() <= AT_ONCE;
    match comparison.grade() {
        _ if comparison.played.score >= WELL_AHEAD && !is_simply_lost => false,
        Grade::Blunder if !is_guesswork(position, comparison) => true,
        // What is given away on the way to an easy win does not lose the game.
        Grade::AsGood | Grade::Lesser => false,
        _ => comparison.gap() >= CLEAR_GAP && giveaway(position, comparison, 2).is_some(),
    }
}

/// Whether the case against the move is only the look of an ending, where the look often deceives.
fn is_guesswork(position: &Position, comparison: &Comparison) -> bool {
    let board = position.board();
    let has_pieces = (board.occupied() - board.role(Role::King) - board.role(Role::Pawn)).any();
    let shows_nothing =
        |line: &Line| line.score.abs() < 2 * CLEAR_GAP && line.outlook(position).gain == Gain::NOTHING;
    let stays_ahead = Prospect::of(comparison.played.score) > Prospect::Level;
    let is_unclear = has_pieces && shows_nothing(&comparison.played) && shows_nothing(&comparison.rival);
    board.occupied().len() <= FEW_MEN && endgame::force(position).is_none() && (stays_ahead || is_unclear)
}

/// Whether the move spoils nothing, but passes up material or a mate that its rival would win.
pub fn passes_up(position: &Position, comparison: &Comparison) -> bool {
    let [played, rival] = [&comparison.played, &comparison.rival].map(|line| line.outlook(position).gain);
    let is_far_less = match (played, rival) {
        (Gain::Material(played), Gain::Material(rival)) if played > 0 => played + 3 <= rival,
        _ => played < rival && !played.wins(),
    };
    comparison.grade() == Grade::Lesser && is_far_less
}

/// Whether the move is no answer to "find a good move".
pub fn is_mistake(position: &Position, comparison: &Comparison) -> bool {
    comparison.grade().is_mistake() || giveaway(position, comparison, 2).is_some()
}

/// Why the move is worse than its rival, which is not given away.
pub fn refute(position: &Position, comparison: &Comparison) -> Setback {
    let played = &comparison.played;
    let m = played.first();
    let after = position.after(m);
    if let Some(setback) = ending::thrown(position, m) {
        return setback;
    } else if let Some(stalemate) = king::trapped(&after) {
        return Setback::new(
            position,
            &[m],
            Reason { text: msg!("king-is-stalemate").then(stalemate.text), ..stalemate },
        );
    }
    let outlook = played.outlook(position);
    let plies = if outlook.gain.loses() {
        outlook.line.len()
    } else {
        outlook.line.len().clamp(QUIET_PLIES.0, QUIET_PLIES.1)
    };
    let line = &played.moves[..plies.min(played.moves.len())];
    // To say that a piece which has just been taken was hanging adds nothing.
    let mut points = idea::read_first(&after, &line[1..], IDEA_PLIES);
    points.retain(|point| point.idea != idea::Idea::HangingPiece && outlook.gain.loses());
    points.truncate(1);
    let answer = outlook.reply.map(|reply| retort(&after, reply));
    let point = points.first().map(idea::Point::warning);
    let is_lost_without_mate = played.score <= -FORCED && outlook.gain != Gain::Mated;
    let (code, text) = match outlook.gain {
        _ if is_lost_without_mate => (
            Code::LosesGround,
            Text::from(answer).then(msg!("refute-outrun", race = Variant::of(position) == Variant::Race)),
        ),
        Gain::Mated => (
            Code::AllowsMate,
            Text::from(answer)
                .then(msg!("tactic-mated", now = line.len() == 2 && after.after(line[1]).is_checkmate()))
                .then(point),
        ),
        // A point lost, or anything won, after the part of the line that is shown could not be seen.
        gain if gain >= Gain::Material(-1) && outlook.line.len() > line.len().min(MOST_PLIES) => {
            slipped(position, comparison, answer, Gain::NOTHING)
        }
        // A single point says little of why the move is so bad.
        Gain::Material(-1) => (
            Code::LosesMaterial,
            Text::from(answer)
                .then(point)
                .then(msg!("tactic-loses", points = 1))
                .then(prospect(position, comparison)),
        ),
        Gain::Material(gain @ ..-1) => {
            (Code::LosesMaterial, Text::from(answer).then(point).then(msg!("tactic-loses", points = -gain)))
        }
        gain => slipped(position, comparison, answer, gain),
    };
    let spelt = msg!("refute-line", line = Text::variation(position, &line[..line.len().min(MOST_PLIES)]))
        .when(line.len() > 2);
    let reason = Reason::new(code, text.then(spelt)).blame(outlook.reply.map_or(m.to, |reply| reply.from));
    let mut setback = Setback::new(position, &line[..line.len().min(2)], reason);
    setback.refutation = Ply::line(&after, &line[1..], PlayedBy::Refutation);
    if let Some(point) = points.first().filter(|point| point.ply == 0) {
        setback.diagram = point.draw(setback.diagram);
    }
    setback
}

/// The case against a move that loses no material, but a win or a sound position.
fn slipped(position: &Position, comparison: &Comparison, answer: Option<Text>, gain: Gain) -> (Code, Text) {
    let played = &comparison.played;
    let had = Prospect::of(comparison.rival.score);
    let after = position.after(played.first());
    let replies: Vec<Position> =
        after.plies(&played.moves[1..]).step_by(2).map(|(before, m)| before.after(m)).collect();
    let is_perpetual = played.score == 0 && replies.len() > 1 && replies.iter().all(Position::is_check);
    let left = Prospect::of(played.score);
    // A capture, or a way out of check, speaks for itself.
    let purpose = played
        .moves
        .get(1)
        .filter(|&&reply| !after.is_check() && after.captured(reply).is_none())
        .and_then(|&reply| purpose::purpose(&after, reply));
    let won = match gain {
        Gain::Material(points @ 1..) if left >= Prospect::Level => {
            Some(msg!("refute-wins-less", points = points))
        }
        _ => None,
    };
    let outcome = if is_perpetual {
        msg!("refute-perpetual")
    } else {
        Text::from(purpose).then(won).then(prospect(position, comparison))
    };
    let text = msg!("refute-slips", had = Text::Key(had.name())).then(answer).then(outcome);
    (if had >= Prospect::Better { Code::WinLost } else { Code::LosesGround }, text)
}

/// How the move leaves the game, with the material where that is what decides it.
fn prospect(position: &Position, comparison: &Comparison) -> Text {
    let played = &comparison.played;
    let left = Prospect::of(played.score);
    let deficit = -lead(position.after_all(&played.outlook(position).line).board(), position.turn());
    msg!(
        "refute-leaves",
        prospect = Text::Key(left.name()),
        behind = if left < Prospect::Level && deficit > 1 { deficit } else { 0 }
    )
}
