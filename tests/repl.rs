//! A lesson in the REPL: its commands, its replies to slips, and its end.

use crate::harness::{Output, Sandbox, run};

const LESSON: &str = r#"
title = { en = "Rooks", pt = "Torres", es = "Torres" }

[[step]]
kind = "attacks"
board = "white: Re4 Bc4; black: e6"
square = "e4"
after = { en = "Well seen.", pt = "Bem visto.", es = "Bien visto." }

[[step]]
kind = "mate"
board = "kbK5/pp6/1P6/8/8/8/8/R7 w"
in = 2
hint = { en = "Black is nearly out of moves.", pt = "Quase não há lances.", es = "Casi no hay jugadas." }
"#;

const ALL_NINE: &str = "d4 e1-e3 e5 e6 f4-h4\n";

fn learn(options: &[&str], typed: &str) -> Output {
    Sandbox::new()
        .file("rooks.toml", LESSON)
        .run(&[&["learn", "rooks.toml"], options].concat(), typed)
        .succeeds()
}

#[test]
fn the_bare_command_welcomes_and_grades() {
    run(&[], "\nz9\n").succeeds().says("Welcome").says("The board · 2 of").says("I cannot read \"z9\"");
}

#[test]
fn a_mistake_is_explained_and_drawn() {
    learn(&[], "d4 e7\n")
        .says("✗ Not e7. The pawn on e6 is in the way")
        .says("✓ d4 is right.")
        .says("7  . . . . x . . .")
        .says("<p>");
}

#[test]
fn a_refutation_is_played_out_and_taken_back() {
    learn(&["--step", "2"], "Rxa7\n").says("Black answers").says("After Rxa7+ Bxa7").says("Taken back");
}

#[test]
fn an_illegal_move_names_the_rule_in_the_learners_language() {
    learn(&["--step", "2", "--lang", "pt"], "Ta8\n").says("✗").says("peão de a7");
    learn(&["--step", "2", "--lang", "es"], "Rc7\n").says("✗").says("alfil de b8");
}

#[test]
fn typos_cost_nothing() {
    let typed = format!("e99\nhnit\n\n{}\n{ALL_NINE}Rz6\nRa6\nb7\n", "x".repeat(5000));
    learn(&[], &typed)
        .says("If you mean \"hint\"")
        .says("longer than 4096")
        .never_says("✗")
        .says("You solved 2 of 2, 2 at the first try.");
}

#[test]
fn hints_climb_from_the_teachers_to_the_answer() {
    let shown = learn(&["--step", "2"], "hint\nhint\nhint\nhint\n").stdout;
    let rungs = ["nearly out of moves", "need not be a check", "Move the rook on a1", "Play rook to a6"]
        .map(|hint| shown.find(hint).expect(hint));
    assert!(rungs.is_sorted(), "{shown}");
}

#[test]
fn the_summary_tells_solved_from_shown_and_helped() {
    learn(&[], &format!("hint\n{ALL_NINE}solution\n"))
        .says("Well seen.")
        .says("The answer: Ra6")
        .says("You solved 1 of 2, 0 at the first try.");
}

#[test]
fn why_explains_a_square_a_move_and_the_last_reply() {
    learn(&[], "why a4\n").says("The bishop on c4 is in the way");
    learn(&["--step", "2"], "why Kc7\nwhy Ra2\n").says("bishop on b8").says("If you played that");
    let again = learn(&[], "e7\nwhy\n").says("The rook slides");
    assert_eq!(again.stdout.matches("The pawn on e6 is in the way").count(), 2);
}

#[test]
fn skip_back_undo_and_restart_move_about() {
    let headings = |typed| {
        learn(&[], typed)
            .stdout
            .lines()
            .filter_map(|line| line.strip_prefix("Rooks · ")?.chars().next())
            .collect::<String>()
    };
    assert_eq!(headings("skip\nback\nback\n"), "121");
    assert_eq!(headings("skip\nRa6\nrestart\n"), "12");
    assert_eq!(headings("skip\nRa6\nrestart\nrestart\n"), "121");
    learn(&["--step", "2"], "Ra6\nundo\nRa6\nb7\n").never_says("✗").says("You solved 1 of 1");
}

#[test]
fn commands_work_in_each_language_with_or_without_accents() {
    for (lang, typed) in
        [("pt", "SOLUCAO"), ("pt", "solução"), ("es", "Solución"), ("es", "solucion"), ("es", "solution")]
    {
        learn(&["--lang", lang], typed).says("d4 e1 e2 e3 e5 e6 f4 g4 h4");
    }
    learn(&[], "idioma\nlang pt\najuda\nsair\nhint\n")
        .says("Que casas a torre de e4 ataca?")
        .says("dica")
        .says("Até a próxima.")
        .never_says("hint");
}

#[test]
fn play_before_a_move_is_an_answer() {
    learn(&["--step", "2"], "play Ra6\n").says("✓ Rook to a6");
}

#[test]
fn a_lesson_for_those_who_read_no_notation_shows_none() {
    let sandbox = Sandbox::new();
    sandbox.file("rooks.toml", format!("notation = false\n{LESSON}"));
    let output = sandbox.run(&["learn", "rooks.toml", "--step", "2"], "a1 a7\n").succeeds();
    output.says("After rook takes a7, check; bishop takes a7").never_says("Rxa7");
}

#[test]
fn flip_puts_black_at_the_bottom() {
    learn(&[], "flip\n").says("h g f e d c b a");
}

#[test]
fn the_learner_is_told_what_the_board_cannot_show() {
    let shown = |board: &str| {
        let lesson = format!("title = 'T'\n[[step]]\nkind = 'play'\ngoal = 'move'\nboard = '{board}'\n");
        Sandbox::new().file("t.toml", lesson).run(&["learn", "t.toml"], "").succeeds()
    };
    shown("4k3/8/8/4pP2/8/8/8/4K3 w - e6").says("White to move. Last move: the black pawn on e7 went to e5.");
    shown("4k3/8/8/4pP2/8/8/8/4K3 w - -").says("last move was not a pawn's double step");
    shown("r3k2r/8/8/8/8/8/8/4K3 b k -").says("Black to move. The rook on a8 has moved earlier");
}

#[test]
fn the_end_of_a_lesson_offers_the_next() {
    let skips = "skip\n".repeat(30);
    let before_offer = run(&["learn", "rook"], &skips).succeeds().says("Next lesson: The bishop").stdout;
    let steps = before_offer.matches("The rook · ").count() - 1;
    run(&["learn", "rook"], "skip\n".repeat(steps) + "\n").says("The bishop · 1 of");
}

#[test]
fn a_folder_is_taken_in_order() {
    let sandbox = Sandbox::new();
    for (name, title) in [("10-b.toml", "Second"), ("2-a.toml", "First")] {
        sandbox.file(
            &format!("week/{name}"),
            format!("title = '{title}'\n[[step]]\nkind = 'name-square'\nsquare = 'a1'\n"),
        );
    }
    sandbox
        .run(&["learn", "week"], "a1\nyes\n")
        .succeeds()
        .says("Next lesson: Second")
        .says("Second · 1 of 1");
}

#[test]
fn a_lesson_opens_by_number_id_or_title() {
    for name in ["2", "ROOK", "torre"] {
        run(&["learn", name, "--lang", "pt"], "").succeeds().says("A torre · 1 de");
    }
    run(&["learn", "rok"], "").exits(1).complains("Did you mean \"rook\"?");
    learn(&[], "open nowhere\nopen 2\n").says("There is no lesson").says("The rook · 1 of");
}

#[test]
fn a_test_gives_one_try_no_hints_and_the_results_at_the_end() {
    let output = learn(&["--test"], "hint\nexplore\ne7\nRa6\nb7\n")
        .says("has to wait until the test is over")
        .says("You solved 1 of 2");
    let (during, after) = output.stdout.split_once("· finished").unwrap();
    assert!(!during.contains("Not e7") && after.contains("Step 1: Not e7."), "{}", output.stdout);
}

#[test]
fn a_lessons_words_cannot_steer_the_terminal() {
    let lesson =
        "title = \"A\\u001b[2J\"\n[[step]]\nkind = 'explain'\ntext = \"`b`\\u0007 { $c } \\u009b1m\"\n";
    let output =
        Sandbox::new().file("a.toml", lesson).run(&["learn", "a.toml"], "").succeeds().says("`b` { $c }");
    assert!(!output.stdout.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn asking_to_hear_it_again_clears_nothing() {
    for (lang, again) in [("en", "again"), ("en", "say again"), ("pt", "de novo"), ("es", "otra vez")] {
        learn(&["--lang", lang], &format!("d4 e1-e3\n{again}\ne5 e6 f4-h4\n")).says("2/2>");
    }
}

#[test]
fn a_restart_is_announced_and_can_be_undone() {
    learn(&[], "d4 e1-e3\nrestart\nundo\ne5 e6 f4-h4\nrestart\n")
        .says("Starting this exercise again.")
        .says("Well seen.")
        .says("Starting the lesson again.");
    learn(&[], "d4 e1-e3\nrestart\ne5 e6 f4-h4\n").never_says("Well seen.");
}

#[test]
fn an_option_that_is_also_a_command_is_an_answer() {
    let lesson =
        "title = 'T'\n[[step]]\nkind = 'choice'\nquestion = 'Q?'\noptions = ['Slide', 'Skip']\nanswer = 2\n";
    Sandbox::new().file("t.toml", lesson).run(&["learn", "t.toml"], "skip\n").says("You solved 1 of 1");
}

#[test]
fn pleas_are_understood() {
    for (lang, plea, reply) in [
        ("pt", "me ajuda", "A torre"),
        ("es", "¡Ayúdame!", "La torre"),
        ("pt", "mostra a resposta", "d4 e1 e2 e3"),
        ("en", "show me", "d4 e1 e2 e3"),
        ("pt", "quero sair", "Até a próxima."),
        ("en", "stop", "See you next time."),
        ("pt", "pq a4", "bispo de c4"),
    ] {
        learn(&["--lang", lang], &format!("{plea}\n")).says(reply).never_says("\n? ");
    }
}

#[test]
fn a_second_unreadable_line_in_a_row_is_shown_the_ways_out() {
    let ways_out = "Type \"hint\", \"help\" or \"quit\".";
    learn(&[], "zzz\nd4\nzzz\n").never_says(ways_out);
    learn(&[], "zzz\nzzz\n").says(ways_out);
}

#[test]
fn a_command_is_suggested_only_where_it_would_suit_the_line() {
    learn(&["--lang", "pt"], "coluna c linha 6\ncoluna\ncoluna c\n").never_says("quis dizer");
    learn(&[], "opne 3\nhint now\n").says("mean \"open\"").says("mean \"hint\"");
}

#[test]
fn a_wrong_move_in_words_is_not_followed_by_the_position() {
    let shown = learn(&["--step", "2", "--board", "words"], "Rxa7\nRa8\n").stdout;
    assert_eq!(shown.matches("White: king on c8").count(), 1, "{shown}");
    assert!(shown.contains("Taken back\n") && !shown.contains("The reason"), "{shown}");
}

#[test]
fn the_welcome_suits_the_learner() {
    run(&[], "").says("board words");
    run(&["--board", "words"], "").never_says("board words");
    for (lang, open, opened) in
        [("pt", "abrir nivelamento", "Nivelamento ·"), ("es", "abrir nivelación", "Nivelación ·")]
    {
        run(&["--lang", lang], format!("{open}\n")).says(&format!("\"{open}\"")).says(opened);
        run(&["lessons", "--lang", lang], "").never_says("placement");
    }
}

#[test]
fn a_tour_in_words_tells_only_the_new_square() {
    let lesson = "title = 'T'\n[[step]]\nkind = 'tour'\nsize = 5\nsquare = 'a1'\n";
    let sandbox = Sandbox::new();
    let output = sandbox.file("t.toml", lesson).run(&["learn", "t.toml", "--board", "words"], "b3\na5\n");
    let shown = output.succeeds().says("Now: the white knight on a5.").never_says("Visited").stdout;
    assert_eq!(shown.matches("The board has 5 files").count(), 1, "{shown}");
}

#[test]
fn an_id_opens_in_either_spelling() {
    for id in ["defence-test", "defense-test"] {
        let sandbox = Sandbox::new();
        sandbox.run(&["learn", id], "skip\n").succeeds();
        sandbox.run(&[], "").says("· 2 of");
    }
}

#[test]
fn the_readme_shows_what_the_tutor_says() {
    let excerpt = include_str!("../README.md").split("```").nth(1).unwrap();
    let typed = excerpt.lines().find_map(|line| line.split_once("> ")).unwrap().1;
    let shown = run(&["learn", "rook", "--step", "7"], format!("{typed}\n")).succeeds();
    excerpt.lines().skip(1).fold(shown, |shown, line| shown.says(line));
}

#[test]
fn a_question_is_never_read_as_a_move_and_turns_no_page() {
    let sandbox = Sandbox::new();
    let run = |lines| sandbox.run(&["--lang", "pt"], lines);
    run("o cavalo pode pular?\nqual peça vale mais\n")
        .says("anda em L")
        .says("não sei responder")
        .never_says("2/16");
    run("\no rei pode pular?\npra que serve isso\n").says("não sei responder").never_says("como um lance");
}

#[test]
fn a_chess_word_is_explained_in_each_language_but_not_in_a_test() {
    learn(&[], "what is a fork?\nHow does the horse move\nwhat does pinned mean\nwhat is on e6\n")
        .says("attacks two at once")
        .says("moves in an L")
        .says("A piece is pinned")
        .says("On e6 stands");
    learn(&["--lang", "pt"], "O QUE E CASA?\ncomo o cavalo anda?\n")
        .says("64 quadradinhos")
        .says("anda em L");
    learn(&["--lang", "es"], "¿qué es el jaque mate?\n¿cómo se mueve la torre?\n")
        .says("gana la partida")
        .says("La torre se mueve");
    learn(&["--test"], "what is a rook\n").says("A test has no hints").never_says("sideways");
}

#[test]
fn a_command_may_come_in_a_sentence() {
    for line in ["dica por favor", "me da mais uma dica"] {
        learn(&["--step", "2", "--lang", "pt"], &format!("{line}\n")).says("Quase não há lances");
    }
    learn(&["--lang", "pt"], "não quero sair\nd4\n").says("✓");
}

#[test]
fn stop_ends_a_drill_and_not_the_lesson_under_it() {
    learn(&["--lang", "pt"], &format!("treinar\nparar\n{ALL_NINE}")).says("Bem visto.");
}

#[test]
fn a_hint_points_to_where_most_is_missing() {
    learn(&[], "e5 e6 f4-h4\nhint\nhint\n").says("e-file");
}

#[test]
fn a_square_tells_its_colour_unless_that_is_the_question() {
    learn(&[], "what colour is c8\n").says("It is a light square.");
    let quiz = "title = 'a'\n[[step]]\nkind = 'square-color'\nsquare = 'c8'";
    Sandbox::new()
        .file("a.toml", quiz)
        .run(&["learn", "a.toml"], "what c8\n")
        .says("is empty")
        .never_says("It is a");
}

#[test]
fn a_listener_hears_a_refutation_in_words_and_then_only_that_it_is_taken_back() {
    learn(&["--step", "2", "--board", "words"], "Ra2\n")
        .says("Black answers")
        .says("Taken back")
        .never_says("Now:");
}

#[test]
fn a_line_with_nothing_right_in_it_gets_no_tick() {
    learn(&[], "c4 e7\n").says("✗ Not e7").never_says("✓");
}

#[test]
fn going_back_to_a_step_whose_solution_was_shown_earns_no_first_try() {
    learn(&[], &format!("solution\nback\n{ALL_NINE}skip\n")).says("1 of 2").says("0 at the first try");
}

#[test]
fn a_why_that_cannot_be_read_is_no_hint() {
    learn(&[], &format!("why blah\n{ALL_NINE}skip\n")).says("1 at the first try");
}

#[test]
fn why_foretells_the_teachers_feedback() {
    let step = "kind = 'line'\nboard = 'start'\nmoves = 'e4'\nfeedback = { a3 = 'Too slow.' }";
    let sandbox = Sandbox::new();
    sandbox.file("a.toml", format!("title = 'a'\n[[step]]\n{step}"));
    sandbox.run(&["learn", "a.toml"], "why a3\n").says("Too slow.").never_says("cannot show");
}

#[test]
fn a_new_learner_keeps_the_words_style() {
    learn(&["--board", "words"], "learner Ana\n")
        .says("Now learning")
        .never_says("a b c")
        .never_says("a  b  c");
}

#[test]
fn the_glossary_and_the_lessons_agree_with_the_laws() {
    let asked = run(&["board"], "what is a draw?\nwhat is a pin?\nwhat is defended?\n");
    asked.says("may also claim one").says("pinned piece still attacks").says("A pinned piece defends too");
    run(&["learn", "pin", "--step", "8"], "").says("A pinned piece still attacks");
    run(&["learn", "king", "--step", "7"], "").says("even if that friend is not free to move");
}

#[test]
fn a_name_in_any_quotation_marks_is_read_without_them() {
    let sandbox = Sandbox::new();
    sandbox.file("t.toml", "title = 'Quoted'\n[[step]]\nkind = 'square-color'\nsquare = 'a1'");
    for quoted in ["“t.toml”", "'t.toml'", "« t.toml »", "‘t.toml’"] {
        sandbox.run(&["board"], format!("open {quoted}\n")).says("Quoted · 1 of 1");
    }
}
