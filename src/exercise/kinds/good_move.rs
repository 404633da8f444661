//! `good-move`: any move in which the judge finds no mistake.

use super::{Built, Kind};
use crate::chess::{Move, Position};
use crate::exercise::playout::{self, Playout, Situation};
use crate::exercise::{
    Answer, Context, Expects, Finding, Idea, Keys, Reply, Setting, advice, king, refutation,
};
use crate::search::Budget;
use crate::search::judge::{Comparison, Grade, Judge, Line, THOROUGH, chances};
use crate::text::{Text, msg};

pub const KIND: Kind = Kind::new("good-move", &[], build);

/// The most good moves that an answer key lists, and how far behind the best one may seem at a glance.
const CONTENDERS: (usize, i32) = (6, 250);

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.playable(keys)?;
    if position.count_moves() < 2 {
        return Err(keys.error("board", msg!("good-move-no-choice", side = position.turn())));
    }
    Ok(playout::build(GoodMove { now: Situation::new(position) }))
}

#[derive(Clone)]
struct GoodMove {
    now: Situation,
}

fn compare(position: &Position, m: Move, budget: &Budget) -> Option<Comparison> {
    Judge::new(position, budget).compare(m, &position.legal_moves()).ok()
}

impl GoodMove {
    /// Best play, starting with a move that would be accepted.
    fn best(&self, budget: &Budget) -> Option<Line> {
        let position = &self.now.position;
        let first = Judge::new(position, budget).best(THOROUGH).ok()?;
        let objection = |line: &Line| {
            compare(position, line.first(), budget)
                .filter(|it| refutation::is_mistake(position, it) || it.grade() == Grade::Lesser)
                .map(|it| it.rival)
        };
        std::iter::successors(Some(first), objection).take(4).last()
    }
}

impl Playout for GoodMove {
    const EXPECTS: Expects = Expects::Move;

    fn situation(&self) -> &Situation {
        &self.now
    }

    fn ask(&self) -> Text {
        msg!("good-move-ask", side = self.now.position.turn())
    }

    fn judge(&mut self, m: Move, context: &Context) -> Reply {
        let position = self.now.position;
        let played = Text::chess_move(&position, m);
        let Some(comparison) = compare(&position, m, context.budget) else {
            return Reply::undecided(msg!("undecided"));
        };
        if refutation::is_wrong(&position, &comparison) {
            return refutation::refute(&position, &comparison)
                .reply()
                .opening(msg!("move-named", played = played));
        } else if refutation::is_mistake(&position, &comparison) {
            // The judge is not sure enough of so small a slip to count it against the learner.
            let why = refutation::refute(&position, &comparison).reason.text;
            let text =
                msg!("move-named", played = played).then(why).then(msg!("tactic-better", good = false));
            return Reply::new(Finding::SecondBest, text.then(msg!("tactic-try-again")));
        } else if refutation::passes_up(&position, &comparison) {
            return Reply::new(Finding::SecondBest, msg!("line-lesser", played = played));
        }
        self.now.play(m);
        let points = advice::points(&position, &comparison.played);
        let diagram = points.first().map_or_else(|| king::after(&position, m), |point| point.diagram());
        let text =
            msg!("good-move-found", played = played).then(advice::reason(&position, &comparison.played));
        Reply { ideas: points.iter().map(|point| point.idea).collect(), ..Reply::right(text).show(diagram) }
    }

    fn hints(&self, expected: Option<Move>, context: &Context) -> Vec<Text> {
        let position = &self.now.position;
        let line = expected
            .and_then(|m| Some(compare(position, m, context.budget)?.played))
            .or_else(|| self.best(context.budget));
        line.map(|line| advice::ladder(position, &line)).unwrap_or_default()
    }

    fn solution(&self, context: &Context) -> Option<Vec<Answer>> {
        Some(vec![Answer::Move(self.now.position, self.best(context.budget)?.first())])
    }

    fn is_proved(&self, _: &Context) -> bool {
        false
    }

    fn idea(&self, context: &Context) -> Option<Idea> {
        let best = Judge::new(&self.now.position, context.budget).best(THOROUGH / 3).ok()?;
        advice::points(&self.now.position, &best).first().map(|point| point.idea)
    }

    fn contenders(&self, context: &Context) -> Vec<Move> {
        let (most, margin) = CONTENDERS;
        let least = self.best(context.budget).map_or(0, |best| chances(best.score) - margin);
        Judge::new(&self.now.position, context.budget).contenders(least, most)
    }
}
