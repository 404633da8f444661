//! `serve`: the page over HTTP, and whom it answers.

use serde_json::json;

use crate::harness::Sandbox;
use crate::harness::server::{Server, request};

const LESSON: &str = "title = 'Knights'\n[[step]]\nkind = 'attacks'\nboard = 'white: Na1'\nsquare = 'a1'\n\
    [[step]]\nkind = 'square-color'\nsquare = 'a1'\n";

#[test]
fn it_prints_its_address_and_serves_the_page_under_a_strict_policy() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, &[]);
    assert!(server.address.starts_with("http://127.0.0.1:"), "{}", server.address);
    let page = server.send("GET /", &[("Origin", "")], "");
    assert!(page.status == 200 && page.body.contains("main.js"));
    assert!(
        page.head.contains("default-src 'none'")
            && !page.head.contains("unsafe-")
            && !page.head.contains("access-control")
    );
    assert!(server.send("GET /main.js", &[], "").head.contains("text/javascript"));
    let port = server.host.split(':').nth(1).unwrap();
    sandbox.run(&["serve", "--port", port, "--no-open"], "").exits(1).complains("--port 0");
}

#[test]
fn the_page_and_the_terminal_share_their_progress() {
    let sandbox = Sandbox::new();
    let server = Server::start(
        sandbox.file("knights.toml", LESSON),
        &["knights.toml", "--learner", "Ana", "--lang", "pt"],
    );
    let mut reply = server.open("a", "");
    assert_eq!([&reply["route"], &reply["learner"], &reply["lang"]], ["served/0", "Ana", "pt"]);
    for square in ["b3", "c2"] {
        reply = server.act("a", &reply, json!({"kind": "square", "square": square}));
    }
    drop(server);
    assert_eq!(sandbox.run(&["progress", "--json", "--learner", "ana"], "").json()["attempts"], 2);
    sandbox.run(&["--learner", "ana"], "").says("Knights · 2 de 2");
}

#[test]
fn another_site_can_neither_read_nor_drive_it() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, &[]);
    let body = request("a", &json!({"route": "home"}), json!({"kind": "open"}));
    let renamed = server.host.replace("127.0.0.1", "chess.example");
    let own = format!("http://{renamed}");
    for headers in [
        &[("Origin", "http://chess.example")][..],
        &[("Origin", "null")],
        &[("Origin", "http://127.0.0.1:1")],
        &[("Origin", "")],
        &[("Host", &renamed), ("Origin", &own)],
    ] {
        assert_eq!(server.send("POST /api/visit", headers, &body).status, 403, "{headers:?}");
    }
    let refused = server.send(
        "GET /",
        &[("Host", &renamed), ("Origin", ""), ("Accept-Language", "es-MX,es;q=0.9")],
        "",
    );
    assert!(refused.status == 403 && refused.body.contains("solo responde a su propia página"));
    assert_eq!(server.send("POST /api/visit", &[], &body).status, 200);
}

#[test]
fn no_request_reaches_a_file_that_was_not_served() {
    let sandbox = Sandbox::new();
    sandbox.file("week/a.toml", LESSON).file("secret.toml", LESSON.replace("Knights", "Secret"));
    sandbox.run(&["learn", "secret.toml"], "b3\n");
    let server = Server::start(&sandbox, &["week"]);
    for path in ["/secret.toml", "/week/a.toml", "/../Cargo.toml", "/%2e%2e/Cargo.toml", "//etc/passwd"] {
        assert_eq!(server.send(&format!("GET {path}"), &[], "").status, 404, "{path}");
    }
    for route in ["continue", "served/1", "file/secret.toml", "lesson/secret", "lesson/../secret.toml"] {
        let reply = server.open("a", route);
        assert!(reply["screen"]["title"] != "Secret" && !reply.to_string().contains("/work"), "{route}");
    }
    sandbox
        .file("bad.toml", "title = 1")
        .run(&["serve", "bad.toml", "--no-open"], "")
        .exits(1)
        .complains("bad.toml:1");
}

#[test]
fn a_request_past_a_limit_is_refused_and_a_forgotten_tab_goes_on() {
    let sandbox = Sandbox::new();
    let server = Server::start(sandbox.file("knights.toml", LESSON), &["knights.toml"]);
    let large = server.send("POST /api/visit", &[("Content-Length", "25165825")], "");
    assert!(large.status == 413 && large.body.contains("24 MiB"));
    for body in ["", "{}", "[1]", &request(&"a".repeat(65), &json!({"route": ""}), json!({"kind": "open"}))] {
        assert_eq!(server.send("POST /api/visit", &[], body).status, 400, "{body}");
    }
    let first = server.open("first", "");
    (0..40).for_each(|tab| assert_eq!(server.open(&tab.to_string(), "games")["screen"]["kind"], "games"));
    let reply = server.act("first", &first, json!({"kind": "square", "square": "b3"}));
    assert_eq!(reply["screen"]["reply"][0]["kind"], "right");
}
