//! A clock that is wrong puts nothing out of order.

use super::*;
use crate::progress::{HandIn, Outcome};

fn hand_in(folder: &Folder, name: &str) -> HandIn {
    HandIn::read(&folder.0.borrow()[name]).unwrap()
}

fn typed(hand_in: &HandIn) -> Vec<&str> {
    hand_in.records().map(|record| record.typed.as_str()).collect()
}

#[test]
fn each_unnamed_learner_hands_in_their_own_answers_though_the_clock_goes_back() {
    let (mut app, folder) = in_lesson(HOMEWORK, false, NOON);
    for (text, now) in [("b3", NOON), ("hand-in Ana", NOON), ("c2", NOON - DAY), ("hand-in Beto", NOON - DAY)]
    {
        app.handle(line(text), now);
    }
    assert_eq!(typed(&hand_in(&folder, "Ana.json")), ["b3"]);
    assert_eq!(typed(&hand_in(&folder, "Beto.json")), ["c2"]);
}

#[test]
fn a_retaken_test_is_never_the_first_sitting() {
    let (mut app, folder) = in_lesson(HOMEWORK, true, NOON);
    let first = ["h8", "skip", "skip"].map(|text| (text, NOON));
    let again = ["restart", "b3 c2", "hand-in Ana"].map(|text| (text, NOON - DAY));
    for (text, now) in first.into_iter().chain(again) {
        app.handle(line(text), now);
    }
    let knight = hand_in(&folder, "Ana.json").questions.remove(0).answers;
    assert_eq!(knight.iter().map(|record| &record.typed).collect::<Vec<_>>(), ["h8", "b3 c2"]);
    assert_eq!(Outcome::of(&knight), Some(Outcome::Solved));
}

#[test]
fn work_done_before_1970_is_stored_scheduled_and_handed_in() {
    let (mut app, folder) = in_lesson(HOMEWORK, false, -DAY);
    for text in ["h8", "b3 c2", "progress", "review", "back", "hand-in Ana"] {
        app.handle(line(text), -DAY);
    }
    assert_eq!(typed(&hand_in(&folder, "Ana.json")), ["h8", "b3 c2"]);
    assert!(review::count_due(&app.learner, NOON) > 0);
}
