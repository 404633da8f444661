//! Placing queens that do not attack one another.
