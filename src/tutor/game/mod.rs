//! A whole game, with a coach.
