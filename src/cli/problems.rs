//! Drawing problems: the cause and the repair, the file, and the line with the fault underlined.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use unicode_width::UnicodeWidthStr;

use crate::cli::env::Env;
use crate::cli::output;
use crate::source::{Lines, Problem, Source};
use crate::text::{msg, printable};

/// A fault that covers more lines than this is shown by its first.
const MOST_LINES: usize = 12;
/// How many bytes of a very long line are kept around a fault.
const MARGIN: usize = 1000;

/// Writes the problems of one file to standard error.
pub fn tell(source: &Source, problems: &[Problem], env: &Env) {
    let surface = env.stderr();
    let renderer = if surface.has_colour() { Renderer::styled() } else { Renderer::plain() };
    let width = surface.window().map(|window| window.columns);
    let renderer = width.map_or(renderer.clone(), |width| renderer.term_width(width));
    let lines = Lines::of(&source.text);
    let path = printable(&source.name).replace('\n', " ");
    for problem in problems {
        let (level, name) = match problem.is_error() {
            true => (Level::ERROR, msg!("check-error").plain(env.lang)),
            false => (Level::WARNING, msg!("check-warning").plain(env.lang)),
        };
        let mut message = problem.words(env.voice());
        if let Some(width) = width {
            message = textwrap::fill(&message, width.saturating_sub(name.width() + 2).max(20));
        }
        let excerpt = problem.span.clone().and_then(|span| excerpt(&source.text, &lines, span));
        let step = problem.step.map(|number| msg!("check-in-step", number = number).plain(env.lang));
        let snippet = excerpt.map(|Excerpt { text, first_line, fault }| {
            let underlined = AnnotationKind::Primary.span(fault).label(step);
            Snippet::source(text).line_start(first_line).path(&path).fold(false).annotation(underlined)
        });
        let title = level.with_name(name).primary_title(message);
        output::write_error(&(renderer.render(&[Group::with_title(title).elements(snippet)]) + "\n\n"));
    }
}

/// The lines around a fault, safe to print. The renderer is given no more, since it reads all that it
/// is given for each problem.
struct Excerpt {
    text: String,
    first_line: usize,
    fault: Range<usize>,
}

fn excerpt(text: &str, lines: &Lines, span: Range<usize>) -> Option<Excerpt> {
    let first = span.start;
    let last = span.end.saturating_sub(1).max(span.start);
    let is_long = lines.number(last) - lines.number(first) >= MOST_LINES;
    let shown = lines.around(first).start..lines.around(if is_long { first } else { last }).end;
    let within = |at: usize| text.floor_char_boundary(at).clamp(shown.start, shown.end);
    let fault = within(first)..within(span.end.min(first + 4 * MARGIN));
    let before = within(fault.start.saturating_sub(MARGIN))..fault.start;
    let after = fault.end..within(fault.end + MARGIN);
    let [before, fault, after] = [text.get(before)?, text.get(fault)?, text.get(after)?].map(visible);
    Some(Excerpt {
        first_line: lines.number(first),
        fault: before.len()..before.len() + fault.len(),
        text: before + &fault + &after,
    })
}

/// A stretch of a file with a visible sign for each character that could steer a terminal.
fn visible(text: &str) -> String {
    let is_safe = |c: char| c == '\t' || !printable(c.encode_utf8(&mut [0; 4])).is_empty();
    text.chars().map(|c| if is_safe(c) { c } else { char::REPLACEMENT_CHARACTER }).collect()
}
