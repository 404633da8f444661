//! How each drill has gone, week by week.

use std::collections::BTreeMap;

use jiff::tz::TimeZone;

use super::{Millis, Mode, Record, Worked, calendar};
use crate::text::{Text, msg};

/// This week, and those before it.
pub const WEEKS: usize = 4;
/// Far more answers than anyone gives in those weeks.
pub const MOST_ANSWERS: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Week {
    /// Solved at the first try.
    pub right: usize,
    /// At least one.
    pub asked: usize,
    /// The time to solve a question, if any was solved.
    pub median: Option<Millis>,
}

impl Week {
    /// The median, in seconds and tenths.
    pub fn speed(self) -> Option<Text> {
        let tenths = (self.median? + 50) / 100;
        Some(msg!("progress-speed", seconds = tenths / 10, tenths = tenths % 10))
    }
}

/// One go at a question.
struct Go {
    at: Millis,
    is_clean: bool,
    /// If it was solved.
    took: Option<Millis>,
}

/// Each drill's name and its weeks, this week first. Weeks begin on Monday. The drill done last comes first.
pub fn by_drill(worked: &[Worked], now: Millis, zone: &TimeZone) -> Vec<(String, [Option<Week>; WEEKS])> {
    let into_week = calendar::day(now, zone).map_or(0, |today| today.weekday().to_monday_zero_offset());
    let weeks_ago =
        |go: &Go| (calendar::days_between(go.at, now, zone).max(0) + 6 - i64::from(into_week)) / 7;
    let mut drills: BTreeMap<&str, Vec<Go>> = BTreeMap::new();
    for Worked { answers, .. } in worked {
        let answers: Vec<&Record> = answers.iter().filter(|record| record.mode == Mode::Drill).collect();
        for records in answers.split_inclusive(|record| record.solved || !record.is_answer()) {
            // A question that was left with no verdict on it was never really asked.
            if let Some(last) = records.last().filter(|_| records.iter().any(|record| record.is_telling())) {
                let took = last
                    .solved
                    .then(|| records.iter().map(|record| record.took).fold(0, Millis::saturating_add));
                drills.entry(&last.topic).or_default().push(Go {
                    at: last.at,
                    is_clean: last.is_clean(),
                    took,
                });
            }
        }
    }
    let mut drills: Vec<_> = drills.into_iter().collect();
    drills.sort_by_cached_key(|(_, goes)| std::cmp::Reverse(goes.iter().map(|go| go.at).max()));
    let weeks =
        |goes: &[Go]| std::array::from_fn(|ago| week(goes.iter().filter(|go| weeks_ago(go) == ago as i64)));
    let drills = drills.into_iter().map(|(name, goes)| (name.to_owned(), weeks(&goes)));
    drills.filter(|(_, weeks): &(_, [Option<Week>; WEEKS])| weeks.iter().any(Option::is_some)).collect()
}

fn week<'a>(goes: impl Iterator<Item = &'a Go> + Clone) -> Option<Week> {
    let mut times: Vec<Millis> = goes.clone().filter_map(|go| go.took).collect();
    times.sort_unstable();
    let asked = goes.clone().count();
    let right = goes.filter(|go| go.is_clean).count();
    (asked > 0).then(|| Week { right, asked, median: times.get(times.len() / 2).copied() })
}
