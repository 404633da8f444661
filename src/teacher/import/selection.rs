//! Which entries to take, and in what order, from files of any size.

use std::collections::BTreeMap;

/// The most entries that may be skipped and taken when they are shuffled or sorted, and the most memory that they may fill.
pub const MOST_ORDERED: usize = 100_000;
const MOST_BYTES: usize = 48 << 20;
/// So many more than are wanted are kept, to stand in for those that fail their proof.
const SPARE: usize = 100;

#[derive(Clone, Copy, Debug, Default)]
pub struct Selection {
    /// How many entries to pass over, in the chosen order.
    pub skip: usize,
    /// The most entries to import.
    pub count: Option<usize>,
    /// The seed of a random order.
    pub shuffle: Option<u64>,
    /// The easiest come first. With `shuffle`, that is only among those that it has drawn.
    pub by_rating: bool,
}

impl Selection {
    /// Whether every file has to be read before the first entry is known.
    pub fn reorders(&self) -> bool {
        self.shuffle.is_some() || self.by_rating
    }
}

/// The first entries in the chosen order, among those that have been read so far.
pub(super) struct Shortlist<T> {
    selection: Selection,
    dice: Option<fastrand::Rng>,
    /// By their rank and then their place in the files, each with its size.
    kept: BTreeMap<(u64, usize), (T, usize)>,
    offered: usize,
    bytes: usize,
    /// The best rank that was dropped for want of memory. Nothing behind it is taken, so that the order has no gap.
    cut: Option<(u64, usize)>,
}

impl<T> Shortlist<T> {
    pub fn new(selection: Selection) -> Self {
        let dice = selection.shuffle.map(fastrand::Rng::with_seed);
        Self { selection, dice, kept: BTreeMap::new(), offered: 0, bytes: 0, cut: None }
    }

    pub fn offer(&mut self, entry: T, rating: Option<u32>, bytes: usize) {
        let rank = self.dice.as_mut().map_or(rating.map_or(u64::MAX, u64::from), |dice| dice.u64(..));
        let key = (rank, self.offered);
        self.offered += 1;
        if self.cut.is_some_and(|cut| key > cut) {
            return;
        }
        self.kept.insert(key, (entry, bytes));
        self.bytes += bytes;
        let wanted = self.selection.count.map_or(usize::MAX, |count| self.selection.skip + count + SPARE);
        while self.kept.len() > wanted.min(MOST_ORDERED + SPARE) || self.bytes > MOST_BYTES {
            let is_wanted = self.kept.len() <= wanted;
            let Some((key, (_, bytes))) = self.kept.pop_last() else { return };
            self.bytes -= bytes;
            self.cut = is_wanted.then_some(key).or(self.cut);
        }
    }

    /// Whether some that were wanted could not be kept.
    pub fn is_cut(&self) -> bool {
        self.cut.is_some()
    }

    /// The entries in their order, from the first.
    pub fn into_entries(self) -> impl ExactSizeIterator<Item = T> {
        self.kept.into_values().map(|(entry, _)| entry)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_table_keeps_only_its_easiest_and_never_more_than_the_memory_allows() {
        let shortlist = |count, bytes| {
            let mut shortlist = Shortlist::new(Selection { count, by_rating: true, ..Selection::default() });
            (0..5_000)
                .map(|at| at * 7 % 5_000)
                .for_each(|rating| shortlist.offer(rating, Some(rating), bytes));
            (shortlist.is_cut(), shortlist.into_entries().collect::<Vec<_>>())
        };
        assert_eq!(shortlist(Some(12), 1), (false, (0..112).collect()));
        assert_eq!(shortlist(None, 1 << 20), (true, (0..48).collect()));
    }
}
