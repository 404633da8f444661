//! What learners type. A mistake always has a reason, and after any lines the solution is still right.

use std::sync::{Arc, LazyLock};

use chess_tutor::internal::{
    App, Attempt, Budget, Choices, Context, FrontEnd, GameOptions, Input, Lang, Lesson, Memory, Name,
    NoFiles, Order, Plan, Screen, Start, Step, Verdict, course, read_lesson,
};
use jiff::tz::TimeZone;

use crate::{budget, shown};

static LESSONS: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
    let proved = course().iter().map(|lesson| read_lesson(&lesson.source, &Budget::default()).0);
    proved.map(|lesson| Arc::new(lesson.expect("the course is sound"))).collect()
});

static STEPS: LazyLock<Vec<Arc<Step>>> = LazyLock::new(|| {
    let steps = LESSONS.iter().flat_map(|lesson| &lesson.steps);
    steps.map(|step| step.prove(&Budget::default()).expect("the course is sound")).collect()
});

/// The first two bytes choose among many things and the third a language; the rest are lines.
fn split(bytes: &[u8]) -> Option<(usize, Lang, String)> {
    let (&[high, low, lang], rest) = bytes.split_first_chunk()?;
    let lang = Lang::ALL[usize::from(lang) % Lang::ALL.len()];
    Some((u16::from_be_bytes([high, low]).into(), lang, String::from_utf8_lossy(rest).into_owned()))
}

/// Answers to a step of the course. A line of `!` stands for the next line of the solution.
pub fn answers(bytes: &[u8]) {
    let Some((choice, lang, text)) = split(bytes) else { return };
    let context = Context { lang, budget: &Budget::default() };
    let mut attempt = Attempt::new(Arc::clone(&STEPS[choice % STEPS.len()]));
    for line in text.lines().chain(["!"]) {
        if attempt.has_ended() {
            return;
        }
        let solution = (line == "!").then(|| attempt.solution(&context)).flatten();
        let best = solution.and_then(|answers| Some(answers.first()?.typed(lang)));
        let reply = attempt.answer(best.as_deref().unwrap_or(line), &context);
        shown::text(&reply.text());
        let verdict = reply.verdict();
        assert!(
            best.is_none() || matches!(verdict, Verdict::Right | Verdict::Continue),
            "{best:?}: {verdict:?}"
        );
        assert!(
            !verdict.is_mistake() || !reply.reasons().is_empty() && !reply.message.is_empty(),
            "no reason"
        );
    }
}

/// Commands and answers in a lesson, a drill, a game or the free board, which the first line sets up.
pub fn repl(bytes: &[u8]) {
    let Some((choice, lang, text)) = split(bytes) else { return };
    let mut lines = text.lines();
    let Some(start) = start(choice, lines.next().unwrap_or_default(), lang) else { return };
    let front_end = FrontEnd {
        progress: Box::new(Memory::default()),
        files: Box::new(NoFiles),
        learner: Name::default(),
        choices: Choices::default(),
        lang,
        interactive: choice & 0x8000 == 0,
        screen: Screen::Endless,
        zone: TimeZone::UTC,
        seed: choice as u64,
        budget: budget(),
    };
    let Ok((mut app, first)) = App::start(front_end, start, 0) else { return };
    let inputs =
        lines.map(|line| Input::Line { text: line.to_owned(), typed_ahead: false }).chain([Input::End]);
    let frames = (1..).zip(inputs).map(|(seconds, input)| app.handle(input, 1000 * seconds));
    for frame in [first].into_iter().chain(frames) {
        shown::text(&frame.prompt);
        shown::blocks(&frame.blocks);
        assert!(frame.played.iter().all(|ply| ply.before.is_legal(ply.m)), "{:?}", frame.played);
    }
}

fn start(choice: usize, words: &str, lang: Lang) -> Option<Start> {
    let rest = choice / 4;
    Some(match choice % 4 {
        0 => {
            let lesson = &LESSONS[rest % LESSONS.len()];
            let start = rest / LESSONS.len() % lesson.steps.len();
            Start::Lesson(lesson.id.clone(), Plan { start, test: words == "test", ..Plan::default() })
        }
        1 => Start::Drill(Order::parse(words, lang).ok()?),
        2 => Start::Game(GameOptions::read(words, lang).ok()?),
        _ => Start::FreeBoard(words.to_owned()),
    })
}
