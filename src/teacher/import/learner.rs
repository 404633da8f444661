//! Whose moves a chapter asks for. What the file states comes first, and then what its moves show.

use super::chapters::Treatment;
use crate::chess::pgn::{Node, PgnGame, Tree};
use crate::chess::{Side, fold};
use crate::search::Budget;
use crate::search::exchange::lead;
use crate::search::judge::{FORCED, GLANCE, Judge, Score};
use crate::text::Lang;

/// The least score, and the least change in it over a line, that show who has gained by the line.
const GAIN: Score = 100;

#[derive(Clone, Copy)]
pub(super) struct Learner {
    pub side: Side,
    /// Nothing in the file says so, and another side would be a fair reading too.
    pub is_guessed: bool,
}

impl Learner {
    pub fn known(side: Side) -> Self {
        Self { side, is_guessed: false }
    }

    fn guessed(side: Side) -> Self {
        Self { side, is_guessed: true }
    }

    pub fn of(record: &PgnGame, tree: &Tree, treatment: Treatment, budget: &Budget) -> Self {
        let line: Vec<&Node> = tree.line(tree.root()).collect();
        let faced = named(record, "Orientation");
        let winner = match record.tag("Result") {
            Some("1-0") => Some(Side::White),
            Some("0-1") => Some(Side::Black),
            _ => None,
        };
        let first = tree.root().after.turn();
        let stated = named(record, "TrainingSide");
        match treatment {
            Treatment::Guess => stated.or(winner).or(faced).map_or(Self::guessed(first), Self::known),
            Treatment::Repertoire => {
                stated.or(faced).map_or_else(|| Self::guessed(by_branches(tree)), Self::known)
            }
            // Lichess faces a chapter towards White unless its author turns it, so the moves may know better.
            _ => {
                let mates =
                    line.last().filter(|last| last.after.is_checkmate()).map(|last| last.before.turn());
                let ends = line.last().map(|last| last.before.turn());
                let shown = stated
                    .or(faced.filter(|_| is_interactive(record)))
                    .or(mates)
                    .or_else(|| by_marks(&line))
                    .or(faced.filter(|&side| side == Side::Black || Some(side) == ends))
                    .or(winner.filter(|&side| Some(side) == ends));
                shown.map_or_else(
                    || by_gain(&line, winner.or(faced), budget).unwrap_or(Self::known(first)),
                    Self::known,
                )
            }
        }
    }
}

/// The side that a tag names.
pub(super) fn named(record: &PgnGame, tag: &str) -> Option<Side> {
    Lang::En.lexicon().side(&fold(record.tag(tag)?))
}

pub(super) fn is_interactive(record: &PgnGame) -> bool {
    record.tag("ChapterMode").is_some_and(|mode| mode.eq_ignore_ascii_case("gamebook"))
}

/// A line that opens with a pass or a mistake is the other side's to punish. Otherwise it is the side's that has all the `!`.
fn by_marks(line: &[&Node]) -> Option<Side> {
    let first = line.first()?;
    if first.m.is_none() || first.is_blamed() && line.len() > 1 {
        return Some(!first.before.turn());
    }
    let mut praised = line.iter().filter(|node| node.is_praised()).map(|node| node.before.turn());
    praised.next().filter(|&side| praised.all(|other| other == side))
}

/// Guesses the learner's side from who gains. A line of odd length belongs to the side that opens it. One of even length
/// belongs to the side that ends up ahead: by the `result`, or else by the judge.
fn by_gain(line: &[&Node], result: Option<Side>, budget: &Budget) -> Option<Learner> {
    let (first, last) = line.first().zip(line.last())?;
    let opener = first.before.turn();
    let score = end_score(line, budget)?;
    let won = 100 * (lead(last.after.board(), opener) - lead(first.before.board(), opener));
    let is_punished = score <= -GAIN && won <= -GAIN;
    if line.len() % 2 == 1 {
        let is_blunder = line.len() > 1 && is_punished && score <= -2 * GAIN && result != Some(opener);
        return is_blunder.then(|| Learner::guessed(!opener));
    }
    let is_others = match result {
        Some(side) if !is_punished => side != opener,
        _ => score <= -GAIN || won <= -GAIN && score < GAIN && !last.after.is_stalemate(),
    };
    Some(Learner::guessed(if is_others { !opener } else { opener }))
}

/// What the judge makes of the end of a line, for the side that opens it.
pub(super) fn end_score(line: &[&Node], budget: &Budget) -> Option<Score> {
    let (first, last) = line.first().zip(line.last())?;
    let score = match &last.after {
        end if end.is_checkmate() => -FORCED,
        end if !end.has_legal_move() => 0,
        end => Judge::new(end, budget).best(GLANCE).ok()?.score,
    };
    Some(if last.after.turn() == first.before.turn() { score } else { -score })
}

/// A repertoire has one move for its owner and many for the opponent, and its lines end with the owner's.
fn by_branches(tree: &Tree) -> Side {
    let vote = |node: &Node| {
        let owns = i32::from(tree.line(node).next().is_none())
            - 2 * i32::from(tree.instead_of(node).next().is_some());
        if node.before.turn() == Side::White { owns } else { -owns }
    };
    if tree.moves().iter().map(vote).sum::<i32>() >= 0 { Side::White } else { Side::Black }
}
