//! From an address to its screen or its activity.

use super::Visit;
use crate::app::{Refusal, Start};
use crate::drill::Order;
use crate::page::request::{Action, Request};
use crate::page::route::Route;
use crate::page::shelf::{self, GAME};
use crate::progress::{Bookmark, Millis};
use crate::text::{Lang, msg};
use crate::tutor::game::GameOptions;

/// The word in a game's address that turns its coach off.
const NO_COACH: &str = "alone";

impl Visit {
    /// Goes to the request's address, unless that is open already.
    pub(super) fn follow(&mut self, request: &Request, now: Millis) -> Result<(), Refusal> {
        if request.route == self.route && !self.route.is_empty() && !matches!(request.action, Action::Restart)
        {
            return Ok(());
        }
        let route =
            if request.route.is_empty() { Some(self.first.clone()) } else { Route::parse(&request.route) };
        let opened =
            route.ok_or_else(|| msg!("page-no-such-lesson").into()).and_then(|route| self.open(route, now));
        if opened.is_err() {
            self.open(Route::Home, now)?;
        }
        opened
    }

    /// Leaves whatever is open, and goes to `route`.
    pub(super) fn open(&mut self, route: Route, now: Millis) -> Result<(), Refusal> {
        let closed = self.app.close(now);
        self.keep_notices(&closed);
        self.scene = None;
        let route = self.admitted(route);
        self.route = route.to_string();
        self.opened = route;
        if let Some(start) = self.start()? {
            let frame = self.app.turn_to(start, now)?;
            self.show(frame, now);
        }
        Ok(())
    }

    /// `None` for a screen that is only looked at.
    fn start(&self) -> Result<Option<Start>, Refusal> {
        let learner = self.app.learner();
        Ok(Some(match &self.opened {
            Route::Home | Route::Drills | Route::Games | Route::Progress | Route::Paste => return Ok(None),
            Route::Continue => {
                // If the last lesson cannot be had, the course goes on.
                let last = learner.bookmark(Bookmark::LAST).and_then(|last| self.shelf.source_of(&last));
                let _ = last.map(|source| self.shelf.fetch(&source, learner));
                Start::Continue
            }
            Route::Today => Start::Today,
            Route::Review => Start::Review,
            Route::Lesson { source, test } => {
                let (path, at) = self.shelf.fetch(source, learner)?;
                Start::Listed { path, at, test: *test }
            }
            Route::Drill(words) => Start::Drill(Order::parse(words, Lang::En)?),
            Route::Play(words) => {
                let options = GameOptions::read(&words.replace(NO_COACH, ""), Lang::En)?;
                Start::Game(GameOptions { no_coach: words.contains(NO_COACH), ..options })
            }
            Route::Board => Start::FreeBoard(String::new()),
            Route::Analysis => {
                self.shelf.hold_game(learner.recall(&shelf::key(GAME)).unwrap_or_default());
                Start::Analysis(GAME.to_owned(), None)
            }
        }))
    }
}
