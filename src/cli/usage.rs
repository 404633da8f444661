//! clap's errors of usage, told in the learner's language with their repair.

use std::error::Error as _;
use std::num::{ParseFloatError, ParseIntError, TryFromIntError};

use clap::Error;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::help;
use crate::text::{Lang, Text, Word, msg};

/// What else a command may be called, above all in the learner's language.
const CALLED: [(&str, Word); 15] = [
    ("today", Word("command-today")),
    ("analyse", Word("command-analyse")),
    ("learn", Word("command-open")),
    ("lessons", Word("command-lessons")),
    ("drill", Word("command-drill")),
    ("review", Word("command-review")),
    ("play", Word("command-play")),
    ("board", Word("command-board")),
    ("progress", Word("command-progress")),
    ("new", Word("usage-word-new")),
    ("check", Word("usage-word-check")),
    ("import", Word("usage-word-import")),
    ("worksheet", Word("usage-word-worksheet")),
    ("report", Word("usage-word-report")),
    ("solve", Word("usage-word-solve")),
];

/// The word that clap has not found among the commands, and the command that it is another name for.
pub fn called(error: &Error, lang: Lang) -> Option<(String, &'static str)> {
    let typed = context(error, ContextKind::InvalidSubcommand).concat();
    let &(name, _) = CALLED.iter().find(|(name, word)| *name != typed && word.is(&typed, lang))?;
    Some((typed, name))
}

pub fn explain(error: &Error, lang: Lang) -> Text {
    let suggestions =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    // clap puts the likeliest last.
    let nearest = suggestions.into_iter().find_map(|kind| context(error, kind).pop());
    if let Some(meant) = nearest {
        // clap's usage line would take its own guess for granted.
        return msg!("usage-brief", fault = fault(error).then(msg!("usage-meant", meant = meant)));
    }
    let fault = fault(error);
    let usage = context(error, ContextKind::Usage).pop().unwrap_or_default();
    let Some(usage) = usage.find("chess-tutor").map(|start| &usage[start..]) else {
        return msg!("usage-brief", fault = fault);
    };
    let command = usage.split(' ').take_while(|word| word.starts_with(char::is_lowercase));
    let command = command.collect::<Vec<_>>().join(" ");
    msg!("usage-full", fault = fault, usage = help::with_options(usage, lang), command = command)
}

fn context(error: &Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::Strings(values)) => values.clone(),
        Some(ContextValue::None) | None => Vec::new(),
        Some(value) => vec![value.to_string()],
    }
}

fn fault(error: &Error) -> Text {
    let one = |kind| context(error, kind).join(", ");
    let each = |kind| context(error, kind).into_iter().map(Text::from).collect::<Vec<_>>();
    let arg = one(ContextKind::InvalidArg);
    let value = one(ContextKind::InvalidValue);
    let allowed = each(ContextKind::ValidValue);
    match error.kind() {
        ErrorKind::InvalidSubcommand => msg!("usage-no-command", name = one(ContextKind::InvalidSubcommand)),
        ErrorKind::UnknownArgument if arg.starts_with('-') => msg!("usage-no-option", name = arg),
        ErrorKind::UnknownArgument => msg!("usage-stray", value = arg),
        ErrorKind::TooManyValues => msg!("usage-stray", value = value),
        ErrorKind::InvalidValue => {
            let fault = match value.as_str() {
                "" => msg!("usage-no-value", arg = arg),
                _ => msg!("usage-bad-value", arg = arg, value = value),
            };
            fault.then((!allowed.is_empty()).then(|| msg!("usage-choose", values = Text::Or(allowed))))
        }
        ErrorKind::ValueValidation => msg!("usage-bad-value", arg = arg, value = value).then(repair(error)),
        ErrorKind::NoEquals | ErrorKind::TooFewValues | ErrorKind::WrongNumberOfValues => {
            msg!("usage-no-value", arg = arg)
        }
        ErrorKind::ArgumentConflict if one(ContextKind::PriorArg) == arg => msg!("usage-repeated", arg = arg),
        ErrorKind::ArgumentConflict => {
            let arg = arg + &one(ContextKind::InvalidSubcommand);
            msg!("usage-conflict", arg = arg, other = Text::Or(each(ContextKind::PriorArg)))
        }
        ErrorKind::MissingRequiredArgument => {
            msg!("usage-missing", args = Text::And(each(ContextKind::InvalidArg)))
        }
        ErrorKind::InvalidUtf8 => msg!("usage-not-text"),
        _ => msg!("usage-incomplete"),
    }
}

/// What a value should have been. A command's own parser has already said it in the right language.
fn repair(error: &Error) -> Option<Text> {
    let cause = error.source()?;
    if cause.is::<ParseIntError>() || cause.is::<TryFromIntError>() {
        return Some(msg!("usage-whole-number"));
    }
    if cause.is::<ParseFloatError>() {
        return Some(msg!("usage-number"));
    }
    // clap gives the bounds of a range only inside its own sentence: "13 is not in 1..=12".
    let cause = cause.to_string();
    let Some((least, most)) = cause.split_once(" is not in ").and_then(|(_, range)| range.split_once(".."))
    else {
        return Some(cause.into());
    };
    let most = match most.strip_prefix('=') {
        Some(most) => most.parse::<u32>().ok(),
        None => most.parse::<u32>().ok().map(|end| end.saturating_sub(1)),
    };
    Some(match most.filter(|&most| most < u32::MAX - 1) {
        Some(most) => msg!("usage-between", least = least, most = most),
        None => msg!("usage-at-least", least = least),
    })
}
