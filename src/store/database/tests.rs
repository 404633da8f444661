use jiff::tz::TimeZone;
use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::exercise::Verdict;
use crate::progress::{Change, Keeper, Record, RecordKind, Selection, StepKey, StoredQuestion, merge};

fn answer(number: u32) -> Change {
    let question = StoredQuestion {
        lesson: "l".into(),
        key: StepKey { step: (number % 3).to_string(), hash: "h".into() },
        kind: "attacks".into(),
        skill: [Some("attacks rook"), Some("can-castle"), None][number as usize % 3].map(Into::into),
        fen: String::new(),
        language: "en".into(),
        fields: serde_json::Map::new(),
    };
    let at = i64::from(number) * 30_000_000;
    let solved = !number.is_multiple_of(7);
    let (verdict, reasons) =
        if solved { (Verdict::Right, vec![]) } else { (Verdict::Wrong, vec!["blocked".into()]) };
    let record = Record {
        at,
        number,
        kind: RecordKind::Answer(verdict),
        reasons,
        solved,
        mistakes: (!solved).into(),
        ..Record::default()
    };
    Change::Answer(Box::new((question, record)))
}

fn keeper(home: &TempDir) -> Keeper {
    Keeper::new(Box::new(Database::open(home.path())), TimeZone::UTC)
}

fn with_answers(numbers: impl Iterator<Item = u32>) -> (TempDir, Database) {
    let home = TempDir::new().unwrap();
    keeper(&home).store(&Name::default(), numbers.map(answer).collect()).unwrap();
    let database = Database::open(home.path());
    (home, database)
}

fn schedule(database: &Database) -> Vec<String> {
    let cards = database.records().cards(&Name::default()).unwrap();
    cards.iter().map(|its| format!("{} {:?}", its.focus, its.card)).collect()
}

fn version(home: &Path) -> Result<u32, StoreError> {
    schema::version(&Connection::open(Database::path(home)).unwrap())
}

#[test]
fn two_halves_merged_in_either_order_give_the_schedule_of_the_whole() {
    let name = Name::default();
    let (_home, whole) = with_answers(0..60);
    assert_eq!(schedule(&whole).len(), 5);
    for first in [0, 1] {
        let (_home, mut one) = with_answers((first..60).step_by(2));
        let other = with_answers((1 - first..60).step_by(2)).1.records().history(&name).unwrap();
        assert_ne!(schedule(&one), schedule(&whole));
        assert_eq!([(); 2].map(|()| merge::merge(&mut one, &name, &other, &TimeZone::UTC).unwrap()), [30, 0]);
        assert_eq!(schedule(&one), schedule(&whole));
    }
}

/// A file as the first version wrote it, with one wrong answer.
fn first_version(home: &Path, more: &str) {
    let rows = "PRAGMA application_id = 1129608564; PRAGMA user_version = 1;
        INSERT INTO learner VALUES ('default', 'default');
        INSERT INTO setting VALUES ('default', 'lang', 'pt');
        INSERT INTO question VALUES (1, 'l', 's', 'h', 'attacks', 'attacks rook', '', 'en', '{}');
        INSERT INTO answer VALUES ('default', 1, 5, 6, 7, 'lesson', '', 'wrong', 'e7', 'en', 'blocked', 'e7', 0, 1, 0, 9);";
    let sql = [include_str!("schema/1.sql"), rows, more].concat();
    Connection::open(Database::path(home)).unwrap().execute_batch(&sql).unwrap();
}

#[test]
fn an_upgrade_keeps_everything_and_schedules_old_mistakes() {
    let home = TempDir::new().unwrap();
    let name = Name::default();
    first_version(home.path(), "");
    let database = Database::open(home.path());
    assert_eq!(version(home.path()), Ok(schema::VERSION));
    assert_eq!(database.records().setting(&name, "lang").unwrap().as_deref(), Some("pt"));
    assert_eq!(database.records().worked(&name, Selection::All).unwrap()[0].answers[0].typed, "e7");
    assert!(schedule(&database)[0].starts_with("mistake/attacks rook/blocked"));
}

#[test]
fn an_upgrade_that_fails_halfway_changes_nothing() {
    let home = TempDir::new().unwrap();
    // The first of the later steps makes its table, and the second cannot make its index.
    first_version(home.path(), "CREATE TABLE answer_in_order (unexpected);");
    let before = std::fs::read(Database::path(home.path())).unwrap();
    assert!(Database::open(home.path()).refusal().is_some());
    assert!(std::fs::read(Database::path(home.path())).unwrap() == before);
}

#[test]
fn a_full_disk_stores_all_of_a_turn_or_none() {
    let name = Name::default();
    let (home, database) = with_answers(0..1);
    let State::Open(tables) = &database.state else { panic!() };
    let pages: i64 = tables.connection.query_row("PRAGMA page_count", [], |row| row.get(0)).unwrap();
    tables.connection.pragma_update(None, "max_page_count", pages).unwrap();
    let mut keeper = Keeper::new(Box::new(database), TimeZone::UTC);
    let stored = || Database::open(home.path()).records().attempts(&name).unwrap();

    let full = StoreError::Full.explain(&Database::path(home.path()));
    assert_eq!(keeper.store(&name, (1..500).map(answer).collect()), Err(full));
    assert_eq!([stored(), keeper.records(&name).attempts(&name).unwrap()], [1, 500]);
}

#[test]
fn answers_that_waited_for_a_lock_are_stored_once_it_is_lifted() {
    let name = Name::default();
    let (home, database) = with_answers(0..1);
    let State::Open(tables) = &database.state else { panic!() };
    tables.connection.busy_timeout(Duration::ZERO).unwrap();
    let mut keeper = Keeper::new(Box::new(database), TimeZone::UTC);
    let other = Connection::open(Database::path(home.path())).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(keeper.store(&name, vec![answer(1)]).is_err());
    drop(other);
    assert_eq!(keeper.store(&name, vec![answer(2)]), Ok(()));
    assert_eq!(Database::open(home.path()).records().attempts(&name), Ok(3));
    assert_eq!(keeper.unsaved_answers(), 0);
}
