//! The manual's commands run, its transcripts are true, and its links lead somewhere.
#![cfg(unix)]

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::harness::{Sandbox, manual};

const STUDY: &str =
    "[Event \"Forks\"]\n[FEN \"r3k3/8/8/1N6/8/8/7P/4K3 w - - 0 1\"]\n\n1. Nc7+ Kd7 2. Nxa8 *\n";
const GAME: &str = "[White \"Ana Silva\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
const PUZZLES: &str =
    "PuzzleId,FEN,Moves,Rating,Themes\na,r2k4/8/8/1N6/8/8/7P/4K3 b - - 0 1,d8e8 b5c7 e8d7 c7a8,900,fork\n";

/// A folder with the files that the examples take for granted, less any that `script` is about to write.
fn desk(script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let lesson = manual::blocks(include_str!("../docs/reference/lesson-format.md"), "toml")[0];
    sandbox.file("taken.toml", lesson).run(&["learn", "taken.toml", "--learner", "Ana"], "e5\n").succeeds();
    let hand_in = sandbox.run(&["progress", "export", "--learner", "Ana"], "").succeeds().stdout;
    let three_steps = lesson.to_owned() + &"\n[[step]]\nkind = 'square-color'\nsquare = 'a1'\n".repeat(2);
    let files = [
        ("rooks.toml", three_steps.as_str()),
        ("homework.toml", lesson),
        ("forks.toml", lesson),
        ("study.pgn", STUDY),
        ("game.pgn", GAME),
        ("games.pgn", GAME),
        ("lichess_db_puzzle.csv.zst", PUZZLES),
        ("ana.json", &hand_in),
        ("hand-ins/ana.json", &hand_in),
    ];
    for (name, contents) in files {
        if !["new", "-o", ">"].iter().any(|verb| script.contains(&format!("{verb} {name}"))) {
            sandbox.file(name, contents);
        }
    }
    sandbox
}

/// The commands of `sh` blocks and of the running text, but for those with a `PLACEHOLDER` and those that never end.
fn commands(page: &str) -> Vec<&str> {
    let in_blocks = manual::blocks(page, "sh").into_iter().flat_map(str::lines);
    let in_text = page.lines().flat_map(|line| line.split('`').skip(1).step_by(2));
    let is_placeholder =
        |word: &str| word.len() > 2 && word.trim_matches(['[', ']', '…']).chars().all(char::is_uppercase);
    in_blocks
        .chain(in_text)
        .filter(|line| line.split(' ').next() == Some("chess-tutor"))
        .filter(|line| !line.split(' ').any(is_placeholder) && !line.contains("--watch"))
        .filter(|line| !line.starts_with("chess-tutor serve"))
        .collect()
}

#[test]
fn every_command_runs() {
    let pages = manual::pages();
    let commands: BTreeSet<&str> = pages.iter().flat_map(|(_, page)| commands(page)).collect();
    assert!(commands.len() > 20, "{commands:?}");
    for command in commands {
        let folder = command.rsplit_once("> ").and_then(|(_, path)| path.rsplit_once('/'));
        let script = format!("mkdir -p {} && {command}", folder.map_or(".", |(folder, _)| folder));
        let output = desk(command).shell(&script);
        assert_eq!(output.status, 0, "{command}\n{}", output.stdout);
    }
}

#[test]
fn every_transcript_is_what_the_program_prints() {
    let mut count = 0;
    for (_, page) in manual::pages() {
        for block in manual::blocks(&page, "console") {
            let sandbox = desk(block);
            for exchange in format!("\n{block}").split("\n$ ").skip(1) {
                let (command, printed) = exchange.split_once('\n').unwrap_or((exchange, ""));
                assert_eq!(sandbox.shell(command).stdout.trim_end(), printed.trim_end(), "{command}");
                count += 1;
            }
        }
    }
    assert!(count > 1, "only {count} transcripts were found");
}

/// The anchors of a page's headings, as GitHub makes them.
fn anchors(path: &Path) -> Vec<String> {
    let page = std::fs::read_to_string(path).unwrap();
    let headings = page.lines().filter(|line| line.starts_with('#'));
    let words = headings.map(|line| line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-"));
    words.map(|words| words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")).collect()
}

#[test]
fn every_link_leads_somewhere_and_the_readme_to_every_page() {
    let pages = manual::pages();
    for (path, page) in &pages {
        let links = page.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target: PathBuf = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{link} in {path:?}");
            assert!(
                anchor.is_empty() || anchors(&target).iter().any(|its| its == anchor),
                "{link} in {path:?}"
            );
        }
        let name = path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap().display().to_string();
        assert!(name == "README.md" || include_str!("../README.md").contains(&format!("({name})")), "{name}");
    }
}
