//! Finding every key (a first move that forces mate), on all cores if the search turns out to be long.
//!
//! Long work goes in rounds. In a round each open first move gets a fixed slice of the budget, and
//! reads only what earlier rounds proved. So no thread's timing can reach another's search, and the
//! result, even one cut short by the budget, is the same on any number of cores.

use rayon::prelude::*;

use super::search::Search;
use super::{MateIn, Prover};
use crate::chess::{Move, Position};
use crate::search::OverBudget;

/// A problem that takes fewer nodes than this is over before other threads could help.
pub(super) const HEAD_START: u64 = 200_000;
/// The nodes that one first move gets in one round. The fewer, the sooner moves share what they prove.
const SLICE: u64 = 8_000;

/// Every way to start a forced mate.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    /// The first moves that force mate in time, in alphabetical order.
    pub keys: Vec<Move>,
    /// The shortest mate, if one was found.
    pub mate_in: Option<MateIn>,
    /// The budget ran out, so there may be more keys.
    pub undecided: bool,
}

impl Prover {
    /// Every first move that forces mate `within` so many moves.
    pub fn solve(&mut self, position: &Position, within: MateIn) -> Solution {
        self.solve_reporting(position, Some(within), &|_| ())
    }

    /// As [`Prover::solve`], telling `report` now and then how many nodes long work has taken so far.
    /// With no length given, it finds the keys of the shortest mate.
    pub fn solve_reporting(
        &mut self,
        position: &Position,
        within: Option<MateIn>,
        report: &dyn Fn(u64),
    ) -> Solution {
        let mut solution = Solution::default();
        let moves = position.legal_moves();
        let start = self.search.meter.left();
        let mut slice = SLICE;
        'deepening: for length in 1..=within.unwrap_or(MateIn::MAX).0 {
            if within.is_none() && solution.mate_in.is_some() {
                break;
            }
            let mut open: Vec<Move> = moves.iter().copied().filter(|m| !solution.keys.contains(m)).collect();
            while let Some(&m) = open.last() {
                let spent = start - self.search.meter.left();
                let verdicts = if spent < HEAD_START {
                    self.is_key(position, m, MateIn(length)).map(|is_key| vec![(m, is_key)])
                } else {
                    report(spent);
                    self.round(position, &open, length, &mut slice)
                };
                let Ok(verdicts) = verdicts else {
                    solution.undecided = true;
                    break 'deepening;
                };
                for (m, is_key) in verdicts {
                    open.retain(|&other| other != m);
                    if is_key {
                        solution.keys.push(m);
                        solution.mate_in.get_or_insert(MateIn(length));
                    }
                }
            }
        }
        solution.keys.sort_unstable();
        solution
    }

    /// Searches each `open` move for one slice of the budget, and gives those that were settled, each with
    /// whether it is a key. The others resume in the next round, since the table keeps what they proved.
    fn round(
        &mut self,
        position: &Position,
        open: &[Move],
        length: u8,
        slice: &mut u64,
    ) -> Result<Vec<(Move, bool)>, OverBudget> {
        let Search { meter, table, .. } = &mut self.search;
        let share = (*slice).min(meter.left() / open.len() as u64);
        let results: Vec<_> = open
            .par_iter()
            .with_max_len(1)
            .map(|&m| {
                let mut search = Search::new(meter.lend(share), Some(table));
                let proof = search.loses(&position.after(m), length - 1);
                (m, proof, share - search.meter.left(), search.table)
            })
            .collect();
        // On a crowded board a slice may run out before anything is proved. Every later round would then
        // repeat the same work, so the slice is doubled.
        if results.iter().any(|(_, proof, _, proved)| proof.is_err() && proved.is_empty()) {
            *slice = slice.saturating_mul(2);
        }
        let mut verdicts = Vec::new();
        for (m, proof, spent, proved) in results {
            meter.spend(spent);
            table.absorb(proved);
            verdicts.extend(proof.map(|is_key| (m, is_key)));
        }
        if verdicts.is_empty() {
            meter.tick()?;
        }
        Ok(verdicts)
    }
}
