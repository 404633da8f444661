//! `include_dir!` does not tell Cargo about the files that it builds in.

fn main() -> std::io::Result<()> {
    use std::io::Write;
    writeln!(std::io::stdout(), "cargo::rerun-if-changed=lessons\ncargo::rerun-if-changed=locales")
}
