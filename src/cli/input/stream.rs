//! Lines from a stream of bytes, however the file behind it was saved.

use std::io::{BufRead, Bytes};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{LONGEST_LINE, Line};

pub struct Lines<R> {
    bytes: Bytes<R>,
    /// None once the input has ended: a terminal would wait for more after Ctrl-D.
    encoding: Option<&'static Encoding>,
    /// The line before ended with a carriage return, so a line feed next is part of that ending.
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(mut reader: R) -> Self {
        let encoding = reader.fill_buf().ok().filter(|start| !start.is_empty()).map(|start| match start {
            [0xff, 0xfe, ..] | [1..0x80, 0, ..] => UTF_16LE,
            [0xfe, 0xff, ..] | [0, 1..0x80, ..] => UTF_16BE,
            _ => UTF_8,
        });
        Self { bytes: reader.bytes(), encoding, after_return: false }
    }

    /// The next code unit: a byte, or two in UTF-16.
    fn unit(&mut self) -> Option<u16> {
        let encoding = self.encoding?;
        let mut byte = || self.bytes.next()?.ok();
        Some(match encoding {
            _ if encoding == UTF_16LE => u16::from_le_bytes([byte()?, byte()?]),
            _ if encoding == UTF_16BE => u16::from_be_bytes([byte()?, byte()?]),
            _ => byte()?.into(),
        })
    }

    fn line(&self, units: &[u16]) -> Line {
        if units.len() > LONGEST_LINE {
            return Line::TooLong;
        }
        self.decode(units).map_or(Line::NotText, |text| Line::of(&text))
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

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        const FEED: u16 = b'\n' as u16;
        const RETURN: u16 = b'\r' as u16;
        let mut units = Vec::new();
        loop {
            let unit = self.unit();
            let after_return = std::mem::replace(&mut self.after_return, unit == Some(RETURN));
            match unit {
                Some(FEED) if after_return => {}
                Some(FEED | RETURN) => return Some(self.line(&units)),
                Some(unit) if units.len() <= LONGEST_LINE => units.push(unit),
                Some(_) => {}
                None => {
                    let last = (!units.is_empty()).then(|| self.line(&units));
                    self.encoding = None;
                    return last;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<Line> {
        Lines::new(bytes).collect()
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
            assert_eq!(read(&file), ["peão", "", "solução"].map(Line::of), "{file:?}");
        }
    }

    #[test]
    fn a_line_that_cannot_be_used_costs_only_itself() {
        let longest = "a".repeat(LONGEST_LINE);
        let file = [format!("{longest}\n{longest}a\n").as_bytes(), b"\xff\x00\x01\n\x1b[2Je4\n"].concat();
        assert_eq!(
            read(&file),
            [Line::Text(longest), Line::TooLong, Line::NotText, Line::Text("[2Je4".into())]
        );
    }

    #[test]
    fn nothing_is_no_lines() {
        assert_eq!(read(b""), []);
    }
}
