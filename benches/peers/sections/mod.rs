//! The measurements: one file for each, and one list.

mod analysis;
mod coach;
mod course;
mod drills;
mod grading;
mod growth;
mod history;
mod hopeless;
mod import;
mod levels;
mod limits;
mod mates;
mod perft;
mod prompt;
mod scaling;
mod strength;
mod tables;
mod verdicts;

use crate::{Bench, Result};

pub struct Section {
    /// Selects it on the command line.
    pub name: &'static str,
    pub about: &'static str,
    /// Prints its figures with [`crate::row`]. It fails on a wrong answer, never on a slow one.
    pub run: fn(&Bench) -> Result,
}

pub const ALL: &[Section] = &[
    mates::SECTION,
    perft::SECTION,
    scaling::SECTION,
    grading::SECTION,
    prompt::SECTION,
    history::SECTION,
    course::SECTION,
    growth::SECTION,
    tables::SECTION,
    drills::SECTION,
    import::SECTION,
    levels::SECTION,
    coach::SECTION,
    verdicts::SECTION,
    analysis::SECTION,
    strength::SECTION,
    hopeless::SECTION,
    limits::SECTION,
];
