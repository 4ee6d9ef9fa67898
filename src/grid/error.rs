//! Why a value cannot be part of the rules.

/// Why a value cannot be part of the [`Rules`](super::Rules). `Display` says what is expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// It is not a [`Cost`](super::Cost).
    #[error("expected a number from 0 to 1000000 with at most nine decimal places, such as 0.5")]
    Cost,
    /// It is not two costs above 0.
    #[error(
        "expected the costs of a straight and a diagonal step, each above 0 and at most 1000000, \
         such as 10,14 or 1,1.4 or 1,sqrt2"
    )]
    StepCosts,
    /// A diagonal step costs less than a straight one, or more than two.
    #[error(
        "a diagonal step must cost at least one straight step and at most two, \
         such as 10,14 or 1,1 or 1,2"
    )]
    DiagonalCost,
    /// It is not the side of a square [`Body`](super::Body).
    #[error("expected a whole number of cells from 1 to 16384, such as 2")]
    AgentSize,
    /// It is not the radius of a round [`Body`](super::Body).
    #[error("expected a radius from 0 to 16384 cells, such as 1.5")]
    Radius,
    /// It is not the cost of a [`Cell`](super::Cell).
    #[error(
        "expected a cost from 0.1 to 100000 with at most two decimal places, such as 0.5 or 20"
    )]
    CellCost,
    /// It is not an [`Inflation`](super::Inflation).
    #[error(
        "expected a radius above 0 and at most 16384 cells, and then a decay from 0 to 1000000, \
         such as 6,0.5"
    )]
    Inflation,
}
