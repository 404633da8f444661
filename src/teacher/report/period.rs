//! Narrowing a report to some days.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::progress::{HandIn, Millis, calendar};
use crate::text::{Text, msg};

/// Both days are within it.
#[derive(Clone, Copy, Default)]
pub struct Period {
    from: Option<Date>,
    to: Option<Date>,
}

impl Period {
    /// Either may be empty.
    pub fn read(from: &str, to: &str) -> Result<Self, Text> {
        match (calendar::read(from)?, calendar::read(to)?) {
            (Some(from), Some(to)) if from > to => Err(msg!("report-period-backwards")),
            (from, to) => Ok(Self { from, to }),
        }
    }

    /// Leaves the questions that were worked on in it. Their earlier answers stay, so that a second try does not pass for a first.
    pub fn keep(self, hand_in: &mut HandIn, zone: &TimeZone) {
        let is_by_end = |at: Millis| self.to.is_none_or(|to| calendar::day(at, zone) <= Some(to));
        let is_from_start = |at: Millis| self.from.is_none_or(|from| calendar::day(at, zone) >= Some(from));
        for worked in &mut hand_in.questions {
            worked.answers.retain(|record| is_by_end(record.at));
            if !worked.answers.iter().any(|record| is_from_start(record.at)) {
                worked.answers.clear();
            }
        }
    }
}
