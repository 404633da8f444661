//! A class as it stands now, and who is who in it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use constant_time_eq::constant_time_eq;

use crate::class::{Change, Class, Pupil, SetLesson, card};
use crate::store::assignments::Proofs;
use crate::store::class::{Folder, LastRead};
use crate::text::Text;

/// How often the files are looked at for a change that was made outside the page.
const GLANCE: Duration = Duration::from_secs(2);

pub struct Classroom {
    pub folder: Folder,
    /// Where the pupils find the page.
    pub address: String,
    /// Whether another device can reach it.
    pub is_shared: bool,
    /// Held while the files are read or written.
    known: Mutex<(LastRead, Proofs)>,
    /// Held only for a moment, so that a pupil never waits for a proof.
    state: Mutex<Arc<State>>,
    /// The id of the teacher's last request for a change.
    last_change: Mutex<String>,
}

#[derive(Default)]
pub(super) struct State {
    pub class: Class,
    pub set: Arc<[SetLesson]>,
    /// What is wrong in the files. The class goes on as it was before that.
    pub problems: Vec<Text>,
}

pub(super) enum Member {
    Teacher,
    Pupil(Pupil),
}

pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn is_same(given: &str, own: &str) -> bool {
    !own.is_empty() && constant_time_eq(given.as_bytes(), own.as_bytes())
}

impl Classroom {
    pub fn open(folder: Folder, address: String, is_shared: bool) -> Result<Self, Text> {
        let room = Self {
            folder,
            address,
            is_shared,
            known: Mutex::default(),
            state: Mutex::default(),
            last_change: Mutex::default(),
        };
        room.change(None).map(|()| room)
    }

    pub fn secret(&self) -> String {
        self.state().class.secret.clone()
    }

    pub(super) fn state(&self) -> Arc<State> {
        Arc::clone(&locked(&self.state))
    }

    /// Reads the files again, after making the change if there is one.
    pub(super) fn change(&self, change: Option<&Change>) -> Result<(), Text> {
        let (last_read, proofs) = &mut *locked(&self.known);
        let read = self.folder.change(change, last_read);
        let state = match &read {
            Ok(class) => {
                let (set, problems) = self.folder.set_lessons(class, proofs);
                State { class: class.clone(), set: set.into(), problems }
            }
            Err(_) if change.is_some() => return read.map(drop),
            Err(why) => {
                let last = self.state();
                State { class: last.class.clone(), set: Arc::clone(&last.set), problems: vec![why.clone()] }
            }
        };
        *locked(&self.state) = Arc::new(state);
        read.map(drop)
    }

    pub(super) fn is_repeat(&self, id: &str) -> bool {
        !id.is_empty() && std::mem::replace(&mut *locked(&self.last_change), id.to_owned()) == id
    }

    /// After a refusal, so that the same request is refused again and not taken for done.
    pub(super) fn forget_last_change(&self) {
        locked(&self.last_change).clear();
    }

    pub(super) fn watch(self: Arc<Self>) {
        thread::spawn(move || {
            loop {
                thread::sleep(GLANCE);
                let _ = self.change(None);
            }
        });
    }
}

impl State {
    pub fn member(&self, key: &str) -> Option<Member> {
        let pupil =
            || self.class.pupils.iter().find(|pupil| is_same(key, &pupil.key)).cloned().map(Member::Pupil);
        is_same(key, &self.class.secret).then_some(Member::Teacher).or_else(pupil)
    }

    pub fn holder(&self, typed_code: &str) -> Option<&Pupil> {
        let code = card::plain(typed_code);
        self.class.pupils.iter().find(|pupil| is_same(&code, &pupil.code))
    }
}
