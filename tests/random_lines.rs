//! Commands and answers in any order. The fuzzer stops at the conversations; this takes in the front end too.

use crate::harness::Sandbox;

const OPENINGS: [&[&str]; 6] = [
    &[],
    &["learn", "3"],
    &["learn", "a.toml", "--test"],
    &["drill", "--seed", "1"],
    &["board"],
    &["play", "--seed", "1"],
];
const LESSON: &str = "title = 'a'\n[[step]]\nkind = 'attacks'\nboard = 'white: Na1'\nsquare = 'a1'\n";
const ARGUMENTS: [&str; 14] = [
    "",
    "",
    "",
    "e4",
    "a1",
    "2",
    "0",
    "es",
    "a.toml",
    "b.toml attacks e2",
    "rook",
    "words",
    "é\u{1b}[2J",
    "white: Ra1",
];
const ANSWERS: [&str; 12] = ["", "", "e4", "b3 c2", "a1-h8", "Nf3", "e2 e4", "O-O", "yes", "no", "3", "done"];

/// The first name of every command but `quit`.
fn commands(lang: &str) -> Vec<String> {
    let files = std::fs::read_dir(format!("{}/locales/{lang}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let text: String = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let listed =
        text.lines().filter(|line| line.starts_with("command-") && !line.starts_with("command-quit"));
    let mut names: Vec<String> =
        listed.filter_map(|line| Some(line.split_once("= ")?.1.split(',').next()?.to_owned())).collect();
    names.sort();
    names
}

#[test]
fn no_order_of_lines_stops_the_tutor_or_spoils_what_is_stored() {
    let seeds = std::env::var("CHESS_TUTOR_SEEDS").map_or(OPENINGS.len(), |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        let mut random = fastrand::Rng::with_seed(seed as u64);
        let lang = ["en", "pt", "es"][seed / 2 % 3];
        let commands = commands(lang);
        assert!(commands.len() > 30, "{commands:?}");
        let line = |_| match random.bool() {
            true => format!("{} {}\n", random.choice(&commands).unwrap(), random.choice(ARGUMENTS).unwrap()),
            false => format!("{}\n", random.choice(ANSWERS).unwrap()),
        };
        let typed: String = (0..150).map(line).collect();
        let sandbox = Sandbox::new();
        let args = [OPENINGS[seed % OPENINGS.len()], &["--lang", lang]].concat();
        let run = sandbox.file("a.toml", LESSON).run(&args, &typed).succeeds();
        let shown = run.stdout + &run.stderr;
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "seed {seed}: {shown:?}");

        sandbox.run(&[], "").succeeds();
        let attempts =
            |sandbox: &Sandbox| sandbox.run(&["progress", "--json"], "").json()["attempts"].as_u64();
        let elsewhere = Sandbox::new();
        elsewhere.file("a.json", sandbox.run(&["progress", "export"], "").succeeds().stdout);
        elsewhere.run(&["progress", "import", "a.json"], "").succeeds();
        assert_eq!(attempts(&elsewhere).unwrap(), attempts(&sandbox).unwrap(), "seed {seed}");
    }
}
