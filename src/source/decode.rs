//! Bytes to text, however the file was saved.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::text::{Text, msg};

/// How the files of word processors and spreadsheets begin: RTF, Office old and new, OpenDocument, PDF.
const DOCUMENTS: [&[u8]; 4] = [b"{\\rtf", b"\xd0\xcf\x11\xe0", b"PK\x03\x04", b"%PDF-"];

/// The text of a file in UTF-8, UTF-16 or Windows-1252, with `\n` for every line break, accents
/// composed, and ordinary spaces for no-break ones.
pub fn decode(bytes: &[u8]) -> Result<String, Text> {
    if DOCUMENTS.iter().any(|opening| bytes.starts_with(opening)) {
        return Err(msg!("file-is-document"));
    }
    let text = to_text(bytes, utf16(bytes)).filter(|text| !text.contains('\0'));
    text.map(tidy).ok_or_else(|| msg!("file-is-binary"))
}

/// The one place where bytes become text, for a whole file and for a line of a stream alike. A
/// byte-order mark decides the encoding. Without one it is `utf16`, if that is given, or else a guess
/// between UTF-8 and Windows-1252. Only UTF-16 can fail.
pub(super) fn to_text(bytes: &[u8], utf16: Option<&'static Encoding>) -> Option<String> {
    let (encoding, mark) =
        Encoding::for_bom(bytes).unwrap_or_else(|| (utf16.unwrap_or_else(|| guess(bytes)), 0));
    match encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]) {
        Some(text) => Some(text.into_owned()),
        None => (encoding == UTF_8).then(|| patched(&bytes[mark..])),
    }
}

/// The kind of UTF-16 that a text is in, if its first bytes say that it is.
pub(super) fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    // In UTF-16, every other byte of a text in the Latin alphabet is zero.
    let head = &bytes[..bytes.len().min(4096)];
    let has_zeros =
        |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count() * 4 > head.len();
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => Some(encoding).filter(|&encoding| encoding != UTF_8),
        None => {
            [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(first, _)| has_zeros(first)).map(|it| it.1)
        }
    }
}

/// Whether a file with no byte-order mark is in UTF-8 or Windows-1252, by whether most of what is not
/// ASCII in it is valid UTF-8.
fn guess(bytes: &[u8]) -> &'static Encoding {
    if bytes.is_ascii() {
        return UTF_8;
    }
    let mut good = 0;
    let mut bad = 0;
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        bad += chunk.invalid().len();
    }
    if bad > good { WINDOWS_1252 } else { UTF_8 }
}

/// UTF-8 with some Windows-1252 in it, as joining two files leaves it.
fn patched(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}

/// Takes out the differences that a person cannot see.
pub fn tidy(mut text: String) -> String {
    if text.contains('\r') {
        // A file that was converted twice has two carriage returns to a line.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    // Old DOS editors end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    if text.is_ascii() {
        return text;
    }
    let plain = |c| match c {
        '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{ad}' => None,
        '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if !c.is_ascii() && c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    let text: String = text.chars().filter_map(plain).collect();
    if is_nfc(&text) { text } else { text.nfc().collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "title = \"Lição: o “peão” É”\"\nid = \"a b\"\n";

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn every_ordinary_way_to_save_gives_the_same_text() {
        let marked = format!("\u{feff}{CLEAN}");
        let saved = [
            CLEAN.into(),
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(CLEAN, u16::to_le_bytes),
            utf16(CLEAN, u16::to_be_bytes),
            WINDOWS_1252.encode(CLEAN).0.into_owned(),
            CLEAN.replace('\n', "\r\n").into(),
            CLEAN.replace('\n', "\r").into(),
            CLEAN.replace(' ', "\u{a0}").into(),
            CLEAN.nfd().collect::<String>().into(),
            format!("{CLEAN}\u{1a}").into(),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes).as_deref(), Ok(CLEAN), "{bytes:?}");
        }
    }

    #[test]
    fn a_file_joined_from_two_encodings_keeps_both_halves() {
        let bytes = ["lição ♞\n".as_bytes(), b"pe\xe3o"].concat();
        assert_eq!(decode(&bytes).as_deref(), Ok("lição ♞\npeão"));
    }

    #[test]
    fn what_is_not_text_is_refused() {
        assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Err(msg!("file-is-binary")));
        assert_eq!(decode(b"\xff\xfea\0b"), Err(msg!("file-is-binary")));
        assert_eq!(decode(b"{\\rtf1\\ansi title}"), Err(msg!("file-is-document")));
    }
}
