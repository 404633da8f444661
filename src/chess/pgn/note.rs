//! A comment: its words, and the squares and arrows that `[%csl]` and `[%cal]` draw.

use crate::chess::{Bitboard, Move, Square};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    pub marks: Bitboard,
    pub arrows: Vec<Move>,
}

impl Note {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && !self.draws()
    }

    pub fn draws(&self) -> bool {
        self.marks.any() || !self.arrows.is_empty()
    }

    /// Adds one more comment. Other commands, such as clock times, are for programs and are left out.
    pub(super) fn add(&mut self, mut comment: &str) {
        let mut words = String::new();
        while let Some((before, (command, after))) =
            comment.split_once("[%").and_then(|(before, rest)| Some((before, rest.split_once(']')?)))
        {
            words += before;
            self.draw(command);
            comment = after;
        }
        let words = unwrapped(&(words + comment));
        if !self.text.is_empty() && !words.is_empty() {
            self.text.push(' ');
        }
        self.text += &words;
    }

    fn draw(&mut self, command: &str) {
        let mut parts = command.split(|c: char| c == ',' || c.is_whitespace());
        let name = parts.next();
        // Each shape opens with the letter of its colour.
        for shape in parts.filter_map(|part| part.get(1..)) {
            match (name, Square::parse(shape), Move::from_uci(shape)) {
                (Some("csl"), Some(square), _) => self.marks |= square,
                (Some("cal"), _, Some(arrow)) if arrow.from == arrow.to => self.marks |= arrow.to,
                (Some("cal"), _, Some(arrow)) => self.arrows.push(arrow),
                _ => {}
            }
        }
    }
}

/// Programs wrap long comments anywhere, so a line break is kept only after a sentence or a paragraph.
fn unwrapped(comment: &str) -> String {
    let mut text = String::new();
    let mut after_blank = false;
    for line in comment.lines() {
        let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
        if !text.is_empty() && !line.is_empty() {
            let ends_sentence = text
                .strip_suffix(['.', '!', '?', ':'])
                .is_some_and(|before| before.ends_with(char::is_alphabetic));
            text += if after_blank {
                "\n\n"
            } else if ends_sentence {
                "\n"
            } else {
                " "
            };
        }
        after_blank = line.is_empty();
        text += &line;
    }
    text
}
