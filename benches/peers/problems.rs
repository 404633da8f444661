//! The mates of an EPD file.

use chess_tutor::internal::Position;

use crate::Result;

pub struct Problem {
    pub position: Position,
    pub length: u8,
}

/// Reads lines of four FEN fields with `bm #N` or `dm N`, and passes over those that announce no mate.
pub fn read(text: &str) -> Result<Vec<Problem>> {
    let mut problems = Vec::new();
    for line in text.lines() {
        let announced = line.split_once("bm #").or_else(|| line.split_once(" dm "));
        let Some(length) = announced.and_then(|(_, rest)| rest.split([';', ' ']).next()?.parse().ok()) else {
            continue;
        };
        let fen = line.split_whitespace().take(4).collect::<Vec<_>>().join(" ");
        let position = Position::from_fen(&fen).ok_or_else(|| format!("not a position: {line}"))?;
        problems.push(Problem { position, length });
    }
    Ok(problems)
}

/// The file that `solve` takes.
pub fn epd(problems: &[&Problem]) -> String {
    problems.iter().map(|problem| format!("{} dm {};\n", problem.position.fen(), problem.length)).collect()
}
