//! Texts, boards and blocks as the page draws them. A text is a list of pieces with their styles, and never markup.

use serde_json::{Map, Value, json};

use crate::chess::{Board, Piece, Square};
use crate::text::{
    self, Block, Cell, Diagram, Mark, Shading, StrokeStyle, Style, Text, Tone, Voice, describe, msg,
};

/// The messages with this prefix are the page's own labels. They take no arguments.
const LABELS: &str = "ui-";

pub(super) fn rich(text: &Text, voice: Voice) -> Value {
    let piece = |span: &text::Fragment| match span.style {
        Style::Plain => json!(["", span.text]),
        Style::Square | Style::Move => json!(["chess", span.text]),
        Style::Typed => json!(["name", span.text.trim_matches('"')]),
    };
    text.render(voice).0.iter().map(piece).collect()
}

/// A label, which opens with a capital.
pub(super) fn label(text: &Text, voice: Voice) -> String {
    msg!("page-label", text = text.clone()).plain(voice)
}

/// The page's labels by their names, and the name of each piece by its letter, unless it has them in this language.
pub fn words_unless_known(known: Option<&str>, voice: Voice) -> Value {
    if known == Some(voice.lang.code()) {
        return Value::Null;
    }
    let labels = text::message_ids(voice.lang, LABELS)
        .into_iter()
        .map(|id| (id[LABELS.len()..].to_owned(), Text::Message(id, Vec::new())));
    let pieces = Piece::all().map(|piece| (piece.letter().to_string(), msg!("page-piece", piece = piece)));
    labels
        .chain(pieces)
        .map(|(name, text)| (name, Value::from(text.plain(voice))))
        .collect::<Map<_, _>>()
        .into()
}

/// A letter or a dot for each square, from a1 to h8.
pub(super) fn pieces(board: &Board) -> String {
    Square::all().map(|square| board.piece_at(square).map_or('.', Piece::letter)).collect()
}

pub fn diagram(diagram: &Diagram, voice: Voice) -> Value {
    let mark = |&(square, mark): &(Square, Mark)| {
        let (kind, number) = match mark {
            Mark::Focus => ("focus", 0),
            Mark::Mystery => ("mystery", 0),
            Mark::Note => ("note", 0),
            Mark::Found => ("found", 0),
            Mark::Missed => ("missed", 0),
            Mark::Wrong => ("wrong", 0),
            Mark::Cause => ("cause", 0),
            Mark::Attacked => ("attacked", 0),
            Mark::LastMove => ("last-move", 0),
            Mark::Check => ("check", 0),
            Mark::Star => ("star", 0),
            Mark::Visit(number) => ("visit", number),
            Mark::Heat(level) => ("heat", level),
        };
        json!({"square": square.to_string(), "kind": kind, "number": number, "meaning": describe::meaning(mark).plain(voice)})
    };
    let line = |line: &text::Stroke| json!({"from": line.from.to_string(), "to": line.to.to_string(), "isAttack": line.style == StrokeStyle::Attack});
    let described = Text::Sentences([describe::position(diagram), describe::markings(diagram)].concat());
    json!({
        "pieces": pieces(&if diagram.blindfold { Board::default() } else { diagram.board }),
        "view": diagram.view.name(),
        "size": diagram.size,
        "isShaded": diagram.shading != Shading::Hidden,
        "marks": diagram.marks.iter().map(mark).collect::<Value>(),
        "lines": diagram.lines.iter().map(line).collect::<Value>(),
        "caption": diagram.caption.as_ref().map(|caption| caption.plain(voice)),
        "description": described.plain(voice),
    })
}

pub(super) fn said(kind: &str, text: &Text, voice: Voice) -> Value {
    json!({"kind": kind, "text": rich(text, voice)})
}

/// The kind and the words of a block that has any. A table becomes lines.
pub(super) fn words_of(block: &Block) -> Option<(&'static str, Text)> {
    let cell = |cell: &Cell| match cell {
        Cell::Text(text) => text.clone(),
        Cell::Bar { done, total } => msg!("spoken-bar", done = *done, total = *total),
    };
    Some(match block {
        Block::Heading(text) => ("heading", text.clone()),
        Block::Prose(text) => ("prose", text.clone()),
        Block::Note(text) => ("note", text.clone()),
        Block::Hint(text) => ("hint", text.clone()),
        Block::Verdict(Tone::Right, text) => ("right", text.clone()),
        Block::Verdict(Tone::Wrong, text) => ("wrong", text.clone()),
        Block::Verdict(Tone::Unsure, text) => ("unsure", text.clone()),
        Block::Verdict(Tone::Warning, text) => ("warning", text.clone()),
        Block::Table(rows) => {
            ("prose", Text::Lines(rows.iter().map(|row| row_of(row.iter().map(cell))).collect()))
        }
        Block::Board(_) | Block::Question { .. } => return None,
    })
}

/// A table's row on one line, with a dash between its cells.
fn row_of(cells: impl Iterator<Item = Text>) -> Text {
    cells.filter(|cell| !cell.is_empty()).flat_map(|cell| ["–".into(), cell]).skip(1).collect()
}

/// Those that say something to a learner who taps.
pub fn blocks(blocks: &[Block], voice: Voice) -> Vec<Value> {
    let worded = blocks.iter().filter_map(words_of).filter(|(_, text)| !text.plain(voice).is_empty());
    worded.map(|(kind, text)| said(kind, &text, voice)).collect()
}
