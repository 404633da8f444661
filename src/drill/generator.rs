//! A run of questions: proved, balanced, and never the same one twice while there are others.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Topic;
use super::bait::allows_mistake;
use super::dice::Dice;
use super::topics::{Making, Trap};
use super::workshop::{Deck, Workshop};
use crate::chess::Role;
use crate::exercise::{Code, Step, Surroundings};
use crate::search::Budget;
use crate::source::Fields;
use crate::text::Lang;

pub const LEVELS: RangeInclusive<u8> = 1..=5;

/// How many times a maker is asked before the generator settles for a repeat, or for nothing.
const TRIES: usize = 400;

/// What to make a question of. A piece or a trap that the topic cannot use is passed over.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub topic: Topic,
    pub level: u8,
    pub piece: Option<Role>,
    /// A mistake that the question is to tempt.
    pub trap: Option<Code>,
}

/// The same seed and the same recipes give the same questions.
pub struct Generator {
    dice: Dice,
    /// A deck for each topic, which keeps its answers balanced. For a mix, the deck picks the next topic.
    decks: HashMap<Topic, Deck>,
    /// When each question was last asked, by its hash.
    seen: HashMap<String, usize>,
    asked: usize,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed), decks: HashMap::new(), seen: HashMap::new(), asked: 0 }
    }

    /// The next question; `None` if the budget was stopped or is too small to prove one.
    pub fn question(&mut self, recipe: &Recipe, budget: &Budget) -> Option<Step> {
        let level = recipe.level.clamp(*LEVELS.start(), *LEVELS.end());
        let topic = self.member(recipe, level)?;
        let spec = topic.spec();
        let deck = self.decks.entry(topic).or_default();
        let Making::Own(make) = spec.making else { return None };
        let bait = spec.traps.iter().find(|trap| Some(trap.code) == recipe.trap);
        let piece = recipe.piece.filter(|role| bait.map_or(spec.pieces, |trap| trap.pieces).contains(role));
        let level = bait.map_or(level, |trap| level.max(trap.level));
        let suits =
            |trap: &&Trap| trap.level <= level && piece.is_none_or(|role| trap.pieces.contains(&role));
        let traps: Vec<&Trap> = spec.traps.iter().filter(suits).collect();

        let mut workshop = Workshop::new(&mut self.dice, deck, budget, level, piece);
        let mut best: Option<(Option<usize>, Step)> = None;
        for _ in 0..TRIES {
            if budget.is_stopped() || matches!(best, Some((None, _))) {
                break;
            }
            workshop.trap_is_required = bait.is_some();
            workshop.trap = bait.or_else(|| workshop.dice.pick(&traps)).map(|trap| trap.code);
            let made = make(&mut workshop).and_then(|fields| prove(&fields, &workshop.budget)).map(Arc::new);
            // A maker only tries to set the trap. Grading trial answers shows whether a learner really
            // can make that mistake.
            let tempting =
                made.filter(|step| bait.is_none_or(|trap| allows_mistake(step, trap.code, budget)));
            let Some(step) = tempting.and_then(Arc::into_inner) else {
                continue;
            };
            let last_asked = self.seen.get(&step.hash).copied();
            if best.as_ref().is_none_or(|(oldest, _)| last_asked < *oldest) {
                best = Some((last_asked, step));
            }
        }
        let (_, step) = best?;
        self.seen.insert(step.hash.clone(), self.asked);
        self.asked += 1;
        Some(step)
    }

    /// The recipe's topic, or the next of those that it mixes.
    fn member(&mut self, recipe: &Recipe, level: u8) -> Option<Topic> {
        let mut members = recipe.topic.members(level);
        if let Some(role) = recipe.piece.filter(|role| recipe.topic.pieces().contains(role)) {
            members.retain(|topic| topic.pieces().contains(&role));
        }
        if members.len() < 2 {
            return members.pop();
        }
        Some(members[self.decks.entry(recipe.topic).or_default().draw(members.len(), 1, &mut self.dice)])
    }
}

/// The step, if `check` would find nothing to say about it.
fn prove(fields: &Fields, budget: &Budget) -> Option<Step> {
    let (step, problems) = Step::read(fields, &Surroundings { lang: Lang::En, previous: None, budget });
    step.filter(|_| problems.is_empty())
}
