//! What the coach says in passing, without stopping the game: a bad habit, or a good move.

use serde::{Deserialize, Serialize};

use crate::chess::{Bitboard, Board, Game, Move, Position, Role};
use crate::exercise::purpose::parry;
use crate::exercise::{advice, idea};
use crate::search::exchange::Gain;
use crate::search::judge::{Comparison, Grade, Variant};
use crate::text::{Text, msg};

/// The plies of silence after a remark.
const PAUSE: usize = 6;
/// The opening is over after this move, or once fewer men than this are left.
const OPENING: (u16, usize) = (14, 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    EarlyQueen,
    KingWalk,
    Undeveloped,
    Castling,
    /// The only one that may come up twice in a game.
    GoodMove,
}

/// What has been remarked on in a game, each with its ply.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remarks(Vec<(usize, Subject)>);

impl Remarks {
    /// The remark on the move of `comparison`, played next in `game`, unless the coach has said enough.
    pub fn make(&mut self, game: &Game, comparison: &Comparison) -> Option<(Subject, Text)> {
        let ply = game.moves().len();
        if self.0.last().is_some_and(|&(last, _)| ply.abs_diff(last) < PAUSE) {
            return None;
        }
        let is_news = |(subject, _): &(Subject, Text)| {
            *subject == Subject::GoodMove || self.0.iter().all(|(_, told)| told != subject)
        };
        let (subject, text) =
            praise(game, comparison).or_else(|| habit(game.position(), comparison)).filter(is_news)?;
        self.0.push((ply, subject));
        Some((subject, text))
    }
}

impl Subject {
    pub fn is_praise(self) -> bool {
        matches!(self, Self::Castling | Self::GoodMove)
    }
}

fn praise(game: &Game, comparison: &Comparison) -> Option<(Subject, Text)> {
    let position = game.position();
    let line = &comparison.played;
    let m = line.first();
    let takes_back =
        game.last().is_some_and(|(before, last)| last.to == m.to && before.captured(last).is_some());
    if comparison.grade() != Grade::AsGood || takes_back || line.wins_in() == Some(1) {
        return None;
    }
    let mut points = advice::points(position, line);
    points.retain(|point| point.ply == 0 && line.outlook(position).gain >= Gain::Material(2));
    let (subject, why) = match () {
        () if !points.is_empty() => (Subject::GoodMove, idea::tell(&points[..1], Some(0))),
        () if let Some(parry) = parry(position, m) => (Subject::GoodMove, parry),
        () if position.castle_of(m).is_some() => (Subject::Castling, msg!("purpose-castles")),
        () => return None,
    };
    Some((subject, msg!("coach-praise", played = Text::chess_move(position, m)).then(why)))
}

/// A habit is spoken of only where the move had no reason that the judge can see.
fn habit(position: &Position, comparison: &Comparison) -> Option<(Subject, Text)> {
    let m: Move = comparison.played.first();
    let board = position.board();
    let us = position.turn();
    let number = position.move_number();
    let is_opening =
        number <= OPENING.0 && board.occupied().len() >= OPENING.1 && Variant::of(position) == Variant::Chess;
    let has_reason = comparison.rival.first() == m
        || position.is_check()
        || position.captured(m).is_some()
        || position.castle_of(m).is_some();
    if !is_opening || has_reason {
        return None;
    }
    let start = Board::start();
    let at_home = |role: Role| board.pieces(role.of(us)) & start.pieces(role.of(us));
    let sleepers: Bitboard = at_home(Role::Knight) | at_home(Role::Bishop);
    let piece = Text::piece_on(position.after(m).board(), m.to);
    if at_home(Role::Queen).has(m.from) && sleepers.len() >= 3 && us.rank(m.to.rank()) > 1 {
        Some((Subject::EarlyQueen, msg!("coach-early-queen", piece = piece)))
    } else if at_home(Role::King).has(m.from) && board.pieces(Role::Queen.of(!us)).any() {
        Some((Subject::KingWalk, msg!("coach-king-walk", piece = piece)))
    } else if !sleepers.has(m.from)
        && (number >= 5 && sleepers.len() == 4
            || number >= 7 && sleepers.len() == 3
            || number >= 10 && sleepers.len() == 2)
    {
        Some((Subject::Undeveloped, msg!("coach-undeveloped", squares = sleepers)))
    } else {
        None
    }
}
