//! `new`: a lesson to start from.

use crate::harness::Sandbox;

#[test]
fn a_new_lesson_is_in_the_teachers_language_and_passes_check() {
    let sandbox = Sandbox::new();
    let boards = ["en", "pt", "es"].map(|lang| {
        let name = format!("{lang} aula.toml");
        sandbox.run(&["new", &name, "--lang", lang], "").succeeds().says(&format!("learn \"{name}\""));
        assert!(sandbox.read(&name).contains(&format!("language = \"{lang}\"")));
        let report = sandbox.run(&["check", "--json", &name], "").succeeds().json();
        assert_eq!(report["problems"], serde_json::json!([]));
        report["steps"].as_array().unwrap().iter().map(|step| step["fen"].clone()).collect::<Vec<_>>()
    });
    assert!(boards[0].len() > 1 && boards.iter().all(|its| *its == boards[0]), "{boards:?}");
}

#[test]
fn a_file_is_never_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.file("mine.toml", "an evening's work");
    for name in ["mine.toml", "mine"] {
        sandbox.run(&["new", name], "").exits(1).complains("mine.toml already exists");
    }
    assert_eq!(sandbox.read("mine.toml"), "an evening's work");
}

#[test]
fn a_missing_folder_is_named_as_the_cause() {
    crate::harness::run(&["new", "week/one.toml"], "").exits(1).complains("its folder does not exist");
}

#[test]
fn a_new_lesson_explains_every_kind_and_goal() {
    let sandbox = Sandbox::new();
    sandbox.file("a.toml", "title = 'a'\nstep = [{ kind = 'zzz' }, { kind = 'play', goal = 'zzz' }]");
    let report = sandbox.run(&["check", "--json", "a.toml"], "").json();
    let words = |problem: &serde_json::Value| {
        let (_, listed) = problem["message"].as_str().unwrap().split_once("these: ").unwrap();
        let listed = listed.split('.').next().unwrap().replace(" or ", ", ");
        listed.split(", ").map(str::to_owned).collect::<Vec<_>>()
    };
    let words: Vec<String> = report["problems"].as_array().unwrap().iter().flat_map(words).collect();
    assert!(words.len() > 45, "{words:?}");
    for lang in ["en", "pt", "es"] {
        sandbox.run(&["new", lang, "--lang", lang], "").succeeds();
        let lesson = sandbox.read(&format!("{lang}.toml"));
        for word in &words {
            assert!(lesson.contains(&format!("\n#   {word} ")), "{lang}: {word}");
        }
    }
}
