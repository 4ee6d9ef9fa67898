//! The flags that say how to call a function, in place of what would be found.

use clap::{Args, ValueEnum};
use serde_json::Value;

use crate::formats::Axes;
use crate::function::{Overrides, Role};
use crate::review::judge::Misprint;

#[derive(Args)]
#[command(next_help_heading = "Calling a function (each is found if not given)")]
pub struct FunctionFlags {
    /// The function that searches, or Class.method
    #[arg(long, value_name = "NAME")]
    function: Option<String>,

    /// What each of its parameters takes, such as start,goal,grid
    #[arg(long, value_name = "ROLES", value_delimiter = ',')]
    arguments: Option<Vec<Role>>,

    /// Its cells are (x, y), and it reads `grid[y][x]`; --row-col is the other way
    #[arg(long, conflicts_with = "row_col")]
    x_y: bool,

    /// The value of a wall in its grid, such as 1 or X
    #[arg(long, value_name = "VALUE", value_parser = value, allow_hyphen_values = true)]
    wall_value: Option<Value>,

    /// The value of a free cell in its grid
    #[arg(long, value_name = "VALUE", value_parser = value, allow_hyphen_values = true)]
    floor_value: Option<Value>,

    /// How it returns its path
    #[arg(long, value_name = "FORMS", value_delimiter = ',')]
    returns: Option<Vec<PathForm>>,
}

#[derive(Clone, Copy, ValueEnum)]
enum PathForm {
    Whole,
    Reversed,
    NoStart,
    NoGoal,
}

/// JSON, or else text.
fn value(text: &str) -> Result<Value, std::convert::Infallible> {
    Ok(serde_json::from_str(text).unwrap_or_else(|_| text.into()))
}

impl FunctionFlags {
    /// `axes` are what --row-col says.
    pub fn overrides(&self, axes: Axes) -> Overrides {
        let misprint = |form: &PathForm| match form {
            PathForm::Whole => None,
            PathForm::Reversed => Some(Misprint::Reversed),
            PathForm::NoStart => Some(Misprint::NoStart),
            PathForm::NoGoal => Some(Misprint::NoGoal),
        };
        Overrides {
            function: self.function.clone(),
            arguments: self.arguments.clone(),
            axes: (self.x_y || axes == Axes::RowColumn).then_some(axes),
            wall: self.wall_value.clone(),
            floor: self.floor_value.clone(),
            returns: self.returns.as_ref().map(|all| all.iter().filter_map(misprint).collect()),
        }
    }
}
