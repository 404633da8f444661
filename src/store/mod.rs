//! What is kept on disk: lesson files, the progress database and hand-ins.

pub mod append;
pub mod assignments;
pub mod class;
pub mod class_report;
pub mod database;
pub mod files;
pub mod hand_ins;
#[cfg(test)]
mod tests;
pub mod write;
