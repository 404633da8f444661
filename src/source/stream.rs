//! Lines from a stream of bytes, however the file behind it was saved.

use std::io::{self, BufRead};

use encoding_rs::{Encoding, UTF_16LE};

use super::decode::{to_text, utf16};

/// The longest line that a learner may type, in bytes.
pub const LONGEST_LINE: usize = 4096;

#[derive(Debug)]
pub enum BadLine {
    /// The line is over the limit. This holds as much of its start as fits.
    TooLong(String),
    NotText,
    /// The stream could not be read, and has ended.
    Failed(io::Error),
}

/// Gives each line as soon as it is whole, without its ending or a byte-order mark. It never waits for
/// a byte past the line, so a person or a program can be answered line by line.
pub struct LineStream<R> {
    reader: R,
    /// In bytes of UTF-8.
    longest: usize,
    /// Whether the stream is in UTF-16, once its first bytes have told.
    utf16: Option<Option<&'static Encoding>>,
    /// The end has been reached. This is remembered because a terminal that is read again after Ctrl-D
    /// would wait for more input.
    ended: bool,
    /// The line before ended with a carriage return, so a line feed next is part of that ending.
    after_return: bool,
}

impl<R: BufRead> LineStream<R> {
    pub fn new(reader: R, longest: usize) -> Self {
        Self { reader, longest, utf16: None, ended: false, after_return: false }
    }

    /// Reads up to a line feed or a carriage return, and gives which it was. Of a line that is too long,
    /// `bytes` gets only enough to show that.
    fn read_line(&mut self, bytes: &mut Vec<u8>) -> io::Result<Option<u8>> {
        let is_ending = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let most = 2 * (self.longest + 2);
        let mut half = None;
        while !self.ended {
            let waiting = match self.reader.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                waiting => waiting.inspect_err(|_| self.ended = true)?,
            };
            let mut keep = |more: &[u8]| bytes.extend(more.iter().take(most - bytes.len()));
            let (used, ending) = match (*self.utf16.get_or_insert_with(|| utf16(waiting)), waiting.first()) {
                (_, None) => (0, None),
                (None, _) => {
                    let end = waiting.iter().position(is_ending);
                    keep(&waiting[..end.unwrap_or(waiting.len())]);
                    (end.map_or(waiting.len(), |end| end + 1), end.map(|end| waiting[end]))
                }
                (Some(encoding), Some(&second)) if let Some(first) = half.take() => {
                    let [low, high] = if encoding == UTF_16LE { [first, second] } else { [second, first] };
                    let ending = Some(low).filter(|low| high == 0 && is_ending(low));
                    if ending.is_none() {
                        keep(&[first, second]);
                    }
                    (1, ending)
                }
                (Some(_), first) => {
                    half = first.copied();
                    (1, None)
                }
            };
            self.reader.consume(used);
            self.ended = used == 0;
            if ending.is_some() {
                return Ok(ending);
            }
        }
        Ok(None)
    }

    fn text(&self, bytes: &[u8]) -> Result<String, BadLine> {
        let utf16 = self.utf16.flatten();
        let mut text = to_text(bytes, utf16).ok_or(BadLine::NotText)?;
        if !text.is_ascii() {
            text.retain(|c| c != '\u{feff}');
        }
        if text.len() > self.longest {
            text.truncate(text.floor_char_boundary(self.longest));
            return Err(BadLine::TooLong(text));
        }
        // Decoding as Windows-1252 never fails, so binary data is recognised by its control codes instead.
        let is_binary = utf16.is_none()
            && str::from_utf8(bytes).is_err()
            && text.contains(|c: char| c.is_control() && c != '\t');
        if is_binary { Err(BadLine::NotText) } else { Ok(text) }
    }
}

impl<R: BufRead> Iterator for LineStream<R> {
    type Item = Result<String, BadLine>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut bytes = Vec::new();
        loop {
            let ending = match self.read_line(&mut bytes) {
                Ok(ending) => ending,
                Err(error) => return Some(Err(BadLine::Failed(error))),
            };
            let after_return = std::mem::replace(&mut self.after_return, ending == Some(b'\r'));
            match ending {
                Some(b'\n') if after_return && bytes.is_empty() => {}
                None if bytes.is_empty() => return None,
                _ => return Some(self.text(&bytes)),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1252;

    use super::*;

    fn read(bytes: &[u8]) -> Vec<Result<String, &'static str>> {
        let named = |bad| match bad {
            BadLine::TooLong(_) => "too long",
            BadLine::NotText => "not text",
            BadLine::Failed(_) => "failed",
        };
        LineStream::new(bytes, LONGEST_LINE).map(|line| line.map_err(named)).collect()
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let text = "peão\r\n\r\nsolução";
        let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{mark}{text}").encode_utf16().flat_map(bytes).collect()
        };
        let files: [Vec<u8>; 8] = [
            text.into(),
            format!("\u{feff}{text}\r\n").into(),
            text.replace('\r', "").into(),
            text.replace('\n', "").into(),
            WINDOWS_1252.encode(text).0.into(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
        ];
        for file in files {
            assert_eq!(read(&file), ["peão", "", "solução"].map(|line| Ok(line.to_owned())), "{file:?}");
        }
    }

    #[test]
    fn a_line_that_cannot_be_used_costs_only_itself() {
        let longest = "a".repeat(LONGEST_LINE);
        let file = [format!("{longest}\n{longest}a\n").as_bytes(), b"\xff\x00\x01\ne4\n"].concat();
        assert_eq!(read(&file), [Ok(longest), Err("too long"), Err("not text"), Ok("e4".into())]);
    }

    #[test]
    fn nothing_is_no_lines() {
        assert_eq!(read(b""), []);
    }
}
