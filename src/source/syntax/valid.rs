//! Valid TOML, as the `toml` crate reads it, to fields with their spans.

use std::borrow::Cow;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::source::decode::tidy;
use crate::source::{Entry, Fields, Item, Span, Value};

/// The keys in a `piece` of `text`, or the span of its first fault.
pub(super) fn table(text: &str, piece: Range<usize>) -> Result<Fields, Span> {
    let piece = Piece { start: piece.start, text: &text[piece] };
    match DeTable::parse(piece.text) {
        Ok(table) => Ok(piece.fields(table.into_inner(), None)),
        Err(refusal) => Err(refusal.span().and_then(|span| piece.span(span))),
    }
}

/// The value of a lone string, number or boolean, if it is valid.
pub(super) fn scalar(text: &str) -> Option<Value> {
    DeValue::parse(text).ok().map(|value| Piece { start: 0, text }.item(value).value)
}

struct Piece<'a> {
    /// Where it is in the whole text.
    start: usize,
    text: &'a str,
}

impl Piece<'_> {
    fn span(&self, span: Range<usize>) -> Span {
        Some(self.start + span.start..self.start + span.end)
    }

    fn fields(&self, table: DeTable, span: Span) -> Fields {
        let entry = |(key, value): (Spanned<Cow<str>>, _)| Entry {
            key_span: self.span(key.span()),
            key: tidy(key.into_inner().into_owned()),
            item: self.item(value),
        };
        // `collect` would allocate room for at least four entries, which wastes memory in a
        // file of many small tables.
        let mut entries = Vec::with_capacity(table.len());
        entries.extend(table.into_iter().map(entry));
        Fields { entries, span }
    }

    fn item(&self, value: Spanned<DeValue>) -> Item {
        let written = self.text.get(value.span()).unwrap_or_default();
        let span = self.span(value.span());
        let value = match value.into_inner() {
            DeValue::String(string) => Value::Text(tidy(string.into_owned())),
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| written.into(), Value::Integer),
            DeValue::Float(_) | DeValue::Datetime(_) => Value::number(written),
            DeValue::Boolean(yes) => Value::Bool(yes),
            DeValue::Array(items) => Value::List(items.into_iter().map(|value| self.item(value)).collect()),
            DeValue::Table(table) => Value::Table(self.fields(table, span.clone())),
        };
        Item { value, span }
    }
}
