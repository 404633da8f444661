//! The ways that a command ends early, and their exit statuses.

use std::io;
use std::process::ExitCode;

use crate::app::{FaultyFile, Refusal};
use crate::text::{Text, msg};

#[derive(Debug)]
pub enum Failure {
    /// A problem in the input, still to be told.
    Input(Text),
    /// Wrong usage, still to be told.
    Usage(Text),
    /// Lessons with errors, still to be told.
    Faulty(Vec<FaultyFile>),
    /// Problems in the input, which the command has already told.
    Reported,
    /// Whoever read the output has had enough, which is nobody's fault.
    ClosedPipe,
}

impl Failure {
    /// What an error in writing to standard output means.
    pub fn of_output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Input(msg!("cli-cannot-write", cause = &error)),
        }
    }

    pub fn status(&self) -> ExitCode {
        ExitCode::from(match self {
            Self::ClosedPipe => 0,
            Self::Input(_) | Self::Faulty(_) | Self::Reported => 1,
            Self::Usage(_) => 2,
        })
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Input(why) => Self::Input(why),
            Refusal::Usage(why) => Self::Usage(why),
            Refusal::Faulty(files) => Self::Faulty(files),
        }
    }
}
