//! Who may use each route. That is settled before the body of a request is read.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::body::{Bytes, to_bytes};
use axum::extract::{ConnectInfo, Request as HttpRequest, State};
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::Semaphore;

use super::classroom::{Classroom, Member, locked};
use super::guard::Hosts;
use super::pace::Pace;
use super::refusal::{Refused, spoken};
use super::visits::{Seat, Setup, Visits};
use crate::page::{self, Enrolment, MOST_REQUEST_BYTES, Request};
use crate::text::Lang;

/// How long a request may take to arrive.
const PATIENCE: Duration = Duration::from_secs(30);
/// Room for a pasted game, which is the most that a pupil sends.
const MOST_FROM_PUPIL: usize = 2 << 20;
const MOST_FROM_STRANGER: usize = 1 << 10;
/// How many of the teacher's and the editor's requests are worked on at once.
const MOST_AT_WORK: usize = 4;

pub(super) struct Shared {
    visits: Visits,
    hosts: Arc<Hosts>,
    class: Option<Arc<Classroom>>,
    lang: Option<Lang>,
    pace: Mutex<Pace>,
    at_work: Arc<Semaphore>,
}

impl Shared {
    pub fn new(setup: Setup, hosts: Arc<Hosts>, class: Option<Arc<Classroom>>) -> Self {
        Self {
            lang: setup.lang,
            visits: Visits::new(setup, class.is_some()),
            hosts,
            class,
            pace: Mutex::default(),
            at_work: Arc::new(Semaphore::new(MOST_AT_WORK)),
        }
    }

    fn seat(&self, request: &HttpRequest) -> Result<Seat, Refused> {
        let Some(room) = &self.class else { return Ok(Seat::Own) };
        let header = request.headers().get(AUTHORIZATION).and_then(|value| value.to_str().ok());
        let state = room.state();
        Ok(match state.member(header.and_then(|its| its.strip_prefix("Bearer ")).unwrap_or_default()) {
            None => return Err(Refused::Unknown),
            Some(Member::Teacher) => Seat::Teacher,
            Some(Member::Pupil(pupil)) => Seat::Pupil {
                home: room.folder.home(&pupil),
                enrolment: Enrolment { name: pupil.label, set: Arc::clone(&state.set) },
                id: pupil.id,
            },
        })
    }

    /// The body of a request that no pupil may make.
    async fn not_from_pupil(&self, request: HttpRequest) -> Result<Bytes, Refused> {
        if matches!(self.seat(&request)?, Seat::Pupil { .. }) {
            return Err(Refused::NotTeacher);
        }
        whole(request, MOST_REQUEST_BYTES).await
    }

    /// Does slow work away from the thread that moves the bytes.
    async fn aside(
        &self,
        work: impl FnOnce() -> Result<String, Refused> + Send + 'static,
    ) -> Result<String, Refused> {
        let permit = Arc::clone(&self.at_work).try_acquire_owned().map_err(|_| Refused::Busy)?;
        let done = tokio::task::spawn_blocking(move || (work(), permit).0);
        done.await.map_err(|_| Refused::Failed)?
    }
}

async fn whole(request: HttpRequest, most: usize) -> Result<Bytes, Refused> {
    let read = tokio::time::timeout(PATIENCE, to_bytes(request.into_body(), most)).await;
    read.map_err(|_| Refused::TooSlow)?.map_err(|_| Refused::TooLarge(most))
}

async fn answered(lang: Lang, reply: impl Future<Output = Result<String, Refused>>) -> Response {
    match reply.await {
        Ok(json) => ([(CONTENT_TYPE, "application/json")], json).into_response(),
        Err(refused) => refused.response(lang),
    }
}

pub(super) async fn visit(State(shared): State<Arc<Shared>>, request: HttpRequest) -> Response {
    answered(spoken(request.headers()), async {
        let seat = shared.seat(&request)?;
        let most = if matches!(seat, Seat::Pupil { .. }) { MOST_FROM_PUPIL } else { MOST_REQUEST_BYTES };
        let request = Request::read(&whole(request, most).await?).map_err(Refused::Because)?;
        shared.visits.handle(seat, request).await
    })
    .await
}

pub(super) async fn editor(State(shared): State<Arc<Shared>>, request: HttpRequest) -> Response {
    answered(spoken(request.headers()), async {
        let body = shared.not_from_pupil(request).await?;
        let lang = shared.lang;
        shared.aside(move || page::editor::handle(&body, lang).map_err(Refused::Because)).await
    })
    .await
}

pub(super) async fn teacher(State(shared): State<Arc<Shared>>, request: HttpRequest) -> Response {
    answered(spoken(request.headers()), async {
        let room = shared.class.clone().ok_or(Refused::NoClass)?;
        let body = shared.not_from_pupil(request).await?;
        let own = Arc::clone(&shared);
        shared
            .aside(move || {
                super::teacher::handle(&room, &own.visits, &body, own.lang).map_err(Refused::Because)
            })
            .await
    })
    .await
}

#[derive(Deserialize)]
struct Joining {
    code: String,
}

/// Exchanges the code on a card for its key.
pub(super) async fn join(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: HttpRequest,
) -> Response {
    answered(spoken(request.headers()), async {
        let room = shared.class.as_ref().ok_or(Refused::NoClass)?;
        let address = shared.hosts.sender(peer.ip(), request.headers());
        let body = whole(request, MOST_FROM_STRANGER).await?;
        let Joining { code } = serde_json::from_slice(&body).map_err(|_| Refused::WrongCode)?;
        let mut pace = locked(&shared.pace);
        if !pace.allows(address, Instant::now()) {
            return Err(Refused::Guessing);
        }
        let key = room.state().holder(&code).map(|pupil| json!({"key": pupil.key}).to_string());
        key.ok_or(Refused::WrongCode).inspect_err(|_| pace.note_wrong(address, Instant::now()))
    })
    .await
}
