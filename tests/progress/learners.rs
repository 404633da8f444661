//! Several learners on one computer, and what each has chosen.

use super::*;

#[test]
fn learners_are_kept_apart_and_any_spelling_is_the_same_one() {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml", "--learner", "João"], SOLUTIONS);
    assert_eq!(
        ["joao", "JOA\u{303}O", "joana", "default"].map(|name| attempts(&sandbox, name)),
        [3, 3, 0, 0]
    );
    assert_eq!(progress(&sandbox, "joao")["learner"], "João");
}

#[test]
fn a_name_is_only_a_name() {
    let sandbox = with_homework();
    let names = ["../../out", "a'); DROP TABLE answer; --", "C:\\x", "nul"];
    for name in names {
        sandbox.run(&["learn", "homework.toml", "--learner", name], "\nb3 c2\n").succeeds();
    }
    assert_eq!(names.map(|name| attempts(&sandbox, name)), [1; 4]);
    assert_eq!(std::fs::read_dir(sandbox.home()).unwrap().count(), 1);
    assert_eq!(std::fs::read_dir(sandbox.home().parent().unwrap()).unwrap().count(), 2);
    sandbox.run(&["--learner", " "], "").exits(2).complains("must have a letter");
}

#[test]
fn choices_are_remembered_for_each_learner() {
    let sandbox = Sandbox::new();
    sandbox.run(&["--learner", "ana"], "lang pt\n");
    sandbox.run(&["--learner", "bia", "--lang", "es", "--board", "words"], "");
    sandbox.run(&["--learner", "ana"], "").says("Que bom ver você de novo, ana!").says("a b c d");
    sandbox.run(&["--learner", "bia"], "").says("¡Hola de nuevo, bia!").never_says("a b c d");
    // A teacher's command in another language changes nobody's.
    sandbox.run(&["new", "x.toml", "--lang", "es"], "").succeeds();
    sandbox.run(&[], "").says("Welcome!");
}

#[test]
fn changing_learner_brings_their_language_and_place() {
    let sandbox = with_homework();
    sandbox.run(&["learn", "homework.toml", "--learner", "Ana", "--lang", "pt"], "\nb3 c2\n");
    let lines = "learner\nlearner ana\nroque grande\naluno bob\n";
    let shown = sandbox.run(&["learn", "rook", "--learner", "Bob"], lines);
    let shown =
        shown.says("Also on this computer: Ana.").says("Homework · 3 de 4").says("Welcome back, Bob!");
    assert_eq!(shown.stdout.matches("The rook · 1 of").count(), 2);
    assert_eq!(["ana", "bob"].map(|name| attempts(&sandbox, name)), [2, 0]);
}

#[test]
fn names_that_differ_by_a_vowel_sign_are_two_learners_and_two_apostrophes_are_one() {
    let sandbox = with_homework();
    for name in ["राम", "かき", "O'Neil"] {
        sandbox.run(&["learn", "homework.toml", "--learner", name], SOLUTIONS);
    }
    assert_eq!(["रीमा", "がき", "O’Neil"].map(|name| attempts(&sandbox, name)), [0, 0, 3]);
}
