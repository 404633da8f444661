//! Starting our own binary, and finding the peers'.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::{Bench, Result};

/// chess-tutor in English, with a data folder of its own.
pub fn tutor(bench: &Bench, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chess-tutor"));
    command.args(args).args(["--lang", "en"]).env("CHESS_TUTOR_HOME", bench.scratch.path().join("home"));
    command
}

/// The first of these programs that is on PATH.
pub fn on_path(names: &[&str]) -> Option<PathBuf> {
    let folders: Vec<_> = std::env::split_paths(&std::env::var_os("PATH")?).collect();
    let files = names.iter().map(|name| format!("{name}{}", std::env::consts::EXE_SUFFIX));
    files.flat_map(|file| folders.iter().map(move |folder| folder.join(&file))).find(|path| path.is_file())
}

/// The standard output of a run that must succeed.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    if !output.status.success() {
        return Err(
            format!("{command:?}: {}\n{}", output.status, String::from_utf8_lossy(&output.stderr)).into()
        );
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// A running program to write to and read from. It is ended when dropped.
pub struct Dialogue {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Dialogue {
    pub fn start(command: &mut Command) -> Result<Self> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let replies = BufReader::new(child.stdout.take().ok_or("no pipe")?);
        Ok(Self { child, replies })
    }

    pub fn process(&self) -> u32 {
        self.child.id()
    }

    pub fn send(&mut self, line: &str) -> Result {
        Ok(self.child.stdin.as_ref().ok_or("no pipe")?.write_all(format!("{line}\n").as_bytes())?)
    }

    /// All that the program writes, up to and including `end`.
    pub fn read_until(&mut self, end: &str) -> Result<String> {
        let mut text = Vec::new();
        let last = end.bytes().last().unwrap_or_default();
        while !text.ends_with(end.as_bytes()) {
            if self.replies.read_until(last, &mut text)? == 0 {
                return Err(format!("it ended before {end:?}: {}", String::from_utf8_lossy(&text)).into());
            }
        }
        Ok(String::from_utf8(text)?)
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
