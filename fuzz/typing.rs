//! What learners type. A mistake always has a reason, and after any lines the solution is still right.

use std::sync::{Arc, LazyLock};

use chess_tutor::internal::free_board::FreeBoard;
use chess_tutor::internal::{
    Attempt, Budget, Context, Conversation, GameOptions, Lang, Lesson, Order, Plan, Player, Playing,
    Practice, Session, Side, Step, Studying, Turn, Verdict, course, free_board, read_lesson,
};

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
    let budget = budget();
    let context = Context { lang, budget: &budget };
    let Some(conversation) = open(choice, lines.next().unwrap_or_default(), &context) else { return };
    let mut session = Session::default();
    let mut turn = Turn::new(context, 0, choice & 0x8000 == 0);
    session.enter(conversation, &mut turn);
    for line in lines {
        // The front end would have served the request before the next line.
        if !turn.requests.is_empty() {
            break;
        }
        turn.now += 1000;
        session.hear(line, &mut turn);
        shown::text(&session.prompt());
    }
    session.close(&mut turn);
    shown::blocks(&turn.blocks);
}

fn open(choice: usize, words: &str, context: &Context) -> Option<Box<dyn Conversation>> {
    let lang = context.lang;
    let rest = choice / 4;
    Some(match choice % 4 {
        0 => {
            let lesson = Arc::clone(&LESSONS[rest % LESSONS.len()]);
            let start = rest / LESSONS.len() % lesson.steps.len();
            Box::new(
                Studying::new(lesson, Plan { start, test: words == "test", ..Plan::default() }, 0, context)
                    .ok()?,
            )
        }
        1 => Box::new(Practice::run(Order::parse(words, lang).ok()?, rest as u64, &|_| None)),
        2 => {
            let player = Player { name: "?".into(), today: "2026.01.01".into() };
            Box::new(Playing::new(&GameOptions::read(words, lang).ok()?, None, player, rest as u64).ok()?)
        }
        _ => Box::new(FreeBoard::new(free_board::read(words, lang).ok()?.0, Side::White)),
    })
}
