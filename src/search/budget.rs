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
    /// Enough for a few seconds of searching for a mate.
    pub const DEFAULT_NODES: u64 = 10_000_000;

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

    /// Whether a person has stopped the search.
    pub fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed))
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
    pub fn left(&self) -> u64 {
        self.0.nodes
    }

    /// A meter of at most `nodes` for a part of the search that runs on another thread. Nothing is taken
    /// from this meter until the caller passes what was used to [`Meter::spend`].
    pub fn lend(&self, nodes: u64) -> Self {
        self.0.at_most(nodes).meter()
    }

    /// Counts nodes that were searched elsewhere. Nothing is left once the search has been stopped.
    pub fn spend(&mut self, nodes: u64) {
        self.0.nodes = if self.0.is_stopped() { 0 } else { self.left().saturating_sub(nodes) };
    }

    /// Counts a node.
    #[inline]
    pub fn tick(&mut self) -> Result<(), OverBudget> {
        self.0.nodes = self.left().checked_sub(1).ok_or(OverBudget)?;
        if self.left().is_multiple_of(1024) && self.0.is_stopped() {
            self.0.nodes = 0;
            return Err(OverBudget);
        }
        Ok(())
    }
}
