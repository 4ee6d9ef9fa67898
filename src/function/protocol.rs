//! What pathlight and a helper script say to each other, a line of JSON at a time.
//!
//! The script says `"ready"`, is given the file's path, and answers with `Ok` and an [`Outline`],
//! or with `Err` and a reason. It then gives a [`Response`] to each [`Request`].

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub type Rows = Vec<Vec<Value>>;

/// What a file offers.
#[derive(Deserialize)]
pub struct Outline {
    pub functions: Vec<Signature>,
    pub classes: Vec<String>,
    /// The values that the code compares with, and then those that it assigns.
    pub constants: Vec<Value>,
    /// The maps that are written into the file.
    pub grids: Vec<Rows>,
    /// Whether it imports `NumPy`.
    pub uses_arrays: bool,
}

#[derive(Deserialize)]
pub struct Signature {
    /// That of a method is `Class.method`.
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// How many of the parameters are those of a method's constructor, which come first.
    pub for_constructor: usize,
    pub has_loop: bool,
    /// The global variables that it uses, directly or not.
    pub globals: Vec<Global>,
}

#[derive(Deserialize)]
pub struct Parameter {
    pub name: String,
    pub is_optional: bool,
    /// What the file's own demo passes.
    pub example: Option<Argument>,
}

#[derive(Deserialize)]
pub struct Global {
    pub name: String,
    pub holds: Holds,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Holds {
    Grid(Rows),
    Number(i64),
    /// Only the demo, or another file, would have set it.
    Unknown,
    Other,
}

/// A value for the script to make.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Argument {
    Value(Value),
    Tuple([i32; 2]),
    List(Vec<Argument>),
    /// An object of one of the file's classes, made from these arguments.
    New(String, Vec<Argument>),
    /// One of the file's functions.
    Name(String),
    /// The map as a list of lists, which notes the cells that are read.
    Lists(Rows),
    /// The same as a `NumPy` array.
    Array(Rows),
    /// Something that takes any call, for a window or a function that draws.
    StandIn,
}

#[derive(Serialize)]
pub struct Request {
    pub function: String,
    pub for_constructor: usize,
    /// `None` leaves a parameter its default.
    pub arguments: Vec<Option<Argument>>,
    /// These replace the file's own.
    pub globals: BTreeMap<String, Argument>,
    /// The file's other definitions that the arguments need.
    pub uses: Vec<String>,
    /// The goal as the function knows it, for following a table of parents.
    pub goal: [i32; 2],
    pub seconds: f64,
    /// After this long, it is stopped if it reads one cell again and again.
    pub repeat_seconds: Option<f64>,
}

#[derive(Deserialize)]
pub struct Response {
    pub ending: Ending,
    /// Each as `row * width + column`.
    pub reads: Vec<usize>,
    /// Whether it asked how long a row is.
    pub has_asked_width: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Returned {
        paths: Paths,
        shown: String,
    },
    /// An error that the code raises on purpose means that there is no path.
    Raised {
        error: String,
        lines: Vec<String>,
        is_meant: bool,
    },
    /// It was repeating itself at these lines.
    Stopped(Vec<String>),
    /// Its time ran out at these lines. The process is of no more use.
    Hung(Vec<String>),
    /// It needs something that is not there.
    Missing(String),
}

/// Everything in a returned value that may be a path, by where it is in that value.
pub type Paths = BTreeMap<String, Written>;

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Written {
    Cells(Vec<[i32; 2]>),
    Moves(String),
}
