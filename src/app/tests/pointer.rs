//! The whole course by pointing: nothing is typed, and no word of a frame is read.

use std::collections::VecDeque;

use rayon::prelude::*;

use super::*;
use crate::chess::Move;
use crate::exercise::{Answer, Attempt, Expects};
use crate::lesson::Lesson;
use crate::progress::{Outcome, Selection};
use crate::text::Word;
use crate::tutor::command::SKIP;

/// What a learner who knows every answer has in mind.
fn answers(lesson: &Lesson) -> VecDeque<Answer> {
    let context = Context { lang: Lang::En, budget: &Budget::default() };
    let exercises = lesson.steps.iter().filter(|step| step.kind.asks);
    exercises
        .flat_map(|step| Attempt::new(step.prove(context.budget).unwrap()).solution(&context).unwrap())
        .collect()
}

/// The one tap or drag that the frame allows towards the next answer. What is left of that goes back to `wanted`.
fn point(frame: &Frame, wanted: &mut VecDeque<Answer>) -> Input {
    let expects = frame.expects.as_ref().unwrap();
    if *expects == Expects::Continue {
        return Input::Answer(Answer::Enter);
    }
    // Playing a tactic on to its capture is practice, and no part of the step's answer.
    let is_on_the_board = |answer: &Answer| matches!(answer, Answer::Move(position, _) if *position.board() == frame.board.as_ref().unwrap().board);
    if *expects == Expects::Move && !wanted.front().is_some_and(is_on_the_board) {
        return Input::Command(SKIP, String::new());
    }
    let answer = wanted.pop_front().unwrap();
    match (expects, answer) {
        (_, answer) if expects.options().iter().any(|option| option.answer == answer) => {
            Input::Answer(answer)
        }
        (Expects::Number, number @ Answer::Number(_)) => Input::Answer(number),
        (
            Expects::Square | Expects::SquareName | Expects::Squares | Expects::Queens,
            Answer::Squares(squares),
        ) => {
            let square = squares.first().unwrap();
            if squares.more_than_one() {
                wanted.push_front(Answer::Squares(squares - square));
            }
            Input::Answer(Answer::Squares(square.into()))
        }
        (
            Expects::Move | Expects::GameMove | Expects::Moves | Expects::Route | Expects::Tour,
            Answer::Move(position, m),
        ) => {
            assert_eq!(frame.board.as_ref().unwrap().board, *position.board());
            if let Some(role) = m.promotion {
                wanted.push_front(Answer::Word(Word::role(role)));
            }
            Input::Move(Move::new(m.from, m.to))
        }
        (_, answer) => panic!("{answer:?} cannot be given where the frame expects {expects:?}"),
    }
}

/// Gives how many promotions were picked.
fn finish(lesson: &Lesson, lang: Lang) -> usize {
    let start = Start::Lesson(lesson.id.clone(), Plan::default());
    let (mut app, mut frame) = App::start(FrontEnd { lang, ..front_end() }, start, NOON).unwrap();
    let mut wanted = answers(lesson);
    let mut promotions = 0;
    while !wanted.is_empty() || frame.expects == Some(Expects::Continue) {
        promotions += usize::from(matches!(frame.expects, Some(Expects::Promotion(_))));
        frame = app.handle(point(&frame, &mut wanted), NOON);
        if let Some(last) = frame.played.iter().rfind(|ply| !ply.taken_back) {
            assert_eq!(*last.after().board(), frame.board.as_ref().unwrap().board, "{}", lesson.id);
        }
    }
    let worked = app.learner.records().worked(&Name::default(), Selection::Lesson(&lesson.id)).unwrap();
    let outcomes: Vec<_> = worked.iter().map(|worked| Outcome::of(&worked.answers)).collect();
    let exercises = lesson.steps.iter().filter(|step| step.kind.asks).count();
    assert_eq!(outcomes, vec![Some(Outcome::FirstTry); exercises], "{}", lesson.id);
    promotions
}

#[test]
fn every_lesson_is_finished_by_pointing_alone() {
    let lessons = lesson::course().par_iter().map(|built_in| built_in.lesson().unwrap());
    let promotions: usize = lessons.enumerate().map(|(at, lesson)| finish(&lesson, Lang::ALL[at % 3])).sum();
    assert!(promotions > 0, "the picker was never tried");
}
