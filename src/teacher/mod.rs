//! The teacher's tools: readers in, writers out.

pub mod check;
pub mod import;
pub mod report;
pub mod worksheet;
