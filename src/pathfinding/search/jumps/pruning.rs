//! Which turns jump point search has to try, under each diagonal rule.
//!
//! Among equally short paths it keeps those that take their *trunk* steps first and their
//! *branch* steps after. Trunks are the diagonals, which branch into their two straight parts;
//! without diagonal steps they are up and down, which branch left and right. Any other turn is
//! tried only where a wall *forces* it, by blocking the way that would have gone round.

use crate::grid::{Diagonal, Direction, Directions, Grid, Point};

/// The two branches of `direction`, if it is a trunk.
#[inline(always)]
pub(super) fn branches(rule: Diagonal, direction: Direction) -> Option<[Direction; 2]> {
    use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    match direction {
        UpRight => Some([Up, Right]),
        DownRight => Some([Down, Right]),
        DownLeft => Some([Down, Left]),
        UpLeft => Some([Up, Left]),
        Up | Down if rule == Diagonal::Never => Some([Right, Left]),
        _ => None,
    }
}

#[inline(always)]
fn cuts_corners(rule: Diagonal) -> bool {
    matches!(rule, Diagonal::Always | Diagonal::OneFree)
}

/// The legal turns that walls force on a cell entered in `direction`, whose neighbours in `free`
/// are not walls.
#[inline(always)]
pub(super) fn forced(rule: Diagonal, direction: Direction, free: Directions) -> Directions {
    let is_trunk = branches(rule, direction).is_some();
    let mut turns = Directions::NONE;
    for side in [-1, 1] {
        let turn = |eighths: i32| direction.turn(eighths * side);
        let is_wall = |eighths: i32| !free.contains(turn(eighths));
        match (cuts_corners(rule), is_trunk) {
            (true, false) if is_wall(2) => turns = turns.with(turn(1)),
            (true, true) if is_wall(3) => turns = turns.with(turn(2)),
            (false, false) if is_wall(3) => turns = turns.with(turn(1)).with(turn(2)),
            _ => {}
        }
    }
    turns & rule.legal_moves(free)
}

/// Whether a cell on a trunk has a forced turn, which it can only if corners may be cut.
#[inline(always)]
pub(super) fn has_trunk_turn(grid: &Grid, rule: Diagonal, cell: Point, trunk: Direction) -> bool {
    cuts_corners(rule) && forced(rule, trunk, grid.free_around(cell)) != Directions::NONE
}

/// Whether [`forced`] gives any turn for a straight branch, for many cells at once. `free` gives a
/// bit for each cell, which is set if its neighbour in that direction is not a wall.
#[inline(always)]
pub(super) fn forced_cells<'a, const N: usize>(
    rule: Diagonal,
    direction: Direction,
    free: impl Fn(Direction) -> &'a [u64; N],
) -> [u64; N] {
    let mut cells = [0; N];
    for side in [-1, 1] {
        let [ahead, ahead_beside, beside, behind_beside] =
            [0, 1, 2, 3].map(|eighths| free(direction.turn(eighths * side)));
        for (at, cells) in cells.iter_mut().enumerate() {
            *cells |= match rule {
                Diagonal::Always => !beside[at] & ahead_beside[at],
                Diagonal::OneFree => !beside[at] & ahead_beside[at] & ahead[at],
                Diagonal::Never if branches(rule, direction).is_some() => 0,
                Diagonal::BothFree | Diagonal::Never => !behind_beside[at] & beside[at],
            };
        }
    }
    cells
}

/// Every direction to try from a cell: onward, its branches, and the forced turns. From the start,
/// which was not `entered`, that is every legal move.
#[inline(always)]
pub(super) fn onward(rule: Diagonal, entered: Option<Direction>, free: Directions) -> Directions {
    let legal = rule.legal_moves(free);
    let Some(direction) = entered else { return legal };
    let [one, other] = branches(rule, direction).unwrap_or([direction; 2]);
    forced(rule, direction, free).with(direction).with(one).with(other) & legal
}
