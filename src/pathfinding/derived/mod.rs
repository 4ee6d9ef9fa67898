//! What else is worked out from a map or a path: fields, connected regions and waypoints.

mod connectivity;
mod field;
mod guided_flood;
mod regions;
mod waypoints;

pub(super) use connectivity::Connectivity;
pub use field::Field;
pub use regions::Regions;
pub use waypoints::Waypoints;
