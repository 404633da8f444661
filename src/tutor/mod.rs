//! The conversations: a line in, replies and attempts out.
