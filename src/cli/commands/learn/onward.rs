//! What comes after a lesson.

use crate::cli::Failure;
use crate::cli::commands::lessons::{self, Shown, Standing, Tested};
use crate::cli::commands::progress::hand_in;
use crate::cli::commands::review;
use crate::cli::repl::{Repl, now};
use crate::progress::Bookmark;
use crate::text::{Block, Text, msg};
use crate::tutor::Lobby;

/// After a lesson, offers the next; after a test, the first lesson that it showed to need work.
pub fn onward(repl: &mut Repl, covered: &[String], missed: &[String]) -> Result<(), Failure> {
    let playlist = &repl.playlist;
    let ids = repl.playlist.ids();
    let [covered, missed] = [covered, missed]
        .map(|among| (0..ids.len()).filter(|&at| among.iter().any(|id| id == ids[at])).collect::<Vec<_>>());
    let mut tested = Tested::default();
    let mut blocks = Vec::new();
    if playlist.path.is_none() {
        tested = Tested::of(&repl.learner);
        repl.learner.store([tested.note(&ids, playlist.at, &covered, &missed)], repl.env);
        if !covered.is_empty() {
            let standings = lessons::standings(&repl.learner)?;
            let known = standings.into_iter().filter(Standing::is_only_known).count();
            blocks.extend(msg!("learn-known", count = known).when(known > 0));
        }
    }
    let titles: Vec<Text> = missed.iter().filter_map(|&at| playlist.title(at)).collect();
    blocks.extend(msg!("learn-revisit", titles = Text::Series(titles)).when(!missed.is_empty()));

    // Whoever has chosen a lesson that they know is going through them anyway.
    let is_known = |at: usize| tested.get(ids[at]) == Some(Shown::Known);
    let after = |last: usize| (last + 1..ids.len()).find(|&at| is_known(playlist.at) || !is_known(at));
    // A placement quiz stands last, and leads on from the last lesson that it covers.
    let next = missed.first().copied().or_else(|| after(playlist.at)).or_else(|| after(*covered.last()?));
    let offer = next.and_then(|at| Some((playlist.title(at)?, ids[at].to_owned())));
    let lobby = Lobby::new(offer, ids.get(playlist.at).map(|&id| id.to_owned()));
    if let Some(at) = next {
        repl.learner.move_on(Bookmark { since: now(), ..playlist.place(at) }, repl.env);
    }
    repl.show(blocks.into_iter().map(Block::Prose).chain(review::offer(&repl.learner)));
    repl.show(repl.playlist.path.is_some().then(hand_in::offer));
    repl.begin(lobby)
}
