//! Where a game that has failed went wrong.

use super::terms::{Goal, Terms};
use crate::chess::{Game, Move, Position, Role};
use crate::exercise::{Code, Reason, ending, refutation, retort};
use crate::search::Budget;
use crate::search::judge::{CERTAIN, GLANCE, Judge, Score, Variant};
use crate::text::{Text, msg};

/// The scores with which the judge thinks that a win, and a draw, can still be had.
const WINNABLE: Score = 180;
const HOLDABLE: Score = -150;
/// With more half-moves than this on the clock, only a win that the judge has seen to its end will come in time.
const STALE: u16 = 40;

/// The game as it stood before the learner's last move from which the goal could still be reached, and why that
/// move failed. If the judge finds no such place, it is the last move that lost a piece, or else the start.
pub(super) fn find(terms: &Terms, game: &Game, budget: &Budget) -> (Game, Reason) {
    let mut earlier = game.clone();
    let mut last_loss = None;
    let mut reply = None;
    while let Some(m) = earlier.undo() {
        let position = *earlier.position();
        if position.turn() != terms.learner {
            reply = Some(m).filter(|&m| position.captured(m).is_some());
        } else if is_reachable(terms, &earlier, budget) {
            let mut reason = explain(terms, &earlier, m, budget);
            // The game's end has just been explained.
            if position.after(m).legal_moves().is_empty() {
                reason.text = Text::default();
            }

            return turned(terms, earlier, m, reason);
        } else if let Some(reply) = reply.filter(|&reply| last_loss.is_none() && is_loss(&position, m, reply))
        {
            let reason =
                Reason::new(Code::LosesMaterial, retort(&position.after(m), reply)).blame(reply.from);
            last_loss = Some(turned(terms, earlier.clone(), m, reason));
        }
    }
    last_loss.unwrap_or_else(|| (earlier, Reason::new(code(terms), msg!("playout-again"))))
}

/// Whether `reply` takes more than `m` did, as it does not in an even trade.
fn is_loss(position: &Position, m: Move, reply: Move) -> bool {
    let taken = |position: &Position, m| {
        position.captured(m).and_then(|square| position.board().role_at(square)).map_or(0, Role::value)
    };
    taken(&position.after(m), reply) > taken(position, m)
}

fn turned(terms: &Terms, game: Game, m: Move, reason: Reason) -> (Game, Reason) {
    let text = msg!(
        "playout-turned",
        number = terms.played(&game) + 1,
        played = Text::chess_move(game.position(), m)
    );
    (game, Reason { text: text.then(reason.text).then(msg!("playout-back")), ..reason })
}

fn is_reachable(terms: &Terms, game: &Game, budget: &Budget) -> bool {
    terms.by_tables(game).unwrap_or_else(|| {
        let Some(best) = terms.best(game, GLANCE, budget) else { return false };
        match terms.left(game) {
            _ if terms.goal == Goal::Draw => best.score >= HOLDABLE,
            Some(left) if terms.goal == Goal::Promote => {
                best.moves.iter().step_by(2).take(left).any(|m| m.promotion.is_some())
                    && best.score >= WINNABLE
            }
            Some(left) => best.wins_in().is_some_and(|moves| usize::from(moves) <= left),
            // Without kings, being ahead in material says little of who wins.
            None if terms.variant != Variant::Chess || game.position().clock() > STALE => {
                best.score >= CERTAIN
            }
            None => best.score >= WINNABLE,
        }
    })
}

fn explain(terms: &Terms, game: &Game, m: Move, budget: &Budget) -> Reason {
    let position = game.position();
    if let Some(setback) = ending::thrown(position, m) {
        return Reason::new(setback.reason.code, setback.reason.text).blame(m.from);
    }
    let comparison = Judge::in_game(game, terms.variant, 2, budget).compare(m, &position.legal_moves()).ok();
    let clear = comparison.filter(|it| refutation::is_mistake(position, it));
    match clear.map(|comparison| refutation::refute(position, &comparison).reason) {
        Some(reason) => Reason::new(reason.code, reason.text),
        None => Reason::new(
            code(terms),
            msg!(
                "playout-no-progress",
                piece = Text::piece_on(position.board(), m.from),
                goal = terms.goal.key()
            ),
        ),
    }
    .blame(m.from)
}

fn code(terms: &Terms) -> Code {
    match terms.goal {
        Goal::Draw => Code::DrawLost,
        _ if terms.moves.is_some() => Code::TooSlow,
        _ => Code::WinLost,
    }
}
