//! Everything that comes of one line.

use super::again::Slide;
use crate::chess::{Game, Move, Position, Side};
use crate::exercise::{Context, Finding, Ply, Question, Reply};
use crate::progress::{Event, Millis};
use crate::source::Fields;
use crate::text::{Block, BoardStyle, Diagram, Lang, Text, Theme, Tone};

/// What a conversation asks of the application.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// The conversation on top is over.
    Leave,
    Quit,
    /// A lesson by its id or number, or a file or folder.
    Open(String),
    /// The lesson at this index among those being worked through.
    OpenListed(usize),
    /// The lesson is over. A test says which lessons it `covered`, and which of them were `missed`.
    Onward {
        covered: Vec<String>,
        missed: Vec<String>,
    },
    /// The course: `all` of it, or as much as fits the window.
    Lessons {
        all: bool,
    },
    /// A demonstration, for a person to step through.
    Show(Vec<Slide>),
    Drill(String),
    Today,
    Review,
    Play(String),
    /// The moments of a game to try again: each a position, and the mistake that was made there.
    Retry(Vec<(Position, Move)>),
    /// The games of a file, from what the learner typed.
    Analyse(String),
    /// Go through this game, for the side that the learner played.
    GoThrough(Box<Game>, Side),
    /// The free board, from what the learner typed.
    FreeBoard(String),
    /// The free board, from the position of an exercise, seen as in that diagram.
    Explore(Box<(Diagram, Position)>),
    Progress,
    /// Write the file for the teacher, under this name if one is given.
    HandIn(String),
    /// Change to this learner, or with no name say who there is.
    Learner(String),
    Lang(Lang),
    Style(BoardStyle),
    Theme(Theme),
    /// Write a game to a new file.
    SaveGame {
        path: String,
        pgn: String,
    },
    /// Add a step to the end of a lesson file.
    SaveStep {
        path: String,
        step: Fields,
    },
}

pub struct Turn<'a> {
    pub context: Context<'a>,
    pub now: Millis,
    /// For whatever this turn leaves to chance.
    pub seed: u64,
    /// A person is reading along, so it is worth waiting for them after a verdict.
    pub interactive: bool,
    /// The line was waiting before its prompt was shown: piped, pasted or typed ahead.
    pub typed_ahead: bool,
    /// To be stored before any block is shown.
    pub events: Vec<Event>,
    pub blocks: Vec<Block>,
    pub played: Vec<Ply>,
    pub requests: Vec<Request>,
}

impl<'a> Turn<'a> {
    pub fn new(context: Context<'a>, now: Millis, seed: u64, interactive: bool) -> Self {
        Self {
            context,
            now,
            seed,
            interactive,
            typed_ahead: !interactive,
            events: Vec::new(),
            blocks: Vec::new(),
            played: Vec::new(),
            requests: Vec::new(),
        }
    }

    /// Adds `text` as a block such as `Block::Prose`, unless it is empty.
    pub fn say(&mut self, block: impl FnOnce(Text) -> Block, text: impl Into<Text>) {
        let text = text.into();
        if !text.is_empty() {
            self.blocks.push(block(text));
        }
    }

    pub fn verdict(&mut self, tone: Tone, text: Text) {
        self.say(|text| Block::Verdict(tone, text), text);
    }

    pub fn draw(&mut self, diagrams: impl IntoIterator<Item = Diagram>) {
        self.blocks.extend(diagrams.into_iter().map(Block::Board));
    }

    /// Puts `block` last but for the question, if that has been asked already.
    pub fn before_question(&mut self, block: Block) {
        let question = self.blocks.pop_if(|block| matches!(block, Block::Question { .. }));
        self.blocks.push(block);
        self.blocks.extend(question);
    }

    pub fn ask(&mut self, Question { ask, how, .. }: Question) {
        self.blocks.push(Block::Question { ask, how });
    }

    /// A reply's words, boards and moves.
    pub fn reply(&mut self, reply: &Reply) {
        match reply.finding {
            Finding::Played => self.say(Block::Prose, reply.message.clone()),
            _ => self.verdict(reply.tone(), reply.message.clone()),
        }
        self.verdict(Tone::Right, reply.praise.clone());
        self.draw(reply.diagrams.iter().cloned());
        self.played.extend_from_slice(&reply.played);
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }
}
