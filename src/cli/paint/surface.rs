//! What an output stream is, and what it can show.

use std::io::IsTerminal;

use clap::ColorChoice;
use terminal_size::{Height, Width, terminal_size};

use super::palette::ColourDepth;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    pub(super) terminal: bool,
    pub(super) dumb: bool,
    /// Its font can be expected to have chess glyphs and block characters.
    pub(super) glyphs: bool,
    pub(super) depth: Option<ColourDepth>,
}

/// The size of a terminal, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub columns: usize,
    pub rows: usize,
}

impl Surface {
    pub fn detect(stream: &impl IsTerminal, color: ColorChoice) -> Self {
        let surface = Self::of(stream.is_terminal(), color, |name| std::env::var(name).unwrap_or_default());
        #[cfg(windows)]
        if surface.has_colour() {
            let _ = colored::control::set_virtual_terminal(true);
        }
        surface
    }

    pub(super) fn of(terminal: bool, color: ColorChoice, variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let dumb = ["dumb", "emacs", "cons25"].contains(&term.as_str());
        let coloured = match color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => terminal && !dumb && variable("NO_COLOR").is_empty(),
        };
        let many = ["256", "direct", "kitty", "alacritty", "foot", "ghostty", "wezterm"];
        let depth = match variable("COLORTERM").as_str() {
            "truecolor" | "24bit" => ColourDepth::True,
            _ if cfg!(windows) || many.iter().any(|name| term.contains(name)) => ColourDepth::Indexed,
            // xterm has 256 colours, though its TERM does not say so.
            _ if term == "xterm" && !variable("XTERM_VERSION").is_empty() => ColourDepth::Indexed,
            _ => ColourDepth::Basic,
        };
        let glyphs = terminal && !dumb && term != "linux" && !term.starts_with("vt");
        Self { terminal, dumb, glyphs, depth: coloured.then_some(depth) }
    }

    pub fn is_terminal(self) -> bool {
        self.terminal
    }

    /// Whether the cursor can be moved, as a line editor or a progress bar needs.
    pub fn has_cursor(self) -> bool {
        self.terminal && !self.dumb
    }

    pub fn has_colour(self) -> bool {
        self.depth.is_some()
    }

    /// Measured now, since a window can be resized at any time. A pipe has none.
    pub fn window(self) -> Option<Window> {
        self.terminal.then(|| {
            let (Width(columns), Height(rows)) = terminal_size().unwrap_or((Width(80), Height(24)));
            Window { columns: columns.into(), rows: rows.into() }
        })
    }
}
