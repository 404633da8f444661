//! What is kept on disk: lesson files, the progress database, hand-ins and cached tables.

pub mod database;
pub mod files;
pub mod hand_ins;
pub mod tables;
