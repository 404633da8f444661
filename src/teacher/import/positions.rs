//! EPD: a position to a line, with its best moves or the length of its mate.

use super::side_lines::{Alternative, Opinion};
use super::steps::{Ask, ImportedBoard, Steps};
use super::{Entry, Material, faults, mates};
use crate::chess::epd::{self, Epd};
use crate::chess::notation::{self, LineError, Reading};
use crate::chess::{Lexicon, Move};
use crate::exercise::board_errors;
use crate::text::{Lang, Text, msg};

pub(super) fn read(text: &str) -> impl Iterator<Item = Entry<Epd>> {
    let is_remark =
        |line: &str| line.is_empty() || line.starts_with(['#', ';', '%']) || line.starts_with("//");
    text.lines().map(str::trim).zip(1..).filter(move |(text, _)| !is_remark(text)).map(|(text, line)| {
        let content = epd::read(text).map_err(|error| board_errors::explain(&error));
        Entry { line, name: content.as_ref().ok().and_then(|epd| epd.text("id")), content }
    })
}

type Listed = Result<Vec<Move>, (String, Reading)>;

/// The moves that `bm` or `am` lists. They are read with English letters, and failing that with the lesson's.
/// A move with `R` gets no second reading, which would turn an illegal rook move into a king's.
fn choices(epd: &Epd, list: fn(&Epd, &Lexicon) -> Listed, lang: Lang) -> Result<Vec<Move>, Text> {
    let listed = match list(epd, Lang::En.lexicon()) {
        Err(error) if !error.0.starts_with('R') => list(epd, lang.lexicon()).or(Err(error)),
        listed => listed,
    };
    listed.map_err(|(token, reading)| faults::bad_move(&LineError { before: epd.position, token, reading }))
}

fn question(epd: &Epd, steps: &mut Steps) -> Result<Ask, Text> {
    let position = &epd.position;
    let mut best = choices(epd, Epd::best_moves, steps.context.lang)?;
    let mut moves = notation::read_line(position, &epd.text("pv").unwrap_or_default(), Lang::En.lexicon())
        .map_err(|error| faults::bad_move(&error))?;
    if !best.is_empty() && moves.first().is_none_or(|first| !best.contains(first)) {
        moves = vec![best[0]];
    }
    best.retain(|m| Some(m) != moves.first());
    match epd.mate_in.map(|length| mates::stated(position, length as usize, steps)) {
        Some(Ok(length)) => {
            moves.first().into_iter().for_each(|&key| mates::note_false_key(position, key, length, steps));
            return Ok(Ask::Mate(length));
        }
        Some(Err(why)) if moves.is_empty() => return Err(why),
        Some(Err(why)) => steps.remarks.push(why.then(msg!("import-mate-as-line"))),
        None if moves.is_empty() => {
            steps.remarks.push(msg!("import-no-answer"));
            return Ok(Ask::Nothing);
        }
        None => {}
    }
    // A `mate` step accepts only moves that force mate, so it is used only if every best move does.
    let mate = mates::forced(position, &moves, steps);
    let mate = mate.filter(|&length| best.iter().all(|&m| mates::forces(position, m, length, steps)));
    Ok(mate.map_or(Ask::Line { moves, also: best, flag: None }, Ask::Mate))
}

impl Material for Epd {
    fn build(&self, steps: &mut Steps) -> Result<(), Text> {
        if !self.position.is_playable()
            && ["bm", "dm", "pv", "am"].iter().any(|opcode| self.text(opcode).is_some())
        {
            return Err(msg!("import-king-left-in-check"));
        }
        let ask = question(self, steps)?;
        let lang = steps.context.lang;
        steps.view = self.position.turn();
        steps.heading = self.text("id");
        steps.note_dropped(self.dropped_rights);
        let comments: Vec<String> = (0..10).filter_map(|number| self.text(&format!("c{number}"))).collect();
        let avoided = choices(self, Self::avoided_moves, lang)?.into_iter().map(|m| {
            let feedback =
                msg!("import-marked-wrong", played = Text::chess_move(&self.position, m)).plain(lang);
            Alternative { m, opinion: Opinion::Wrong, feedback, afterword: String::new() }
        });
        if matches!(ask, Ask::Nothing) {
            let words = comments.into_iter().chain(avoided.map(|avoided| avoided.feedback)).collect();
            steps.explain(ImportedBoard { words, ..ImportedBoard::of(self.position) });
        } else {
            // A comment may give the answer away, so it comes afterwards.
            steps.add(ImportedBoard::of(self.position), ask, &avoided.collect::<Vec<_>>(), comments);
        }
        Ok(())
    }
}
