//! Help, errors of usage, the choice of language and shell completions.

use std::process::Stdio;

use crate::harness::{Sandbox, run};

/// The commands that `--help` lists.
fn commands() -> Vec<String> {
    let help = run(&["--help"], "").succeeds().stdout;
    let listed = help.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
    listed
        .filter_map(|line| line.split(' ').nth(2))
        .filter(|name| !name.is_empty())
        .map(str::to_owned)
        .collect()
}

#[test]
fn every_command_has_help_with_examples_in_every_language() {
    let commands = commands();
    assert!(commands.len() >= 16, "{commands:?}");
    for command in &commands {
        run(&[command, "--help"], "").succeeds().says("Examples:").says(&format!("  chess-tutor {command} "));
        for (lang, examples) in [("pt", "Exemplos:"), ("es", "Ejemplos:")] {
            let help = run(&[command, "--help", "--lang", lang], "").succeeds().says("Uso: ").says(examples);
            let english = "Usage Options OPTIONS Arguments Print default possible homework wood words white";
            for english in english.split(' ') {
                assert!(!help.stdout.contains(english), "{english} in:\n{}", help.stdout);
            }
        }
    }
}

#[test]
fn the_examples_have_only_known_options_and_values() {
    for (command, lang) in
        commands().iter().flat_map(|command| ["en", "pt", "es"].map(|lang| (command, lang)))
    {
        let help = run(&[command, "--help", "--lang", lang], "").stdout;
        for example in help.lines().filter_map(|line| line.strip_prefix("  chess-tutor ")) {
            let example = example.split(['<', '>', '|']).next().unwrap().split("  ").next().unwrap();
            let pieces = example.split(['"', '\'']).enumerate();
            let mut words: Vec<&str> = pieces
                .flat_map(
                    |(at, piece)| if at % 2 == 1 { vec![piece] } else { piece.split_whitespace().collect() },
                )
                .collect();
            // An unknown option or a bad value is reported before help is given, and nothing is run.
            words.push("--help");
            run(&words, "").succeeds();
        }
    }
}

#[test]
fn help_is_also_a_word() {
    run(&["help", "completions"], "").succeeds().says("Usage: chess-tutor completions");
    run(&["--lang", "es", "ayuda", "check"], "").succeeds().says("Uso: chess-tutor check");
    run(&["--lang", "pt", "play", "--ajuda"], "").succeeds().says("Uso: chess-tutor play");
    run(&["--version"], "").succeeds().says(env!("CARGO_PKG_VERSION"));
}

/// Only Linux takes the language from these variables.
#[cfg(target_os = "linux")]
#[test]
fn the_option_beats_the_locale_which_beats_english() {
    let brazil = Sandbox::new().env("LANG", "pt_BR.UTF-8");
    brazil.run(&["--help"], "").says("Aprenda xadrez");
    brazil.run(&["--help", "--lang=Español"], "").says("Aprende ajedrez");
    brazil.env("LC_ALL", "es_MX.UTF-8").run(&["--help"], "").says("Aprende ajedrez");
    Sandbox::new().env("LANG", "de_DE.UTF-8").run(&["--help"], "").says("Learn chess");
    Sandbox::new().env("LANGUAGE", "ca:es").run(&["--help"], "").says("Aprende ajedrez");
    Sandbox::new().env("LANGUAGE", "ca").env("LANG", "pt_BR").run(&["--help"], "").says("Aprenda xadrez");
    Sandbox::new().env("LC_ALL", "C").env("LANG", "pt_BR").run(&["--help"], "").says("Learn chess");
}

#[test]
fn wrong_usage_names_the_cause_and_the_repair() {
    for (args, told) in [
        (&["lern"][..], "There is no command \"lern\". Did you mean \"learn\"?"),
        (&["--lang", "pt", "lern"], "Não existe o comando \"lern\". Você quis dizer \"learn\"?"),
        (
            &["--lang", "es", "--bord", "large"],
            "Aquí no existe la opción \"--bord\". ¿Quisiste decir \"--board\"?",
        ),
        (&["--lang", "pt", "--board", "x"], "automático, grande, compacto, ascii ou palavras"),
        (&["--lang", "fr"], "\"fr\" will not do for --lang <LANG>. Choose en, pt or es."),
        (&["--board"], "--board <STYLE> needs a value. Choose auto, large, compact, ascii or words."),
        (&["completions"], "This command needs <SHELL>.\nUsage: chess-tutor completions <SHELL>"),
        (&["completions", "bash", "zsh"], "\"zsh\" was not expected."),
        (&["\x1b[31mred"], "There is no command \"[31mred\"."),
    ] {
        assert_eq!(run(args, "").exits(2).complains(told).stdout, "");
    }
}

#[test]
fn help_is_plain_on_a_pipe_unless_colour_is_asked_for() {
    Sandbox::new().env("CLICOLOR_FORCE", "1").run(&["--help"], "").never_says("\x1b");
    run(&["--help", "--color", "always"], "").says("\x1b[1m");
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(&["completions", shell], "").succeeds().says("learner");
        commands().iter().fold(script, |script, command| script.says(command));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in [&["--help"][..], &["completions", "bash"]] {
        let sandbox = Sandbox::new();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(args).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!(
            (output.status.code(), String::from_utf8_lossy(&output.stderr).as_ref()),
            (Some(0), ""),
            "{args:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_systems_errors_are_in_the_learners_language() {
    let long = "a".repeat(300) + ".toml";
    let sandbox = Sandbox::new().env("LANG", "es_ES.UTF-8");
    for command in ["new", "check", "import", "report"] {
        let told = sandbox.run(&[command, &long], "").exits(1).stderr;
        assert!(!told.contains("os error") && !told.contains("too long"), "{told}");
    }
    sandbox.run(&["new", &long], "").complains("el nombre es demasiado largo");
    let full = std::fs::File::create("/dev/full").unwrap();
    let told = sandbox.command(&["--help"]).stdout(full).output().unwrap().stderr;
    assert!(String::from_utf8(told).unwrap().ends_with(": no queda espacio (código 28).\n"));
}

#[test]
fn a_command_runs_by_its_name_in_the_learners_language() {
    let sandbox = Sandbox::new();
    sandbox.run(&["--lang", "pt", "hoje"], "").succeeds().says("O tabuleiro");
    sandbox.run(&["--lang", "es", "nuevo", "deberes"], "").succeeds();
    assert!(sandbox.path("deberes.toml").exists());
    sandbox.run(&["progreso", "--lang", "es"], "").succeeds().says("respuesta");
}
