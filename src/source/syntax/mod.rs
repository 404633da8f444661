//! TOML to fields with their places.
//!
//! The `toml` crate decides whether a text is valid. Its errors are for programmers, and in English,
//! so a text that it refuses is read again by a [`Mender`], which knows the slips that people make:
//! it names each one, takes what was meant, and goes on, so that one run finds every problem.

mod mender;
mod quoted;
mod tables;
#[cfg(test)]
mod tests;
mod values;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use self::mender::Mender;
use super::decode::tidy;
use super::{Entry, Fields, Item, Problem, Value};
use crate::text::msg;

/// The keys of a TOML text. If there are problems, the fields are the best reading of what was meant.
pub fn from_toml(text: &str) -> (Fields, Vec<Problem>) {
    let refusal = match DeTable::parse(text) {
        Ok(table) => return (fields(table.into_inner(), text), Vec::new()),
        Err(refusal) => refusal,
    };
    let (fields, mut problems) = Mender::read(text);
    if problems.is_empty() {
        problems.push(Problem::error(refusal.span(), msg!("syntax-unreadable")));
    }
    (fields, problems)
}

fn fields(table: DeTable, text: &str) -> Fields {
    let entry = |(key, value): (Spanned<std::borrow::Cow<str>>, _)| Entry {
        key_place: Some(key.span()),
        key: tidy(key.into_inner().into_owned()),
        item: item(value, text),
    };
    Fields { entries: table.into_iter().map(entry).collect(), place: None }
}

fn item(value: Spanned<DeValue>, text: &str) -> Item {
    let place = value.span();
    let written = text.get(place.clone()).unwrap_or_default();
    let value = match value.into_inner() {
        DeValue::String(string) => Value::Text(tidy(string.into_owned())),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| written.into(), Value::Integer),
        DeValue::Float(_) | DeValue::Datetime(_) => Value::number(written),
        DeValue::Boolean(yes) => Value::Bool(yes),
        DeValue::Array(items) => Value::List(items.into_iter().map(|value| item(value, text)).collect()),
        DeValue::Table(table) => Value::Table(Fields { place: Some(place.clone()), ..fields(table, text) }),
    };
    Item { value, place: Some(place) }
}

/// The value of a lone TOML string, number or boolean, if it is valid.
fn scalar(written: &str) -> Option<Value> {
    DeValue::parse(written).ok().map(|value| item(value, written).value)
}
