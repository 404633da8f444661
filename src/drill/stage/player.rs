//! A player who looks no move ahead, but develops, castles, takes what is free and saves what is attacked.
//!
//! Scores are in hundredths of a pawn.

use crate::chess::{Bitboard, Board, Move, Position, Role, Side, Square, attacks};
use crate::drill::dice::Dice;
use crate::search::exchange::material_gain;

/// How much chance adds to a move's score, at most.
const MOST_NOISE: u64 = 56;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Calm,
    /// Kings and rooks stay at home.
    Uncastled,
    /// This side goes for the other's king.
    Hunt(Side),
    /// A hunt of a king that has only pawns left.
    Rout(Side),
}

impl Manner {
    pub fn hunter(self) -> Option<Side> {
        if let Self::Hunt(side) | Self::Rout(side) = self { Some(side) } else { None }
    }
}

pub fn choose(position: &Position, manner: Manner, dice: &mut Dice) -> Option<Move> {
    let player = Player::new(position, manner);
    let salt = dice.bits();
    let mut best = None;
    let mut leaving = [None; 64];
    position.for_each_move(|role, m| {
        if m.promotion.is_none_or(|role| role == Role::Queen) {
            // Drawn from the move itself, so that the order in which moves come does not matter.
            let key = (m.from.index() * 64 + m.to.index()) as u64;
            let mixed = (salt ^ key).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let noise = ((mixed ^ mixed >> 32).wrapping_mul(salt | 1) >> 40) % MOST_NOISE;
            let leaving = *leaving[m.from.index()].get_or_insert_with(|| player.leaving(role, m.from));
            best = best.max(Some((leaving + player.arriving(role, m) + noise as i32, m)));
        }
    });
    best.map(|(_, m)| m)
}

/// Whether the piece on `square` can stand there without being taken at a loss.
pub fn is_sound(board: &Board, square: Square) -> bool {
    board.piece_at(square).is_none_or(|piece| risk(board, piece.side, piece.role, square, square) == 0)
}

/// The material, in pawns, that the piece now on `from` risks losing if it stands on `at`.
fn risk(board: &Board, us: Side, role: Role, from: Square, at: Square) -> i32 {
    let occupied = board.occupied() - from;
    let attackers = board.attackers_through(at, !us, occupied);
    match Role::ALL.into_iter().find(|&role| (board.role(role) & attackers).any()) {
        None => 0,
        Some(_) if (board.attackers_through(at, us, occupied) - from).is_empty() => role.value(),
        Some(Role::King) => 0,
        Some(cheapest) => (role.value() - cheapest.value()).max(0),
    }
}

struct Player<'a> {
    position: &'a Position,
    manner: Manner,
    /// What the opponent attacks.
    fire: Bitboard,
    is_ending: bool,
    /// The king to go for.
    hunted_king: Option<Square>,
}

impl<'a> Player<'a> {
    fn new(position: &'a Position, manner: Manner) -> Self {
        let board = position.board();
        let us = position.turn();
        let officers = board.side(!us) - board.role(Role::Pawn) - board.role(Role::King);
        let hunts = manner.hunter() == Some(us);
        let is_hunted = manner.hunter() == Some(!us);
        let is_ending = officers.len() <= 2 && (officers & board.role(Role::Queen)).is_empty() && !is_hunted;
        Self {
            position,
            manner,
            fire: board.attacks_by(!us),
            is_ending,
            hunted_king: board.king(!us).filter(|_| hunts),
        }
    }

    fn risk(&self, role: Role, from: Square, at: Square) -> i32 {
        if self.fire.has(at) { risk(self.position.board(), self.position.turn(), role, from, at) } else { 0 }
    }

    /// The part of a move's score that all the moves of its piece share.
    fn leaving(&self, role: Role, from: Square) -> i32 {
        80 * self.risk(role, from, from) - self.post(role, from)
    }

    fn arriving(&self, role: Role, m: Move) -> i32 {
        let material = material_gain(self.position, m) - self.risk(role, m.from, m.to);
        100 * material + self.post(role, m.to) + self.habit(role, m)
    }

    /// What a move is worth for castling, now or later.
    fn habit(&self, role: Role, m: Move) -> i32 {
        let rooks = self.position.rights().rooks() & self.position.board().side(self.position.turn());
        let spends_right = rooks.has(m.from) || role == Role::King && rooks.any();
        match self.manner {
            Manner::Uncastled if spends_right => -400,
            Manner::Uncastled if m.from.rank() == self.position.turn().rank(0) => 15,
            _ if !spends_right || self.is_ending => 0,
            _ if self.position.castle_of(m).is_some() => 40,
            _ => -60,
        }
    }

    /// How well a piece stands on `square`.
    fn post(&self, role: Role, square: Square) -> i32 {
        let board = self.position.board();
        let us = self.position.turn();
        let file = square.file();
        let rank = usize::from(us.rank(square.rank()));
        let central = i32::from(file.min(7 - file));
        let is_open = || (board.pieces(Role::Pawn.of(us)) & Bitboard::file(file)).is_empty();
        let place = match role {
            Role::Pawn if self.is_ending => 5 * rank as i32,
            Role::Pawn => self.pawn_post(file, rank),
            Role::Knight => 9 * central + [-22, -8, 10, 14, 18, 14, 0, -20][rank],
            Role::Bishop => 2 * central + [-24, 4, 8, 10, 8, 0, -5, -10][rank],
            Role::Rook if self.is_ending => 15 * i32::from(is_open()),
            Role::Rook => 5 * central + 18 * i32::from(is_open()) + [12, -8, -12, -12, -12, -8, 20, 0][rank],
            Role::Queen => 2 * central + [0, 5, 0, -6, -8, -8, -8, -8][rank],
            Role::King if self.is_ending => 7 * central + [0, 10, 18, 22, 22, 18, 10, 0][rank],
            Role::King => [14, 24, 16, 0, 0, 4, 26, 16][usize::from(file)] - 30 * rank as i32,
        };
        place + self.hunted_king.map_or(0, |king| self.menace(role, square, king))
    }

    fn pawn_post(&self, file: u8, rank: usize) -> i32 {
        let king = self.position.board().king(self.position.turn()).map_or(4, Square::file);
        // A king in the middle is expected to castle short.
        let shelter = if (3..=5).contains(&king) { 6 } else { king };
        match file {
            _ if shelter.abs_diff(file) <= 1 => [0, 0, -2, -16, -22, -10, 20, 20][rank],
            3 | 4 => [0, 0, 22, 42, 42, 44, 60, 60][rank],
            2 => [0, 0, 10, 20, 14, 20, 50, 50][rank],
            _ => [0, 0, 2, -4, -6, 0, 40, 40][rank],
        }
    }

    fn menace(&self, role: Role, square: Square, king: Square) -> i32 {
        if role == Role::King && !self.is_ending {
            return 0;
        }
        let reach = attacks::of(role.of(self.position.turn()), square, self.position.board().occupied());
        16 * (reach & attacks::king(king)).len() as i32 - 9 * i32::from(square.distance(king))
    }
}
