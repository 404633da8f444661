//! The mate prover.
