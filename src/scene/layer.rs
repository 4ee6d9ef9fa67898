//! What an overlay shows of the whole map, apart from any search.

use super::Role;
use crate::grid::Point;
use crate::pathfinding::{Field, Regions};

pub enum Layer {
    Regions(Regions),
    Field {
        field: Field,
        /// The cost of the cell that is furthest from every goal.
        highest: f64,
    },
}

impl Layer {
    pub(super) fn role(&self, cell: Point) -> Option<Role> {
        Some(match self {
            Self::Regions(regions) => {
                Role::Region((regions.of(cell)? % usize::from(Role::REGION_COLOURS)) as u8)
            }
            Self::Field { field, highest } => Role::heat(field.cost(cell)?.to_f64() / highest),
        })
    }
}
