//! `chess-tutor drill`: endless questions, or a lesson of them.

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::app::{Start, pages};
use crate::chess::Role;
use crate::cli::bar::Bar;
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::cli::repl;
use crate::drill::{self, COUNTS, LEVELS, Order, SECONDS, USUAL_COUNT};
use crate::search::Budget;
use crate::text::{Lang, Text, Word, msg};

pub fn define(lang: Lang) -> Command {
    let option =
        |name: &'static str, help: Text| Arg::new(name).long(name).value_name("N").help(help.plain(lang));
    let flag = |name: &'static str, help: Text| {
        Arg::new(name).long(name).action(ArgAction::SetTrue).help(help.plain(lang))
    };
    let levels = i64::from(*LEVELS.start())..=i64::from(*LEVELS.end());
    let piece = move |typed: &str| {
        let names = Text::Or(Role::ALL.map(|role| Word::role(role).into()).into());
        drill::piece_named(typed).ok_or_else(|| msg!("usage-choose", values = names).plain(lang))
    };
    Command::new("drill").about(msg!("cli-about-drill").plain(lang)).args([
        Arg::new("topic")
            .num_args(0..)
            .value_name(msg!("drill-value-topic").plain(lang))
            .help(msg!("drill-help-topic").then(drill::topic_list()).plain(lang)),
        option("count", msg!("drill-help-count", usual = USUAL_COUNT))
            .value_parser(value_parser!(u64).range(COUNTS)),
        option("level", msg!("drill-help-level")).value_parser(value_parser!(u8).range(levels)),
        option("piece", msg!("drill-help-piece"))
            .value_name(msg!("drill-value-piece").plain(lang))
            .value_parser(piece),
        option("seed", msg!("drill-help-seed")).value_parser(value_parser!(u64)),
        option("seconds", msg!("drill-help-seconds")).value_parser(value_parser!(u64).range(SECONDS)),
        flag("blindfold", msg!("drill-help-blindfold")),
        flag("export", msg!("drill-help-export")),
    ])
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let words: Vec<&str> =
        matches.get_many::<String>("topic").into_iter().flatten().map(String::as_str).collect();
    let words = words.join(" ");
    if let Some(topics) = pages::topics(&words, env.screen(), env.lang) {
        return env.show(&topics);
    }
    let said = Order::parse(&words, env.lang).map_err(Failure::Usage)?;
    let number = |name| matches.get_one::<u64>(name).copied();
    let order = Order {
        topic: said.topic,
        piece: matches.get_one("piece").copied().or(said.piece),
        level: matches.get_one("level").copied().or(said.level),
        count: number("count").or(said.count),
        seconds: number("seconds").or(said.seconds),
        seed: number("seed").or(said.seed),
        blindfold: matches.get_flag("blindfold") || said.blindfold,
    };
    let order = order.checked().map_err(Failure::Usage)?;
    if matches.get_flag("export") { export(&order, env) } else { repl::run(env, Start::Drill(order)) }
}

/// A seed short enough to copy by hand.
fn fresh_seed() -> u64 {
    fastrand::u32(..).into()
}

fn export(order: &Order, env: &Env) -> Result<(), Failure> {
    if order.seconds.is_some() || order.blindfold {
        return Err(Failure::Usage(msg!("drill-export-only-questions")));
    }
    let bar = Bar::new(env, &order.title(), order.count.unwrap_or(USUAL_COUNT) + 1);
    for text in drill::export(order, order.seed.unwrap_or_else(fresh_seed), &Budget::default()) {
        let text = text.ok_or(Failure::Input(msg!("drill-no-question")))?;
        bar.aside(|| env.write(&text))?;
        bar.advance();
    }
    Ok(())
}
