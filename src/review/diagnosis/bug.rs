//! The bugs that have a name, each with what to look for, a check and its fix.

use crate::review::judge::{Answer, Fault};

/// In the order in which they are best fixed: a bug hides those after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BugKind {
    Crashes,
    PrintsNothing,
    IgnoresInput,
    SwappedAxes,
    Reversed,
    MissingEnd,
    CountsFromOne,
    NegativeIndex,
    WrongBounds,
    MissingMove,
    PriorityIgnored,
    HighestFirst,
    CostNotAdded,
    IgnoresCostSoFar,
    HeuristicAccumulates,
    SignedHeuristic,
    BrokenHeuristic,
    DiagonalRule,
    StepCosts,
    IgnoresTerrain,
    Overestimate,
    SquaredDistance,
    ParentOverwritten,
    OpenNotImproved,
    StopsWhenOpened,
    RepeatsCells,
    NeverEnds,
    CrashesWithoutPath,
    PartialPath,
}

/// How a kind of bug is explained.
pub struct Advice {
    /// The name in reports, which scripts may rely on.
    pub name: &'static str,
    pub look_for: &'static str,
    /// How the user can see the bug for themselves.
    pub check: &'static str,
    pub fix: &'static str,
}

/// Each kind with its name, what to look for, its check and its fix.
#[rustfmt::skip]
const ADVICE: [(BugKind, [&str; 4]); 29] = [
    (BugKind::Crashes, ["crashes",
        "the line that its own error names",
        "run it on the map below, and print the values that this line uses",
        "mend that line, and judge it again"]),
    (BugKind::PrintsNothing, ["prints-nothing",
        "a function that is never called, or a path that is returned and not printed",
        "run the program yourself, and type in the input below: a path should appear",
        "read standard input, and print the path to standard output. The input is a line \
         WIDTH HEIGHT, a line SX SY GX GY, and HEIGHT rows in which . is free and # is a wall. \
         Print every cell from the start to the goal, such as [(0, 0), (1, 1)], or print none if \
         there is no path"]),
    (BugKind::IgnoresInput, ["ignores-input",
        "a map, a start or a goal that is written into the code",
        "print the map and both ends as the search begins: they should change from run to run",
        "search the map that is given, between the ends that are given"]),
    (BugKind::SwappedAxes, ["swapped-axes",
        "cells held as (row, column) in one place and (x, y) in another",
        "try a map of 2 rows and 5 columns, with its goal in the last column",
        "x is the column and y is the row, so read grid[y][x], compare x with the width and y with \
         the height, and print x first"]),
    (BugKind::Reversed, ["reversed",
        "the loop that follows parents back from the goal",
        "print the path's first cell: it should be the start",
        "reverse the list before printing it"]),
    (BugKind::MissingEnd, ["missing-end",
        "the first and last rounds of the loop that follows parents",
        "make the start and the goal neighbours: the path should have two cells",
        "print every cell, both ends included"]),
    (BugKind::CountsFromOne, ["counts-from-one",
        "array indices printed as they are, as in MATLAB, Lua, Julia or R",
        "start in the top left cell: the path should begin with 0,0",
        "subtract 1 when printing, since the top left cell is 0,0"]),
    (BugKind::NegativeIndex, ["negative-index",
        "a test of x < width with no test of x >= 0. In Python, grid[-1] is the last row",
        "print the neighbours of 0,0: none should be negative or on the far side",
        "skip a neighbour unless 0 <= x < width and 0 <= y < height"]),
    (BugKind::WrongBounds, ["wrong-bounds",
        "the test that a neighbour is on the map: missing, off by one, or with a fixed size",
        "print the neighbours of each corner: they should be the cells beside it, and no others",
        "before reading a cell, skip it unless 0 <= x < width and 0 <= y < height"]),
    (BugKind::MissingMove, ["missing-move",
        "a step that is missing from the list of neighbours, or is in it twice",
        "print the neighbours of a cell in the open: there should be 4 different ones, or 8",
        "list each step once"]),
    (BugKind::PriorityIgnored, ["priority-ignored",
        "put(cell, priority) on Python's PriorityQueue, a tuple that does not begin with f, a \
         sort whose result is dropped, or pop() from a list that is not sorted",
        "print f of each cell that you take: it should never fall",
        "take the open cell with the lowest f. With a heap, push (f, cell) and use heappop"]),
    (BugKind::HighestFirst, ["highest-first",
        "> where < belongs, a heap that gives its largest item, or pop() from a rising list",
        "print f of the cell that you take beside those left open: it should be the lowest",
        "take the open cell with the lowest f"]),
    (BugKind::CostNotAdded, ["cost-not-added",
        "a g that is worked out for a neighbour but never stored on it, or g = cost",
        "print g of each cell that you take: it should grow as the search leaves the start",
        "store neighbour.g = current.g + cost, and only then work out f = g + h"]),
    (BugKind::IgnoresCostSoFar, ["ignores-cost-so-far",
        "the priority with which a cell is put on the open list",
        "print the priority and h of each cell that you take: they should differ by g",
        "rank by f = g + h"]),
    (BugKind::HeuristicAccumulates, ["heuristic-accumulates",
        "the priority that comes off the open list being used as g, or h added to g",
        "print g of the goal: it should be the cost of the path",
        "keep g and f apart: g = current.g + cost, and f = g + h is only the priority"]),
    (BugKind::SignedHeuristic, ["signed-heuristic",
        "x - goal.x or y - goal.y with no abs around it",
        "print h of a cell on each side of the goal: all four should be the same, and above 0",
        "use dx = abs(x - goal.x) and dy = abs(y - goal.y)"]),
    (BugKind::BrokenHeuristic, ["broken-heuristic",
        "x and y mixed, the start in place of the goal, or a misplaced bracket in h",
        "print h of the goal, which should be 0, and of the cells 3 steps to each side of it, \
         which should all be the same",
        "work h out from dx = abs(x - goal.x) and dy = abs(y - goal.y), and treat them alike"]),
    (BugKind::DiagonalRule, ["diagonal-rule",
        "the list of neighbours, and any test of the two cells beside a diagonal step",
        "print the neighbours of a cell that has a wall above it and a wall on its right",
        "allow exactly the steps that the judge's --diagonal rule allows"]),
    (BugKind::StepCosts, ["step-costs",
        "what is added to g for a step, or a plain queue in place of a priority queue",
        "print g of the start's neighbours: each should be the cost of its step",
        "charge each step what the judge's rules do: by default 1 straight and √2 diagonally"]),
    (BugKind::IgnoresTerrain, ["ignores-terrain",
        "a step cost that does not look at the cell entered",
        "print g after a step into a 9: it should rise by 9",
        "multiply a step's length by the digit of the cell that it enters"]),
    (BugKind::Overestimate, ["overestimate",
        "abs(dx) + abs(dy) where steps may be diagonal, a square root where a diagonal step costs \
         1, or a factor in front of h",
        "print h of a cell one diagonal step from the goal: it should not exceed the cost of \
         getting there",
        "keep h at or below the true cost, with no weight: dx + dy without diagonal steps, \
         max(dx, dy) if they cost 1, and max(dx, dy) + (√2 - 1) * min(dx, dy) if they cost √2"]),
    (BugKind::SquaredDistance, ["squared-distance",
        "dx * dx + dy * dy, or ** 2, with no square root",
        "print h of a cell 3 steps left of the goal: it should be 3, not 9",
        "take the square root or, if a diagonal step costs 1, use max(dx, dy)"]),
    (BugKind::ParentOverwritten, ["parent-overwritten",
        "a parent that is set outside the test for a lower g, or no such test",
        "print the old and the new g whenever an open cell gets a parent: the new should be lower",
        "set a neighbour's parent and g together, and only if it is new or the new g is lower"]),
    (BugKind::OpenNotImproved, ["open-not-improved",
        "a neighbour skipped because it is already open or was marked as visited when pushed, or \
         one whose g is lowered without a new parent or a new push",
        "on the map below, print each time that an open cell is offered a lower g, and see what \
         becomes of it",
        "when the new g is lower, replace the cell's g and parent, and push it again"]),
    (BugKind::StopsWhenOpened, ["stops-when-opened",
        "a test for the goal inside the loop over neighbours",
        "print the open list as the search ends: no f in it should be below the goal's g",
        "test for the goal when a cell is taken from the open list"]),
    (BugKind::RepeatsCells, ["repeats-cells",
        "a cell pushed although it is open with the same g, or taken although it is closed",
        "print each cell that you take: none should come twice",
        "when you take a cell that is already closed, skip it"]),
    (BugKind::NeverEnds, ["never-ends",
        "a loop that waits for the goal, or closed cells that are pushed again, as when `continue` \
         is inside an inner loop",
        "wall the goal in, and print each cell that you take: none should come twice",
        "skip closed cells, stop when the open list is empty, and answer that there is no path"]),
    (BugKind::CrashesWithoutPath, ["crashes-without-path",
        "a pop from an empty open list, or parents followed from a goal that has none",
        "wall the goal in, and see which line fails",
        "when the open list is empty, answer that there is no path, and end normally"]),
    (BugKind::PartialPath, ["partial-path",
        "a path that is built after the loop, whether or not the goal was reached",
        "wall the goal in: the answer should be empty",
        "build the path only when the goal is taken, and otherwise answer that there is none"]),
];

// Each kind is at its own place in the table.
const _: () = {
    let mut place = 0;
    while place < ADVICE.len() {
        assert!(ADVICE[place].0 as usize == place);
        place += 1;
    }
};

/// A kind of bug, with what the program was found to do, as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bug {
    pub kind: BugKind,
    pub found: String,
}

impl BugKind {
    pub fn advice(self) -> Advice {
        let [name, look_for, check, fix] = ADVICE[self as usize].1;
        Advice { name, look_for, check, fix }
    }

    /// Whether this answer is wrong in the way that the bug leads to.
    pub fn shows_in(self, answer: &Answer) -> bool {
        answer.fault.is_some_and(|fault| match self {
            Self::Crashes | Self::CrashesWithoutPath => fault == Fault::Crash,
            Self::NeverEnds | Self::RepeatsCells => fault == Fault::Timeout,
            Self::NegativeIndex | Self::PartialPath => fault == Fault::Illegal,
            Self::DiagonalRule => true,
            _ if self >= Self::PriorityIgnored => fault == Fault::Longer,
            _ => true,
        })
    }

    pub(super) fn found(self, sentence: impl Into<String>) -> Bug {
        Bug { kind: self, found: sentence.into() }
    }
}
