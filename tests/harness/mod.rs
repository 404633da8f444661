//! Runs the real binary in a temporary home, with a fixed locale.

pub mod classroom;
pub mod graded;
pub mod imported;
pub mod manual;
#[cfg(unix)]
pub mod pty;
pub mod server;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_chess-tutor");

/// A working folder and a data folder, which last for any number of runs.
pub struct Sandbox {
    root: TempDir,
    variables: Vec<(String, String)>,
}

/// What one run left behind.
#[derive(Debug)]
pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// One run in a fresh sandbox.
pub fn run(args: &[&str], stdin: impl AsRef<[u8]>) -> Output {
    Sandbox::new().run(args, stdin)
}

impl Default for Sandbox {
    fn default() -> Self {
        Self::new()
    }
}

impl Sandbox {
    pub fn new() -> Self {
        let root = TempDir::new().unwrap();
        std::fs::create_dir(root.path().join("work")).unwrap();
        Self { root, variables: Vec::new() }
    }

    /// Sets an environment variable for every run.
    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.to_owned(), value.to_owned()));
        self
    }

    /// `CHESS_TUTOR_HOME`, which the program has to create.
    pub fn home(&self) -> PathBuf {
        self.root.path().join("home")
    }

    /// Permissions do not stop root. A write version that SQLite does not know makes the file read-only for all.
    pub fn make_database_read_only(&self) {
        let path = self.home().join("progress.sqlite3");
        let mut bytes = std::fs::read(&path).unwrap();
        bytes[18] = 3;
        std::fs::write(path, bytes).unwrap();
    }

    /// A path in the working folder. Runs start there, so they can name it by `name` alone.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root.path().join("work").join(name)
    }

    /// Writes a file in the working folder, and the folders above it.
    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The program, ready to start, for a test that needs its own pipes.
    pub fn command(&self, args: &[&str]) -> Command {
        self.prepare(PROGRAM, args)
    }

    fn prepare(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        let inherited =
            "LANGUAGE LC_ALL LC_MESSAGES LC_CTYPE NO_COLOR CLICOLOR_FORCE COLORTERM XTERM_VERSION COLUMNS";
        for name in inherited.split(' ') {
            command.env_remove(name);
        }
        command.args(args).current_dir(self.path("")).env("CHESS_TUTOR_HOME", self.home());
        command.envs([("LANG", "en_US.UTF-8"), ("TERM", "xterm-256color"), ("TZ", "UTC")]);
        command.envs(self.variables.iter().cloned());
        command
    }

    /// Runs the program to its end, with `stdin` piped in.
    pub fn run(&self, args: &[&str], stdin: impl AsRef<[u8]>) -> Output {
        finish(self.command(args), stdin.as_ref())
    }

    /// Runs a shell's line, with the program on its path. Standard error is joined to standard output.
    pub fn shell(&self, line: &str) -> Output {
        let folder = Path::new(PROGRAM).parent().unwrap().display();
        let mut command = self.prepare("sh", &["-c", &format!("exec 2>&1; PATH='{folder}':$PATH; {line}")]);
        command.env("HOME", self.path(""));
        finish(command, b"")
    }
}

fn finish(mut command: Command, stdin: &[u8]) -> Output {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may end without reading it all.
        scope.spawn(move || pipe.write_all(stdin));
        child.wait_with_output().unwrap()
    });
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(!stderr.contains("panicked at"), "{command:?} panicked:\n{stderr}");
    let status = output.status.code().expect("the program was killed");
    Output { status, stdout: String::from_utf8(output.stdout).unwrap(), stderr }
}

impl Output {
    /// Asserts the exit status.
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn succeeds(self) -> Self {
        self.exits(0)
    }

    /// Asserts that standard output holds `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "no {text:?} in:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(!self.stdout.contains(text), "{text:?} is in:\n{}", self.stdout);
        self
    }

    /// Asserts that standard error holds `text`.
    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "no {text:?} in stderr:\n{}", self.stderr);
        self
    }

    /// Standard output as one JSON value.
    #[track_caller]
    pub fn json(&self) -> Value {
        self.parse(&self.stdout)
    }

    /// Standard output as JSON Lines.
    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| self.parse(line)).collect()
    }

    #[track_caller]
    fn parse(&self, json: &str) -> Value {
        serde_json::from_str(json).unwrap_or_else(|error| panic!("{error} in {json:?}\n{}", self.stderr))
    }
}
