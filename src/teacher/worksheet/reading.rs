//! Steps as running text: moves in bold with their numbers, the comments between them, and a board now and then.

use maud::html;

use super::card::PrintedStep;
use crate::chess::{Move, Position, Side, notation};
use crate::teacher::html::{self, Html};
use crate::text::{Lang, Mark, Text, msg};

/// After so many plies a reader needs a board again.
const STRIDE: usize = 14;
/// A chapter's first line is its title, if it is no longer than this and is no sentence.
const LONGEST_TITLE: usize = 100;

/// The title that a chapter's `text` opens with, and the rest.
pub(super) fn titled(text: &Text, lang: Lang) -> (Option<String>, Text) {
    let words = text.plain(lang);
    let (first, rest) = words.split_once('\n').unwrap_or((&words, ""));
    let is_title = (1..=LONGEST_TITLE).contains(&first.chars().count()) && !first.ends_with(['.', ':']);
    if is_title {
        (Some(first.to_owned()), Text::from(Text::from(rest).when(!rest.is_empty())))
    } else {
        (None, text.clone())
    }
}

/// Where the steps are printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// They open a chapter.
    Sheet,
    /// They follow an answer.
    Key,
}

pub(super) fn html(steps: &[PrintedStep], place: Place, lang: Lang) -> Html {
    let mut unseen = 0;
    let mut paragraphs = Vec::new();
    let mut words: Vec<Html> = Vec::new();
    let close = |words: &mut Vec<Html>| html! { @if !words.is_empty() { p { @for part in words.drain(..) { (part) " " } } } };
    for (at, step) in steps.iter().enumerate() {
        let opens = at == 0 && place == Place::Sheet;
        let (title, text) = if opens { titled(&step.text, lang) } else { (None, step.text.clone()) };
        let played: Vec<(Position, Move)> = step.game.start().plies(step.game.moves()).collect();
        let (signs, text) = signed(&text, played.last(), lang);
        let answer = step.task.as_ref().map(|task| &task.key);
        let said = |text: &Text| (!text.is_empty()).then(|| html::text(text, lang));
        paragraphs.extend(title.map(|title| html! { h3 { (title) } }));
        // A side line says what it is before its moves.
        let is_aside = !opens && !step.continues;
        let mut lines = text
            .splitn(if is_aside { 2 } else { 1 }, '\n')
            .map(|line| Text::from(Text::from(line).when(!line.is_empty())));
        if is_aside {
            paragraphs.push(close(&mut words));
            words.extend(lines.next().as_ref().and_then(said));
        }
        let text = lines.next().unwrap_or_default();
        words.extend(
            moves(&played, words.is_empty() || is_aside, lang).map(|moves| html! { (moves) b { (signs) } }),
        );
        unseen += played.len();
        let is_drawn = step.board.as_ref().is_some_and(|board| {
            !board.lines.is_empty() || board.marks.iter().any(|(_, mark)| *mark == Mark::Note)
        });
        let is_first_question = answer.is_some()
            && place == Place::Sheet
            && (at == 0 || steps[at - 1].task.is_none())
            && unseen > 2;
        let is_set = opens && (step.game.start().board() != Position::start().board() || steps.len() == 1);
        let is_end = place == Place::Sheet && at + 1 == steps.len() && unseen > 4;
        let wants_board = is_drawn || is_set || is_end || is_first_question || unseen >= STRIDE;
        if let Some(board) = step.board.as_ref().filter(|_| wants_board) {
            let turn = step.turn.filter(|_| answer.is_some()).map(|side| msg!("fact-turn", side = side));
            paragraphs.push(close(&mut words));
            paragraphs.push(html! { figure { (html::diagram(board, lang)) @if let Some(turn) = turn { figcaption { (html::text(&turn, lang)) } } } });
            unseen = 0;
        }
        let mut has_spoken = !text.is_empty();
        words.extend(said(&text));
        if let Some(answer) = answer {
            words.extend(moves(&answer.line, words.is_empty() || has_spoken, lang));
            unseen += answer.line.len();
            // Other right moves matter only to someone who marks the answer.
            let notes =
                Text::from(answer.remark.clone().when(place == Place::Key)).then(answer.after.clone());
            words.extend(said(&notes));
            has_spoken = !notes.is_empty();
        }
        if has_spoken {
            paragraphs.push(close(&mut words));
        }
    }
    paragraphs.push(close(&mut words));
    html! { div.reading { @for paragraph in paragraphs { (paragraph) } } }
}

/// A line of `text` may repeat the `last` move to give it signs, as in `2. Re4!`. Gives those, and the other lines.
fn signed(text: &Text, last: Option<&(Position, Move)>, lang: Lang) -> (String, String) {
    // The line is in the language that the lesson was imported in, which need not be the sheet's.
    let labels = last.map(|(before, m)| {
        let written = |lang| Text::chess_move(before, *m).plain(lang);
        Lang::ALL.map(|lang| format!("{} {}", notation::number(before), written(lang)))
    });
    let words = text.plain(lang);
    let signs = |line: &str| {
        let rest = labels.iter().flatten().find_map(|label| line.strip_prefix(label))?;
        (!rest.contains(char::is_lowercase)).then(|| rest.to_owned())
    };
    let others: Vec<&str> = words.lines().filter(|line| signs(line).is_none()).collect();
    (words.lines().filter_map(signs).collect(), others.join("\n"))
}

/// A move of Black's has its number only where it `resumes` the moves.
pub(super) fn moves(plies: &[(Position, Move)], resumes: bool, lang: Lang) -> Option<Html> {
    let numbered = |(at, (before, m)): (usize, &(Position, Move))| {
        let number = (before.turn() == Side::White || at == 0 && resumes).then(|| notation::number(before));
        html! { @if at > 0 { " " } b.chess { (number.unwrap_or_default()) (Text::chess_move(before, *m).plain(lang)) } }
    };
    (!plies.is_empty()).then(|| html! { @for ply in plies.iter().enumerate().map(numbered) { (ply) } })
}
