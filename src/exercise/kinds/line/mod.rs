//! `line`: the teacher's moves, played in turn with the tutor.

mod doubts;

use std::sync::{Arc, OnceLock};

use super::{Built, Holds, Key, Kind};
use crate::chess::notation::Turns;
use crate::chess::{Move, Position, notation};
use crate::exercise::idea::{self, Point};
use crate::exercise::playout::{self, Playout, Situation};
use crate::exercise::{
    Answer, Code, Context, Expects, Finding, Idea, Keys, PlayedBy, Ply, Reason, Reply, Reported, Setting,
    advice, king, move_answer, read_move, refutation,
};
use crate::search::Budget;
use crate::search::judge::{CERTAIN, Comparison, GLANCE, Grade, Judge, Prospect, chances};
use crate::text::{Text, msg};

pub const KIND: Kind = Kind::new("line", KEYS, build);

const KEYS: &[Key] = &[
    Key::new("moves", Holds::Line(Turns::Alternate)),
    Key::new("also", Holds::Moves),
    Key::new("exact", Holds::Flag),
    Key::new("guess", Holds::Flag),
];

/// The most moves as good as the teacher's that an answer key lists, and how far behind one may seem at a glance.
const CONTENDERS: (usize, i32) = (5, 120);

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.playable(keys)?;
    let moves = setting.moves(keys, "moves");
    let also = alternatives(keys, &position);
    let purpose = match [keys.or("exact", false), keys.or("guess", false)] {
        [Ok(true), Ok(true)] => Err(keys.error("guess", msg!("line-exact-and-guess"))),
        [Ok(true), Ok(false)] => Ok(Purpose::Recall),
        [Ok(false), Ok(true)] => Ok(Purpose::Guess),
        [exact, guess] => exact.and(guess).map(|_| Purpose::Solve),
    };
    let moves =
        moves?.filter(|moves| !moves.is_empty()).ok_or_else(|| keys.missing("moves", msg!("line-wanted")))?;
    let whole = Arc::new(Whole { start: position, moves: moves.clone(), points: OnceLock::new() });
    Ok(playout::build(Line {
        now: Situation::new(position),
        moves,
        also: also?,
        purpose: purpose?,
        is_judged: true,
        whole,
    }))
}

fn alternatives(keys: &mut Keys, position: &Position) -> Result<Vec<Move>, Reported> {
    let written = keys.optional::<Vec<String>>("also")?.unwrap_or_default();
    let lang = keys.lang;
    let mut moves = Vec::new();
    for typed in written.iter().flat_map(|text| notation::split_moves(text, lang.lexicon())) {
        let answer = read_move(position, &typed, lang).map_err(|reply| {
            keys.error("also", msg!("line-bad-also", typed = typed.as_str()).then(reply.text()))
        })?;
        moves.push(answer.m);
    }
    moves.sort_unstable();
    moves.dedup();
    keys.hash("also", moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "));
    Ok(moves)
}

/// The ideas of a line. One that stops short of its gain is first played on by the judge.
fn points(start: &Position, moves: &[Move], budget: &Budget) -> Vec<Point> {
    let own = idea::read(start, moves);
    if !own.is_empty() {
        return own;
    }
    let end = start.after_all(moves);
    let rest = Judge::new(&end, &budget.at_most(GLANCE)).best(GLANCE).map(|line| line.outlook(&end).line);
    let whole = [moves, &rest.unwrap_or_default()].concat();
    let begun = idea::read_first(start, &whole, moves.len());
    // A line may end as soon as a pawn cannot be stopped.
    let promotion =
        || idea::read(start, &whole).into_iter().filter(|point| point.idea == Idea::Promotion).collect();
    if begun.is_empty() { promotion() } else { begun }
}

/// The line from its start.
struct Whole {
    start: Position,
    moves: Vec<Move>,
    points: OnceLock<Vec<Point>>,
}

impl Whole {
    fn points(&self) -> &[Point] {
        self.points.get_or_init(|| points(&self.start, &self.moves, &Budget::default()))
    }
}

/// What the learner is to do with a line, which decides what becomes of another good move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// They are asked to look for the teacher's move too.
    Solve,
    /// It is learnt by heart, so any other move is a miss.
    Recall,
    /// It is a game's, so any move as good is right.
    Guess,
}

#[derive(Clone)]
struct Line {
    now: Situation,
    /// What is still to be played, the learner's move first.
    moves: Vec<Move>,
    /// Other good moves; there are none after the first.
    also: Vec<Move>,
    purpose: Purpose,
    /// False while its lesson is being proved.
    is_judged: bool,
    whole: Arc<Whole>,
}

impl Line {
    /// Ends the step on a move that is not the line's, or on a mate.
    fn finish(&mut self, m: Move, text: Text) -> Reply {
        let diagram = king::after(&self.now.position, m);
        self.now.play(m);
        self.moves.clear();
        Reply::right(text).show(diagram)
    }

    fn mate(&mut self, m: Move) -> Reply {
        let played = self.whole.moves.len() - self.moves.len();
        let points = idea::read(&self.whole.start, &[&self.whole.moves[..played], &[m]].concat());
        let text = msg!("line-mate", played = Text::chess_move(&self.now.position, m));
        self.finish(m, text).naming(&points, Some(played))
    }

    fn follow(&mut self, m: Move) -> Reply {
        let mut text = msg!("line-good", played = Text::chess_move(&self.now.position, m));
        self.now.play(m);
        self.also.clear();
        let response = self.moves.get(1).map(|&m| Ply::new(&self.now.position, m, PlayedBy::Tutor));
        if let Some(Ply { before, m, .. }) = response {
            text = text.then(playout::answers(&before, m));
            self.now.play(m);
        }
        self.moves.drain(..self.moves.len().min(2));
        if !self.moves.is_empty() {
            return Reply::advance(text).playing(response).show(self.now.diagram());
        }
        let points = if self.is_judged && self.purpose != Purpose::Guess { self.whole.points() } else { &[] };
        let seen = response.is_none().then(|| self.whole.moves.len() - 1);
        let plies = self.whole.moves.len();
        // An idea in the judge's own sequel is told, but a board that was never played would only puzzle.
        let diagram = match points.first().filter(|point| point.ply < plies) {
            Some(point) if point.ply + 1 < plies => point.diagram().caption(point.looking_back()),
            Some(point) => point.diagram(),
            None => self.now.diagram(),
        };
        let praise = if self.purpose == Purpose::Guess { msg!("line-guessed") } else { msg!("line-done") };
        Reply::right(text.then(praise)).naming(points, seen).playing(response).show(diagram)
    }

    /// The reply to a move that the teacher has not foreseen, in place of the line's `main` one.
    fn weigh(&mut self, m: Move, main: Move, budget: &Budget) -> Reply {
        let position = self.now.position;
        let played = Text::chess_move(&position, m);
        let comparison =
            self.is_judged.then(|| Judge::new(&position, budget).compare_closely(m, &[main]).ok()).flatten();
        match comparison {
            Some(comparison) if refutation::is_wrong(&position, &comparison) => {
                refutation::refute(&position, &comparison)
                    .reply()
                    .opening(msg!("move-named", played = played))
            }
            _ if self.purpose == Purpose::Recall => {
                let piece = Text::piece_on(position.board(), main.from);
                let text = msg!("line-exact", played = played, piece = piece, same = m.from == main.from);
                Reply::wrong(Reason::new(Code::OffTheLine, text).blame(m.from))
            }
            Some(comparison) if self.is_far_better(&comparison, budget) => {
                let text = msg!("line-better", played = played, main = Text::chess_move(&position, main));
                let ideas =
                    advice::points(&position, &comparison.played).iter().map(|point| point.idea).collect();
                Reply { ideas, ..self.finish(m, text.then(advice::reason(&position, &comparison.played))) }
            }
            Some(comparison) if self.purpose == Purpose::Guess => match comparison.grade() {
                Grade::AsGood => self.finish(
                    m,
                    msg!("line-guess-as-good", played = played, main = Text::chess_move(&position, main)),
                ),
                _ => Reply::new(Finding::SecondBest, msg!("line-guess-weaker", played = played)),
            },
            Some(comparison) if comparison.grade() == Grade::AsGood => {
                let how = match &comparison.played {
                    line if line.wins_in().is_some() => "mates",
                    line if line.score >= CERTAIN || Prospect::of(line.score) == Prospect::Winning => "wins",
                    _ => "good",
                };
                Reply::new(Finding::AsGood, msg!("line-as-good", played = played, how = Text::Key(how)))
            }
            Some(comparison) if comparison.grade() == Grade::Lesser => {
                Reply::new(Finding::SecondBest, msg!("line-lesser", played = played))
            }
            _ => Reply::new(Finding::Unforeseen, msg!("line-unforeseen", played = played)),
        }
    }

    /// Whether the teacher's move is a blunder beside the learner's, even with the rest of the line to show its point.
    fn is_far_better(&self, comparison: &Comparison, budget: &Budget) -> bool {
        doubts::stands(&self.now.position, &self.moves, &comparison.reversed(), budget)
    }
}

impl Playout for Line {
    const EXPECTS: Expects = Expects::Move;

    fn situation(&self) -> &Situation {
        &self.now
    }

    fn ask(&self) -> Text {
        match self.now.last {
            None if self.purpose == Purpose::Guess => msg!("line-ask-guess", side = self.now.position.turn()),
            None if self.purpose == Purpose::Recall => {
                msg!("line-ask-exact", side = self.now.position.turn())
            }
            None => msg!("line-ask", side = self.now.position.turn()),
            Some(_) => msg!("line-ask-next"),
        }
    }

    fn judge(&mut self, m: Move, context: &Context) -> Reply {
        let position = self.now.position;
        let main = self.moves.first().copied().unwrap_or(m);
        if position.after(m).is_checkmate() && (m == main || self.purpose != Purpose::Recall) {
            self.mate(m)
        } else if m == main {
            self.follow(m)
        } else if self.also.contains(&m) {
            let [played, main] = [m, main].map(|m| Text::chess_move(&position, m));
            self.finish(m, msg!("line-also", played = played, main = main))
        } else {
            self.weigh(m, main, context.budget)
        }
    }

    fn hints(&self, expected: Option<Move>, context: &Context) -> Vec<Text> {
        let position = &self.now.position;
        let Some(m) = expected.or(self.moves.first().copied()) else {
            return Vec::new();
        };
        let moves = if self.moves.first() == Some(&m) { &self.moves[..] } else { &[m] };
        let nudge =
            msg!("line-nudge", check = position.after(m).is_check(), takes = position.captured(m).is_some());
        let mut hints = advice::idea_hints(&points(position, moves, context.budget))
            .map_or(nudge.when(self.purpose != Purpose::Recall).into_iter().collect(), Vec::from);
        hints.push(move_answer::pointer(position, m));
        hints
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        Some(
            self.now
                .position
                .plies(&self.moves)
                .step_by(2)
                .map(|(before, m)| Answer::Move(before, m))
                .collect(),
        )
    }

    fn for_proof(&self) -> Self {
        Self { is_judged: false, ..self.clone() }
    }

    fn doubts(&self, context: &Context) -> Vec<(&'static str, Text)> {
        // A game is what was played, whatever the judge thinks of it.
        let judged = if self.purpose == Purpose::Guess { &[] } else { &self.moves[..] };
        doubts::of(&self.now.position, judged, context.budget).map(|why| ("moves", why)).into_iter().collect()
    }

    fn idea(&self, _: &Context) -> Option<Idea> {
        // A missed guess or a forgotten move is no missed tactic.
        (self.purpose == Purpose::Solve)
            .then(|| self.whole.points().first())
            .flatten()
            .map(|point| point.idea)
    }

    fn contenders(&self, context: &Context) -> Vec<Move> {
        let position = &self.now.position;
        let (most, margin) = CONTENDERS;
        let mut judge = Judge::new(position, context.budget);
        let own = judge
            .best_of(&self.moves[..self.moves.len().min(1)], GLANCE)
            .ok()
            .filter(|_| self.purpose != Purpose::Recall);
        let others =
            own.map(|own| judge.contenders(chances(own.score) - margin, most + 1)).unwrap_or_default();
        let is_listed =
            |m: &Move| others.contains(m) || self.also.contains(m) || position.after(*m).is_checkmate();
        position.legal_moves().into_iter().filter(is_listed).collect()
    }
}
