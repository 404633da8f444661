//! A class on the real server, with its teacher and its pupils.

use serde_json::{Value, json};

use super::Sandbox;
use super::server::{Server, request};

pub struct Classroom {
    pub server: Server,
    pub secret: String,
    pub sandbox: Sandbox,
}

/// A pupil who has joined, with the last reply that they had.
pub struct Pupil {
    pub id: String,
    pub key: String,
    pub last: Value,
}

impl Classroom {
    /// The class is in the sandbox's folder `4b`.
    pub fn open(sandbox: Sandbox, args: &[&str]) -> Self {
        let server = Server::start(&sandbox, &[&["--class", "4b"], args].concat());
        let secret = server.address.split_once("#/teacher/").unwrap().1.to_owned();
        Self { server, secret, sandbox }
    }

    /// Kills the server, and starts it again.
    pub fn restarted(self) -> Self {
        drop(self.server);
        Self::open(self.sandbox, &[])
    }

    /// The whole reply to the teacher, which may be a refusal.
    pub fn ask(&self, action: Value) -> Value {
        self.server
            .post("teacher", &self.secret, &json!({"words": "en", "action": action}).to_string())
            .json()
    }

    pub fn teach(&self, action: Value) -> Value {
        let reply = self.ask(action);
        assert_eq!(reply["isRefused"], false, "{}", reply["notices"]);
        reply
    }

    /// Adds pupils, who each join with their code.
    pub fn enrol<const N: usize>(&self, names: [&str; N]) -> [Pupil; N] {
        let reply = self.teach(json!({"kind": "add-pupils", "names": names.join("\n")}));
        let all = reply["class"]["pupils"].as_array().unwrap();
        std::array::from_fn(|at| {
            let pupil = &all[all.len() - N + at];
            let joined = self.server.post("join", "", &json!({"code": pupil["code"]}).to_string()).json();
            let text = |value: &Value| value.as_str().unwrap().to_owned();
            Pupil { id: text(&pupil["id"]), key: text(&joined["key"]), last: Value::Null }
        })
    }

    /// Gives the assignment's id.
    pub fn assign(&self, lesson: &str, test: bool) -> String {
        let reply =
            self.teach(json!({"kind": "assign", "lesson": lesson, "test": test, "due": "2027-01-15"}));
        reply["class"]["assignments"].as_array().unwrap().last().unwrap()["id"].as_str().unwrap().to_owned()
    }

    pub fn results(&self, assignment: &str) -> Value {
        self.teach(json!({"kind": "results", "assignment": assignment, "from": "", "to": ""}))["given"].take()
    }
}

impl Pupil {
    pub fn act(&mut self, class: &Classroom, action: Value) -> &Value {
        self.last = class.server.post("visit", &self.key, &request("tab", &self.last, action)).json();
        &self.last["screen"]
    }

    pub fn open(&mut self, class: &Classroom, route: &str) -> &Value {
        self.last = json!({"route": route});
        self.act(class, json!({"kind": "open"}))
    }

    pub fn tap(&mut self, class: &Classroom, square: &str) -> &Value {
        self.act(class, json!({"kind": "square", "square": square}))
    }

    pub fn was_told(&self, words: &str) -> bool {
        self.last.to_string().contains(words)
    }
}
