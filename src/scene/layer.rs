//! What an overlay shows of the whole map, apart from any search.

use super::Role;
use crate::grid::Point;
use crate::pathfinding::{Field, HeuristicFaults, Regions};

pub enum Layer {
    Regions(Regions),
    Field {
        field: Field,
        /// The cost of the cell that is furthest from every goal.
        highest: f64,
    },
    Heuristic(HeuristicFaults),
}

impl Layer {
    pub fn role(&self, cell: Point) -> Option<Role> {
        Some(match self {
            Self::Regions(regions) => {
                Role::Region((regions.of(cell)? % usize::from(Role::REGION_COLOURS)) as u8)
            }
            Self::Field { field, highest } => Role::heat(field.cost(cell)?.to_f64() / highest),
            Self::Heuristic(HeuristicFaults { too_high, inconsistent }) => {
                let has = |cells: &[Point]| {
                    cells.binary_search_by_key(&(cell.y, cell.x), |it| (it.y, it.x)).is_ok()
                };
                if has(too_high) {
                    Role::TooHigh
                } else {
                    has(inconsistent).then_some(Role::Inconsistent)?
                }
            }
        })
    }
}
