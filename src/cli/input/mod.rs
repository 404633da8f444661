//! The lines that a learner types, from a line editor, a plain terminal or a pipe.

mod editor;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use super::{Env, interrupt, output};
pub use crate::source::LONGEST_LINE;
use crate::source::{BadLine, LineStream};
use crate::text::printable;
use editor::Editor;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// Without its line ending or any control character.
    Text(String),
    /// Ctrl-C, which has cleared the line.
    Interrupted,
    TooLong,
    NotText,
    /// Ctrl-D, the end of the input, or a closed output.
    End,
}

impl Line {
    fn of(text: &str) -> Self {
        if text.len() > LONGEST_LINE { Self::TooLong } else { Self::Text(printable(text)) }
    }
}

enum Source {
    Editor(Box<Editor>),
    /// Lines come from another thread, so that Ctrl-C is noticed while waiting for one.
    Plain(Receiver<Line>),
}

pub struct Input {
    source: Source,
    /// A person is typing, and sees the output as it comes.
    interactive: bool,
}

impl Input {
    pub fn new(env: &Env) -> Self {
        let interactive = io::stdin().is_terminal() && env.stdout().is_terminal();
        if interactive {
            interrupt::flag();
        }
        let editor = (interactive && env.stdout().has_cursor()).then(Editor::new).flatten();
        let source = editor.map_or_else(|| Source::Plain(stdin_lines()), |it| Source::Editor(Box::new(it)));
        Self { source, interactive }
    }

    /// Whether a person is at a terminal, so that it makes sense to pause for them.
    pub fn interactive(&self) -> bool {
        self.interactive
    }

    /// Shows `prompt` as it is, such as `"3/9> "`, and reads a line. Tab offers only `completions`.
    pub fn read(&mut self, prompt: &str, completions: &[String]) -> Line {
        let prompt = printable(prompt);
        interrupt::take();
        let line = match &mut self.source {
            Source::Editor(editor) => editor.read(&prompt, completions),
            Source::Plain(lines) => read_plain(lines, &prompt, self.interactive),
        };
        interrupt::take();
        line
    }
}

fn stdin_lines() -> Receiver<Line> {
    let (sender, receiver) = mpsc::sync_channel(0);
    let send = move |line: Result<String, BadLine>| {
        sender.send(match line {
            Ok(text) => Line::of(&text),
            Err(BadLine::TooLong(_)) => Line::TooLong,
            Err(BadLine::NotText) => Line::NotText,
            Err(BadLine::Failed(_)) => Line::End,
        })
    };
    std::thread::spawn(move || LineStream::new(io::stdin().lock(), LONGEST_LINE).try_for_each(send));
    receiver
}

fn read_plain(lines: &Receiver<Line>, prompt: &str, interactive: bool) -> Line {
    if output::write(prompt).is_err() {
        return Line::End;
    }
    let line = loop {
        match lines.recv_timeout(Duration::from_millis(100)) {
            Ok(line) => break line,
            Err(RecvTimeoutError::Disconnected) => break Line::End,
            Err(RecvTimeoutError::Timeout) if !interrupt::take() => {}
            Err(RecvTimeoutError::Timeout) => break if interactive { Line::Interrupted } else { Line::End },
        }
    };
    // A terminal has echoed what was typed. A transcript needs it written out.
    let echo = match &line {
        Line::Text(_) | Line::TooLong | Line::NotText if interactive => String::new(),
        Line::Text(text) => format!("{text}\n"),
        _ => "\n".to_owned(),
    };
    // The line still counts: the next write reports a closed output.
    let _ = output::write(&echo);
    line
}
