//! What is kept on disk: lesson files, the progress database and hand-ins.

pub mod database;
pub mod files;
pub mod hand_ins;
