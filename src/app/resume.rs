//! Taking up where the learner left off.

use std::collections::HashMap;
use std::sync::Arc;

use super::{App, Notice, Playlist, Refusal, review, standings};
use crate::lesson::Lesson;
use crate::progress::{Bookmark, Outcome, Selection, Sequence, StepKey, Work, Worked, setting};
use crate::text::{Block, BoardStyle, msg};
use crate::tutor::{Lobby, Plan};

/// The start of a pass that takes in all that the learner has ever done in a lesson.
const EVER: Sequence = 0;

impl App {
    /// Greets the learner, and takes up where they left off.
    pub(super) fn resume(&mut self) -> Result<(), Refusal> {
        let last = self.learner.bookmark(Bookmark::LAST);
        let in_course = self.learner.bookmark(Bookmark::IN_COURSE);
        let greeting = match &self.learner.name {
            _ if last.is_none() && in_course.is_none() => {
                msg!("welcome").then(msg!("welcome-words").when(self.look().style != BoardStyle::Words))
            }
            name if name.is_default() => msg!("welcome-back"),
            name => msg!("welcome-back-named", name = name.shown()),
        };
        // Neither a game nor a review can be opened during a test.
        let is_testing = last.as_ref().is_some_and(|last| last.test && !last.finished);
        let game = self.learner.recall(setting::GAME).filter(|_| !is_testing).map(|_| msg!("resume-game"));
        self.show([Block::Prose(greeting.then(game))]);
        self.show(review::offer(&self.learner, self.now).filter(|_| !is_testing));
        self.take_up()
    }

    /// Opens the very step that the learner had reached, or the nearest thing to it.
    pub(super) fn take_up(&mut self) -> Result<(), Refusal> {
        if let Some(bookmark @ Bookmark { path: Some(path), .. }) = &self.learner.bookmark(Bookmark::LAST) {
            match self.load(path) {
                Ok(playlist) => {
                    if self.resume_in(playlist, bookmark)? {
                        return Ok(());
                    }
                }
                Err(refusal) => {
                    if let Refusal::Faulty(files) = refusal {
                        self.next.notices.extend(files.into_iter().map(Notice::Faulty));
                    }
                    let note = msg!("resume-cannot-open", path = path.as_str());
                    self.show((!bookmark.finished).then_some(Block::Note(note)));
                }
            }
        }
        if !self.resume_course()? {
            self.show([Block::Prose(msg!("resume-all-done"))]);
            self.begin(Lobby::default());
        }
        Ok(())
    }

    /// Opens the course where the learner left it, and says whether anything was left to do.
    pub(super) fn resume_course(&mut self) -> Result<bool, Refusal> {
        match self.learner.bookmark(Bookmark::IN_COURSE) {
            Some(bookmark) if self.resume_in(Playlist::default(), &bookmark)? => Ok(true),
            _ => self.first_unfinished(),
        }
    }

    /// Whether anything was left to do at `bookmark` or after it.
    fn resume_in(&mut self, mut playlist: Playlist, bookmark: &Bookmark) -> Result<bool, Refusal> {
        let ids = playlist.ids();
        let unmoved = (ids.get(bookmark.index) == Some(&bookmark.lesson.as_str())).then_some(bookmark.index);
        let found = unmoved.or_else(|| playlist.find(&bookmark.lesson));
        let Some(at) =
            found.and_then(|at| if bookmark.finished { playlist.after(at).next() } else { Some(at) })
        else {
            return Ok(false);
        };
        let test = bookmark.test && (playlist.path.is_some() || !bookmark.finished);
        playlist.test = test;
        playlist.at = at;
        let lesson = playlist.lesson()?;
        self.playlist = playlist;
        if bookmark.finished || bookmark.step.is_none() {
            self.reopen(lesson, Plan { test, ..Plan::default() })?;
        } else {
            self.go_on(lesson, bookmark, test)?;
        }
        Ok(true)
    }

    /// Opens the playlist's present lesson by `plan`. But a person goes on where they left it half done, or if
    /// they finished it, with what they left unsolved. Piped answers were written for the lesson's first step,
    /// so on a pipe it always starts there.
    pub(super) fn reopen(&mut self, lesson: Arc<Lesson>, plan: Plan) -> Result<(), Refusal> {
        let own = self.learner.bookmark(&self.playlist.bookmark(self.playlist.at).own_key());
        let Some(bookmark) = own.filter(|_| self.interactive && !plan.only && !plan.test) else {
            return self.study(lesson, plan, None);
        };
        if !bookmark.finished && (bookmark.work != Work::default() || bookmark.step_in(&lesson) != Some(0)) {
            self.show([Block::Note(msg!("resume-lesson", begun = !bookmark.work.actions.is_empty()))]);
            return self.go_on(lesson, &bookmark, false);
        }
        // A test that is taken again is taken whole.
        let rest = (bookmark.finished && !lesson.is_test()).then(|| self.unsolved(&lesson)).flatten();
        match rest.filter(|rest| rest.start > 0) {
            Some(rest) => {
                self.show([Block::Note(msg!("resume-unsolved"))]);
                self.study(lesson, rest, Some(EVER))
            }
            None => self.study(lesson, plan, None),
        }
    }

    /// The plan that starts at the first exercise which the learner has never solved, if there is one.
    fn unsolved(&self, lesson: &Lesson) -> Option<Plan> {
        let earlier = self.outcomes(lesson, EVER);
        let start = after_those_done(lesson, |at| earlier[at].is_some_and(Outcome::is_solved))?;
        Some(Plan { start, earlier, ..Plan::default() })
    }

    /// Opens `lesson` at `bookmark`, with the step as it stood.
    pub(super) fn go_on(
        &mut self,
        lesson: Arc<Lesson>,
        bookmark: &Bookmark,
        test: bool,
    ) -> Result<(), Refusal> {
        let earlier = self.outcomes(&lesson, bookmark.since);
        let start = bookmark.step_in(&lesson).unwrap_or_else(|| {
            self.show([Block::Note(msg!("resume-changed"))]);
            after_those_done(&lesson, |at| earlier[at].is_some())
                .unwrap_or(lesson.steps.len().saturating_sub(1))
        });
        let work = lesson.steps.get(start).map(|step| bookmark.work_on(step)).unwrap_or_default();
        self.study(lesson, Plan { start, test, earlier, work, only: false }, Some(bookmark.since))
    }

    /// With no bookmark to go back to: the first exercise of the course that is not solved.
    fn first_unfinished(&mut self) -> Result<bool, Refusal> {
        let has_answered = self.learner.has_answered();
        let standings = if has_answered { standings(&self.learner)? } else { Vec::new() };
        let mut course = standings.iter().filter_map(|standing| Some((standing.index?, standing)));
        let unfinished = course.find(|(_, standing)| standing.needs_work()).map(|(at, _)| at);
        let Some(at) = unfinished.or((!has_answered).then_some(0)) else { return Ok(false) };
        self.playlist = Playlist::course(at);
        let lesson = self.playlist.lesson()?;
        let plan = self.unsolved(&lesson).unwrap_or_default();
        self.study(lesson, plan, Some(EVER))?;
        Ok(true)
    }

    /// What the learner has made of each step, on the pass that began at `since`.
    fn outcomes(&self, lesson: &Lesson, since: Sequence) -> Vec<Option<Outcome>> {
        let worked = self.learner.records().worked(&self.learner.name, Selection::Lesson(&lesson.id));
        let outcome = |Worked { question, answers }: Worked| {
            Some((
                question.key.clone(),
                Outcome::of(answers.iter().filter(|record| record.sequence() >= since))?,
            ))
        };
        let outcomes: HashMap<_, _> = worked.into_iter().flatten().filter_map(outcome).collect();
        lesson.steps.iter().map(|step| outcomes.get(&StepKey::of(step)).copied()).collect()
    }
}

/// The first exercise that is not `done`, or the explanations that lead up to it.
fn after_those_done(lesson: &Lesson, done: impl Fn(usize) -> bool) -> Option<usize> {
    let asks = |at: &usize| lesson.steps[*at].kind.asks;
    let open = (0..lesson.steps.len()).filter(asks).find(|&at| !done(at))?;
    Some((0..open).rfind(asks).map_or(0, |before| before + 1))
}
