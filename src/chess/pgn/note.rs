//! A comment: its words, and what its commands such as `[%cal Ge2e4]` draw or ask.

use super::{Quiz, markup};
use crate::chess::{Bitboard, Move, Square};

/// The commands that hold nothing for a learner: clocks, an engine's scores, medals and badges.
const FOR_PROGRAMS: [&str; 14] = [
    "anno",
    "c_effect",
    "clk",
    "cst",
    "depth",
    "egt",
    "emt",
    "eval",
    "evp",
    "mct",
    "mdl",
    "timestamp",
    "ts",
    "wdl",
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    pub marks: Bitboard,
    pub arrows: Vec<Move>,
    pub quiz: Option<Box<Quiz>>,
    /// The names of the commands that were not understood, and are left out.
    pub unknown: Vec<String>,
}

impl Note {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && !self.draws() && self.quiz.is_none()
    }

    pub fn draws(&self) -> bool {
        self.marks.any() || !self.arrows.is_empty()
    }

    /// Adds one more comment.
    pub(super) fn add(&mut self, mut comment: &str) {
        let mut words = String::new();
        while let Some((before, (command, after))) =
            comment.split_once("[%").and_then(|(before, rest)| Some((before, split_command(rest)?)))
        {
            words += before;
            self.obey(command);
            comment = after;
        }
        self.say(&markup::plain(&(words + comment)));
    }

    /// Adds words that are plain already.
    pub(super) fn say(&mut self, words: &str) {
        if !self.text.is_empty() && !words.is_empty() {
            self.text.push(' ');
        }
        self.text += words;
    }

    fn obey(&mut self, command: &str) {
        let (name, operands) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        let shapes = operands.split(|c: char| c == ',' || c.is_whitespace());
        match name {
            // Lichess and ChessBase open a shape with the letter of its colour.
            "csl" | "cal" => shapes.filter_map(|shape| shape.get(1..)).for_each(|shape| self.draw(shape)),
            // chess.com follows it with its looks: `f7;opacity;0.8`.
            "c_highlight" | "c_arrow" => {
                shapes.filter_map(|shape| shape.split(';').next()).for_each(|shape| self.draw(shape));
            }
            "tqu" => self.quiz = Some(Box::new(Quiz::read(operands))),
            _ if FOR_PROGRAMS.contains(&name) => {}
            _ => self.unknown.push(name.to_owned()),
        }
    }

    fn draw(&mut self, shape: &str) {
        match (Square::parse(shape), Move::from_uci(shape)) {
            (Some(square), _) => self.marks |= square,
            (_, Some(arrow)) if arrow.from == arrow.to => self.marks |= arrow.to,
            (_, arrow) => self.arrows.extend(arrow),
        }
    }
}

/// A command, and what follows its closing bracket. The quoted words of a question may have brackets of their own.
fn split_command(text: &str) -> Option<(&str, &str)> {
    let mut is_quoted = false;
    let closes = |c| {
        is_quoted ^= c == '"';
        c == ']' && !is_quoted
    };
    text.starts_with("tqu").then(|| text.split_once(closes)).flatten().or_else(|| text.split_once(']'))
}
