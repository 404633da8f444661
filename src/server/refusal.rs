//! Why a request is not served: a status, and a sentence in the browser's language.

use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};

use crate::page::json::words_unless_known;
use crate::text::{Lang, Text, msg};

pub(super) enum Refused {
    /// It comes from another site, or under a name that is not this server's.
    Foreign,
    NotFound,
    /// It has no key of this class.
    Unknown,
    NotTeacher,
    NoClass,
    WrongCode,
    /// Too many wrong codes have come from its address.
    Guessing,
    Because(Text),
    /// With the limit, in bytes.
    TooLarge(usize),
    TooSlow,
    /// Too many requests are waiting, or too many tabs are at work.
    Busy,
    /// The visit's thread has ended.
    Failed,
}

/// The first of the browser's languages that the tutor speaks.
pub(super) fn spoken(headers: &HeaderMap) -> Lang {
    let wanted = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    wanted.split([',', ';']).find_map(Lang::parse).unwrap_or_default()
}

impl Refused {
    pub fn response(self, lang: Lang) -> Response {
        let (status, why) = match self {
            Self::Foreign => (StatusCode::FORBIDDEN, msg!("serve-foreign")),
            Self::NotFound => (StatusCode::NOT_FOUND, msg!("serve-not-found")),
            Self::Unknown => {
                // The page then asks for a code, and needs its labels for that.
                let reply = serde_json::json!({"isUnknown": true, "lang": lang.code(), "words": words_unless_known(None, lang.into())});
                return (StatusCode::UNAUTHORIZED, reply.to_string()).into_response();
            }
            Self::NotTeacher => (StatusCode::FORBIDDEN, msg!("serve-not-teacher")),
            Self::NoClass => (StatusCode::NOT_FOUND, msg!("serve-no-class")),
            Self::WrongCode => (StatusCode::FORBIDDEN, msg!("serve-wrong-code")),
            Self::Guessing => (StatusCode::TOO_MANY_REQUESTS, msg!("serve-guessing")),
            Self::Because(why) => (StatusCode::BAD_REQUEST, why),
            Self::TooLarge(most) => {
                (StatusCode::PAYLOAD_TOO_LARGE, msg!("serve-too-large", limit = most.div_ceil(1 << 20)))
            }
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, msg!("serve-too-slow")),
            Self::Busy => (StatusCode::TOO_MANY_REQUESTS, msg!("serve-busy")),
            Self::Failed => (StatusCode::INTERNAL_SERVER_ERROR, msg!("serve-failed")),
        };
        (status, why.plain(lang)).into_response()
    }
}
