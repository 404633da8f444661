//! Every message exists in every language, with only the arguments that the code gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const LANGUAGES: [&str; 3] = ["en", "pt", "es"];

/// What a message's value refers to, and the names of its other forms.
#[derive(Default)]
struct Message {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
    forms: BTreeSet<String>,
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn read_all(folder: &str) -> Vec<(PathBuf, String)> {
    let paths = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    paths.into_iter().map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

fn catalogue(lang: &str) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    for (path, text) in read_all(&format!("locales/{lang}")) {
        let resource = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(parsed) = entry else { continue };
            let mut message = Message {
                forms: parsed.attributes.iter().map(|form| form.id.name.to_owned()).collect(),
                ..Message::default()
            };
            parsed
                .value
                .iter()
                .chain(parsed.attributes.iter().map(|form| &form.value))
                .for_each(|value| message.scan(value));
            assert!(
                messages.insert(parsed.id.name.to_owned(), message).is_none(),
                "{lang} defines {} twice",
                parsed.id.name
            );
        }
    }
    messages
}

impl Message {
    fn scan(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.note(inline),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.note(selector);
                    variants.iter().for_each(|variant| self.scan(&variant.value));
                }
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    fn note(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.variables.extend([id.name.to_owned()]),
            InlineExpression::MessageReference { id, .. } => self.messages.extend([id.name.to_owned()]),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.note(argument))
            }
            _ => {}
        }
    }
}

/// All the source, without its comments.
fn code() -> String {
    let sources =
        read_all("src").into_iter().filter(|(path, _)| path.extension().is_some_and(|end| end == "rs"));
    let lines = |(_, text): (_, String)| {
        text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
    };
    sources.map(lines).collect()
}

/// Each `msg!(…)` as its id and the names of its arguments.
fn calls(code: &str) -> Vec<(&str, Vec<&str>)> {
    let call = |(at, opening): (usize, &str)| {
        let rest = &code[at + opening.len()..];
        let mut depth = 0;
        let mut quoted = false;
        let mut starts = Vec::new();
        for (i, c) in rest.char_indices() {
            match c {
                '"' if !rest[..i].ends_with(['\\', '\'']) => quoted = !quoted,
                _ if quoted => {}
                '(' | '[' | '{' => depth += 1,
                ')' if depth == 0 => break,
                ')' | ']' | '}' => depth -= 1,
                ',' if depth == 0 => starts.push(i + 1),
                _ => {}
            }
        }
        let names = starts.into_iter().filter_map(|start| rest[start..].split_whitespace().next());
        (rest.split('"').nth(1).unwrap(), names.collect())
    };
    code.match_indices("msg!(").map(call).collect()
}

#[test]
fn every_message_is_in_every_language() {
    let catalogues = LANGUAGES.map(catalogue);
    for (from, messages) in LANGUAGES.iter().zip(&catalogues) {
        // A language may have helpers of its own, such as its articles.
        let helpers: BTreeSet<_> = messages.values().flat_map(|message| &message.messages).collect();
        assert!(helpers.iter().all(|id| messages.contains_key(*id)), "{from} refers to a missing message");
        for (to, other) in LANGUAGES.iter().zip(&catalogues) {
            let missing: Vec<_> =
                messages.keys().filter(|id| !helpers.contains(id) && !other.contains_key(*id)).collect();
            assert!(missing.is_empty(), "in {from} but not in {to}: {missing:?}");
        }
    }
}

#[test]
fn every_call_gives_its_message_what_it_needs() {
    let code = code();
    let calls = calls(&code);
    assert!(calls.len() > 500, "the calls were not found");
    let mut faults = Vec::new();
    for lang in LANGUAGES {
        let messages = catalogue(lang);
        let phrases = ["piece", "side-white", "move-written"].map(|id| &messages[id].forms);
        let is_form = |form: &str| form == "count" || phrases.iter().any(|forms| forms.contains(form));
        for (id, arguments) in &calls {
            let Some(message) = messages.get(*id) else {
                faults.push(format!("{lang} has no message {id}"));
                continue;
            };
            let pointing = messages.get(&format!("{id}-pointing")).map(|other| &other.variables);
            for variable in message.variables.iter().chain(pointing.into_iter().flatten()) {
                let (name, form) = variable
                    .split_once('-')
                    .map_or((variable.as_str(), None), |(name, form)| (name, Some(form)));
                if !arguments.contains(&name) || !form.is_none_or(is_form) {
                    faults.push(format!("{lang}: {id} uses ${variable}, and is given {arguments:?}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_word_that_the_code_listens_for_is_listed() {
    let code = code();
    let messages = catalogue("en");
    let named = |opening| {
        code.split(opening)
            .skip(1)
            .filter_map(|rest: &str| rest.trim_start().strip_prefix('"')?.split('"').next())
    };
    // Other types have these names too, with other things inside.
    let is_id = |id: &&str| id.contains('-') && *id != env!("CARGO_PKG_NAME");
    let ids: Vec<&str> = named("Word(").chain(named("Command::new(")).filter(is_id).collect();
    let missing: Vec<_> = ids.iter().filter(|id| !messages.contains_key(**id)).collect();
    assert!(!ids.is_empty() && missing.is_empty(), "{missing:?}");
}

#[test]
fn no_message_is_left_unused() {
    let code = code();
    let messages = catalogue("en");
    let referred: BTreeSet<_> = messages.values().flat_map(|message| &message.messages).collect();
    // The page's script names the message `ui-home` as `'home'`.
    let script: String =
        ["web/page", "web/site"].into_iter().flat_map(read_all).map(|(_, text)| text).collect();
    let is_used = |id: &String| match id.strip_prefix("ui-") {
        Some(name) => script.contains(&format!("'{name}'")),
        None => referred.contains(id) || code.contains(&format!("\"{}\"", id.trim_end_matches("-pointing"))),
    };
    let unused: Vec<_> = messages.keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn every_word_that_the_page_asks_for_is_there() {
    let messages = catalogue("en");
    let script: String =
        ["web/page", "web/site"].into_iter().flat_map(read_all).map(|(_, text)| text).collect();
    let asked: Vec<&str> =
        script.split("word('").skip(1).filter_map(|rest| rest.split('\'').next()).collect();
    let missing: Vec<_> = asked.iter().filter(|name| !messages.contains_key(&format!("ui-{name}"))).collect();
    assert!(asked.len() > 30 && missing.is_empty(), "{missing:?}");
}
