//! The bugs that have a name, each with what to look for and its fix.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    PrintsNothing,
    SwappedAxes,
    Reversed,
    MissingEnd,
    CountsFromOne,
    DiagonalRule,
    StepCosts,
    IgnoresTerrain,
    Overestimate,
    SquaredDistance,
    IgnoresCostSoFar,
    CostNotAdded,
    OpenNotImproved,
    StopsWhenOpened,
    NeverEnds,
    CrashesWithoutPath,
}

/// How a cause is explained.
pub struct Advice {
    /// The name in reports, which scripts may rely on.
    pub name: &'static str,
    pub look_for: &'static str,
    pub fix: &'static str,
}

impl Cause {
    pub fn advice(self) -> Advice {
        let (name, look_for, fix) = match self {
            Self::PrintsNothing => (
                "prints-nothing",
                "a function that is never called, or a path that is returned and not printed",
                "read standard input, and print the path to standard output. The input is a line \
                 WIDTH HEIGHT, a line SX SY GX GY, and HEIGHT rows in which . is free and # is a \
                 wall. Print every cell from the start to the goal, such as [(0, 0), (1, 1)], or \
                 print none if there is no path",
            ),
            Self::SwappedAxes => (
                "swapped-axes",
                "cells held as (row, column), or a map indexed as grid[x][y]",
                "x is the column and y is the row, so read grid[y][x] and print x first",
            ),
            Self::Reversed => (
                "reversed",
                "the loop that follows parents back from the goal",
                "reverse the list before printing it",
            ),
            Self::MissingEnd => (
                "missing-end",
                "the first and last rounds of the loop that follows parents",
                "print every cell, both ends included",
            ),
            Self::CountsFromOne => (
                "counts-from-one",
                "array indices printed as they are, as in MATLAB, Lua, Julia or R",
                "subtract 1 when printing, since the top left cell is 0,0",
            ),
            Self::DiagonalRule => (
                "diagonal-rule",
                "the list of neighbours, and any test of the two cells beside a diagonal step",
                "allow exactly the steps that the judge's --diagonal rule allows",
            ),
            Self::StepCosts => (
                "step-costs",
                "what is added to g for a step, or a plain queue in place of a priority queue",
                "charge each step what the judge's rules do: by default 1 straight and √2 diagonally",
            ),
            Self::IgnoresTerrain => (
                "ignores-terrain",
                "a step cost that does not look at the cell entered",
                "multiply a step's length by the digit of the cell that it enters",
            ),
            Self::Overestimate => (
                "overestimate",
                "abs(dx) + abs(dy) where steps may be diagonal, or a factor in front of h",
                "keep h at or below the true cost: max(dx, dy) + (√2 - 1) * min(dx, dy) with \
                 diagonal steps, or dx + dy without them, and no weight",
            ),
            Self::SquaredDistance => (
                "squared-distance",
                "dx * dx + dy * dy, or ** 2, with no square root",
                "take the square root",
            ),
            Self::IgnoresCostSoFar => (
                "ignores-cost-so-far",
                "the priority with which a cell is put on the open list",
                "rank by f = g + h",
            ),
            Self::CostNotAdded => (
                "cost-not-added",
                "g = cost, where a neighbour's g is worked out",
                "add the g of the cell being expanded: g[current] + cost",
            ),
            Self::OpenNotImproved => (
                "open-not-improved",
                "a neighbour skipped because it is already open, or marked as visited when pushed",
                "when the new g is lower, replace the cell's g and parent, and push it again",
            ),
            Self::StopsWhenOpened => (
                "stops-when-opened",
                "a test for the goal inside the loop over neighbours",
                "test for the goal when a cell is taken from the open list",
            ),
            Self::NeverEnds => (
                "never-ends",
                "a loop that waits for the goal, or visited cells that are pushed again and again",
                "skip closed cells, stop when the open list is empty, and print none",
            ),
            Self::CrashesWithoutPath => (
                "crashes-without-path",
                "a pop from an empty open list, or parents followed from a goal that has none",
                "when the open list is empty, print none and exit with 0",
            ),
        };
        Advice { name, look_for, fix }
    }
}

/// A cause, with what the program was found to do, as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bug {
    pub cause: Cause,
    pub found: String,
}

impl Cause {
    pub(super) fn found(self, sentence: impl Into<String>) -> Bug {
        Bug { cause: self, found: sentence.into() }
    }
}
