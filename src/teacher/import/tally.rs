//! What an import has to say when it ends.

use super::Proved;
use crate::text::{Text, msg};

/// A file of millions of bad rows must fill neither the memory nor the screen.
const MOST_TOLD: usize = 200;
const LONGEST_NAME: usize = 60;

#[derive(Default)]
pub(super) struct ImportCount {
    pub imported: usize,
    steps: usize,
    asks: bool,
    skipped: usize,
    told: Vec<Text>,
    untold: usize,
}

/// "study.pgn, line 12 (The fork)"
pub(super) fn place(file: &str, line: usize, name: Option<&str>) -> Text {
    let place = msg!("import-place", path = file, line = line);
    match name {
        Some(name) => msg!(
            "import-place-named",
            place = place,
            name = name.chars().take(LONGEST_NAME).collect::<String>()
        ),
        None => place,
    }
}

impl ImportCount {
    pub fn import(&mut self, place: &Text, Proved { steps, asks, remarks, .. }: Proved) {
        self.asks |= asks;
        self.imported += 1;
        self.steps += steps;
        for remark in remarks {
            self.tell(msg!("import-remark", place = place.clone(), remark = remark));
        }
    }

    pub fn skip(&mut self, place: Text, why: Text) {
        self.skipped += 1;
        self.tell(msg!("import-skipped", place = place, why = why));
    }

    /// Something about a whole file, which is always told.
    pub fn remark(&mut self, remark: Text) {
        self.told.push(remark);
    }

    /// How many things there are to tell so far.
    pub fn told(&self) -> usize {
        self.told.len() + self.untold
    }

    fn tell(&mut self, text: Text) {
        if self.told.len() < MOST_TOLD {
            self.told.push(text);
        } else {
            self.untold += 1;
        }
    }

    pub fn report(&self, stopped: Option<Text>) -> Vec<Text> {
        let total = match self.imported {
            0 => msg!("import-nothing"),
            _ => msg!(
                "import-total",
                imported = self.imported,
                all = self.imported + self.skipped,
                steps = self.steps,
                skipped = self.skipped
            ),
        };
        let only_shown = msg!("import-asks-nothing").when(self.imported > 0 && !self.asks);
        let more = msg!("import-more", count = self.untold).when(self.untold > 0);
        self.told.iter().cloned().chain(more).chain(stopped).chain(only_shown).chain([total]).collect()
    }
}
