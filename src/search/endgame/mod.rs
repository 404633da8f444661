//! Exact tables for the basic endings.
