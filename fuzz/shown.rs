//! Whatever would be shown is rendered in every language, and must be plain text.

use chess_tutor::internal::{Block, Cell, Lang, Text, Voice};

pub fn plain(shown: &str) {
    let steers = |c: char| c.is_control() && c != '\n' || ('\u{202a}'..='\u{202e}').contains(&c);
    assert!(!shown.contains(steers), "a control code in {shown:?}");
}

pub fn text(text: &Text) {
    for (lang, spoken) in Lang::ALL.into_iter().zip([false, true, false]) {
        plain(&text.plain(Voice { lang, spoken, pointing: spoken }));
    }
}

pub fn blocks(blocks: &[Block]) {
    for block in blocks {
        match block {
            Block::Heading(words)
            | Block::Prose(words)
            | Block::Note(words)
            | Block::Verdict(_, words)
            | Block::Hint(words) => text(words),
            Block::Question { ask, how } => [ask, how].into_iter().for_each(text),
            Block::Table(rows) => rows.iter().flatten().for_each(|cell| match cell {
                Cell::Text(words) => text(words),
                Cell::Bar { done, total } => assert!(done <= total),
            }),
            _ => {}
        }
    }
}

/// The seeds and the dictionary are full of `<script>`, and no page has one of its own.
pub fn page(html: &str) {
    assert!(!html.contains("<script"), "markup got into a page");
}
