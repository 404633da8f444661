//! People's words stay words: in the terminal, the pages, the spreadsheet and the database.

use serde_json::json;

use super::*;

/// A formula, markup, SQL and the codes that steer a terminal, with `MARK` to show that they got through.
const POISON: &str =
    "=MARK\u{1b}[2J\u{9b}1m\u{7}\u{202e}\"'><x-tag x-on=1></style>;+1,@A1\t'); DROP TABLE answer; --";

fn lesson() -> String {
    let words = toml::Value::from(POISON).to_string();
    let other = toml::Value::from(format!("-{POISON} too")).to_string();
    format!(
        "title = {words}\nid = {words}\n[[step]]\nkind = 'choice'\nid = {words}\ntext = {words}\n\
         question = {words}\nhint = {words}\nafter = {words}\noptions = [{words}, {other}]\nanswer = 2\n\
         [[step]]\nkind = 'attacks'\nboard = 'white: Na1'\nsquare = 'a1'\nfeedback = {{ h8 = {words} }}\n"
    )
}

#[track_caller]
fn is_calm(text: &str) {
    let steers = |c: char| c.is_control() && c != '\n' || c == '\u{202e}';
    assert!(!text.contains(steers), "{text:?}");
}

/// Runs a command that must show the words, and only show them.
#[track_caller]
fn shows(sandbox: &Sandbox, args: &[&str], lines: &str) {
    let run = sandbox.run(args, lines);
    let all = run.stdout + &run.stderr;
    assert!(all.contains("MARK"), "{args:?}: {all}");
    is_calm(&all);
}

#[track_caller]
fn is_harmless_page(page: &str) {
    is_calm(page);
    assert!(page.contains("MARK") && !page.contains("<x-tag") && !page.contains("\"'&gt;"), "{page}");
    assert_eq!(page.matches("</style>").count(), 1);
}

/// Whichever separator the spreadsheet is written with, and whichever it is opened with.
#[track_caller]
fn reports_harmlessly(sandbox: &Sandbox) {
    for lang in ["en", "es"] {
        shows(sandbox, &["report", "class", "--html", "r.html", "--csv", "r.csv", "--lang", lang], "");
        is_harmless_page(&sandbox.read("r.html"));
        let sheet = sandbox.read("r.csv");
        is_calm(&sheet);
        assert!(sheet.contains("'=MARK"), "{sheet}");
        for separator in *b",;" {
            let mut reader = csv::ReaderBuilder::new();
            let mut reader = reader.delimiter(separator).flexible(true).from_reader(sheet.as_bytes());
            for row in reader.records().map(Result::unwrap) {
                assert!(!row.iter().any(|cell| cell.trim().starts_with(['=', '+', '-', '@'])), "{row:?}");
            }
        }
    }
}

fn studied() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("a.toml", lesson());
    sandbox.run(&["learn", "a.toml", "--learner", POISON], "a\nb\nh8\nskip\n").succeeds();
    sandbox
}

#[test]
fn a_lessons_words_and_a_learners_name() {
    let sandbox = studied();
    assert_eq!(attempts(&sandbox, POISON), 3);
    for (command, lines) in [("progress", ""), ("review", "skip\nhint\na\nb\n")] {
        shows(&sandbox, &[command, "--learner", POISON], lines);
    }
    shows(&sandbox, &["progress", "export"], "");
    shows(&sandbox, &["drill"], "learner\n");
    is_harmless_page(&sandbox.run(&["worksheet", "a.toml"], "").succeeds().stdout);

    sandbox.file("class/a.json", export(&sandbox, POISON));
    reports_harmlessly(&sandbox);
    shows(&sandbox, &["report", "class", "--lesson", "x"], "");
}

/// Puts the poison before every string but those under the keys `spared`.
fn poison(json: &mut Value, spared: &[&str]) {
    match json {
        Value::String(text) => *text = format!("{POISON}{text}"),
        Value::Array(items) => items.iter_mut().for_each(|item| poison(item, spared)),
        Value::Object(fields) => {
            let open = fields.iter_mut().filter(|(key, _)| !spared.contains(&key.as_str()));
            open.for_each(|(_, value)| poison(value, spared));
        }
        _ => {}
    }
}

#[test]
fn every_field_of_an_edited_hand_in() {
    let clean: Value = serde_json::from_str(&hand_in("Ana", "\nh8\nb3 c2\nO-O\nO-O-O\nb\n")).unwrap();
    // The second is still sound enough for its mistakes to be counted, drawn and reviewed.
    for spared in [&["format", "mode"][..], &["format", "mode", "verdict", "reasons", "language", "fields"]] {
        let sandbox = Sandbox::new();
        let mut json = clean.clone();
        json["remembered"] = json!({"game": "", "course-place": "", format!("drill-best {POISON}"): ""});
        poison(&mut json, spared);
        sandbox.file("class/a.json", json.to_string());
        reports_harmlessly(&sandbox);

        shows(&sandbox, &["progress", "import", "class/a.json", "--learner", "Bia"], "");
        shows(&sandbox, &["progress", "--learner", "Bia"], "");
        is_calm(&sandbox.run(&["review", "--learner", "Bia"], "skip\nskip\n").succeeds().stdout);
        let stored: Value = serde_json::from_str(&export(&sandbox, "Bia")).unwrap();
        for part in ["/lessons", "/remembered", "/questions/0/question", "/questions/0/answers/0/typed"] {
            assert_eq!(stored.pointer(part).unwrap(), json.pointer(part).unwrap());
        }
    }
}

#[test]
#[cfg(unix)]
fn the_names_of_files() {
    let sandbox = with_homework();
    let name = POISON.replace('/', "");
    sandbox.file(&format!("class/{name}.json"), hand_in("default", "\nh8\n"));
    sandbox.file(&format!("class/{name}.txt"), "Not a hand-in.");
    reports_harmlessly(&sandbox);
    shows(&sandbox, &["progress", "import", &format!("class/{name}.txt")], "");
    shows(&sandbox, &["progress", "export", "-o", &name], "");
    shows(&sandbox, &["worksheet", "homework.toml", "-o", &name], "");
    shows(&sandbox, &["import", &name], "");
}

#[test]
fn the_words_of_an_imported_file() {
    let board = "r3k3/8/8/3N4/8/8/7P/6K1 w - -";
    let words = POISON.replace('"', "");
    let files = [
        format!(
            "[Event \"{words}\"]\n[FEN \"{board}\"]\n{{{POISON}}} 1. Nc7+ {{{POISON}}} *\n[Event \"{words}\"] 1. x *"
        ),
        format!("{board} bm Nc7+; id \"{words}\"; c0 \"{words}\";\n{board} bm x; id \"{words}\";"),
        format!("PuzzleId|FEN|Moves\n{words}|r5k1/8/8/8/8/8/5PPP/7K w|h1g1 a8a1\n{words}|{words}|x\n"),
    ];
    for file in files {
        let sandbox = Sandbox::new();
        sandbox.file("given", file);
        shows(&sandbox, &["import", "given", "--title", POISON, "-o", "a.toml"], "");
        assert!(!sandbox.read("a.toml").contains(|c: char| c.is_control() && !"\n\t".contains(c)));
        is_harmless_page(&sandbox.run(&["worksheet", "a.toml"], "").succeeds().stdout);
    }
}
