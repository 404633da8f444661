//! Unpacking a file and telling its format. Its contents count for more than the ending of its name.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};
use unicode_normalization::UnicodeNormalization;

use super::lucas;
use super::puzzles::Columns;
use super::rows::{Rows, has_board};
use crate::source;
use crate::text::{Text, msg};

/// How much of a file its format is told by.
const HEAD: u64 = 16 << 10;

pub(super) enum Content<'a> {
    Games(String),
    /// Puzzles of Lucas Chess, rewritten as PGN.
    Lucas(String),
    Positions(String),
    /// There may be millions, so they are read as they are wanted.
    Puzzles(Box<Rows<Box<dyn Read + 'a>>>, Columns),
}

pub(super) fn open<'a>(name: &str, file: impl Read + 'a, most_mib: usize) -> Result<Content<'a>, Text> {
    let failed = |error: io::Error| broken(name, &error);
    let (magic, file) = peek(Box::new(file), 4).map_err(failed)?;
    let is_packed = matches!(magic[..], [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18]);
    let (head, file) =
        peek(if is_packed { Box::new(Unpacked::new(file)) } else { file }, HEAD).map_err(failed)?;
    if let Some(columns) = Columns::find(Rows::new(&head[..]).map_while(Result::ok)) {
        return Ok(Content::Puzzles(Box::new(Rows::new(file)), columns));
    }
    let mut bytes = Vec::new();
    file.take(((most_mib << 20) + 1) as u64).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() > most_mib << 20 {
        return Err(msg!("file-too-large", path = name, limit = most_mib));
    }
    let text = source::decode(&bytes).map_err(|why| msg!("file-undecodable", path = name, why = why))?;
    let ending = unpacked_name(name).rsplit('.').next().unwrap_or_default().to_lowercase();
    let opens = |test: fn(&str) -> bool| text.lines().map(str::trim_start).any(test);
    let has_tags = opens(|line| line.starts_with('[') && line.contains("\"]") && !line.contains('='));
    let has_boards = opens(|line| line.split(' ').next().is_some_and(has_board));
    match &*ending {
        _ if text.trim().is_empty() => Err(msg!("import-empty", path = name)),
        _ if text.lines().take(3).any(lucas::is_puzzle) => Ok(Content::Lucas(lucas::as_pgn(&text))),
        _ if has_tags => Ok(Content::Games(text)),
        "csv" | "tsv" if !has_boards || text.contains(',') => Err(msg!("import-no-columns", path = name)),
        _ if has_boards => Ok(Content::Positions(text)),
        "epd" | "fen" | "fns" => Ok(Content::Positions(text)),
        "toml" => Err(msg!("import-is-lesson", path = name)),
        _ if ending == "pgn" || opens(|line| line.starts_with("1.")) => Ok(Content::Games(text)),
        _ => Err(msg!("import-unknown-format", path = name)),
    }
}

/// Why reading stopped.
pub(super) fn broken(name: &str, error: &io::Error) -> Text {
    match error.kind() {
        io::ErrorKind::InvalidData => msg!("import-bad-archive", path = name),
        _ => msg!("file-read-failed", path = name, why = error),
    }
}

/// A title made of a file's name.
pub(super) fn title(path: &str) -> String {
    let name = unpacked_name(path).rsplit(['/', '\\']).next().unwrap_or(path);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem).replace(['_', '-'], " ");
    let mut letters =
        [stem.trim(), name.trim()].into_iter().find(|words| !words.is_empty()).unwrap_or("…").nfc();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn unpacked_name(name: &str) -> &str {
    name.rsplit_once('.')
        .filter(|(_, ending)| ending.eq_ignore_ascii_case("zst"))
        .map_or(name, |(rest, _)| rest)
}

/// The first bytes of a file, and the file with them put back.
fn peek<'a>(mut file: Box<dyn Read + 'a>, length: u64) -> io::Result<(Vec<u8>, Box<dyn Read + 'a>)> {
    let mut head = Vec::new();
    file.by_ref().take(length).read_to_end(&mut head)?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(file))))
}

/// A file that counts the bytes read from it.
pub(super) struct Counted<'a, R> {
    pub file: R,
    pub bytes: &'a Cell<u64>,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer).inspect(|&read| self.bytes.update(|bytes| bytes + read as u64))
    }
}

/// Decompresses a Zstandard file with any number of frames. Parallel compressors write many, with
/// skippable frames between them.
struct Unpacked<R> {
    file: BufReader<R>,
    decoder: FrameDecoder,
}

impl<R: Read> Unpacked<R> {
    fn new(file: R) -> Self {
        Self { file: BufReader::new(file), decoder: FrameDecoder::new() }
    }
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let damaged = || io::Error::from(io::ErrorKind::InvalidData);
        while self.decoder.can_collect() == 0 {
            if !self.decoder.is_finished() {
                let block = BlockDecodingStrategy::UptoBlocks(1);
                self.decoder.decode_blocks(&mut self.file, block).map_err(|_| damaged())?;
                continue;
            }
            if self
                .decoder
                .get_checksum_from_data()
                .is_some_and(|sum| Some(sum) != self.decoder.get_calculated_checksum())
            {
                return Err(damaged());
            }
            if self.file.fill_buf()?.is_empty() {
                return Ok(0);
            }
            match self.decoder.reset(&mut self.file) {
                Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                    length,
                    ..
                })) => {
                    io::copy(&mut self.file.by_ref().take(length.into()), &mut io::sink())?;
                }
                begun => begun.map_err(|_| damaged())?,
            }
        }
        self.decoder.read(buffer)
    }
}
