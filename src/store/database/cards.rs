//! The review schedule, kept in step with the answers so that starting never has to replay them.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use rusqlite::{Connection, Row, params};

use super::read::{self, RECORD, rows};
use super::{Database, StoreError};
use crate::progress::schedule::{self, Card, Scheduled};
use crate::progress::{Focus, Name, Record, StoredQuestion};

const CARD: &str = "learning, stability, difficulty, due, last, missed";

impl Database {
    /// The learner's cards, less any for a topic that this release does not have.
    pub fn cards(&self, name: &Name) -> Result<Vec<Scheduled>, StoreError> {
        let sql = format!("SELECT {CARD}, focus, question FROM card WHERE learner = ? ORDER BY focus");
        let cards: Vec<_> = rows(&self.connection, &sql, [name.key()], |row| {
            let card = card(row)?;
            let focus = row.get::<_, String>(6)?;
            let question = row.get(7)?;
            Ok(Focus::parse(&focus).map(|focus| Scheduled { focus, card, question }))
        })?;
        Ok(cards.into_iter().flatten().collect())
    }

    /// The question that first brought up a card.
    pub fn question(&self, scheduled: &Scheduled) -> Result<StoredQuestion, StoreError> {
        read::question(&self.connection, scheduled.question)
    }
}

/// Takes in a new record of the question in the row `id`.
pub(super) fn update(
    connection: &Connection,
    learner: &str,
    (id, question): (i64, &StoredQuestion),
    record: &Record,
) -> Result<(), StoreError> {
    let sql = format!("SELECT {CARD} FROM card WHERE learner = ? AND focus = ?");
    for evidence in schedule::evidence(question, record) {
        let focus = evidence.focus.to_string();
        let mut before: Vec<Card> = rows(connection, &sql, [learner, &focus], card)?;
        if let Some(card) = evidence.weigh(before.pop()) {
            save(connection, learner, &focus, id, card)?;
        }
    }
    Ok(())
}

/// Makes the learner's cards again from all their answers.
pub(super) fn rebuild(connection: &Connection, learner: &str) -> Result<(), StoreError> {
    let mut questions = HashMap::new();
    let mut cards = HashMap::<String, (i64, Card)>::new();
    let sql = format!("SELECT {RECORD} FROM answer WHERE learner = ? ORDER BY at, run, number");
    rows::<(), ()>(connection, &sql, [learner], |row| {
        let (id, record) = read::record(row)?;
        let question = match questions.entry(id) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(read::question(connection, id)?),
        };
        for evidence in schedule::evidence(question, &record) {
            let focus = evidence.focus.to_string();
            if let Some(card) = evidence.weigh(cards.get(&focus).map(|&(_, card)| card)) {
                cards.entry(focus).or_insert((id, card)).1 = card;
            }
        }
        Ok(())
    })?;
    connection.execute("DELETE FROM card WHERE learner = ?", [learner])?;
    cards.iter().try_for_each(|(focus, &(id, card))| save(connection, learner, focus, id, card))
}

fn save(
    connection: &Connection,
    learner: &str,
    focus: &str,
    question: i64,
    card: Card,
) -> Result<(), StoreError> {
    let Card { learning, stability, difficulty, due, last, missed } = card;
    let sql = format!(
        "INSERT INTO card VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
         ON CONFLICT DO UPDATE SET ({CARD}) = (?4, ?5, ?6, ?7, ?8, ?9)"
    );
    let values = params![learner, focus, question, learning, stability, difficulty, due, last, missed];
    connection.prepare_cached(&sql)?.execute(values)?;
    Ok(())
}

fn card(row: &Row) -> Result<Card, StoreError> {
    let (learning, stability, difficulty, due, last, missed) = row.try_into()?;
    Ok(Card { learning, stability, difficulty, due, last, missed })
}
