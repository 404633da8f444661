//! The Fluent catalogues of `locales/`, built into the binary.
//!
//! A run says few of the messages, so each is parsed only when it is first needed.

use std::collections::HashMap;
use std::sync::{OnceLock, PoisonError, RwLock, RwLockReadGuard};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use super::Lang;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

type Bundle = FluentBundle<FluentResource>;

struct Catalogue {
    /// The source of each message, by its id.
    sources: HashMap<&'static str, &'static str>,
    parsed: RwLock<Bundle>,
}

impl Catalogue {
    fn of(lang: Lang) -> &'static Self {
        static ALL: [OnceLock<Catalogue>; Lang::ALL.len()] = [const { OnceLock::new() }; Lang::ALL.len()];
        ALL[lang as usize].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(lang.code().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            bundle.add_function("CAP", capitalise).expect("the bundle has no function yet");
            let files = LOCALES.get_dir(lang.code()).into_iter().flat_map(Dir::files);
            let mut sources = HashMap::with_capacity(2048);
            sources.extend(files.flat_map(|file| messages(file.contents_utf8().unwrap_or_default())));
            Self { sources, parsed: RwLock::new(bundle) }
        })
    }

    /// The parsed messages, among them `id` and all that it refers to.
    fn with(&self, id: &str) -> RwLockReadGuard<'_, Bundle> {
        let read = || self.parsed.read().unwrap_or_else(PoisonError::into_inner);
        Some(read()).filter(|bundle| bundle.has_message(id)).unwrap_or_else(|| {
            self.parse(id, &mut self.parsed.write().unwrap_or_else(PoisonError::into_inner));
            read()
        })
    }

    fn parse(&self, id: &str, bundle: &mut Bundle) {
        let Some(&source) = self.sources.get(id).filter(|_| !bundle.has_message(id)) else { return };
        // tests/messages.rs fails on a syntax error or a repeated id.
        bundle.add_resource_overriding(
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial),
        );
        // Another message is named straight after a brace, or as the argument of a function.
        for after in source.split(['{', '(']).skip(1) {
            let name = after.trim_start().split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next();
            self.parse(name.unwrap_or_default(), bundle);
        }
    }
}

/// The id and the source of each message of a file. In Fluent, only a message opens its line with a letter.
fn messages(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = [0].into_iter().chain(file.match_indices('\n').map(|(at, _)| at + 1));
    let mut starts =
        lines.filter(|&at| file.as_bytes().get(at).is_some_and(u8::is_ascii_alphabetic)).peekable();
    std::iter::from_fn(move || {
        let source = &file[starts.next()?..starts.peek().copied().unwrap_or(file.len())];
        Some((source.split_once([' ', '='])?.0, source))
    })
}

/// `CAP($piece)` gives a phrase that opens a sentence its capital. A square or a move keeps its case.
fn capitalise<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let Some(FluentValue::String(text)) = values.first() else {
        return values.first().cloned().unwrap_or(FluentValue::Error);
    };
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect::<String>().into()
}

/// The id, if there is such a message.
pub(super) fn find(lang: Lang, id: &str) -> Option<&'static str> {
    Catalogue::of(lang).sources.get_key_value(id).map(|(&id, _)| id)
}

/// The ids that start with `prefix`, in alphabetical order.
pub fn ids(lang: Lang, prefix: &str) -> Vec<&'static str> {
    let mut ids: Vec<_> =
        Catalogue::of(lang).sources.keys().copied().filter(|id| id.starts_with(prefix)).collect();
    ids.sort_unstable();
    ids
}

/// The message `id`, with its marks still inside the string.
pub(super) fn format(lang: Lang, id: &str, args: &FluentArgs) -> String {
    let bundle = Catalogue::of(lang).with(id);
    let mut errors = Vec::new();
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(args), &mut errors).into_owned());
    debug_assert!(text.is_some() && errors.is_empty(), "message {id} in {lang:?}: {errors:?}");
    text.unwrap_or_else(|| id.to_owned())
}

/// The attributes of the message `id`: the other grammatical forms that this language gives it.
pub(super) fn forms(lang: Lang, id: &str, args: &FluentArgs) -> Vec<(String, String)> {
    let bundle = Catalogue::of(lang).with(id);
    let Some(message) = bundle.get_message(id) else {
        return Vec::new();
    };
    let mut errors = Vec::new();
    let forms = message
        .attributes()
        .map(|form| {
            (form.id().to_owned(), bundle.format_pattern(form.value(), Some(args), &mut errors).into_owned())
        })
        .collect();
    debug_assert!(errors.is_empty(), "forms of {id} in {lang:?}: {errors:?}");
    forms
}
