//! What a front end can give the application.

use crate::chess::Move;
use crate::exercise::Answer;
use crate::tutor::Command;

/// An answer that is pointed at becomes the line that typing it would give, so there is one grading path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A command or an answer. It is `typed_ahead` if it was waiting before its prompt was shown.
    Line { text: String, typed_ahead: bool },
    /// Squares, a number, one of the frame's options, or the sign to go on.
    Answer(Answer),
    /// A piece taken from one square to another, which need not be legal.
    Move(Move),
    /// One of the frame's commands, and what would follow its name.
    Command(Command, String),
    /// A line past the limit.
    TooLong,
    /// A line of bytes that are no text.
    NotText,
    /// The learner has gone.
    End,
}
