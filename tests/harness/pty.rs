//! The real binary on a pseudo-terminal, with keys going in and the screen's bytes coming out.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use rexpect::process::{PtyProcess, WaitStatus};

use super::Sandbox;

/// Reached only by a test that is failing.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    process: PtyProcess,
    keyboard: File,
    screen: Receiver<Vec<u8>>,
    /// Shown, and not yet returned by [`Terminal::until`].
    unread: Vec<u8>,
    sandbox: Sandbox,
}

impl Sandbox {
    /// Starts the program in a window of this many columns and rows.
    pub fn terminal(self, args: &[&str], (columns, rows): (u16, u16)) -> Terminal {
        let program = self.command(args);
        let mut shell = Command::new("sh");
        let setup = format!("stty echo cols {columns} rows {rows} && tty > tty && exec \"$@\"");
        shell.args(["-c", &setup, "sh"]).arg(program.get_program()).args(args).current_dir(self.path(""));
        for (name, value) in program.get_envs() {
            match value {
                Some(value) => shell.env(name, value),
                None => shell.env_remove(name),
            };
        }
        let mut process = PtyProcess::new(shell).unwrap();
        process.set_kill_timeout(Some(1000));
        let keyboard = process.get_file_handle().unwrap();
        let mut output = process.get_file_handle().unwrap();
        let (sender, screen) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(count @ 1..) = output.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Terminal { process, keyboard, screen, unread: Vec::new(), sandbox: self }
    }
}

impl Terminal {
    pub fn press(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.keyboard.write_all(keys.as_ref()).unwrap();
        self
    }

    /// Waits for `text`, and returns all that was shown up to its end, escape codes included.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        loop {
            if let Some(at) = self.unread.windows(text.len()).position(|bytes| bytes == text.as_bytes()) {
                let shown: Vec<u8> = self.unread.drain(..at + text.len()).collect();
                return String::from_utf8_lossy(&shown).into_owned();
            }
            match self.screen.recv_timeout(PATIENCE) {
                Ok(bytes) => self.unread.extend(bytes),
                Err(why) => {
                    panic!("no {text:?} ({why}) in:\n{}", visible(&String::from_utf8_lossy(&self.unread)))
                }
            }
        }
    }

    pub fn resize(&mut self, (columns, rows): (u16, u16)) {
        let script = format!("stty cols {columns} rows {rows} < \"$(cat tty)\"");
        assert!(
            Command::new("sh")
                .args(["-c", &script])
                .current_dir(self.sandbox.path(""))
                .status()
                .unwrap()
                .success()
        );
    }

    /// Waits for the program to end, and returns its exit status.
    #[track_caller]
    pub fn status(mut self) -> i32 {
        loop {
            match self.screen.recv_timeout(PATIENCE) {
                Ok(bytes) => self.unread.extend(bytes),
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
                Err(_) => panic!("it goes on:\n{}", String::from_utf8_lossy(&self.unread)),
            }
        }
        match self.process.wait().unwrap() {
            WaitStatus::Exited(_, status) => status,
            other => panic!("{other:?}"),
        }
    }
}

/// What a person sees of `shown`: no escape codes and no carriage returns.
pub fn visible(shown: &str) -> String {
    let mut parts = shown.split('\x1b');
    let first = parts.next().into_iter();
    let rest =
        parts.map(|part| part.split_once(|c: char| c.is_ascii_alphabetic()).map_or("", |(_, text)| text));
    first.chain(rest).collect::<String>().replace('\r', "")
}
