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
pub struct Hosts {
    listening: SocketAddr,
    /// Where a proxy serves it, as `https://chess.example.org`.
    public: Option<String>,
}

impl Hosts {
    pub fn new(listening: SocketAddr, public: Option<String>) -> Self {
        Self { listening, public }
    }

    /// A number cannot be pointed at this computer by another site, as a name can.
    fn has(&self, host: &str) -> bool {
        let port = self.listening.port();
        let name = host.strip_suffix(&format!(":{port}")).or((port == 80).then_some(host));
        let is_own = |ip: IpAddr| ip.is_loopback() || !self.listening.ip().is_loopback();
        let is_own_number = |name: &str| name.trim_matches(['[', ']']).parse().is_ok_and(is_own);
        name.is_some_and(|name| name.eq_ignore_ascii_case("localhost") || is_own_number(name))
            || self
                .public
                .as_ref()
                .and_then(|public| public.split_once("://"))
                .is_some_and(|(_, own)| own == host)
    }

    /// Who sent a request. A proxy on this computer says that itself, last in `X-Forwarded-For`.
    pub(super) fn sender(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let last = headers
            .get_all("x-forwarded-for")
            .iter()
            .next_back()
            .filter(|_| self.public.is_some() && peer.is_loopback());
        last.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()).unwrap_or(peer)
    }
}

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn check(hosts: &Hosts, request: &Request) -> Result<(), Refused> {
    let headers = request.headers();
    let host = text(headers, HOST).filter(|host| hosts.has(host)).ok_or(Refused::Foreign)?;
    let is_own = match text(headers, ORIGIN) {
        Some(origin) => {
            origin.strip_prefix("http://") == Some(host) || hosts.public.as_deref() == Some(origin)
        }
        None => [Method::GET, Method::HEAD].contains(request.method()),
    };
    let length = text(headers, CONTENT_LENGTH).and_then(|length| length.parse::<u64>().ok());
    match length {
        _ if !is_own => Err(Refused::Foreign),
        Some(length) if length > MOST_REQUEST_BYTES as u64 => Err(Refused::TooLarge(MOST_REQUEST_BYTES)),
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
