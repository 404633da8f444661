//! Whose answers are whose, where children who have given no name take turns at one computer.
//!
//! Each signs a hand-in, and with it claims the answers given since the last one was signed.

use serde::{Deserialize, Serialize};

use super::{HandIn, Millis, Name};

/// The key of each name that has signed, with the time of the last answer that it claimed. Oldest first.
#[derive(Default, Serialize, Deserialize)]
pub struct Signatures(Vec<(String, Millis)>);

impl Signatures {
    pub fn read(stored: &str) -> Self {
        serde_json::from_str(stored).unwrap_or_default()
    }

    pub fn stored(&self) -> Option<String> {
        serde_json::to_string(self).ok()
    }

    /// Leaves in `hand_in` only the answers of `name`, and tells whether there were others.
    pub fn claim(&mut self, hand_in: &mut HandIn, name: &Name) -> bool {
        let latest = hand_in.records().map(|record| record.at).max().unwrap_or_default();
        let has_signed = self.0.iter().any(|(key, _)| key == name.key());
        match self.0.last_mut().filter(|(_, until)| *until >= latest) {
            // A new name with no new answer puts the last signature right.
            Some((key, _)) if !has_signed => name.key().clone_into(key),
            Some(_) => {}
            None => self.0.push((name.key().to_owned(), latest)),
        }
        let owner = |at: Millis| self.0.iter().find(|(_, until)| at <= *until).map(|(key, _)| key.as_str());
        let all = hand_in.records().count();
        for worked in &mut hand_in.questions {
            worked.answers.retain(|record| owner(record.at) == Some(name.key()));
        }
        hand_in.records().count() < all
    }
}
