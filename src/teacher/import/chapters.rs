//! The games of a PGN file and the chapters of a study, and what kind of lesson each makes.

use super::learner::{self, Learner, is_interactive};
use super::names::{Studies, is_from_lichess};
use super::sequence::{self, Purpose};
use super::side_lines::ChapterKind;
use super::steps::{ImportedBoard, Steps};
use super::task::Task;
use super::{Entry, Material, example, fault, faults, prose};
use crate::chess::pgn::{self, Node, PgnFault, PgnGame, Tree};
use crate::chess::{Lexicon, Move, Position, Role, Side};
use crate::search::judge::{Judge, THOROUGH};
use crate::source::Lines;
use crate::text::{Lang, Text, msg};

/// A longer line from a set position is taken for a game, unless its chapter is interactive.
const LONGEST_PUZZLE: usize = 30;

/// What to make of every chapter that has moves, instead of judging each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treatment {
    Puzzle,
    Game,
    /// A whole game, in which the learner guesses one side's moves.
    Guess,
    /// Lines to be known by heart.
    Repertoire,
}

/// What the teacher has said of every chapter.
#[derive(Clone, Copy, Debug, Default)]
pub struct ChapterOptions {
    pub treatment: Option<Treatment>,
    /// The learner's.
    pub side: Option<Side>,
}

pub(super) struct Chapter {
    record: PgnGame,
    study: Option<String>,
    name: Option<String>,
    chapter_options: ChapterOptions,
    /// What was wrong with its text.
    remarks: Vec<Text>,
}

pub(super) fn read<'a>(
    text: &'a str,
    lexicons: &'a [&'a Lexicon],
    chapter_options: ChapterOptions,
) -> impl Iterator<Item = Entry<Chapter>> + 'a {
    let lines = Lines::of(text);
    let studies = Studies::of(text);
    pgn::read(text, lexicons).map(move |mut record| {
        let (study, name) = studies.names(&record);
        let line = lines.number(record.offset);
        if record.is_shuffled() {
            return Entry { line, name, content: Err(msg!("import-chess960")) };
        } else if let Some(variant) = record.other_rules() {
            return Entry { line, name, content: Err(msg!("import-variant", variant = variant)) };
        }
        // A task stands without its author's moves.
        let has_task = record.tag("FEN").is_some() && Task::stated(&record, study.as_deref()).is_some();
        let opening = record.opening.take().filter(|_| has_task);
        let lost = opening.and_then(|opening| std::mem::replace(&mut record.tree, Ok(opening)).err());
        match &record.tree {
            Ok(tree) => {
                let mut remarks = remarks(tree, |found| lines.number(found.offset));
                remarks.extend(lost.map(|found| msg!("import-moves-left-out").then(fault(&found))));
                Entry {
                    line,
                    name: name.clone(),
                    content: Ok(Chapter { record, study, name, chapter_options, remarks }),
                }
            }
            Err(found) => Entry { line: lines.number(found.offset), name, content: Err(fault(found)) },
        }
    })
}

fn remarks(tree: &Tree, line_of: impl Fn(&PgnFault) -> usize) -> Vec<Text> {
    let cuts = tree.cuts.iter().map(|cut| msg!("import-side-line-cut", line = line_of(cut)).then(fault(cut)));
    let slips = tree.slips.iter().map(|slip| faults::slip(slip, line_of(slip)));
    let unknown = tree
        .unknown_commands()
        .into_iter()
        .map(|name| msg!("import-unknown-command", name = format!("[%{name}]")));
    cuts.chain(slips).chain(unknown).collect()
}

impl Chapter {
    /// The name of the study that it belongs to.
    pub fn study(&self) -> Option<String> {
        self.study.clone()
    }

    fn learner(&self, tree: &Tree, treatment: Treatment, steps: &mut Steps) -> Side {
        let found = || match self.task(tree) {
            Some(_) => Learner::known(tree.root().after.turn()),
            None => Learner::of(&self.record, tree, treatment, steps.context.budget),
        };
        let Learner { side, is_guessed } = self.chapter_options.side.map_or_else(found, Learner::known);
        steps.guessed_side = is_guessed.then_some(side);
        side
    }

    fn purpose(&self, tree: &Tree, steps: &mut Steps) -> Purpose {
        let line: Vec<&Node> = tree.line(tree.root()).collect();
        let is_puzzle = is_interactive(&self.record) || is_set(tree) && line.len() <= LONGEST_PUZZLE;
        let treatment = self.chapter_options.treatment.unwrap_or(if is_puzzle {
            Treatment::Puzzle
        } else {
            Treatment::Game
        });
        if treatment == Treatment::Game || line.is_empty() {
            return Purpose::Walk;
        }
        let learner = self.learner(tree, treatment, steps);
        let is_old_study = is_from_lichess(&self.record) && self.record.tag("ChapterName").is_none();
        let chapter_kind = match line.iter().rev().skip(1).any(|node| !node.note.text.is_empty()) {
            _ if treatment == Treatment::Guess => return Purpose::Guess { learner },
            _ if treatment == Treatment::Repertoire => return Purpose::Repertoire { learner },
            _ if is_interactive(&self.record) => ChapterKind::Interactive,
            true if is_old_study => ChapterKind::OldStudy,
            true => ChapterKind::Explained,
            false => ChapterKind::Plain,
        };
        let own = &line[line.iter().position(|node| node.before.turn() == learner).unwrap_or(line.len())..];
        // An old study's interactive chapters are known only by their replies to wrong moves.
        let has_replies = || {
            own.iter().step_by(2).flat_map(|node| tree.instead_of(node)).any(|other| !other.note.is_empty())
        };
        let is_meant = self.chapter_options.treatment.is_some()
            || chapter_kind == ChapterKind::Interactive
            || is_old_study && has_replies();
        let Some(rival) = (!is_meant).then(|| example::rival(tree, own, steps.context.budget)).flatten()
        else {
            return Purpose::Puzzle { learner, chapter_kind };
        };
        let [main, rival] = [own[0].m.unwrap_or(rival), rival].map(|m| Text::chess_move(&own[0].before, m));
        steps.remarks.push(msg!("import-example", main = main, rival = rival));
        steps.guessed_side = None;
        Purpose::Walk
    }

    fn task(&self, tree: &Tree) -> Option<Task> {
        let words = format!("{} {}", self.name.as_deref().unwrap_or_default(), tree.root().note.text);
        let announced = || Task::announced(&words).filter(|_| tree.moves().is_empty());
        let is_wanted = self
            .chapter_options
            .treatment
            .is_none_or(|treatment| treatment == Treatment::Puzzle || tree.moves().is_empty());
        let task = Task::stated(&self.record, self.study.as_deref()).or_else(announced);
        task.filter(|task| {
            is_wanted && is_set(tree) && !is_interactive(&self.record) && !task.is_solved_by(tree)
        })
    }

    /// Adds the exercise that the `task` states, and then the file's own moves. Says whether there is such an exercise.
    fn set(&self, task: Task, tree: &Tree, steps: &mut Steps) -> bool {
        let root = tree.root();
        let mut given: Vec<Move> = tree.line(root).map_while(|node| node.m).collect();
        let mut shown = ImportedBoard::of(root.after);
        shown.show(&root.note);
        let faced = self
            .chapter_options
            .side
            .or(learner::named(&self.record, "Orientation").filter(|&side| side == Side::Black));
        if faced.is_some_and(|side| side != root.after.turn()) {
            let best = || Judge::new(&root.after, &steps.search).best(THOROUGH).ok().map(|line| line.first());
            shown.played.extend(if given.is_empty() { best() } else { Some(given.remove(0)) });
        }
        let position = shown.position();
        let Some(ask) = position.is_playable().then(|| task.exercise(&position, &given, steps)).flatten()
        else {
            steps.remarks.push(msg!("import-task-unproved", moves = !given.is_empty()));
            return false;
        };
        let lang = steps.context.lang;
        steps.view = position.turn();
        shown.question = task.question(&position).map(|question| question.plain(lang));
        let first = tree.line(root).next();
        let is_told = first.is_some_and(|first| prose::has_comments(tree, first));
        let line = first.filter(|_| !is_told && !ask.starts(&given));
        let after = line
            .map(|first| msg!("import-own-line", line = prose::with_others(tree, first, lang)).plain(lang));
        steps.add(shown, ask, &[], Vec::from_iter(after));
        if is_told {
            steps.heading = Some(msg!("import-own-moves").plain(lang));
            sequence::show(tree, steps);
        }
        true
    }
}

/// Whether it starts from a position of its own.
fn is_set(tree: &Tree) -> bool {
    tree.root().after.board() != Position::start().board()
}

impl Material for Chapter {
    fn build(&self, steps: &mut Steps) -> Result<(), Text> {
        let tree = self.record.tree.as_ref().map_err(fault)?;
        let root = tree.root();
        let has_board = root.after != Position::start() && root.after.board().occupied().any();
        if tree.moves().is_empty() && !has_board && root.note.is_empty() {
            return Err(msg!("import-empty-chapter"));
        }
        steps.heading = self.name.clone();
        steps.note_dropped(tree.dropped_rights);
        steps.remarks.extend(self.remarks.iter().cloned());
        // A guess at what `R` means is reported, unless it was taken for the rook in an English lesson.
        let guessed =
            self.record.guessed.filter(|&role| role == Role::King || steps.context.lang != Lang::En);
        steps.remarks.extend(guessed.map(|role| msg!("import-guessed-r", piece = role)));
        if self.task(tree).is_some_and(|task| self.set(task, tree, steps)) {
            return Ok(());
        }
        let purpose = self.purpose(tree, steps);
        let faced =
            ["Orientation", "TrainingSide"].into_iter().find_map(|tag| learner::named(&self.record, tag));
        steps.view = purpose.learner().or(self.chapter_options.side).or(faced).unwrap_or_default();
        steps.is_game = matches!(purpose, Purpose::Walk) && tree.line(root).count() > LONGEST_PUZZLE;
        sequence::add(tree, purpose, steps);
        steps.note_doubts();
        Ok(())
    }

    fn rating(&self) -> Option<u32> {
        ["PuzzleRating", "Rating"].into_iter().find_map(|tag| self.record.tag(tag)?.parse().ok())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.record.tree.as_ref().map_or(0, |tree| size_of_val(tree.root()) + size_of_val(tree.moves()))
    }
}
