use serde_json::json;

use super::{KNIGHTS, new_class};
use crate::harness::Sandbox;
use crate::harness::classroom::Classroom;

#[test]
fn a_lesson_is_not_saved_over_a_change_made_outside() {
    let class = new_class();
    let theirs = format!("# Mine.\n{KNIGHTS}");
    class.sandbox.file("4b/knights.toml", &theirs);
    let save = |before: &str| {
        class.teach(json!({"kind": "save-lesson", "name": "knights.toml", "text": "new", "before": before}))
    };
    assert_eq!(save(KNIGHTS)["given"]["theirs"], theirs);
    assert_eq!(class.sandbox.read("4b/knights.toml"), theirs);
    save(&theirs);
    assert_eq!(class.sandbox.read("4b/knights.toml"), "new");
}

#[test]
fn no_name_leads_out_of_the_folder_or_to_the_class_file() {
    let class = new_class();
    class.sandbox.file("outside.toml", KNIGHTS);
    let outside = class.sandbox.path("outside.toml").display().to_string();
    for name in ["../outside.toml", &outside, "class.toml"] {
        assert_eq!(class.ask(json!({"kind": "read-lesson", "name": name}))["isRefused"], true);
        assert_eq!(
            class.ask(json!({"kind": "assign", "lesson": name, "test": false, "due": ""}))["isRefused"],
            true
        );
        let saved =
            class.teach(json!({"kind": "save-lesson", "name": name, "text": "new", "before": KNIGHTS}));
        let saved = saved["given"]["name"].as_str().unwrap();
        assert!(
            !saved.contains('/')
                && saved != "class.toml"
                && class.sandbox.read(&format!("4b/{saved}")) == "new"
        );
    }
    assert_eq!(class.sandbox.read("outside.toml"), KNIGHTS);
}

#[test]
fn a_file_that_goes_wrong_is_told_to_the_teacher_and_the_class_goes_on() {
    let class = new_class();
    let [mut ana] = class.enrol(["Ana"]);
    let id = class.assign("knights.toml", false);
    class.sandbox.run(&["check", "4b"], "").succeeds();
    class.sandbox.file("4b/knights.toml", KNIGHTS.replace("Rb1", "Nb1"));
    assert!(
        class.ask(json!({"kind": "look"}))["class"]["problems"]
            .to_string()
            .contains("knights.toml has a mistake")
    );
    class.sandbox.run(&["report", "4b"], "").succeeds().complains("knights.toml has a mistake");
    let broken = class.sandbox.read("4b/class.toml") + "tset = true\n";
    class.sandbox.file("4b/class.toml", &broken);
    assert!(class.ask(json!({"kind": "look"}))["class"]["problems"].to_string().contains("tset"));
    assert_eq!(class.ask(json!({"kind": "add-pupils", "names": "Bo"}))["isRefused"], true);
    assert_eq!(class.sandbox.read("4b/class.toml"), broken);
    assert_eq!(ana.open(&class, &format!("set/{id}"))["step"], json!([1, 2]));
}

#[test]
fn a_class_of_format_1_opens_unchanged_with_its_cards() {
    let frozen = include_str!("../frozen/class-1.toml");
    let sandbox = Sandbox::new();
    sandbox.file("4b/class.toml", frozen).file("4b/knights.toml", KNIGHTS);
    let class = Classroom::open(sandbox, &[]);
    assert_eq!(class.server.post("join", "", r#"{"code": "hk3m 7pqx"}"#).json()["key"], "2".repeat(32));
    let seen = class.teach(json!({"kind": "look"}))["class"].take();
    assert_eq!(
        [&seen["pupils"][1]["label"], &seen["assignments"][1]["title"]],
        ["Ana (2)", "Knights (test)"]
    );
    assert_eq!(class.sandbox.read("4b/class.toml"), frozen);
}
