//! Requests to the real server of a class, which runs in this process on a free port of loopback.
//!
//! Each is answered or refused in words, a pupil is never let in as the teacher, and nothing is written outside the class.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::{fs, thread};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use chess_tutor::internal::{Classroom, Folder, Hosts, Lang, Route, Setup, serve};
use serde_json::{Value, json};

const CLASS: &str = include_str!("seeds/class/whole");
const LESSON: &str = include_str!("../templates/es.toml");
/// These two are in `CLASS`.
const SECRET: &str = "00000000000000000000000000000001";
const PUPIL: &str = "00000000000000000000000000000002";

struct Server {
    address: SocketAddr,
    /// It holds the class's folder, and must never hold anything else.
    around: PathBuf,
}

static SERVER: LazyLock<Server> = LazyLock::new(|| {
    let around = std::env::temp_dir().join(format!("chess-tutor-fuzz-{}", std::process::id()));
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = Server { address: listener.local_addr().unwrap(), around };
    server.reset();
    let folder = Folder::make(&server.class(), Lang::En).unwrap();
    let room = Classroom::open(folder, String::new(), false).unwrap();
    let setup = Setup {
        home: server.class(),
        lang: None,
        learner: None,
        first: Route::Home,
        served: Default::default(),
    };
    let hosts = Hosts::new(server.address, None);
    thread::spawn(move || serve(listener, hosts, setup, Some(room)));
    server
});

impl Server {
    fn class(&self) -> PathBuf {
        self.around.join("4b")
    }

    /// Puts the class's files back, so that no input removes the pupil for all that follow.
    fn reset(&self) {
        fs::create_dir_all(self.class()).unwrap();
        for path in fs::read_dir(self.class()).unwrap().map(|entry| entry.unwrap().path()) {
            if path.extension().is_some_and(|ending| ending == "toml") {
                fs::remove_file(path).unwrap();
            }
        }
        fs::write(self.class().join("class.toml"), CLASS).unwrap();
        fs::write(self.class().join("deberes.toml"), LESSON).unwrap();
    }

    fn post(&self, route: &str, key: &str, body: &str) -> (u16, String) {
        let Self { address, .. } = self;
        let mut stream = TcpStream::connect(address).unwrap();
        let head = format!(
            "POST /api/{route} HTTP/1.1\r\nHost: {address}\r\nOrigin: http://{address}\r\nConnection: close\r\n\
             Authorization: Bearer {key}\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        stream.write_all((head + body).as_bytes()).unwrap();
        let mut response = String::new();
        // A refusal may come before the body is read, and then the connection is reset after it.
        let _ = stream.read_to_string(&mut response);
        let (head, body) = response.split_once("\r\n\r\n").expect("every request has a response");
        (head[9..12].parse().unwrap(), body.to_owned())
    }
}

/// Each line is a letter for who sends it where, and then JSON. What that leaves out is filled in as the page would.
pub fn server(bytes: &[u8]) {
    SERVER.reset();
    let mut last = json!({"route": "home", "text": LESSON, "name": "deberes.toml", "step": 0});
    for line in String::from_utf8_lossy(bytes).lines() {
        let Some((sender, given)) = line.split_at_checked(1) else { continue };
        let (route, key) = match sender {
            "p" => ("visit", PUPIL),
            "v" => ("visit", SECRET),
            "t" => ("teacher", SECRET),
            "e" => ("editor", SECRET),
            "j" => ("join", ""),
            "x" => ("teacher", PUPIL),
            _ => continue,
        };
        let body =
            serde_json::from_str(given).map_or_else(|_| given.to_owned(), |given| filled(given, &last));
        let (status, reply) = SERVER.post(route, key, &body);
        assert!(status < 500 && !reply.is_empty(), "{status} {reply}");
        assert!(sender != "x" || status != 200, "a pupil was taken for the teacher");
        if status == 200 {
            let Ok(Value::Object(reply)) = serde_json::from_str(&reply) else { panic!("no JSON: {reply}") };
            reply.into_iter().for_each(|(key, value)| last[key] = value);
        }
    }
    assert_eq!(fs::read_dir(&SERVER.around).unwrap().count(), 1, "something was written outside the class");
}

/// A file's contents are given as `text`, since mutations of Base64 would get nowhere.
fn filled(mut given: Value, last: &Value) -> String {
    for place in ["/action/file", "/edit/file"] {
        if let Some(Value::Object(file)) = given.pointer_mut(place) {
            let text = file.get("text").and_then(Value::as_str).unwrap_or_default();
            file.insert("base64".into(), STANDARD.encode(text).into());
        }
    }
    let mut request = json!({
        "id": fastrand::u64(..).to_string(),
        "visit": "a",
        "words": "en",
        "key": last["screen"]["key"].as_str().unwrap_or_default(),
    });
    ["route", "name", "text", "step", "focus"].into_iter().for_each(|key| request[key] = last[key].clone());
    given.as_object().into_iter().flatten().for_each(|(key, value)| request[key] = value.clone());
    request.to_string()
}
