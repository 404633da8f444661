//! All that a step asks of a move: its goals, and its `piece`, `to` and `promote-to`.

use super::{Aim, Goal, Judgement, Target, Trial};
use crate::chess::{Bitboard, Move, Position, Role, Square};
use crate::exercise::keys::{KeyValue, Keyword, keyword_meant};
use crate::exercise::{Code, Keys, Reason, Reply, Reported, Setting, king, reach};
use crate::search::exchange::Gain;
use crate::search::{Budget, OverBudget};
use crate::source::canonical;
use crate::text::{Text, msg};

/// The nodes that a search for a mere remark may take.
const GLANCE: u64 = 50_000;

/// The piece that must move.
#[derive(Clone, Copy)]
enum Mover {
    Any(Role),
    On(Square),
}

#[derive(Clone, Default)]
pub struct Task {
    pub(super) goals: Vec<&'static Goal>,
    target: Option<Square>,
    mover: Option<Mover>,
    to: Option<Square>,
    promotion: Option<Role>,
}

impl Task {
    /// Reads `goal`, `target`, `piece`, `to` and `promote-to`.
    pub fn read(keys: &mut Keys, setting: &Setting) -> Result<Self, Reported> {
        let narrowed = ["piece", "to", "promote-to"].iter().any(|key| keys.has(key));
        let names = if narrowed {
            keys.optional("goal")?.unwrap_or_else(|| "move".to_owned())
        } else {
            keys.required("goal")?
        };
        let task = Self::of_goals(keys, setting, &names);
        let is_square =
            keys.item("piece").is_some_and(|item| <Square as KeyValue>::parse(item, keys.lang).is_some());
        let mover = if is_square {
            setting.piece_at(keys, "piece").map(|(square, _)| Some(Mover::On(square)))
        } else {
            keys.optional("piece").map(|role| role.map(Mover::Any))
        };
        let to = keys.optional("to");
        let promotion = keys.optional("promote-to");
        Ok(Self { mover: mover?, to: to?, promotion: promotion?, ..task? })
    }

    /// The goals called `names`, with the step's `target` if one of them needs it.
    pub fn of_goals(keys: &mut Keys, setting: &Setting, names: &str) -> Result<Self, Reported> {
        let known: Vec<_> = super::all().map(|goal| Keyword(goal.name, goal)).collect();
        // "castle short" and "en passant" are one goal each, and "check capture" is two.
        let all: Vec<_> = known.iter().map(|goal| goal.0).collect();
        let mut words: Vec<&str> = names.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let is_list = words.iter().any(|word| all.contains(&&*canonical(word)));
        if words.len() > 1 && (keyword_meant(names, &all).is_some() || !is_list) {
            words = vec![names];
        }
        let goals: Vec<_> =
            words.iter().map(|word| keys.keyword("goal", word, &known).map(|goal| goal.1)).collect();
        let goals: Vec<&Goal> = goals.into_iter().collect::<Result<_, _>>()?;
        if goals.is_empty() {
            return Err(keys.missing("goal", String::wanted()));
        }
        let mut sorted: Vec<_> = goals.iter().map(|goal| goal.name).collect();
        sorted.sort_unstable();
        keys.hash("goal", sorted.join(" "));
        let uses = |target| goals.iter().any(|goal| goal.target == target);
        let target = if uses(Target::Required) || uses(Target::Victim) && keys.has("target") {
            Some(setting.piece_at(keys, "target")?.0)
        } else if keys.has("target") {
            return Err(keys.error("target", msg!("task-target-unused")));
        } else {
            None
        };
        Ok(Self { goals, target, ..Self::default() })
    }

    /// Checkmate, and nothing else.
    pub fn mate() -> Self {
        Self { goals: super::all().filter(|goal| goal.name == "mate").collect(), ..Self::default() }
    }

    /// Whether any legal move meets the goals.
    pub fn is_any_move(&self) -> bool {
        self.goals.iter().all(|goal| goal.is_any_move())
    }

    /// Whether it asks nothing at all of a move: no goal, no piece, no square and no way out of a check.
    pub fn is_unbounded(&self, position: &Position) -> bool {
        let is_narrowed = self.mover.is_some() || self.to.is_some() || self.promotion.is_some();
        self.is_any_move() && !is_narrowed && !position.is_check()
    }

    pub fn target(&self) -> Option<Square> {
        self.target
    }

    /// The piece that must move, where the step names its square.
    pub fn mover(&self) -> Option<Square> {
        if let Some(Mover::On(square)) = self.mover { Some(square) } else { None }
    }

    /// The pieces that the task tells the learner to move.
    pub fn pieces(&self, position: &Position) -> Bitboard {
        match self.mover {
            Some(Mover::On(square)) => square.into(),
            Some(Mover::Any(role)) => position.board().pieces(role.of(position.turn())),
            None => Bitboard::EMPTY,
        }
    }

    fn mover_named(&self, position: &Position) -> Option<Text> {
        let board = position.board();
        Some(match self.mover? {
            Mover::On(square) => Text::piece_on(board, square),
            Mover::Any(role) => role.of(position.turn()).into(),
        })
    }

    /// What to do, as an infinitive: "give check with the rook".
    pub fn wording(&self, position: &Position) -> Text {
        let aim = Aim { position, target: self.target };
        let several = matches!(self.mover, Some(Mover::Any(role)) if position.board().pieces(role.of(position.turn())).more_than_one());
        let plain = self.is_any_move() && !position.is_check();
        let goals = Text::And(self.goals.iter().map(|goal| (goal.wording)(&aim)).collect());
        let mut text = match self.mover_named(position) {
            Some(piece) if plain => msg!("task-move-piece", piece = piece, several = several),
            Some(piece) => msg!("task-with-piece", goal = goals, piece = piece, several = several),
            None => goals,
        };
        if let Some(to) = self.to {
            text = msg!("task-to", goal = text, to = to, plain = plain);
        }
        if let Some(role) = self.promotion {
            text = msg!("task-promoting", goal = text, piece = role);
        }
        text
    }

    pub fn nudge(&self, position: &Position) -> Text {
        match self.mover.filter(|_| self.is_any_move() && !position.is_check()) {
            Some(Mover::Any(role)) => reach::moves(role.of(position.turn())),
            _ => self.goals.iter().map(|goal| (goal.nudge)(&Aim { position, target: self.target })).collect(),
        }
    }

    /// The trial of a legal move.
    pub fn trial<'a>(&self, position: &Position, m: Move, budget: &'a Budget) -> Trial<'a> {
        Trial { target: self.target, ..Trial::of_move(position, m, budget) }
    }

    /// Whether [`Task::judge`] would say `Right`, without the cost of a reply.
    pub fn meets(&self, trial: &Trial) -> Result<bool, OverBudget> {
        if trial.played.is_some_and(|m| self.off_course(trial, m).is_some()) {
            return Ok(false);
        }
        for goal in &self.goals {
            if !matches!((goal.judge)(trial)?, Judgement::Met(_)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// `Right` if everything holds, else the reply to the first thing that does not.
    pub fn judge(&self, trial: &Trial) -> Reply {
        if let Some(reason) = trial.played.and_then(|m| self.off_course(trial, m)) {
            return Reply::wrong(reason).show_reasons(trial.diagram());
        }
        let mut achieved = Vec::new();
        for goal in &self.goals {
            match (goal.judge)(trial) {
                Ok(Judgement::Met(reason)) => achieved.push(reason),
                Ok(Judgement::Missed(reply)) => return *reply,
                Ok(Judgement::Shapeless(lack)) => return trial.instead(lack),
                Err(OverBudget) => return Reply::undecided(msg!("undecided")),
            }
        }
        let is_mate = trial.after.is_checkmate();
        if let Some(net) = king::trapped(&trial.after).filter(|net| is_mate && !achieved.contains(net)) {
            achieved.retain(|reason| reason.code != Code::InCheck);
            achieved.push(net);
        }
        achieved.dedup();
        let diagram = achieved.iter().fold(trial.diagram(), |diagram, reason| reason.draw(diagram));
        let winning = achieved.iter().map(|reason| &reason.winning).find(|line| !line.is_empty());
        let winning = winning.cloned().unwrap_or_default();
        let message = achieved.into_iter().map(|reason| reason.text).collect::<Text>().without_repeats();
        Reply { winning, ..Reply::right(message).show(diagram) }
    }

    /// What to add to the right move `m`: that a short search finds another which wins more.
    pub fn afterthought(&self, position: &Position, m: Move, budget: &Budget) -> Option<Text> {
        let outdone = self.goals.iter().find_map(|goal| goal.outdone)?;
        let budget = budget.at_most(GLANCE);
        let gain = |m| match self.trial(position, m, &budget).outlook().ok()?.gain {
            Gain::Material(won) => Some(won),
            Gain::Mated | Gain::Mates => None,
        };
        let won = gain(m)?;
        let is_better = |rival| {
            rival != m
                && self.meets(&self.trial(position, rival, &budget)) == Ok(true)
                && gain(rival) > Some(won)
        };
        position.legal_moves().into_iter().any(is_better).then(outdone)
    }

    /// How `m` differs from the piece, the square, the victim or the promotion asked for.
    pub(super) fn off_course(&self, trial: &Trial, m: Move) -> Option<Reason> {
        let board = trial.before.board();
        let by_mover = match self.mover {
            Some(Mover::Any(role)) => board.role(role).has(m.from),
            Some(Mover::On(square)) => m.from == square,
            None => true,
        };
        let victim = self.target.filter(|_| !self.goals.iter().any(|goal| goal.target == Target::Required));
        let (code, text) = if !by_mover {
            (
                Code::OtherPiece,
                msg!(
                    "task-other-piece",
                    piece = Text::piece_on(board, m.from),
                    wanted = self.mover_named(&trial.before)
                ),
            )
        } else if let Some(to) = self.to.filter(|&to| to != m.to) {
            (
                Code::OtherSquare,
                msg!("task-other-square", piece = Text::piece_on(board, m.from), reached = m.to, to = to),
            )
        } else if let Some(victim) = victim.filter(|&victim| trial.before.captured(m) != Some(victim)) {
            (Code::OtherVictim, msg!("task-other-victim", victim = Text::piece_on(board, victim)))
        } else {
            let wanted = self.promotion.filter(|&role| m.promotion != Some(role))?;
            (Code::OtherPromotion, msg!("task-other-promotion", piece = trial.piece(), wanted = wanted))
        };
        Some(Reason::new(code, text).blame(m.to))
    }

    fn is_met(&self, keys: &mut Keys, trial: &Trial) -> Result<bool, Reported> {
        self.meets(trial).map_err(|OverBudget| keys.error("goal", msg!("proof-undecided")))
    }

    /// Proves the task and gives every legal move that meets it, alphabetically.
    pub fn prove_all(&self, keys: &mut Keys, position: &Position) -> Result<Vec<Move>, Reported> {
        let mut met = Vec::new();
        let mut missed = false;
        for m in position.legal_moves() {
            match self.is_met(keys, &self.trial(position, m, keys.budget))? {
                true => met.push(m),
                false => missed = true,
            }
        }
        self.report(keys, position, !met.is_empty(), missed);
        Ok(met)
    }

    /// Proves the task and gives the first of `trials` that meets it. A tactical goal costs a search
    /// for each trial, so this stops as soon as it has seen one meet it and one miss. If none meets it,
    /// `deeper` may know of one that the count cannot see.
    pub fn prove<'a>(
        &self,
        keys: &mut Keys,
        position: &Position,
        trials: impl IntoIterator<Item = Trial<'a>>,
        deeper: impl FnOnce() -> Option<Trial<'a>>,
    ) -> Result<Option<Trial<'a>>, Reported> {
        let mut first = None;
        let mut missed = false;
        for trial in trials {
            match self.is_met(keys, &trial)? {
                true => first = first.or(Some(trial)),
                false => missed = true,
            }
            if first.is_some() && (missed || self.is_any_move()) {
                break;
            }
        }
        let first = first.or_else(deeper);
        self.report(keys, position, first.is_some(), missed);
        Ok(first)
    }

    /// Reports a task that nothing meets, or that nothing misses.
    fn report(&self, keys: &mut Keys, position: &Position, met: bool, missed: bool) {
        if !met {
            keys.error("goal", msg!("task-unmet", goal = self.wording(position), side = position.turn()));
        } else if !missed && !self.is_any_move() {
            keys.error("goal", msg!("task-trivial", goal = self.wording(position)));
        }
    }
}
