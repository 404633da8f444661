//! Pages that stand alone: no script, and nothing to fetch. maud escapes all that people wrote.

mod board;
mod pieces;

use maud::{DOCTYPE, PreEscaped, html};

pub use board::diagram;

use crate::text::{Lang, Style, Text};

/// A part of a page.
pub type Html = maud::Markup;

/// Were any markup ever to get through, the browser would still neither run nor fetch anything.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

fn signature(command: &str) -> Html {
    html! { meta name="generator" content={ "chess-tutor " (command) }; }
}

/// Whether `text` is a [`page`] that `command` wrote. Such a file is safe to overwrite, since
/// it can be made again.
pub fn is_page(command: &str, text: &str) -> bool {
    text.contains(&signature(command).0)
}

/// A whole page, which holds the pieces that every [`diagram`] in `body` refers to.
pub fn page(command: &str, lang: Lang, title: &Text, style: &'static str, body: &Html) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                (signature(command))
                title { (title.plain(lang)) }
                style { (PreEscaped(include_str!("page.css"))) (PreEscaped(style)) }
            }
            body { (pieces::symbols()) (body) }
        }
    };
    page.into_string() + "\n"
}

/// A text's words, with its squares and moves set off and its line breaks kept.
pub fn text(text: &Text, lang: Lang) -> Html {
    let lines = |words: &str| {
        html! {
            @for (index, line) in words.split('\n').enumerate() {
                @if index > 0 { br; }
                (line)
            }
        }
    };
    html! {
        @for span in text.render(lang).0 {
            @match span.style {
                Style::Plain | Style::Typed => (lines(&span.text)),
                Style::Square | Style::Move => b.chess { (span.text) },
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Square;

    #[test]
    fn words_stay_words() {
        let words = Text::from("<script>\u{1b}&\n\"").then(Square::new(4, 3));
        let body = text(&words, Lang::En);
        assert_eq!(body.0, "&lt;script&gt;&amp;<br>&quot; <b class=\"chess\">e4</b>");
        assert!(!page("a", Lang::En, &words, "", &body).contains("<script"));
    }
}
