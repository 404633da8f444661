//! The daily sitting, and the drills' figures over the weeks.

use super::pupil::Pupil;
use super::*;
use crate::chess::{Shade, Square};
use crate::exercise::Expects;
use crate::text::Cell;

/// Gives up on every question until something is offered to play, and gives each screen's heading.
fn skip_through(pupil: &mut Pupil) -> Vec<String> {
    let mut headings = Vec::new();
    while !pupil.screen().contains("Now for some fun") {
        assert!(headings.len() < 30, "{}", pupil.heard);
        headings.extend(pupil.heading());
        pupil.says("skip");
    }
    headings
}

#[test]
fn a_sitting_is_a_few_reviews_a_piece_of_the_course_and_something_to_play() {
    let mut pupil = Pupil::at(front_end(), Start::Today);
    let first = skip_through(&mut pupil);
    assert!(first.iter().all(|heading| heading.starts_with("The board")), "{first:?}");
    assert!(pupil.screen().contains("Next time we go on") && pupil.screen().contains("stars with the rook"));
    pupil.says("");
    assert_eq!(pupil.frame.expects, Some(Expects::Route));

    pupil.now += DAY;
    pupil.says("today");
    let second = skip_through(&mut pupil);
    let reviews = second.iter().take_while(|heading| heading.starts_with("Review")).count();
    assert!((1..=4).contains(&reviews), "{second:?}");
    assert!(
        second[reviews].starts_with(&format!("The board · {} of", first.len() + 1)),
        "{first:?} {second:?}"
    );
}

#[test]
fn opening_a_lesson_leaves_the_sitting() {
    let mut pupil = Pupil::at(front_end(), Start::Today);
    pupil.says("open rook");
    while !pupil.says("skip").contains("Next lesson") {
        assert!(!pupil.heard.contains("Next time we go on") && !pupil.heard.contains("some fun"));
    }
}

#[test]
fn progress_shows_a_drill_week_by_week_and_no_empty_course() {
    let mut pupil = Pupil::at(front_end(), Start::FreeBoard(String::new()));
    for mistakes in [1, 0] {
        pupil.now += 7 * DAY;
        pupil.says("drill square-color count 2");
        for question in 0..2 {
            let marked = |square: &Square| pupil.frame.board.as_ref().unwrap().mark_on(*square).is_some();
            let is_light = Square::all().find(marked).unwrap().shade() == Shade::Light;
            let [right, wrong] = if is_light { ["light", "dark"] } else { ["dark", "light"] };
            if question < mistakes {
                pupil.says(wrong);
            }
            pupil.says(right);
            pupil.says("");
        }
    }
    pupil.says("progress");
    let tables = pupil
        .frame
        .blocks
        .iter()
        .filter_map(|block| if let Block::Table(rows) = block { Some(rows) } else { None });
    let plain = |cell: &Cell| if let Cell::Text(text) = cell { text.plain(Lang::En) } else { "bar".into() };
    let rows: Vec<String> =
        tables.flatten().map(|row| row.iter().map(plain).collect::<Vec<_>>().join("|")).collect();
    assert_eq!(rows[rows.len() - 2..], ["|Last week|This week", "square-color|50% 10.0 s|100% 5.0 s"]);
}
