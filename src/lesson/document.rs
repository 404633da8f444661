//! A lesson's text in parts, so that one step can be changed or moved and every other line stays as it was written.

use serde_json::Value as Json;
use toml_edit::{DocumentMut, RawString, Table};

use crate::source::{self, Fields, Value, canonical, edit};

pub struct Document {
    /// The lesson's own keys.
    pub head: String,
    /// Each from the comment above its `[[step]]`.
    pub steps: Vec<String>,
    /// The comments at the end, which belong to no step.
    tail: String,
}

impl Document {
    /// `None` unless it is valid TOML in which each step has a heading.
    pub fn parse(text: &str) -> Option<Self> {
        let parsed = toml_edit::Document::parse(text).ok()?;
        let mut starts = Vec::new();
        for (_, item) in parsed.iter().filter(|(key, _)| ["step", "steps"].contains(&&*canonical(key))) {
            for table in item.as_array_of_tables()? {
                starts.push(start(table, text)?);
            }
        }
        starts.sort_unstable();
        let end = parsed.trailing().span().map_or(text.len(), |span| span.start);
        starts.push(end);
        let part = |text: &str| {
            if text.is_empty() || text.ends_with('\n') { text.to_owned() } else { format!("{text}\n") }
        };
        Some(Self {
            head: part(&text[..starts[0]]),
            steps: starts.windows(2).map(|ends| part(&text[ends[0]..ends[1]])).collect(),
            tail: text[end..].to_owned(),
        })
    }

    pub fn text(&self) -> String {
        self.head.clone() + &self.steps.concat() + &self.tail
    }

    pub fn own_keys(&self) -> Fields {
        source::from_toml(&self.head).0
    }

    pub fn step_keys(&self, at: usize) -> Fields {
        let file = source::from_toml(self.steps.get(at).map_or("", String::as_str)).0;
        match file.entries.first().and_then(|entry| entry.item.each().first()).map(|item| &item.value) {
            Some(Value::Table(fields)) => fields.clone(),
            _ => Fields::default(),
        }
    }

    /// Changes one of the lesson's own keys. `null` takes it out.
    pub fn set_own(&mut self, key: &str, value: &Json) {
        if let Ok(mut head) = self.head.parse::<DocumentMut>() {
            edit::set(head.as_table_mut(), key, value);
            self.head = head.to_string();
        }
    }

    pub fn set(&mut self, at: usize, key: &str, value: impl Into<Json>) {
        let Some(text) = self.steps.get_mut(at) else { return };
        let Ok(mut part) = text.parse::<DocumentMut>() else { return };
        if let Some(step) = part.iter_mut().find_map(|(_, item)| item.as_array_of_tables_mut()?.get_mut(0)) {
            edit::set(step, key, &value.into());
        }
        *text = part.to_string();
    }
}

/// A step begins at the last blank line above its heading. A comment above that is about what came before.
fn start(table: &Table, text: &str) -> Option<usize> {
    match table.decor().prefix().and_then(RawString::span) {
        Some(above) => Some(above.start + text[above].rfind("\n\n").map_or(0, |at| at + 1)),
        None => Some(table.span()?.start),
    }
}
