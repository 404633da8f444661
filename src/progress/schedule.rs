//! When each skill and mistake is due, by FSRS.
//!
//! The schedule is nothing but the answers, replayed in order. So it can be kept up answer by answer,
//! and made again from them after a merge.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, SystemTime};

use jiff::tz::TimeZone;
use rs_fsrs::{FSRS, Parameters, Rating, Seed, State};
use serde::{Deserialize, Serialize};

use super::{Focus, Millis, Mode, QuestionKey, Record, RecordKind, Skill, StoredQuestion, Write, calendar};

const DAY: Millis = 86_400_000;

/// What FSRS knows of the learner's hold on one [`Focus`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// Missed, and not yet got right since.
    pub learning: bool,
    pub stability: f64,
    pub difficulty: f64,
    pub due: Millis,
    pub last: Millis,
    /// When it was last missed, or solved only with a hint.
    pub missed: Option<Millis>,
}

/// A card, with the question that first brought it up.
#[derive(Clone, Debug, PartialEq)]
pub struct Scheduled {
    pub focus: Focus,
    pub card: Card,
    pub question: QuestionKey,
}

/// A learner's cards, by the stored spelling of their focus.
pub(super) struct Schedule<'a> {
    cards: BTreeMap<String, Scheduled>,
    zone: &'a TimeZone,
}

impl<'a> Schedule<'a> {
    pub fn new(cards: Vec<Scheduled>, zone: &'a TimeZone) -> Self {
        Self { cards: cards.into_iter().map(|its| (its.focus.to_string(), its)).collect(), zone }
    }

    /// Takes in records, oldest first, and gives the writes for the cards that they change.
    pub fn follow(mut self, records: Vec<(&StoredQuestion, &Record)>) -> Vec<Write<'static>> {
        let mut changed = BTreeSet::new();
        for (question, record) in records {
            for evidence in evidence(question, record) {
                let key = evidence.focus.to_string();
                let before = self.cards.get(&key);
                if let Some(card) = evidence.weigh(before.map(|its| its.card), self.zone) {
                    let question = before.map_or_else(|| question.full_key(), |its| its.question.clone());
                    self.cards.insert(key.clone(), Scheduled { focus: evidence.focus, card, question });
                    changed.insert(key);
                }
            }
        }
        changed.iter().filter_map(|key| self.cards.remove(key)).map(Write::Card).collect()
    }
}

/// What one record says about one focus.
struct Evidence {
    focus: Focus,
    rating: Rating,
    at: Millis,
    reviewed: bool,
    /// Whether the question is to be known by heart.
    by_heart: bool,
}

/// All that a record says, once for each focus.
fn evidence(question: &StoredQuestion, record: &Record) -> Vec<Evidence> {
    // A second try straight after the game shows nothing about remembering, so the mistake stays due.
    if record.mode == Mode::Game && record.kind != RecordKind::Blunder {
        return Vec::new();
    }
    let reviewed = record.mode == Mode::Review;
    let skill = question.skill.as_deref().and_then(Skill::parse).filter(|_| record.mode != Mode::Game);
    let by_heart = question.fields.get("exact").is_some_and(|exact| *exact == true);
    let mut all: Vec<Evidence> = Vec::new();
    let mut add = |focus: Option<Focus>, rating| {
        let new = focus.filter(|focus| all.iter().all(|known| known.focus != *focus));
        all.extend(new.map(|focus| Evidence { focus, rating, at: record.at, reviewed, by_heart }));
    };
    if record.decides_a_go() || record.is_unjudged() || !record.is_answer() {
        let rating = match record.solved {
            true if record.hints == 0 => Rating::Good,
            true => Rating::Hard,
            false if record.is_unjudged() => Rating::Hard,
            false => Rating::Again,
        };
        let target = Focus::parse(&record.topic).filter(|_| reviewed);
        add(target.as_ref().and_then(Focus::skill).or(skill).map(Focus::Skill), rating);
        add(target, rating);
        add((skill.is_none() && !reviewed).then(|| Focus::question(question)), rating);
    }
    let code = record.misconception().filter(|code| record.is_mistake() && code.mistake().is_some());
    add(skill.zip(code).map(|(skill, code)| Focus::Mistake(skill, code)), Rating::Again);
    all
}

impl Evidence {
    /// The card after this, or `None` if nothing changes.
    fn weigh(&self, card: Option<Card>, zone: &TimeZone) -> Option<Card> {
        // Review is offered by the local day, so 16:00 to 15:00 the next day is a day, as FSRS must be told.
        let days = card.map_or(0, |card| calendar::days_between(card.last, self.at, zone).max(0));
        let good = self.rating == Rating::Good;
        let idle = match card {
            // A single question comes back only if it was missed, or has to be remembered.
            None => good && !self.by_heart && !matches!(self.focus, Focus::Skill(_)),
            // Fifty right answers in one sitting show no more about forgetting than the first.
            Some(card) => good && !card.learning && !self.reviewed && days == 0,
        };
        if idle {
            return None;
        }
        let now = self.at;
        // FSRS sees only the time between two moments, and none of them may be before 1970.
        let time =
            |days: i64| (SystemTime::UNIX_EPOCH + Duration::from_millis((days * DAY).unsigned_abs())).into();

        let before = rs_fsrs::Card {
            state: card
                .map_or(State::New, |card| if card.learning { State::Learning } else { State::Review }),
            stability: card.map_or(0.0, |card| card.stability),
            difficulty: card.map_or(0.0, |card| card.difficulty),
            last_review: time(0),
            ..rs_fsrs::Card::default()
        };
        // The steps of a few minutes are for what was missed.
        let parameters = parameters(card.is_some() || !good);
        let after = FSRS::new(parameters).next(before, time(days), self.rating).card;
        Some(Card {
            learning: after.state != State::Review,
            // Each miss in a row halves it, and FSRS divides by it.
            stability: after.stability.clamp(0.1, 36_500.0),
            difficulty: after.difficulty,
            due: now + after.due.timestamp_millis() - days * DAY,
            last: now,
            missed: if good { card.and_then(|card| card.missed) } else { Some(now) },
        })
    }
}

/// The published defaults of FSRS 5. `Parameters::default` has the same, but reads the clock, and panics if
/// that is before 1970.
fn parameters(enable_short_term: bool) -> Parameters {
    Parameters {
        request_retention: 0.9,
        maximum_interval: 36_500,
        w: [
            0.4072, 1.1829, 3.1262, 15.4722, 7.2102, 0.5316, 1.0651, 0.0234, 1.616, 0.1544, 1.0824, 1.9813,
            0.0953, 0.2975, 2.2042, 0.2407, 2.9466, 0.5034, 0.6567,
        ],
        decay: Parameters::DECAY,
        factor: Parameters::FACTOR,
        enable_short_term,
        enable_fuzz: false,
        seed: Seed::Empty,
    }
}

/// What is due before the time `until`, weak points first. What is being learnt is always due, so
/// that a fresh mistake can be gone over at once.
pub fn due(mut cards: Vec<Scheduled>, until: Millis) -> Vec<Scheduled> {
    cards.retain(|its| its.card.learning || its.card.due < until);
    // A question on a mistake is also one on its skill.
    let covered: Vec<Skill> = cards
        .iter()
        .filter(|its| matches!(its.focus, Focus::Mistake(..)))
        .filter_map(|its| its.focus.skill())
        .collect();
    cards.retain(|its| !matches!(its.focus, Focus::Skill(skill) if covered.contains(&skill)));
    cards.sort_by_key(|Scheduled { card, .. }| (!card.learning, Reverse(card.missed), card.due));
    cards
}

#[cfg(test)]
mod tests {
    use serde_json::Map;

    use super::*;
    use crate::exercise::Verdict;
    use crate::progress::StepKey;

    const MISTAKE: &str = "mistake/can-castle/castle-through-check";

    fn right(at: Millis) -> Record {
        Record { at, kind: RecordKind::Answer(Verdict::Right), solved: true, ..Record::default() }
    }

    fn wrong(at: Millis) -> Record {
        let reasons = vec!["castle-through-check".into()];
        Record { at, kind: RecordKind::Answer(Verdict::Wrong), mistakes: 1, reasons, ..Record::default() }
    }

    fn reviewed(record: Record) -> Record {
        Record { mode: Mode::Review, topic: MISTAKE.into(), ..record }
    }

    fn replay(skill: Option<&str>, records: &[Record]) -> Vec<Scheduled> {
        let question = StoredQuestion {
            lesson: "l".into(),
            key: StepKey { step: "s".into(), hash: "h".into() },
            kind: String::new(),
            skill: skill.map(Into::into),
            fen: String::new(),
            language: String::new(),
            fields: Map::new(),
        };
        let records = records.iter().map(|record| (&question, record)).collect();
        let writes = Schedule::new(Vec::new(), &TimeZone::UTC).follow(records);
        writes
            .into_iter()
            .filter_map(|write| if let Write::Card(card) = write { Some(card) } else { None })
            .collect()
    }

    fn due_on(day: Millis, cards: &[Scheduled]) -> Vec<String> {
        due(cards.to_vec(), (day + 1) * DAY).iter().map(|its| its.focus.to_string()).collect()
    }

    #[test]
    fn a_mistake_is_due_at_once_and_then_ever_more_seldom() {
        let mut records = vec![wrong(0), Record { mistakes: 1, ..right(1) }];
        let mut day = 0;
        let mut gaps = Vec::new();
        for _ in 0..5 {
            let cards = replay(Some("can-castle"), &records);
            let next = (day..).find(|&day| due_on(day, &cards).contains(&MISTAKE.to_owned())).unwrap();
            gaps.push(next - day);
            day = next;
            records.push(reviewed(right(day * DAY + 2)));
        }
        assert_eq!(gaps[..2], [0, 1]);
        assert!(gaps.is_sorted_by(|shorter, longer| shorter < longer), "{gaps:?}");
        records.push(reviewed(wrong(day * DAY + 3)));
        assert_eq!(due_on(day, &replay(Some("can-castle"), &records)), [MISTAKE]);
    }

    #[test]
    fn a_skill_never_missed_waits_some_days_however_often_it_was_drilled() {
        let cards = replay(Some("can-castle"), &(0..50).map(right).collect::<Vec<_>>());
        assert_eq!(cards, replay(Some("can-castle"), &[right(0)]));
        assert_eq!((due_on(1, &cards).len(), due_on(3, &cards)), (0, vec!["skill/can-castle".to_owned()]));
    }

    #[test]
    fn a_question_without_a_drill_comes_back_only_if_it_was_missed() {
        assert_eq!(replay(None, &[right(0)]), []);
        assert_eq!(due_on(0, &replay(None, &[wrong(0)])), ["question/h/s/l"]);
    }

    #[test]
    fn a_review_on_the_next_day_counts_whatever_the_hour() {
        const HOUR: Millis = DAY / 24;
        let stability = |hour: Millis| {
            let records =
                [wrong(16 * HOUR), reviewed(right(16 * HOUR + 1)), reviewed(right(DAY + hour * HOUR))];
            replay(Some("can-castle"), &records)[0].card.stability
        };
        let same_day = replay(Some("can-castle"), &[wrong(16 * HOUR), reviewed(right(16 * HOUR + 1))]);
        assert_eq!(stability(15), stability(17));
        assert!(stability(15) > 2.0 * same_day[0].card.stability);
    }

    #[test]
    fn the_parameters_are_the_usual_ones() {
        let usual = Parameters { seed: Seed::Empty, ..Parameters::default() };
        assert_eq!(format!("{:?}", parameters(true)), format!("{usual:?}"));
    }

    #[test]
    fn endless_mistakes_and_a_clock_set_back_leave_a_sound_card() {
        let mut records: Vec<_> = (0..2000).map(|at| wrong(9 * DAY + at)).collect();
        records.extend([reviewed(right(0)), reviewed(right(11 * DAY))]);
        let cards = replay(Some("can-castle"), &records);
        assert!(!cards.is_empty());
        for Scheduled { card, .. } in cards {
            assert!(card.stability.is_normal() && (12 * DAY..30 * DAY).contains(&card.due), "{card:?}");
        }
    }
}
