//! Changing values in TOML that a person has written. What is not changed keeps its comments and its layout.

use serde_json::{Map, Value as Json};
use toml_edit::{Item, TableLike, Value};

use super::canonical;

/// Gives `key`, however it is spelt there, this value. `null` takes it out.
pub fn set(table: &mut dyn TableLike, key: &str, json: &Json) {
    let spelt = table.iter().map(|(own, _)| own).find(|own| canonical(own) == key).unwrap_or(key).to_owned();
    set_exactly(table, &spelt, json);
}

fn set_exactly(table: &mut dyn TableLike, key: &str, json: &Json) {
    match (table.get_mut(key), json) {
        (_, Json::Null) => drop(table.remove(key)),
        (Some(Item::Table(inner)), Json::Object(entries)) => set_all(inner, entries),
        (Some(Item::Value(value)), _) => update(value, json),
        _ => drop(table.insert(key, Item::Value(fresh(json)))),
    }
}

fn set_all(table: &mut dyn TableLike, entries: &Map<String, Json>) {
    let keys: Vec<String> = table.iter().map(|(key, _)| key.to_owned()).collect();
    for key in keys.iter().chain(entries.keys()) {
        set_exactly(table, key, entries.get(key).unwrap_or(&Json::Null));
    }
}

fn update(value: &mut Value, json: &Json) {
    match (&mut *value, json) {
        (Value::InlineTable(table), Json::Object(entries)) => {
            let before = table.len();
            set_all(table, entries);
            if table.len() != before && !table.is_dotted() {
                table.fmt();
            }
        }
        (Value::Array(values), Json::Array(items)) if values.len() <= items.len() => {
            values.iter_mut().zip(items).for_each(|(value, item)| update(value, item));
            items[values.len()..].iter().for_each(|item| values.push(fresh(item)));
        }
        (Value::String(own), Json::String(text)) if own.value() == text => {}
        _ => {
            let decor = value.decor().clone();
            *value = fresh(json);
            *value.decor_mut() = decor;
        }
    }
}

fn fresh(json: &Json) -> Value {
    match json {
        Json::Null => "".into(),
        Json::Bool(yes) => (*yes).into(),
        Json::Number(number) => number.as_i64().map_or_else(|| number.to_string().into(), Value::from),
        Json::String(text) => text.into(),
        Json::Array(items) => items.iter().map(fresh).collect(),
        Json::Object(entries) => entries.iter().map(|(key, json)| (key, fresh(json))).collect(),
    }
}
