//! Tests of the rules and of notation, which need the real lexicons and share their helpers.

mod boards;
mod edge_cases;
mod games;
mod illegal;
mod peer;
mod reading;

use super::notation::{self, Reading};
use super::{Lexicon, Position, read_position};
use crate::text::Lang;

fn en() -> &'static Lexicon {
    Lang::En.lexicon()
}

fn position(text: &str) -> Position {
    read_position(text, en()).unwrap().setup.position().unwrap()
}

/// How a text reads, in short: `g1f3`, `~f1c4` (reinterpreted), `ask a1a3 a5a3`, `blocked e2`.
fn outcome(position: &Position, text: &str, lang: Lang) -> String {
    match notation::read(position, text, lang.lexicon()) {
        Reading::Legal { m, reinterpreted } => format!("{}{m}", if reinterpreted { "~" } else { "" }),
        Reading::Illegal(illegal) => {
            let causes = illegal.causes.iter().map(|cause| {
                format!("{} {}", crate::exercise::Code::of(cause).name(), cause.squares()).trim().to_owned()
            });
            causes.collect::<Vec<_>>().join(", ")
        }
        Reading::Ambiguous(moves) => moves.iter().fold("ask".to_owned(), |text, m| format!("{text} {m}")),
        Reading::NeedsPromotion(m) => format!("promote {m}"),
        Reading::Unreadable => "unreadable".to_owned(),
    }
}

/// Each case is some texts with `|` between them, and what every one of them must read as.
#[track_caller]
fn reads(position: &Position, lang: Lang, cases: &[(&str, &str)]) {
    let texts = cases.iter().flat_map(|&(texts, wanted)| texts.split('|').map(move |text| (text, wanted)));
    let outcomes = texts.map(|(text, wanted)| (text, wanted, outcome(position, text, lang)));
    let misread: Vec<_> = outcomes.filter(|(_, wanted, got)| wanted != got).collect();
    assert!(misread.is_empty(), "(text, wanted, got): {misread:?}");
}
