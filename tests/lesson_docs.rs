//! The lessons in the docs are proved.

use std::collections::BTreeSet;

use crate::harness::Sandbox;
use crate::harness::manual::{self, blocks};
use serde_json::Value;

const FORMAT: &str = include_str!("../docs/reference/lesson-format.md");

/// The steps of a page's examples. One that starts at `[[step]]` is given a title.
fn proved_steps(page: &str) -> Vec<Value> {
    let sandbox = Sandbox::new();
    let mut steps = Vec::new();
    for example in blocks(page, "toml").into_iter().filter(|example| example.contains("[[step]]")) {
        let title = if example.starts_with("[[step]]") { "title = \"1\"\n" } else { "" };
        let output = sandbox
            .file("example.toml", format!("{title}{example}"))
            .run(&["check", "--json", "example.toml"], "");
        let report = output.json();
        assert_eq!(report["problems"], serde_json::json!([]), "{example}");
        steps.extend(report["steps"].as_array().unwrap().iter().cloned());
    }
    steps
}

#[test]
fn every_lesson_in_the_docs_passes_check() {
    assert!(manual::pages().iter().map(|(_, page)| proved_steps(page).len()).sum::<usize>() > 25);
}

#[test]
fn the_reference_has_a_row_and_an_example_for_every_kind() {
    let sandbox = Sandbox::new();
    sandbox.file("a.toml", "title = 'a'\n[[step]]\nkind = 'something-else'");
    let report = sandbox.run(&["check", "--json", "a.toml"], "").json();
    let (_, listed) = report["problems"][0]["message"].as_str().unwrap().split_once("these: ").unwrap();
    let kinds: BTreeSet<_> = listed
        .split('.')
        .next()
        .unwrap()
        .split([' ', ','])
        .filter(|word| !["", "or"].contains(word))
        .collect();
    let steps = proved_steps(FORMAT);
    assert_eq!(steps.iter().map(|step| step["kind"].as_str().unwrap()).collect::<BTreeSet<_>>(), kinds);
    assert!(kinds.iter().all(|kind| FORMAT.contains(&format!("\n| `{kind}` |"))));
}

#[test]
fn the_hash_is_the_one_that_the_reference_describes() {
    let lines = blocks(FORMAT, "text").pop().unwrap().trim_end();
    let fnv = lines
        .bytes()
        .fold(0xcbf29ce484222325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100000001b3));
    assert_eq!(proved_steps(FORMAT)[0]["hash"], format!("{fnv:016x}"));
    assert!(FORMAT.contains(&format!("`{fnv:016x}`")), "{fnv:016x}");
}

#[test]
fn the_reference_shows_a_problem_as_check_draws_it() {
    let sandbox = Sandbox::new();
    sandbox.file("rooks.toml", blocks(FORMAT, "toml")[0].replace("square = \"e4\"", "square = \"d4\""));
    assert_eq!(sandbox.run(&["check", "rooks.toml"], "").stderr.trim(), blocks(FORMAT, "text")[0].trim());
}
