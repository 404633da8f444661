//! `line`: the teacher's moves, played in turn with the tutor.

use super::{Built, Kind};
use crate::chess::{Move, Position, notation};
use crate::exercise::goal::{Trial, tactics::outcome};
use crate::exercise::playout::{self, Playout, Situation};
use crate::exercise::{
    Answer, Context, Expects, Finding, Keys, PlayedBy, Ply, Reply, Reported, Setting, king, move_answer,
    read_move,
};
use crate::search::exchange::{Gain, Outlook};
use crate::search::mate::{MateIn, Prover};
use crate::search::{Budget, OverBudget};
use crate::text::{Text, msg};

pub const KIND: Kind = Kind::new("line", &["moves", "also"], build);

/// A move that seems to lose is first tried as a sacrifice for a mate this long, within this many nodes.
const SACRIFICE: (MateIn, u64) = (MateIn(5), 300_000);
/// Good moves give up this much for an attack or a passed pawn, which the search cannot weigh.
const GAMBIT: i32 = 1;

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.playable(keys)?;
    let moves = setting.moves(keys, "moves");
    let also = alternatives(keys, &position);
    let moves =
        moves?.filter(|moves| !moves.is_empty()).ok_or_else(|| keys.missing("moves", msg!("line-wanted")))?;
    Ok(playout::build(Line { now: Situation::new(position), moves, also: also? }))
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
    let boards = position.plies(&outlook.line).map(|(before, m)| before.after(m));
    outlook.gain != Gain::Mated && boards.step_by(2).take_while(Position::is_check).count() >= 3
}

#[derive(Clone)]
struct Line {
    now: Situation,
    /// What is still to be played, the learner's move first.
    moves: Vec<Move>,
    /// Other good moves; there are none after the first.
    also: Vec<Move>,
}

impl Line {
    /// Ends the step on a good move that is not the line's, or on a mate.
    fn finish(&mut self, m: Move) -> Reply {
        let played = Text::chess_move(&self.now.position, m);
        let diagram = king::after(&self.now.position, m);
        let main = self.moves.first().map(|&main| Text::chess_move(&self.now.position, main));
        self.now.play(m);
        self.moves.clear();
        let text = if self.now.position.is_checkmate() {
            msg!("line-mate", played = played)
        } else {
            msg!("line-also", played = played, main = main)
        };
        Reply::right(text).show(diagram)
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
        let reply = if self.moves.is_empty() {
            Reply::right(text.then(msg!("line-done")))
        } else {
            Reply::advance(text)
        };
        reply.playing(response).show(self.now.diagram())
    }

    /// What the engine has to say of another move. It is wrong only for a loss that the teacher's own move avoids.
    fn objection(&self, m: Move, budget: &Budget) -> Result<Option<Reply>, OverBudget> {
        let position = &self.now.position;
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
        let mates = || Prover::new(&budget.at_most(nodes)).is_key(position, m, within) == Ok(true);
        Ok(if outlook.gain == Gain::Mates || worse && mates() {
            Some(Reply::new(Finding::AsGood, msg!("line-other-mate", played = played)))
        } else if worse && !keeps_checking(position, &outlook) {
            Some(outcome::loss(&trial, &outlook).reply().opening(msg!("move-named", played = played)))
        } else {
            None
        })
    }
}

impl Playout for Line {
    const EXPECTS: Expects = Expects::Move;

    fn situation(&self) -> &Situation {
        &self.now
    }

    fn ask(&self) -> Text {
        match self.now.last {
            None => msg!("line-ask", side = self.now.position.turn()),
            Some(_) => msg!("line-ask-next"),
        }
    }

    fn judge(&mut self, m: Move, context: &Context) -> Reply {
        let mates = self.now.position.after(m).is_checkmate();
        if self.moves.first() == Some(&m) && !mates {
            self.follow(m)
        } else if mates || self.also.contains(&m) {
            self.finish(m)
        } else {
            let unforeseen = msg!("line-unforeseen", played = Text::chess_move(&self.now.position, m));
            self.objection(m, context.budget)
                .ok()
                .flatten()
                .unwrap_or(Reply::new(Finding::Unforeseen, unforeseen))
        }
    }

    fn hints(&self, expected: Option<Move>) -> Vec<Text> {
        let Some(m) = expected.or(self.moves.first().copied()) else {
            return Vec::new();
        };
        let check = self.now.position.after(m).is_check();
        let takes = self.now.position.captured(m).is_some();
        vec![msg!("line-nudge", check = check, takes = takes), move_answer::pointer(&self.now.position, m)]
    }

    fn solution(&self) -> Vec<Answer> {
        self.now.position.plies(&self.moves).step_by(2).map(|(before, m)| Answer::Move(before, m)).collect()
    }
}
