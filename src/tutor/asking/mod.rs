//! One question put to the learner, as lessons, drills and reviews all put it.

mod commands;
mod finish;

use std::sync::Arc;

use super::again::Way;
use super::{Turn, Unread};
use crate::chess::Position;
use crate::drill::Topic;
use crate::exercise::{Attempt, Context, Finding, Question, Reply, Step, Verdict, WrittenStep};
use crate::progress::{Action, Answered, Event, Millis, Origin, Outcome, Skill, Work};
use crate::text::{Block, Diagram, Lang, msg};

pub struct Asking {
    attempt: Attempt,
    origin: Origin,
    blindfold: bool,
    /// When the question was put or last answered.
    since: Millis,
    /// The replies to every answer so far.
    replies: Vec<Reply>,
    outcome: Option<Outcome>,
    /// What has brought the attempt to its present state.
    actions: Vec<Action>,
    /// What `restart` has just cleared, for `undo` to bring back.
    cleared: Vec<Action>,
    /// Counted here, since the attempt would count a replayed mistake again.
    mistakes: usize,
    /// The moves that the engine could not judge. What follows one is no first try.
    unjudged: usize,
    /// What counts as hints besides the attempt's own: those taken before the learner last quit, and take-backs in a game.
    other_help: usize,
    /// The explanation that it follows in its lesson.
    explanation: Option<WrittenStep>,
    /// The ways in which it has been explained again.
    ways: Vec<Way>,
    /// How many replies there were at the last demonstration, so that a mistake is played out only once unasked.
    refuted: usize,
    /// Whether a tactic that one move solves is then played on to the capture.
    finishes: bool,
    /// While the tactic is played out, `attempt` is that continuation, and the solved step is kept here.
    solved: Option<finish::Solved>,
}

impl Asking {
    pub fn new(step: Arc<Step>, origin: Origin, now: Millis) -> Self {
        let mut attempt = Attempt::new(step);
        if matches!(origin, Origin::Test(_)) {
            attempt.never_guess_spelling();
        }
        Self {
            attempt,
            origin,
            blindfold: false,
            since: now,
            replies: Vec::new(),
            outcome: None,
            actions: Vec::new(),
            cleared: Vec::new(),
            mistakes: 0,
            unjudged: 0,
            other_help: 0,
            explanation: None,
            ways: Vec::new(),
            refuted: 0,
            finishes: true,
            solved: None,
        }
    }

    /// Sets the question up as it was left. Nothing is shown, stored or counted again.
    pub fn take_up(&mut self, work: Work, context: &Context) {
        self.mistakes = work.mistakes;
        self.unjudged = work.unjudged;
        self.other_help = work.hints;
        self.replay(work.actions, context);
    }

    /// What [`Asking::take_up`] needs.
    pub fn work(&self) -> Work {
        Work {
            actions: self.actions.clone(),
            hints: self.hints(),
            mistakes: self.mistakes,
            unjudged: self.unjudged,
            ..Work::default()
        }
    }

    fn hints(&self) -> usize {
        self.other_help.saturating_add(self.attempt.hints_used())
    }

    fn is_clean(&self) -> bool {
        self.mistakes == 0 && self.unjudged == 0 && self.hints() == 0
    }

    fn replay(&mut self, actions: Vec<Action>, context: &Context) {
        for action in actions {
            match &action {
                Action::Line { typed, lang } => {
                    let lang = Lang::parse(lang).unwrap_or(context.lang);
                    // Another release may grade it otherwise, and only the learner may end a step.
                    if self.attempt.answer(typed, &Context { lang, ..*context }).ended {
                        self.attempt.undo();
                        return;
                    }
                }
                Action::Undo => _ = self.attempt.undo(),
            }
            self.actions.push(action);
        }
    }

    /// The same question, with the pieces listed and never drawn.
    pub fn blindfold(self, blindfold: bool) -> Self {
        Self { blindfold, ..self }
    }

    pub fn following(self, explanation: Option<WrittenStep>) -> Self {
        Self { explanation, ..self }
    }

    /// The same question, over as soon as it is solved.
    pub fn hurried(self, hurried: bool) -> Self {
        Self { finishes: !hurried, ..self }
    }

    pub fn step(&self) -> &Arc<Step> {
        self.solved.as_ref().map_or(&self.attempt, |solved| &solved.own).step()
    }

    /// What a drill has more of: the skill that the step names, or else the tactic that it turns on.
    pub fn skill(&self, context: &Context) -> Option<Skill> {
        let tactic = || Topic::teaching(Attempt::new(Arc::clone(self.step())).idea(context)?);
        Skill::of(self.step()).or_else(|| Some(Skill::new(tactic()?, None)))
    }

    /// Whether it is solved and stored, though its tactic is still being played out.
    pub fn is_finishing(&self) -> bool {
        self.solved.is_some()
    }

    /// `None` until the question is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn replies(&self) -> &[Reply] {
        &self.replies
    }

    /// One try and no hints, with the verdict kept for the end.
    fn is_test(&self) -> bool {
        matches!(self.origin, Origin::Test(_))
    }

    fn seen(&self, diagram: Diagram) -> Diagram {
        Diagram { blindfold: self.blindfold, ..diagram }
    }

    pub fn board(&self) -> (Diagram, Position) {
        (self.seen(self.attempt.diagram()), self.attempt.position())
    }

    pub fn flip(&mut self) {
        self.attempt.flip();
    }

    pub fn show(&self, turn: &mut Turn) {
        turn.say(Block::Prose, self.attempt.step().text.clone());
        self.show_board(turn);
        self.remind(turn);
    }

    fn show_board(&self, turn: &mut Turn) {
        turn.draw(self.attempt.shows_board().then(|| self.board().0));
        turn.say(Block::Note, self.attempt.facts().text().when(self.outcome.is_none()));
    }

    pub fn question(&self) -> Question {
        match (self.outcome, &self.solved) {
            (Some(_), _) => Question::go_on(),
            (None, Some(_)) => Question { ask: msg!("finish-ask"), ..self.attempt.question() },
            (None, None) => self.attempt.question(),
        }
    }

    pub fn remind(&self, turn: &mut Turn) {
        turn.ask(self.question());
    }

    /// See [`super::Conversation::claims`].
    pub fn claims(&self, line: &str, context: &Context) -> bool {
        self.outcome.is_none() && self.attempt.claims(line, context)
    }

    /// Grades a line. Unless that ends the question, the question is put again.
    pub fn hear(&mut self, line: &str, turn: &mut Turn) -> Result<(), Unread> {
        if line.trim().is_empty() && self.step().kind.asks {
            self.remind(turn);
            return Ok(());
        }
        let before = self.attempt.diagram();
        let position = self.attempt.position();
        let mut reply = self.attempt.answer(line, &turn.context);
        if reply.verdict() == Verdict::Unclear {
            return Err(Unread(reply.text()));
        }
        if self.solved.is_some() {
            self.hear_finish(&position, reply, turn);
            return Ok(());
        }
        self.mistakes = self.mistakes.saturating_add(reply.verdict().is_mistake().into());
        if !reply.verdict().is_mistake() || !reply.praise.is_empty() || before != self.attempt.diagram() {
            self.actions
                .push(Action::Line { typed: line.to_owned(), lang: turn.context.lang.code().to_owned() });
            self.cleared.clear();
        }
        reply.diagrams = reply.diagrams.into_iter().map(|diagram| self.seen(diagram)).collect();
        self.unjudged = self.unjudged.saturating_add(reply.is_unjudged().into());
        self.outcome = self.outcome_of(&reply);
        if self.step().kind.asks {
            self.record(line, &reply, turn);
            if !self.begin_finish(&mut reply, turn) {
                self.tell(&reply, turn);
            }
        }
        if self.outcome.is_some() && !self.is_test() {
            turn.say(Block::Prose, self.step().after.clone());
        }
        Ok(())
    }

    /// How the question stands after `reply`. In a test, anything but a right answer or a part of one ends it.
    fn outcome_of(&self, reply: &Reply) -> Option<Outcome> {
        let solved = if self.is_clean() { Outcome::FirstTry } else { Outcome::Solved };
        match reply.finding {
            _ if !self.is_test() => {
                reply.ended.then_some(if reply.solves() { solved } else { Outcome::Missed })
            }
            Finding::Right | Finding::AsGood => Some(solved),
            Finding::Advance | Finding::Played | Finding::Partial | Finding::HalfTruth { .. } => None,
            _ if reply.is_unjudged() => Some(Outcome::Unjudged),
            _ => Some(Outcome::Missed),
        }
    }

    fn record(&mut self, line: &str, reply: &Reply, turn: &mut Turn) {
        turn.events.push(Event::Answered(Box::new(Answered {
            origin: self.origin.clone(),
            step: Arc::clone(self.step()),
            typed: line.trim().to_owned(),
            lang: turn.context.lang,
            reply: reply.clone(),
            solved: self.outcome.is_some_and(Outcome::is_solved),
            hints: self.hints(),
            mistakes: self.mistakes,
            took: (turn.now - self.since).max(0),
        })));
        // A second-best move or a dead end is no mistake, so this is what shows that it has ended a test's question.
        if self.outcome == Some(Outcome::Missed) && !reply.verdict().is_mistake() {
            turn.events.push(self.giving_up(&turn.context));
        }
        self.since = turn.now;
        self.replies.push(reply.clone());
    }

    fn tell(&self, reply: &Reply, turn: &mut Turn) {
        if self.is_test() && self.outcome.is_some() {
            return turn.say(Block::Note, msg!("test-recorded"));
        }
        turn.reply(reply);
        if self.outcome.is_some() {
            return;
        }
        let is_undone = |diagram: &Diagram| {
            diagram.caption.is_some()
                || reply.wants_another() && diagram.board != *self.attempt.position().board()
        };
        if reply.diagrams.last().is_some_and(is_undone) {
            turn.draw([self.board().0.caption(msg!("caption-taken-back"))]);
        } else if reply.verdict() == Verdict::Continue && !reply.is_partial() && reply.diagrams.is_empty() {
            self.show_board(turn);
        }
        let stuck = reply.verdict().is_mistake() && self.mistakes == 2 && self.hints() == 0;
        turn.say(Block::Note, msg!("asking-stuck").when(stuck));
        self.remind(turn);
    }

    fn giving_up(&self, context: &Context) -> Event {
        let missed = self.attempt.idea(context);
        Event::GaveUp {
            origin: self.origin.clone(),
            step: Arc::clone(self.step()),
            hints: self.hints(),
            missed,
        }
    }
}
