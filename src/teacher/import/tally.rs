//! What an import has to say when it ends.

use super::Proved;
use crate::text::{Text, msg};

/// A file of millions of bad rows must fill neither the memory nor the screen.
const MOST_TOLD: usize = 200;
/// A file of puzzles may need the same guess in each, and the lesson marks them all.
const MOST_GUESSES_TOLD: usize = 3;
const LONGEST_NAME: usize = 60;

#[derive(Default)]
pub(super) struct ImportTally {
    pub imported: usize,
    steps: usize,
    questions: usize,
    /// The whole games that are only walked through.
    games: usize,
    /// The entries in which the learner's side was guessed.
    guesses: usize,
    /// Those that `--skip` passed over.
    pub passed: usize,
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

impl ImportTally {
    pub fn import(&mut self, place: &Text, proved: &mut Proved) {
        self.imported += 1;
        self.steps += proved.steps;
        self.questions += proved.questions;
        self.games += usize::from(proved.is_game);
        self.guesses += usize::from(proved.guessed_side.is_some());
        let guess = proved
            .guessed_side
            .filter(|_| self.guesses <= MOST_GUESSES_TOLD)
            .map(|side| msg!("import-side-guessed", side = side));
        let remarks = proved.remarks.drain(..).chain(guess);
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
        let only_shown = msg!("import-asks-nothing").when(self.imported > 0 && self.questions == 0);
        let only_shown = only_shown.or(msg!("import-mostly-shown").when(2 * self.games > self.imported));
        let guesses =
            msg!("import-sides-guessed", count = self.guesses).when(self.guesses > MOST_GUESSES_TOLD);
        let passed = msg!("import-passed", count = self.passed, all = self.imported + self.skipped == 0)
            .when(self.passed > 0);
        let more = msg!("import-more", count = self.untold).when(self.untold > 0);
        let closing = [more, guesses, stopped, only_shown, passed, Some(total)];
        self.told.iter().cloned().chain(closing.into_iter().flatten()).collect()
    }
}
