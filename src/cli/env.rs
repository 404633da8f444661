//! What every command runs in: a language, a learner, a data folder and somewhere to write.

use std::cell::{OnceCell, RefCell};
use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::args::Globals;
use super::learner::{self, Choices};
use super::paint::{self, Look, Painter, Surface};
use super::{Failure, output};
use crate::text::{Block, BoardStyle, Diagram, Lang, Text, Theme, Voice};

pub struct Env {
    pub lang: Lang,
    /// As given by `--learner`.
    pub learner: Option<String>,
    /// The data folder, which may not exist yet.
    pub home: PathBuf,
    /// Chosen for this run, which beats what was saved.
    chosen: Choices,
    /// Read only when wanted, so that a command for programs never opens the database.
    saved: OnceCell<Choices>,
    stdout: Surface,
    stderr: Surface,
    painter: RefCell<Painter>,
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
        env.pick_language();
        env
    }

    fn pick_language(&mut self) {
        self.lang = self.choice(|choices| choices.lang).or_else(system_language).unwrap_or_default();
    }

    /// What this run was given, as against what was saved.
    pub fn chosen(&self) -> Choices {
        self.chosen
    }

    /// Hands the keyboard to another learner, whose own saved choices then hold.
    pub fn switch(&mut self, learner: String) {
        self.learner = Some(learner);
        (self.chosen, self.saved) = Default::default();
        self.pick_language();
    }

    fn choice<T>(&self, of: fn(&Choices) -> Option<T>) -> Option<T> {
        let saved = || self.saved.get_or_init(|| learner::saved_choices(&self.home, self.learner.as_deref()));
        of(&self.chosen).or_else(|| of(saved()))
    }

    pub fn board(&self) -> BoardStyle {
        self.choice(|choices| choices.board).unwrap_or_default()
    }

    pub fn theme(&self) -> Theme {
        self.choice(|choices| choices.theme).unwrap_or_default()
    }

    /// Makes these choices for the rest of this run. Saving them is the caller's business.
    pub fn choose(&mut self, Choices { lang, board, theme }: Choices) {
        let old = self.chosen;
        self.chosen =
            Choices { lang: lang.or(old.lang), board: board.or(old.board), theme: theme.or(old.theme) };
        self.pick_language();
    }

    /// What is in force, whether it was chosen for this run or saved.
    pub fn choices(&self) -> Choices {
        let board = self.choice(|choices| choices.board);
        let theme = self.choice(|choices| choices.theme);
        Choices { lang: self.choice(|choices| choices.lang), board, theme }
    }

    /// The language, with moves said in full if the style is `words`.
    pub fn voice(&self) -> Voice {
        Voice { lang: self.lang, spoken: self.board() == BoardStyle::Words }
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
        self.show_turn(self.voice(), blocks, None)
    }

    /// The same in a conversation, whose `standing` board is kept in view.
    pub fn show_turn(
        &self,
        voice: Voice,
        blocks: &[Block],
        standing: Option<Diagram>,
    ) -> Result<(), Failure> {
        let surface = self.stdout;
        let style = self.board();
        let theme = self.theme();
        let look = Look { surface, window: surface.window(), voice, style, theme };
        output::write_painted(&self.painter.borrow_mut().page(blocks, standing, look))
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

fn system_language() -> Option<Lang> {
    // Only the first: the later ones are settings that it overrides, such as LANG under LC_ALL.
    Lang::parse(&sys_locale::get_locale()?)
}
