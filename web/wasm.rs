//! The application for a Web Worker. `site/worker.js` calls it with what the page sends.

use jiff::tz::{Offset, TimeZone};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::LessonFiles;
use crate::page::journal::{Journal, Post};
use crate::page::{Host, Request, Route, Speaker, Visit, editor};
use crate::progress::Millis;
use crate::text::Lang;

#[wasm_bindgen]
#[derive(Default)]
pub struct Core {
    post: Post,
    /// From the first request.
    visit: Option<Visit>,
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the `entries` that are new in the browser's store, and gives the reply to `request`. `now` is in
    /// milliseconds since 1970, and `offset` is the time zone's, in seconds east of Greenwich.
    pub fn handle(
        &mut self,
        request: &str,
        entries: Vec<String>,
        now: f64,
        offset: i32,
    ) -> Result<String, String> {
        self.post.deliver(entries);
        let request = Request::read(request.as_bytes()).map_err(|why| why.plain(Lang::En))?;
        let now = now as Millis;
        let host = || Host {
            progress: Box::new(Journal::new(self.post.clone())),
            zone: TimeZone::fixed(Offset::from_seconds(offset).unwrap_or(Offset::UTC)),
            lang: None,
            learner: None,
            first: Route::Home,
            served: LessonFiles::default(),
        };
        Ok(self.visit.get_or_insert_with(|| Visit::new(host(), &request, now)).handle(&request, now))
    }

    /// The entries to store before the last reply is shown.
    pub fn written(&self) -> Vec<String> {
        self.post.collect()
    }

    /// The editor's reply to `request`. A refusal is in words for the teacher.
    pub fn edit(request: &str) -> Result<String, String> {
        let lang = || serde_json::from_str::<Speaker>(request).map(|its| its.lang(None)).unwrap_or_default();
        editor::handle(request.as_bytes(), None).map_err(|why| why.plain(lang()))
    }

    /// A few entries that can stand for all of these, unless some of them cannot be read.
    pub fn summary(entries: Vec<String>) -> Option<Vec<String>> {
        let post = Post::default();
        post.deliver(entries);
        Journal::new(post).summary()
    }
}
