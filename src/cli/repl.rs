//! The loop: read a line, give it to the application, and paint the frame that comes back.

use std::time::{Duration, Instant};

use jiff::tz::TimeZone;

use super::disk::Disk;
use super::env::{Env, now};
use super::failure::Failure;
use super::input::{Keyboard, Typed};
use super::{interrupt, locale, problems};
use crate::app::{App, Frame, FrontEnd, Input, Notice, Start};
use crate::search::Budget;
use crate::store::database::Database;

/// Nobody reads a prompt and types a line in less than this.
const ALREADY_WAITING: Duration = Duration::from_millis(400);

/// Runs the REPL until the learner quits, the input ends or what `start` opened is over.
pub fn run(env: &mut Env, start: Start) -> Result<(), Failure> {
    let mut keyboard = Keyboard::new(env);
    let interactive = keyboard.interactive();
    let front_end = FrontEnd {
        learner: env.name()?,
        progress: Box::new(Database::open(&env.home)),
        files: Box::new(Disk::new(env)),
        choices: env.chosen,
        lang: locale::language(),
        interactive,
        screen: env.screen(),
        zone: TimeZone::system(),
        seed: fastrand::u64(..),
        budget: if interactive { Budget::default().stoppable(interrupt::flag()) } else { Budget::default() },
    };
    let (mut app, mut frame) = App::start(front_end, start, now())?;
    loop {
        paint(&frame, env)?;
        if frame.expects.is_none() {
            return Ok(());
        }
        let input = read(&frame, &mut keyboard);
        app.screen = env.screen();
        frame = app.handle(input, now());
    }
}

fn paint(frame: &Frame, env: &mut Env) -> Result<(), Failure> {
    env.lang = frame.look.voice.lang;
    if interrupt::take() {
        // The terminal has echoed the ^C that stopped a search.
        env.write("\n")?;
    }
    for notice in &frame.notices {
        match notice {
            Notice::Warning(text) => env.complain(text),
            Notice::Faulty(file) => problems::tell(&file.source, &file.problems, env),
        }
    }
    if frame.blocks.is_empty() { Ok(()) } else { env.paint(frame.look, &frame.blocks, frame.board.clone()) }
}

fn read(frame: &Frame, keyboard: &mut Keyboard) -> Input {
    let lang = frame.look.voice.lang;
    let prompt = format!("{}> ", frame.prompt.plain(lang));
    // Tab offers commands, and never an answer.
    let completions: Vec<String> = frame.commands.iter().map(|command| command.word.shown(lang)).collect();
    loop {
        let asked = Instant::now();
        return match keyboard.read(&prompt, &completions) {
            Typed::Text(text) => Input::Line { text, typed_ahead: asked.elapsed() < ALREADY_WAITING },
            Typed::Interrupted => continue,
            Typed::TooLong => Input::TooLong,
            Typed::NotText => Input::NotText,
            Typed::End => Input::End,
        };
    }
}
