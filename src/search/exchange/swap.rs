//! Runs of captures on one square, where either side may stop.

use super::material_gain;
use crate::chess::{Bitboard, Move, Position, Role, Square};
use crate::search::{Budget, Meter, OverBudget};

/// A move, and the captures on its square that are worth making.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exchange {
    /// In pawns, for the side that moves first.
    pub gain: i32,
    /// Never empty.
    pub line: Vec<Move>,
}

/// The exchange that the legal move `m` starts on the square where it lands. It need not be a capture.
pub fn capture(position: &Position, m: Move, budget: &Budget) -> Result<Exchange, OverBudget> {
    run(position, m, -UNBOUNDED, UNBOUNDED, &mut budget.meter())
}

/// The best way for the side to move to take the piece on `victim`, even at a loss, if it can at all.
pub fn on_square(
    position: &Position,
    victim: Square,
    budget: &Budget,
) -> Result<Option<Exchange>, OverBudget> {
    let mut best: Option<Exchange> = None;
    for m in takers(position, victim) {
        let exchange = capture(position, m, budget)?;
        if best.as_ref().is_none_or(|best| exchange.gain > best.gain) {
            best = Some(exchange);
        }
    }
    Ok(best)
}

/// For each piece that the side to move can take at a profit, the best way. The richest comes first.
pub fn grabs(position: &Position, budget: &Budget) -> Result<Vec<Exchange>, OverBudget> {
    let mut grabs = Vec::new();
    for victim in position.board().side(!position.turn()).sorted() {
        grabs.extend(on_square(position, victim, budget)?.filter(|exchange| exchange.gain > 0));
    }
    grabs.sort_by_key(|exchange| -exchange.gain);
    Ok(grabs)
}

const UNBOUNDED: i32 = 10_000;

/// Alpha-beta over every order of capturing: the cheapest piece first is not always best, as it may
/// open a line or be needed as a shield.
fn run(
    position: &Position,
    m: Move,
    alpha: i32,
    beta: i32,
    meter: &mut Meter,
) -> Result<Exchange, OverBudget> {
    meter.tick()?;
    let taken = material_gain(position, m);
    let mut worst = Exchange { gain: taken, line: vec![m] };
    let next = position.after(m);
    for reply in takers(&next, m.to) {
        if worst.gain <= alpha {
            break;
        }
        let answer = run(&next, reply, taken - beta.min(worst.gain), taken - alpha, meter)?;
        if taken - answer.gain < worst.gain {
            worst = Exchange { gain: taken - answer.gain, line: [vec![m], answer.line].concat() };
        }
    }
    Ok(worst)
}

/// The legal captures of the piece on `victim`, cheapest piece first.
fn takers(position: &Position, victim: Square) -> Vec<Move> {
    let board = position.board();
    let mut moves = Vec::new();
    for to in Bitboard::of(victim) | position.en_passant() {
        for from in board.attackers(to, position.turn()) {
            let plain = Move::new(from, to);
            let promotes = board.role(Role::Pawn).has(from) && Bitboard::BACK_RANKS.has(to);
            let m = if promotes { plain.promoting(Role::Queen) } else { plain };
            if position.captured(m) == Some(victim) && position.is_legal(m) {
                moves.push(m);
            }
        }
    }
    moves.sort_unstable_by_key(|&m| (board.role_at(m.from), m));
    moves
}
