//! The tutor on a terminal: keys, window sizes and colour.

#![cfg(unix)]

use crate::harness::Sandbox;
use crate::harness::pty::{Terminal, visible};
use unicode_width::UnicodeWidthStr;

const LESSON: &str = r#"
title = "Squares"

[[step]]
kind = "attacks"
text = "A torre anda em linha reta, até encontrar uma peça. Não é difícil, e você já vai ver por quê."
board = "white: Re4 Bc4; black: e6"
square = "e4"

[[step]]
kind = "name-square"
square = "c6"

[[step]]
kind = "name-square"
square = "h2"
"#;

const FIRST: &str = "1/3> ";
/// What the tutor says of e7, and of nothing else. One word, since lines are wrapped.
const BLOCKED: &str = "jump";
const USUAL: (u16, u16) = (80, 24);

/// The lesson at its first prompt, and all that was shown on the way there.
fn open(sandbox: Sandbox, options: &[&str], window: (u16, u16)) -> (Terminal, String) {
    sandbox.file("lesson.toml", LESSON);
    let mut terminal = sandbox.terminal(&[&["learn", "lesson.toml"], options].concat(), window);
    let shown = terminal.until(FIRST);
    (terminal, shown)
}

fn lesson() -> Terminal {
    open(Sandbox::new(), &[], USUAL).0
}

/// Presses `keys` and waits for `reply`, and then for the next prompt.
#[track_caller]
fn exchange(terminal: &mut Terminal, keys: impl AsRef<[u8]>, reply: &str) -> String {
    terminal.press(keys).until(reply) + &terminal.until("/3> ")
}

#[test]
fn the_editing_keys_mend_a_line() {
    let mut terminal = lesson();
    for keys in [
        "e8\x7f7\r",                // Backspace
        "7\x1b[De\r",               // Left
        "7\x01e\r",                 // Ctrl-A
        "xe\x1b[H\x1b[3~\x1b[F7\r", // Home, Delete, End
        "nonsense\x15e7\r",         // Ctrl-U
        "e7 peão\x17\r",            // Ctrl-W
        "e7ã\x7f\r",                // Backspace over two bytes
    ] {
        exchange(&mut terminal, keys, BLOCKED);
    }
}

#[test]
fn the_up_arrow_recalls_a_line() {
    let mut terminal = lesson();
    exchange(&mut terminal, "what c4\r", "white bishop");
    exchange(&mut terminal, "what e6\r", "black pawn");
    exchange(&mut terminal, "\x1b[A\x1b[A\r", "white bishop");
}

#[test]
fn tab_completes_commands_and_never_answers() {
    let mut terminal = lesson();
    exchange(&mut terminal, "whe\t bishops\r", "bishop on");
    let listed = visible(&exchange(&mut terminal, "\t\t", "quit"));
    assert!(listed.contains("hint") && !listed.contains("d4"), "{listed}");
}

#[test]
fn tab_needs_no_accents() {
    let (mut terminal, _) = open(Sandbox::new(), &["--lang", "pt"], USUAL);
    terminal.press("soluc\t").until("solução");
}

#[test]
fn ctrl_c_clears_the_line_and_ctrl_d_quits() {
    for term in ["xterm-256color", "dumb"] {
        let (mut terminal, _) = open(Sandbox::new().env("TERM", term), &[], USUAL);
        for _ in 0..3 {
            terminal.press("nonsense").until("nonsense");
            terminal.press("\x03").until(FIRST);
        }
        exchange(&mut terminal, "e7\r", BLOCKED);
        terminal.press("\x04");
        assert_eq!(terminal.status(), 0, "{term}");
    }
}

#[test]
fn ctrl_c_stops_a_search_and_keeps_the_lesson() {
    let mut terminal = lesson();
    terminal.press("free start\r").until("Free board");
    terminal.press("mate 12\r").until("mate 12");
    // Long enough for the search to begin, and far too short for it to use up its budget.
    std::thread::sleep(std::time::Duration::from_millis(500));
    terminal.press("\x03").until("The search stopped");
    terminal.press("back\r").until(FIRST);
    exchange(&mut terminal, "e7\r", BLOCKED);
}

#[test]
fn invalid_utf8_costs_only_its_line() {
    let mut terminal = lesson();
    let reply = visible(&exchange(&mut terminal, b"\xff", "Which"));
    assert!(reply.contains("? I could not read"), "{reply}");
    exchange(&mut terminal, "e7\r", BLOCKED);
}

#[test]
fn pasted_and_typed_ahead_lines_are_each_an_answer() {
    let lines = "d4 f4-h4\re1-e3 e5 e6\rc6\rh2\r";
    for keys in [lines.to_owned(), format!("\x1b[200~{lines}\x1b[201~\r")] {
        let mut terminal = lesson();
        let shown = visible(&terminal.press(format!("{keys}\r")).until("You solved 3 of 3"));
        assert!(!shown.contains("\n✗") && !shown.contains("\n? "), "{shown}");
    }
}

#[test]
fn the_board_the_question_and_the_prompt_fit_the_window() {
    for (window, files) in
        [(USUAL, "a    b"), ((120, 30), "a      b"), ((120, 45), "a        b"), ((40, 30), "a  b  c")]
    {
        let screen = visible(&open(Sandbox::new(), &[], window).1);
        assert!(screen.contains(files) && screen.contains("Which squares"), "{screen}");
        assert!(screen.lines().count() <= window.1.into(), "{screen}");
        assert!(screen.lines().all(|line| line.width() <= window.0.into()), "{screen}");
    }
}

#[test]
fn a_tiny_window_still_teaches() {
    let (mut terminal, shown) = open(Sandbox::new(), &[], (22, 6));
    let screen = visible(&shown);
    assert!(screen.contains(". . B .[R]. . .") && screen.lines().all(|line| line.width() <= 22), "{screen}");
    exchange(&mut terminal, "e7\r", "✗");
}

#[test]
fn the_board_follows_a_resize() {
    let mut terminal = lesson();
    terminal.resize((120, 45));
    exchange(&mut terminal, "board\r", "a        b        c");
    terminal.resize(USUAL);
    exchange(&mut terminal, "board\r", "a    b    c");
}

#[test]
fn colours_are_as_deep_as_the_terminal() {
    for (term, colorterm, used, unused) in [
        ("xterm-256color", "truecolor", "48;2;", "\x1b[46m"),
        ("xterm-256color", "", "48;5;", "48;2;"),
        ("xterm", "", "\x1b[46m", "8;5;"),
    ] {
        let (_, shown) = open(Sandbox::new().env("TERM", term).env("COLORTERM", colorterm), &[], USUAL);
        assert!(shown.contains(used) && !shown.contains(unused), "{term} {colorterm}: {shown:?}");
    }
}

#[test]
fn without_colour_the_board_is_letters() {
    let forced = Sandbox::new().env("NO_COLOR", "1").env("CLICOLOR_FORCE", "1");
    for (sandbox, options) in [(forced, &[][..]), (Sandbox::new(), &["--color", "never"])] {
        let (_, shown) = open(sandbox, options, (120, 45));
        assert!(shown.contains(". . B .[R]. . .") && !shown.contains("\x1b[0m"), "{shown:?}");
    }
}

#[test]
fn a_dumb_terminal_gets_no_escape_codes() {
    let (mut terminal, shown) = open(Sandbox::new().env("TERM", "dumb"), &[], USUAL);
    let shown = shown + &exchange(&mut terminal, "e7\r", BLOCKED);
    assert!(!shown.contains('\x1b') && shown.contains("[R]"), "{shown:?}");
}

#[test]
fn the_style_can_be_changed_in_a_lesson() {
    let mut terminal = lesson();
    exchange(&mut terminal, "board words\r", "White: rook on e4; bishop on c4.");
    exchange(&mut terminal, "board large\r", "a    b    c");
}

#[test]
fn a_line_typed_at_a_pause_cannot_answer_an_unseen_step() {
    let mut terminal = lesson();
    exchange(&mut terminal, "d4 f4-h4 e1-e3 e5 e6\r", "press Enter");
    std::thread::sleep(std::time::Duration::from_millis(1500));
    terminal.press("c6\r").until("counted");
    terminal.until("2/3> ");
}

#[test]
fn a_half_done_lesson_opens_where_it_was_left() {
    let sandbox = Sandbox::new();
    sandbox.file("lesson.toml", LESSON).run(&["learn", "lesson.toml"], "skip\n").succeeds();
    sandbox.run(&["learn", "rook"], "skip\nskip\n").succeeds();
    let mut terminal = sandbox.terminal(&["learn", "lesson.toml"], USUAL);
    terminal.until("where you stopped");
    terminal.until("2/3> ");
    exchange(&mut terminal, "restart\r", "1 of 3");
    terminal.press("open rook\r").until("The rook · 3 of");
}

#[test]
fn the_lists_fit_the_window() {
    for lang in ["en", "pt", "es"] {
        let mut terminal = Sandbox::new().terminal(&["lessons", "--lang", lang], USUAL);
        let screen = visible(&terminal.until("--all"));
        assert!(screen.lines().count() < USUAL.1.into() && screen.contains("1.1-1.10"), "{screen}");
        assert!(screen.lines().all(|line| line.chars().count() <= USUAL.0.into()), "{screen}");
    }
    Sandbox::new().terminal(&["lessons", "--all"], USUAL).until("opposition");

    let sandbox = Sandbox::new();
    sandbox.run(&["learn", "1"], "\na1\nopen 2\nopen 3\nopen 11\n").succeeds();
    let shown = visible(&sandbox.terminal(&["progress"], USUAL).until("so far"));
    assert!(shown.contains("Worth practising") && shown.lines().count() < USUAL.1.into(), "{shown}");
    assert!(shown.lines().all(|line| line.chars().count() <= USUAL.0.into()), "{shown}");
}

#[test]
fn the_editor_shows_no_control_code_that_is_pasted_or_typed() {
    let mut terminal = lesson();
    for keys in ["\x1b[200~z\x07\u{9b}\u{202e}z\x1b[201~\r", "z\u{202e}z\r"] {
        let shown = exchange(&mut terminal, keys, "cannot read");
        assert!(!shown.contains(['\x07', '\u{9b}', '\u{202e}']), "{shown:?}");
    }
}

#[test]
fn the_editors_search_has_no_english() {
    let mut terminal = lesson();
    exchange(&mut terminal, "what c4\r", "white bishop");
    let shown = terminal.press("\x12c4").until("`c4'");
    assert!(shown.contains("Ctrl-R") && !shown.contains("search"), "{shown:?}");
}

#[test]
fn hints_on_the_first_step_are_still_counted_when_the_lesson_is_opened_again() {
    let sandbox = Sandbox::new();
    sandbox.file("lesson.toml", LESSON).run(&["learn", "lesson.toml"], "hint\n").succeeds();
    let mut terminal = sandbox.terminal(&["learn", "lesson.toml"], USUAL);
    terminal.until(FIRST);
    terminal.press("d4 f4-h4 e1-e3 e5 e6\rc6\rh2\r\r").until("2 at the first try");
}
