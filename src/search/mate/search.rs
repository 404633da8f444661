//! The search itself: the attacker needs one move that works, the defender one that escapes.
//!
//! Nearly all the work is showing that attacks fail. For that, every move of the attacker must be tried,
//! but one good defence to each is enough. So the defence to try first is the one that leaves the
//! attacker the fewest moves.

use super::finish::mates_at_once;
use super::order::{Play, Queue, by_replies};
use super::table::{Key, Known, ProofTable};
use crate::chess::{Position, Role};
use crate::search::checks::Checks;
use crate::search::{Meter, OverBudget};

pub type Proof = Result<bool, OverBudget>;

pub struct Search<'a> {
    pub meter: Meter,
    pub table: ProofTable,
    /// What an earlier search proved.
    inherited: Option<&'a ProofTable>,
    /// The attack that last worked, by the number of moves left.
    threats: [Option<Play>; 16],
    /// `parry` is the last defence found that left no mate in one. `parries` holds the same for each
    /// attacking move, by the kind of piece and the square that it landed on.
    parry: Option<Play>,
    parries: [[Option<Play>; 64]; 6],
}

impl<'a> Search<'a> {
    pub fn new(meter: Meter, inherited: Option<&'a ProofTable>) -> Self {
        let table = ProofTable::default();
        Self { meter, table, inherited, threats: [None; 16], parry: None, parries: [[None; 64]; 6] }
    }

    /// Whether the side to move forces mate within `moves`, which is at least 1.
    pub fn wins(&mut self, position: &Position, moves: u8) -> Proof {
        if moves == 1 {
            return self.wins_at_once(position);
        }
        let board = position.board();
        let us = position.turn();
        if board.king(!us).is_none() || (board.side(us) - board.role(Role::King)).is_empty() {
            return Ok(false);
        }
        let key = Key::of(position);
        let mut known = self.recall(key);
        if known.too_few == 0 && self.wins_at_once(position)? {
            return Ok(true);
        }
        known.too_few = known.too_few.max(1);
        // A short mate is far cheaper to find than a long one, so look for those first.
        loop {
            if let Some(wins) = known.settles(moves) {
                return Ok(wins);
            }
            let length = known.too_few + 1;
            known.learn(length, length >= known.enough || self.attack_works(position, length)?);
            self.table.put(key, known);
        }
    }

    /// Whether the side to move is mated now, or within `moves` more of the attacker's.
    pub fn loses(&mut self, position: &Position, moves: u8) -> Proof {
        self.meter.tick()?;
        if moves == 0 {
            return Ok(position.is_checkmate());
        }
        let key = Key::of(position);
        let mut known = self.recall(key);
        if let Some(loses) = known.settles(moves) {
            return Ok(loses);
        }
        let loses = !self.defence_works(position, moves)? && !is_stuck(position);
        known.learn(moves, loses);
        self.table.put(key, known);
        Ok(loses)
    }

    fn recall(&self, key: Key) -> Known {
        self.table.get(key).or_else(|| self.inherited?.get(key)).unwrap_or(Known::NOTHING)
    }

    #[inline(always)]
    fn wins_at_once(&mut self, position: &Position) -> Proof {
        self.meter.tick()?;
        Ok(mates_at_once(position))
    }

    /// Whether some move forces mate within `moves`, which is at least 2.
    fn attack_works(&mut self, position: &Position, moves: u8) -> Proof {
        let level = usize::from(moves) % self.threats.len();
        let threat = self.threats[level];
        let checks = Checks::of(position);
        let mut queue = Queue::new();
        position.for_each_move(|role, m| {
            let play = Play { role, m };
            let rank = match moves {
                _ if Some(play) == threat => 0,
                2 => 1 + u16::from(!checks.include(role, m)),
                _ => 1 + by_replies(&play.on(position)),
            };
            queue.add(rank, play);
        });
        for play in queue.iter() {
            let next = play.on(position);
            let loses =
                if moves == 2 { self.loses_next_move(&next, play) } else { self.loses(&next, moves - 1) };
            if loses? {
                self.threats[level] = Some(play);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether some move leaves no mate within `moves`.
    fn defence_works(&mut self, position: &Position, moves: u8) -> Proof {
        let checks = Checks::of(position);
        // A check is so often a good defence that the other moves are sorted only once the
        // checks have failed.
        for checking in [true, false] {
            let mut queue = Queue::new();
            let mut escapes = false;
            position.for_each_move(|role, m| {
                let play = Play { role, m };
                if checks.include(role, m) == checking && !escapes {
                    let next = play.on(position);
                    // Nearer the end, asking the table about every defence costs more than it saves.
                    match (moves > 2).then(|| self.recall(Key::of(&next)).settles(moves)).flatten() {
                        Some(wins) => escapes = !wins,
                        None => queue.add(by_replies(&next), play),
                    }
                }
            });
            if escapes {
                return Ok(true);
            }
            for play in queue.iter() {
                if !self.wins(&play.on(position), moves)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// As [`Search::loses`], when the attacker has one move left. Every defence then costs the same to
    /// test, so those that worked before are tried first, starting with the last to meet the same
    /// `attack`. Usually one works again, and the moves need not be listed at all.
    #[inline(always)]
    fn loses_next_move(&mut self, position: &Position, attack: Play) -> Proof {
        let role = attack.role as usize;
        let square = attack.m.to.index();
        let usual = self.parries[role][square];
        let remembered = [usual, self.parry.filter(|&parry| Some(parry) != usual)];
        for parry in remembered {
            if let Some(next) = parry.and_then(|parry| parry.again_on(position))
                && !self.wins_at_once(&next)?
            {
                self.parries[role][square] = parry;
                return Ok(false);
            }
        }
        let parry = self.find_parry(position, remembered)?;
        if parry.is_some() {
            self.parry = parry;
            self.parries[role][square] = parry;
        }
        Ok(parry.is_none() && !is_stuck(position))
    }

    /// A move that leaves no mate in one, other than those that have `failed`.
    #[inline(never)]
    fn find_parry(
        &mut self,
        position: &Position,
        failed: [Option<Play>; 2],
    ) -> Result<Option<Play>, OverBudget> {
        let checks = Checks::of(position);
        let victims = position.board().side(!position.turn());
        let mut queue = Queue::new();
        position.for_each_move(|role, m| {
            let play = Play { role, m };
            queue.add(u16::from(!(checks.include(role, m) || victims.has(m.to) || role == Role::King)), play);
        });
        for play in queue.iter() {
            let tried = failed.contains(&Some(play)) && play.again_on(position).is_some();
            if !tried && !self.wins_at_once(&play.on(position))? {
                return Ok(Some(play));
            }
        }
        Ok(None)
    }
}

/// Stalemate, or a side with no king and no move: no defence, but no mate either.
fn is_stuck(position: &Position) -> bool {
    !position.has_legal_move() && !position.is_check()
}
