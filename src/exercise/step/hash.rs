//! The hash of a question. Progress is keyed on it, so nothing here may ever change.

use std::collections::BTreeMap;

use crate::chess::Position;
use crate::exercise::Kind;

/// The hash and the default id, from the `values` of the kind's keys. The hash is of these lines: the
/// kind, the first four fields of the FEN, and `key=value` for each key in alphabetical order.
pub(super) fn identify(
    kind: &Kind,
    position: &Position,
    mut values: BTreeMap<&str, String>,
) -> (String, String) {
    // Its text tells one explanation from another, but rewording it changes no question.
    let wording = values.remove("text");
    let mut lines =
        format!("{}\n{}", kind.name, position.fen().split(' ').take(4).collect::<Vec<_>>().join(" "));
    for (key, value) in values.iter().filter(|(_, value)| !value.is_empty()) {
        lines += &format!("\n{key}={value}");
    }
    let hash = fnv(&lines);
    let id = wording.map_or_else(|| hash.clone(), |text| fnv(&format!("{hash}\n{text}")))[..8].to_owned();
    (hash, id)
}

/// FNV-1a, 64 bits.
fn fnv(text: &str) -> String {
    let hash = text
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}
