//! The page over HTTP: its files, which are built in, and the few routes to which its script sends every request.

mod assets;
mod classroom;
mod guard;
mod pace;
mod refusal;
mod routes;
mod teacher;
mod visits;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};

pub use self::classroom::Classroom;
pub use self::guard::Hosts;
use self::routes::Shared;
pub use self::visits::Setup;

/// Each pupil has a database and a few connections open, and some systems start with a limit of 256.
const OPEN_FILES: u64 = 8192;

/// Serves until the program is stopped. With no class, whoever can reach it is the learner.
pub fn run(listener: TcpListener, hosts: Hosts, setup: Setup, class: Option<Classroom>) -> io::Result<()> {
    let class = class.map(Arc::new);
    if let Some(class) = class.clone() {
        let _ = rlimit::increase_nofile_limit(OPEN_FILES);
        class.watch();
    }
    let hosts = Arc::new(hosts);
    let router = Router::new()
        .route("/api/visit", post(routes::visit))
        .route("/api/editor", post(routes::editor))
        .route("/api/join", post(routes::join))
        .route("/api/teacher", post(routes::teacher))
        .fallback_service(get(assets::serve))
        .layer(from_fn_with_state(Arc::clone(&hosts), guard::admit))
        .with_state(Arc::new(Shared::new(setup, hosts, class)));
    listener.set_nonblocking(true)?;
    // One thread moves the bytes. Each visit thinks on a thread of its own.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let service = router.into_make_service_with_connect_info::<SocketAddr>();
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, service).await })
}
