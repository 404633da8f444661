//! The answer key. Whoever marks the sheet must not mark a right answer wrong, so the key also has every
//! other answer that the grader accepts.

use std::sync::Arc;

use maud::html;

use super::card::{PrintedStep, paragraph};
use super::reading::{self, Place};
use crate::chess::{Bitboard, Move, Position, Side, Square};
use crate::exercise::{Answer, Attempt, Context, Expects, Finding, Ply, Step, Verdict};
use crate::teacher::html::{self, Html};
use crate::text::{Diagram, Lang, Mark, StrokeStyle, Text, msg};

pub(super) struct AnswerKey {
    pub answer: Text,
    /// Other right answers, or the reason.
    pub remark: Text,
    /// The teacher's own words.
    pub after: Text,
    /// The answer drawn, where that is quicker to mark by.
    board: Option<Diagram>,
    /// Its main line, if it is one of moves.
    pub line: Vec<(Position, Move)>,
    /// The positions that its moves lead to, where it is one side's play against the other's.
    pub reached: Vec<Position>,
}

impl AnswerKey {
    pub fn of(step: &Arc<Step>, expects: &Expects, context: &Context) -> Self {
        let mut attempt = Attempt::new(Arc::clone(step));
        let start = attempt.diagram();
        let solution = attempt.solution(context).unwrap_or_default();
        let (told, plies, reason) =
            attempt.play_out(context).map(|its| (its.told, its.played, its.last.message)).unwrap_or_default();
        let played = Played::of(&plies);
        let answer = match expects {
            _ if solution.is_empty() => msg!("paper-unsolved"),
            Expects::Move | Expects::GameMove if !played.lines.is_empty() => played.text(),
            Expects::Tour => played.path(),
            _ => told,
        };
        let remark = match expects {
            Expects::Move => other_moves(step, played.first(), context),
            Expects::Square | Expects::SquareName | Expects::Squares => {
                other_squares(step, expects, squares(&solution), context)
            }
            Expects::Word(_) | Expects::Number => Some(reason),
            Expects::Route | Expects::Tour | Expects::GameMove => Some(msg!("paper-one-way")),
            Expects::Queens => Some(if squares(&solution).any() { msg!("paper-one-way") } else { reason }),
            _ => None,
        };
        let board = match expects {
            Expects::Squares if squares(&solution).len() > 2 => {
                Some(start.mark(squares(&solution), Mark::Found))
            }
            Expects::Route => {
                Some(played.moves().fold(start, |board, m| board.line(m.from, m.to, StrokeStyle::Arrow)))
            }
            Expects::Queens | Expects::Tour if attempt.diagram() != start => Some(attempt.diagram()),
            _ => None,
        };

        let line = played.lines.first().cloned().unwrap_or_default();
        let reached = played.lines.iter().flatten().filter(|_| *expects == Expects::Move);
        Self {
            answer,
            remark: remark.into(),
            after: step.after.clone().into(),
            board,
            line,
            reached: reached.map(|(before, m)| before.after(*m)).collect(),
        }
    }

    /// How many of the learner's moves its main line has.
    pub fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    /// With the steps of a study that go on from it, its moves have their numbers in the game, as theirs do.
    pub fn html(&self, sequel: &[PrintedStep], lang: Lang) -> Html {
        html! {
            div.words {
                p.given {
                    @if let Some(moves) = reading::moves(&self.line, true, lang).filter(|_| !sequel.is_empty()) { (moves) }
                    @else { (html::text(&self.answer, lang)) }
                }
                (paragraph("remark", &self.remark, lang))
                (paragraph("after", &self.after, lang))
                @if !sequel.is_empty() { (reading::html(sequel, Place::Key, lang)) }
            }
            @if let Some(board) = &self.board { figure { (html::diagram(board, lang)) } }
        }
    }
}

fn squares(solution: &[Answer]) -> Bitboard {
    solution.iter().fold(
        Bitboard::EMPTY,
        |all, answer| if let Answer::Squares(more) = answer { all | *more } else { all },
    )
}

fn is_accepted(step: &Arc<Step>, line: &str, context: &Context) -> bool {
    let reply = Attempt::new(Arc::clone(step)).answer(line, context);
    matches!(reply.verdict(), Verdict::Right | Verdict::Continue) && reply.finding != Finding::SecondBest
}

fn other_moves(step: &Arc<Step>, main: Option<Move>, context: &Context) -> Option<Text> {
    let position = step.position();
    let others = Attempt::new(Arc::clone(step))
        .contenders(context)
        .into_iter()
        .filter(|&m| Some(m) != main && is_accepted(step, &m.to_string(), context));
    let others: Vec<Text> = others.map(|m| Text::chess_move(&position, m)).collect();
    (!others.is_empty()).then(|| msg!("paper-also-right", answers = Text::And(others)))
}

fn other_squares(step: &Arc<Step>, expects: &Expects, given: Bitboard, context: &Context) -> Option<Text> {
    let start = Attempt::new(Arc::clone(step)).diagram();
    // Naming the square that a question is about is forgiven, and not worth a mention.
    let is_other = |square: &Square| !given.has(*square) && start.mark_on(*square) != Some(Mark::Focus);
    let others =
        Bitboard::FULL.filter(|square| is_other(square) && is_accepted(step, &square.to_string(), context));
    let text = match expects {
        Expects::Square | Expects::SquareName => msg!("paper-also-right", answers = others),
        _ => msg!("paper-also-allowed", squares = others),
    };
    text.when(others.any())
}

/// The moves of both sides: the main line, and then a line for each other defence to its first move.
struct Played {
    lines: Vec<Vec<(Position, Move)>>,
}

impl Played {
    /// A move that follows a mate is another defence to the first.
    fn of(plies: &[Ply]) -> Self {
        let mut lines: Vec<Vec<(Position, Move)>> = Vec::new();
        for branch in plies.split_inclusive(|ply| ply.after().is_checkmate()) {
            let key = lines.first().map(|main| main[0]);
            lines.push(key.into_iter().chain(branch.iter().map(|ply| (ply.before, ply.m))).collect());
        }
        Self { lines }
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.lines.iter().flatten().map(|&(_, m)| m)
    }

    fn first(&self) -> Option<Move> {
        self.moves().next()
    }

    /// The squares landed on.
    fn path(&self) -> Text {
        self.moves().map(|m| m.to.into()).collect()
    }

    /// Numbered from 1, as books number a puzzle. One move needs no number.
    fn text(&self) -> Text {
        let numbered = |line: &Vec<(Position, Move)>| {
            let mut count = 0;
            let name = |(index, (position, m)): (usize, &(Position, Move))| {
                let is_white = position.turn() == Side::White;
                count += usize::from(is_white || index == 0);
                let number = Text::from(format!("{count}{}", if is_white { "." } else { "..." }));
                Text::from(number.when(line.len() > 1 && (is_white || index == 0)))
                    .then(Text::chess_move(position, *m))
            };
            line.iter().enumerate().map(name).collect()
        };
        Text::Lines(self.lines.iter().map(numbered).collect())
    }
}
