//! The page's addresses. Each names a screen or an activity, so reloading and the back button need nothing more.

use std::fmt;

use crate::lesson::{course, place_in_course};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Drills,
    Games,
    Progress,
    /// The form into which a game is pasted.
    Paste,
    Continue,
    Today,
    Review,
    Lesson {
        source: LessonSource,
        test: bool,
    },
    /// With the words that would follow `drill` or `play` in a terminal.
    Drill(String),
    Play(String),
    Board,
    Analysis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LessonSource {
    /// By its index.
    Course(usize),
    /// By its index among the lessons that `serve` was given.
    Served(usize),
    /// By the name of a file that was opened on the page.
    Opened(String),
    /// By the id of its assignment in a class.
    Set(String),
}

impl Route {
    pub fn lesson(source: LessonSource) -> Self {
        Self::Lesson { source, test: false }
    }

    pub fn of_course(at: usize) -> Self {
        Self::lesson(LessonSource::Course(at))
    }

    /// The first of the lessons that are served.
    pub fn of_served() -> Self {
        Self::lesson(LessonSource::Served(0))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (head, rest) = text.split_once('/').unwrap_or((text, ""));
        Some(match head {
            "home" => Self::Home,
            "drills" => Self::Drills,
            "games" => Self::Games,
            "progress" => Self::Progress,
            "paste" => Self::Paste,
            "continue" => Self::Continue,
            "today" => Self::Today,
            "review" => Self::Review,
            "lesson" => Self::of_course(place_in_course(rest)?),
            "served" => Self::lesson(LessonSource::Served(rest.parse().ok()?)),
            "file" => Self::lesson(LessonSource::Opened(rest.to_owned())),
            "set" => Self::lesson(LessonSource::Set(rest.to_owned())),
            "test" if !rest.starts_with("test") => {
                let Self::Lesson { source, .. } = Self::parse(rest)? else { return None };
                Self::Lesson { source, test: true }
            }
            "drill" => Self::Drill(rest.replace('+', " ")),
            "play" => Self::Play(rest.replace('+', " ")),
            "board" => Self::Board,
            "analysis" => Self::Analysis,
            _ => return None,
        })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => f.write_str("home"),
            Self::Drills => f.write_str("drills"),
            Self::Games => f.write_str("games"),
            Self::Progress => f.write_str("progress"),
            Self::Paste => f.write_str("paste"),
            Self::Continue => f.write_str("continue"),
            Self::Today => f.write_str("today"),
            Self::Review => f.write_str("review"),
            Self::Lesson { source, test } => {
                f.write_str(if *test { "test/" } else { "" })?;
                match source {
                    LessonSource::Course(at) => write!(f, "lesson/{}", course()[*at].id),
                    LessonSource::Served(at) => write!(f, "served/{at}"),
                    LessonSource::Opened(name) => write!(f, "file/{name}"),
                    LessonSource::Set(id) => write!(f, "set/{id}"),
                }
            }
            Self::Drill(words) => write!(f, "drill/{}", words.replace(' ', "+")),
            Self::Play(words) => write!(f, "play/{}", words.replace(' ', "+")),
            Self::Board => f.write_str("board"),
            Self::Analysis => f.write_str("analysis"),
        }
    }
}
