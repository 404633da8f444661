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
    sandbox.run(&["report", "class/dani.json"], "").exits(1).complains("no class or hand-in to report on");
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
    run.says("2 learners · 8 answers").says("count as one learner, Ana").says("h8 (2)");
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
fn the_spreadsheet_has_the_teachers_words_and_separator_in_the_same_columns() {
    let sandbox = class();
    let sheet = |options: &[&str]| {
        let text = sandbox.run(&[&["report", "class", "--csv", "-"], options].concat(), "").succeeds().stdout;
        let rows: Vec<&str> = text.strip_prefix('\u{feff}').unwrap().lines().collect();
        assert_eq!(rows.len(), 10, "{text}");
        // The seconds are the one cell that differs from run to run.
        let separator = if rows[0].contains(';') { ";" } else { "," };
        let mut cells: Vec<&str> = rows[6].split(separator).collect();
        cells[13] = "_";
        [rows[0].to_owned(), cells.join(separator), rows[5].to_owned()]
    };
    let [header, row, castling] = sheet(&[]);
    assert_eq!(
        header,
        "learner,lesson,title,number,step,question,result,solved,first_try,test,answers,mistakes,hints,seconds,\
         wrong_answers,reasons,unjudged,practised_first"
    );
    assert_eq!(row, "Bia,homework,Homework,4,first,Who moves first?,first-try,1,1,,1,0,0,_,,,,");
    assert!(castling.contains(",solved,1,0,,2,1,0,") && castling.ends_with(",O-O,castling through check,,"));

    let [header, row, castling] = sheet(&["--lang", "es"]);
    assert!(header.starts_with("alumno;id de la lección;lección;paso;"), "{header}");
    assert_eq!(row, "Bia;homework;Homework;4;first;Who moves first?;a la primera;1;1;;1;0;0;_;;;;");
    assert!(castling.contains(";resuelto;1;0;") && castling.contains(";O-O;enroca"), "{castling}");
    assert!(sheet(&["--lang", "pt"])[0].starts_with("aluno;id da lição;"));
    assert!(sheet(&["--lang", "es", "--separator", ","])[0].starts_with("alumno,id de la lección,"));
}

#[test]
fn only_an_earlier_report_is_replaced_unasked_and_a_hand_in_that_is_read_never() {
    let sandbox = class();
    for lang in ["es", "en", "pt"] {
        sandbox
            .run(&["report", "class", "--html", "r.html", "--csv", "r.csv", "--lang", lang], "")
            .succeeds();
    }
    let before = sandbox.read("class/ana.json");
    let marked = sandbox.read("r.csv").replacen('\n', ";nota\n", 1);
    sandbox.file("r.csv", &marked);
    for args in [["--html", "class/ana.json", "class/bia.json"], ["--csv", "r.csv", "class"]] {
        sandbox.run(&[&["report"], &args[..]].concat(), "").exits(1).complains("left as it is");
    }
    sandbox
        .run(&["report", "class", "--html", "class/ana.json", "--force"], "")
        .exits(1)
        .complains("to be read");
    assert_eq!((sandbox.read("class/ana.json"), sandbox.read("r.csv")), (before, marked));
    sandbox.run(&["report", "class", "--csv", "r.csv", "--force"], "").succeeds();
    assert!(sandbox.read("r.csv").contains("learner,"));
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
    for (name, shown, left_out) in
        [("a torre", "The rook", "Homework"), ("1-homework.toml", "Homework", "The rook")]
    {
        sandbox.run(&["report", "class", "--lesson", name], "").says(shown).never_says(left_out);
    }
    sandbox
        .run(&["report", "class", "--lesson", "x"], "")
        .exits(1)
        .complains("Homework (homework), The rook.");
}

#[test]
fn a_wrong_answer_counts_as_one_however_it_was_typed() {
    let sandbox = Sandbox::new();
    sandbox.file("class/a.json", hand_in("Ana", "\nb3 h8\ndone\nc2\nKd7\nskip\nb\n"));
    sandbox.file("class/b.json", hand_in("Bia", "\nH8\nb3\ndone\nc2\nking to d7\nhint\nskip\nBlack\n"));
    let text = sandbox.run(&["report", "class", "--lang", "es", "--csv", "r.csv"], "").succeeds().stdout;
    for (start, end) in [("2. ", "0% h8 (2), sin c2 (2)"), ("3. ", "0% Rd7 (2)"), ("4. ", "0% b) Black (2)")]
    {
        assert!(line(&text, start).ends_with(end), "{text}");
    }
    // The hint before Bia gave up is counted.
    assert!(sandbox.read("r.csv").contains(";sin resolver;0;0;;1;1;1;"));
}

#[test]
fn a_second_download_of_a_lesson_is_that_lesson() {
    let sandbox = class();
    let other = Sandbox::new();
    other
        .file("homework (1).toml", HOMEWORK)
        .run(&["learn", "homework (1).toml", "--learner", "Dani"], SOLUTIONS);
    sandbox.file("class/dani.json", export(&other, "Dani"));
    sandbox.run(&["report", "class"], "").says("Finished (3): Ana, Bia, Dani").never_says("Not opened");
}

#[test]
fn a_question_that_cannot_be_read_is_still_counted_and_says_so() {
    let sandbox = Sandbox::new();
    sandbox.file("a.json", hand_in("Ana", SOLUTIONS).replace("\"goal\":", "\"later-key\":1,\"goal\":"));
    sandbox
        .run(&["report", "a.json"], "")
        .says("Finished (1)")
        .says("3. castle: (This question cannot be shown.");
}

#[test]
fn namesakes_with_no_answer_in_common_are_joined_with_a_warning() {
    let sandbox = Sandbox::new();
    let first = hand_in("María", SOLUTIONS);
    sandbox.file("a.json", &first).file("copy.json", &first).file("b.json", hand_in("Maria", "\nh8\n"));
    sandbox.run(&["report", "a.json", "b.json"], "").says("no answer in common");
    sandbox.run(&["report", "a.json", "copy.json"], "").says("count as one").never_says("in common");
}

#[test]
fn next_weeks_homework_under_the_same_file_name_leaves_this_weeks_in_the_report() {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml"], "\nb3 c2\nO-O-O\nb\n");
    sandbox.file("homework.toml", "title = 'Colours'\n[[step]]\nkind = 'square-color'\nsquare = 'a1'\n");
    sandbox.run(&["learn", "homework.toml"], "dark\n");
    sandbox.file("a.json", export(&sandbox, "default"));
    sandbox.run(&["report", "a.json"], "").says("Homework").says("Colours").says("Black (1)");
}

#[test]
fn a_pattern_that_the_shell_has_left_stands_for_its_files() {
    let sandbox = with_homework();
    sandbox
        .file("class [2B]/ana.json", hand_in("Ana", SOLUTIONS))
        .file("class [2B]/BOB.JSON", hand_in("Bob", SOLUTIONS));
    sandbox.run(&["report", "class [2B]/*.json"], "").succeeds().says("Finished (2): Ana, Bob");
    sandbox.run(&["check", "home*.toml"], "").succeeds();
    sandbox.run(&["report", "*.none"], "").exits(1).complains("*.none");
}

#[test]
fn the_spreadsheet_has_commas_between_its_columns_where_decimals_have_a_point() {
    for (locale, opening) in [("es_MX.UTF-8", "alumno,"), ("es_ES.UTF-8", "alumno;"), ("es_AR", "alumno;")] {
        let sandbox = Sandbox::new().env("LANG", locale);
        sandbox.file("ana.json", hand_in("Ana", SOLUTIONS));
        sandbox.run(&["report", "ana.json", "--csv", "-", "--lang", "es"], "").says(opening);
    }
}
