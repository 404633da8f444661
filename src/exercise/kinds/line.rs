//! The kind `line`.

use super::Kind;

pub const KIND: Kind = Kind::new("line", &[], |keys, _| Err(keys.error("kind", "not built".into())));
