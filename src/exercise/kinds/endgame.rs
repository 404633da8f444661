//! The kind `endgame`.

use super::Kind;

pub const KIND: Kind = Kind::new("endgame", &[], |keys, _| Err(keys.error("kind", "not built".into())));
