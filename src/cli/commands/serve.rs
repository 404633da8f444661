//! `chess-tutor serve [LESSON]`: the tutor on a page.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::app::LessonFiles;
use crate::app::find::{self, Named};
use crate::cli::disk::Disk;
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::page::Route;
use crate::server::{self, Setup};
use crate::text::{Lang, msg};

/// A browser keeps its settings by the address, so the same port is used whenever it is free.
const USUAL_PORT: u16 = 8064;

pub fn define(lang: Lang) -> Command {
    Command::new("serve").about(msg!("cli-about-serve").plain(lang)).args([
        Arg::new("lesson")
            .value_name(msg!("learn-value-lesson").plain(lang))
            .help(msg!("learn-help-lesson").plain(lang)),
        Arg::new("port")
            .long("port")
            .value_name("N")
            .value_parser(value_parser!(u16))
            .help(msg!("serve-help-port", usual = USUAL_PORT.to_string()).plain(lang)),
        Arg::new("no-open")
            .long("no-open")
            .action(ArgAction::SetTrue)
            .help(msg!("serve-help-no-open").plain(lang)),
    ])
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let (first, served) = lessons(matches.get_one::<String>("lesson"), env)?;
    let learner = env.learner.is_some().then(|| env.name()).transpose()?;
    let listener = listen(matches.get_one("port").copied())?;
    let failed = |error: std::io::Error| Failure::Input(msg!("serve-stopped", why = &error));
    let address = format!("http://{}/", listener.local_addr().map_err(failed)?);
    env.write(&format!("{address}\n"))?;
    env.complain(&msg!("serve-running"));
    if !matches.get_flag("no-open") && open::that_detached(&address).is_err() {
        env.complain(&msg!("serve-no-browser"));
    }
    server::run(listener, Setup { home: env.home.clone(), lang: env.chosen.lang, learner, first, served })
        .map_err(failed)
}

/// Where the page opens, and the teacher's lessons that it may show.
fn lessons(name: Option<&String>, env: &Env) -> Result<(Route, LessonFiles), Failure> {
    let Some(name) = name else { return Ok((Route::Home, LessonFiles::default())) };
    let disk = Disk::new(env);
    Ok(match find::lesson(name, env.lang, &disk).map_err(Failure::Input)? {
        Named::BuiltIn(at) => (Route::of_course(at), LessonFiles::default()),
        Named::Path => {
            let served = disk.prove(Path::new(name), env.lang)?;
            (if served.lessons.len() == 1 { Route::of_served() } else { Route::Home }, served)
        }
    })
}

fn listen(port: Option<u16>) -> Result<TcpListener, Failure> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let bound = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind);
    let port = port.unwrap_or(0).to_string();
    bound.map_err(|error| {
        Failure::Input(match error.kind() {
            ErrorKind::AddrInUse => msg!("serve-port-taken", port = port),
            _ => msg!("serve-cannot-listen", port = port, why = &error),
        })
    })
}
