//! The way through the course: its numbers, its side trips and its games.

use super::pupil::Pupil;
use super::*;
use crate::exercise::Expects;

/// At the end of a lesson of the course, with every step skipped.
fn after(id: &str) -> Pupil {
    let mut pupil = Pupil::at(front_end(), Start::Lesson(id.into(), Plan::default()));
    while !pupil.says("skip").contains("· finished") {}
    pupil
}

#[test]
fn a_lesson_opens_by_its_part_and_place_or_by_its_first_number() {
    let id = |number| lesson::numbered(number).map(|at| lesson::course()[at].id.as_str());
    let found = ["1.1", "3.2", "3,2", "1.10", "1", "30", "36", "50", "54"].map(|number| id(number).unwrap());
    let ids = [
        "board",
        "out-of-check",
        "out-of-check",
        "pieces-test",
        "board",
        "back-rank",
        "fork",
        "first-game",
        "placement",
    ];
    assert_eq!(found, ids);
    assert!((1..=54).all(|number| lesson::numbered(&number.to_string()).is_some()));
    assert_eq!(["0", "55", "3.99", "3."].map(id), [None; 4]);
}

#[test]
fn the_way_passes_by_a_side_trip_and_tells_of_it() {
    let said = after("notation").screen();
    assert!(said.contains("Next lesson: Test: the rules") && said.contains("open 4.6"), "{said}");
    assert!(after("queens").screen().contains("Next lesson: The knight's tour"));
}

#[test]
fn a_whole_game_is_offered_once_checkmate_is_known_and_then_the_next_lesson() {
    let mut pupil = after("checkmate");
    assert!(pupil.screen().contains("a whole game"), "{}", pupil.screen());
    pupil.says("");
    assert_eq!(pupil.frame.expects, Some(Expects::GameMove));
    pupil.says("e2e4");
    assert!(pupil.says("back").contains("Next lesson: Mate in one"));
    // A new game would replace that one.
    pupil.says("restart");
    while !pupil.says("skip").contains("· finished") {}
    assert!(pupil.screen().contains("your unfinished game"), "{}", pupil.screen());
    assert!(pupil.says("no").contains("Next lesson: Mate in one"));
}

#[test]
fn every_part_from_checkmate_on_ends_in_a_game() {
    let pupil = Pupil::at(front_end(), Start::Resume);
    let standings = standings(&pupil.app.learner).unwrap();
    for part in standing::parts(&standings).skip(2).filter(|part| !part[0].optional) {
        assert!(part[part.len() - 1].opponent.is_some(), "{}", part[0].id);
    }
}
