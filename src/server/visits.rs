//! The open tabs. Each has a thread of its own, so a long search holds up no other.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Instant;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use tokio::sync::oneshot;

use super::refusal::Refused;
use crate::app::LessonFiles;
use crate::page::{Host, Request, Route, Visit};
use crate::progress::Name;
use crate::store::database::Database;
use crate::text::Lang;

/// Past this many, the tab that has rested longest is forgotten. It opens again where it was, from what is stored.
const MOST_VISITS: usize = 32;
/// How many requests of one tab may wait behind the one that is being served.
const MOST_WAITING: usize = 4;

/// What every visit starts from. The fields are those of [`Host`].
pub struct Setup {
    /// The data folder.
    pub home: PathBuf,
    pub lang: Option<Lang>,
    pub learner: Option<Name>,
    pub first: Route,
    pub served: LessonFiles,
}

type Job = (Request, oneshot::Sender<String>);

struct Tab {
    jobs: SyncSender<Job>,
    used: Instant,
    /// Each request that has no reply yet holds a copy.
    at_work: Arc<()>,
}

pub(super) struct Visits {
    setup: Arc<Setup>,
    tabs: Mutex<HashMap<String, Tab>>,
}

impl Visits {
    pub fn new(setup: Setup) -> Self {
        Self { setup: Arc::new(setup), tabs: Mutex::default() }
    }

    pub async fn handle(&self, request: Request) -> Result<String, Refused> {
        let (reply, replied) = oneshot::channel();
        let _at_work = self.queue((request, reply))?;
        replied.await.map_err(|_| Refused::Failed)
    }

    fn queue(&self, job: Job) -> Result<Arc<()>, Refused> {
        let mut tabs = self.tabs.lock().unwrap_or_else(PoisonError::into_inner);
        let id = job.0.visit.clone();
        if !tabs.contains_key(&id) && tabs.len() >= MOST_VISITS {
            let resting = tabs.iter().filter(|(_, tab)| Arc::strong_count(&tab.at_work) == 1);
            let oldest = resting.min_by_key(|(_, tab)| tab.used).map(|(id, _)| id.clone());
            tabs.remove(&oldest.ok_or(Refused::Busy)?);
        }
        let mut tab = tabs.remove(&id).map_or_else(|| self.open(), Ok)?;
        let queued = match tab.jobs.try_send(job) {
            Ok(()) => Ok(Arc::clone(&tab.at_work)),
            Err(TrySendError::Full(_)) => Err(Refused::Busy),
            Err(TrySendError::Disconnected(_)) => return Err(Refused::Failed),
        };
        tab.used = Instant::now();
        tabs.insert(id, tab);
        queued
    }

    fn open(&self) -> Result<Tab, Refused> {
        let (jobs, waiting) = mpsc::sync_channel(MOST_WAITING);
        let setup = Arc::clone(&self.setup);
        thread::Builder::new().spawn(move || work(&setup, &waiting)).map_err(|_| Refused::Busy)?;
        Ok(Tab { jobs, used: Instant::now(), at_work: Arc::default() })
    }
}

fn work(setup: &Setup, jobs: &Receiver<Job>) {
    let host = || Host {
        progress: Box::new(Database::open(&setup.home)),
        zone: TimeZone::system(),
        lang: setup.lang,
        learner: setup.learner.clone(),
        first: setup.first.clone(),
        served: setup.served.clone(),
    };
    let mut visit = None;
    for (request, reply) in jobs {
        let now = Timestamp::now().as_millisecond();
        // If nobody is waiting any more, the page will ask again and be given the same reply.
        let _ =
            reply.send(visit.get_or_insert_with(|| Visit::new(host(), &request, now)).handle(&request, now));
    }
}
