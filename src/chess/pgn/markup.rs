//! The words of a comment, without the markup that other programs leave in them.

/// The HTML tags that break a line, and those that only dress the words within them.
const BREAKS: [&str; 11] = ["br", "p", "div", "li", "ul", "ol", "tr", "h1", "h2", "h3", "h4"];
const DRESSING: [&str; 16] = [
    "a", "b", "i", "u", "s", "em", "strong", "span", "font", "sub", "sup", "small", "img", "table", "td",
    "center",
];

/// What ChessBase puts where a book would print a diagram.
const DIAGRAM: &str = "[#]";
const DIAGRAM_WORDS: [&str; 5] = ["#", "Diagram", "Diagram #", "Diagrama", "Diagrama #"];

/// A comment as a person should read it.
pub fn plain(comment: &str) -> String {
    let text = without_html(&without_chessable(&comment.replace(DIAGRAM, " ")));
    let text = unwrapped(&html_escape::decode_html_entities(&text));
    if DIAGRAM_WORDS.contains(&&*text) { String::new() } else { text }
}

/// Chessable writes `@@StartBracket@@` for a bracket, and puts a hidden position between `@@StartFEN@@` and `@@EndFEN@@`.
fn without_chessable(mut text: &str) -> String {
    let mut words = String::new();
    while let Some((before, rest)) = text.split_once("@@") {
        words += before;
        let is_name = |name: &str| name.contains("Start") || name.contains("End");
        let Some((name, after)) =
            rest.split_once("@@").filter(|(name, _)| is_name(name) && !name.contains(' '))
        else {
            words += "@@";
            text = rest;
            continue;
        };
        text = after;
        match name {
            "StartFEN" => text = after.split_once("@@").map_or("", |(fen, _)| &after[fen.len()..]),
            "StartBracket" | "StartSquare" => words.push('('),
            "EndBracket" | "EndSquare" => words.push(')'),
            "HeaderStart" | "HeaderEnd" => words += "\n\n",
            _ => {}
        }
    }
    words + text
}

/// Anything between angle brackets that is not a known tag is the teacher's own text, as in "a<b".
fn without_html(mut text: &str) -> String {
    let mut words = String::new();
    while let Some((before, rest)) = text.split_once('<') {
        words += before;
        let inside =
            rest.find(['<', '>']).filter(|&end| rest[end..].starts_with('>')).map(|end| &rest[..end]);
        match inside.and_then(|inside| Some((replacement(inside)?, &rest[inside.len() + 1..]))) {
            Some((replacement, after)) => {
                words += replacement;
                text = after;
            }
            None => {
                words.push('<');
                text = rest;
            }
        }
    }
    words + text
}

/// What stands in place of the tag that has `inside` between its brackets.
fn replacement(inside: &str) -> Option<&'static str> {
    let inside = inside.trim_matches('/').trim_end().to_ascii_lowercase();
    let (name, attributes) = inside.split_once(char::is_whitespace).unwrap_or((&inside, "="));
    match name {
        _ if !attributes.contains('=') => None,
        _ if BREAKS.contains(&name) => Some("\n\n"),
        _ => DRESSING.contains(&name).then_some(""),
    }
}

/// Programs wrap long comments anywhere, so a line break is kept only after a sentence or a paragraph.
fn unwrapped(comment: &str) -> String {
    let mut text = String::new();
    let mut after_blank = false;
    for line in comment.lines() {
        let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
        if !text.is_empty() && !line.is_empty() {
            let ends_sentence = text
                .strip_suffix(['.', '!', '?', ':'])
                .is_some_and(|before| before.ends_with(char::is_alphabetic));
            text += if after_blank {
                "\n\n"
            } else if ends_sentence {
                "\n"
            } else {
                " "
            };
        }
        after_blank = line.is_empty();
        text += &line;
    }
    text
}
