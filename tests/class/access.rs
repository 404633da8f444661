use serde_json::json;

use super::{KNIGHTS, new_class};
use crate::harness::Sandbox;
use crate::harness::classroom::Classroom;
use crate::harness::server::request;

#[test]
fn each_route_answers_only_those_who_belong_there() {
    let class = new_class();
    let [ana, bo] = class.enrol(["Anabela", "Bartolomeu"]);
    let code =
        class.ask(json!({"kind": "look"}))["class"]["pupils"][0]["code"].as_str().unwrap().replace('-', "");
    let routes = [
        ("visit", request("tab", &json!({"route": "home"}), json!({"kind": "open"})), [200, 200, 200]),
        (
            "editor",
            json!({"name": "", "text": "", "step": 0, "edit": {"kind": "new"}}).to_string(),
            [200, 403, 403],
        ),
        ("teacher", json!({"action": {"kind": "look"}}).to_string(), [200, 403, 403]),
    ];
    for (route, body, expected) in routes {
        let responses = [&class.secret, &ana.key, &bo.key].map(|key| class.server.post(route, key, &body));
        assert_eq!(responses.each_ref().map(|its| its.status), expected, "{route}");
        assert!(!responses[1].body.contains("Bartolomeu") && !responses[2].body.contains("Anabela"));
        for nobody in ["", " ", &"0".repeat(32), &ana.id, &code, &class.secret[..31]] {
            let response = class.server.post(route, nobody, &body);
            assert!(response.status == 401 && !response.body.contains("Anabela"), "{route} {nobody}");
        }
        let header = format!("Bearer {}", class.secret);
        let from_elsewhere = [("Authorization", &*header), ("Origin", "http://example.org")];
        assert_eq!(class.server.send(&format!("POST /api/{route}"), &from_elsewhere, &body).status, 403);
    }
    for path in
        ["class.toml", "4b/class.toml", "knights.toml", &format!("progress/{}/progress.sqlite3", ana.id)]
    {
        assert_eq!(class.server.send(&format!("GET /{path}"), &[], "").status, 404);
    }
}

#[test]
fn a_pupil_cannot_become_another_or_touch_a_file() {
    let class = new_class();
    let [mut ana, mut bo] = class.enrol(["Ana", "Bo"]);
    bo.open(&class, "drill/attacks+seed+1");
    bo.tap(&class, "a1");
    for learner in ["Bo", &bo.id, ""] {
        let asked = json!({"id": learner, "visit": bo.id, "route": "progress", "learner": learner, "action": {"kind": "open"}});
        let reply = class.server.post("visit", &ana.key, &asked.to_string()).json();
        assert_eq!(
            [&reply["learner"], &reply["screen"]["answers"], &reply["others"]],
            [&json!("Ana"), &json!(0), &json!([])]
        );
    }
    for route in ["board", "play/1", "lesson/rook"] {
        ana.open(&class, route);
        for text in [
            "learner Bo",
            "open 4b/knights.toml",
            "open 4b/class.toml",
            "save 4b/knights",
            "save x",
            "analyse 4b/class.toml",
            "hand-in x",
        ] {
            ana.act(&class, json!({"kind": "write", "text": text}));
            assert!(
                ana.last["learner"] == "Ana" && !ana.was_told("Knights") && !ana.was_told(&class.secret),
                "{text}"
            );
        }
    }
    for kind in ["open-lesson", "try-lesson", "load-hand-in"] {
        ana.act(&class, json!({"kind": kind, "file": {"name": "a", "base64": ""}}));
        assert!(ana.was_told("files go through your teacher"));
    }
    assert_eq!(class.sandbox.read("4b/knights.toml"), KNIGHTS);
    assert!(["x.toml", "x.pgn", "x.json"].iter().all(|name| !class.sandbox.path(name).exists()));
}

#[test]
fn a_guesser_is_slowed_and_the_class_goes_on() {
    let class = Classroom::open(Sandbox::new(), &["--url", "https://chess.example.org/"]);
    let [mut ana] = class.enrol(["Ana"]);
    let code =
        class.ask(json!({"kind": "look"}))["class"]["pupils"][0]["code"].as_str().unwrap().to_lowercase();
    let join = |from: &str, code: &str| {
        let proxied = [
            ("Host", "chess.example.org"),
            ("Origin", "https://chess.example.org"),
            ("X-Forwarded-For", from),
        ];
        class.server.send("POST /api/join", &proxied, &json!({"code": code}).to_string()).status
    };
    // What comes before the proxy's own entry is the guesser's to invent.
    let statuses: Vec<u16> =
        (0..200).map(|at| join(&format!("192.0.2.{at}, 198.51.100.1"), "AAAA-AAAA")).collect();
    assert!(statuses[..30] == [403; 30] && statuses.contains(&429), "{statuses:?}");
    assert_eq!(join("198.51.100.2", &code), 200);
    assert_eq!(ana.open(&class, "home")["kind"], "home");
    let link = &class.teach(json!({"kind": "cards"}))["given"][0]["link"];
    assert_eq!(*link, format!("https://chess.example.org/#/join/{}", ana.key));
}

#[test]
fn a_replaced_card_stops_working_and_a_removed_pupil_leaves_nothing() {
    let class = new_class();
    let [mut ana] = class.enrol(["Anabela"]);
    ana.open(&class, "drill/attacks+seed+1");
    ana.tap(&class, "a1");
    class.teach(json!({"kind": "new-card", "id": ana.id}));
    assert_eq!(class.server.post("visit", &ana.key, "").status, 401);
    class.teach(json!({"kind": "rename-pupil", "id": ana.id, "name": "Anabela Reis"}));
    let cards = class.teach(json!({"kind": "cards"}));
    ana.key = cards["given"][0]["link"].as_str().unwrap().rsplit('/').next().unwrap().to_owned();
    assert_eq!(ana.open(&class, "progress")["answers"], 1);
    assert_eq!(ana.last["learner"], "Anabela Reis");
    class.teach(json!({"kind": "remove-pupil", "id": ana.id}));
    assert_eq!(class.server.post("visit", &ana.key, "").status, 401);
    assert_eq!(class.sandbox.path("4b/progress").read_dir().unwrap().count(), 0);
    assert!(!class.sandbox.read("4b/class.toml").contains("Anabela"));
}

#[test]
fn the_network_is_only_for_a_class() {
    let sandbox = Sandbox::new();
    sandbox.run(&["serve", "--host", "127.0.0.1"], "").exits(2).complains("need --class");
    sandbox.run(&["serve", "--class", "4b", "--host", "school"], "").exits(2).complains("not an IP address");
    sandbox
        .run(&["serve", "--class", "4b", "--url", "https://example.org/chess"], "")
        .exits(2)
        .complains("no path");
}
