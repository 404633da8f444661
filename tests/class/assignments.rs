use serde_json::json;

use super::{KNIGHTS, new_class};

#[test]
fn a_pupil_sees_what_is_set_and_goes_on_after_a_kill() {
    let class = new_class();
    let [mut ana] = class.enrol(["Ana"]);
    class
        .teach(json!({"kind": "assign-drill", "words": "attacks count 3 level 2", "test": false, "due": ""}));
    let id = class.assign("knights.toml", false);
    class.assign("rook", false);
    let set = ana.open(&class, "home")["set"].clone();
    assert_eq!([&set[0]["route"], &set[1]["route"]], [&format!("set/{id}"), "lesson/rook"]);
    assert!(set[0]["remark"].as_str().unwrap().contains("2027"));
    assert_eq!(ana.open(&class, set[2]["route"].as_str().unwrap())["step"], json!([1, 3]));
    ana.open(&class, &format!("set/{id}"));
    ana.tap(&class, "b3");
    let class = class.restarted();
    assert!(ana.tap(&class, "c2")["reply"].to_string().contains("both of them"), "{}", ana.last["screen"]);
    assert!(
        class
            .ask(json!({"kind": "assign", "lesson": "rook", "test": false, "due": ""}))
            .to_string()
            .contains("already set")
    );
}

#[test]
fn the_answers_of_a_test_come_only_at_its_end() {
    let mut class = new_class();
    let [mut ana] = class.enrol(["Ana"]);
    let id = class.assign("knights.toml", true);
    let is_secret = |last: &serde_json::Value| {
        !["b8", "c2", "back rank"].iter().any(|answer| {
            last.to_string()
                .replace(last["screen"]["key"].as_str().unwrap(), "")
                .replace(&id, "")
                .contains(answer)
        })
    };
    ana.open(&class, &format!("set/{id}"));
    assert_eq!(ana.last["route"], format!("test/set/{id}"));
    assert!(!ana.was_told("Show me"));
    assert_eq!(ana.tap(&class, "h8")["step"], json!([2, 2]));
    for _ in 0..2 {
        for route in
            [&format!("set/{id}"), "home", "continue", "today", "review", "board", "progress", "served/0", ""]
        {
            assert_eq!(ana.open(&class, route)["step"], json!([2, 2]), "{route}");
            assert!(is_secret(&ana.last), "{route}");
        }
        let written = [
            "hint", "solution", "explore", "mate", "back", "why b1", "explain", "threat", "restart", "leave",
            "review",
        ];
        let others = [
            json!({"kind": "hand-in", "name": "Ana"}),
            json!({"kind": "restart"}),
            json!({"kind": "share", "name": ""}),
        ];
        for action in written.map(|text| json!({"kind": "write", "text": text})).into_iter().chain(others) {
            assert_eq!(ana.act(&class, action.clone())["step"], json!([2, 2]), "{action}");
            assert!(is_secret(&ana.last) && ana.last["downloads"] == json!([]), "{action}");
        }
        class = class.restarted();
    }
    assert_eq!(class.ask(json!({"kind": "homework", "id": id}))["isRefused"], true);
    ana.act(&class, json!({"kind": "move", "uci": "b1b2"}));
    assert!(ana.was_told("b8"));
    // Neither editing its lesson nor practising it afterwards changes the mark.
    class.sandbox.file("4b/knights.toml", KNIGHTS.replace("a1", "h1"));
    class = class.restarted();

    ana.open(&class, &format!("set/{id}"));
    ana.tap(&class, "b3");
    assert_eq!(ana.tap(&class, "c2")["reply"][0]["kind"], "right");
    assert_eq!(class.results(&id)["pupils"][0]["scores"][0], json!({"said": "0/2", "isFinished": true}));
    assert_eq!(ana.open(&class, "home")["set"][0]["remark"], "Your mark: 0 of 2");
}

#[test]
fn a_lesson_of_the_course_that_is_set_as_a_test_cannot_be_looked_at_first() {
    let class = new_class();
    let [mut ana] = class.enrol(["Ana"]);
    let id = class.assign("board", true);
    for route in ["lesson/board", "test/lesson/board", "continue", "today"] {
        assert_eq!(ana.open(&class, route)["kind"], "home", "{route}");
        assert!(ana.was_told("set that lesson as a test"));
    }
    ana.open(&class, "board");
    assert_eq!(ana.act(&class, json!({"kind": "write", "text": "today"}))["title"], "Free board");
    assert_eq!(ana.open(&class, "lesson/rook")["kind"], "activity");
    class.teach(json!({"kind": "unassign", "id": id}));
    assert_eq!(ana.open(&class, "lesson/board")["kind"], "activity");
}

#[test]
fn a_report_writes_nothing_in_the_class() {
    let sandbox = crate::harness::Sandbox::new();
    sandbox.file("4b/knights.toml", KNIGHTS);
    sandbox.file(
        "4b/class.toml",
        "class = '4B'\n[[assignment]]\nlesson = 'knights.toml'\ntest = true\nid = 'a'\n",
    );
    sandbox.run(&["report", "4b"], "").succeeds().says("Nobody has answered");
    assert!(!sandbox.path("4b/.tests").exists());
}
