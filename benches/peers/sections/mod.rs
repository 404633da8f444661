//! The measurements: one file for each, and one list.

mod coach;
mod course;
mod grading;
mod growth;
mod hopeless;
mod levels;
mod mates;
mod perft;
mod prompt;
mod scaling;
mod tables;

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
    course::SECTION,
    growth::SECTION,
    tables::SECTION,
    levels::SECTION,
    coach::SECTION,
    hopeless::SECTION,
];
