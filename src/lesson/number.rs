//! The numbers that open a lesson of the course: `3.2` for the second of the third part, or a bare number.

use super::{course, place_in_course};

/// The first release listed its lessons from 1 to 54 in this order, and each number still opens the same one.
const FIRST_NUMBERED: &str = "\
    board rook bishop queen king knight pawn setup routes pieces-test capturing hanging defending \
    exchanges defence-test check out-of-check checkmate mate-in-one stalemate stop-mate mate-test \
    promotion en-passant castling draws notation myths rules-test back-rank mate-patterns mate-in-two \
    quiet-keys mate-in-three mates-test fork pin skewer discovered-attack tactics-test two-rooks \
    queen-mate rook-mate pawn-square opposition endings-test opening quick-mates opening-test first-game \
    queens knights-tour puzzles-test placement";

/// Whether the text has the look of a lesson's number, though there may be no such lesson.
pub fn is_lesson_number(text: &str) -> bool {
    text.split(['.', ',']).count() <= 2 && text.split(['.', ',']).all(|part| part.parse::<usize>().is_ok())
}

/// The place in the course of the lesson with this number.
pub fn numbered(number: &str) -> Option<usize> {
    match number.parse::<usize>() {
        Ok(bare) => {
            let id = FIRST_NUMBERED.split(' ').nth(bare.checked_sub(1)?)?;
            place_in_course(id)
        }
        Err(_) => course().iter().position(|lesson| lesson.number == number.replace(',', ".")),
    }
}

/// The numbers of lessons whose files have these names, in order. A file's own number is its part times a
/// hundred, and then anything that sorts it.
pub(super) fn numbers<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let parts: Vec<usize> = names
        .map(|name| name.split('-').next().and_then(|digits| digits.parse().ok()).unwrap_or(0) / 100)
        .collect();
    let each =
        |part: &[usize]| (1..=part.len()).map(|place| format!("{}.{place}", part[0])).collect::<Vec<_>>();
    parts.chunk_by(PartialEq::eq).flat_map(each).collect()
}
