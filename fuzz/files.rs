//! The files that people bring. Each gives a result or a message, and its text stays text.

use chess_tutor::internal::check::{self, LessonFile};
use chess_tutor::internal::import::{self, Import};
use chess_tutor::internal::report::{self, Report, Scope};
use chess_tutor::internal::{
    Change, Class, Context, HandIn, Lang, Source, changed, decode, grade, read_lesson, worksheet,
};
use jiff::tz::TimeZone;

use crate::{budget, shown};

pub fn grade(bytes: &[u8]) {
    match grade::reply(&String::from_utf8_lossy(bytes), &[], Lang::En, &budget()) {
        Ok(reply) => {
            shown::plain(reply["message"].as_str().unwrap());
            let is_mistake = reply["verdict"] == "wrong" || reply["verdict"] == "illegal";
            assert!(!is_mistake || reply["reasons"][0].is_object(), "no reason in {reply}");
        }
        Err(why) => shown::plain(&why),
    }
}

/// A lesson is refused with an error, or else can be shown and printed.
pub fn lesson(bytes: &[u8]) {
    let Ok(text) = decode(bytes) else { return };
    let context = Context { lang: Lang::Pt, budget: &budget() };
    let files = check::check(vec![LessonFile::new(Source::new("a.toml", text))], &context, &|| {});
    let json: String = check::json(&files, Lang::Es).collect();
    serde_json::from_str::<serde_json::Value>(&json).expect("it writes JSON");
    for file in &files {
        assert_eq!(file.is_ok(), !file.problems.iter().any(|problem| problem.is_error()));
        for problem in &file.problems {
            shown::text(&problem.message);
            assert!(
                !format!("{:?}", problem.message).contains("check-solution-refused"),
                "a right answer failed"
            );
        }
        check::show(file, &context).for_each(|blocks| shown::blocks(&blocks));
        if file.is_ok() {
            let lesson = read_lesson(&file.source, &budget()).0.expect("what passes check opens");
            shown::page(
                &worksheet::page(
                    &[lesson.into()],
                    worksheet::Layout { with_key: true, per_page: None },
                    &context,
                    &|| {},
                )
                .expect("and is printed"),
            );
        }
    }
}

pub fn pgn(bytes: &[u8]) {
    import("a.pgn", bytes);
}

pub fn epd(bytes: &[u8]) {
    import("a.epd", bytes);
}

pub fn csv(bytes: &[u8]) {
    import("a.csv", bytes);
}

/// Whatever is imported passes `check`.
fn import(name: &str, bytes: &[u8]) {
    let lang = Lang::ALL[bytes.len() % Lang::ALL.len()];
    let filter = import::Filter::default();
    let options = import::ImportOptions {
        lang,
        title: None,
        filter,
        selection: import::Selection::default(),
        chapter_options: import::ChapterOptions {
            treatment: [None, Some(import::Treatment::Guess), Some(import::Treatment::Repertoire), None]
                [bytes.len() % 4],
            side: None,
        },
        most_mib: 1,
        budget: budget(),
    };
    let mut import = Import::new(options);
    import.read(name, bytes, &|_| {});
    import.report().iter().for_each(shown::text);
    if let Some(text) = import.lesson() {
        let inputs = vec![LessonFile::new(Source::new("a.toml", &text))];
        let files = check::check(inputs, &Context { lang, budget: &budget() }, &|| {});
        assert!(files[0].is_ok(), "{text}\n{:?}", files[0].problems);
    }
}

/// A hand-in that is read can be written and read again, and reported on.
pub fn hand_in(bytes: &[u8]) {
    let hand_in = match decode(bytes).and_then(|text| HandIn::read(&text)) {
        Ok(hand_in) => hand_in,
        Err(why) => return shown::text(&why),
    };
    assert_eq!(HandIn::read(&hand_in.write()).as_ref(), Ok(&hand_in));
    let scope = Scope { only: &[], zone: TimeZone::UTC, budget: &budget() };
    let report = Report::new(vec![("a.json".into(), hand_in)], scope).expect("no lesson was named");
    shown::blocks(&report::terminal(&report, Lang::Es));
    shown::page(&report::page(&report, &[], 0, Lang::Pt));
    let sheet = report::csv(&report, b',', Lang::En);
    for row in csv::Reader::from_reader(sheet.as_bytes()).records() {
        let row = row.expect("it writes CSV");
        assert!(!row.iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])), "a formula in {row:?}");
    }
}

/// A class file that is read gains what it lacks once, and loses nobody when it is changed.
pub fn class(bytes: &[u8]) {
    let Ok(text) = decode(bytes) else { return };
    let before = match Class::read(&text) {
        Ok(class) => class,
        Err(why) => return shown::text(&why),
    };
    let mut random = fastrand::Rng::with_seed(1);
    let mut draw = || random.u128(..);
    let filled = match changed(&text, None, &mut draw) {
        Ok(filled) => filled,
        Err(why) => return shown::text(&why),
    };
    let class = Class::read(&filled).expect("what is written can be read");
    assert_eq!(changed(&filled, None, &mut draw).as_ref(), Ok(&filled));
    assert!(class.pupils.iter().map(|its| &its.label).eq(before.pupils.iter().map(|its| &its.label)));
    class.pupils.iter().for_each(|pupil| shown::plain(&pupil.label));
    assert!(
        class.pupils.iter().all(|pupil| !pupil.id.is_empty() && pupil.id.chars().all(char::is_alphanumeric))
    );
    if let Ok(more) = changed(&filled, Some(&Change::AddPupils { names: "Zoë".into() }), &mut draw) {
        let more = Class::read(&more).expect("what is written can be read");
        assert!(
            more.pupils
                .iter()
                .zip(&class.pupils)
                .all(|(new, old)| (&new.id, &new.key) == (&old.id, &old.key))
        );
        assert_eq!((more.pupils.len(), more.assignments), (class.pupils.len() + 1, class.assignments));
    }
}
