//! A progress bar on standard error, seen only on a terminal and only once the work proves long.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::env::Env;
use super::paint::Surface;
use crate::text::Text;

/// Work that ends sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(200);

/// Any thread may advance it. It wipes itself when dropped.
pub struct Bar {
    bar: ProgressBar,
    /// The thread that reveals the bar, and the channel whose closing calls it off.
    timer: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Bar {
    pub fn new(env: &Env, label: &Text, total: u64) -> Self {
        Self::on(env.stderr(), label.plain(env.lang), total)
    }

    pub fn on(stderr: Surface, label: String, total: u64) -> Self {
        let style = ProgressStyle::with_template("{msg} [{wide_bar}] {percent:>3}% {elapsed_precise}");
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
        let (cancel, cancelled) = mpsc::channel();
        let timer = style.ok().filter(|_| stderr.has_cursor()).and_then(|style| {
            let bar = bar.clone().with_style(style.progress_chars("=> ")).with_message(label);
            let reveal = move || {
                if cancelled.recv_timeout(DELAY) == Err(RecvTimeoutError::Timeout) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar.enable_steady_tick(REDRAW);
                }
            };
            Some((cancel, thread::Builder::new().spawn(reveal).ok()?))
        });
        Self { bar, timer }
    }

    /// One more of the total is done.
    pub fn advance(&self) {
        self.bar.inc(1);
    }

    /// At least so much of the total is done.
    pub fn set(&self, done: u64) {
        self.bar.set_position(done.max(self.bar.position()));
    }

    /// Takes the bar off the screen while `write` writes there.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some((cancel, timer)) = self.timer.take() {
            drop(cancel);
            let _ = timer.join();
        }
        self.bar.finish_and_clear();
    }
}
