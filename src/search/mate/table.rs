//! What is already proved about positions, in a table that starts empty and grows to a fixed limit.

use crate::chess::{Position, Role, Side};

/// A position's fingerprint. At 96 bits, no search within reach will confuse two positions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key([u32; 3]);

impl Key {
    #[inline]
    pub fn of(position: &Position) -> Self {
        let board = position.board();
        let [pawns, knights, bishops, rooks, queens, kings] = Role::ALL.map(|role| board.role(role).0);
        // Three things share one bitboard. Castling rights use the corners and en passant the third or
        // sixth rank, so the bit of b1 is free to hold the turn.
        let state = (position.rights().rooks() | position.en_passant()).0 | (position.turn() as u64) << 1;
        let pairs =
            [(pawns, knights), (bishops, rooks), (queens, kings), (board.side(Side::White).0, state), (0, 0)];
        let mut left = 0x243f_6a88_85a3_08d3;
        let mut right = 0x1319_8a2e_0370_7344_u64;
        for (a, b) in pairs {
            (left, right) = (left ^ scramble(right ^ a), right.wrapping_add(scramble(left ^ b)));
        }
        Self([left as u32, right as u32, (right >> 32) as u32])
    }
}

fn scramble(bits: u64) -> u64 {
    let product = u128::from(bits) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// Bounds on the number of moves that the attacker needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Known {
    pub too_few: u8,
    pub enough: u8,
}

impl Known {
    pub const NOTHING: Self = Self { too_few: 0, enough: u8::MAX };

    pub fn learn(&mut self, moves: u8, suffice: bool) {
        if suffice {
            self.enough = moves;
        } else {
            self.too_few = moves;
        }
    }

    /// How deep a search these bounds took.
    fn depth(self) -> u8 {
        if self.enough == Self::NOTHING.enough { self.too_few } else { self.enough }
    }

    /// Whether so many moves suffice, if the bounds tell.
    pub fn settles(self, moves: u8) -> Option<bool> {
        (moves <= self.too_few || moves >= self.enough).then_some(moves >= self.enough)
    }
}

#[derive(Clone, Copy)]
struct Entry {
    key: Key,
    known: Known,
}

/// The first entry is the one that cost most to prove, and the second is the newest.
type Bucket = [Entry; 2];

#[derive(Default)]
pub struct ProofTable {
    buckets: Vec<Bucket>,
    stores: usize,
}

impl ProofTable {
    /// 16 MiB.
    const MOST_BUCKETS: usize = 1 << 19;

    #[inline]
    pub fn get(&self, key: Key) -> Option<Known> {
        Some(self.buckets.get(self.slot(key))?.iter().find(|entry| entry.key == key)?.known)
    }

    pub fn is_empty(&self) -> bool {
        self.stores == 0
    }

    pub fn put(&mut self, key: Key, known: Known) {
        self.stores += 1;
        if self.stores > self.buckets.len() && self.buckets.len() < Self::MOST_BUCKETS {
            self.grow();
        }
        self.insert(Entry { key, known });
    }

    /// Adds what `other` knows, keeping the tighter of each pair of bounds.
    pub fn absorb(&mut self, other: Self) {
        for Entry { key, known } in other.into_entries() {
            let ours = self.get(key).unwrap_or(Known::NOTHING);
            self.put(
                key,
                Known { too_few: known.too_few.max(ours.too_few), enough: known.enough.min(ours.enough) },
            );
        }
    }

    fn into_entries(self) -> impl Iterator<Item = Entry> {
        self.buckets.into_iter().flatten().filter(|entry| entry.known != Known::NOTHING)
    }

    fn slot(&self, key: Key) -> usize {
        key.0[0] as usize & self.buckets.len().wrapping_sub(1)
    }

    fn insert(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        let [dearest, newest] = &mut self.buckets[slot];
        if dearest.key == entry.key {
            *dearest = entry;
        } else if entry.known.depth() >= dearest.known.depth() {
            *newest = std::mem::replace(dearest, entry);
        } else {
            *newest = entry;
        }
    }

    fn grow(&mut self) {
        let vacant = Entry { key: Key([0; 3]), known: Known::NOTHING };
        let size = (self.buckets.len() * 4).clamp(128, Self::MOST_BUCKETS);
        let larger = Self { buckets: vec![[vacant; 2]; size], stores: self.stores };
        for entry in std::mem::replace(self, larger).into_entries() {
            self.insert(entry);
        }
    }
}
