//! `--help` in the learner's language: clap's own English is replaced, and examples are added.

use clap::builder::Styles;
use clap::builder::styling::Style;
use clap::{Arg, ArgAction, Command};

use crate::text::{Lang, Text, msg};

/// Gives the program and each of its commands their help.
pub fn complete(program: Command, lang: Lang) -> Command {
    let flag = |name: &'static str, short, action, about: Text| {
        let flag = Arg::new(name).long(name).short(short).action(action);
        flag.help(about.plain(lang)).help_heading(msg!("help-everywhere").plain(lang))
    };
    let [first_steps, examples] =
        [msg!("help-first-steps"), msg!("help-example-lines")].map(|it| it.plain(lang));
    let first_steps: Vec<String> = first_steps
        .lines()
        .filter_map(|line| line.split_once('|'))
        .map(|(words, what)| format!("{words:<19}{}", what.trim()))
        .collect();
    let bold = Style::new().bold();
    let program = program
        .styles(Styles::plain().header(bold).usage(bold).literal(bold))
        .max_term_width(110)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help, msg!("help-help")).global(true))
        .arg(flag("version", 'V', ArgAction::Version, msg!("help-version")))
        .mut_subcommands(|command| {
            let own =
                examples.lines().filter(|example| example.split(' ').next() == Some(command.get_name()));
            let own: Vec<String> = own.map(str::to_owned).collect();
            with_examples(command, &own, lang)
        });
    translate(with_examples(program, &first_steps, lang), lang)
}

/// The examples follow whatever else the command has to say.
fn with_examples(command: Command, examples: &[String], lang: Lang) -> Command {
    let said = command.get_after_help().map(|said| format!("{said}\n\n")).unwrap_or_default();
    if examples.is_empty() || said.contains("  chess-tutor ") {
        return command;
    }
    let lines: String = examples.iter().map(|example| format!("\n  chess-tutor {example}")).collect();
    command.after_help(format!("{said}{}{lines}", heading(msg!("help-examples"), lang)))
}

fn heading(text: Text, lang: Lang) -> String {
    let bold = Style::new().bold();
    format!("{bold}{}:{bold:#}", text.plain(lang))
}

fn translate(command: Command, lang: Lang) -> Command {
    let usage = heading(msg!("help-usage"), lang);
    command
        .help_template(format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(msg!("help-commands").plain(lang))
        .subcommand_value_name(msg!("help-command-value").plain(lang))
        .mut_args(|arg| translate_argument(arg, lang))
        .mut_subcommands(|command| translate(command, lang))
}

fn translate_argument(arg: Arg, lang: Lang) -> Arg {
    let heading = if arg.is_positional() { msg!("help-arguments") } else { msg!("help-options") };
    let heading = arg.get_help_heading().map_or_else(|| heading.plain(lang), str::to_owned);
    if !arg.get_action().takes_values() {
        return arg.help_heading(heading);
    }
    let listed = arg.get_possible_values().into_iter().filter(|value| !value.is_hide_set());
    let values: Vec<String> = listed.map(|value| value.get_name().to_owned()).collect();
    let mut about = arg.get_help().map(ToString::to_string).unwrap_or_default();
    if !values.is_empty() && !arg.is_hide_possible_values_set() {
        about += &format!(" [{}]", values.join(", "));
    }
    if let Some(value) = arg.get_default_values().first().filter(|_| !arg.is_hide_default_value_set()) {
        about += &format!(" [{}]", msg!("help-default", value = &*value.to_string_lossy()).plain(lang));
    }
    arg.help_heading(heading)
        .help(about.trim().to_owned())
        .hide_possible_values(true)
        .hide_default_value(true)
}

/// The help or the version that clap has made ready.
pub fn page(shown: &clap::Error, lang: Lang, coloured: bool) -> String {
    let page = shown.render();
    with_options(&if coloured { page.ansi().to_string() } else { page.to_string() }, lang)
}

/// Translates the one word of a usage line that clap has no setting for.
pub fn with_options(usage: &str, lang: Lang) -> String {
    usage.replace("[OPTIONS]", &format!("[{}]", msg!("help-options").plain(lang).to_uppercase()))
}
