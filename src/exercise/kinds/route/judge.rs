//! Whether a legal move keeps to a route's rules, finishes it, or leaves no way to.

use super::Route;
use crate::chess::{Move, Position};
use crate::exercise::{Code, Exercise, Reason, Reply};
use crate::search::route::{Walk, shortest};
use crate::search::{Budget, OverBudget};
use crate::text::{Mark, Text, msg};

/// No one walks further, and `undo` keeps every earlier state.
const MOST_MOVES: usize = 1000;

impl Route {
    fn ends(&self, position: &Position, m: Move, budget: &Budget) -> Result<bool, OverBudget> {
        self.goal.as_ref().map_or(Ok(true), |goal| goal.meets(&goal.trial(position, m, budget)))
    }

    pub(super) fn search(
        &self,
        walk: &Walk,
        limit: Option<usize>,
        budget: &Budget,
    ) -> Result<Option<Vec<Move>>, OverBudget> {
        shortest(walk, |position, m| self.ends(position, m, budget), limit, budget)
    }

    pub(super) fn left(&self) -> Option<usize> {
        self.limit.map(|limit| limit.saturating_sub(self.played.len()))
    }

    pub(super) fn best(&self, budget: &Budget) -> Result<Option<Vec<Move>>, OverBudget> {
        self.search(&self.walk, self.left(), budget)
    }

    /// Plays a legal move, unless it breaks the route's own rules or leaves no way to finish. The
    /// reply names it after the `earlier` moves of its line.
    pub(super) fn play(&mut self, m: Move, earlier: Text, budget: &Budget) -> Reply {
        let next = self.walk.after(m);
        let Ok(finished) =
            (if next.has_collected_all() { self.ends(&self.walk.position, m, budget) } else { Ok(false) })
        else {
            return Reply::undecided(msg!("undecided"));
        };
        if !finished && self.played.len() >= MOST_MOVES {
            return Reply::undecided(msg!("route-too-long", most = MOST_MOVES));
        }
        if let Some(reason) =
            self.forbids(m).or_else(|| if finished { None } else { self.dead_end(m, budget) })
        {
            return Reply::wrong(reason)
                .show_reasons(self.diagram().mark(m.from, Mark::Focus).mark(m.to, Mark::Wrong));
        }
        let mut played = if let Text::Moves(moves) = earlier { moves } else { vec![earlier] };
        played.push(Text::chess_move(&self.walk.position, m));
        let played = Text::Moves(played);
        self.walk = next;
        self.played.push(m);
        let moves = self.played.len();
        let fewest = self.fewest;
        let reply = match (finished, moves > fewest) {
            (true, false) => Reply::right(msg!("route-best", played = played, moves = moves)),
            (true, true) => {
                Reply::right(msg!("route-longer", played = played, moves = moves, fewest = fewest))
            }
            (false, _) => Reply::advance(msg!("route-played", played = played).then(self.remaining())),
        };
        reply.show(self.diagram())
    }

    fn forbids(&self, m: Move) -> Option<Reason> {
        let board = self.walk.position.board();
        if let Some(piece) = self.walk.piece.filter(|&piece| piece != m.from) {
            return Some(
                Reason::new(Code::WrongPiece, msg!("route-only", piece = Text::piece_on(board, piece)))
                    .blame(piece),
            );
        }
        let dangers = Some(self.walk.dangers(m)).filter(|dangers| self.walk.safe && dangers.any())?;
        let text = msg!(
            "route-unsafe",
            to = m.to,
            piece = Text::piece_on(board, m.from),
            attackers = Text::pieces_on(board, dangers)
        );
        Some(Reason::new(Code::Attacked, text).blame(dangers).lines(dangers, m.to))
    }

    /// Why the route cannot be finished after `m`, where the search proves it.
    fn dead_end(&self, m: Move, budget: &Budget) -> Option<Reason> {
        let next = self.walk.after(m);
        let left = self.left().map(|left| left.saturating_sub(1));
        if self.search(&next, left, budget) != Ok(None) {
            return None;
        }
        let piece = Text::piece_on(self.walk.position.board(), m.from);
        let played = Text::chess_move(&self.walk.position, m);
        let (code, why) = match (left, self.search(&next, None, &budget.at_most(20_000))) {
            (Some(left), Ok(Some(rest))) => {
                (Code::TooSlow, msg!("route-too-slow", played = played, needed = rest.len(), left = left))
            }
            (Some(left), Err(OverBudget)) => {
                (Code::TooSlow, msg!("route-too-few", played = played, left = left))
            }
            _ => (Code::DeadEnd, msg!("route-dead-end", played = played)),
        };
        Some(Reason::new(code, why.then(msg!("route-stays", piece = piece))).blame(m.from))
    }

    fn remaining(&self) -> Text {
        let stars = self.walk.stars;
        let prey = self.walk.prey();
        Text::from(msg!("route-stars-left", stars = stars).when(stars.any()))
            .then(msg!("route-prey-left", count = prey.len()).when(prey.any()))
            .then(self.left().map(|left| msg!("route-moves-left", left = left)))
    }
}
