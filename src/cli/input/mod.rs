//! The lines that a learner types, from a line editor, a plain terminal or a pipe.

mod editor;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use super::env::Env;
use super::{interrupt, output};
use crate::source::LONGEST_LINE;
use crate::source::{BadLine, LineStream};
use crate::text::printable;
use editor::Editor;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    /// Without its line ending or any control character.
    Text(String),
    /// Ctrl-C, which has cleared the line.
    Interrupted,
    TooLong,
    NotText,
    /// Ctrl-D, the end of the input, or a closed output.
    End,
}

impl Typed {
    fn of(text: &str) -> Self {
        if text.len() > LONGEST_LINE { Self::TooLong } else { Self::Text(printable(text)) }
    }
}

enum Feed {
    Editor(Box<Editor>),
    /// Lines come from another thread, so that Ctrl-C is noticed while waiting for one.
    Plain(Receiver<Typed>),
}

pub struct Keyboard {
    source: Feed,
    /// A person is typing, and sees the output as it comes.
    interactive: bool,
}

impl Keyboard {
    pub fn new(env: &Env) -> Self {
        let interactive = io::stdin().is_terminal() && env.stdout().is_terminal();
        if interactive {
            interrupt::flag();
        }
        let editor = (interactive && env.stdout().has_cursor()).then(Editor::new).flatten();
        let source = editor.map_or_else(|| Feed::Plain(stdin_lines()), |it| Feed::Editor(Box::new(it)));
        Self { source, interactive }
    }

    /// Whether a person is at a terminal, so that it makes sense to pause for them.
    pub fn interactive(&self) -> bool {
        self.interactive
    }

    /// Shows `prompt` as it is, such as `"3/9> "`, and reads a line. Tab offers only `completions`.
    pub fn read(&mut self, prompt: &str, completions: &[String]) -> Typed {
        let prompt = printable(prompt);
        interrupt::take();
        let line = match &mut self.source {
            Feed::Editor(editor) => editor.read(&prompt, completions),
            Feed::Plain(lines) => read_plain(lines, &prompt, self.interactive),
        };
        interrupt::take();
        line
    }
}

fn stdin_lines() -> Receiver<Typed> {
    let (sender, receiver) = mpsc::sync_channel(0);
    let send = move |line: Result<String, BadLine>| {
        sender.send(match line {
            Ok(text) => Typed::of(&text),
            Err(BadLine::TooLong(_)) => Typed::TooLong,
            Err(BadLine::NotText) => Typed::NotText,
            Err(BadLine::Failed(_)) => Typed::End,
        })
    };
    std::thread::spawn(move || LineStream::new(io::stdin().lock(), LONGEST_LINE).try_for_each(send));
    receiver
}

fn read_plain(lines: &Receiver<Typed>, prompt: &str, interactive: bool) -> Typed {
    if output::write(prompt).is_err() {
        return Typed::End;
    }
    let line = loop {
        match lines.recv_timeout(Duration::from_millis(100)) {
            Ok(line) => break line,
            Err(RecvTimeoutError::Disconnected) => break Typed::End,
            Err(RecvTimeoutError::Timeout) if !interrupt::take() => {}
            Err(RecvTimeoutError::Timeout) => {
                break if interactive { Typed::Interrupted } else { Typed::End };
            }
        }
    };
    // A terminal has echoed what was typed. A transcript needs it written out.
    let echo = match &line {
        Typed::Text(_) | Typed::TooLong | Typed::NotText if interactive => String::new(),
        Typed::Text(text) => format!("{text}\n"),
        _ => "\n".to_owned(),
    };
    // The line still counts: the next write reports a closed output.
    let _ = output::write(&echo);
    line
}
