//! Each slip is named, and what was meant is read.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::mender::Mender;
use super::*;
use crate::source::{Value, to_json};
use crate::text::{Lang, Text};

const VALID: &str = r#"# A comment
title = { en = "Rooks \"and\" more", pt = 'Torres' }
format = 1

[[step]]
kind = "mate" # why not
in = 2
hint = [
  "a, b", # first
  { en = "c" },
]
text.en = """
  Two "lines",
  x = 1""""
feedback = { "Qg6+" = { en = "No" }, Ra1 = '''No''' }

[step.after]
en = "é\n"

[[step]]
unique = true
"#;

fn slips(problems: &[Problem]) -> Vec<&'static str> {
    let id = |problem: &Problem| if let Text::Message(id, _) = problem.message { id } else { "" };
    problems.iter().map(id).collect()
}

#[test]
fn the_mender_agrees_with_the_toml_crate_on_valid_text() {
    let (fields, problems) = from_toml(VALID);
    let (mended, complaints) = Mender::read(VALID);
    assert_eq!((problems, complaints), (vec![], vec![]));
    assert_eq!(to_json(&mended), to_json(&fields));
}

#[test]
fn keys_values_and_headers_know_their_places() {
    let text = "[[step]]\nin = 2\n[[step]]\nkind = 'mate'";
    let (fields, _) = from_toml(text);
    let Value::List(steps) = &fields.entries[0].item.value else { panic!("{fields:?}") };
    let Value::Table(second) = &steps[1].value else { panic!("{steps:?}") };
    assert_eq!(second.span, Some(16..24));
    assert_eq!(second.entries[0].key_span, Some(25..29));
    assert_eq!(second.entries[0].item.span, Some(32..38));
}

#[test]
fn a_text_read_in_pieces_is_read_as_it_is_whole() {
    let steps =
        "[[step]]\nin = 1\n  [[ step ]] # two\ntext = '''\n[[step]]\n'''\n[step.after]\nen = 'a'\n[[step]]\n";
    let others = ["", "[title]\n", "[[steps]]\n", "[step]\n", "step = []\n", "[[step.hint]]\n", "a = 'b\n"];
    for (before, between) in others.iter().flat_map(|before| others.map(|between| (before, between))) {
        let text = format!("{before}{steps}{between}{steps}{between}");
        let in_pieces = pieces::read(&text, 1);
        let whole = valid::table(&text, 0..text.len());
        assert_eq!(in_pieces.is_ok(), whole.is_ok(), "{text}");
        let values =
            |fields: Fields| fields.entries.into_iter().map(|entry| entry.item.value).collect::<Vec<_>>();
        assert_eq!(in_pieces.ok().map(values), whole.ok().map(values), "{text}");
    }
}

#[test]
fn a_slip_is_named_once_and_read_as_it_was_meant() {
    let cases = [
        ("a = “b c”", "curly-quotes", "a = 'b c'"),
        ("a = \"b”", "curly-quotes", "a = 'b'"),
        ("a = ‘it’s’", "curly-quotes", "a = \"it’s\""),
        ("a = { “Qg6” = 'b' }", "curly-quotes", "a.Qg6 = 'b'"),
        ("a = \"b'", "mixed-quotes", "a = 'b'"),
        ("a = yes", "bare-truth", "a = true"),
        ("a = False # c", "bare-truth", "a = false"),
        ("a = [Yes, 'b']", "no-quotes", "a = ['Yes', 'b']"),
        ("a = Qg7#", "no-quotes", "a = 'Qg7#'"),
        ("a = [e4, 'e5']", "no-quotes", "a = ['e4', 'e5']"),
        ("a = b\"", "no-opening-quote", "a = 'b'"),
        ("a = \"b", "no-closing-quote", "a = 'b'"),
        ("a = { en = \"b, pt = \"c\" }", "no-closing-quote", "a = { en = 'b', pt = 'c' }"),
        ("a = [\"b, \"c\"]", "no-closing-quote", "a = ['b', 'c']"),
        ("a = [\"b\", \"c]", "no-closing-quote", "a = ['b', 'c']"),
        ("a = \"b\n\nc\"", "line-break", "a = \"b\\n\\nc\""),
        ("a = \"\"\"b\nc = \"\"\"d\"\"\"", "no-closing-triple", "a = 'b'\nc = 'd'"),
        ("a = \"say \"b\", then c\"", "inner-quotes", "a = 'say \"b\", then c'"),
        ("a = \"say \"b\"\"", "inner-quotes", "a = 'say \"b\"'"),
        ("a = 'it's'", "apostrophe", "a = \"it's\""),
        ("a = \"C:\\lessons\"", "backslash", "a = 'C:\\lessons'"),
        ("a = \"b\u{1b}\"", "control-character", "a = \"b\\u001b\""),
        ("a: 'b'", "colon", "a = 'b'"),
        ("a 'b'", "no-equals", "a = 'b'"),
        ("a == 'b'", "doubled-equals", "a = 'b'"),
        ("a =", "no-value", ""),
        ("a =\n  'b'", "value-below", "a = 'b'"),
        ("a = \"b\" c = \"d\"", "two-keys", "a = 'b'\nc = 'd'"),
        ("a = 'b',", "after-value", "a = 'b'"),
        ("a = \"b\", \"c\"", "no-brackets", "a = ['b', 'c']"),
        ("a = ['b' 'c']", "no-comma", "a = ['b', 'c']"),
        ("a = { b = 'c' d = 'e' }", "no-comma", "a = { b = 'c', d = 'e' }"),
        ("a = ['b',, 'c']", "extra-comma", "a = ['b', 'c']"),
        ("a = ['b', 'c'", "unclosed", "a = ['b', 'c']"),
        ("a = { b = 'c'", "unclosed", "a.b = 'c'"),
        ("a = { 'b' }", "member", "a = {}"),
        ("a = { Qg6+ = 'b' }", "odd-key", "a.'Qg6+' = 'b'"),
        ("promote to = 'b'", "odd-key", "'promote to' = 'b'"),
        ("a = 1\na = 2", "repeated-key", "a = 1"),
        ("kind = 1\nkind = 2", "repeated-kind", "kind = 1"),
        ("Now the rook, please.", "stray-line", ""),
        ("[[step]]\n[step]", "single-brackets", "[[step]]\n[[step]]"),
        ("```toml", "fence", ""),
        ("[[step]", "header", "[[step]]"),
        ("[[step 2]]", "header", "[[step]]"),
        ("[[step]] a = 1", "after-header", "[[step]]\na = 1"),
    ];
    for (broken, slip, meant) in cases {
        let (fields, problems) = from_toml(&format!("{broken}\nlast = 1\n"));
        assert_eq!(slips(&problems), [format!("syntax-{slip}")], "{broken}");
        assert_eq!(to_json(&fields), to_json(&from_toml(&format!("{meant}\nlast = 1\n")).0), "{broken}");
    }
}

#[test]
fn a_text_that_is_no_toml_at_all_is_given_up_on() {
    for text in ["1. e4 e5 *\n".repeat(100_000), format!("a = {}", "[{a=".repeat(100_000))] {
        let (_, problems) = from_toml(&text);
        assert!((1..=201).contains(&problems.len()), "{}", problems.len());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_edit_of_a_text_panics_or_points_outside_it(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, "[\"'“”\\[\\]{}=,.#:\\\\\n\r é♞a1\u{1b}]{0,3}"), 1..6)
    ) {
        let mut chars: Vec<char> = VALID.chars().collect();
        for (index, cut, put) in edits {
            let at = index.index(chars.len());
            chars.splice(at..chars.len().min(at + cut), put.chars());
        }
        let text: String = chars.into_iter().collect();
        let (_, problems) = from_toml(&text);
        prop_assert_eq!(problems.is_empty(), text.parse::<toml::Table>().is_ok());
        for problem in problems {
            prop_assert!(problem.span.is_none_or(|span| text.get(span).is_some()));
            prop_assert!(Lang::ALL.iter().all(|&lang| !problem.message.plain(lang).is_empty()));
        }
    }
}
