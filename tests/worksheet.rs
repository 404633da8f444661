//! `worksheet`: a lesson as a page to print.

use crate::harness::Sandbox;

const LESSON: &str = r#"title = "Rooks"
[[step]]
kind = "explain"
text = "Read this first."
[[step]]
kind = "attacks"
board = "white: Re4 Bc4; black: e6"
square = "e4"
hint = "A hint."
[[step]]
kind = "mate"
board = "7k/8/5K2/8/8/8/8/R7 w"
in = 2
after = "The king helps."
[[step]]
kind = "is-check"
board = "4k3/8/8/8/8/8/8/4R1K1 b"
"#;

/// The words of the sheet and of its key.
fn words(page: &str) -> (String, String) {
    let plain = |html: &str| {
        let drawn = html.split("<svg").map(|part| part.rsplit("</svg>").next().unwrap()).collect::<String>();
        let parts = drawn.split('<').map(|part| part.split_once('>').map_or("", |(_, text)| text));
        parts
            .collect::<Vec<_>>()
            .join(" ")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .replace(" .", ".")
    };
    let (sheet, key) = page.split_once("<main").unwrap().1.split_once("<section class=\"key\">").unwrap();
    (plain(sheet), plain(key))
}

fn page(lesson: &str, options: &[&str]) -> String {
    Sandbox::new()
        .file("a.toml", lesson)
        .run(&[&["worksheet", "a.toml"], options].concat(), "")
        .succeeds()
        .stdout
}

#[track_caller]
fn holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in {text:?}");
    }
}

#[test]
fn the_sheet_asks_for_a_pencil_and_only_the_key_answers() {
    let (sheet, key) = words(&page(LESSON, &[]));
    holds(
        &sheet,
        &[
            "1 Read this first. 2 Which squares",
            "K king, Q queen, R rook, B bishop, N knight",
            "3 White to move. Give checkmate in 2",
            "yes no",
        ],
    );
    for secret in ["Kf7", "The king helps", "A hint", "type"] {
        assert!(!sheet.contains(secret), "{secret}");
    }
    holds(
        &key,
        &[
            "Answer key: Rooks",
            "d4 e1 e2 e3 e5 e6 f4 g4 h4",
            "1. Kf7 Kh7 2. Rh1#",
            "The king helps.",
            "4 yes",
        ],
    );
}

#[test]
fn the_key_has_every_other_answer_that_the_tutor_accepts() {
    holds(&words(&page(LESSON, &[])).1, &["Allowed, but not required: c4.", "Also right: Kg6."]);
    let every = "title = \"M\"\n[[step]]\nkind = \"mate\"\nboard = \"kbK5/pp6/1P6/8/8/8/8/R7 w\"\nin = 2\nevery-defense = true";
    holds(&words(&page(every, &[])).1, &["1. Ra6 bxa6 2. b7#", "1. Ra6 Bh2 2. Rxa7#"]);
}

#[test]
fn a_page_for_students_has_no_key() {
    let page = page(LESSON, &["--no-key"]);
    assert!(page.contains("Give checkmate in 2") && !page.contains("Kf7") && !page.contains("Answer key"));
}

#[test]
fn the_page_is_in_the_teachers_language() {
    let (sheet, key) = words(&page(LESSON, &["--lang", "pt"]));
    holds(&(sheet + &key), &["Nome Data", "Gabarito: Rooks", "1. Rf7 Rh7 2. Th1#"]);
    holds(&words(&page(LESSON, &["--lang", "es"])).1, &["Soluciones: Rooks", "También vale: Rg6."]);
}

#[test]
fn the_page_stands_alone_and_a_teachers_words_are_never_markup() {
    let hostile = "</title></style><script>alert(1)</script><img src=x>";
    let page = page(
        &LESSON
            .replace("Rooks", hostile)
            .replace("Read this first.", hostile)
            .replace("The king helps.", hostile),
        &[],
    );
    assert_eq!(page.matches("&lt;script&gt;").count(), 5);
    assert_eq!(page.matches("<svg class=\"board\"").count(), 4, "three exercises, and one answer drawn");
    assert_eq!(page.matches("href=").count(), page.matches("href=\"#piece-").count());
    for outside in ["<script", "<img", "<link", "url(", "http:", "https:", "@import"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn a_folder_or_a_built_in_lesson_is_printed_too() {
    let sandbox = Sandbox::new();
    sandbox.file("week/1.toml", LESSON).file("week/2.toml", LESSON.replace("Rooks", "Again"));
    let (sheet, key) = words(&sandbox.run(&["worksheet", "week"], "").succeeds().stdout);
    holds(&(sheet + &key), &["Rooks Name", "Again Name", "key: Rooks 2", "key: Again 2"]);
    sandbox.run(&["worksheet", "rook"], "").succeeds().says("Answer key: The rook");
    sandbox.run(&["worksheet", "roook"], "").exits(1).complains("Did you mean \"rook\"?");
}

#[test]
fn only_an_earlier_worksheet_is_replaced_unasked_and_a_broken_lesson_prints_nothing() {
    let sandbox = Sandbox::new();
    sandbox
        .file("a.toml", LESSON)
        .file("bad.toml", LESSON.replace("in = 2", "in = 1"))
        .file("mine.html", "mine");
    for _ in 0..2 {
        sandbox.run(&["worksheet", "a.toml", "-o", "a.html"], "").succeeds().complains("Wrote a.html.");
    }
    sandbox.run(&["worksheet", "a.toml", "-o", "mine.html"], "").exits(1).complains("--force");
    sandbox.run(&["worksheet", "a.toml", "-o", "a.PDF"], "").exits(2).complains("a browser prints it to PDF");
    sandbox.run(&["worksheet", "bad.toml", "-o", "bad.html"], "").exits(1).complains("bad.toml:13");
    assert!(sandbox.read("mine.html") == "mine" && !sandbox.path("bad.html").exists());
}

#[test]
fn a_board_that_shows_an_answer_is_printed_in_a_later_part() {
    let step = |text: &str, keys: &str| format!("[[step]]\ntext = '{text}'\n{keys}\n");
    let lesson = [
        "title = 'T'\n".to_owned(),
        step("Fork", "kind = 'line'\nboard = 'r3k3/8/8/3N4/8/8/7P/6K1 w'\nmoves = 'Nc7+'"),
        step("Take", "kind = 'line'\nboard = 'previous'\nplayed = 'Kd7'\nmoves = 'Nxa8'"),
        step("Count", "kind = 'attacks'\nboard = 'previous'\nsquare = 'a8'"),
        step("Still", "kind = 'is-check'\nboard = 'previous'"),
        step("Instead", "kind = 'line'\nboard = 'r3k3/2N5/8/8/8/8/7P/6K1 b'\nplayed = 'Ke7'\nmoves = 'Nxa8'"),
        step("Walk", "kind = 'route'\nboard = 'white: Ra1'\nstars = 'h8'"),
        step("There", "kind = 'explain'\nboard = 'previous'"),
        step("Apart", "kind = 'attacks'\nboard = 'white: Ra8'\nsquare = 'a8'"),
        step("Same", "kind = 'is-check'\nboard = 'white: Ke1; black: Ke8'"),
        step("Unmoved", "kind = 'status'\nboard = 'previous'"),
    ];
    let (sheet, key) = words(&page(&lesson.concat(), &[]));
    let parts: Vec<&str> = sheet.split("T Name Date").skip(1).collect();
    assert_eq!(parts.len(), 3, "{sheet}");
    holds(parts[0], &["Part 1 of 3.", "1 Fork", "6 Walk", "8 Apart", "9 Same", "10 Unmoved"]);
    holds(
        parts[1],
        &["2 Goes on from exercise 1. Take", "5 Goes on from exercise 1. Instead", "exercise 6. There"],
    );
    holds(parts[2], &["3 Goes on from exercise 2. Count", "4 Goes on from exercise 2. Still"]);
    holds(&key, &["1 Nc7+ 2 Nxa8 3 b6 and c7"]);
}

#[test]
fn the_lesson_itself_is_never_replaced_however_it_is_named() {
    let sandbox = Sandbox::new();
    let lesson = "title = 'a'\n[[step]]\nkind = 'square-color'\nsquare = 'a1'\n";
    for named in ["week/a", "week", "week/a.toml"] {
        sandbox
            .file("week/a.toml", lesson)
            .run(&["worksheet", named, "-o", "week/a.toml", "--force"], "")
            .exits(1);
        assert_eq!(sandbox.read("week/a.toml"), lesson);
    }
}

#[test]
fn a_game_that_only_opens_like_an_exercise_stands_alone() {
    let lesson = "title = 'T'\n[[step]]\nkind = 'line'\nboard = 'start'\nmoves = 'e4 e5 Nf3'\n\
        [[step]]\nkind = 'mate'\nboard = 'start'\nplayed = 'e4 e5 Bc4 Nc6 Qh5 Nf6'\nin = 1\n";
    let (sheet, _) = words(&page(lesson, &[]));
    assert!(!sheet.contains("Goes on") && !sheet.contains("Part 1"), "{sheet}");
}

#[test]
fn a_study_is_printed_in_its_own_order_with_its_answers_in_the_key() {
    let fork =
        "[FEN \"r3k3/8/8/3N4/8/8/7P/6K1 w\"] {Look.} 1. Nc7+ {Yes.} Kd7 (1... Ke7 2. Nxa8) {Take.} 2. Nxa8 *";
    let study = format!(
        "[Title \"First\"]{fork}\n[Title \"Game\"] 1. e4 {{Open.}} e5 2. Nf3! {{Good.}} Nc6 *\n[Title \"Last\"]{fork}"
    );
    let (sheet, key) =
        words(&page(&Sandbox::new().file("a.pgn", study).run(&["import", "a.pgn"], "").stdout, &[]));
    let at = |part| sheet.find(part).unwrap_or_else(|| panic!("no {part:?} in {sheet:?}"));
    assert!(["1 First Look.", "Game 1.e4 Open. 1...e5 2.Nf3 Nc6 Good.", "2 Last Look."].map(at).is_sorted());
    assert!(!sheet.contains("Part 1") && !sheet.contains("Nc7") && !sheet.contains("Take."), "{sheet}");
    holds(
        &key,
        &[
            "1 1.Nc7+ Yes. 1...Kd7 Take. 2.Nxa8",
            "What if Black plays Ke7 instead? 1...Ke7 2.Nxa8",
            "2 1.Nc7+",
        ],
    );
}

#[test]
fn a_workbook_has_as_many_to_a_page_as_are_asked_for() {
    let lesson = format!(
        "title = 'T'\n{}",
        "[[step]]\nkind = 'mate'\nboard = '7k/8/6K1/8/8/8/8/R7 w'\nin = 1\n".repeat(14)
    );
    let page = page(&lesson, &["--per-page", "12"]);
    let sheets = page.split("<section class=\"sheet filled\">").skip(1);
    assert_eq!(sheets.map(|sheet| sheet.matches("<article").count()).collect::<Vec<_>>(), [12, 2]);
    assert_eq!(words(&page).0.matches("Give checkmate").count(), 2, "once on each page");
    Sandbox::new().run(&["worksheet", "rook", "--per-page", "0"], "").exits(2);
}

#[test]
fn with_no_language_chosen_the_page_is_in_the_lessons() {
    let lesson = "title = 'Casas'\nlanguage = 'es'\n[[step]]\nkind = 'square-color'\nsquare = 'a1'\n";
    holds(&page(lesson, &[]), &["Nombre"]);
    holds(&page(lesson, &["--lang", "pt"]), &["Nome"]);
    let brazilian = Sandbox::new().env("LANG", "pt_BR.UTF-8");
    brazilian.run(&["worksheet", "rook"], "").says("Gabarito");
    brazilian.file("a.toml", LESSON).run(&["worksheet", "a.toml"], "").says("Gabarito");
}

#[test]
fn a_few_questions_on_an_opening_are_printed_without_their_answers() {
    let step = |board, moves| {
        format!("[[step]]\nkind = 'line'\nboard = '{board}'\nmoves = '{moves}'\nquestion = 'What now?'\n")
    };
    let sandbox = Sandbox::new();
    sandbox.file("a.toml", format!("title = 'T'\n{}{}", step("start", "e4 e5"), step("previous", "Nf3")));
    let page = sandbox.run(&["worksheet", "a.toml", "--no-key"], "").succeeds().stdout;
    assert!(page.matches("What now?").count() == 2 && !page.contains("Nf3"), "{page}");
}
