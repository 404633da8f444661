//! The Fluent catalogues of `locales/`, built into the binary and parsed on first use.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use super::Lang;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

type Bundle = FluentBundle<FluentResource>;

fn bundle(lang: Lang) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; Lang::ALL.len()] = [const { OnceLock::new() }; Lang::ALL.len()];
    BUNDLES[lang as usize].get_or_init(|| {
        let mut bundle = Bundle::new_concurrent(lang.code().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.add_function("CAP", capitalise).expect("the bundle has no function yet");
        for file in LOCALES.get_dir(lang.code()).into_iter().flat_map(Dir::files) {
            let source = file.contents_utf8().unwrap_or_default().to_owned();
            // tests/messages.rs fails on a syntax error or a repeated id.
            bundle.add_resource_overriding(
                FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial),
            );
        }
        bundle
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

/// The message `id`, with its marks still inside the string.
pub(super) fn format(lang: Lang, id: &str, args: &FluentArgs) -> String {
    let bundle = bundle(lang);
    let mut errors = Vec::new();
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(args), &mut errors).into_owned());
    debug_assert!(text.is_some() && errors.is_empty(), "message {id} in {lang:?}: {errors:?}");
    text.unwrap_or_else(|| id.to_owned())
}

/// The attributes of the message `id`: the other grammatical forms that this language gives it.
pub(super) fn forms(lang: Lang, id: &str, args: &FluentArgs) -> Vec<(&'static str, String)> {
    let bundle = bundle(lang);
    let Some(message) = bundle.get_message(id) else {
        return Vec::new();
    };
    let mut errors = Vec::new();
    let forms = message
        .attributes()
        .map(|form| (form.id(), bundle.format_pattern(form.value(), Some(args), &mut errors).into_owned()))
        .collect();
    debug_assert!(errors.is_empty(), "forms of {id} in {lang:?}: {errors:?}");
    forms
}
