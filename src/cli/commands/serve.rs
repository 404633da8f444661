//! `chess-tutor serve [LESSON]`: the tutor on a page, for one computer or for a class.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::app::LessonFiles;
use crate::app::find::{self, Named};
use crate::cli::disk::Disk;
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::page::Route;
use crate::server::{self, Classroom, Hosts, Setup};
use crate::store::class::Folder;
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
        Arg::new("class")
            .long("class")
            .value_name(msg!("serve-value-folder").plain(lang))
            .value_parser(value_parser!(PathBuf))
            .conflicts_with("lesson")
            .help(msg!("serve-help-class").plain(lang)),
        Arg::new("host")
            .long("host")
            .value_name("IP")
            .num_args(0..=1)
            .default_missing_value("0.0.0.0")
            .help(msg!("serve-help-host").plain(lang)),
        Arg::new("url").long("url").value_name("URL").help(msg!("serve-help-url").plain(lang)),
        Arg::new("no-open")
            .long("no-open")
            .action(ArgAction::SetTrue)
            .help(msg!("serve-help-no-open").plain(lang)),
    ])
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let (first, served) = lessons(matches.get_one::<String>("lesson"), env)?;
    let learner = env.learner.is_some().then(|| env.name()).transpose()?;
    let folder = matches.get_one::<PathBuf>("class");
    let [host, url] = ["host", "url"].map(|name| matches.get_one::<String>(name));
    if folder.is_none() && host.or(url).is_some() {
        return Err(Failure::Usage(msg!("serve-needs-class")));
    }
    let public = url.map(|typed| origin(typed)).transpose()?;
    let ip = host.map_or(Ok(Ipv4Addr::LOCALHOST.into()), |typed| {
        typed.parse().map_err(|_| Failure::Usage(msg!("serve-bad-host", typed = typed.as_str())))
    })?;
    let listener = listen(ip, matches.get_one("port").copied())?;
    let failed = |error: std::io::Error| Failure::Input(msg!("serve-stopped", why = &error));
    let listening = listener.local_addr().map_err(failed)?;
    let at = |ip: IpAddr| format!("http://{}/", SocketAddr::new(ip, listening.port()));
    let own = at(if ip.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { ip });
    let theirs = match &public {
        Some(origin) => format!("{origin}/"),
        None => ip.is_unspecified().then(on_the_network).flatten().map_or(own.clone(), at),
    };
    let open = |path: &PathBuf| {
        Classroom::open(Folder::make(path, env.lang)?, theirs.clone(), public.is_some() || !ip.is_loopback())
    };
    let class = folder.map(open).transpose().map_err(Failure::Input)?;
    let address = class.as_ref().map_or(own.clone(), |class| format!("{own}#/teacher/{}", class.secret()));
    env.write(&format!("{address}\n"))?;
    env.complain(&match &class {
        None => msg!("serve-running"),
        Some(_) if !ip.is_loopback() => {
            msg!("serve-class-running").then(msg!("serve-on-network", address = theirs))
        }
        Some(_) if public.is_some() => {
            msg!("serve-class-running").then(msg!("serve-behind-proxy", address = theirs))
        }
        Some(_) => msg!("serve-class-running").then(msg!("serve-only-here")),
    });
    if !matches.get_flag("no-open") && open::that_detached(&address).is_err() {
        env.complain(&msg!("serve-no-browser"));
    }
    let setup = Setup { home: env.home.clone(), lang: env.chosen.lang, learner, first, served };
    server::run(listener, Hosts::new(listening, public), setup, class).map_err(failed)
}

/// As a browser sends it: `https://chess.example.org`.
fn origin(typed: &str) -> Result<String, Failure> {
    let origin = typed.trim_end_matches('/').to_lowercase();
    let host = origin.strip_prefix("https://").or(origin.strip_prefix("http://"));
    if host.is_none_or(|host| host.is_empty() || host.contains(['/', '#', '?', ' '])) {
        return Err(Failure::Usage(msg!("serve-bad-url", typed = typed)));
    }
    Ok(origin)
}

/// This computer's address on the local network.
fn on_the_network() -> Option<IpAddr> {
    let is_usable = |its: &if_addrs::Interface| {
        its.is_oper_up() && !its.is_loopback() && !its.is_link_local() && its.ip().is_ipv4()
    };
    if_addrs::get_if_addrs().ok()?.into_iter().find(is_usable).map(|its| its.ip())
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

fn listen(ip: IpAddr, port: Option<u16>) -> Result<TcpListener, Failure> {
    let bind = |port| TcpListener::bind((ip, port));
    let bound = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind);
    let port = port.unwrap_or(0).to_string();
    bound.map_err(|error| {
        Failure::Input(match error.kind() {
            ErrorKind::AddrInUse => msg!("serve-port-taken", port = port),
            ErrorKind::AddrNotAvailable => msg!("serve-bad-host", typed = ip.to_string()),
            _ => msg!("serve-cannot-listen", port = port, why = &error),
        })
    })
}
