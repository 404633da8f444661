//! The kind `tour`.

use super::Kind;

pub const KIND: Kind = Kind::new("tour", &[], |keys, _| Err(keys.error("kind", "not built".into())));
