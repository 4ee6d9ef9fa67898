//! The lessons, which are the files in `lessons`.
//!
//! A lesson is a list of [`Page`]s. In their text, `*stars*` mark a word where it is explained, and
//! braces stand for a number that [`fill`] takes from the search. The tests refuse any other number.

use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Deserializer, de};

use super::{HandSearch, Setup, practice};
use crate::Choice;
use crate::grid::{Cell, Diagonal, Grid, Point, Rules, Size};
use crate::pathfinding::{Algorithm, Moves, Settings, Solver, Weight};
use crate::review::working::{EstimateSum, number};

const FILES: [&str; 12] = [
    include_str!("lessons/01-cells.yaml"),
    include_str!("lessons/02-breadth-first.yaml"),
    include_str!("lessons/03-parents.yaml"),
    include_str!("lessons/04-costs.yaml"),
    include_str!("lessons/05-estimate.yaml"),
    include_str!("lessons/06-a-star.yaml"),
    include_str!("lessons/07-better-way.yaml"),
    include_str!("lessons/08-stopping.yaml"),
    include_str!("lessons/09-too-high.yaml"),
    include_str!("lessons/10-naive.yaml"),
    include_str!("lessons/11-by-hand.yaml"),
    include_str!("lessons/12-your-own.yaml"),
];

pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let read = |text| serde_saphyr::from_str(text).expect("the tests read every lesson");
    FILES.into_iter().map(read).collect()
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// What progress knows it by.
    pub name: String,
    pub title: String,
    /// A few words for the list of lessons.
    pub about: String,
    pub pages: Vec<Page>,
}

/// One screen: something to read, something to do, and what to make of it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    /// Without one, the page goes on with the search of the page before.
    pub board: Option<Board>,
    /// How many cells the search takes by itself before the page is shown.
    #[serde(default)]
    pub skip: u32,
    #[serde(default)]
    pub shows: Detail,
    pub say: String,
    pub task: Task,
    /// How many cells the task takes. Without this, it goes on to the end of the search.
    pub count: Option<u32>,
    /// What is asked about each neighbour of a cell that the learner takes.
    #[serde(default)]
    pub asks: Vec<Ask>,
    /// What is said once the task is done.
    pub then: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    /// Rows of `.`, `#`, `S`, `G` and costs. Without them, the map is a new one each time.
    map: Option<String>,
    algorithm: Option<String>,
    /// With diagonal steps, a step costs 10 or 14. Without them it costs 1.
    #[serde(default)]
    diagonals: bool,
    weight: Option<f64>,
    /// The cost of the ground under the goal.
    goal_cost: Option<u8>,
}

/// How much of the search is on screen, so that nothing is shown before it is explained.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub enum Detail {
    /// The map and any path.
    Map,
    /// Open and closed cells, with their numbers.
    Cells,
    /// Parents and the pseudocode too.
    #[default]
    All,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Task {
    /// Go to this cell.
    Find(#[serde(deserialize_with = "parsed")] Point),
    /// Pick each neighbour of this cell.
    Neighbours(#[serde(deserialize_with = "parsed")] Point),
    /// Walk a shortest path, a cell at a time.
    Walk,
    /// Step the search on, a cell at a time.
    Run,
    /// Step it on a neighbour at a time.
    Watch,
    /// Choose the cells that it takes.
    Take,
    /// Follow the parents back.
    Follow,
    /// Take cells to the end, and then follow the parents back.
    Solve,
    Choose {
        question: String,
        options: Vec<Offer>,
    },
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Ask {
    G,
    H,
    F,
    Parent,
}

/// One of the answers to choose from.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub text: String,
    /// Why it is wrong. The right answer has none.
    pub but: Option<String>,
}

fn parsed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Point, D::Error> {
    Point::from_str(&String::deserialize(deserializer)?).map_err(de::Error::custom)
}

impl Board {
    /// `seed` decides a new map.
    pub fn setup(&self, seed: u64) -> Result<Setup> {
        let rules = match self.diagonals {
            true => Rules::from(Diagonal::Always).with_step_costs("10,14".parse()?),
            false => Rules::from(Diagonal::Never),
        };
        let algorithm = self.algorithm.as_deref().map_or(Some(Algorithm::AStar), Choice::from_name);
        let settings = Settings::default()
            .with_algorithm(algorithm.context("no such algorithm")?)
            .with_weight(Weight::new(self.weight.unwrap_or(1.0))?);
        let Some(map) = &self.map else { return practice(rules, settings, seed) };

        let rows = Vec::from_iter(map.lines().map(str::as_bytes));
        let size = Size::new(rows[0].len(), rows.len())?;
        let symbol = |cell: Point| rows[cell.y as usize][cell.x as usize];
        let place = |end| size.points().find(|&cell| symbol(cell) == end).context("no S or no G");
        let grid = Grid::from_fn(size, |cell| match symbol(cell) {
            b'#' => Cell::WALL,
            b'G' => self.goal_cost.and_then(Cell::with_cost).unwrap_or(Cell::FREE),
            cost @ b'2'..=b'9' => Cell::with_cost(cost - b'0').unwrap_or(Cell::FREE),
            _ => Cell::FREE,
        });
        let (start, goals) = (place(b'S')?, vec![place(b'G')?]);
        let settings = settings.effective(&grid, rules, 1);
        Ok(Setup { grid: Arc::new(grid), rules, settings, start, goals, has_tie_rule: false })
    }
}

/// `text` with a value from the search in the place of each `{name}` or `{name cell}`.
pub fn fill(text: &str, search: &HandSearch) -> Result<String> {
    let mut parts = text.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_once('}').context("a brace is not closed")?;
        filled += &value(name, search).with_context(|| format!("no value for {{{name}}}"))?;
        filled += rest;
    }
    Ok(filled)
}

fn value(name: &str, search: &HandSearch) -> Result<String> {
    let Setup { grid, rules, settings, start, goals, .. } = &search.setup;
    let (name, cell) = match name.split_once(' ') {
        Some((name, cell)) => (name, cell.parse()?),
        None => (name, goals[0]),
    };
    let numbers = search.moment().label(cell).map(|label| search.moment().numbers(label));
    let estimate = EstimateSum::new(cell, goals, Moves { grid, rules }, *settings);
    let solve = |from, algorithm| {
        Solver::new(grid, *rules).solve(
            from,
            goals[0],
            Settings::default().with_algorithm(algorithm),
        )
    };
    let least = |from| solve(from, Algorithm::AStar).map(|it| it.path().map(|path| path.cost()));
    let value = match name {
        "goal" => return Ok(goals[0].to_string()),
        "working" => return Ok(estimate.context("there is no h")?.working()),
        "g" => numbers.map(|numbers| numbers.g),
        "f" => numbers.and_then(|numbers| numbers.f),
        "h" => estimate.map(EstimateSum::h),
        "ground" => grid.get(cell).and_then(Cell::cost),
        "left" => least(cell)?,
        "shortest" => least(*start)?,
        "cost" => search.cost(),
        "taken" => Some(search.taken().len() as f64),
        "dijkstra" => Some(solve(*start, Algorithm::Dijkstra)?.expanded() as f64),
        "straight" => Some(rules.step_costs().straight().to_f64()),
        "diagonal" => Some(rules.step_costs().diagonal().to_f64()),
        "weight" => Some(settings.weight().get()),
        _ => bail!("there is no such name"),
    };
    value.map(number).context("the search has none")
}
