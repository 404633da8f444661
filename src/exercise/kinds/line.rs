//! `line`: the teacher's moves, played in turn with the tutor.

use super::{Built, Kind};
use crate::chess::{Move, Position, notation};
use crate::exercise::goal::{Trial, tactics::outcome};
use crate::exercise::{
    Answer, Context, Exercise, Keys, Question, Reply, Reported, Setting, king, move_answer, read_move,
};
use crate::search::exchange::{Gain, Outlook};
use crate::search::mate::{MateIn, Prover, Try};
use crate::search::{Budget, OverBudget};
use crate::text::{Diagram, Text, msg};

pub const KIND: Kind = Kind::new("line", &["moves", "also"], build);

/// A move that seems to lose is first tried as a sacrifice for a mate this long, within this many nodes.
const SACRIFICE: (MateIn, u64) = (MateIn(5), 300_000);
/// Good moves give up this much for an attack or a passed pawn, which the search cannot weigh.
const GAMBIT: i32 = 1;

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.playable(keys)?;
    let (moves, also) = (setting.moves(keys, "moves"), alternatives(keys, &position));
    let moves =
        moves?.filter(|moves| !moves.is_empty()).ok_or_else(|| keys.missing("moves", msg!("line-wanted")))?;
    Ok(Box::new(Line { position, moves, also: also?, last: None }))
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

/// Whether a line that loses material is all checks for as long as the search follows checks. They may
/// go on for ever.
fn keeps_checking(position: &Position, outlook: &Outlook) -> bool {
    let boards = outlook.line.iter().scan(*position, |now, &m| {
        *now = now.after(m);
        Some(*now)
    });
    outlook.gain != Gain::Mated && boards.step_by(2).take_while(Position::is_check).count() >= 3
}

#[derive(Clone)]
struct Line {
    position: Position,
    /// What is still to be played, the learner's move first.
    moves: Vec<Move>,
    /// Other good moves; there are none after the first.
    also: Vec<Move>,
    last: Option<Move>,
}

impl Line {
    fn play(&mut self, m: Move) {
        (self.position, self.last) = (self.position.after(m), Some(m));
    }

    /// Ends the step on a good move that is not the line's, or on a mate.
    fn finish(&mut self, m: Move) -> Reply {
        let (played, diagram) = (Text::chess_move(&self.position, m), king::after(&self.position, m));
        let main = self.moves.first().map(|&main| Text::chess_move(&self.position, main));
        self.play(m);
        self.moves.clear();
        let text = if self.position.is_checkmate() {
            msg!("line-mate", played = played)
        } else {
            msg!("line-also", played = played, main = main)
        };
        Reply::right(text).show(diagram)
    }

    fn follow(&mut self, m: Move) -> Reply {
        let mut text = msg!("line-good", played = Text::chess_move(&self.position, m));
        self.play(m);
        self.also.clear();
        let response = self.moves.get(1).copied();
        if let Some(response) = response {
            text = text.then(outcome::answers(&self.position, response));
            self.play(response);
        }
        self.moves.drain(..self.moves.len().min(2));
        let reply = if self.moves.is_empty() {
            Reply::right(text.then(msg!("line-done")))
        } else {
            Reply::advance(text)
        };
        Reply { response, ..reply }.show(self.diagram())
    }

    /// A move is wrong only for a loss that the teacher's own move avoids.
    fn unforeseen(&self, m: Move, budget: &Budget) -> Result<Reply, OverBudget> {
        let position = &self.position;
        let played = Text::chess_move(position, m);
        let trial = Trial::of_move(position, m, budget);
        let outlook = trial.outlook()?;
        let taught = self.moves.first().map(|&main| Trial::of_move(position, main, budget).outlook());
        let taught = taught.transpose()?.map_or(Gain::NOTHING, |taught| taught.gain.min(Gain::NOTHING));
        let worse = match (outlook.gain, taught) {
            (Gain::Material(gain), Gain::Material(taught)) => gain + GAMBIT < taught,
            (gain, taught) => gain < taught,
        };
        let (within, nodes) = SACRIFICE;
        let mates =
            || matches!(Prover::new(&budget.at_most(nodes)).judge(position, m, within), Ok(Try::Forces(_)));
        Ok(if outlook.gain == Gain::Mates || worse && mates() {
            Reply::unforeseen(msg!("line-other-mate", played = played))
        } else if worse && !keeps_checking(position, &outlook) {
            outcome::loss(&trial, &outlook).reply().opening(msg!("move-named", played = played))
        } else {
            Reply::unforeseen(msg!("line-unforeseen", played = played))
        })
    }
}

impl Exercise for Line {
    fn question(&self) -> Question {
        let ask = if self.last.is_none() {
            msg!("line-ask", side = self.position.turn())
        } else {
            msg!("line-ask-next")
        };
        Question { ask, how: move_answer::how(&self.position) }
    }

    fn position(&self) -> Position {
        self.position
    }

    fn diagram(&self) -> Diagram {
        outcome::standing(&self.position, self.last)
    }

    fn is_about_moves(&self) -> bool {
        true
    }

    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        let answer = match read_move(&self.position, line, context.lang) {
            Ok(answer) => answer,
            Err(reply) => return *reply,
        };
        let (m, mates) = (answer.m, self.position.after(answer.m).is_checkmate());
        answer.sign(if self.moves.first() == Some(&m) && !mates {
            self.follow(m)
        } else if mates || self.also.contains(&m) {
            self.finish(m)
        } else {
            let unforeseen = || Reply::unforeseen(msg!("line-unforeseen", played = answer.text()));
            self.unforeseen(m, context.budget).unwrap_or_else(|OverBudget| unforeseen())
        })
    }

    fn hints(&self, _: &Context) -> Vec<Text> {
        let Some(&m) = self.moves.first() else {
            return Vec::new();
        };
        let (check, takes) = (self.position.after(m).is_check(), self.position.captured(m).is_some());
        vec![msg!("line-nudge", check = check, takes = takes), move_answer::pointer(&self.position, m)]
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        let answers = self.moves.iter().scan(self.position, |now, &m| {
            let next = now.after(m);
            Some(Answer::Move(std::mem::replace(now, next), m))
        });
        Some(answers.step_by(2).collect())
    }
}
