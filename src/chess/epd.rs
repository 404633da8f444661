//! Extended Position Description: a position and its operations, on one line. A plain FEN is one too.

use super::notation::{self, Reading};
use super::spelling::unaccented;
use super::{BoardError, Lexicon, Move, Position, Rights, fen};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Epd {
    pub position: Position,
    /// Castlings that the line stated, though their king or rook is not at home.
    pub dropped_rights: Rights,
    /// The length of the mate that `dm 3` or `bm #3` announces.
    pub mate_in: Option<u32>,
    /// Each opcode with its operands, unquoted.
    operations: Vec<(String, Vec<String>)>,
}

/// Opcodes that may follow a FEN cut short, and so are not taken for its next field.
const COMMON_OPCODES: [&str; 6] = ["am", "bm", "c0", "dm", "id", "pv"];

pub fn read(line: &str) -> Result<Epd, BoardError> {
    let mut clauses = clauses(line)?;
    let first = clauses.first_mut().ok_or_else(|| BoardError::Unrecognised(line.trim().to_owned()))?;
    let is_field = |(index, word): &(usize, &String)| match index {
        0..4 => !COMMON_OPCODES.contains(&word.as_str()),
        4 | 5 => !word.starts_with(char::is_alphabetic),
        _ => false,
    };
    let length = first.iter().enumerate().take_while(is_field).count();
    let fields: Vec<String> = first.drain(..length).map(|field| unaccented(&field)).collect();
    let read = fen::read(&fields.iter().map(String::as_str).collect::<Vec<_>>())?;
    let mut setup = read.setup;
    let mut mate_in = None;
    let mut operations = Vec::new();
    for clause in &clauses {
        let Some((opcode, operands)) = clause.split_first() else { continue };
        let bad = || BoardError::EpdOperation(clause.join(" "));
        let length = |number: &str| number.parse().ok().filter(|&moves| moves > 0).ok_or_else(bad);
        match (opcode.as_str(), operands) {
            ("noop" | "id" | "eco", _) => {}
            // A comment may be empty.
            (comment, _) if matches!(comment.as_bytes(), [b'c', b'0'..=b'9']) => {}
            ("hmvc", [count]) => setup.clock = fen::read_count(count)?,
            ("fmvn", [count]) => setup.move_number = fen::read_count(count)?,
            ("dm", [number]) => mate_in = Some(length(number)?),
            ("hmvc" | "fmvn" | "dm", _) | (_, []) => return Err(bad()),
            // `bm #-3` says that the side to move is mated, which announces no mate of its own.
            ("bm", _) => {
                let announced = operands.iter().find_map(|operand| operand.strip_prefix('#'));
                mate_in =
                    announced.filter(|number| !number.starts_with('-')).map(length).transpose()?.or(mate_in);
            }
            _ => {}
        }
        operations.push((opcode.clone(), operands.to_vec()));
    }
    let position = setup.position().map_err(BoardError::Setup)?;
    Ok(Epd { position, dropped_rights: read.dropped_rights, mate_in, operations })
}

impl Epd {
    fn operands(&self, opcode: &str) -> &[String] {
        self.operations.iter().find(|(its, _)| its == opcode).map_or(&[], |(_, operands)| operands)
    }

    /// The text of an operation such as `id` or `c0`.
    pub fn text(&self, opcode: &str) -> Option<String> {
        Some(self.operands(opcode).join(" ")).filter(|text| !text.is_empty())
    }

    /// The moves of `bm`, which are alternatives; or the first that is not legal, and how it reads.
    pub fn best_moves(&self, lexicon: &Lexicon) -> Result<Vec<Move>, (String, Reading)> {
        self.moves("bm", lexicon)
    }

    /// Likewise the moves of `am`, which are to be avoided.
    pub fn avoided_moves(&self, lexicon: &Lexicon) -> Result<Vec<Move>, (String, Reading)> {
        self.moves("am", lexicon)
    }

    fn moves(&self, opcode: &str, lexicon: &Lexicon) -> Result<Vec<Move>, (String, Reading)> {
        let read = |text: &String| match notation::read(&self.position, text, lexicon) {
            Reading::Legal { m, .. } => Ok(m),
            reading => Err((text.clone(), reading)),
        };
        self.operands(opcode).iter().filter(|operand| !operand.starts_with('#')).map(read).collect()
    }
}

/// The words between semicolons. A quoted text is one word, whatever it holds.
fn clauses(line: &str) -> Result<Vec<Vec<String>>, BoardError> {
    let mut clauses = Vec::new();
    let mut clause = Vec::new();
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            ';' => clauses.push(std::mem::take(&mut clause)),
            '"' => {
                let mut text = String::new();
                loop {
                    match chars.next().ok_or(BoardError::EpdOpenQuote)? {
                        '"' => break,
                        '\\' => text.push(chars.next_if(|&c| c == '"' || c == '\\').unwrap_or('\\')),
                        other => text.push(other),
                    }
                }
                clause.push(text);
            }
            _ if c.is_whitespace() => {}
            _ => {
                let rest =
                    std::iter::from_fn(|| chars.next_if(|&c| !c.is_whitespace() && c != ';' && c != '"'));
                clause.push(std::iter::once(c).chain(rest).collect());
            }
        }
    }
    clauses.push(clause);
    clauses.retain(|clause| !clause.is_empty());
    Ok(clauses)
}
