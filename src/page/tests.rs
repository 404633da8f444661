//! The page's protocol, with the browser's store played by a list.

use std::cell::RefCell;
use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use jiff::tz::TimeZone;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::journal::{Journal, Post};
use super::*;
use crate::app::LessonFiles;
use crate::app::tests::{HOMEWORK, NOON};
use crate::lesson::course;
use crate::text::Lang;

type Store = Rc<RefCell<Vec<String>>>;

struct Tab {
    store: Store,
    /// How many of the store's entries it has read.
    read: usize,
    post: Post,
    visit: Option<Visit>,
    lang: Lang,
    /// The last request, and its reply.
    sent: Value,
    reply: Value,
}

impl Tab {
    fn on(store: &Store) -> Self {
        let reply = json!({"route": "", "screen": {}});
        Self {
            store: Rc::clone(store),
            read: 0,
            post: Post::default(),
            visit: None,
            lang: Lang::En,
            sent: json!({}),
            reply,
        }
    }

    fn new() -> Self {
        Self::on(&Store::default())
    }

    fn send(&mut self, request: Value) -> &Value {
        self.post.deliver(self.store.borrow()[self.read..].to_vec());
        self.read = self.store.borrow().len();
        let read = Request::read(request.to_string().as_bytes()).unwrap();
        let host = || Host {
            progress: Box::new(Journal::new(self.post.clone())),
            zone: TimeZone::UTC,
            lang: None,
            learner: None,
            first: Route::Home,
            served: LessonFiles::default(),
        };
        let reply = self.visit.get_or_insert_with(|| Visit::new(host(), &read, NOON)).handle(&read, NOON);
        self.store.borrow_mut().extend(self.post.collect());
        self.sent = request;
        self.reply = serde_json::from_str(&reply).unwrap();
        &self.reply["screen"]
    }

    fn act_at(&mut self, route: Value, action: Value) -> &Value {
        let id = format!(
            "{} {}",
            self.store.borrow().len(),
            self.sent["id"]
                .as_str()
                .map_or(0, |id| id.split(' ').nth(1).unwrap().parse::<u32>().unwrap() + 1)
        );
        let key = self.reply["screen"]["key"].as_str().unwrap_or_default();
        let learner = &self.reply["learner"];
        self.send(json!({"id": id, "visit": "a", "route": route, "key": key, "learner": learner, "languages": [self.lang.code()], "words": self.lang.code(), "action": action}))
    }

    fn open(&mut self, route: &str) -> &Value {
        self.act_at(route.into(), json!({"kind": "open"}))
    }

    fn act(&mut self, action: Value) -> &Value {
        self.act_at(self.reply["route"].clone(), action)
    }

    fn tap(&mut self, square: &str) -> &Value {
        self.act(json!({"kind": "square", "square": square}))
    }

    fn press(&mut self, id: &str) -> &Value {
        self.act(json!({"kind": "button", "id": id}))
    }

    fn give(&mut self, kind: &str, name: &str, text: &str) -> &Value {
        self.act(json!({"kind": kind, "file": {"name": name, "base64": STANDARD.encode(text)}}))
    }

    fn in_homework(store: &Store) -> Self {
        let mut tab = Self::on(store);
        tab.give("open-lesson", "homework.toml", HOMEWORK);
        tab
    }

    fn says(&self, words: &str) -> bool {
        let parts = ["earlier", "intro", "reply", "ask"].map(|part| &self.reply["screen"][part]);
        parts.into_iter().chain([&self.reply["notices"]]).any(|part| part.to_string().contains(words))
    }
}

fn answers(store: &Store) -> Value {
    Tab::on(store).open("progress")["answers"].clone()
}

#[test]
fn an_answer_that_is_sent_again_counts_once_even_if_its_visit_was_forgotten() {
    let store = Store::default();
    let mut tab = Tab::in_homework(&store);
    let first = tab.tap("h8").clone();
    assert_eq!(first["reply"][0]["kind"], "wrong");
    assert_eq!(*tab.send(tab.sent.clone()), first);
    let mut restarted = Tab::on(&store);
    restarted.send(tab.sent.clone());
    assert!(restarted.says("was counted before"));
    assert_eq!(answers(&store), 1);
}

#[test]
fn an_answer_that_never_arrived_is_counted_by_a_new_visit_but_only_for_its_own_question() {
    let store = Store::default();
    let tab = Tab::in_homework(&store);
    let mut late = json!({"id": "late 0", "visit": "a", "route": tab.reply["route"], "key": tab.reply["screen"]["key"], "action": {"kind": "square", "square": "b3"}});
    assert_eq!(Tab::on(&store).send(late.clone())["reply"][0]["kind"], "right");
    late["id"] = "stale 0".into();
    late["key"] = "another".into();
    let mut other = Tab::on(&store);
    other.send(late);
    assert!(other.says("I have not counted that"));
    assert_eq!(answers(&store), 1);
}

#[test]
fn a_reload_finds_a_lesson_a_test_and_a_game_as_they_stood() {
    let store = Store::default();
    let mut tab = Tab::in_homework(&store);
    let marks = tab.tap("b3")["board"]["marks"].clone();
    assert_eq!(Tab::on(&store).open("file/homework.toml")["board"]["marks"], marks);
    tab.open("test/file/homework.toml");
    assert_eq!(tab.tap("h8")["step"], json!([2, 3]));
    assert_eq!(Tab::on(&store).open("test/file/homework.toml")["step"], json!([2, 3]));
    tab.open("play/2+white");
    let board = tab.act(json!({"kind": "move", "uci": "e2e4"}))["board"].clone();
    assert_eq!(Tab::on(&store).open(tab.reply["route"].as_str().unwrap())["board"], board);
}

#[test]
fn two_tabs_see_each_others_work_and_a_summary_stands_for_every_entry() {
    let store = Store::default();
    let [mut one, mut other] = [Tab::in_homework(&store), Tab::on(&store)];
    other.open("drill/attacks+seed+1");
    one.tap("h8");
    other.tap("a1");
    one.tap("b3");
    let progress = other.open("progress").clone();
    assert_eq!(progress["answers"], 3);
    let post = Post::default();
    post.deliver(store.borrow().clone());
    let summary = Rc::new(RefCell::new(Journal::new(post).summary().unwrap()));
    assert_eq!(summary.borrow().len(), 1);
    assert_eq!(*Tab::on(&summary).open("progress"), progress);
    assert_eq!(Tab::on(&summary).open("file/homework.toml"), Tab::on(&store).open("file/homework.toml"));
}

#[test]
fn what_a_browser_stored_in_format_1_opens_whole() {
    let entries = include_str!("../../tests/frozen/browser-1.jsonl").lines().map(str::to_owned).collect();
    let mut tab = Tab::on(&Rc::new(RefCell::new(entries)));
    assert_eq!(tab.open("progress")["answers"], 3);
    assert_eq!(tab.open("home")["own"][0]["title"], "Lição");
    assert_eq!(tab.open("lesson/board")["step"][0], 3);
    assert_eq!(tab.open("play/")["board"]["pieces"].as_str().unwrap().find("....P..."), Some(24));
}

#[test]
fn entries_of_a_later_release_are_left_alone_and_the_learner_is_told() {
    let store = Rc::new(RefCell::new(vec![r#"{"version":2,"learner":"default","writes":[]}"#.to_owned()]));
    let tab = Tab::in_homework(&store);
    assert!(tab.says("cannot read") && store.borrow().len() == 1);
}

#[test]
fn a_hand_in_goes_from_one_browser_to_another() {
    let mut tab = Tab::in_homework(&Store::default());
    tab.tap("b3");
    tab.act(json!({"kind": "hand-in", "name": "Ana Lima"}));
    let file = &tab.reply["downloads"][0];
    assert_eq!(file["name"], "Ana-Lima.json");
    let mut other = Tab::new();
    other.give("load-hand-in", "Ana-Lima.json", file["text"].as_str().unwrap());
    assert_eq!(other.reply["learner"], "Ana Lima");
    assert_eq!(other.open("progress")["answers"], 1);
    other.give("load-hand-in", "homework.toml", HOMEWORK);
    assert!(other.says("some other kind of file"));
}

#[test]
fn a_bad_file_or_address_is_refused_on_the_first_screen_with_its_cause() {
    let mut tab = Tab::new();
    assert_eq!(tab.give("open-lesson", "a.toml", &HOMEWORK.replace("in = 2", "in = 1"))["kind"], "home");
    assert!(tab.says("Line 15: ") && tab.says("no mate in 1"), "{}", tab.reply["notices"]);
    tab.give("open-lesson", "a.toml", &"#".repeat((1 << 20) + 1));
    assert!(tab.says("larger than the 1 MiB"));
    for route in
        ["lesson/nothing", "served/0", "file/a.toml", "test/test/home", "drill/nothing", "analysis", "../etc"]
    {
        assert_eq!(tab.open(route)["kind"], "home", "{route}");
        assert_eq!(tab.reply["notices"][0]["kind"], "wrong", "{route}");
    }
}

#[test]
fn nothing_that_is_written_changes_the_learner_or_ends_the_visit() {
    let mut tab = Tab::in_homework(&Store::default());
    for text in ["learner Bob", "open /etc/passwd", "analyse game.pgn", "hand-in Bob", "quit"] {
        assert_eq!(tab.act(json!({"kind": "write", "text": text}))["step"], json!([1, 3]));
        assert!(tab.says("That does not work here.") && tab.reply["learner"] == "", "{text}");
    }
}

#[test]
fn legal_moves_are_sent_in_a_game_and_never_where_they_are_the_answer() {
    let mut tab = Tab::new();
    assert_eq!(tab.open("play/1")["destinations"]["g1"], json!(["f3", "h3"]));
    for topic in ["moves", "is-legal", "mate-in-1", "all-moves", "route"] {
        assert!(tab.open(&format!("drill/{topic}"))["destinations"].is_null(), "{topic}");
    }
    assert_eq!(tab.open("drill/attacks+blindfold")["board"]["pieces"], ".".repeat(64));
}

#[test]
fn nobody_who_taps_is_told_to_type() {
    let orders =
        [[" type ", "Type ", "Enter"], ["digite", "Digite", "Enter"], [", escribe ", "Escribe ", "Enter"]];
    let others =
        ["today", "review", "play/1", "board", "drill/mixed", "drill/attacks+60+seconds"].map(str::to_owned);
    let routes: Vec<String> =
        course().iter().take(30).map(|lesson| format!("lesson/{}", lesson.id)).chain(others).collect();
    routes.par_iter().enumerate().for_each(|(at, route)| {
        let lang = Lang::ALL[at % 3];
        let mut tab = Tab { lang, ..Tab::new() };
        tab.open(route);
        for round in 0..16 {
            let actions = ["task", "hint", "undo", "explain", "leave", "skip"]
                .map(|id| json!({"kind": "button", "id": id}));
            let mistakes =
                [json!({"kind": "square", "square": "a1"}), json!({"kind": "square", "square": "h7"})];
            let wanted = if tab.reply["screen"]["way"] == "go-on" {
                vec![json!({"kind": "go-on"})]
            } else {
                [&mistakes[..], &actions].concat()
            };
            for action in wanted {
                // A learner cannot tap a square where another kind of answer is wanted.
                if action["kind"] != "square"
                    || ["square", "route"].contains(&tab.reply["screen"]["way"].as_str().unwrap())
                {
                    tab.act(action);
                }
                assert!(
                    !orders[at % 3].iter().any(|order| tab.says(order)),
                    "{route} {round}: {}",
                    tab.reply["screen"]
                );
            }
        }
    });
}

#[test]
fn a_button_that_is_not_offered_does_nothing() {
    let mut tab = Tab::in_homework(&Store::default());
    tab.open("test/file/homework.toml");
    assert_eq!(tab.press("solution")["step"], json!([1, 3]));
    assert!(!tab.says("b3"));
}
