//! After a miss: new positions with the same idea and the same trap, until one is solved unaided.

use std::mem::discriminant;
use std::sync::Arc;

use super::{Studying, explanation};
use crate::chess::Role;
use crate::drill::{Generator, LEVELS, Recipe};
use crate::exercise::{Attempt, Expects, Step, WrittenStep};
use crate::progress::{Event, Focus, Origin, Outcome, StepKey};
use crate::text::{Block, Text, msg};
use crate::tutor::{Asking, Conversation, Turn};

/// After so many that were not solved unaided, the next is easier; and after so many, the lesson goes on.
const EASIER_AFTER: usize = 2;
const MOST_MISSES: usize = 3;

/// A drill may ask its question in several ways, of which one is wanted.
const TRIES: usize = 6;

pub(super) struct Twins {
    generator: Generator,
    recipe: Recipe,
    /// The kind of answer that the missed step took.
    expects: Expects,
    /// The moves that it took, if it was a route. A twin takes no more.
    longest: Option<usize>,
    /// What they count towards in review.
    focus: Focus,
    /// The one on the screen, which may be over.
    pub asking: Option<Asking>,
    /// Whether another is to come.
    is_due: bool,
    /// The misses so far, the lesson's own step included.
    misses: usize,
    /// How many have been solved unaided since the last miss.
    streak: usize,
}

/// What comes after a twin.
#[derive(PartialEq, Eq)]
enum AfterTwin {
    Another,
    Mastered,
    LeftToReview,
}

impl Twins {
    /// For a step that was missed, if a drill has others like it.
    pub fn after(missed: &Asking, turn: &Turn) -> Option<Self> {
        let step = missed.step();
        let skill = missed.skill(&turn.context)?;
        let first_mistake =
            missed.replies().iter().find_map(|reply| reply.reasons().first()).map(|reason| reason.code);
        let code = first_mistake.filter(|code| code.mistake().is_some());
        let recipe = Recipe { topic: skill.topic, level: level(step), piece: skill.piece, trap: code };
        let focus = code.map_or(Focus::Skill(skill), |code| Focus::Mistake(skill, code));
        Some(Self {
            generator: Generator::new(turn.seed),
            recipe,
            expects: expects(step),
            longest: route_length(step, turn),
            focus,
            asking: None,
            is_due: true,
            misses: 1,
            streak: 0,
        })
    }

    /// Makes the next, and says whether there is one.
    fn next(&mut self, explanation: Option<WrittenStep>, turn: &Turn) -> bool {
        let easier = Recipe { level: *LEVELS.start(), trap: None, ..self.recipe };
        let recipe = if self.is_easier() { easier } else { self.recipe };
        let mut made =
            (0..TRIES).map_while(|_| self.generator.question(&recipe, turn.context.budget).map(Arc::new));
        let step = made
            .find(|step| is_alike(&expects(step), &self.expects) && route_length(step, turn) <= self.longest);
        self.asking = step.map(|step| {
            Asking::new(step, Origin::Review(self.focus.clone()), turn.now).following(explanation)
        });
        self.asking.is_some()
    }

    fn is_easier(&self) -> bool {
        self.misses > EASIER_AFTER
    }

    /// What to say above the one on the screen.
    pub fn opening(&self) -> Text {
        match (self.streak, self.is_easier()) {
            (0, false) => msg!("twin-another"),
            (0, true) => msg!("twin-easier"),
            _ => msg!("twin-once-more"),
        }
    }

    /// Counts the one that has just ended.
    fn count(&mut self, outcome: Outcome) -> AfterTwin {
        let is_guessable =
            self.asking.as_ref().is_some_and(|asking| matches!(expects(asking.step()), Expects::Word(_)));
        if outcome == Outcome::FirstTry {
            self.streak += 1;
        } else {
            self.streak = 0;
            self.misses += 1;
        }
        let progress = match self.streak {
            // One right answer of two or four may be luck.
            streak if streak > usize::from(is_guessable) => AfterTwin::Mastered,
            _ if self.misses > MOST_MISSES => AfterTwin::LeftToReview,
            _ => AfterTwin::Another,
        };
        self.is_due = progress == AfterTwin::Another;
        progress
    }
}

fn expects(step: &Arc<Step>) -> Expects {
    Attempt::new(Arc::clone(step)).question().expects
}

fn route_length(step: &Arc<Step>, turn: &Turn) -> Option<usize> {
    let attempt =
        Some(Attempt::new(Arc::clone(step))).filter(|its| its.question().expects == Expects::Route)?;
    Some(attempt.solution(&turn.context)?.len())
}

/// Whether two questions are answered in much the same way. Naming the loose pieces is no twin to saving one.
fn is_alike(one: &Expects, other: &Expects) -> bool {
    let family = |expects: &Expects| match expects {
        Expects::Number => discriminant(&Expects::Squares),
        Expects::Moves | Expects::GameMove => discriminant(&Expects::Move),
        _ => discriminant(expects),
    };
    family(one) == family(other)
}

/// The drill's level whose boards are about as full. Without kings, checks and pins may not have been taught yet.
fn level(step: &Step) -> u8 {
    let position = step.position();
    match position.board().occupied().len() {
        ..=2 => 1,
        _ if position.board().role(Role::King).len() < 2 => 2,
        3..=7 => 1,
        8..=14 => 2,
        _ => 3,
    }
}

impl Studying {
    /// The twin on the screen, if there is one.
    pub(super) fn twin(&self) -> Option<&Asking> {
        self.twins.as_ref()?.asking.as_ref()
    }

    pub(super) fn twin_mut(&mut self) -> Option<&mut Asking> {
        self.twins.as_mut()?.asking.as_mut()
    }

    /// The question on the screen.
    pub(super) fn current(&self) -> &Asking {
        self.twin().unwrap_or(&self.asking)
    }

    pub(super) fn current_mut(&mut self) -> &mut Asking {
        self.twins.as_mut().and_then(|twins| twins.asking.as_mut()).unwrap_or(&mut self.asking)
    }

    /// After a pause: to the next twin if one is due, and otherwise to the next step.
    pub(super) fn go_on(&mut self, turn: &mut Turn) {
        let explanation = || explanation(&self.lesson, self.at);
        if self.twins.as_mut().is_some_and(|twins| twins.is_due && twins.next(explanation(), turn)) {
            self.show(turn);
        } else {
            self.advance(turn);
        }
    }

    /// Counts the twin if it has just ended, and waits for the learner to read about it.
    pub(super) fn settle_twin(&mut self, turn: &mut Turn) {
        let Some((outcome, twins)) = self.twin().and_then(Asking::outcome).zip(self.twins.as_mut()) else {
            return;
        };
        match twins.count(outcome) {
            AfterTwin::Another => {}
            AfterTwin::LeftToReview => turn.say(Block::Note, msg!("twin-left-to-review")),
            AfterTwin::Mastered => {
                turn.say(Block::Note, msg!("twin-mastered"));
                turn.events.push(Event::Mastered {
                    lesson: self.lesson.id.clone(),
                    step: StepKey::of(self.asking.step()),
                });
                self.twinned.push(self.at);
            }
        }
        self.remind(turn);
    }
}
