//! How a run has gone: accuracy, speed and the mistakes that came up most.

use super::pattern::{Pattern, patterns};
use crate::progress::Millis;
use crate::text::{Block, Text, msg};
use crate::tutor::{Asking, Outcome, Turn};

/// A longer list of mistakes would no longer say where to start.
const MOST_PATTERNS: usize = 3;

#[derive(Default)]
pub struct RunScore {
    outcomes: Vec<Outcome>,
    times: Vec<Millis>,
    /// Each mistake with the number of questions that it was made in, in the order of first meeting.
    patterns: Vec<(Pattern, usize)>,
}

impl RunScore {
    pub fn count(&mut self, asking: &Asking, outcome: Outcome, took: Millis) {
        self.outcomes.push(outcome);
        self.times.extend((outcome != Outcome::Missed).then_some(took.max(0)));
        for pattern in patterns(asking) {
            match self.patterns.iter_mut().find(|(known, _)| *known == pattern) {
                Some((_, times)) => *times += 1,
                None => self.patterns.push((pattern, 1)),
            }
        }
    }

    fn with(&self, outcome: Outcome) -> usize {
        self.outcomes.iter().filter(|&&other| other == outcome).count()
    }

    /// The questions solved at the first try.
    pub fn right(&self) -> usize {
        self.with(Outcome::FirstTry)
    }

    pub fn tell(&self, is_timed: bool, turn: &mut Turn) {
        let total = self.outcomes.len();
        let right = self.right();
        let later = self.with(Outcome::Solved);
        if total == 0 {
            return turn.say(Block::Prose, msg!("drill-nothing-answered"));
        }
        let accuracy = msg!("drill-accuracy", right = right, total = total, percent = right * 100 / total)
            .then(msg!("drill-solved-later", count = later).when(later > 0));
        let mut patterns: Vec<&(Pattern, usize)> = self.patterns.iter().collect();
        patterns.sort_by_key(|(_, times)| std::cmp::Reverse(*times));
        let patterns = patterns.into_iter().take(MOST_PATTERNS).map(|(pattern, times)| pattern.told(*times));
        turn.say(
            Block::Prose,
            Text::Lines(
                [accuracy].into_iter().chain(self.speed().filter(|_| is_timed)).chain(patterns).collect(),
            ),
        );
    }

    /// The median, which a question left open over lunch does not spoil.
    fn speed(&self) -> Option<Text> {
        let mut times = self.times.clone();
        times.sort_unstable();
        let tenths = (times.get(times.len() / 2)? + 50) / 100;
        Some(msg!("drill-speed", seconds = tenths / 10, tenths = tenths % 10))
    }
}
