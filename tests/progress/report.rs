//! The class report.

use super::*;

fn class() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("class/ana.json", hand_in("Ana", SOLUTIONS));
    sandbox.file("class/bia.json", hand_in("Bia", "\nb3 c2\nO-O\nO-O-O\na\n"));
    sandbox.file("class/late/Caio.json", hand_in("default", "\nhint\nb3 c2\nO-O\n"));
    sandbox
}

/// The line that starts with `start`, with single spaces.
#[track_caller]
fn line(text: &str, start: &str) -> String {
    let found = text.lines().find(|line| line.starts_with(start));
    found
        .unwrap_or_else(|| panic!("no {start:?} in:\n{text}"))
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn it_shows_who_finished_first_tries_wrong_answers_and_misconceptions() {
    let shown = class().run(&["report", "class"], "").succeeds().says("3 learners · 9 answers");
    let text = shown.says("Finished (2): Ana, Bia").says("Not finished (1): Caio (1/3)").stdout;
    assert!(line(&text, "2. ").ends_with("2/3 67%"), "{text}");
    assert!(line(&text, "3. ").ends_with("1/3 33% O-O (2)"), "{text}");
    assert!(line(&text, "castling through check").ends_with("2/3 2"), "{text}");
}

#[test]
fn a_bad_hand_in_is_named_and_skipped() {
    let sandbox = class();
    sandbox
        .file("class/dani.json", "{\"format\": \"chess-tutor-progress\", ")
        .file("class/homework.toml", HOMEWORK);
    let run = sandbox.run(&["report", "class", "eva.json", "--html", "r.html"], "").succeeds();
    run.says("3 learners").complains("dani.json").complains("eva.json").complains("2 files were skipped");
    assert!(sandbox.read("r.html").contains("dani.json"));
    sandbox.run(&["report", "class/dani.json"], "").exits(1).complains("no hand-in to report on");
}

#[test]
fn a_learner_who_hands_in_twice_counts_once() {
    let sandbox = with_homework();
    for name in ["Ana", "default"] {
        for (when, lines) in [("early", "\nh8\n"), ("late", SOLUTIONS)] {
            sandbox.run(&["learn", "homework.toml", "--learner", name], lines);
            sandbox.file(&format!("class/{name}-{when}.json"), export(&sandbox, name));
        }
    }
    let run = sandbox.run(&["report", "class", "class/Ana-late.json"], "");
    run.says("2 learners · 8 answers").says("from one learner, Ana").says("h8 (2)");
}

#[test]
fn a_test_is_scored_by_its_first_sitting() {
    let sandbox = with_homework();
    for lines in ["\nb3 c2\nO-O\na\n", SOLUTIONS] {
        sandbox.run(&["learn", "homework.toml", "--test", "--learner", "Ana"], lines);
    }
    sandbox
        .file("ana.json", export(&sandbox, "ana"))
        .run(&["report", "ana.json"], "")
        .says("Test scores: Ana 2/3");
}

#[test]
fn peoples_words_stay_words_in_the_page_and_the_spreadsheet() {
    let sandbox = class();
    let text = hand_in("=1+1<script>", "\nh8\n")
        .replace("\"typed\":\"h8\"", "\"typed\":\"@x\\u001b[2J<img src=x>\"");
    let run = sandbox
        .file("class/x.json", text)
        .run(&["report", "class", "--html", "r.html", "--csv", "r.csv"], "");
    run.succeeds().never_says("\x1b");
    let (page, sheet) = (sandbox.read("r.html"), sandbox.read("r.csv"));
    assert!(
        page.contains("=1+1&lt;script&gt;") && page.contains("Who moves first?") && page.contains("<svg")
    );
    assert!(!page.contains("<script") && !page.contains("<img"));
    let rows: Vec<_> = csv::Reader::from_reader(sheet.as_bytes()).records().map(Result::unwrap).collect();
    assert_eq!((rows.len(), &rows[0][0], &rows[0][14]), (12, "'=1+1<script>", "'@x[2J<img src=x>"));
    assert!(sheet.contains("Bia,homework,Homework,3,castle,play,solved,1,0,,2,1,0,"), "{sheet}");
}

#[test]
fn a_hand_in_is_never_written_over() {
    let sandbox = class();
    let before = sandbox.read("class/ana.json");
    sandbox
        .run(&["report", "--html", "class/ana.json", "class/bia.json"], "")
        .exits(2)
        .complains("left as it is");
    assert_eq!(sandbox.read("class/ana.json"), before);
}

#[test]
fn it_can_keep_to_one_lesson_in_any_language() {
    let sandbox = class();
    let other = Sandbox::new();
    other.run(&["learn", "rook", "--learner", "Ana"], "skip\nskip\n");
    sandbox.file("class/ana-rook.json", export(&other, "ana"));
    sandbox
        .run(&["report", "class", "--lang", "pt", "--html", "pt.html"], "")
        .says("A torre")
        .says("Homework");
    let only = ["report", "class", "--lesson", "homework", "--lang", "es", "--html", "es.html"];
    sandbox.run(&only, "").says("Homework").never_says("La torre");
    sandbox.run(&["report", "class", "--lesson", "x"], "").exits(1).complains("homework, rook");
}
