//! Fields to a lesson file that a teacher can read and edit, in TOML 1.0, which other tools read too.

use crate::source::{Fields, Item, Value};

/// A list or a table is spread over several lines rather than pass this many characters.
const WIDTH: usize = 100;

/// A lesson's own keys, and then each table of its list `step`.
pub fn write(lesson: &Fields) -> String {
    let mut head = String::new();
    let mut steps = String::new();
    for entry in &lesson.entries {
        let tables = match &entry.item.value {
            Value::List(items) if entry.key == "step" => items.iter().map(table).collect::<Option<Vec<_>>>(),
            _ => None,
        };
        match tables {
            Some(tables) => steps.extend(tables.into_iter().map(write_step)),
            None => pair(&mut head, &key(&entry.key), &entry.item.value),
        }
    }
    head + &steps
}

/// One more step, to go after what [`write`] gave: a blank line, `[[step]]` and its keys.
pub fn write_step(step: &Fields) -> String {
    let mut text = "\n[[step]]\n".to_owned();
    for entry in &step.entries {
        pair(&mut text, &key(&entry.key), &entry.item.value);
    }
    text
}

fn table(item: &Item) -> Option<&Fields> {
    if let Value::Table(fields) = &item.value { Some(fields) } else { None }
}

fn pair(out: &mut String, path: &str, value: &Value) {
    let line = format!("{path} = {}\n", inline(value));
    let is_long = line.chars().count() > WIDTH;
    match value {
        Value::Text(text) if text.contains('\n') => {
            out.push_str(&format!("{path} = \"\"\"\n{}\"\"\"\n", escaped(text, true)));
        }
        // TOML 1.0 allows no line break between braces, so a long table becomes dotted keys.
        Value::Table(fields) if is_long && !fields.entries.is_empty() => {
            for entry in &fields.entries {
                pair(out, &format!("{path}.{}", key(&entry.key)), &entry.item.value);
            }
        }
        Value::List(items) if is_long => {
            out.push_str(&format!("{path} = [\n"));
            out.extend(items.iter().map(|item| format!("  {},\n", inline(&item.value))));
            out.push_str("]\n");
        }
        _ => out.push_str(&line),
    }
}

fn inline(value: &Value) -> String {
    match value {
        Value::Text(text) => quoted(text),
        Value::Integer(number) => number.to_string(),
        Value::Bool(yes) => yes.to_string(),
        Value::List(items) => {
            format!("[{}]", items.iter().map(|item| inline(&item.value)).collect::<Vec<_>>().join(", "))
        }
        Value::Table(fields) => {
            let pairs = fields
                .entries
                .iter()
                .map(|entry| format!("{} = {}", key(&entry.key), inline(&entry.item.value)));
            format!("{{ {} }}", pairs.collect::<Vec<_>>().join(", "))
        }
    }
}

/// A key as it is written. Names such as `promote-to` need no quotes. Anything else is quoted, such as
/// the answer `"Qg6"` used as a key of `feedback`.
fn key(name: &str) -> String {
    let is_bare = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    if is_bare { name.to_owned() } else { quoted(name) }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", escaped(text, false))
}

fn escaped(text: &str, keeps_lines: bool) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '\n' if keeps_lines => out.push(c),
            '\n' => out.push_str("\\n"),
            // Control and text-direction characters are escaped, since the file may be printed on a terminal.
            _ if c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') => {
                out.push_str(&format!("\\u{:04X}", u32::from(c)));
            }
            _ => out.push(c),
        }
    }
    out
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::source::{from_json, from_toml, to_json};

    #[test]
    fn a_lesson_is_written_as_a_teacher_would_write_it() {
        let long = "word ".repeat(12);
        let step =
            json!({"in": 2, "text": "a\nb", "feedback": {"Qg6": "No."}, "after": {"en": long, "pt": long}});
        let lesson = from_json(&json!({"step": [step], "title": "Mates"})).unwrap();
        let expected = format!(
            "title = \"Mates\"\n\n[[step]]\nin = 2\ntext = \"\"\"\na\nb\"\"\"\nfeedback = {{ \"Qg6\" = \"No.\" }}\n\
             after.en = \"{long}\"\nafter.pt = \"{long}\"\n"
        );
        assert_eq!(write(&lesson), expected);
    }

    #[test]
    fn any_words_are_read_back_as_they_were() {
        let words = ["\"\"\"", "a\\", "\n\n\"", "\u{1b}[2J\u{7f}\u{9b}", "'''\t♞", "", "\n[[step]]\n"];
        for words in words.map(str::to_owned).into_iter().chain([words.concat().repeat(9)]) {
            let step =
                json!({"text": words, "hint": [words, {"en": words}], "feedback": {&words: {"en": words}}});
            let lesson = from_json(&json!({"title": words, "step": [step]})).unwrap();
            let written = write(&lesson);
            let (read, problems) = from_toml(&written);
            assert_eq!((to_json(&read), problems), (to_json(&lesson), vec![]), "{written}");
            assert!(!written.contains(|c: char| c.is_control() && c != '\n'));
        }
    }
}
