//! The real server on a free port of loopback, and plain HTTP to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use super::Sandbox;

/// It is stopped when it is dropped.
pub struct Server {
    child: Child,
    /// The first line that it printed.
    pub address: String,
    /// `127.0.0.1:PORT`
    pub host: String,
}

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Response {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("{self:?}"))
    }
}

impl Server {
    pub fn start(sandbox: &Sandbox, args: &[&str]) -> Self {
        let mut command = sandbox.command(&[&["serve", "--port", "0", "--no-open"], args].concat());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let host = address.split('/').nth(2).unwrap_or_default().to_owned();
        Self { child, address: address.trim().to_owned(), host }
    }

    /// `headers` replace the usual `Host`, `Origin` and `Content-Length`; an empty value leaves one out.
    pub fn send(&self, line: &str, headers: &[(&str, &str)], body: &str) -> Response {
        let origin = format!("http://{}", self.host);
        let length = body.len().to_string();
        let usual = [
            ("Host", &*self.host),
            ("Origin", &origin),
            ("Content-Length", &length),
            ("Connection", "close"),
        ];
        let kept = usual.iter().filter(|(name, _)| headers.iter().all(|(own, _)| own != name));
        let lines = kept
            .chain(headers)
            .filter(|(_, value)| !value.is_empty())
            .map(|(name, value)| format!("{name}: {value}\r\n"));
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream
            .write_all(format!("{line} HTTP/1.1\r\n{}\r\n{body}", lines.collect::<String>()).as_bytes())
            .unwrap();
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Response { status: head[9..12].parse().unwrap(), head: head.to_lowercase(), body: body.to_owned() }
    }

    /// What the tab `visit` is told, after its `last` reply.
    pub fn act(&self, visit: &str, last: &Value, action: Value) -> Value {
        self.post("visit", "", &request(visit, last, action)).json()
    }

    /// A request to one of the routes below `/api/`, with a key unless that is empty.
    pub fn post(&self, route: &str, key: &str, body: &str) -> Response {
        let header = if key.is_empty() { String::new() } else { format!("Bearer {key}") };
        self.send(&format!("POST /api/{route}"), &[("Authorization", &header)], body)
    }

    pub fn open(&self, visit: &str, route: &str) -> Value {
        self.act(visit, &json!({"route": route}), json!({"kind": "open"}))
    }
}

pub fn request(visit: &str, last: &Value, action: Value) -> String {
    let key = last["screen"]["key"].as_str().unwrap_or_default();
    json!({"id": fastrand::u64(..).to_string(), "visit": visit, "route": last["route"], "key": key, "action": action}).to_string()
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
