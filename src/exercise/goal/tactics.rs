//! The tactical goals, which the engine judges with the exchanges that follow.

use super::Goal;

pub const ALL: &[Goal] = &[];
