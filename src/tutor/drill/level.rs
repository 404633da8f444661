//! A learner's level in one topic, which follows their recent results.

use crate::drill::{LEVELS, Topic};
use crate::progress::Event;
use crate::progress::setting::DRILL_LEVEL;
use crate::tutor::Outcome;

/// The form that earns the next level, and the form that loses one.
const RISE: i8 = 4;
const FALL: i8 = -4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrillLevel {
    topic: Topic,
    pub level: u8,
    /// One up for each first try and two down for anything else, so a level holds at two in three.
    form: i8,
}

impl DrillLevel {
    /// What was kept for `topic`, or else the first level.
    pub fn recall(topic: Topic, recall: &dyn Fn(&str) -> Option<String>) -> Self {
        let kept = recall(&key(topic)).and_then(|kept| {
            let (level, form) = kept.split_once(' ')?;
            Some((level.parse().ok().filter(|level| LEVELS.contains(level))?, form.parse::<i8>().ok()?))
        });
        let (level, form) = kept.unwrap_or((*LEVELS.start(), 0));
        Self { topic, level, form: form.clamp(FALL, RISE) }
    }

    /// Takes a result, and gives what to store.
    pub fn follow(&mut self, outcome: Outcome) -> Event {
        self.form = (self.form + if outcome == Outcome::FirstTry { 1 } else { -2 }).clamp(FALL, RISE);
        let level = match self.form {
            RISE => self.level + 1,
            FALL => self.level - 1,
            _ => self.level,
        };
        if level != self.level && LEVELS.contains(&level) {
            self.level = level;
            self.form = 0;
        } else if level < self.level {
            // There is no easier level, and a debt would only keep a beginner here for longer.
            self.form = 0;
        }
        Event::Remember { key: key(self.topic), value: Some(format!("{} {}", self.level, self.form)) }
    }
}

fn key(topic: Topic) -> String {
    format!("{DRILL_LEVEL} {}", topic.name())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(kept: &str, results: &str) -> u8 {
        let mut own = DrillLevel::recall(Topic::default(), &|_| Some(kept.to_owned()));
        for result in results.chars() {
            own.follow(if result == '+' { Outcome::FirstTry } else { Outcome::Solved });
        }
        own.level
    }

    #[test]
    fn the_level_follows_the_results() {
        assert_eq!(after("2 0", "+++"), 2);
        assert_eq!(after("2 0", "++++"), 3);
        assert_eq!(after("2 0", "++-++-++-"), 2);
        assert_eq!(after("2 0", "--"), 1);
        assert_eq!(after("1 0", "------++++"), 2);
        assert_eq!(after("5 0", "++++++++"), 5);
    }

    #[test]
    fn a_value_that_cannot_be_read_is_the_first_level() {
        for kept in ["", "9 0", "0 0", "two 1", "3"] {
            assert_eq!(after(kept, ""), 1, "{kept}");
        }
    }
}
