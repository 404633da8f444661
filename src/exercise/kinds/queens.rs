//! The kind `queens`.

use super::Kind;

pub const KIND: Kind = Kind::new("queens", &[], |keys, _| Err(keys.error("kind", "not built".into())));
