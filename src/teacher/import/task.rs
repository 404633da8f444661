//! A goal that a chapter states in words, such as "mate in 3", and the exercise that it becomes.

use super::mates;
use super::steps::{Ask, Steps};
use crate::chess::pgn::{PgnGame, Tree};
use crate::chess::{Move, Position, Side, fold};
use crate::exercise::{refutation, typed};
use crate::search::endgame;
use crate::search::judge::{Comparison, GLANCE, Grade, Judge, Line, Score, THOROUGH};
use crate::text::{Lang, Text, Word, msg};

/// The nodes for each look for a line that reaches a score. The later ones are for sacrifices.
const LOOKS: [u64; 3] = [THOROUGH, 4 * THOROUGH, 12 * THOROUGH];
/// The scores that Lichess states are Stockfish's, which are wider than the judge's. Past this one a game is simply won.
const WON: Score = 250;
/// How much less than a level game still counts as one.
const NEARLY: Score = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    /// Within so many moves, if it says.
    Mate(Option<u8>),
    Draw(Option<u8>),
    Promote,
    /// A score for White, to be reached within so many moves.
    Reach(Score, u8),
}

impl Task {
    /// Lichess's Practice states it in `Termination`, and means mate where it states none. Problemists write `#2`.
    pub fn stated(record: &PgnGame, study: Option<&str>) -> Option<Self> {
        let is_practice = study.is_some_and(|study| study.starts_with("Lichess Practice"))
            || record.tag("ChapterMode").is_some_and(|mode| mode.eq_ignore_ascii_case("practice"));
        let goals = ["Termination", "Stipulation"].map(|tag| record.tag(tag));
        let usual = (is_practice && goals == [None, None]).then_some(Self::Mate(None));
        goals.into_iter().flatten().find_map(Self::read).or(usual)
    }

    /// The usual values of `Termination`, such as "Normal" or "Game drawn by repetition", are no tasks.
    fn read(goal: &str) -> Option<Self> {
        let goal = goal.to_lowercase().replace('−', "-");
        let moves = |number: &str| number.parse().ok().filter(|moves| (1..=100).contains(moves));
        Some(match goal.split_whitespace().collect::<Vec<_>>()[..] {
            ["mate" | "win"] => Self::Mate(None),
            ["mate" | "checkmate" | "win", "in", number, ..] => Self::Mate(Some(moves(number)?)),
            [problem] if problem.starts_with('#') => Self::Mate(Some(moves(&problem[1..])?)),
            ["draw", "in", number, ..] => Self::Draw(Some(moves(number)?)),
            ["hold", "the", "draw"] => Self::Draw(None),
            ["promotion" | "promote", ..] => Self::Promote,
            ["equal" | "equalize" | "equalise", "in", number, ..] => Self::Reach(0, moves(number)?),
            [score, "in", number, ..] => {
                Self::Reach(score.strip_suffix("cp")?.parse::<i16>().ok()?.into(), moves(number)?)
            }
            _ => return None,
        })
    }

    /// The mate that a title or a comment announces, as in "White mates in two".
    pub fn announced(words: &str) -> Option<Self> {
        let words = format!(" {}", fold(&words.replace(|c: char| !c.is_alphanumeric(), " ")));
        let in_language = |lang: Lang| {
            Word("import-word-mate-in").spellings(lang).iter().find_map(|phrase| {
                let number = words.split_once(&format!(" {phrase} "))?.1.split(' ').next()?;
                u8::try_from(typed::number(number, lang)?).ok().filter(|&moves| moves > 0)
            })
        };
        Lang::ALL.into_iter().find_map(in_language).map(|moves| Self::Mate(Some(moves)))
    }

    /// The exercise that comes nearest to it in `position`, among those that pass `check`. `given` is the file's own line.
    pub fn exercise(self, position: &Position, given: &[Move], steps: &mut Steps) -> Option<Ask> {
        let is_tabled = endgame::force(position).is_some();
        let ending = |goal| is_tabled.then_some(Ask::Ending { goal });
        let game = |goal, moves| Some(Ask::Game { goal, moves });
        let candidates = match self {
            Self::Mate(Some(moves)) => match mates::stated(position, moves.into(), steps) {
                Ok(length) => return Some(Ask::Mate(length)),
                Err(why) if !mates::is_too_deep(position, moves.into(), steps) => {
                    steps.remarks.push(why);
                    return None;
                }
                Err(_) => [game("win", Some(moves)), game("win", None)],
            },
            Self::Mate(None) => [ending("mate"), game("win", None)],
            Self::Draw(moves) => [ending("draw"), game("draw", moves)],
            Self::Promote => [ending("promote"), game("promote", None)],
            Self::Reach(score, moves) => {
                let score = if position.turn() == Side::White { score } else { -score };
                return combination(position, given, score, moves.into(), steps);
            }
        };
        candidates.into_iter().flatten().find(|ask| steps.is_sound(position, ask))
    }

    /// Whether the file's own `line` is its whole solution, which then keeps its comments between the moves.
    pub fn is_solved_by(self, tree: &Tree) -> bool {
        let line: Vec<_> = tree.line(tree.root()).collect();
        matches!(self, Self::Mate(Some(moves)) if line.len().div_ceil(2) == usize::from(moves))
            && line.last().is_some_and(|last| last.after.is_checkmate())
    }

    /// What to ask in place of "Find the best move", which a line would.
    pub fn question(self, position: &Position) -> Option<Text> {
        let Self::Reach(score, _) = self else { return None };
        let side = position.turn();
        let wanted = if side == Side::White { score } else { -score };
        msg!("import-ask-defend", side = side).when(wanted <= 0)
    }
}

/// The moves that reach about the `wanted` score: the file's if the judge agrees with them, and else its own.
fn combination(
    position: &Position,
    given: &[Move],
    wanted: Score,
    most: usize,
    steps: &Steps,
) -> Option<Ask> {
    // Another engine gave that score, so about half its advantage will do, or a defence that is somewhat worse.
    let least = if wanted > NEARLY { (wanted / 2).min(WON) } else { wanted + wanted.min(0) / 2 - NEARLY };
    let mut judge = Judge::new(position, &steps.search);
    let best = LOOKS.into_iter().filter_map(|nodes| judge.best(nodes).ok()).find(|best| best.score >= least);
    let mut moves = match &best {
        _ if reaches(position, given, least, steps)
            && best.as_ref().is_none_or(|best| given.len() > 2 && best.first() == given[0]) =>
        {
            given.to_vec()
        }
        Some(best) => best.outlook(position).line,
        None => return None,
    };
    moves.truncate(2 * most - 1);
    // The learner is not made to guess among equals, so the line ends where there is a choice.
    let has_choice = |(at, (before, m)): &(usize, (Position, Move))| *at > 0 && has_equal(before, *m, steps);
    let choice = position.plies(&moves).enumerate().step_by(2).find(has_choice).map(|(at, _)| at);
    moves.truncate(choice.unwrap_or(moves.len()));
    if moves.len().is_multiple_of(2) {
        moves.pop();
    }
    Some(Ask::line(moves))
}

/// Whether a line ends with at least that score for the side that opens it, and no thanks to a blunder.
fn reaches(start: &Position, line: &[Move], least: Score, steps: &Steps) -> bool {
    let Some((before, m)) = start.plies(line).step_by(2).last() else { return false };
    let is_blunder = |(before, m): (Position, Move)| {
        let comparison = Judge::new(&before, &steps.search.at_most(GLANCE)).compare(m, &before.legal_moves());
        comparison.is_ok_and(|it| refutation::is_wrong(&before, &it))
    };
    Judge::new(&before, &steps.search).best_of(&[m], THOROUGH).is_ok_and(|end| end.score >= least)
        && !start.plies(line).skip(1).step_by(2).any(is_blunder)
}

fn has_equal(position: &Position, m: Move, steps: &Steps) -> bool {
    let others: Vec<Move> = position.legal_moves().into_iter().filter(|&other| other != m).collect();
    let mut judge = Judge::new(position, &steps.search);
    let mut look = |moves: &[Move]| judge.best_of(moves, 2 * GLANCE).ok();
    let is_equal = |(played, rival): (Line, Line)| Comparison { played, rival }.grade() == Grade::AsGood;
    position.captured(m).is_none() && look(&others).zip(look(&[m])).is_some_and(is_equal)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_goal_is_told_from_the_way_that_a_game_ended() {
        for (goal, task) in [
            ("mate in 3", Some(Task::Mate(Some(3)))),
            ("#2", Some(Task::Mate(Some(2)))),
            ("Draw in 10", Some(Task::Draw(Some(10)))),
            ("promotion with +100cp", Some(Task::Promote)),
            ("-500cp in 3", Some(Task::Reach(-500, 3))),
            ("equalize in 2", Some(Task::Reach(0, 2))),
            ("Normal", None),
            ("Ana won by checkmate", None),
            ("Game drawn by repetition", None),
            ("mate in 0", None),
        ] {
            assert_eq!(Task::read(goal), task, "{goal}");
        }
        for words in ["White mates in two.", "Mate-in-2 #4", "As brancas dão mate em dois", "Mate en 2"] {
            assert_eq!(Task::announced(words), Some(Task::Mate(Some(2))), "{words}");
        }
        assert_eq!(Task::announced("Stalemate in one, or mate in the corner"), None);
    }
}
