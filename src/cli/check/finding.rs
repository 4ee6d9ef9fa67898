//! Whether some cells are the right answer on a map.

use pathlight::formats::Map;
use pathlight::grid::{Diagonal, Point};
use pathlight::pathfinding::{Outcome, Path, Settings, Solver};

pub enum Finding {
    Optimal(Path),
    /// No path was given, and there is none.
    Unreachable,
    /// The cell at `index` is the first that no shortest path would go on to.
    Longer {
        path: Path,
        index: usize,
    },
    Illegal {
        index: usize,
        reason: String,
    },
    /// No path was given, but there is one.
    Missed,
}

impl Finding {
    /// An end that `map` lacks may be anywhere.
    pub fn new(map: &Map, cells: &[Point]) -> Self {
        let (grid, rule) = (map.grid(), map.diagonal());
        if cells.is_empty() {
            let shortest = map.start().zip(map.goal()).and_then(|ends| shortest(map, rule, ends));
            return if shortest.is_some() { Self::Missed } else { Self::Unreachable };
        }
        match walk(map, rule, cells) {
            Err((index, reason)) => Self::Illegal { index, reason },
            Ok(path) => match Solver::new(grid, rule).first_waste(&path) {
                Some(index) => Self::Longer { path, index },
                None => Self::Optimal(path),
            },
        }
    }

    pub fn is_right(&self) -> bool {
        matches!(self, Self::Optimal(_) | Self::Unreachable)
    }

    /// The `verdict` of the JSON report.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Optimal(_) | Self::Unreachable => "optimal",
            Self::Longer { .. } => "longer",
            Self::Illegal { .. } | Self::Missed => "illegal",
        }
    }

    /// The cells as a path, if they are one.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Optimal(path) | Self::Longer { path, .. } => Some(path),
            _ => None,
        }
    }

    /// The place of the first wrong cell.
    pub fn index(&self) -> Option<usize> {
        match self {
            Self::Longer { index, .. } | Self::Illegal { index, .. } => Some(*index),
            _ => None,
        }
    }
}

/// The cells as a path between the map's ends, or the place of the first wrong one and why.
pub fn walk(map: &Map, rule: Diagonal, cells: &[Point]) -> Result<Path, (usize, String)> {
    if let Some((start, first)) = map.start().zip(cells.first().copied())
        && first != start
    {
        return Err((0, format!("it begins at {first}, not at the start {start}")));
    }
    let path = Path::from_cells(map.grid(), rule, cells);
    let path = path.map_err(|misstep| (misstep.index(), misstep.to_string()))?;
    match (map.goal(), cells[path.steps()]) {
        (Some(goal), last) if last != goal => {
            Err((path.steps(), format!("it ends at {last}, not at the goal {goal}")))
        }
        _ => Ok(path),
    }
}

/// A shortest path, if both ends are free and one reaches the other.
pub fn shortest(map: &Map, rule: Diagonal, (start, goal): (Point, Point)) -> Option<Path> {
    let outcome = Solver::new(map.grid(), rule).solve(start, goal, Settings::default());
    outcome.ok().and_then(Outcome::into_path)
}
