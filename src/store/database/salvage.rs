//! Reading a database of any version row by row, passing over what is damaged.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use jiff::tz::TimeZone;
use rusqlite::{Connection, Row};

use super::error::StoreError;
use super::{connect, rows, schema};
use crate::progress::{History, Memory, Name, Records, Worked, merge};
use crate::text::{Text, msg};

/// Where the last row of a table cannot be found, this many unreadable rows in a row are taken for its end.
const LONGEST_GAP: i64 = 10_000;

/// Fails unless every page and every value is as it should be.
pub fn check(connection: &Connection) -> Result<(), StoreError> {
    check_pages(connection)?;
    if Found::in_tables(connection).loss == Loss::default() { Ok(()) } else { Err(StoreError::Damaged) }
}

pub fn check_pages(connection: &Connection) -> Result<(), StoreError> {
    let finding: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if finding == "ok" { Ok(()) } else { Err(StoreError::Damaged) }
}

/// What can be read of a file that could not be opened for writing, for the reason `why`.
pub fn copy(path: &Path, why: &StoreError) -> Result<Memory, StoreError> {
    if !path.is_file() {
        return Ok(Memory::default());
    } else if matches!(why, StoreError::Newer | StoreError::Busy) {
        return Err(why.clone());
    }
    let reader = connect::for_reading(path)?;
    // With this, SQLite reads on in a file that is shorter than its header says.
    reader.connection.execute_batch("PRAGMA writable_schema = on")?;
    match schema::version(&reader.connection)? {
        0 if *why == StoreError::Damaged => Err(StoreError::Damaged),
        0 => Ok(Memory::default()),
        _ => Ok(read(
            &reader.connection,
            path,
            *why == StoreError::Damaged || check_pages(&reader.connection).is_err(),
        )),
    }
}

/// Every learner's progress. It tells of damage if any is met, or if the file `is_damaged` in another way.
pub fn read(connection: &Connection, path: &Path, is_damaged: bool) -> Memory {
    let Found { learners, loss } = Found::in_tables(connection);
    let mut memory = Memory::default();
    let zone = TimeZone::system();
    for (name, history) in learners.values() {
        let own = memory.history(name).unwrap_or_default();
        memory.write(name, merge::writes(&own, history, &zone));
    }
    let is_damaged = is_damaged || loss != Loss::default();
    memory.damage = is_damaged.then(|| StoreError::Damaged.explain(path).then(loss.text()));
    memory
}

/// What could not be read, of all the learners.
#[derive(Default, PartialEq, Eq)]
pub struct Loss {
    answers: usize,
    /// Whether the last answers are lost too, so that their number is not known.
    last_answers: bool,
    questions: usize,
    /// Whether any lesson opened, setting or name is.
    others: bool,
}

impl Loss {
    fn text(&self) -> Text {
        let answers = match self.last_answers {
            true => msg!("database-lost-last-answers"),
            false => msg!("database-lost-answers", count = self.answers),
        };
        answers
            .then(msg!("database-lost-questions", count = self.questions).when(self.questions > 0))
            .then(msg!("database-lost-others").when(self.others))
    }
}

pub struct Found {
    /// By the key that the file has for each.
    pub learners: BTreeMap<String, (Name, History)>,
    pub loss: Loss,
}

impl Found {
    pub fn in_tables(connection: &Connection) -> Self {
        let mut found = Self { learners: BTreeMap::new(), loss: Loss::default() };
        let has_names = scan(connection, "SELECT * FROM learner", |row| {
            found.learners.insert(row.get(0)?, (rows::name(row)?, History::default()));
            Ok(())
        });
        let has_settings = scan(connection, "SELECT * FROM setting", |row| {
            found.history(row, has_names)?.settings.insert(row.get(1)?, row.get(2)?);
            Ok(())
        });
        let has_rosters = scan(connection, "SELECT * FROM lesson", |row| {
            found.history(row, has_names)?.rosters.push(rows::roster(row)?);
            Ok(())
        });
        found.loss.others = !(has_names && has_settings && has_rosters);
        found.add_answers(connection, has_names);
        found
    }

    /// That of the learner whose key opens `row`. If the list of names is not whole, a key serves as a name.
    fn history(&mut self, row: &Row, has_names: bool) -> Result<&mut History, StoreError> {
        let key: String = row.get(0)?;
        if !has_names && let Ok(name) = Name::parse(&key) {
            self.learners.entry(key.clone()).or_insert((name, History::default()));
        }
        self.learners.get_mut(&key).map(|(_, history)| history).ok_or(StoreError::Damaged)
    }

    fn add_answers(&mut self, connection: &Connection, has_names: bool) {
        let mut questions = HashMap::new();
        let mut unworded = 0;
        let (unread, _) = probe(connection, "question", |row| {
            let question =
                rows::question(row).or_else(|_| rows::bare_question(row).inspect(|_| unworded += 1))?;
            questions.insert(row.get::<_, i64>(0)?, question);
            Ok(())
        });
        self.loss.questions = unread + unworded;

        let mut indices = HashMap::new();
        let (unread, has_end) = probe(connection, "answer", |row| {
            let (id, record) = rows::record(row)?;
            let question = questions.get(&id).ok_or(StoreError::Damaged)?;
            let worked = &mut self.history(row, has_names)?.questions;
            let index = *indices.entry((row.get::<_, String>(0)?, id)).or_insert_with(|| {
                worked.push(Worked::unanswered(question.clone()));
                worked.len() - 1
            });
            worked[index].answers.push(record);
            Ok(())
        });
        self.loss.answers = unread;
        self.loss.last_answers = !has_end;

        // A hand-in has the questions of the lessons opened, even those with no answer.
        for (key, (_, history)) in &mut self.learners {
            let is_opened = |lesson: &str| history.rosters.iter().any(|roster| roster.id == lesson);
            let unanswered = questions
                .iter()
                .filter(|&(&id, its)| is_opened(&its.lesson) && !indices.contains_key(&(key.clone(), id)));
            history.questions.extend(unanswered.map(|(_, its)| Worked::unanswered(its.clone())));
        }
    }
}

/// Gives each row of a query to `take`, and tells whether all of them could be read.
fn scan(connection: &Connection, sql: &str, mut take: impl FnMut(&Row) -> Result<(), StoreError>) -> bool {
    let taken: Result<Vec<bool>, _> = rows::all(connection, sql, [], |row| Ok(take(row).is_ok()));
    taken.is_ok_and(|taken| !taken.contains(&false))
}

/// Gives each row of `table` to `take`, asking for each by its number, so that a damaged page costs only
/// its own rows. Tells how many could not be read, and whether the table's end was found.
fn probe(
    connection: &Connection,
    table: &str,
    mut take: impl FnMut(&Row) -> Result<(), StoreError>,
) -> (usize, bool) {
    // SQLite counts by an index, which may be whole when the table is not. The numbers have gaps only if rows
    // were deleted by hand.
    let number = |what: &str| {
        connection.query_row(&format!("SELECT {what} FROM {table}"), [], |row| row.get::<_, i64>(0))
    };
    let count = number("count(*)").ok();
    let last = number("max(rowid)").unwrap_or(0).min(count.unwrap_or(0).saturating_add(LONGEST_GAP));
    let sql = format!("SELECT * FROM {table} WHERE rowid = ?");
    let mut taken = 0;
    let mut last_taken = 0;
    for id in 1.. {
        if count.map_or(id > last_taken + LONGEST_GAP, |count| id > count.max(last)) {
            break;
        }
        if rows::all(connection, &sql, [id], &mut take).is_ok_and(|found: Vec<()>| !found.is_empty()) {
            taken += 1;
            last_taken = id;
        }
    }
    let has_end = count.is_some() || number("max(rowid)").is_ok_and(|last| last == last_taken);
    ((count.unwrap_or(last_taken) - taken).max(0) as usize, has_end)
}
