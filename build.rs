//! `include_dir!` does not tell Cargo about the files that it builds in.

fn main() -> std::io::Result<()> {
    use std::io::Write;
    let folders = ["lessons", "locales", "web/page"];
    folders.iter().try_for_each(|folder| writeln!(std::io::stdout(), "cargo::rerun-if-changed={folder}"))
}
