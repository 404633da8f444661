//! Adding text to a file in its own encoding and line breaks, leaving every byte that it has.

use std::fs;
use std::path::Path;

use encoding_rs::WINDOWS_1252;

use super::{files, write};
use crate::source::decode;
use crate::text::{Text, msg};

/// Adds `addition` to the file, provided that it still reads as `before`.
pub fn append(path: &Path, before: &str, addition: &str) -> Result<(), Text> {
    let old = fs::read(path).map_err(|error| files::cannot_read(path, &error))?;
    let wanted = decode(format!("{before}{addition}").as_bytes())?;
    let reads_well = |new: &Vec<u8>| decode(&[&old[..], new].concat()).is_ok_and(|text| text == wanted);
    let new = spellings(&old, addition).into_iter().find(reads_well);
    let new = new.ok_or_else(|| msg!("free-file-unfit", path = path.display().to_string()))?;

    write::replace(path, [old, new].concat())
}

/// `text` in each encoding that a file with these bytes may be in, the likeliest first.
fn spellings(old: &[u8], text: &str) -> Vec<Vec<u8>> {
    let line_break = match (old.contains(&b'\r'), old.contains(&b'\n')) {
        (true, true) => "\r\n",
        (true, false) => "\r",
        (false, _) => "\n",
    };
    let text = text.replace('\n', line_break);
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let mut all = vec![text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    if str::from_utf8(old).is_err() {
        all.insert(0, WINDOWS_1252.encode(&text).0.into_owned());
    }
    all
}
