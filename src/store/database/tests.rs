use super::*;
use crate::progress::{Change, Name, Record, StepKey, StoredQuestion};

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
    let (verdict, reasons) = if solved { ("right", vec![]) } else { ("wrong", vec!["blocked".into()]) };
    let record = Record {
        at,
        number,
        verdict: verdict.into(),
        reasons,
        solved,
        mistakes: (!solved).into(),
        ..Record::default()
    };
    Change::Answer(Box::new((question, record)))
}

fn with_answers(numbers: impl Iterator<Item = u32>) -> Database {
    let mut database = Database::in_memory().unwrap();
    database.apply(&Name::default(), &numbers.map(answer).collect::<Vec<_>>()).unwrap();
    database
}

/// The cards, without the rows of their questions, which differ from file to file.
fn schedule(database: &Database) -> Vec<String> {
    let cards = database.cards(&Name::default()).unwrap();
    cards.iter().map(|its| format!("{} {:?}", its.focus, its.card)).collect()
}

#[test]
fn two_halves_merged_in_either_order_give_the_schedule_of_the_whole() {
    let name = Name::default();
    let whole = with_answers(0..60);
    assert_eq!(schedule(&whole).len(), 5);
    for first in [0, 1] {
        let mut one = with_answers((first..60).step_by(2));
        let other = with_answers((1 - first..60).step_by(2)).hand_in(&name).unwrap();
        assert_ne!(schedule(&one), schedule(&whole));
        assert_eq!([(); 2].map(|()| one.merge(&name, &other).unwrap()), [30, 0]);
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
    let home = tempfile::tempdir().unwrap();
    let name = Name::default();
    first_version(home.path(), "");
    let database = Database::open(home.path()).unwrap();
    assert_eq!(schema::version(&database.connection), Ok(schema::VERSION));
    assert_eq!(database.setting(&name, "lang").unwrap().as_deref(), Some("pt"));
    assert_eq!(database.latest(&name, None).unwrap()[0].answers[0].typed, "e7");
    assert!(schedule(&database)[0].starts_with("mistake/attacks rook/blocked"));
}

#[test]
fn an_upgrade_that_fails_halfway_changes_nothing() {
    let home = tempfile::tempdir().unwrap();
    first_version(home.path(), "UPDATE question SET fields = 'no JSON';");
    assert_eq!(Database::open(home.path()).err(), Some(StoreError::Damaged));
    let database = Database::glance(home.path()).unwrap();
    assert_eq!(schema::version(&database.connection), Ok(1));
    assert_eq!(database.connection.table_exists(None, "card"), Ok(false));
}

#[test]
fn a_full_disk_stores_all_of_a_turn_or_none() {
    let mut database = with_answers(0..1);
    let name = Name::default();
    let many: Vec<_> = (1..500).map(answer).collect();
    database.connection.pragma_update(None, "max_page_count", 1).unwrap();
    assert_eq!((database.apply(&name, &many), database.attempts(&name)), (Err(StoreError::Full), Ok(1)));
    database.connection.pragma_update(None, "max_page_count", 1000).unwrap();
    assert_eq!((database.apply(&name, &many), database.attempts(&name)), (Ok(()), Ok(500)));
}
