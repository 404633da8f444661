//! The kind `hanging`.

use super::Kind;

pub const KIND: Kind = Kind::new("hanging", &[], |keys, _| Err(keys.error("kind", "not built".into())));
