//! Lines from a stream of bytes, however the file behind it was saved.

use std::io::{self, BufRead};

use encoding_rs::{Encoding, UTF_8, UTF_16LE, WINDOWS_1252};

use super::decode::utf16;

use crate::text::Text;

/// The longest line that a learner may type, in bytes.
pub const LONGEST_LINE: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLine {
    TooLong,
    NotText,
    /// The stream could not be read, for this reason, and has ended.
    Failed(Text),
}

/// Gives each line as soon as it is whole, without its ending or a byte-order mark.
pub struct LineStream<R> {
    reader: R,
    /// In bytes of UTF-8.
    longest: usize,
    /// Known from the first bytes.
    encoding: Option<&'static Encoding>,
    /// A terminal would wait for more after Ctrl-D.
    ended: bool,
    /// The line before ended with a carriage return, so a line feed next is part of that ending.
    after_return: bool,
}

impl<R: BufRead> LineStream<R> {
    pub fn new(reader: R, longest: usize) -> Self {
        Self { reader, longest, encoding: None, ended: false, after_return: false }
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        while !self.ended {
            let bytes = match self.reader.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                bytes => bytes.inspect_err(|_| self.ended = true)?,
            };
            self.encoding.get_or_insert_with(|| utf16(bytes).unwrap_or(UTF_8));
            let byte = bytes.first().copied();
            self.ended = byte.is_none();
            self.reader.consume(byte.iter().len());
            return Ok(byte);
        }
        Ok(None)
    }

    /// The next code unit: a byte, or two in UTF-16.
    fn unit(&mut self) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        if self.encoding == Some(UTF_8) {
            return Ok(Some(first.into()));
        }
        let join = if self.encoding == Some(UTF_16LE) { u16::from_le_bytes } else { u16::from_be_bytes };
        Ok(self.byte()?.map(|second| join([first, second])))
    }

    fn line(&self, units: &[u16]) -> Result<String, BadLine> {
        if units.len() > self.longest {
            return Err(BadLine::TooLong);
        }
        let text = self.decode(units).ok_or(BadLine::NotText)?;
        if text.len() > self.longest { Err(BadLine::TooLong) } else { Ok(text.replace('\u{feff}', "")) }
    }

    fn decode(&self, units: &[u16]) -> Option<String> {
        if self.encoding != Some(UTF_8) {
            return String::from_utf16(units).ok();
        }
        let bytes: Vec<u8> = units.iter().map(|&unit| unit as u8).collect();
        String::from_utf8(bytes).map_or_else(
            |error| {
                let (text, _) = WINDOWS_1252.decode_without_bom_handling(error.as_bytes());
                // Any bytes at all are Windows-1252, but only those of a binary file hold control codes.
                (!text.contains(|c: char| c.is_control() && c != '\t')).then(|| text.into_owned())
            },
            Some,
        )
    }
}

impl<R: BufRead> Iterator for LineStream<R> {
    type Item = Result<String, BadLine>;

    fn next(&mut self) -> Option<Self::Item> {
        const FEED: u16 = b'\n' as u16;
        const RETURN: u16 = b'\r' as u16;
        let mut units = Vec::new();
        loop {
            let unit = match self.unit() {
                Ok(unit) => unit,
                Err(error) => return Some(Err(BadLine::Failed((&error).into()))),
            };
            let after_return = std::mem::replace(&mut self.after_return, unit == Some(RETURN));
            match unit {
                Some(FEED) if after_return => {}
                Some(FEED | RETURN) => return Some(self.line(&units)),
                Some(unit) if units.len() <= self.longest => units.push(unit),
                Some(_) => {}
                None => return (!units.is_empty()).then(|| self.line(&units)),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<Result<String, BadLine>> {
        LineStream::new(bytes, LONGEST_LINE).collect()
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
        assert_eq!(read(&file), [Ok(longest), Err(BadLine::TooLong), Err(BadLine::NotText), Ok("e4".into())]);
    }

    #[test]
    fn nothing_is_no_lines() {
        assert_eq!(read(b""), []);
    }
}
