//! Endgame tables kept between runs.
