//! `mate`: checkmate within a number of moves, played out against the longest defence or each in turn.

use super::{Built, Holds, Key, Kind};
use crate::chess::{Move, Position};
use crate::exercise::goal::Task;
use crate::exercise::{
    Ability, Answer, Code, Context, Exercise, Expects, Keys, MoveAnswer, PlayedBy, Ply, Question, Reason,
    Reply, Setting, WrittenStep, idea, king, move_answer, playout, read_move,
};
use crate::search::exchange::Gain;
use crate::search::judge::Judge;
use crate::search::mate::{MateIn, Prover, Try};
use crate::search::{Budget, OverBudget};
use crate::text::{Diagram, Text, msg};

pub const KIND: Kind = Kind::new("mate", KEYS, build).practising(ability);

const KEYS: &[Key] =
    &[Key::IN.usually("1"), Key::new("unique", Holds::Flag), Key::new("every-defense", Holds::Flag)];

fn ability(step: &WrittenStep) -> Option<Ability> {
    Some(match step.words("in").trim().parse() {
        Ok(1) => Ability::MateInOne,
        Ok(2) => Ability::MateInTwo,
        _ => Ability::MateInThree,
    })
}

/// How far past its stated length a failed mate is searched, to tell the teacher the real one.
const LOOK_FURTHER: u8 = 2;

/// The nodes spent on finding the other keys of a mate that has been solved.
const OTHER_KEYS: u64 = 100_000;

/// The nodes spent on choosing among the defences to a failed try.
const TELLING: u64 = 2_000;

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.playable(keys);
    let within = keys.required_number("in", 1..=MateIn::MAX.0);
    let unique = keys.or("unique", false);
    let every = keys.or("every-defense", false);
    let position = position?;
    let within = MateIn(within?);
    let unique = unique?;
    let them = !position.turn();
    king::needed(keys, position.board(), them)?;
    prove(keys, &position, within, unique);
    Ok(Box::new(Mate {
        position,
        last: None,
        key: None,
        left: within,
        every_defence: every?,
        waiting: Vec::new(),
        played: Vec::new(),
    }))
}

fn prove(keys: &mut Keys, position: &Position, within: MateIn, unique: bool) {
    let named = |m| Text::chess_move(position, m);
    let mut prover = Prover::new(keys.budget);
    match prover.best_move(position, within) {
        Ok(Some((key, length))) if length < within => {
            keys.error("in", msg!("mate-shorter", moves = length.0, stated = within.0, key = named(key)));
        }
        Ok(Some(_)) if unique => {
            let solution = prover.solve(position, within);
            if solution.keys.len() > 1 {
                keys.error(
                    "unique",
                    msg!("mate-not-unique", keys = Text::And(solution.keys.into_iter().map(named).collect())),
                );
            } else if solution.undecided {
                keys.error("unique", msg!("proof-undecided"));
            }
        }
        Ok(Some(_)) => {}
        Ok(None) => {
            let further = MateIn(within.0 + LOOK_FURTHER).min(MateIn::MAX);
            let repair = match Prover::new(&keys.budget.at_most(2_000_000)).best_move(position, further) {
                Ok(Some((key, length))) => msg!("mate-longer", moves = length.0, key = named(key)),
                _ => msg!("mate-check-board"),
            };
            keys.error("in", msg!("mate-none", moves = within.0, side = position.turn()).then(repair));
        }
        Err(OverBudget) => {
            keys.error("in", msg!("proof-undecided"));
        }
    }
}

#[derive(Clone)]
struct Mate {
    position: Position,
    /// The defender's last move, and the position that it was played in.
    last: Option<(Position, Move)>,
    /// The learner's first move, with the position and the length of mate that it was for.
    key: Option<(Position, MateIn, Move)>,
    left: MateIn,
    /// Whether every defence to the next move is still to be met. Only the first move branches.
    every_defence: bool,
    /// The defences not yet met, last first, each with its position and the moves left after it.
    waiting: Vec<(Position, Move, MateIn)>,
    /// Both sides' moves so far, against the present defence.
    played: Vec<Move>,
}

impl Mate {
    fn defend(&mut self, before: Position, defence: Move, left: MateIn) {
        self.position = before.after(defence);
        self.last = Some((before, defence));
        self.left = left;
        self.played.push(defence);
    }

    /// Plays a move that keeps the mate, and the longest of its `defences`.
    fn advance(&mut self, m: Move, defences: &[(Move, MateIn)]) -> Option<Reply> {
        let after = self.position.after(m);
        let left = MateIn(self.left.0 - 1);
        let (&(longest, _), others) = defences.split_first()?;
        self.key.get_or_insert((self.position, self.left, m));
        let branches = std::mem::take(&mut self.every_defence) && !others.is_empty();
        if branches {
            self.waiting = others.iter().rev().map(|&(defence, _)| (after, defence, left)).collect();
        }
        self.played.push(m);
        self.defend(after, longest, left);
        let message = Text::from(
            msg!("mate-many-defences", count = defences.len(), side = after.turn()).when(branches),
        )
        .then(msg!(
            "mate-defence",
            side = after.turn(),
            played = Text::chess_move(&after, longest),
            only = others.is_empty()
        ));
        Some(Reply::advance(msg!("mate-good").then(message)).playing([Ply::new(
            &after,
            longest,
            PlayedBy::Tutor,
        )]))
    }

    /// After a mate, goes back for the next defence if there is one.
    fn conclude(&mut self, m: Move, reply: Reply) -> Reply {
        let start = self.key.map_or(self.position, |(start, ..)| start);
        self.position = self.position.after(m);
        self.played.push(m);
        let Some((before, defence, left)) = self.waiting.pop() else {
            let points = idea::read(&start, &self.played);
            return reply.naming(&points, Some(self.played.len() - 1));
        };
        self.played.truncate(1);
        self.defend(before, defence, left);
        let next =
            msg!("mate-next-defence", side = before.turn(), played = Text::chess_move(&before, defence));
        Reply::advance(next).playing([Ply::new(&before, defence, PlayedBy::Tutor)])
    }

    /// Shows the most telling defence: one that mates or wins material, and otherwise the prover's `escape`.
    fn refute(&self, m: Move, escape: Move, budget: &Budget) -> Reply {
        let after = self.position.after(m);
        let left = MateIn(self.left.0 - 1);
        let escapes = |defence: Move| Prover::new(budget).shortest(&after.after(defence), left) == Ok(None);
        let best = Judge::new(&self.position, &budget.at_most(TELLING)).best_of(&[m], TELLING).ok();
        let punishment = best.map(|line| line.outlook(&self.position)).filter(|outlook| outlook.gain.loses());
        let punishment = punishment.filter(|outlook| outlook.reply.is_some_and(escapes));
        let defence = punishment.as_ref().and_then(|outlook| outlook.reply).unwrap_or(escape);
        let played = Text::chess_move(&after, defence);
        let text = if punishment.is_some_and(|outlook| outlook.gain == Gain::Mated) {
            let now = after.after(defence).is_checkmate();
            playout::answers(&after, defence).then(if now {
                msg!("mate-backfires")
            } else {
                msg!("tactic-mated", now = false)
            })
        } else {
            msg!("mate-refuted", side = after.turn(), played = played, moves = left.0)
        };
        let line = Text::variation(&self.position, &[m, defence]);
        let diagram = king::after(&after, defence).caption(msg!("caption-line", moves = line));
        Reply::wrong(Reason::new(Code::Refuted, text).blame(defence.from)).show(diagram).playing([Ply::new(
            &after,
            defence,
            PlayedBy::Refutation,
        )])
    }

    fn play(&mut self, answer: &MoveAnswer, context: &Context) -> Reply {
        let m = answer.m;
        let mate = Task::mate();
        let at_once = mate.judge(&mate.trial(&self.position, m, context.budget));
        match Prover::new(context.budget).judge(&self.position, m, self.left) {
            Ok(Try::Mate) => self.conclude(m, at_once),
            Ok(Try::Forces(defences)) => self.advance(m, &defences).unwrap_or(at_once),
            Ok(Try::Refuted(defence)) if self.left.0 > 1 => self.refute(m, defence, context.budget),
            Ok(Try::Refuted(_) | Try::NoReply) => at_once,
            Err(OverBudget) => Reply::undecided(msg!("undecided")),
        }
    }

    fn best(&self, context: &Context) -> Option<Move> {
        Prover::new(context.budget).best_move(&self.position, self.left).ok()?.map(|(m, _)| m)
    }
}

impl Exercise for Mate {
    fn question(&self) -> Question {
        let ask = if self.last.is_some() {
            msg!("mate-ask-on", moves = self.left.0)
        } else {
            msg!("mate-ask", moves = self.left.0)
        };
        Question { ask, how: move_answer::how(&self.position), expects: Expects::Move }
    }

    fn position(&self) -> Position {
        self.position
    }

    fn diagram(&self) -> Diagram {
        match self.last.filter(|(before, defence)| before.after(*defence) == self.position) {
            Some((before, defence)) => Diagram::after(&before, defence),
            None => Diagram::new(self.position.board()).check(&self.position),
        }
    }

    fn is_about_moves(&self) -> bool {
        true
    }

    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        match read_move(&self.position, line, context.lang) {
            Ok(answer) => answer.sign(answer.announce(self.play(&answer, context))),
            Err(reply) => move_answer::or_yes_or_no(*reply, line, context.lang, Some(msg!("nudge-mate"))),
        }
    }

    fn afterthought(&self, m: Move, context: &Context) -> Option<Text> {
        let (start, within, key) = self.key.unwrap_or((self.position, self.left, m));
        let keys = Prover::new(&context.budget.at_most(OTHER_KEYS)).solve(&start, within).keys;
        let others: Vec<Text> = keys
            .into_iter()
            .filter(|&other| other != key)
            .map(|other| Text::chess_move(&start, other))
            .collect();
        (!others.is_empty()).then(|| msg!("mate-other-keys", keys = Text::Or(others), first = within.0 > 1))
    }

    fn hints(&self, expected: Option<&Answer>, context: &Context) -> Vec<Text> {
        let Some(key) = expected.and_then(Answer::as_move).or_else(|| self.best(context)) else {
            return Vec::new();
        };
        let nudge = match self.position.after(key) {
            after if after.is_checkmate() => msg!("nudge-mate"),
            after if after.is_check() => msg!("mate-nudge-check"),
            _ => msg!("mate-nudge-quiet"),
        };
        vec![nudge, move_answer::pointer(&self.position, key)]
    }

    fn solution(&self, context: &Context) -> Option<Vec<Answer>> {
        let mut state = self.clone();
        let mut lines = Vec::new();
        let mut prover = Prover::new(context.budget);
        loop {
            let (m, _) = prover.best_move(&state.position, state.left).ok()??;
            lines.push(Answer::Move(state.position, m));
            let reply = match prover.judge(&state.position, m, state.left).ok()? {
                Try::Forces(defences) => state.advance(m, &defences)?,
                _ => state.conclude(m, Reply::right(Text::default())),
            };
            if reply.ended {
                return Some(lines);
            }
        }
    }
}
