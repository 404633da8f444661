//! Taking up where the learner left off.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::{Playlist, study};
use crate::cli::Failure;
use crate::cli::commands::{lessons, review};
use crate::cli::repl::{Repl, now};
use crate::lesson::Lesson;
use crate::progress::{Bookmark, Millis, Record, StepKey, Work, setting};
use crate::store::files;
use crate::text::{Block, BoardStyle, msg};
use crate::tutor::{Lobby, Outcome, Plan};

/// Greets the learner, and opens the very step that they had reached, or the nearest thing to it.
pub fn take_up(repl: &mut Repl) -> Result<(), Failure> {
    let learner = &repl.learner;
    let last = learner.place(Bookmark::LAST);
    let in_course = learner.place(Bookmark::IN_COURSE);
    let greeting = match &learner.name {
        _ if last.is_none() && in_course.is_none() => {
            msg!("welcome").then(msg!("welcome-words").when(repl.env.board() != BoardStyle::Words))
        }
        name if name.is_default() => msg!("welcome-back"),
        name => msg!("welcome-back-named", name = name.shown()),
    };
    let game = learner.recall(setting::GAME).map(|_| msg!("resume-game"));
    repl.show([Block::Prose(greeting.then(game))].into_iter().chain(review::offer(learner)));
    if let Some(place @ Bookmark { path: Some(path), .. }) = &last {
        let is_there =
            files::lesson_paths(Path::new(path)).is_ok_and(|paths| paths.iter().all(|path| path.exists()));
        match is_there.then(|| Playlist::load(path, repl.env)) {
            Some(Ok(playlist)) => {
                if resume(repl, playlist, place)? {
                    return Ok(());
                }
            }
            _ if place.finished => {}
            _ => repl.show([Block::Note(msg!("resume-cannot-open", path = path.as_str()))]),
        }
    }
    if let Some(place) = &in_course
        && resume(repl, Playlist::default(), place)?
    {
        return Ok(());
    }
    first_unfinished(repl)
}

/// Whether anything was left to do at `place` or after it.
fn resume(repl: &mut Repl, mut playlist: Playlist, place: &Bookmark) -> Result<bool, Failure> {
    let ids = playlist.ids();
    let unmoved = (ids.get(place.index) == Some(&place.lesson.as_str())).then_some(place.index);
    let found = unmoved.or_else(|| playlist.find(&place.lesson));
    let Some(at) = found.map(|at| at + usize::from(place.finished)).filter(|&at| at < ids.len()) else {
        return Ok(false);
    };
    playlist.test = place.test && (playlist.path.is_some() || !place.finished);
    playlist.at = at;
    let lesson = playlist.lesson()?;
    let test = playlist.test;
    repl.playlist = playlist;
    if place.finished || place.step.is_none() {
        reopen(repl, lesson, Plan { test, ..Plan::default() })?;
    } else {
        go_on(repl, lesson, place, test)?;
    }
    Ok(true)
}

/// Opens the playlist's present lesson by `plan`; or at a terminal where it was left half done, or if it
/// was finished, at what was left unsolved. A pipe cannot know of either, so its answers are for the start.
pub fn reopen(repl: &mut Repl, lesson: Arc<Lesson>, plan: Plan) -> Result<(), Failure> {
    let own = repl.learner.place(&repl.playlist.place(repl.playlist.at).own_key());
    let Some(place) = own.filter(|_| repl.interactive() && !plan.only && !plan.test) else {
        return study(repl, lesson, plan, now());
    };
    let begun = !place.work.actions.is_empty();
    if !place.finished && (place.work != Work::default() || place.step_in(&lesson) != Some(0)) {
        repl.show([Block::Note(msg!("resume-lesson", begun = begun))]);
        return go_on(repl, lesson, &place, false);
    }
    // A test that is taken again is taken whole.
    let is_test = lesson.steps.iter().any(|step| step.covers().is_some());
    let rest = (place.finished && !is_test).then(|| unsolved(repl, &lesson)).flatten();
    match rest.filter(|rest| rest.start > 0) {
        Some(rest) => {
            repl.show([Block::Note(msg!("resume-unsolved"))]);
            study(repl, lesson, rest, 0)
        }
        None => study(repl, lesson, plan, now()),
    }
}

/// The plan that starts at the first exercise which the learner has never solved, if there is one.
fn unsolved(repl: &Repl, lesson: &Lesson) -> Option<Plan> {
    let earlier = outcomes(repl, lesson, 0);
    let start = after_those_done(lesson, |at| earlier[at] >= Some(Outcome::Solved))?;
    Some(Plan { start, earlier, ..Plan::default() })
}

/// Opens `lesson` at `place`, with the step as it stood.
fn go_on(repl: &mut Repl, lesson: Arc<Lesson>, place: &Bookmark, test: bool) -> Result<(), Failure> {
    let earlier = outcomes(repl, &lesson, place.since);
    let start = place.step_in(&lesson).unwrap_or_else(|| {
        repl.show([Block::Note(msg!("resume-changed"))]);
        after_those_done(&lesson, |at| earlier[at].is_some()).unwrap_or(lesson.steps.len().saturating_sub(1))
    });
    let work = lesson.steps.get(start).map(|step| place.work_on(step)).unwrap_or_default();
    study(repl, lesson, Plan { start, test, earlier, work, only: false }, place.since)
}

/// With no place to go back to: the first exercise of the course that is not solved.
fn first_unfinished(repl: &mut Repl) -> Result<(), Failure> {
    let has_answered = repl.learner.has_answered();
    let standings = if has_answered { lessons::standings(&repl.learner)? } else { Vec::new() };
    let mut course = standings.iter().filter_map(|standing| Some((standing.number? - 1, standing)));
    let unfinished = course.find(|(_, standing)| standing.needs_work()).map(|(at, _)| at);
    let Some(at) = unfinished.or((!has_answered).then_some(0)) else {
        repl.show([Block::Prose(msg!("resume-all-done"))]);
        return repl.begin(Lobby::new(None, None));
    };
    repl.playlist = Playlist::course(at);
    let lesson = repl.playlist.lesson()?;
    let plan = unsolved(repl, &lesson).unwrap_or_default();
    study(repl, lesson, plan, 0)
}

/// The first exercise that is not `done`, or the explanations that lead up to it.
fn after_those_done(lesson: &Lesson, done: impl Fn(usize) -> bool) -> Option<usize> {
    let asks = |at: &usize| lesson.steps[*at].kind.asks;
    let open = (0..lesson.steps.len()).filter(asks).find(|&at| !done(at))?;
    Some((0..open).rfind(asks).map_or(0, |before| before + 1))
}

/// The best that the learner has made of each step from the time `since`.
fn outcomes(repl: &Repl, lesson: &Lesson, since: Millis) -> Vec<Option<Outcome>> {
    let pass = repl.learner.ask(|database, name| database.pass(name, &lesson.id, since)).unwrap_or_default();
    let best: HashMap<_, _> =
        pass.iter().map(|worked| (&worked.question.key, outcome(&worked.answers))).collect();
    lesson.steps.iter().map(|step| best.get(&StepKey::of(step)).copied().flatten()).collect()
}

fn outcome(answers: &[Record]) -> Option<Outcome> {
    let first = answers.iter().find(|record| record.is_telling())?;
    Some(match answers.iter().any(|record| record.solved) {
        true if first.is_clean() => Outcome::FirstTry,
        true => Outcome::Solved,
        false => Outcome::Missed,
    })
}
