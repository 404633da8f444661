//! Whose answers are whose, where children who have given no name take turns at one computer.
//!
//! Each signs a hand-in, and with it claims the answers given since the last one was signed.

use serde::{Deserialize, Serialize};

use super::{HandIn, Name, Record, Sequence};
use crate::chess::fold;

/// Oldest first.
#[derive(Default, Serialize, Deserialize)]
pub struct Signatures(Vec<Signature>);

#[derive(Serialize, Deserialize)]
struct Signature {
    /// The key of the name.
    key: String,
    /// The last answer that it claimed.
    until: Sequence,
    /// Whether `key` is as [`Name::key`] gives it. Up to schema 2 it was the folded name.
    #[serde(default)]
    exact: bool,
}

impl Signature {
    fn is_by(&self, name: &Name) -> bool {
        self.key == name.key() || !self.exact && self.key == fold(name.shown())
    }
}

impl Signatures {
    pub fn read(stored: &str) -> Self {
        serde_json::from_str(stored).unwrap_or_default()
    }

    pub fn stored(&self) -> Option<String> {
        serde_json::to_string(self).ok()
    }

    /// Leaves in `hand_in` only the answers of `name`, and tells whether there were others.
    pub fn claim(&mut self, hand_in: &mut HandIn, name: &Name) -> bool {
        let until = hand_in.records().map(Record::sequence).max().unwrap_or_default();
        let has_signed = self.0.iter().any(|signature| signature.is_by(name));
        let signature = Signature { key: name.key().to_owned(), until, exact: true };
        match self.0.last_mut().filter(|last| last.until >= until) {
            // Signing under a new name with no new answers corrects a mistyped name, so it replaces the last signature.
            Some(last) if !has_signed => *last = Signature { until: last.until, ..signature },
            Some(_) => {}
            None => self.0.push(signature),
        }
        let is_own = |record: &Record| {
            self.0.iter().find(|its| record.sequence() <= its.until).is_some_and(|its| its.is_by(name))
        };
        let all = hand_in.records().count();
        hand_in.questions.iter_mut().for_each(|worked| worked.answers.retain(is_own));
        hand_in.records().count() < all
    }
}
