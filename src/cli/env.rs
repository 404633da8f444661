//! What every command runs in: a language, a learner, a data folder and somewhere to write.

use std::cell::{OnceCell, RefCell};
use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::failure::Failure;
use super::globals::Globals;
use super::paint::{self, Canvas, Painter, Surface};
use super::{locale, output};
use crate::app::{Choices, Look, Screen};
use crate::progress::{Millis, Name};
use crate::store::database::Database;
use crate::text::{Block, Diagram, Lang, Text, Voice};

pub struct Env {
    pub lang: Lang,
    /// As given by `--learner`.
    pub learner: Option<String>,
    /// The data folder, which may not exist yet.
    pub home: PathBuf,
    /// Chosen for this run, which beats what was saved.
    pub chosen: Choices,
    /// Read only when wanted, so that a command for programs never opens the database.
    saved: OnceCell<Choices>,
    stdout: Surface,
    stderr: Surface,
    painter: RefCell<Painter>,
}

pub fn now() -> Millis {
    jiff::Timestamp::now().as_millisecond()
}

impl Env {
    pub fn new(globals: Globals) -> Self {
        let mut env = Self {
            lang: Lang::default(),
            learner: globals.learner,
            home: data_folder(),
            chosen: globals.choices,
            saved: OnceCell::new(),
            stdout: Surface::detect(&std::io::stdout(), globals.color),
            stderr: Surface::detect(&std::io::stderr(), globals.color),
            painter: RefCell::default(),
        };
        env.lang = env.chosen_lang().unwrap_or_else(locale::language);
        env
    }

    /// The language that the user has asked for, in this run or an earlier one.
    pub fn chosen_lang(&self) -> Option<Lang> {
        self.chosen.lang.or_else(|| self.saved().lang)
    }

    /// The learner that `--learner` names, or else the one with no name.
    pub fn name(&self) -> Result<Name, Failure> {
        self.learner.as_deref().map_or_else(|| Ok(Name::default()), Name::parse).map_err(Failure::Usage)
    }

    fn saved(&self) -> Choices {
        let read = |name: Name| Choices::saved(Database::peek(&self.home, &name, Choices::KEYS));
        *self.saved.get_or_init(|| self.name().map(read).unwrap_or_default())
    }

    fn look(&self) -> Look {
        self.chosen.or(self.saved()).look(self.lang)
    }

    pub fn voice(&self) -> Voice {
        self.look().voice
    }

    pub fn screen(&self) -> Screen {
        self.stdout.window().map_or(Screen::Endless, |window| Screen::Window { rows: window.rows })
    }

    /// What standard output is, and can show.
    pub fn stdout(&self) -> Surface {
        self.stdout
    }

    /// What standard error is, and can show.
    pub fn stderr(&self) -> Surface {
        self.stderr
    }

    /// Lays out on standard output everything that comes before the next prompt.
    pub fn show(&self, blocks: &[Block]) -> Result<(), Failure> {
        self.paint(self.look(), blocks, None)
    }

    /// The same in a conversation, whose `live` board is kept in view.
    pub fn paint(
        &self,
        Look { voice, style, theme }: Look,
        blocks: &[Block],
        live: Option<Diagram>,
    ) -> Result<(), Failure> {
        let canvas = Canvas { surface: self.stdout, window: self.stdout.window(), voice, style, theme };
        output::write_painted(&self.painter.borrow_mut().page(blocks, live, canvas))
    }

    /// Writes a paragraph to standard output.
    pub fn say(&self, text: &Text) -> Result<(), Failure> {
        output::write_painted(&paint::paragraph(text, self.lang, self.stdout))
    }

    /// Writes plain text or data to standard output, with no newline added, and flushes it.
    pub fn write(&self, text: &str) -> Result<(), Failure> {
        output::write(text)
    }

    /// Writes a paragraph to standard error.
    pub fn complain(&self, text: &Text) {
        output::write_error(&paint::paragraph(text, self.lang, self.stderr));
    }
}

fn data_folder() -> PathBuf {
    let given = std::env::var_os("CHESS_TUTOR_HOME").filter(|home| !home.is_empty());
    given.map(PathBuf::from).unwrap_or_else(|| {
        let platform = etcetera::base_strategy::choose_native_strategy();
        platform.map_or_else(|_| ".chess-tutor".into(), |folders| folders.data_dir().join("chess-tutor"))
    })
}
