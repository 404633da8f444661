//! A class file's text to a class, or to its first mistake.

use std::collections::HashSet;

use super::card::{self, CODE_LENGTH, KEY_LENGTH};
use super::{Assignment, Class, FILE, FORMAT, MOST_PUPILS, Pupil};
use crate::progress::{Name, calendar};
use crate::source::{self, Fields, Lines, Problem, Value};
use crate::text::{Text, msg, printable};

/// Whether a file that has a class file's name is one, and not a lesson.
pub fn is_class(text: &str) -> bool {
    source::from_toml(text).0.get("class").is_some()
}

impl Class {
    pub fn read(text: &str) -> Result<Self, Text> {
        let (file, slips) = source::from_toml(text);
        slips.into_iter().next().map_or_else(|| class(&file), Err).map_err(|problem| {
            let line = Lines::of(text).number(problem.offset().unwrap_or(0));
            msg!("class-faulty", path = FILE, line = line).then(problem.message)
        })
    }
}

fn class(file: &Fields) -> Result<Class, Problem> {
    let format = text(file, "format")?;
    if !format.is_empty() && format != FORMAT.to_string() {
        return Err(fault(file, "format", msg!("class-newer")));
    } else if file.get("class").is_none() {
        return Err(fault(file, "class", msg!("class-not-a-class")));
    }
    only(file, &["class", "format", "secret", "site", "pupil", "assignment"])?;
    let mut taken = Taken::default();
    let secret = taken.key(file, "secret")?;
    let pupils = tables(file, "pupil")?;
    if let Some(extra) = pupils.get(MOST_PUPILS) {
        return Err(Problem::error(extra.span.clone(), msg!("class-too-many", limit = MOST_PUPILS)));
    }
    let mut pupils = pupils.into_iter().map(|its| pupil(its, &mut taken)).collect::<Result<Vec<_>, _>>()?;
    number_namesakes(&mut pupils);
    let assignments = tables(file, "assignment")?.into_iter().map(|its| assignment(its, &mut taken));
    Ok(Class {
        name: printable(&text(file, "class")?),
        secret,
        site: text(file, "site")?,
        pupils,
        assignments: assignments.collect::<Result<_, _>>()?,
    })
}

fn pupil(fields: &Fields, taken: &mut Taken) -> Result<Pupil, Problem> {
    only(fields, &["name", "id", "code", "key"])?;
    let name = Name::parse(&text(fields, "name")?).map_err(|why| fault(fields, "name", why))?;
    let code = card::plain(&text(fields, "code")?);
    let is_fit = code.len() == CODE_LENGTH;
    Ok(Pupil {
        id: taken.id(fields)?,
        label: name.shown().to_owned(),
        name,
        code: taken.claim(fields, "code", code, is_fit)?,
        key: taken.key(fields, "key")?,
    })
}

fn assignment(fields: &Fields, taken: &mut Taken) -> Result<Assignment, Problem> {
    only(fields, &["lesson", "test", "due", "id"])?;
    let lesson = text(fields, "lesson")?;
    if lesson.is_empty() {
        return Err(fault(fields, "lesson", msg!("class-needs-lesson")));
    }
    let is_test = match &*text(fields, "test")? {
        "" | "false" => false,
        "true" => true,
        _ => return Err(fault(fields, "test", msg!("class-bad-flag"))),
    };
    let due = calendar::read(&text(fields, "due")?).map_err(|why| fault(fields, "due", why))?;
    Ok(Assignment { id: taken.id(fields)?, lesson, is_test, due })
}

fn number_namesakes(pupils: &mut [Pupil]) {
    let keys: Vec<String> = pupils.iter().map(|pupil| pupil.name.key().to_owned()).collect();
    for (at, pupil) in pupils.iter_mut().enumerate() {
        let among = |keys: &[String]| keys.iter().filter(|key| *key == pupil.name.key()).count();
        if among(&keys) > 1 {
            pupil.label = format!("{} ({})", pupil.name.shown(), among(&keys[..=at]));
        }
    }
}

/// The ids, codes and keys so far, of which no two may be the same.
#[derive(Default)]
struct Taken(HashSet<String>);

impl Taken {
    fn claim(&mut self, fields: &Fields, key: &str, value: String, is_fit: bool) -> Result<String, Problem> {
        if fields.get(key).is_none() || is_fit && self.0.insert(value.to_lowercase()) {
            return Ok(value);
        }
        Err(fault(fields, key, msg!("class-bad-drawn", key = key)))
    }

    /// An id names a folder, so it can only be letters and digits.
    fn id(&mut self, fields: &Fields) -> Result<String, Problem> {
        let id = text(fields, "id")?;
        let is_fit = (1..=KEY_LENGTH).contains(&id.len()) && card::plain(&id).len() == id.len();
        self.claim(fields, "id", id, is_fit)
    }

    fn key(&mut self, fields: &Fields, key: &str) -> Result<String, Problem> {
        let value = text(fields, key)?;
        let is_fit = value.len() == KEY_LENGTH && card::plain(&value).len() == KEY_LENGTH;
        self.claim(fields, key, value, is_fit)
    }
}

fn fault(fields: &Fields, key: &str, why: Text) -> Problem {
    Problem::error(fields.get(key).map_or(&fields.span, |entry| &entry.key_span).clone(), why)
}

fn only(fields: &Fields, keys: &[&str]) -> Result<(), Problem> {
    let Some(other) = fields.entries.iter().find(|entry| !keys.iter().any(|key| entry.is(key))) else {
        return Ok(());
    };
    let message = msg!("class-unknown-key", key = other.key.as_str(), keys = keys.join(", "));
    Err(Problem::error(other.key_span.clone(), message))
}

/// Empty if the key is not there.
fn text(fields: &Fields, key: &str) -> Result<String, Problem> {
    match fields.get(key).map(|entry| &entry.item.value) {
        None => Ok(String::new()),
        Some(Value::Text(text)) => Ok(text.trim().to_owned()),
        Some(Value::Integer(number)) => Ok(number.to_string()),
        Some(Value::Bool(yes)) => Ok(yes.to_string()),
        Some(_) => Err(fault(fields, key, msg!("class-wants-text", key = key))),
    }
}

fn tables<'a>(file: &'a Fields, key: &str) -> Result<Vec<&'a Fields>, Problem> {
    let wrong = || fault(file, key, msg!("class-wants-heading", heading = format!("[[{key}]]")));
    match file.get(key).map(|entry| &entry.item.value) {
        None => Ok(Vec::new()),
        Some(Value::List(items)) => items
            .iter()
            .map(|item| if let Value::Table(fields) = &item.value { Ok(fields) } else { Err(wrong()) })
            .collect(),
        Some(_) => Err(wrong()),
    }
}
