//! Simulated pupils, and the mastery that each earns.

use super::pupil::Pupil;
use super::*;
use crate::chess::{Bitboard, Shade, Square};
use crate::exercise::Expects;

const KNIGHTS: &str = "title = 'Knights'
[[step]]\nkind = 'attacks'\nboard = 'white: Na1'\nsquare = 'a1'
[[step]]\nkind = 'attacks'\nboard = 'white: Nh8'\nsquare = 'h8'
[[step]]\nkind = 'attacks'\nboard = 'white: Nd4'\nsquare = 'd4'";

impl Pupil {
    /// The squares that the one knight on the board attacks.
    fn answer(&self) -> String {
        let board = self.frame.board.as_ref().unwrap().board;
        let knight = board.role(crate::chess::Role::Knight).single().unwrap();
        (board.attacks_from(knight) - board.side(board.piece_at(knight).unwrap().side)).to_string()
    }

    /// Goes through the lesson, doing `act` at each question, which is given how many came before it.
    fn works(&mut self, mut act: impl FnMut(&mut Self, usize) -> String) -> usize {
        for asked in 0..20 {
            self.watches();
            if self.frame.expects == Some(Expects::Command) {
                return asked;
            }
            act(self, asked);
        }
        panic!("stuck: {}", self.heard);
    }
}

#[test]
fn one_who_knows_gets_no_twin_and_every_star() {
    let mut pupil = Pupil::taking(KNIGHTS);
    assert_eq!(pupil.works(|pupil, _| pupil.says(&pupil.answer())), 3);
    assert_eq!(pupil.standing(), [3, 3, 3]);
}

#[test]
fn one_who_errs_and_then_learns_masters_it() {
    let mut pupil = Pupil::taking(KNIGHTS);
    let asked = pupil.works(|pupil, asked| {
        if asked == 0 {
            pupil.says("a2");
        }
        pupil.says(&pupil.answer())
    });
    assert_eq!((asked, pupil.standing()), (4, [3, 3, 3]));
    assert!(
        pupil.heard.contains("another like it") && pupil.heard.contains("all three stars"),
        "{}",
        pupil.heard
    );
}

#[test]
fn one_who_copies_from_the_hints_solves_all_and_masters_nothing() {
    let mut pupil = Pupil::taking(KNIGHTS);
    pupil.works(|pupil, _| {
        for _ in 0..4 {
            pupil.says("hint");
        }
        pupil.says(&pupil.answer())
    });
    assert_eq!(pupil.standing(), [3, 0, 0]);
    assert!(!pupil.heard.contains("Well done"));
}

#[test]
fn one_who_guesses_every_square_masters_nothing() {
    let mut pupil = Pupil::taking(KNIGHTS);
    let everything: Bitboard = Square::all().collect();
    pupil.works(|pupil, _| pupil.says(&everything.to_string()));
    assert_eq!(pupil.standing(), [0, 0, 0]);
}

#[test]
fn one_who_always_fails_gets_an_easier_one_and_is_moved_on() {
    let mut pupil = Pupil::taking(KNIGHTS);
    assert_eq!(pupil.works(|pupil, _| pupil.says("solution")), 3 * 4);
    assert!(pupil.heard.contains("an easier one") && pupil.heard.contains("that is fine"), "{}", pupil.heard);
    assert_eq!(Pupil::taking(KNIGHTS).works(|pupil, _| pupil.says("skip")), 3);
}

#[test]
fn a_question_with_two_answers_needs_two_twins_in_a_row() {
    let mut pupil = Pupil::taking("title = 'T'\n[[step]]\nkind = 'square-color'\nsquare = 'a1'");
    let asked = pupil.works(|pupil, asked| {
        let marked = |square: &Square| pupil.frame.board.as_ref().unwrap().mark_on(*square).is_some();
        let is_light = Square::all().find(marked).is_some_and(|square| square.shade() == Shade::Light);
        pupil.says(if asked == 0 {
            "solution"
        } else if is_light {
            "light"
        } else {
            "dark"
        })
    });
    assert_eq!((asked, pupil.standing()[1]), (3, 1), "{}", pupil.heard);
}

#[test]
fn an_answer_that_was_shown_counts_only_in_a_later_sitting() {
    let lesson =
        "title = 'T'\n[[step]]\nkind = 'choice'\nquestion = 'Which?'\noptions = ['This', 'That']\nanswer = 2";
    let mut pupil = Pupil::taking(lesson);
    for (wait, mastered) in [(0, 0), (DAY, 1)] {
        pupil.works(|pupil, _| pupil.says("solution"));
        pupil.now += wait;
        pupil.says("restart");
        pupil.works(|pupil, _| pupil.says("That"));
        assert_eq!(pupil.standing()[..2], [1, mastered]);
        pupil.says("restart");
    }
}

#[test]
fn a_test_of_the_course_has_no_twins() {
    let mut pupil = Pupil::at(front_end(), Start::Lesson("pieces-test".into(), Plan::default()));
    pupil.says("solution");
    assert!(pupil.says("").contains("2 of 8"), "{}", pupil.heard);
}

#[test]
fn a_missed_line_gets_a_twin_with_the_same_idea() {
    let mut pupil = Pupil::taking(
        "title = 'T'\n[[step]]\nkind = 'line'\nboard = 'white: Ke1 Nd5 h2; black: Ke8 Ra8'\nmoves = 'Nc7+ Kd7 Nxa8'",
    );
    pupil.says("solution");
    assert!(pupil.says("").contains("with a fork"), "{}", pupil.heard);
}

#[test]
fn a_twin_takes_the_same_kind_of_answer_or_there_is_none() {
    let mut pupil = Pupil::taking("title = 'T'\n[[step]]\nkind = 'geometry'\nsquare = 'e5'\nalong = 'file'");
    pupil.says("solution");
    assert!(pupil.says("").contains("finished"), "{}", pupil.heard);
}
