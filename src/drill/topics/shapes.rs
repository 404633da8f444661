//! Whether a move looks like a tactic. These are quick guesses, which the judge then tests.

use crate::chess::{Bitboard, Board, Move, Position, Role, Side, Square, attacks};
use crate::drill::stage::is_sound;
use crate::exercise::goal::tactics::{Lineup, lineups};

/// A move, with the boards before it and after it.
pub struct Shape {
    before: Board,
    after: Board,
    us: Side,
    m: Move,
}

impl Shape {
    pub fn new(position: &Position, role: Role, m: Move) -> Self {
        Self {
            before: *position.board(),
            after: *position.after_move_of(role, m).board(),
            us: position.turn(),
            m,
        }
    }

    /// The enemy's knights, bishops, rooks and queen afterwards.
    fn officers(&self) -> Bitboard {
        self.after.side(!self.us) - self.after.role(Role::Pawn) - self.after.role(Role::King)
    }

    fn worth(&self, square: Square) -> i32 {
        self.after.role_at(square).map_or(0, Role::value)
    }

    fn is_king(&self, square: Square) -> bool {
        self.after.role(Role::King).has(square)
    }

    /// Whether the piece on `by` would be glad to take the one on `target`, with the man on `gone` out of the way.
    fn covets(&self, by: Square, target: Square, gone: Square) -> bool {
        self.worth(target) > self.worth(by) || (self.after.attackers(target, !self.us) - gone).is_empty()
    }

    fn lands_safely_and_quietly(&self) -> bool {
        !self.before.occupied().has(self.m.to) && is_sound(&self.after, self.m.to)
    }

    /// It pins a piece that is then lost, or attacks a pinned one with something cheaper.
    pub fn pins(&self) -> bool {
        let hits = self.after.attacks_from(self.m.to) & self.officers();
        let wins = |pin: &Lineup| {
            let holds = self.is_king(pin.back) || self.worth(pin.back) > self.worth(pin.slider);
            hits.has(pin.front)
                && pin.is_pin(&self.after)
                && holds
                && self.worth(self.m.to) < self.worth(pin.front)
        };
        hits.any() && self.lands_safely_and_quietly() && lineups(&self.after, self.us).iter().any(wins)
    }

    pub fn skewers(&self) -> bool {
        let hits =
            self.after.attacks_from(self.m.to) & (self.after.side(!self.us) - self.after.role(Role::Pawn));
        let wins = |line: &Lineup| {
            let must_move = self.is_king(line.front) || self.worth(line.front) > self.worth(line.slider);
            line.slider == self.m.to
                && must_move
                && !line.is_pin(&self.after)
                && self.officers().has(line.back)
                && self.covets(line.slider, line.back, line.front)
        };
        hits.any() && self.lands_safely_and_quietly() && lineups(&self.after, self.us).iter().any(wins)
    }

    /// It opens a line with check, or opens one on the king while it attacks something.
    pub fn discovers(&self) -> bool {
        let uncovers = |target: Square| {
            let mut screens = self.before.screened(target, self.us);
            screens.find(|screen| {
                screen.screen == self.m.from && self.after.attacks_from(screen.slider).has(target)
            })
        };
        let Some(king) = self.after.king(!self.us) else { return false };
        let hits = self.after.attacks_from(self.m.to);
        if hits.has(king) {
            self.officers().into_iter().any(|target| {
                uncovers(target).is_some_and(|screen| self.covets(screen.slider, target, self.m.to))
            })
        } else {
            (hits & self.officers()).any() && uncovers(king).is_some()
        }
    }

    /// It trades itself for the one defender of a piece that another attacks.
    pub fn removes_a_defender(&self) -> bool {
        let is_left_alone = |ward: Square| {
            self.before.attackers(ward, !self.us) == Bitboard::of(self.m.to)
                && (self.before.attackers(ward, self.us) - self.m.from).any()
        };
        let is_trade = self
            .before
            .role_at(self.m.to)
            .is_some_and(|taken| taken != Role::Pawn && taken.value() <= self.worth(self.m.to));
        is_trade
            && self.after.attackers(self.m.to, !self.us).any()
            && self.officers().into_iter().any(is_left_alone)
    }

    /// It threatens a piece that could only go where it would be lost.
    pub fn traps(&self) -> bool {
        let is_caught = |prey: Square| {
            let Some(piece) = self.after.piece_at(prey).filter(|_| !is_sound(&self.after, prey)) else {
                return false;
            };
            let is_refuge = |square: Square| {
                let mut board = self.after;
                board.remove(prey);
                board.remove(square);
                board.put(square, piece);
                self.worth(square) >= piece.role.value() || is_sound(&board, square)
            };
            !(attacks::of(piece, prey, self.after.occupied()) - self.after.side(!self.us))
                .into_iter()
                .any(is_refuge)
        };
        let hits = self.after.attacks_from(self.m.to) & self.officers();
        hits.any() && self.lands_safely_and_quietly() && hits.into_iter().any(is_caught)
    }

    pub fn forks(&self) -> bool {
        let hits =
            self.after.attacks_from(self.m.to) & (self.after.side(!self.us) - self.after.role(Role::Pawn));
        hits.more_than_one()
            && self.lands_safely_and_quietly()
            && hits.filter(|&target| self.is_king(target) || !is_sound(&self.after, target)).more_than_one()
    }
}
