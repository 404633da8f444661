//! Each module imports only those above it, and only the last two touch the world outside.

use std::path::{Path, PathBuf};

const LAYERS: [&str; 12] = [
    "chess", "search", "text", "source", "exercise", "lesson", "drill", "progress", "teacher", "tutor",
    "store", "cli",
];
const PURE: usize = 10;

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
    ];
    for layer in &LAYERS[..PURE] {
        assert_eq!(find(layer, &outside.map(str::to_owned)), [""; 0]);
    }
}
