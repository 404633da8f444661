//! What a learner's answers add up to: a streak, weak skills and blind spots.

use std::collections::BTreeMap;

use jiff::tz::TimeZone;

use super::calendar::{day, end};
use super::{Millis, Record, RecordKind, Skill, Worked};
use crate::chess::{Board, Square};
use crate::text::{Diagram, Mark};

/// How many of the latest answers tell how a learner does now.
pub const RECENT: u32 = 2000;
/// How many of the latest goes at a skill count.
const GOES: usize = 20;

/// The local days in a row with an answer, up to today or yesterday. `last_before` gives the time of
/// the last answer before a time.
pub fn streak(now: Millis, zone: &TimeZone, mut last_before: impl FnMut(Millis) -> Option<Millis>) -> usize {
    let mut is_active = |date| (day(last_before(end(date, zone)?)?, zone)? == date).then_some(());
    let days = std::iter::successors(day(now, zone), |date| date.yesterday().ok());
    let mut active = days.map(|date| is_active(date).is_some());
    // Today is not over, so it does not break the streak yet.
    usize::from(active.next() == Some(true)) + active.take_while(|&active| active).count()
}

#[derive(Debug, PartialEq, Eq)]
pub struct Weakness {
    pub skill: Skill,
    /// Of the latest goes, those with no mistake and no hint.
    pub clean: usize,
    pub goes: usize,
}

/// The skills that have lately gone wrong, the worst first.
pub fn weakest(recent: &[Worked]) -> Vec<Weakness> {
    let mut goes: BTreeMap<&str, Vec<&Record>> = BTreeMap::new();
    for Worked { question, answers } in recent {
        if let Some(skill) = &question.skill {
            // Giving up decides a go too, unless a mistake in it has done so already.
            let decides = |&(at, record): &(usize, &Record)| match record.kind {
                RecordKind::GaveUp => at
                    .checked_sub(1)
                    .map(|at| &answers[at])
                    .is_none_or(|last| last.mistakes == 0 || last.solved),
                _ => record.decides_a_go(),
            };
            goes.entry(skill)
                .or_default()
                .extend(answers.iter().enumerate().filter(decides).map(|(_, record)| record));
        }
    }
    let mut skills = Vec::new();
    for (name, mut goes) in goes {
        goes.sort_by_key(|record| record.order());
        let latest = &goes[goes.len().saturating_sub(GOES)..];
        let clean = latest.iter().filter(|record| record.is_clean()).count();
        skills.extend(Skill::parse(name).filter(|_| clean < latest.len()).map(|skill| Weakness {
            skill,
            clean,
            goes: latest.len(),
        }));
    }
    // As if each had had two more good goes, so that one slip does not outrank a long struggle.
    skills.sort_by_key(|skill| 1000 * (skill.clean + 2) / (skill.goes + 2));
    skills
}

/// An empty board shaded by how often each square was missed, unless none was.
pub fn blind_spots<'a>(records: impl IntoIterator<Item = &'a Record>) -> Option<Diagram> {
    let mut counts = [0_usize; 64];
    for name in records.into_iter().flat_map(|record| &record.squares) {
        if let Some(square) = Square::parse(name) {
            counts[square.index()] += 1;
        }
    }
    let most = counts.into_iter().max().filter(|&most| most > 0)?;
    // One or two misses are never "most".
    let level = |count: usize| (3 * count).div_ceil(most.max(3)) as u8;
    // In time every square has been missed, so only the worst are shaded.
    let mut missed: Vec<Square> = Square::all().filter(|square| counts[square.index()] > 0).collect();
    missed.sort_by_key(|square| std::cmp::Reverse(counts[square.index()]));
    let shade =
        |diagram: Diagram, &square: &Square| diagram.mark(square, Mark::Heat(level(counts[square.index()])));
    Some(missed.iter().take(24).fold(Diagram::new(&Board::default()), shade))
}

#[cfg(test)]
mod tests {
    use jiff::tz::offset;

    use super::*;

    const HOUR: Millis = 3_600_000;

    fn streak_of(hours: &[Millis], now: Millis, zone: i8) -> usize {
        let last_before = |time| hours.iter().map(|hour| hour * HOUR).filter(|&at| at < time).max();
        streak(now * HOUR, &TimeZone::fixed(offset(zone)), last_before)
    }

    #[test]
    fn a_streak_counts_local_days_and_waits_for_today() {
        assert_eq!(streak_of(&[], 100, 0), 0);
        assert_eq!(streak_of(&[30, 50, 80], 90, 0), 3);
        assert_eq!(streak_of(&[30, 50, 80], 119, 0), 3);
        assert_eq!(streak_of(&[30, 50, 80], 120, 0), 0);
        assert_eq!(streak_of(&[30, 80], 90, 0), 1);
        // Either side of midnight in Greenwich is one evening in Brasília.
        assert_eq!([0, -3].map(|zone| streak_of(&[47, 49], 50, zone)), [2, 1]);
    }

    #[test]
    fn the_most_missed_square_is_the_hottest() {
        let missing = |squares: &str| Record {
            squares: squares.split(' ').map(Into::into).collect(),
            ..Record::default()
        };
        let diagram = blind_spots(&["e4 a1 b2", "e4 b2", "e4"].map(missing)).unwrap();
        let heat = ["e4", "b2", "a1", "h8"].map(|name| diagram.mark_on(Square::parse(name).unwrap()));
        assert_eq!(heat, [Some(Mark::Heat(3)), Some(Mark::Heat(2)), Some(Mark::Heat(1)), None]);
        assert_eq!(blind_spots(&[Record::default()]), None);
    }
}
