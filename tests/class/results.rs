use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use super::new_class;
use crate::harness::Sandbox;

#[test]
fn the_results_name_who_has_not_started_and_who_is_stuck_and_agree_with_the_command() {
    let class = new_class();
    let [mut one, mut other, _] = class.enrol(["Ana", "Ana", "Bo"]);
    let id = class.assign("knights.toml", false);
    assert!(class.results(&id)["notes"][0].as_str().unwrap().contains("Nobody has answered"));
    for (pupil, squares) in [(&mut one, ["b2", "c3"]), (&mut other, ["b2", "b3"])] {
        pupil.open(&class, &format!("set/{id}"));
        for square in squares {
            pupil.tap(&class, square);
        }
    }
    let results = class.results(&id);
    assert_eq!(
        results["lessons"][0],
        json!({"title": "Knights", "finished": [], "begun": ["Ana (1)", "Ana (2)"], "absent": ["Bo"]})
    );
    assert!(results["stuck"].as_array().unwrap().len() == 1 && results["stuck"][0][0] == "Ana (1)");
    let other = class.assign("rook", false);
    assert_eq!(class.results(&other)["stuck"], json!([]));
    class.teach(json!({"kind": "unassign", "id": other}));
    let exercise = &results["exercises"][0];
    assert!(exercise["wrong"][0]["count"] == 2 && exercise["wrong"][0]["given"] == "b2", "{exercise}");
    assert!(
        exercise["board"]["marks"]
            .as_array()
            .unwrap()
            .iter()
            .any(|mark| mark["square"] == "b2" && mark["kind"] == "wrong")
    );

    assert_eq!(results["exercises"][1]["solution"], "Answer: Rb8#");
    one.open(&class, "lesson/board");
    one.act(&class, json!({"kind": "go-on"}));
    one.tap(&class, "c6");
    let term = class.teach(json!({"kind": "term", "id": one.id}))["given"].take();
    assert_eq!(
        [&term["lessons"][1]["title"], &term["pupils"][0]["weeks"][0]["said"]],
        ["The board", "50% (1/2)"]
    );

    let saved =
        class.teach(json!({"kind": "export", "form": "exercises", "assignment": "", "from": "", "to": ""}));
    assert_eq!(
        saved["given"]["text"],
        class.sandbox.run(&["report", "4b", "--csv", "-"], "").succeeds().stdout
    );
    class.sandbox.run(&["report", "4b", "--lesson", "knights"], "").succeeds().says("Ana (2)").says("Bo");
    class
        .sandbox
        .run(&["report", "4b", "--from", "2001-01-01"], "")
        .succeeds()
        .never_says("Nobody has answered");
    for period in [["--to", "2001-01-01"], ["--from", "8001-01-01"]] {
        class.sandbox.run(&["report", "4b", period[0], period[1]], "").succeeds().says("Nobody has answered");
    }
    class.sandbox.run(&["report", "4b", "--to", "Friday"], "").exits(2).complains("2027-01-31");
}

#[test]
fn work_from_home_joins_the_right_pupil_even_among_namesakes_and_counts_once() {
    let class = new_class();
    let [_, second, _] = class.enrol(["Ana", "Ana", "Bo"]);
    let id = class.assign("knights.toml", false);
    let homework = class.teach(json!({"kind": "homework", "id": id}));
    let home = Sandbox::new();
    home.file("download (1).toml", homework["given"]["file"]["text"].as_str().unwrap());
    let work = |name: &str, answers: &str| {
        home.run(&["learn", "download (1).toml", "--learner", name], answers).succeeds();
        let text = home.run(&["progress", "export", "--learner", name], "").succeeds().stdout;
        json!({"name": "work.json", "base64": STANDARD.encode(text)})
    };
    let take_in = |file: &serde_json::Value, pupil: Option<&str>| {
        class.teach(json!({"kind": "hand-in", "file": file, "pupil": pupil}))["given"].take()
    };
    assert!(take_in(&work("bo", "b3 c2\n"), None).is_null());
    let anas = work("Ana", "b3 c2\n");
    assert_eq!(take_in(&anas, None)["pupils"].as_array().unwrap().len(), 2);
    take_in(&anas, Some(&second.id));
    assert!(take_in(&work("Ana", "b3 c2\nRb8\n"), None).is_null());
    let results = class.results(&id);
    assert_eq!(
        results["lessons"],
        json!([{"title": "Knights", "finished": ["Ana (2)"], "begun": ["Bo"], "absent": ["Ana (1)"]}])
    );
    assert_eq!(results["figures"][2][0], "4");
}

#[test]
fn a_test_has_no_mark_until_it_is_over_and_a_skip_is_no_misconception() {
    let class = new_class();
    let fork =
        "[[step]]\nkind = 'play'\ngoal = 'win-material'\nboard = 'white: Ke1 Nd5 h2; black: Ke8 Ra8'\n";
    let capture = "[[step]]\nkind = 'play'\ngoal = 'best-capture'\nboard = 'white: Rd4; black: Qd7 a4'\n";
    class.sandbox.file("4b/forks.toml", format!("title = 'Forks'\n{fork}{capture}"));
    let [mut ana, mut bo] = class.enrol(["Ana", "Bo"]);
    let id = class.assign("forks.toml", true);
    ana.open(&class, &format!("set/{id}"));
    ana.act(&class, json!({"kind": "move", "uci": "d5c7"}));
    bo.open(&class, &format!("set/{id}"));
    bo.act(&class, json!({"kind": "button", "id": "skip"}));
    bo.act(&class, json!({"kind": "move", "uci": "d4a4"}));

    let results = class.results(&id);
    assert_eq!(results["pupils"][0]["scores"][0]["said"], "1 of 1 so far, in a test of 2");
    assert_eq!(results["exercises"][1]["wrong"][0]["given"], "Rxa4");
    assert!(!results["mistakes"].to_string().contains("fork"), "{}", results["mistakes"]);
    let marks = class.sandbox.run(&["report", "4b", "--marks", "-"], "").succeeds().stdout;
    assert_eq!(marks, "\u{feff}Marks of,Forks (test) (out of 2)\nAna,not finished\nBo,0\n");
    for _ in 0..2 {
        class.sandbox.run(&["report", "4b", "--marks", "marks.csv"], "").succeeds();
    }
}
