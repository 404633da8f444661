//! Fields from JSON, for a step sent to `grade`, and back.

use serde_json::{Map, Value as Json};

use super::decode::tidy;
use super::{Fields, Value};

/// The fields of a JSON object, and `None` for anything else. A `null` is a value left out.
pub fn from_json(json: &Json) -> Option<Fields> {
    let entries = json.as_object()?.iter().filter_map(|(key, json)| Some((key, value(json)?)));
    Some(entries.fold(Fields::default(), |fields, (key, value)| fields.with(&tidy(key.clone()), value)))
}

fn value(json: &Json) -> Option<Value> {
    Some(match json {
        Json::Null => return None,
        Json::Bool(yes) => Value::Bool(*yes),
        Json::Number(number) => Value::number(&number.to_string()),
        Json::String(text) => Value::Text(tidy(text.clone())),
        Json::Array(items) => Value::List(items.iter().filter_map(value).map(Into::into).collect()),
        Json::Object(_) => Value::Table(from_json(json)?),
    })
}

/// The fields as a JSON object, in their order and with their keys as written.
pub fn to_json(fields: &Fields) -> Map<String, Json> {
    fields.entries.iter().map(|entry| (entry.key.clone(), json(&entry.item.value))).collect()
}

fn json(value: &Value) -> Json {
    match value {
        Value::Text(text) => text.as_str().into(),
        Value::Integer(number) => (*number).into(),
        Value::Bool(yes) => (*yes).into(),
        Value::List(items) => items.iter().map(|item| json(&item.value)).collect(),
        Value::Table(fields) => to_json(fields).into(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_object_comes_back_with_whole_numbers_and_no_nulls() {
        let sent = json!({"in": 2.0, "hint": ["a", {"en": "b"}], "id": 1.5, "text": null, "unique": true});
        let back = Json::from(to_json(&from_json(&sent).unwrap()));
        assert_eq!(back, json!({"in": 2, "hint": ["a", {"en": "b"}], "id": "1.5", "unique": true}));
        assert_eq!(from_json(&json!("mate")), None);
    }
}
