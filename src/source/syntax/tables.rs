//! Putting what the mender reads into nested tables, as TOML's headers and dotted keys do.

use std::ops::Range;

use crate::source::{Entry, Fields, Item, Value};

/// How many entries back a key is looked for. No table of a lesson is so long, and without a limit a
/// huge file of some other kind would take quadratic time.
const LOOK_BACK: usize = 256;

pub(super) struct KeyPart {
    pub name: String,
    pub span: Range<usize>,
}

pub(super) fn name(path: &[KeyPart]) -> String {
    path.iter().map(|key| key.name.as_str()).collect::<Vec<_>>().join(".")
}

fn find(table: &Fields, key: &KeyPart) -> Option<usize> {
    let mut recent = table.entries.iter().enumerate().rev().take(LOOK_BACK);
    recent.find(|(_, entry)| entry.key == key.name).map(|(index, _)| index)
}

/// The value under `key`, which is `new` if there was none.
fn value_or<'a>(table: &'a mut Fields, key: &KeyPart, new: impl FnOnce() -> Item) -> &'a mut Value {
    let index = find(table, key).unwrap_or_else(|| {
        table.entries.push(Entry { key: key.name.clone(), key_span: Some(key.span.clone()), item: new() });
        table.entries.len() - 1
    });
    &mut table.entries[index].item.value
}

fn empty_table(span: &Range<usize>) -> Item {
    let span = Some(span.clone());
    Item { value: Value::Table(Fields { entries: Vec::new(), span: span.clone() }), span }
}

/// The table at the end of `path`, made if need be. Of a list of tables, the last is meant.
pub(super) fn descend<'a>(root: &'a mut Fields, path: &[KeyPart]) -> Option<&'a mut Fields> {
    path.iter().try_fold(root, |table, key| {
        let value = match value_or(table, key, || empty_table(&key.span)) {
            Value::List(items) => &mut items.last_mut()?.value,
            other => other,
        };
        if let Value::Table(inner) = value { Some(inner) } else { None }
    })
}

/// Sets a key, unless it is taken.
pub(super) fn insert(table: &mut Fields, path: &[KeyPart], item: Item) -> bool {
    let Some((key, above)) = path.split_last() else { return false };
    let free = descend(table, above).filter(|table| find(table, key).is_none());
    free.map(|table| value_or(table, key, || item)).is_some()
}

/// Starts the table of a header, as one more of a list if it is `listed`, unless its key is taken.
pub(super) fn open(root: &mut Fields, path: &[KeyPart], listed: bool, header: Range<usize>) -> bool {
    if !listed {
        return insert(root, path, empty_table(&header));
    }
    let Some((key, above)) = path.split_last() else { return false };
    let list = || Item { value: Value::List(Vec::new()), span: Some(header.clone()) };
    let Some(Value::List(items)) = descend(root, above).map(|table| value_or(table, key, list)) else {
        return false;
    };
    items.push(empty_table(&header));
    true
}
