//! One tab's application, and the reply to each of its requests.

mod files;
mod open;
mod pupil;

use std::hash::{DefaultHasher, Hasher};

use jiff::tz::TimeZone;
use serde_json::{Value, json};

pub use self::pupil::Enrolment;
use super::request::{Action, Gesture, Request};
use super::route::Route;
use super::scene::Scene;
use super::shelf::Shelf;
use super::{activity, buttons, drills, home, json, progress};
use crate::app::{App, Choices, Frame, FrontEnd, LessonFiles, Notice, Refusal, Screen};
use crate::progress::{Millis, Name, Progress, setting};
use crate::search::Budget;
use crate::search::opponent::Level;
use crate::source::{Lines, Problem};
use crate::text::{Block, Lang, Text, Tone, Voice, msg};
use crate::tutor;

/// How many of a lesson's errors are listed.
const MOST_PROBLEMS: usize = 5;

/// What the server or the worker gives a visit.
pub struct Host {
    pub progress: Box<dyn Progress>,
    pub zone: TimeZone,
    /// The language and the learner that were named on the command line, for an address with no route.
    pub lang: Option<Lang>,
    pub learner: Option<Name>,
    /// Where such an address leads.
    pub first: Route,
    pub served: LessonFiles,
}

pub struct Visit {
    app: App,
    shelf: Shelf,
    first: Route,
    /// The screen, or the activity as it was opened.
    opened: Route,
    /// The address that the page has been given for it, which moves on as a lesson leads to the next.
    route: String,
    scene: Option<Scene>,
    /// Whether the scene's moves are still to be animated.
    is_fresh: bool,
    notices: Vec<Block>,
    /// The text of a lesson that is to go into a link.
    shared: Option<String>,
    /// The id of the last request, and the reply to it.
    last: (String, String),
}

impl Visit {
    /// The visit that begins with `request`. The request's id is the seed of all that is left to chance.
    pub fn new(host: Host, request: &Request, now: Millis) -> Self {
        let is_first = request.route.is_empty();
        let shelf = Shelf::new(host.served);
        let mut seed = DefaultHasher::new();
        seed.write(request.id.as_bytes());
        let remembered = request.learner.as_deref().and_then(|name| Name::parse(name).ok());
        let front_end = FrontEnd {
            progress: host.progress,
            files: Box::new(shelf.clone()),
            learner: if is_first { host.learner.or(remembered) } else { remembered.or(host.learner) }
                .unwrap_or_default(),
            choices: Choices { lang: host.lang.filter(|_| is_first), ..Choices::default() },
            lang: request.lang().or(host.lang).unwrap_or_default(),
            interactive: true,
            screen: Screen::Endless,
            zone: host.zone,
            seed: seed.finish(),
            budget: Budget::default(),
        };
        let mut app = App::idle(front_end, now);
        app.withhold(buttons::WITHHELD);
        Self {
            app,
            shelf,
            first: host.first,
            opened: Route::Home,
            route: String::new(),
            scene: None,
            is_fresh: false,
            notices: Vec::new(),
            shared: None,
            last: Default::default(),
        }
    }

    /// The reply, as JSON. All that comes of the request is stored by then, and one that is sent again is not done again.
    pub fn handle(&mut self, request: &Request, now: Millis) -> String {
        if self.last.0 != request.id || self.last.1.is_empty() {
            self.app.refresh();
            if let Err(refusal) = self.act(request, now) {
                self.refuse(refusal);
            }
            self.last = (request.id.clone(), self.reply(request, now).to_string());
        }
        self.last.1.clone()
    }

    fn act(&mut self, request: &Request, now: Millis) -> Result<(), Refusal> {
        // A visit that the server has forgotten may have stored this very answer.
        let was_counted = self.app.learner().recall(setting::LAST_REQUEST).as_ref() == Some(&request.id);
        let pupil = self.shelf.pupil();
        if let Some(name) =
            request.learner.as_deref().filter(|_| !request.route.is_empty() && pupil.is_none())
        {
            match if name.is_empty() { Ok(Name::default()) } else { Name::parse(name) } {
                Ok(name) => self.switch(name),
                Err(why) => self.tell(Tone::Wrong, why),
            }
        }
        match self.begun_test() {
            Some(test) => self.stay_in(test, request, now)?,
            None => self.follow(request, now)?,
        }
        match request.action.clone() {
            Action::Open | Action::Restart => {}
            Action::Answer(_) if was_counted => self.tell(Tone::Unsure, msg!("page-was-counted")),
            Action::Answer(gesture) => self.answer(gesture, request, now),
            Action::Language { code } => {
                let frame = self.app.ask(tutor::Request::Lang(Lang::parse(&code).unwrap_or_default()), now);
                self.keep_notices(&frame);
                // What is on the screen is still data, so it only has to be said again.
                if let Some(scene) = &mut self.scene {
                    scene.frame.look = frame.look;
                }
            }
            Action::HandIn { name } => self.hand_in(pupil.unwrap_or(name), now),
            Action::LoadHandIn { .. } | Action::OpenLesson { .. } | Action::TryLesson { .. }
                if pupil.is_some() =>
            {
                self.tell(Tone::Wrong, msg!("class-no-files"));
            }
            Action::TryLesson { file } => self.open_lesson(&file, true, now)?,
            Action::LoadHandIn { file } => self.load_hand_in(&file, now)?,
            Action::OpenLesson { file } => self.open_lesson(&file, false, now)?,
            Action::OpenGame { file } => self.open_game(&file, now)?,
            Action::Share { name } => self.shared = self.app.learner().recall(&super::shelf::key(&name)),
        }
        Ok(())
    }

    fn switch(&mut self, name: Name) {
        if name.key() != self.app.learner().name.key() {
            self.app.become_named(name);
            self.route.clear();
        }
    }

    /// An answer counts only for the question that the learner saw.
    fn answer(&mut self, gesture: Gesture, request: &Request, now: Millis) {
        let scene = self.scene.as_ref().filter(|scene| scene.key() == request.key);
        let Some(input) = scene.and_then(|scene| activity::input(gesture, &scene.frame)) else {
            return self.tell(Tone::Unsure, msg!("page-moved-on"));
        };
        self.app.remember(setting::LAST_REQUEST, request.id.clone());
        let frame = self.app.handle(input, now);
        self.show(frame, now);
    }

    fn show(&mut self, frame: Frame, now: Millis) {
        self.keep_notices(&frame);
        let place = self.app.place();
        let may_be_lesson = matches!(self.opened, Route::Lesson { .. } | Route::Continue | Route::Today);
        if may_be_lesson && place.as_ref().is_some_and(|place| self.is_held_back(place)) {
            let _ = self.open(Route::Home, now);
            return self.tell(Tone::Unsure, msg!("class-held-back"));
        }
        let lesson = place.and_then(|place| {
            Some(Route::Lesson { source: self.shelf.source_of(&place)?, test: place.test })
        });
        let route = match self.opened {
            _ if frame.gauge.is_kept_game => Route::Play(String::new()),
            Route::Lesson { .. } | Route::Continue => lesson.unwrap_or(Route::Continue),
            _ => self.opened.clone(),
        };
        self.route = route.to_string();
        self.scene = Some(Scene::after(self.scene.take(), frame));
        self.is_fresh = true;
    }

    fn tell(&mut self, tone: Tone, text: Text) {
        self.notices.push(Block::Verdict(tone, text));
    }

    fn keep_notices(&mut self, frame: &Frame) {
        for notice in frame.notices.clone() {
            match notice {
                Notice::Warning(text) => self.tell(Tone::Warning, text),
                Notice::Faulty(file) => self.refuse(Refusal::Faulty(vec![file])),
            }
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        let files = match refusal {
            Refusal::Input(why) | Refusal::Usage(why) => return self.tell(Tone::Wrong, why),
            Refusal::Faulty(files) => files,
        };
        let voice = self.voice();
        for file in files {
            let lines = Lines::of(&file.source.text);
            let told = |problem: &Problem| {
                let line = problem.offset().map(|offset| msg!("page-at-line", line = lines.number(offset)));
                Text::from(line).then(problem.words(voice))
            };
            let errors =
                file.problems.iter().filter(|problem| problem.is_error()).take(MOST_PROBLEMS).map(told);
            let opening = msg!("page-lesson-faulty", path = file.source.name.as_str());
            self.tell(Tone::Wrong, Text::Lines(std::iter::once(opening).chain(errors).collect()));
        }
    }

    fn voice(&self) -> Voice {
        Voice { pointing: true, ..self.app.look().voice }
    }

    fn screen(&mut self, now: Millis) -> Result<Value, Text> {
        let learner = self.app.learner();
        let voice = self.voice();
        let Some(scene) = &self.scene else {
            return Ok(match self.opened {
                Route::Drills => drills::json(learner, voice),
                Route::Games => {
                    json!({"kind": "games", "levels": Level::HIGHEST.number(), "hasGame": learner.recall(setting::GAME).is_some()})
                }
                Route::Paste => json!({"kind": "paste"}),
                Route::Progress => progress::json(learner, voice, now)?,
                _ => home::json(learner, &self.shelf, voice, now)?,
            });
        };
        let mut screen = activity::json(scene, std::mem::take(&mut self.is_fresh), now);
        let is_lesson = matches!(self.opened, Route::Lesson { test: false, .. } | Route::Continue);
        let has_ended = is_lesson && scene.frame.board.is_none() && scene.frame.gauge.step.is_none();
        screen["stars"] = has_ended.then(|| self.app.standing()).flatten().map(|its| its.stars()).into();
        screen["test"] = match Route::parse(&self.route) {
            Some(Route::Lesson { source, test: false }) => {
                Route::Lesson { source, test: true }.to_string().into()
            }
            _ => Value::Null,
        };
        screen["repeats"] = matches!(self.opened, Route::Drill(_)).into();
        Ok(screen)
    }

    fn reply(&mut self, request: &Request, now: Millis) -> Value {
        let screen = self.screen(now).unwrap_or_else(|why| {
            self.tell(Tone::Wrong, why);
            json!({"kind": "empty"})
        });
        let voice = self.voice();
        let learner = self.app.learner();
        let shown = |name: &Name| if name.is_default() { String::new() } else { name.shown().to_owned() };
        let others = learner.others().unwrap_or_default();
        let downloads =
            self.shelf.take_downloads().into_iter().map(|file| json!({"name": file.name, "text": file.text}));
        json!({
            "route": self.route,
            "lang": voice.lang.code(),
            "words": json::words_unless_known(request.words.as_deref(), voice),
            "learner": self.shelf.pupil().unwrap_or_else(|| shown(&learner.name)),
            "isPupil": self.shelf.pupil().is_some(),
            "others": others.iter().map(shown).collect::<Vec<_>>(),
            "notices": json::blocks(&std::mem::take(&mut self.notices), voice),
            "downloads": downloads.collect::<Value>(),
            "shared": self.shared.take(),
            "screen": screen,
        })
    }
}
