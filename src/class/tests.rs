use super::*;
use crate::text::{Lang, Text};

const BY_HAND: &str = "# Tuesdays\nclass = '4B'  # room 12\n\n# Sits at the front.\n[[pupil]]\nname = 'Ana'\n\n\
                       [[assignment]]\nlesson = 'rook'\ndue = 2027-01-15\n";

fn after(text: &str, change: Option<Change>) -> Result<String, Text> {
    let mut dice = fastrand::Rng::with_seed(text.len() as u64);
    changed(text, change.as_ref(), &mut || dice.u128(..))
}

fn added(names: &str) -> Result<String, Text> {
    after(BY_HAND, Some(Change::AddPupils { names: names.to_owned() }))
}

#[test]
fn a_file_written_by_hand_keeps_every_line_and_gains_only_what_it_lacks() {
    let text = after(BY_HAND, None).unwrap();
    let is_drawn = |line: &&str| ["secret", "id", "code", "key"].iter().any(|key| line.starts_with(key));
    assert!(text.lines().filter(|line| !is_drawn(line)).eq(BY_HAND.lines()), "{text}");
    assert_eq!(after(&text, None).unwrap(), text);
    let class = Class::read(&text).unwrap();
    assert_eq!([&class.secret, &class.pupils[0].code].map(String::len), [32, 8]);
    assert_eq!(class.assignments[0].due.unwrap().to_string(), "2027-01-15");
}

#[test]
fn a_pasted_list_loses_its_numbers_and_namesakes_stay_apart() {
    let class = Class::read(&added("1.\tana\r\n\n• \"Bo\" <b>\n---\n2) Li  Wei\n").unwrap()).unwrap();
    let labels: Vec<_> = class.pupils.iter().map(|pupil| pupil.label.as_str()).collect();
    assert_eq!(labels, ["Ana (1)", "ana (2)", "\"Bo\" <b>", "Li Wei"]);
    assert!(added(&"A\n".repeat(MOST_PUPILS)).unwrap_err().plain(Lang::En).contains("500"));
}

#[test]
fn a_new_card_changes_the_code_and_the_key_but_not_the_id() {
    let text = after(BY_HAND, None).unwrap();
    let old = Class::read(&text).unwrap().pupils.remove(0);
    let new = Class::read(&after(&text, Some(Change::NewCard { id: old.id.clone() })).unwrap())
        .unwrap()
        .pupils
        .remove(0);
    assert!(new.id == old.id && new.code != old.code && new.key != old.key);
}

#[test]
fn a_mistake_is_told_with_its_line() {
    let faults = [
        ("name = 'Ana'", "name = 'Ana'\nid = '../x'", "line 7"),
        ("name = 'Ana'", "name = 'Ana'\nkey = ''", "line 7"),
        (
            "name = 'Ana'",
            "name = 'Ana'\ncode = 'BBBB-BBBB'\n[[pupil]]\nname = 'Bo'\ncode = 'bbbbbbbb'",
            "line 10",
        ),
        ("due = 2027-01-15", "due = 'Friday'", "2027-01-31"),
        ("due = 2027-01-15", "tset = true", "lesson, test, due"),
        ("class = '4B'", "class = '4B'\nformat = 2", "newer"),
        ("class = '4B'", "title = 'A lesson'", "not a class"),
    ];
    for (good, bad, told) in faults {
        let said = Class::read(&BY_HAND.replace(good, bad)).unwrap_err().plain(Lang::En);
        assert!(said.contains(told), "{said}");
    }
}

#[test]
fn a_row_of_headings_is_no_pupil() {
    for (pasted, count) in
        [("Nº\tApellidos\tNombre\n1\tGarcía\tLucía", 1), ("Nome do aluno\nBia\nNome", 2), ("No", 1)]
    {
        assert_eq!(Class::read(&added(pasted).unwrap()).unwrap().pupils.len(), 1 + count, "{pasted}");
    }
}
