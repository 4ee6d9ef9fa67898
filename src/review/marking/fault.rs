//! What can be wrong with one step of a written search, and how that is said.

use crate::formats::Naming;
use crate::grid::Point;
use crate::pathfinding::Priority;
use crate::review::mistake::{WrongF, WrongG, WrongH, WrongParent, WrongTake};
use crate::review::working::number;

/// The entry of a row that is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Cell,
    Parent,
    G,
    H,
    F,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cell => "cell",
            Self::Parent => "parent",
            Self::G => "g",
            Self::H => "h",
            Self::F => "f",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrongStep {
    /// Its place in what was written, from 1.
    pub number: usize,
    pub cell: Point,
    /// What the open list ranked the cell by, or `None` if it was not open.
    pub rank: Option<f64>,
    /// If the cell is wrong: one that could have been taken, with its rank.
    pub best: Option<(Point, f64)>,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Take(WrongTake),
    PastTheEnd,
    /// The others of its column were filled in.
    Blank(Kind),
    /// With no reason, it is not a closed neighbour. The start has no right parent.
    Parent {
        given: Point,
        right: Option<Point>,
        why: Option<WrongParent>,
    },
    /// With no reason, it is the start's.
    G {
        given: f64,
        right: f64,
        why: Option<(Point, WrongG)>,
    },
    H {
        given: f64,
        right: f64,
        why: Option<WrongH>,
    },
    F {
        given: f64,
        right: f64,
        why: WrongF,
    },
}

impl WrongStep {
    pub fn kind(&self) -> Kind {
        match self.fault {
            Fault::Take(_) | Fault::PastTheEnd => Kind::Cell,
            Fault::Blank(kind) => kind,
            Fault::Parent { .. } => Kind::Parent,
            Fault::G { .. } => Kind::G,
            Fault::H { .. } => Kind::H,
            Fault::F { .. } => Kind::F,
        }
    }

    /// What went wrong and what may have been thought, without the last full stop.
    pub fn sentence(&self, priority: Priority, naming: Naming) -> String {
        let (cell, kind) = (naming.name(self.cell), self.kind().name());
        let facts = match self.fault {
            Fault::Take(why) => self.taking(why, priority, naming),
            Fault::PastTheEnd => format!("took {cell}, but the search had ended at the goal"),
            Fault::Blank(_) => format!("gives {cell} no {kind}"),
            Fault::Parent { given, right, .. } => {
                let right = right.map(|right| format!(", not {}", naming.name(right)));
                format!(
                    "gives {cell} the parent {}{}",
                    naming.name(given),
                    right.unwrap_or_default()
                )
            }
            Fault::G { given, right, .. }
            | Fault::H { given, right, .. }
            | Fault::F { given, right, .. } => {
                format!("gives {cell} {kind} {}, not {}", number(given), number(right))
            }
        };
        let why = self.explanation(naming).map(|why| format!(". {}", why.trim_end_matches('.')));
        format!("Step {} {facts}{}", self.number, why.unwrap_or_default())
    }

    fn explanation(&self, naming: Naming) -> Option<String> {
        Some(match self.fault {
            // The facts say all that there is to say.
            Fault::PastTheEnd | Fault::Blank(_) => return None,
            Fault::Take(why) => why.to_string(),
            Fault::Parent { right: None, .. } => "The start has no parent".to_owned(),
            Fault::Parent { why: Some(why), .. } => why.to_string(),
            Fault::Parent { .. } => "A parent is a closed cell, one legal step away".to_owned(),
            Fault::G { why: Some((parent, why)), .. } => {
                why.to_string().replacen(&parent.to_string(), &naming.name(parent), 1)
            }
            Fault::G { .. } => "It costs nothing to reach the start".to_owned(),
            Fault::H { why, .. } => why?.to_string(),
            Fault::F { why, .. } => why.to_string(),
        })
    }

    fn taking(&self, why: WrongTake, priority: Priority, naming: Naming) -> String {
        let took = format!("took {}", naming.name(self.cell));
        let (Some(rank), Some((best, least))) = (self.rank, self.best) else {
            let again = why == WrongTake::Closed;
            return took + if again { " again" } else { ", which was never opened" };
        };
        let best = naming.name(best);
        let differ = |&n: &usize| format!("{rank:.n$}") != format!("{least:.n$}");
        let decimals = (2..9).find(differ).unwrap_or(2);
        let [rank, least] = [rank, least]
            .map(|value| if decimals == 2 { number(value) } else { format!("{value:.decimals$}") });
        let measure = match priority {
            _ if matches!(why, WrongTake::LostTie(_)) => return format!("{took} before {best}"),
            Priority::Newest | Priority::NewestWithF => {
                return format!("{took} while {best}, which was opened later, was open");
            }
            Priority::LowestF => "f",
            Priority::LowestH => "h",
            Priority::Oldest => "depth",
            _ => "g",
        };
        format!("{took} ({measure} {rank}) while {best} ({measure} {least}) was open")
    }
}
