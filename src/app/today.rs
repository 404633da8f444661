//! The daily sitting: a few reviews, the next piece of the course, and something to play.

use super::standing::Standing;
use super::{App, Refusal, review, standings};
use crate::drill::Order;
use crate::text::{Block, Lang, msg};
use crate::tutor::{Lobby, Offer, Request, Session};

/// With about a minute for each exercise and less for a review, these leave a few of the ten minutes for play.
const REVIEWS: usize = 4;
pub(super) const EXERCISES: usize = 6;

/// The lesson after which a learner can play a game of pawns.
const PAWN: &str = "pawn";
/// What to play before that.
const STARS: &str = "route rook level 1 count 3";
/// What takes the place of a lesson once the course is done.
const AFTER_THE_COURSE: &str = "tactics count 5";

/// The part of the sitting that is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Agenda {
    #[default]
    NoSitting,
    Review,
    Lesson,
}

impl Agenda {
    pub fn is_at_lesson(self) -> bool {
        self == Self::Lesson
    }
}

impl App {
    pub(super) fn today(&mut self) -> Result<(), Refusal> {
        self.turn(Session::close);
        let mut due = review::due_from_earlier_days(&self.learner, self.now);
        due.truncate(REVIEWS);
        let has_reviews = !due.is_empty();
        self.show([Block::Prose(msg!("today-plan", reviews = has_reviews))]);
        self.agenda = Agenda::Review;
        if has_reviews { self.go_over(&due) } else { self.go_on_today() }
    }

    /// Begins the next part, when one has ended.
    pub(super) fn go_on_today(&mut self) -> Result<(), Refusal> {
        match std::mem::take(&mut self.agenda) {
            Agenda::NoSitting => {}
            Agenda::Review => {
                self.agenda = Agenda::Lesson;
                if !self.resume_course()? {
                    self.drill(Order::parse(AFTER_THE_COURSE, Lang::En)?);
                }
            }
            Agenda::Lesson => {
                let game = self.something_to_play(&standings(&self.learner)?);
                self.show([Block::Prose(msg!("today-done"))]);
                self.begin(Lobby { game: Some(game), ..Lobby::default() });
            }
        }
        Ok(())
    }

    /// The fullest game whose rules the learner has met.
    fn something_to_play(&self, standings: &[Standing]) -> Offer {
        let met = || standings.iter().filter(|lesson| lesson.index.is_some() && lesson.is_met());
        match met().filter_map(|lesson| lesson.opponent).max() {
            Some(level) => self.whole_game(level),
            None if met().any(|lesson| lesson.id == PAWN) => {
                self.game_offer(msg!("today-pawns"), PAWN.to_owned())
            }
            None => Offer { ask: msg!("today-stars"), request: Request::Drill(STARS.to_owned()) },
        }
    }
}
