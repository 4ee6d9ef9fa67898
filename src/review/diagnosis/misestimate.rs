//! Heuristics that people have written by mistake.

use super::BugKind::{self, BrokenHeuristic, SignedHeuristic};
use crate::grid::Point;
use crate::review::judge::Case;

/// A cell, the goal, the cell's signed distance from the goal, and its steps from the start.
struct Terms {
    x: f64,
    y: f64,
    gx: f64,
    gy: f64,
    dx: f64,
    dy: f64,
    from_start: f64,
}

/// An estimate in straight steps, which may be negative.
#[derive(Clone, Copy, Debug)]
pub(super) struct Misestimate {
    pub kind: BugKind,
    estimate: fn(&Terms) -> f64,
}

const SIGNED: [fn(&Terms) -> f64; 11] = [
    |t| t.dx + t.dy,
    |t| -t.dx - t.dy,
    |t| (t.dx + t.dy).abs(),
    |t| t.dx.abs() + t.dy,
    |t| t.dx.abs() - t.dy,
    |t| t.dy.abs() + t.dx,
    |t| t.dy.abs() - t.dx,
    |t| (t.dx + t.dy.abs()).abs(),
    |t| (t.dy + t.dx.abs()).abs(),
    |t| octile(t.dx, t.dy),
    |t| octile(-t.dx, -t.dy),
];

const BROKEN: [fn(&Terms) -> f64; 22] = [
    // x and y are mixed.
    |t| (t.x - t.gy).abs() + (t.y - t.gx).abs(),
    |t| (t.x - t.gy).hypot(t.y - t.gx),
    |t| (t.x - t.y).abs() + (t.gx - t.gy).abs(),
    |t| (t.x - t.y).hypot(t.gx - t.gy),
    |t| t.dx.abs() + (t.y - t.gx).abs(),
    |t| t.dx.abs() + (t.x - t.gy).abs(),
    |t| t.dy.abs() + (t.y - t.gx).abs(),
    |t| t.dy.abs() + (t.x - t.gy).abs(),
    |t| 2.0 * t.dx.abs(),
    |t| 2.0 * t.dy.abs(),
    // A bracket or a sign is misplaced.
    |t| t.dx.abs() + t.dy * t.dy,
    |t| t.dy.abs() + t.dx * t.dx,
    |t| t.dx.abs() + 10.0 * t.dy.abs(),
    |t| t.dy.abs() + 10.0 * t.dx.abs(),
    |t| t.dx.abs() + t.y + t.gy,
    |t| t.dy.abs() + t.x + t.gx,
    |t| (t.x + t.gx).hypot(t.y + t.gy),
    |t| (t.dx * t.dy).abs(),
    // The root of a negative number, as a whole number, is the lowest that there is.
    |t| Some((t.dx.sqrt() + t.dy.sqrt()).floor()).filter(|h| !h.is_nan()).unwrap_or(-1e4),
    // It measures to the wrong cell, or the wrong way.
    |t| t.from_start,
    |t| -t.dx.abs() - t.dy.abs(),
    |t| -t.dx.hypot(t.dy),
];

fn octile(dx: f64, dy: f64) -> f64 {
    dx.max(dy) + (std::f64::consts::SQRT_2 - 1.0) * dx.min(dy)
}

impl Misestimate {
    pub fn all() -> impl Iterator<Item = Self> {
        let signed = SIGNED.map(|estimate| Self { kind: SignedHeuristic, estimate });
        signed.into_iter().chain(BROKEN.map(|estimate| Self { kind: BrokenHeuristic, estimate }))
    }

    pub fn at(self, cell: Point, case: &Case) -> f64 {
        let [x, y, gx, gy] = [cell.x, cell.y, case.goal.x, case.goal.y].map(f64::from);
        let from_start = f64::from(cell.x.abs_diff(case.start.x) + cell.y.abs_diff(case.start.y));
        (self.estimate)(&Terms { x, y, gx, gy, dx: x - gx, dy: y - gy, from_start })
    }
}
