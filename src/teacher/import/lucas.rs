//! Lucas Chess's `.fns` files, which have a puzzle on each line: `FEN|title|moves`.

use super::rows::has_board;
use crate::chess::pgn;

/// Whether the line is one of those. An EPD may have a `|` too, but only among its operations.
pub(super) fn is_puzzle(line: &str) -> bool {
    line.split_once('|').is_some_and(|(fen, _)| has_board(fen) && !fen.contains([';', '"', ',', '[', '{']))
}

/// The same puzzles as PGN, each still on its own line, so that a fault is told with the right number.
pub(super) fn as_pgn(text: &str) -> String {
    let puzzle = |line: &str| {
        // A fourth field may hold the game that the puzzle comes from.
        let mut fields = line.split('|').map(str::trim);
        let Some(fen) = fields.next().filter(|fen| !fen.is_empty() && !fen.starts_with('#')) else {
            return "\n".to_owned();
        };
        let title =
            pgn::plain(fields.next().unwrap_or_default()).split_whitespace().collect::<Vec<_>>().join(" ");
        let side = if fen.split(' ').nth(1) == Some("b") { "black" } else { "white" };
        let title = title.replace('\\', "\\\\").replace('"', "'");
        format!(
            "[FEN \"{fen}\"] [Title \"{title}\"] [TrainingSide \"{side}\"] {} *\n",
            fields.next().unwrap_or_default()
        )
    };
    text.lines().map(puzzle).collect()
}
