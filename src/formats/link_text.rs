//! How a portal or a one-way link is written, in a header and in a flag alike.

use crate::grid::{Cost, Link, Point};

/// The two ends that `text` names and, unless it is a portal, the cost.
pub(crate) fn parse(text: &str, is_portal: bool) -> Result<([&str; 2], Option<Cost>), String> {
    match (&Vec::from_iter(text.splitn(4, ':').map(str::trim))[..], is_portal) {
        (&[one, other], true) => Ok(([one, other], None)),
        (&[from, to], false) => Ok(([from, to], Some(Cost::ONE))),
        (&[from, to, cost], false) => {
            let cost = cost.parse().map_err(|error| format!("as the cost, {error}"))?;
            Ok(([from, to], Some(cost)))
        }
        ([_, _, _], true) => Err("a portal costs 1; for another cost, give a link each way".into()),
        (_, true) => Err("expected two ends with a colon between them, such as 3,4:20,9".into()),
        (_, false) => {
            Err("expected FROM:TO or FROM:TO:COST, such as 3,4:3,6 or 3,4:3,6:0.5".into())
        }
    }
}

/// The link between two cells that has a cost from [`parse`].
pub(crate) fn link(from: Point, to: Point, cost: Option<Cost>) -> Link {
    cost.map_or(Link::portal(from, to), |cost| Link::one_way(from, to, cost))
}
