//! What is kept on disk: lesson files, the progress database and cached tables.

pub mod database;
pub mod files;
pub mod tables;
