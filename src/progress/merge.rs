//! Joining work from elsewhere to a learner's own. Doing it twice changes nothing.

use std::collections::HashSet;

use jiff::tz::TimeZone;

use super::schedule::Schedule;
use super::setting::Precedence;
use super::{Bookmark, History, Name, Progress, Record, Write, roster};
use crate::text::Text;

/// Adds what `handed` has and the learner lacks. Gives the number of new answers.
pub fn merge(
    progress: &mut dyn Progress,
    name: &Name,
    handed: &History,
    zone: &TimeZone,
) -> Result<usize, Text> {
    let mut new = 0;
    progress.update(name, &mut |records| {
        let mut own = records.history(name)?;
        if let Some(damage) = own.damage.take() {
            return Err(damage);
        }
        let mut known: HashSet<_> = own.records().map(Record::stamp).collect();
        new = handed.records().filter(|record| known.insert(record.stamp()) && record.is_answer()).count();
        Ok(writes(&own, handed, zone))
    })?;
    Ok(new)
}

/// What joins `handed` to the learner's `own` history, with the review schedule made again from both.
pub fn writes<'a>(own: &History, handed: &'a History, zone: &TimeZone) -> Vec<Write<'a>> {
    let mut writes: Vec<Write> =
        handed.questions.iter().map(|worked| Write::Answers(&worked.question, &worked.answers)).collect();
    writes.extend(roster::additions(own.rosters.clone(), &handed.rosters));

    let last = |history: &History| history.records().map(Record::sequence).max();
    let is_later = last(handed) > last(own);
    if is_later {
        // The last place of all may be in a file that is on this computer only.
        writes.push(Write::Setting(Bookmark::LAST.to_owned(), None));
    }
    for (key, value) in &handed.settings {
        let rule = Precedence::of(key).unwrap_or(Precedence::Later);
        let merged =
            own.settings.get(key).map_or_else(|| value.clone(), |own| rule.merge(own, value, is_later));
        writes.push(Write::Setting(key.clone(), Some(merged)));
    }

    let all = own.questions.iter().chain(&handed.questions);
    let mut answers: Vec<_> =
        all.flat_map(|worked| worked.answers.iter().map(|record| (&*worked.question, record))).collect();
    answers.sort_by_key(|(_, record)| record.order());
    answers.dedup_by_key(|(_, record)| record.stamp());
    writes.push(Write::ForgetCards);
    writes.extend(Schedule::new(Vec::new(), zone).follow(answers));
    writes
}
