//! The games of a PGN file and the chapters of a study: what each is, and whose moves it asks for.

use super::sequence::{self, Purpose};
use super::side_lines::ChapterKind;
use super::steps::Steps;
use super::{Entry, Material, fault};
use crate::chess::pgn::{self, PgnGame, Tree};
use crate::chess::{Lexicon, Position, Role, Side, fold};
use crate::source::Lines;
use crate::text::{Lang, Text, msg};

/// A longer line from a set position is taken for a game, unless its chapter is interactive.
const LONGEST_PUZZLE: usize = 30;

/// What to make of every chapter that has moves, instead of judging each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treatment {
    Puzzle,
    Game,
}

pub(super) struct Chapter {
    record: PgnGame,
    study: Option<String>,
    name: Option<String>,
    treatment: Option<Treatment>,
    /// Why side lines were cut short.
    cuts: Vec<Text>,
}

pub(super) fn read<'a>(
    text: &'a str,
    lexicons: &'a [&'a Lexicon],
    treatment: Option<Treatment>,
) -> impl Iterator<Item = Entry<Chapter>> + 'a {
    let lines = Lines::of(text);
    let shared = shared_study(text, lexicons);
    pgn::read(text, lexicons).map(move |record| {
        let (study, chapter) = study_and_chapter(&record, shared.as_deref());
        let study = study.map(str::to_owned);
        let name = name(&record, chapter);
        let line = lines.number(record.offset);
        if let Some(variant) = record.other_rules() {
            return Entry { line, name, content: Err(msg!("import-variant", variant = variant)) };
        }
        let cut = |cut: &pgn::PgnFault| {
            msg!("import-side-line-cut", line = lines.number(cut.offset)).then(fault(cut))
        };
        match &record.tree {
            Ok(tree) => {
                let cuts = tree.cuts.iter().map(cut).collect();
                Entry {
                    line,
                    name: name.clone(),
                    content: Ok(Chapter { record, study, name, treatment, cuts }),
                }
            }
            Err(found) => Entry { line: lines.number(found.offset), name, content: Err(fault(found)) },
        }
    })
}

fn is_from_lichess(record: &PgnGame) -> bool {
    record.tag("Site").is_some_and(|site| site.contains("/study/"))
}

/// What stands before and after the colon of `Event`, unless it is a game between players.
fn event_parts(record: &PgnGame) -> Option<(&str, &str)> {
    record.tag("Event").filter(|_| record.tag("White").is_none())?.split_once(": ")
}

/// The study's name, if the `Event` tags of the first two chapters start with the same one, as in
/// "Forks: one" and "Forks: two". Some exports have no other sign of being a study.
fn shared_study(text: &str, lexicons: &[&Lexicon]) -> Option<String> {
    let mut studies = pgn::read(text, lexicons).map(|record| Some(event_parts(&record)?.0.to_owned()));
    let first = studies.next()??;
    studies.next()?.filter(|second| *second == first)
}

/// The study's name and the chapter's. Older exports have both in `Event`.
fn study_and_chapter<'a>(record: &'a PgnGame, shared: Option<&str>) -> (Option<&'a str>, Option<&'a str>) {
    let is_study =
        is_from_lichess(record) || event_parts(record).is_some_and(|(study, _)| Some(study) == shared);
    let both = record.tag("Event").filter(|_| is_study).and_then(|event| event.split_once(": "));
    (
        record.tag("StudyName").or(both.map(|both| both.0)),
        record.tag("ChapterName").or(both.map(|both| both.1)),
    )
}

/// The chapter's name, or else who played, where and when.
fn name(record: &PgnGame, chapter: Option<&str>) -> Option<String> {
    if let Some(name) = chapter.or(record.tag("Title")) {
        return Some(name.to_owned());
    }
    let players: Vec<&str> = ["White", "Black"].into_iter().filter_map(|side| record.tag(side)).collect();
    let players = players.join(" – ");
    let place = record.tag("Event").or(record.tag("Site").filter(|site| !site.contains("://")));
    let year = record.tag("Date").and_then(|date| date.get(..4)).filter(|year| year.parse::<u16>().is_ok());
    let parts = [Some(&*players), place, year.filter(|_| !players.is_empty())].into_iter().flatten();
    Some(parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")).filter(|name| !name.is_empty())
}

impl Chapter {
    /// The name of the study that it belongs to.
    pub fn study(&self) -> Option<String> {
        self.study.clone()
    }

    fn side(&self, tag: &str) -> Option<Side> {
        Lang::En.lexicon().side(&fold(self.record.tag(tag)?))
    }

    fn purpose(&self, tree: &Tree) -> Purpose {
        let is_interactive =
            self.record.tag("ChapterMode").is_some_and(|mode| mode.eq_ignore_ascii_case("gamebook"));
        let start = tree.root().after;
        let line = tree.line(tree.root()).collect::<Vec<_>>();
        let is_set = start.board() != Position::start().board() && line.len() <= LONGEST_PUZZLE;
        if !self.treatment.map_or(is_interactive || is_set, |treatment| treatment == Treatment::Puzzle) {
            return Purpose::Walk;
        }
        let winner = match self.record.tag("Result") {
            Some("1-0") => Some(Side::White),
            Some("0-1") => Some(Side::Black),
            _ => None,
        };
        // A puzzle may open with the opponent's mistake, so the first move does not show which side the
        // learner plays. The last move does, if it mates or is the winner's.
        let last = line.last().filter(|last| last.after.is_checkmate() || Some(last.before.turn()) == winner);
        let told = self.side("TrainingSide").or(self.side("Orientation").filter(|_| is_interactive));
        let is_old_study = is_from_lichess(&self.record) && self.record.tag("ChapterName").is_none();
        let chapter_kind = match line.iter().rev().skip(1).any(|node| !node.note.text.is_empty()) {
            _ if is_interactive => ChapterKind::Interactive,
            true if is_old_study => ChapterKind::OldStudy,
            true => ChapterKind::Explained,
            false => ChapterKind::Plain,
        };
        Purpose::Puzzle {
            learner: told.or(last.map(|last| last.before.turn())).unwrap_or(start.turn()),
            chapter_kind,
        }
    }
}

impl Material for Chapter {
    fn build(&self, steps: &mut Steps) -> Result<(), Text> {
        let tree = self.record.tree.as_ref().map_err(fault)?;
        let root = tree.root();
        let purpose = self.purpose(tree);
        let has_moves = tree.line(root).next().is_some();
        let has_board = root.after != Position::start() && root.after.board().occupied().any();
        if !has_moves && !has_board && root.note.is_empty() {
            return Err(msg!("import-empty-chapter"));
        }
        let learner = if let Purpose::Puzzle { learner, .. } = purpose {
            Some(learner).filter(|_| has_moves)
        } else {
            None
        };
        steps.view = self.side("Orientation").or(self.side("TrainingSide")).or(learner).unwrap_or_default();
        steps.heading = self.name.clone();
        steps.note_dropped(tree.dropped_rights);
        steps.remarks.extend(self.cuts.iter().cloned());
        // A guess at what `R` means is reported, unless it was taken for the rook in an English lesson.
        let guessed =
            self.record.guessed.filter(|&role| role == Role::King || steps.context.lang != Lang::En);
        steps.remarks.extend(guessed.map(|role| msg!("import-guessed-r", piece = role)));
        sequence::add(tree, purpose, steps);
        steps.note_doubts();
        Ok(())
    }
}
