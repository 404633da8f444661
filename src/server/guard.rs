//! Keeping other sites in the same browser from reading the server or driving it.
//!
//! A site that points its own name at this computer still sends that name as `Host`. One that sends a request from its
//! own page cannot hide its `Origin`. And the headers of each response forbid framing it or taking it in.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{CONTENT_LENGTH, HOST, ORIGIN};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method};
use axum::middleware::Next;
use axum::response::Response;

use super::refusal::{Refused, spoken};
use crate::page::MOST_REQUEST_BYTES;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// The names by which the server may be called.
pub(super) struct Hosts {
    port: u16,
}

impl Hosts {
    pub fn of(address: SocketAddr) -> Self {
        Self { port: address.port() }
    }

    fn has(&self, host: &str) -> bool {
        let name = host.strip_suffix(&format!(":{}", self.port)).or((self.port == 80).then_some(host));
        let is_loopback =
            |name: &str| name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback());
        name.is_some_and(|name| name.eq_ignore_ascii_case("localhost") || is_loopback(name))
    }
}

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn check(hosts: &Hosts, request: &Request) -> Result<(), Refused> {
    let headers = request.headers();
    let host = text(headers, HOST).filter(|host| hosts.has(host)).ok_or(Refused::Foreign)?;
    let is_own = match text(headers, ORIGIN) {
        Some(origin) => origin.strip_prefix("http://") == Some(host),
        None => [Method::GET, Method::HEAD].contains(request.method()),
    };
    let length = text(headers, CONTENT_LENGTH).and_then(|length| length.parse::<u64>().ok());
    match length {
        _ if !is_own => Err(Refused::Foreign),
        Some(length) if length > MOST_REQUEST_BYTES as u64 => Err(Refused::TooLarge),
        _ => Ok(()),
    }
}

pub(super) async fn admit(State(hosts): State<Arc<Hosts>>, request: Request, next: Next) -> Response {
    let mut response = match check(&hosts, &request) {
        Ok(()) => next.run(request).await,
        Err(refused) => refused.response(spoken(request.headers())),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
