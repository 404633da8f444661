//! The database and the memory are the same to the application.

use jiff::tz::TimeZone;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use tempfile::TempDir;

use super::database::Database;
use crate::app::tests::{DAY, Folder, HOMEWORK, NOON, front_end, line};
use crate::app::{App, Frame, FrontEnd, Start};
use crate::progress::{HandIn, Memory, Millis, Name, Progress, merge};

/// Each is some lines with `;` between them, so that right answers and whole lessons are likely.
const TYPED: &[&str] = &[
    "open a.toml; b3 c2; ; dark; ; Kf7; Rh1; ",
    "open a.toml; h8; b3",
    "open a.toml; skip; light; hint; dark",
    "open b.toml; b3 c2; ; solution; ",
    "open rook; ; ; skip; e5; hint; done",
    "open placement; ; skip; skip",
    "",
    "c2",
    "undo",
    "back",
    "restart",
    "review; e4; solution; ; back",
    "drill square-color; dark; ; dark; ; light; back",
    "play pawns; e4; d4; back",
    "progress",
    "lessons",
    "learner",
    "learner Ana",
    "learner ANA",
    "learner Beto",
    "learner default",
    "lang pt",
    "board words",
    "hand-in",
    "hand-in Caio",
];

/// Every frame, and every hand-in that was written.
fn run(progress: Box<dyn Progress>, script: &[(&str, Millis)], seed: u64) -> (Vec<Frame>, Vec<String>) {
    let folder = Folder::with("a.toml", HOMEWORK);
    folder
        .0
        .borrow_mut()
        .insert("b.toml".into(), format!("id = 'a'\n{}", HOMEWORK.replace("Homework", "More")));
    let front_end = FrontEnd { progress, files: Box::new(folder.clone()), seed, ..front_end() };
    let (mut app, first) = App::start(front_end, Start::Resume, NOON).unwrap();
    let mut frames = vec![first];
    let mut now = NOON;
    for (lines, wait) in script.iter().chain(&[("hand-in; learner Ana; hand-in; learner Beto; hand-in", 0)]) {
        now += wait;
        frames.extend(lines.split(';').map(|text| app.handle(line(text.trim()), now)));
    }
    let files = folder.0.take().into_iter();
    (frames, files.filter(|(name, _)| name.ends_with(".json")).map(|(_, text)| text).collect())
}

/// One learner's hand-in and schedule after all these hand-ins are imported.
fn merged(progress: &mut dyn Progress, hand_ins: &[String]) -> (String, String) {
    let name = Name::default();
    for text in hand_ins {
        merge::merge(progress, &name, &HandIn::read(text).unwrap().into_history(), &TimeZone::UTC).unwrap();
    }
    let records = progress.records();
    (HandIn::new(&name, records.history(&name).unwrap()).write(), format!("{:?}", records.cards(&name)))
}

#[test]
fn the_same_lines_give_the_same_frames_and_hand_ins_on_both() {
    let waits = prop::sample::select(&[0, 900, 40_000, DAY, 5 * DAY, -DAY][..]);
    let scripts = prop::collection::vec((prop::sample::select(TYPED), waits), 10..25);
    let config =
        Config { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let handed_in = std::cell::Cell::new(0);
    let agrees = |(script, seed): (Vec<_>, u64)| {
        let [home, other_home] = [(); 2].map(|()| TempDir::new().unwrap());
        let (frames, hand_ins) = run(Box::new(Memory::default()), &script, seed);
        let (stored_frames, stored_hand_ins) = run(Box::new(Database::open(home.path())), &script, seed);
        for (in_memory, stored) in frames.iter().zip(&stored_frames) {
            prop_assert_eq!(in_memory, stored);
        }
        prop_assert_eq!(&hand_ins, &stored_hand_ins);
        prop_assert_eq!(
            merged(&mut Memory::default(), &hand_ins),
            merged(&mut Database::open(other_home.path()), &hand_ins)
        );
        handed_in.update(|count| count + hand_ins.len());
        Ok(())
    };
    TestRunner::new(config).run(&(scripts, any::<u64>()), agrees).unwrap();
    assert!(handed_in.get() >= 12, "too few hand-ins were compared");
}
