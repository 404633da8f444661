//! Each module imports only those above it, and only the last three touch the world outside.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

const LAYERS: [&str; 16] = [
    "chess", "search", "text", "source", "exercise", "lesson", "drill", "progress", "teacher", "class",
    "tutor", "app", "page", "store", "server", "cli",
];
const PURE: usize = 13;

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Each line of a layer's code that holds one of `needles`, leaving out comments and tests.
fn find(layer: &str, needles: &[String]) -> Vec<String> {
    let mut found = Vec::new();
    for path in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer)) {
        if path.iter().any(|part| part == "tests" || part == "tests.rs") {
            continue;
        }
        let text = std::fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        let guilty = lines.filter(|line| needles.iter().any(|needle| line.contains(needle)));
        found.extend(guilty.map(|line| format!("{}: {}", path.display(), line.trim())));
    }
    found
}

#[test]
fn every_module_is_a_layer() {
    let folders = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap();
    for name in folders.map(|entry| entry.unwrap().file_name().into_string().unwrap()) {
        assert!(LAYERS.contains(&name.as_str()) || ["lib.rs", "main.rs"].contains(&name.as_str()), "{name}");
    }
}

#[test]
fn a_layer_imports_only_those_above_it() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        // A grouped import would hide its modules from this test.
        let below: Vec<String> =
            LAYERS[depth + 1..].iter().chain(&["{"]).map(|name| format!("crate::{name}")).collect();
        assert_eq!(find(layer, &below), [""; 0]);
    }
}

#[test]
fn the_upper_layers_touch_no_file_clock_environment_or_terminal() {
    let outside = [
        "std::fs",
        "std::env",
        "std::process",
        "stdin(",
        "stdout(",
        "stderr(",
        "::now(",
        "rustyline",
        "colored",
        "rusqlite",
        "indicatif",
        "TimeZone::system",
        "fastrand::u",
        "fastrand::i",
        "fastrand::f",
        "fastrand::bool",
        "fastrand::choice",
        "fastrand::shuffle",
        "Rng::new",
        ".exists(",
        ".is_file(",
        ".is_dir(",
        "read_dir(",
        // A grouped import would hide its modules from this test.
        "std::{",
    ];
    for layer in &LAYERS[..PURE] {
        assert_eq!(find(layer, &outside.map(str::to_owned)), [""; 0]);
    }
}

/// The part of `cli` that a path below it is in: a file, a folder, or one of the commands.
fn part_of(path: &[&str]) -> String {
    match path {
        ["commands", command, ..] if *command != "mod" && !command.starts_with(char::is_uppercase) => {
            format!("commands::{command}")
        }
        _ => path[0].to_owned(),
    }
}

#[test]
fn the_files_of_the_terminal_form_no_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/cli");
    let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for path in sources(&root) {
        let module = path.strip_prefix(&root).unwrap().with_extension("");
        let module: Vec<&str> = module.iter().map(|name| name.to_str().unwrap()).collect();
        let parent = &module[..module.len().saturating_sub(1 + usize::from(module.ends_with(&["mod"])))];
        let text = std::fs::read_to_string(&path).unwrap();
        let used = uses.entry(part_of(&module)).or_default();
        for (opening, from) in [("\nuse super::", parent), ("\nuse crate::cli::", &[])] {
            for import in text.split(opening).skip(1).map(|rest| rest.split(';').next().unwrap()) {
                let (folder, names) = import.split_once('{').unwrap_or((import, ""));
                for name in names.trim_end_matches('}').split(',') {
                    let whole = format!("{folder}{}", name.trim());
                    used.insert(part_of(&[from, &whole.split("::").collect::<Vec<_>>()].concat()));
                }
            }
        }
        used.remove(&part_of(&module));
    }
    let commands: Vec<String> = uses.keys().filter(|part| part.starts_with("commands::")).cloned().collect();
    uses.get_mut("commands").unwrap().extend(commands);
    assert!(uses["repl"].contains("input") && uses["commands::play"].contains("repl"), "{uses:?}");
    // What is left after taking away, again and again, the parts that use none of the others.
    while let Some(free) = uses.iter().find(|(_, used)| !used.iter().any(|part| uses.contains_key(part))) {
        uses.remove(&free.0.clone());
    }
    assert!(uses.is_empty(), "{uses:?}");
}
