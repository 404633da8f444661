//! The lines of a file too large to hold, decoded a piece at a time.
//!
//! `source::LineStream` must never wait for a byte past its line. This reads far ahead, for speed.

use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_8};

use crate::source::utf16;

const CHUNK: usize = 64 << 10;
/// What a line holds past this many bytes is not kept.
const LONGEST_LINE: usize = 8 << 10;

pub(super) struct Lines<R> {
    file: R,
    decoder: Decoder,
    /// Decoded text, of which that before `at` is used up.
    text: String,
    at: usize,
    ended: bool,
    /// The last line ended with a carriage return, so a line feed after it ends no other.
    after_return: bool,
}

impl<R: Read> Lines<R> {
    /// `head` is how the file begins.
    pub fn new(file: R, head: &[u8]) -> Self {
        Self {
            file,
            decoder: utf16(head).unwrap_or(UTF_8).new_decoder(),
            text: String::new(),
            at: 0,
            ended: false,
            after_return: false,
        }
    }

    fn refill(&mut self) -> io::Result<()> {
        let mut bytes = [0; CHUNK];
        (self.at, self.ended) = (0, true);
        self.text.clear();
        let read = self.file.read(&mut bytes)?;
        self.ended = read == 0;
        // No byte decodes to more than three.
        self.text.reserve(3 * read + 16);
        let _ = self.decoder.decode_to_string(&bytes[..read], &mut self.text, self.ended);
        Ok(())
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = String::new();
        loop {
            let rest = &self.text[self.at..];
            let end = rest.bytes().position(|byte| byte == b'\n' || byte == b'\r');
            let part = &rest[..end.unwrap_or(rest.len())];
            line += &part[..part.floor_char_boundary(LONGEST_LINE.saturating_sub(line.len()))];
            self.at += end.map_or(part.len(), |end| end + 1);
            if let Some(end) = end {
                let is_return = rest.as_bytes()[end] == b'\r';
                let completes_pair = self.after_return && !is_return && line.is_empty();
                self.after_return = is_return;
                if !completes_pair {
                    return Some(Ok(line));
                }
            } else if self.ended {
                return (!line.is_empty()).then_some(Ok(line));
            } else if let Err(error) = self.refill() {
                return Some(Err(error));
            }
        }
    }
}
