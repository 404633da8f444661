//! `route`: moves in a row while the opponent stands still, to collect stars or to reach a goal.

mod build;
mod judge;
mod steps;

use self::build::{CAPTURE_ALL, build};
use self::steps::RouteReader;
use super::{Holds, Key, Kind};
use crate::chess::{Move, Position, Square};
use crate::exercise::goal::{self, Task};
use crate::exercise::{
    Ability, Answer, Context, Exercise, Expects, PlayedBy, Ply, Question, Reply, Verdict, reach,
};
use crate::search::route::Walk;
use crate::text::{Diagram, Mark, Text, msg};

pub const KIND: Kind = Kind::new("route", KEYS, build).acting("square").practising(|_| Some(Ability::Route));

const KEYS: &[Key] = &[
    Key::new("stars", Holds::Squares),
    Key::new("goal", Holds::Goals(|| goal::names().chain([CAPTURE_ALL]).collect())),
    Key::TARGET,
    Key::SQUARE,
    Key::IN,
    Key::new("safe", Holds::Flag),
];

#[derive(Clone)]
struct Route {
    start: Walk,
    walk: Walk,
    /// What the last move must do.
    goal: Option<Task>,
    limit: Option<usize>,
    fewest: usize,
    played: Vec<Move>,
}

fn plies(start: &Walk, moves: &[Move]) -> Vec<Ply> {
    let mut walk = *start;
    let ply = |&m: &Move| {
        let next = walk.after(m);
        Ply::new(&std::mem::replace(&mut walk, next).position, m, PlayedBy::Learner)
    };
    moves.iter().map(ply).collect()
}

fn answers(start: &Walk, moves: &[Move]) -> Vec<Answer> {
    plies(start, moves).into_iter().map(|ply| Answer::Move(ply.before, ply.m)).collect()
}

fn spelt(start: &Walk, moves: &[Move]) -> Text {
    Text::Moves(answers(start, moves).iter().map(Answer::text).collect())
}

impl Route {
    /// Puts the stars on the boards of a reply that knows nothing of them.
    fn starred(&self, mut reply: Reply) -> Reply {
        for diagram in &mut reply.diagrams {
            let unmarked = self.walk.stars.filter(|&star| diagram.mark_on(star).is_none());
            diagram.marks.extend(unmarked.into_iter().map(|star| (star, Mark::Star)));
        }
        reply
    }

    /// The one piece that can be meant: the route's own, or the side's only one.
    fn only_piece(&self) -> Option<Square> {
        self.walk.piece.or(self.walk.position.board().side(self.walk.position.turn()).single())
    }
}

impl Exercise for Route {
    fn question(&self) -> Question {
        let Walk { position, stars, safe, .. } = self.walk;
        let board = position.board();
        let us = position.turn();
        let ask = [
            match self.only_piece() {
                Some(piece) => msg!("route-ask-piece", piece = Text::piece_on(board, piece)),
                None => msg!("route-ask-side", side = us),
            }
            .when(self.played.is_empty()),
            msg!("route-ask-still", side = !us).when(board.side(!us).any() && self.played.is_empty()),
            msg!("route-ask-stars", stars = stars).when(stars.any()),
            msg!("route-ask-prey", side = !us, king = board.king(!us).is_some()).when(self.walk.prey().any()),
            self.goal.as_ref().map(|goal| msg!("route-ask-goal", goal = goal.wording(&position))),
            msg!("route-ask-safe").when(safe),
            self.left().map(|left| msg!("route-ask-limit", left = left)),
        ];
        Question {
            ask: ask.into_iter().flatten().collect(),
            how: msg!("route-how", alone = self.only_piece().is_some()),
            expects: Expects::Route,
        }
    }

    fn position(&self) -> Position {
        self.walk.position
    }

    fn diagram(&self) -> Diagram {
        Diagram::new(self.walk.position.board())
            .last_move(self.played.last().copied())
            .mark(self.walk.piece, Mark::Focus)
            .mark(self.walk.stars, Mark::Star)
    }

    fn is_about_moves(&self) -> bool {
        self.only_piece().is_none()
    }

    /// The good moves that open a line are kept, even if a later one is refused.
    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        let start = self.walk;
        let earlier = self.played.len();
        let mut steps = RouteReader::new(self, line, context.lang);
        let mut reply = Reply::unclear(msg!("route-where-to"));
        while let Some(step) = steps.next(self) {
            reply = match step {
                Ok(answer) => {
                    answer.sign(self.play(answer.m, spelt(&start, &self.played[earlier..]), context.budget))
                }
                Err(reply) => self.starred(*reply),
            };
            if reply.verdict() != Verdict::Continue {
                break;
            }
        }
        let kept = &self.played[earlier..];
        let refused = reply
            .played
            .pop()
            .filter(|_| reply.verdict() != Verdict::Right && reply.verdict() != Verdict::Continue);
        reply.played = plies(&start, kept).into_iter().chain(refused).collect();
        match reply.verdict() {
            Verdict::Right | Verdict::Continue => reply.leaving_out(steps.rest()),
            _ => Reply {
                praise: msg!("route-kept", moves = spelt(&start, kept)).when(!kept.is_empty()).into(),
                ..reply
            },
        }
    }

    fn before_last_move(&self) -> Option<Box<dyn Exercise>> {
        let (_, played) = self.played.split_last()?;
        let walk = played.iter().fold(self.start, |walk, &m| walk.after(m));
        Some(Box::new(Self { walk, played: played.to_vec(), ..self.clone() }))
    }

    fn hints(&self, expected: Option<&Answer>, context: &Context) -> Vec<Text> {
        let Some(best) = self.best(context.budget).ok().flatten() else {
            return Vec::new();
        };
        let board = self.walk.position.board();
        let wanted = self.walk.stars | self.walk.prey();
        let next = expected.and_then(Answer::as_move).or(best.first().copied());
        let first = best
            .iter()
            .map(|m| m.to)
            .find(|&to| wanted.has(to) && wanted.more_than_one())
            .filter(|_| next.as_ref() == best.first());
        let nudge = msg!("route-hint-fewest", moves = best.len())
            .then(first.map(|first| msg!("route-hint-first", square = first)));
        let direction = next.map(|m| {
            let piece = msg!("route-hint-piece", piece = Text::piece_on(board, m.from))
                .when(self.only_piece().is_none());
            Text::from(piece).then(reach::pointer(board, m.from, m.to))
        });
        [nudge].into_iter().chain(direction).collect()
    }

    fn solution(&self, context: &Context) -> Option<Vec<Answer>> {
        Some(answers(&self.walk, &self.best(context.budget).ok()??))
    }
}
