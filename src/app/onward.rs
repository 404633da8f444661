//! What comes after a lesson.

use super::standing::Standing;
use super::tested::{TestResult, Tested};
use super::{App, Refusal, review, standings};
use crate::lesson::course;
use crate::progress::setting;
use crate::search::opponent::Level;
use crate::text::{Block, Text, msg};
use crate::tutor::{Conversation, Lobby, Offer, Request};

impl App {
    /// How the learner stands in the present lesson, unless it asks nothing.
    pub fn standing(&self) -> Option<Standing> {
        let id = *self.playlist.ids().get(self.playlist.at)?;
        let mut standings = standings(&self.learner).ok()?.into_iter().filter(|its| its.id == id);
        if self.playlist.path.is_none() { standings.next() } else { standings.next_back() }
            .filter(|its| its.total > 0)
    }

    /// What the lesson that has just ended has earned.
    fn stars(&self) -> Option<Text> {
        let standing = self.standing()?;
        Some(msg!(
            "lesson-stars",
            stars = standing.stars(),
            mastered = standing.mastered,
            total = standing.total
        ))
    }

    pub(super) fn whole_game(&self, level: Level) -> Offer {
        self.game_offer(msg!("lobby-game", level = level.number()), level.number().to_string())
    }

    /// The offer of the game that `play WORDS` starts. One that is unfinished comes first, since a new game would replace it.
    pub(super) fn game_offer(&self, ask: Text, words: String) -> Offer {
        match self.learner.recall(setting::GAME) {
            Some(_) => Offer { ask: msg!("lobby-game-unfinished"), request: Request::Play(String::new()) },
            None => Offer { ask, request: Request::Play(words) },
        }
    }

    /// After a lesson, offers the next; after a test, the first lesson that it showed to need work.
    pub(super) fn onward(&mut self, covered: &[String], missed: &[String]) -> Result<(), Refusal> {
        let playlist = &self.playlist;
        let ids = playlist.ids();
        let [covered, missed] = [covered, missed].map(|among| {
            (0..ids.len()).filter(|&at| among.iter().any(|id| id == ids[at])).collect::<Vec<_>>()
        });
        let mut tested = Tested::default();
        let mut said = Vec::from_iter(self.stars().filter(|_| covered.is_empty() && !playlist.test));
        if playlist.path.is_none() {
            tested = Tested::of(&self.learner);
            self.learner.add([tested.note(&ids, playlist.at, &covered, &missed)]);
            if !covered.is_empty() {
                let known = standings(&self.learner)?.into_iter().filter(Standing::is_only_known).count();
                said.extend(msg!("learn-known", count = known).when(known > 0));
            }
        }
        let titles: Vec<Text> = missed.iter().filter_map(|&at| playlist.title(at)).collect();
        said.extend(msg!("learn-revisit", titles = Text::Series(titles)).when(!missed.is_empty()));

        // Lessons that a test has shown to be known are passed over, unless the learner has just chosen one.
        let is_known = |at: usize| tested.get(ids[at]) == Some(TestResult::Known);
        let after = |last: usize| playlist.after(last).find(|&at| is_known(playlist.at) || !is_known(at));
        // The placement quiz is the course's last lesson, so it leads on from the first lesson that it covers.
        let next =
            missed.first().copied().or_else(|| after(playlist.at)).or_else(|| after(*covered.first()?));
        let bookmark = next.map(|at| playlist.bookmark(at));
        let side_trip = Some(playlist.at + 1)
            .filter(|&at| playlist.is_optional(at) && next != Some(at) && !playlist.test);
        said.extend(side_trip.and_then(|at| {
            let name = if playlist.path.is_none() { course()[at].number.as_str() } else { ids[at] };
            Some(msg!("lobby-side-trip", title = playlist.title(at)?, name = name))
        }));
        let opponent = playlist.lesson()?.opponent.filter(|_| !playlist.test);
        // A pipe's next line was written for the next lesson.
        said.extend(
            opponent
                .filter(|_| !self.interactive)
                .map(|level| msg!("lobby-game-piped", level = level.number())),
        );
        let lobby = Lobby {
            game: opponent.filter(|_| self.interactive).map(|level| self.whole_game(level)),
            offer: next.and_then(|at| Some((playlist.title(at)?, at))),
            again: Some(playlist.at),
            leads_to_test: playlist.path.is_some() && playlist.test,
        };
        let is_homework = playlist.path.is_some() && !self.files.reach_teacher();
        if let Some(bookmark) = bookmark {
            self.learner.move_on(&bookmark);
        }
        self.show(said.into_iter().map(Block::Prose));
        if self.agenda.is_at_lesson() {
            return self.go_on_today();
        }
        self.show(review::offer(&self.learner, self.now).filter(|_| !lobby.is_test()));
        self.show(is_homework.then_some(Block::Note(msg!("hand-in-offer"))));
        self.begin(lobby);
        Ok(())
    }
}
