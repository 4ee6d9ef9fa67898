//! Whether a heuristic is admissible and consistent on one map.

use crate::grid::{Cost, Point};
use crate::memory::{self, OutOfMemory};
use crate::pathfinding::search::{Progress, Run, Targets};
use crate::pathfinding::{
    Algorithm, Heuristic, Interrupted, Observer, Order, Settings, Side, Solver, State, Visit,
    Weight,
};

/// The cells at which an estimate, with its weight, breaks the two promises of a good heuristic.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HeuristicFaults {
    /// Where h is above the true cost to a goal, row by row.
    pub too_high: Vec<Point>,
    /// Where h falls by more than a step costs, or is not 0 on a goal, row by row.
    pub inconsistent: Vec<Point>,
}

impl HeuristicFaults {
    pub fn is_admissible(&self) -> bool {
        self.too_high.is_empty()
    }

    pub fn is_consistent(&self) -> bool {
        self.inconsistent.is_empty()
    }
}

/// Watches Dijkstra's search from the goals, whose g is each cell's true cost.
struct TooHigh<'a> {
    estimate: &'a dyn Fn(Point) -> Cost,
    cells: Result<Vec<Point>, OutOfMemory>,
}

impl Observer for TooHigh<'_> {
    fn taken(&mut self, visit: Visit) {
        if let Ok(cells) = &mut self.cells
            && (self.estimate)(visit.cell()) > visit.g()
            && let Err(error) = memory::push(cells, visit.cell())
        {
            self.cells = Err(error);
        }
    }
}

impl Solver<'_> {
    /// The faults of the heuristic that these settings use. It may stop looking for each kind once
    /// it has found `enough` cells.
    pub(crate) fn heuristic_faults(
        &mut self,
        goals: &[Point],
        settings: Settings,
        enough: usize,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Result<HeuristicFaults, Interrupted> {
        let (moves, mut faults) = (self.world.moves(), HeuristicFaults::default());
        let settings = settings.effective(moves.grid, *moves.rules, goals.len());
        let (heuristic, weight) = (settings.heuristic(), settings.weight());
        let is_formula = matches!(heuristic, Heuristic::Formula(_));
        if !is_formula && !heuristic.overestimates(*moves.rules) && weight <= Weight::default() {
            return Ok(faults);
        }
        let goals = Vec::from_iter(goals.iter().copied().filter(|&goal| moves.grid.is_free(goal)));
        let (estimate, on_goal) =
            (moves.estimator(heuristic, weight).towards(&goals), Targets::new(&goals));
        for cell in moves.grid.size().points() {
            Interrupted::unless(cell.x > 0 || keep_going())?;
            if faults.inconsistent.len() >= enough {
                break;
            }
            if !moves.grid.is_free(cell) {
                continue;
            }
            let (h, mut steps) = (estimate(cell), moves.successors(State::at(cell), Order::USUAL));
            if on_goal.contains(cell) && h > Cost::ZERO
                || steps.any(|step| h > step.cost + estimate(step.to.cell))
            {
                memory::push(&mut faults.inconsistent, cell)?;
            }
        }
        // A consistent heuristic is admissible too.
        if faults.is_consistent() {
            return Ok(faults);
        }
        let dijkstra = Settings::default().with_algorithm(Algorithm::Dijkstra);
        let mut run = Run::new(moves, dijkstra, Side::Backward, (None, &goals));
        let mut found = TooHigh { estimate: &estimate, cells: Ok(Vec::new()) };
        while run.progress == Progress::Paused
            && found.cells.as_ref().is_ok_and(|it| it.len() < enough)
        {
            Interrupted::unless(keep_going())?;
            run.advance(moves, &mut self.workspace, 1 << 10, &mut found)?;
        }
        faults.too_high = found.cells?;
        faults.too_high.sort_unstable_by_key(|cell| (cell.y, cell.x));
        faults.too_high.dedup();
        Ok(faults)
    }
}
