//! What a learner may do with a question besides answering it.

use super::Asking;
use crate::chess::Game;
use crate::exercise::{Expects, Solution};
use crate::progress::{Action, Outcome};
use crate::search::judge::Variant;
use crate::text::{Block, Text, Tone, msg};
use crate::tutor::again::{self, Showing, Slide, Way};
use crate::tutor::coach::answers;
use crate::tutor::command::{HINT, RESTART, SKIP, SOLUTION, STANDING, UNDO, WHY};
use crate::tutor::{Command, Turn};

impl Asking {
    pub fn commands(&self) -> Vec<Command> {
        if self.is_test() {
            return vec![SKIP];
        }
        let is_game = self.question().expects == Expects::GameMove;
        [HINT, WHY, SOLUTION, UNDO, RESTART, SKIP].into_iter().chain(is_game.then_some(STANDING)).collect()
    }

    /// Carries out one of [`Asking::commands`]. `skip` and `solution` end the question.
    pub fn obey(&mut self, command: Command, rest: &str, turn: &mut Turn) {
        let open = self.outcome.is_none() && self.step().kind.asks;
        match command {
            SKIP => return self.give_up(turn),
            SOLUTION if open => return self.reveal(turn),
            HINT if open => turn.say(Block::Hint, self.attempt.hint(&turn.context)),
            WHY if rest.trim_end_matches('?').is_empty()
                && let Some(slides) = self.refutation() =>
            {
                return self.demonstrate(slides, turn);
            }
            // "Why not?", after a move against the rules or a stray square: the reply has been read, and did not help.
            WHY if rest.trim_end_matches('?').is_empty() && open && self.has_just_erred() => {
                let reasons = self.replies.last().map_or(&[][..], |reply| reply.reasons());
                turn.say(
                    Block::Prose,
                    reasons.iter().take(2).map(|reason| reason.text.clone()).collect::<Text>(),
                );
                return self.explain(turn);
            }
            WHY => self.why(rest, turn),
            UNDO if open && self.attempt.undo() => {
                self.actions.extend(self.solved.is_none().then_some(Action::Undo));
                self.count_take_back(turn);
                self.show_board(turn);
            }
            UNDO if open && !self.cleared.is_empty() => {
                let cleared = std::mem::take(&mut self.cleared);
                self.replay(cleared, &turn.context);
                turn.say(Block::Note, msg!("asking-brought-back"));
                self.show_board(turn);
            }
            UNDO => turn.verdict(Tone::Unsure, msg!("asking-nothing-to-undo")),
            RESTART => self.restart(turn),
            STANDING => turn.say(Block::Prose, self.standing(turn)),
            _ => turn.verdict(Tone::Unsure, msg!("explain-no-question")),
        }
        self.remind(turn);
    }

    fn restart(&mut self, turn: &mut Turn) {
        self.end_finish();
        let actions = std::mem::take(&mut self.actions);
        if self.outcome.take().is_some() {
            self.cleared.clear();
        } else if self.attempt.can_undo() {
            self.cleared = actions;
            self.count_take_back(turn);
        }
        self.attempt.restart();
        let way_back = msg!("asking-restart-undo").when(!self.cleared.is_empty());
        turn.say(Block::Note, msg!("asking-restarted").then(way_back));
        self.show_board(turn);
    }

    fn count_take_back(&mut self, turn: &mut Turn) {
        if self.step().kind.lenient {
            turn.say(Block::Note, msg!("asking-take-back-helps").when(self.is_clean()));
            self.other_help += 1;
        }
    }

    /// Whether `restart` would change anything.
    pub fn has_begun(&self) -> bool {
        self.attempt.can_undo() || self.outcome.is_some() || self.solved.is_some()
    }

    /// Explains in the next way that has something to show, and when all are used up gives a hint.
    pub fn explain(&mut self, turn: &mut Turn) {
        if let Some(slides) = self.refutation().filter(|_| self.refuted < self.replies.len()) {
            return self.demonstrate(slides, turn);
        }
        for way in Way::all(self) {
            if self.ways.iter().any(|&used| way.repeats(used)) {
                continue;
            }
            self.ways.push(way);
            let slides = way.slides(self, self.explanation.as_ref(), turn);
            if !slides.is_empty() {
                return self.demonstrate(slides, turn);
            }
        }
        if self.outcome.is_none() && self.step().kind.asks {
            self.obey(HINT, "", turn);
        } else {
            turn.say(Block::Prose, msg!("again-no-more"));
            self.remind(turn);
        }
    }

    /// Who is winning. A game without kings has a goal of its own, so there only the pieces are counted.
    fn standing(&self, turn: &Turn) -> Option<Text> {
        let position = self.attempt.position();
        let left = |side| position.board().side(side).len();
        match Variant::of(&position) {
            Variant::Chess => answers::standing(&Game::new(position), turn.context.budget),
            _ => {
                Some(msg!("asking-pieces-left", own = left(position.turn()), other = left(!position.turn())))
            }
        }
    }

    fn has_just_erred(&self) -> bool {
        self.replies.last().is_some_and(|reply| reply.verdict().is_mistake())
    }

    /// The last mistake, move by move, if the opponent had an answer to it.
    fn refutation(&self) -> Option<Vec<Slide>> {
        let reply = self.replies.last().filter(|_| self.has_just_erred() && !self.blindfold)?;
        Some(again::refutation(
            &reply.played,
            reply.reasons().iter().map(|reason| reason.text.clone()).collect(),
            self.board().0.view,
        ))
        .filter(|slides| !slides.is_empty())
    }

    fn demonstrate(&mut self, slides: Vec<Slide>, turn: &mut Turn) {
        self.refuted = self.replies.len();
        let has_boards = slides.iter().any(|slide| slide.diagram.is_some());
        if Showing::begin(slides, turn) {
            if has_boards {
                self.show_board(turn);
            }
            self.remind(turn);
        }
    }

    /// With nothing after it, `why` repeats the last reply.
    fn why(&mut self, query: &str, turn: &mut Turn) {
        let query = query.trim_end_matches('?');
        if !query.is_empty() {
            let (text, diagram) = self.attempt.why(query, &turn.context);
            turn.say(Block::Prose, text);
            turn.draw(diagram.map(|diagram| self.seen(diagram)));
        } else if let Some(reply) = self.replies.last() {
            turn.reply(reply);
            // The moves that stayed on the board are not made again.
            turn.played.retain(|ply| ply.taken_back);
        } else {
            turn.verdict(Tone::Unsure, msg!("asking-why-what"));
        }
    }

    fn give_up(&mut self, turn: &mut Turn) {
        self.end_finish();
        if self.outcome.is_none() && self.step().kind.asks {
            turn.events.push(self.giving_up(&turn.context));
        }
        self.outcome.get_or_insert(Outcome::Missed);
    }

    fn reveal(&mut self, turn: &mut Turn) {
        match self.attempt.play_out(&turn.context) {
            Some(Solution { told, played, last }) => {
                turn.say(Block::Hint, Text::Lines(vec![msg!("hint-answer", answer = told), last.text()]));
                turn.draw(last.diagrams.into_iter().map(|diagram| self.seen(diagram)));
                turn.played.extend(played);
            }
            None => turn.say(Block::Hint, msg!("undecided")),
        }
        turn.say(Block::Prose, self.step().after.clone());
        self.give_up(turn);
    }
}
