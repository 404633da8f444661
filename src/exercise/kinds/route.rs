//! The kind `route`.

use super::Kind;

pub const KIND: Kind = Kind::new("route", &[], |keys, _| Err(keys.error("kind", "not built".into())));
