//! The teacher's tools: readers in, writers out.

pub mod check;
pub mod grade;
pub mod html;
pub mod import;
pub mod report;
pub mod worksheet;
