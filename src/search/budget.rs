//! The limit on a search, so that a hopeless one ends as undecided.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// How much one search may do: a number of nodes, and a flag by which a person can stop it.
#[derive(Clone, Debug)]
pub struct Budget {
    nodes: u64,
    stop: Option<Arc<AtomicBool>>,
}

/// The search ran out of nodes or was stopped. It says nothing about the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget;

impl Default for Budget {
    fn default() -> Self {
        Self::new(Self::DEFAULT_NODES)
    }
}

impl Budget {
    pub const DEFAULT_NODES: u64 = 50_000_000;

    pub fn new(nodes: u64) -> Self {
        Self { nodes, stop: None }
    }

    /// The same budget, which also ends once `stop` is set.
    pub fn stoppable(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// The same budget, cut to at most `nodes`.
    pub fn at_most(&self, nodes: u64) -> Self {
        Self { nodes: self.nodes.min(nodes), ..self.clone() }
    }

    /// Starts one search.
    pub fn meter(&self) -> Meter {
        Meter(self.clone())
    }
}

/// What is left of a budget during a search.
#[derive(Debug)]
pub struct Meter(Budget);

impl Meter {
    /// Counts a node.
    #[inline]
    pub fn tick(&mut self) -> Result<(), OverBudget> {
        let Budget { nodes, stop } = &mut self.0;
        *nodes = nodes.checked_sub(1).ok_or(OverBudget)?;
        if nodes.is_multiple_of(1024) && stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed)) {
            *nodes = 0;
            return Err(OverBudget);
        }
        Ok(())
    }
}
