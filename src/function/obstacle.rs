//! Why a way of calling a function gave no path.

use super::Language;
use super::protocol::{Ending, Paths, Written};

/// Errors that say a name is undefined, which no argument can cause.
const UNKNOWN_NAMES: [&str; 2] = ["NameError", "UnboundLocalError"];
/// Parts of the errors that come of being given the wrong kind of map or cell.
const WRONG_KINDS: [&str; 12] = [
    "has no attribute",
    "of undefined",
    "Cannot create prop",
    "is not a function",
    "subscriptable",
    "unpack",
    "iterable",
    "'int' object",
    "'str' and",
    "and 'str'",
    "unhashable type: 'list'",
    "unhashable type: 'dict'",
];

/// How far a way of calling got. The furthest says why a function cannot be called.
pub enum Obstacle {
    NoArguments,
    Raised(String),
    Hung,
    NoPath(String),
    Missing(String),
    /// It failed in its own code, whatever it was given.
    OwnError,
    /// It returned cells at this place, which are no path on the map.
    OtherCells(String),
    IgnoresWalls,
}

impl Obstacle {
    /// What kept a call that read so many cells from giving a path. Only from a plain search are
    /// other cells taken for a path that has gone wrong.
    pub fn of(ending: &Ending, reads: usize, is_plain_search: bool) -> Self {
        match ending {
            Ending::Returned { paths, shown } => match longer_list(paths) {
                Some(place) if is_plain_search => Self::OtherCells(place.clone()),
                _ => Self::NoPath(shown.clone()),
            },
            Ending::Raised { error, lines, is_meant } => {
                let has = |parts: &[&str]| parts.iter().any(|part| error.contains(part));
                match lines.last() {
                    _ if has(&UNKNOWN_NAMES) => Self::OwnError,
                    _ if reads > 1 && !is_meant && (has(&["NoneType"]) || !has(&WRONG_KINDS)) => {
                        Self::OwnError
                    }
                    Some(line) => Self::Raised(format!("{error} ({line})")),
                    None => Self::Raised(error.clone()),
                }
            }
            Ending::Stopped(_) | Ending::Hung(_) => Self::Hung,
            Ending::Missing(why) => Self::Missing(why.clone()),
        }
    }

    pub fn distance(&self) -> u8 {
        match self {
            Self::NoArguments => 0,
            Self::Raised(_) => 1,
            Self::Hung => 2,
            Self::NoPath(_) => 3,
            Self::Missing(_) => 4,
            Self::OwnError => 5,
            Self::OtherCells(_) => 6,
            Self::IgnoresWalls => 7,
        }
    }

    /// Why the function cannot be called, and what to do, unless the fault is its own to be judged.
    pub fn reason(&self, language: Language) -> Option<String> {
        let why = match self {
            Self::OwnError | Self::OtherCells(_) => return None,
            Self::Missing(why) => return Some(why.clone()),
            Self::NoArguments => "no way was found to give it a map, a start and a goal",
            Self::Raised(error) => {
                &format!("on a list of rows and two cells it fails with {error}")
            }
            Self::Hung => "it does not end, even on an empty map",
            Self::NoPath(shown) => &format!(
                "on an empty map it returns {shown}, which is not a path (what it prints is not its \
                 answer)"
            ),
            Self::IgnoresWalls => {
                "it finds a path, but no value was found that it takes for a wall (give --wall-value)"
            }
        };
        Some(format!("{why}; {}", starter_advice(language)))
    }
}

pub fn starter_advice(language: Language) -> String {
    let name = if language == Language::Python { "python" } else { "javascript" };
    format!("`pathlight judge --starter {name}` prints a program to put your search in")
}

/// The place of a list of at least three cells, which are not all the same.
fn longer_list(paths: &Paths) -> Option<&String> {
    let moves = |cells: &[[i32; 2]]| cells.windows(2).filter(|step| step[0] != step[1]).count();
    let is_longer =
        |written: &Written| matches!(written, Written::Cells(cells) if moves(cells) > 1);
    paths.iter().find_map(|(place, written)| is_longer(written).then_some(place))
}
