//! Changing a class file, and keeping whatever else the teacher has written in it.

use serde::Deserialize;
use serde_json::{Value as Json, json};
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table};

use super::card::{self, Draw};
use super::{Class, FORMAT, MOST_PUPILS};
use crate::progress::{Name, calendar};
use crate::source::{canonical, edit};
use crate::text::{Lang, Text, Word, msg};

const PUPIL: &str = "pupil";
const ASSIGNMENT: &str = "assignment";

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Change {
    NameClass {
        name: String,
    },
    Site {
        address: String,
    },
    /// A name on each line.
    AddPupils {
        names: String,
    },
    RenamePupil {
        id: String,
        name: String,
    },
    NewCard {
        id: String,
    },
    RemovePupil {
        id: String,
    },
    Assign {
        lesson: String,
        test: bool,
        due: String,
    },
    Postpone {
        id: String,
        due: String,
    },
    Unassign {
        id: String,
    },
}

/// A class with nobody in it, and no secret yet.
pub fn new_file(name: &str, lang: Lang) -> String {
    let comment: String =
        msg!("class-file-comment").plain(lang).lines().map(|line| format!("# {line}\n")).collect();
    format!("{comment}class = {}\nformat = {FORMAT}\n", toml_edit::Value::from(name))
}

/// The text after `change`, with every id, code and key that it lacks.
pub fn changed(text: &str, change: Option<&Change>, draw: Draw) -> Result<String, Text> {
    let class = Class::read(text)?;
    let mut file: DocumentMut = text.parse().map_err(|_| msg!("syntax-unreadable"))?;
    if let Some(change) = change {
        apply(&mut file, &class, change)?;
    }
    fill(&mut file, &[("secret", card::key)], draw);
    for pupil in list(&mut file, PUPIL)?.iter_mut() {
        fill(pupil, &[("id", card::id), ("code", card::code), ("key", card::key)], draw);
    }
    for assignment in list(&mut file, ASSIGNMENT)?.iter_mut() {
        fill(assignment, &[("id", card::id)], draw);
    }
    let text = file.to_string();
    Class::read(&text).map(|_| text)
}

fn apply(file: &mut DocumentMut, class: &Class, change: &Change) -> Result<(), Text> {
    let pupil = |id: &str| class.pupils.iter().position(|its| its.id == id).ok_or(msg!("class-gone"));
    let assignment =
        |id: &str| class.assignments.iter().position(|its| its.id == id).ok_or(msg!("class-gone"));
    let date = |typed: &str| calendar::read(typed).map(|due| due.map(|due| due.to_string()));
    match change {
        Change::NameClass { name } => set(file, json!({"class": Name::parse(name)?.shown()})),
        Change::Site { address } => set(file, json!({"site": site(address)?})),
        Change::AddPupils { names } => {
            let names = names_in(names)?;
            if class.pupils.len() + names.len() > MOST_PUPILS {
                return Err(msg!("class-too-many", limit = MOST_PUPILS));
            }
            for name in names {
                add(list(file, PUPIL)?, json!({"name": name.shown()}));
            }
        }
        Change::RenamePupil { id, name } => {
            set_in(list(file, PUPIL)?, pupil(id)?, json!({"name": Name::parse(name)?.shown()}));
        }
        Change::NewCard { id } => set_in(list(file, PUPIL)?, pupil(id)?, json!({"code": null, "key": null})),
        Change::RemovePupil { id } => drop(list(file, PUPIL)?.remove(pupil(id)?)),
        Change::Assign { lesson, test, due } => {
            let keys = json!({"lesson": lesson, "test": test.then_some(true), "due": date(due)?});
            add(list(file, ASSIGNMENT)?, keys);
        }
        Change::Postpone { id, due } => {
            set_in(list(file, ASSIGNMENT)?, assignment(id)?, json!({"due": date(due)?}))
        }
        Change::Unassign { id } => drop(list(file, ASSIGNMENT)?.remove(assignment(id)?)),
    }
    Ok(())
}

/// Whether the line is a spreadsheet's row of headings, such as "No. Surname Name".
fn is_heading(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some()
        && words.all(|word| Lang::ALL.into_iter().any(|lang| Word("class-headings").is(word, lang)))
}

/// A register or a spreadsheet has headings, and puts a number or a bullet before each name.
fn names_in(pasted: &str) -> Result<Vec<Name>, Text> {
    let is_ornament = |word: &&str| !word.contains(char::is_alphabetic);
    let bare = |line: &str| line.split_whitespace().skip_while(is_ornament).collect::<Vec<_>>().join(" ");
    let mut lines = pasted.split(['\n', '\r']).filter(|line| line.contains(char::is_alphanumeric)).peekable();
    // Alone, it may be somebody's name after all.
    let has_more = lines.clone().nth(1).is_some();
    lines.next_if(|first| has_more && is_heading(first));
    let name =
        |line| Name::parse(&Some(bare(line)).filter(|name| !name.is_empty()).unwrap_or(line.to_owned()));
    let names = lines.take(MOST_PUPILS + 1).map(name).collect::<Result<Vec<_>, _>>()?;
    if names.is_empty() { Err(msg!("class-no-names")) } else { Ok(names) }
}

fn site(address: &str) -> Result<Option<&str>, Text> {
    match address.trim().split('#').next().unwrap_or_default() {
        "" => Ok(None),
        address if address.starts_with("https://") || address.starts_with("http://") => Ok(Some(address)),
        _ => Err(msg!("class-bad-site")),
    }
}

fn list<'a>(file: &'a mut DocumentMut, key: &str) -> Result<&'a mut ArrayOfTables, Text> {
    let spelt = file.iter().map(|(own, _)| own).find(|own| canonical(own) == key).unwrap_or(key).to_owned();
    let item = file.entry(&spelt).or_insert(Item::ArrayOfTables(ArrayOfTables::new()));
    item.as_array_of_tables_mut().ok_or_else(|| msg!("class-wants-heading", heading = format!("[[{key}]]")))
}

fn set(table: &mut Table, keys: Json) {
    keys.as_object().into_iter().flatten().for_each(|(key, value)| edit::set(table, key, value));
}

fn set_in(list: &mut ArrayOfTables, at: usize, keys: Json) {
    if let Some(table) = list.get_mut(at) {
        set(table, keys);
    }
}

fn add(list: &mut ArrayOfTables, keys: Json) {
    let mut table = Table::new();
    set(&mut table, keys);
    list.push(table);
}

type Maker = fn(Draw) -> String;

fn fill(table: &mut Table, keys: &[(&str, Maker)], draw: Draw) {
    for (key, make) in keys {
        if !table.iter().any(|(own, _)| canonical(own) == *key) {
            table.insert(key, toml_edit::value(make(draw)));
        }
    }
}
