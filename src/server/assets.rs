//! The page's own files. They are built into the program, so no address leads to a disk.

use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

use super::refusal::{Refused, spoken};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/page");

const TYPES: [(&str, &str); 4] = [
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".svg", "image/svg+xml"),
];

pub(super) async fn serve(uri: Uri, headers: HeaderMap) -> Response {
    let name =
        Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or("index.html");
    match PAGE.get_file(name).zip(TYPES.into_iter().find(|(ending, _)| name.ends_with(ending))) {
        Some((file, (_, kind))) => ([(CONTENT_TYPE, kind)], file.contents()).into_response(),
        None => Refused::NotFound.response(spoken(&headers)),
    }
}
