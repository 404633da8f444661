//! A tactic that one move has solved, played on by the learner as far as the capture.

use std::sync::Arc;

use super::Attempt;
use crate::exercise::setback::best_play;
use crate::exercise::{Context, PlayedBy, Ply, Reply, Step, Surroundings};
use crate::source::Fields;
use crate::text::{Lang, Text, msg};

/// A longer line has more in it than the one tactic.
const MOST_PLIES: usize = 5;

impl Attempt {
    /// The rest of the tactic that `reply` has just called right, if there is something still to take. The
    /// reply then tells the opponent's answer, and no longer the whole line.
    pub fn finish(&self, reply: &mut Reply, context: &Context) -> Option<Self> {
        let start = reply.played.first().filter(|ply| Some(&ply.m) == reply.winning.first())?.before;
        let plies = Ply::line(&start, &reply.winning, PlayedBy::Tutor);
        let prize = |&at: &usize| {
            let Ply { before, m, .. } = plies[at];
            Some(before.board().role_at(before.captured(m)?)?.value())
        };
        // The first of the learner's captures that takes the most.
        let captures = (2..plies.len().min(MOST_PLIES)).step_by(2).filter(|at| prize(at).is_some());
        let last = captures.min_by_key(|at| std::cmp::Reverse(prize(at)))?;
        let answer = plies[1];
        let moves: Vec<String> = reply.winning[2..=last].iter().map(ToString::to_string).collect();
        let fields = Fields::default()
            .with("kind", "line")
            .with("board", answer.before.fen())
            .with("played", answer.m.to_string())
            .with("moves", moves.join(" "))
            .with("view", self.view.name());
        let step =
            Step::gradable(&fields, &Surroundings { lang: Lang::En, previous: None, budget: context.budget })
                .ok()?;
        let told = std::mem::take(&mut reply.message).without(&best_play(&start, &reply.winning));
        reply.message = told.then(msg!(
            "tactic-answers",
            side = answer.before.turn(),
            played = Text::chess_move(&answer.before, answer.m)
        ));
        reply.played.push(answer);
        Some(Self::new(Arc::new(step)))
    }
}
