//! Line editing with rustyline: history, Tab and pasted lines.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::ErrorKind;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::DefaultHistory;
use rustyline::{ColorMode, CompletionType, Config, Context};

use super::Typed;
use crate::chess::fold;
use crate::cli::output;
use crate::text::steers;

pub struct Editor {
    editor: rustyline::Editor<Commands, DefaultHistory>,
    /// The later lines of a paste, each an answer of its own.
    pasted: VecDeque<Typed>,
}

impl Editor {
    pub fn new() -> Option<Self> {
        // Only in that mode does the `Highlighter` below see the line. It adds no colour.
        let config =
            Config::builder().color_mode(ColorMode::Forced).completion_type(CompletionType::List).build();
        Some(Self { editor: rustyline::Editor::with_config(config).ok()?, pasted: VecDeque::new() })
    }

    pub fn read(&mut self, prompt: &str, completions: &[String]) -> Typed {
        let line = match self.pasted.pop_front() {
            Some(line) => {
                let text = if let Typed::Text(text) = &line { text.as_str() } else { "" };
                let _ = output::write(&format!("{prompt}{text}\n"));
                line
            }
            None => self.edit(prompt, completions),
        };
        if let Typed::Text(text) = &line {
            let _ = self.editor.add_history_entry(text);
        }
        line
    }

    fn edit(&mut self, prompt: &str, completions: &[String]) -> Typed {
        self.editor.set_helper(Some(Commands(completions.to_vec())));
        match self.editor.readline(prompt) {
            Ok(text) => {
                self.pasted.extend(text.lines().map(Typed::of));
                self.pasted.pop_front().unwrap_or_else(|| Typed::of(""))
            }
            Err(ReadlineError::Interrupted | ReadlineError::Signal(_)) => Typed::Interrupted,
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => Typed::NotText,
            Err(_) => Typed::End,
        }
    }
}

/// What Tab may offer. It never holds an answer.
struct Commands(Vec<String>);

impl Completer for Commands {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = fold(&line[..cursor]);
        Ok((0, self.0.iter().filter(|command| fold(command).starts_with(&typed)).cloned().collect()))
    }
}

impl rustyline::hint::Hinter for Commands {
    type Hint = String;
}

/// The editor writes to the terminal by itself, so what it shows is put right here.
impl Highlighter for Commands {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        line.replace(steers, "").into()
    }

    fn highlight_char(&self, line: &str, _: usize, _: CmdKind) -> bool {
        line.contains(steers)
    }

    /// Its own prompts, such as `(reverse-i-search)`, are English. The cursor needs their width kept.
    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, is_ours: bool) -> Cow<'b, str> {
        let Some((label, rest)) = prompt.split_once(')').filter(|_| !is_ours) else { return prompt.into() };
        let sign = match label.split_once(' ') {
            Some(("(arg:", times)) => &format!("×{times}"),
            Some(_) => "Ctrl-R ✗",
            None => "Ctrl-R",
        };
        format!("{sign:>width$} {}", rest.replace(steers, ""), width = label.len()).into()
    }
}

impl rustyline::validate::Validator for Commands {}
impl rustyline::Helper for Commands {}
