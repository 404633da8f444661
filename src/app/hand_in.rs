//! `hand-in`: writing the file for the teacher.

use super::switch::typed_name;
use super::{App, Refusal};
use crate::progress::{Change, HandIn, Signatures, setting};
use crate::text::{Block, Tone, msg};

impl App {
    /// Writes the hand-in in the present folder, signed with the name `typed` or else the learner's own.
    pub(super) fn hand_in(&mut self, typed: &str) -> Result<(), Refusal> {
        let learner = &self.learner;
        let name = if typed.is_empty() { learner.name.clone() } else { typed_name(typed)? };
        if !learner.has_answered() {
            return Err(Refusal::Input(msg!("hand-in-nothing")));
        } else if name.is_default() {
            return Err(Refusal::Usage(msg!("hand-in-needs-name")));
        }
        let mut history = learner.history()?;
        let damage = history.damage.take();
        let mut hand_in = HandIn::new(&name, history);
        let mut signatures = Signatures::read(&learner.recall(setting::SIGNED).unwrap_or_default());
        let is_unnamed = learner.name.is_default();
        let is_partial = is_unnamed && signatures.claim(&mut hand_in, &name);

        let file = self.files.locate(&(name.file_stem() + ".json"), "json")?;
        let path = self.files.whole_path(&file);
        if !self.files.read(&file).is_ok_and(|there| there.is_none_or(|text| hand_in.supersedes(&text))) {
            return Err(Refusal::Input(msg!("hand-in-name-taken", path = path)));
        }
        self.files.replace(&file, &hand_in.write())?;
        if is_unnamed {
            self.learner.add([Change::Set(setting::SIGNED.to_owned(), signatures.stored())]);
        }
        self.show([match damage {
            None => Block::Verdict(Tone::Right, msg!("hand-in-saved", path = path)),
            Some(damage) => Block::Verdict(Tone::Warning, msg!("hand-in-salvaged", path = path).then(damage)),
        }]);
        self.aside(is_partial.then(|| Block::Note(msg!("hand-in-partial", name = name.shown()))));
        Ok(())
    }
}
