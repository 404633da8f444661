//! The open tabs, or in a class the pupils. Each has a thread of its own, so a long search holds up no other.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use tokio::sync::oneshot;

use super::classroom::locked;
use super::refusal::Refused;
use crate::app::LessonFiles;
use crate::class::MOST_PUPILS;
use crate::page::{Enrolment, Host, Request, Route, Visit};
use crate::progress::{Memory, Name, Progress};
use crate::store::class;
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

/// Whose a request is.
pub(super) enum Seat {
    /// There is no class, and it is whoever uses this computer.
    Own,
    /// The teacher of the class, trying a lesson. Nothing is stored.
    Teacher,
    Pupil {
        id: String,
        home: PathBuf,
        enrolment: Enrolment,
    },
}

type Job = (Seat, Request, oneshot::Sender<String>);

struct Tab {
    jobs: SyncSender<Job>,
    thread: JoinHandle<()>,
    used: Instant,
    /// Each request that has no reply yet holds a copy.
    at_work: Arc<()>,
}

pub(super) struct Visits {
    setup: Arc<Setup>,
    most: usize,
    tabs: Mutex<HashMap<String, Tab>>,
}

impl Visits {
    pub fn new(setup: Setup, has_class: bool) -> Self {
        let most = MOST_VISITS + if has_class { MOST_PUPILS } else { 0 };
        Self { setup: Arc::new(setup), most, tabs: Mutex::default() }
    }

    pub async fn handle(&self, seat: Seat, request: Request) -> Result<String, Refused> {
        let (reply, replied) = oneshot::channel();
        let _at_work = self.queue((seat, request, reply))?;
        replied.await.map_err(|_| Refused::Failed)
    }

    /// Waits until a pupil's visit has closed their database.
    pub fn end(&self, pupil: &str) {
        let tab = locked(&self.tabs).remove(pupil);
        if let Some(Tab { jobs, thread, .. }) = tab {
            drop(jobs);
            let _ = thread.join();
        }
    }

    fn queue(&self, job: Job) -> Result<Arc<()>, Refused> {
        let mut tabs = locked(&self.tabs);
        // A pupil has one visit, whatever their tabs are called, so no tab can get round a test or reach another's.
        let id =
            if let Seat::Pupil { id, .. } = &job.0 { id.clone() } else { format!("tab {}", job.1.visit) };
        if !tabs.contains_key(&id) && tabs.len() >= self.most {
            let resting = tabs.iter().filter(|(_, tab)| Arc::strong_count(&tab.at_work) == 1);
            let oldest = resting.min_by_key(|(_, tab)| tab.used).map(|(id, _)| id.clone());
            tabs.remove(&oldest.ok_or(Refused::Busy)?);
        }
        // One that has failed opens again from what is stored.
        let mut tab =
            tabs.remove(&id).filter(|tab| !tab.thread.is_finished()).map_or_else(|| self.open(), Ok)?;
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
        let thread =
            thread::Builder::new().spawn(move || work(&setup, &waiting)).map_err(|_| Refused::Busy)?;
        Ok(Tab { jobs, thread, used: Instant::now(), at_work: Arc::default() })
    }
}

fn host(setup: &Setup, seat: &Seat) -> Host {
    let (progress, learner): (Box<dyn Progress>, _) = match seat {
        Seat::Own => (Box::new(Database::open(&setup.home)), setup.learner.clone()),
        Seat::Teacher => (Box::new(Memory::default()), None),
        Seat::Pupil { home, .. } => (Box::new(Database::open(home)), Some(class::learner())),
    };
    Host {
        progress,
        zone: TimeZone::system(),
        lang: setup.lang,
        learner,
        first: setup.first.clone(),
        served: setup.served.clone(),
    }
}

fn work(setup: &Setup, jobs: &Receiver<Job>) {
    let mut visit = None;
    for (seat, mut request, reply) in jobs {
        let now = Timestamp::now().as_millisecond();
        if matches!(seat, Seat::Pupil { .. }) {
            request.learner = None;
        }
        let visit = visit.get_or_insert_with(|| Visit::new(host(setup, &seat), &request, now));
        if let Seat::Pupil { enrolment, .. } = seat {
            visit.enrol(enrolment);
        }
        // If nobody is waiting any more, the page will ask again and be given the same reply.
        let _ = reply.send(visit.handle(&request, now));
    }
}
