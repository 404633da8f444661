//! What an output stream is, and what it can show.

use std::io::IsTerminal;

use clap::ColorChoice;

use crate::text::Markup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    terminal: bool,
    dumb: bool,
    coloured: bool,
}

impl Surface {
    pub fn detect(stream: &impl IsTerminal, color: ColorChoice) -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let (terminal, dumb) = (stream.is_terminal(), variable("TERM") == "dumb");
        let coloured = match color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => terminal && !dumb && variable("NO_COLOR").is_empty(),
        };
        Self { terminal, dumb, coloured }
    }

    pub fn is_terminal(self) -> bool {
        self.terminal
    }

    /// Whether the cursor can be moved, as a line editor or a progress bar needs.
    pub fn has_cursor(self) -> bool {
        self.terminal && !self.dumb
    }

    pub fn has_colour(self) -> bool {
        self.coloured
    }

    pub fn paragraph(self, text: &Markup) -> String {
        format!("{text}\n")
    }
}
