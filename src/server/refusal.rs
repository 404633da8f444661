//! Why a request is not served: a status, and a sentence in the browser's language.

use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};

use crate::page::MOST_REQUEST_BYTES;
use crate::text::{Lang, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refused {
    /// It comes from another site, or under a name that is not this server's.
    Foreign,
    NotFound,
    Unreadable,
    TooLarge,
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
            Self::Unreadable => (StatusCode::BAD_REQUEST, msg!("page-bad-request")),
            Self::TooLarge => {
                (StatusCode::PAYLOAD_TOO_LARGE, msg!("serve-too-large", limit = MOST_REQUEST_BYTES >> 20))
            }
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, msg!("serve-too-slow")),
            Self::Busy => (StatusCode::TOO_MANY_REQUESTS, msg!("serve-busy")),
            Self::Failed => (StatusCode::INTERNAL_SERVER_ERROR, msg!("serve-failed")),
        };
        (status, why.plain(lang)).into_response()
    }
}
