//! What else is worked out from a map or a path: fields, ranges, regions and waypoints.

mod connectivity;
mod field;
mod guided_flood;
mod regions;
mod spread;
mod waypoints;

pub(super) use connectivity::Connectivity;
pub use field::Field;
pub use regions::Regions;
pub use spread::InRange;
pub use waypoints::Waypoints;
