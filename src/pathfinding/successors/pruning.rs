//! Which turns jump point search has to try, under each diagonal rule.
//!
//! Among equally short paths it keeps those that take their *trunk* steps first and their
//! *branch* steps after. Trunks are the diagonals, which branch into their two straight parts;
//! without diagonal steps they are up and down, which branch left and right. Any other turn is
//! tried only where a wall *forces* it, by blocking the way that would have gone round.

use crate::grid::{Diagonal, Direction, Directions, Point};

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

/// The trunk of the one jump that could lead from `from` to `to`, and its steps, which may be 0.
#[inline(always)]
pub(super) fn trunk(rule: Diagonal, from: Point, to: Point) -> (Direction, i32) {
    use Direction::{Down, DownLeft, DownRight, Up, UpLeft, UpRight};
    const DIAGONALS: &[[Direction; 2]; 2] = &[[UpLeft, UpRight], [DownLeft, DownRight]];
    let (right, down) = (to.x - from.x, to.y - from.y);
    if rule == Diagonal::Never {
        (if down > 0 { Down } else { Up }, down.abs())
    } else {
        (DIAGONALS[usize::from(down > 0)][usize::from(right > 0)], right.abs().min(down.abs()))
    }
}

#[inline(always)]
pub(super) fn cuts_corners(rule: Diagonal) -> bool {
    matches!(rule, Diagonal::Always | Diagonal::OneFree)
}

/// The legal turns that walls force on a cell entered in `direction`, whose neighbours in `free`
/// are not walls.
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

/// Every direction to try from a cell entered in `direction`: onward, its branches, and the forced.
pub(super) fn onward(rule: Diagonal, direction: Direction, free: Directions) -> Directions {
    let natural = branches(rule, direction).into_iter().flatten().chain([direction]);
    natural.fold(forced(rule, direction, free), Directions::with) & rule.legal_moves(free)
}
