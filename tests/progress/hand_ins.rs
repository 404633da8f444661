//! `progress export` and `progress import`.

use super::*;

#[test]
fn a_hand_in_keeps_what_was_typed_why_it_was_wrong_and_the_hints() {
    let text = hand_in("Zoë", "\nb3 c2\nhint\nO-O\n");
    assert!(text.is_ascii() && !text.contains("homework.toml"), "{text}");
    let json: Value = serde_json::from_str(&text).unwrap();
    assert_eq!((&json["learner"], &json["version"]), (&"Zoë".into(), &1.into()));
    let answer = &json["questions"][1]["answers"][0];
    let found = ["typed", "verdict", "reasons", "hints"].map(|key| answer[key].to_string());
    assert_eq!(found, ["\"O-O\"", "\"illegal\"", "[\"castle-through-check\"]", "1"]);
}

#[test]
fn importing_goes_to_its_learner_and_twice_changes_nothing() {
    let sandbox = Sandbox::new();
    let text = hand_in("Ana", "\nh8\nh8\nb3 c2\nskip\n");
    sandbox.file("a.json", &text).run(&["progress", "import", "a.json"], "").says("progress of Ana: 3");
    assert_eq!(export(&sandbox, "ana"), text);
    sandbox.run(&["progress", "import", "a.json"], "").succeeds().says("Nothing in it is new");
    assert_eq!(export(&sandbox, "ana"), text);
    assert_eq!((attempts(&sandbox, "default"), standing(&sandbox, "ana", "homework")), (0, vec![[1, 3]]));

    sandbox.run(&["progress", "import", "a.json", "--learner", "Bia"], "").says("of Bia: 3").says("by Ana");
    assert_eq!(attempts(&sandbox, "bia"), 3);
}

#[test]
fn a_new_computer_takes_up_the_course_where_the_old_one_left_it() {
    let old = Sandbox::new();
    let new = Sandbox::new();
    old.run(&["learn", "rook"], "\nb2 b7\nb7 g7\ng7 g4\n");
    new.run(&[], "");
    new.file("me.json", export(&old, "default")).run(&["progress", "import", "me.json"], "").succeeds();
    assert_eq!(progress(&new, "default"), progress(&old, "default"));
    new.run(&[], "").says("The rook · 3 of");
}

#[test]
fn a_hand_in_is_read_however_it_was_saved() {
    let json: Value = serde_json::from_str(&hand_in("Zoë", SOLUTIONS)).unwrap();
    let edited = format!("\u{feff}{json:#}").replace('\n', "\r\n");
    for bytes in [edited.encode_utf16().flat_map(u16::to_le_bytes).collect(), edited.into_bytes()] {
        let sandbox = Sandbox::new();
        sandbox.file("Zoë 1.JSON", bytes).run(&["progress", "import", "Zoë 1.JSON"], "").says("of Zoë: 3");
    }
}

#[test]
fn a_bad_hand_in_is_refused_whole_with_its_cause() {
    let sandbox = Sandbox::new();
    let text = hand_in("Ana", SOLUTIONS);
    let cases = [
        (String::new(), "is empty"),
        (HOMEWORK.to_owned(), "other kind of file"),
        (progress(&sandbox, "ana").to_string(), "other kind of file"),
        (text[..text.len() / 2].to_owned(), "stops before its end"),
        (text.replace("\"version\":1", "\"version\":2"), "newer chess-tutor"),
        (text.replace("\"hints\":0", "\"hints\":-1"), "damaged or was edited, at line 1"),
        (text.replace("\"at\":", "\"at\":-"), "impossible date"),
    ];
    for (text, cause) in cases {
        let run = sandbox.file("bad.json", text).run(&["progress", "import", "bad.json"], "");
        run.exits(1).complains("bad.json").complains(cause);
    }
    assert!(!sandbox.home().exists());
}

#[test]
fn importing_keeps_the_higher_best_the_later_level_and_the_game_that_is_here() {
    let sandbox = Sandbox::new();
    let first = hand_in("Ana", "\nh8\n");
    let import = |text: &str, [best, level, game]: [&str; 3]| {
        let mut json: Value = serde_json::from_str(text).unwrap();
        json["remembered"] =
            serde_json::json!({"drill-best a": best, "drill-level a": level, "game": game, "lang": "es"});
        sandbox.file("a.json", json.to_string()).run(&["progress", "import", "a.json"], "").succeeds();
        serde_json::from_str::<Value>(&export(&sandbox, "ana")).unwrap()["remembered"].to_string()
    };
    import(&first, ["9", "2 0", "here"]);
    assert_eq!(
        import(&first, ["12", "1 0", "x"]),
        r#"{"drill-best a":"12","drill-level a":"2 0","game":"here"}"#
    );
    let later = import(&hand_in("Ana", "\nh8\n"), ["3", "4 0", "x"]);
    assert_eq!(later, r#"{"drill-best a":"12","drill-level a":"4 0","game":"here"}"#);
    sandbox.run(&["progress", "--learner", "ana"], "").says("2 answers so far");
}

#[test]
fn a_hand_in_replaces_only_one_whose_answers_it_has() {
    let sandbox = with_homework();
    for name in ["Ana", "Ana", "Bia"] {
        sandbox.run(&["learn", "homework.toml", "--learner", name], SOLUTIONS);
        let run = sandbox.run(&["progress", "export", "-o", "mine.json", "--learner", name], "");
        run.exits(i32::from(name == "Bia")).complains("mine.json");
        assert_eq!(sandbox.read("mine.json"), export(&sandbox, "Ana"));
    }
}

#[test]
fn a_learner_hands_in_without_leaving_the_tutor() {
    let sandbox = with_homework();
    let lines = format!("hand-in Ana\n{SOLUTIONS}hand-in\nhand in ../Ana Lúcia\nhand-in Ana Lúcia\n");
    let run = sandbox.run(&["learn", "homework.toml"], lines).says("no answers to hand in");
    let run = run.says("for your teacher, type \"hand-in\"").says("needs your name");
    assert_eq!(run.stdout.matches("Ana-Lúcia.json. Give or send").count(), 2, "{}", run.stdout);
    sandbox.run(&["report", "Ana-Lúcia.json"], "").says("Finished (1): Ana Lúcia");

    let before = sandbox.read("Ana-Lúcia.json");
    let other = ["learn", "homework.toml", "--learner", "Bia", "--lang", "es"];
    sandbox.run(&other, "\nh8\nentregar Ana Lúcia\nentregar\n").says("otro trabajo").says("Bia.json");
    assert_eq!((sandbox.read("Ana-Lúcia.json"), sandbox.read("Bia.json")), (before, export(&sandbox, "Bia")));
}

#[test]
fn a_square_is_missed_by_naming_it_and_not_by_moving_to_it() {
    let json: Value = serde_json::from_str(&hand_in("Ana", "\nh8 b3 c2\nKd7\n")).unwrap();
    let squares = [0, 1].map(|at| json["questions"][at]["answers"][0]["squares"].to_string());
    assert_eq!(squares, ["[\"h8\"]", "null"]);
}

#[test]
fn children_who_take_turns_with_no_name_each_hand_in_their_own_answers() {
    let sandbox = with_homework();
    let take = |lines: &str| sandbox.run(&["learn", "homework.toml"], lines).succeeds();
    let typed =
        |name: &str| ["h8", "h7", "b3 c2"].map(|line| sandbox.read(name).contains(&format!("\"{line}\"")));
    take("\nh8\nhand-in Anna\nhand-in Ana\n").never_says("left out");
    take("\nb3 c2\nhand-in Beto\n").says("left out");
    take("\nh7\nhand-in Ana\n").says("left out");
    assert_eq!([typed("Ana.json"), typed("Beto.json")], [[true, true, false], [false, false, true]]);
    assert_eq!(attempts(&sandbox, "default"), 3);
}
