//! The page over HTTP: its files, which are built in, and one route to which its script sends every request.

mod assets;
mod guard;
mod refusal;
mod visits;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Request as HttpRequest, State};
use axum::http::header::CONTENT_TYPE;
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use self::guard::Hosts;
use self::refusal::{Refused, spoken};
pub use self::visits::Setup;
use self::visits::Visits;
use crate::page::{MOST_REQUEST_BYTES, Request};

/// How long a request may take to arrive.
const PATIENCE: Duration = Duration::from_secs(30);

/// Serves until the program is stopped.
pub fn run(listener: TcpListener, setup: Setup) -> io::Result<()> {
    let hosts = Arc::new(Hosts::of(listener.local_addr()?));
    let router = Router::new()
        .route("/api/visit", post(visit))
        .fallback_service(get(assets::serve))
        .layer(from_fn_with_state(hosts, guard::admit))
        .with_state(Arc::new(Visits::new(setup)));
    listener.set_nonblocking(true)?;
    // One thread moves the bytes. Each visit thinks on a thread of its own.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}

async fn visit(State(visits): State<Arc<Visits>>, request: HttpRequest) -> Response {
    let lang = spoken(request.headers());
    let reply = async {
        let request = Request::read(&whole(request.into_body()).await?).map_err(|_| Refused::Unreadable)?;
        visits.handle(request).await
    };
    match reply.await {
        Ok(json) => ([(CONTENT_TYPE, "application/json")], json).into_response(),
        Err(refused) => refused.response(lang),
    }
}

async fn whole(body: Body) -> Result<axum::body::Bytes, Refused> {
    let read = tokio::time::timeout(PATIENCE, to_bytes(body, MOST_REQUEST_BYTES)).await;
    read.map_err(|_| Refused::TooSlow)?.map_err(|_| Refused::TooLarge)
}
