//! What the application gives a front end: all that it needs to show a turn and to take the next input.

use super::{FaultyFile, Look};
use crate::chess::{Position, Side};
use crate::exercise::{Expects, Ply};
use crate::text::{Block, Diagram, Text};
use crate::tutor::{Command, Gauge};

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// Beside the conversation: in a terminal, on standard error.
    pub notices: Vec<Notice>,
    /// What is said and drawn, in order.
    pub blocks: Vec<Block>,
    /// The moves to animate, in order, with any refutation.
    pub played: Vec<Ply>,
    /// The board to answer on. Those among the blocks may be only illustrations.
    pub board: Option<Diagram>,
    /// The kind of answer that is wanted, with its options. `None` once the application is over.
    pub expects: Option<Expects>,
    /// What may be done now besides answering.
    pub commands: Vec<Command>,
    /// Where the learner is, in a few signs: "3/9".
    pub prompt: Text,
    pub gauge: Gauge,
    /// The side to move on `board`.
    pub turn: Option<Side>,
    /// The position of `board`, where its legal moves give no answer away: in a game, and on the free board.
    pub in_play: Option<Position>,
    pub look: Look,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Warning(Text),
    /// A teacher's lesson that was not opened because of its errors.
    Faulty(FaultyFile),
}
