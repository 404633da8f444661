//! The kind `pinned`.

use super::Kind;

pub const KIND: Kind = Kind::new("pinned", &[], |keys, _| Err(keys.error("kind", "not built".into())));
