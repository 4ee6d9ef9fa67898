//! Asking the library for what a scene shows: a search with its verdict, or a layer over the map.

pub mod advice;
mod exercise;
mod layer;
mod links;
mod location;
mod overrides;
mod query;
mod reach;
mod shell;
mod solvable;

pub use exercise::Exercise;
pub use layer::overlay_layer;
pub use links::LinkSpec;
pub use location::{
    InflationSpec, Location, Radius, Spot, check_inflation, describe_bad_endpoint, or_none,
};
pub use overrides::{Overrides, StepOverrides};
pub use query::Query;
pub use reach::ReachQuery;
pub use solvable::make_solvable;
