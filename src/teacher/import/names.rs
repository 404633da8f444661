//! What a chapter is called, and the study that it belongs to.

use std::collections::HashMap;

use crate::chess::pgn::{self, PgnGame};

const COLON: &str = ": ";

/// Older exports have a study's name and its chapter's in `Event`, with a colon between them, and either may have
/// colons of its own. The study's name is the part that all its chapters share.
pub(super) struct Studies {
    /// By what stands before the first colon: that part, and how many chapters share it.
    shared: HashMap<String, (String, usize)>,
}

impl Studies {
    pub fn of(text: &str) -> Self {
        let mut shared: HashMap<String, (String, usize)> = HashMap::new();
        for event in pgn::chapter_events(text) {
            let Some(((first, _), (all, _))) = event.split_once(COLON).zip(event.rsplit_once(COLON)) else {
                continue;
            };
            let (study, chapters) = shared.entry(first.to_owned()).or_insert_with(|| (all.to_owned(), 0));
            let same = study.split(COLON).zip(all.split(COLON)).take_while(|(one, other)| one == other);
            *study = same.map(|(part, _)| part).collect::<Vec<_>>().join(COLON);
            *chapters += 1;
        }
        Self { shared }
    }

    /// The study's name, and the chapter's or else who played, where and when.
    pub fn names(&self, record: &PgnGame) -> (Option<String>, Option<String>) {
        let both = record.tag("Event").and_then(|event| {
            let first = event.split_once(COLON)?.0;
            let study = match self.shared.get(first) {
                Some((study, 2..)) if record.tag("White").is_none() => study,
                Some((study, _)) if is_from_lichess(record) && event.starts_with(study) => study,
                _ => Some(first).filter(|_| is_from_lichess(record))?,
            };
            Some((study, event.strip_prefix(study)?.strip_prefix(COLON)?))
        });
        let study = record.tag("StudyName").or(both.map(|both| both.0));
        let chapter = record.tag("ChapterName").or(both.map(|both| both.1)).or(record.tag("Title"));
        (study.map(str::to_owned), chapter.map(str::to_owned).or_else(|| players(record)))
    }
}

pub(super) fn is_from_lichess(record: &PgnGame) -> bool {
    record.tag("Site").is_some_and(|site| site.contains("/study/"))
}

fn players(record: &PgnGame) -> Option<String> {
    let players: Vec<&str> = ["White", "Black"].into_iter().filter_map(|side| record.tag(side)).collect();
    let players = players.join(" – ");
    let place = record.tag("Event").or(record.tag("Site").filter(|site| !site.contains("://")));
    let year = record.tag("Date").and_then(|date| date.get(..4)).filter(|year| year.parse::<u16>().is_ok());
    let parts = [Some(&*players), place, year.filter(|_| !players.is_empty())].into_iter().flatten();
    Some(parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")).filter(|name| !name.is_empty())
}
