//! The program on one case, and what it did wrong.

use std::mem::discriminant;
use std::process::ExitStatus;
use std::time::Duration;

use anyhow::Result;
use pathlight::formats::{self, Axes, ReadError};

use super::case::Case;
use super::program::{Ending, Program};
use crate::cli::check::Review;

pub struct Failure {
    pub case: Case,
    pub fault: Fault,
    /// The end of the program's standard error.
    pub errors: Vec<u8>,
}

pub enum Fault {
    Wrong(Box<Review>),
    Unreadable { output: Vec<u8>, error: ReadError },
    Crash(ExitStatus),
    Flood,
    Hang(Duration),
}

impl Fault {
    pub fn is_hang(&self) -> bool {
        matches!(self, Self::Hang(_))
    }

    /// Whether both look like one bug, so that shrinking does not wander off to another.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Wrong(a), Self::Wrong(b)) => {
                discriminant(&a.finding) == discriminant(&b.finding)
            }
            _ => discriminant(self) == discriminant(other),
        }
    }
}

/// An error is the judge's own, such as a program that cannot be started.
pub fn run(program: &Program, case: &Case, axes: Axes) -> Result<Option<Failure>> {
    let ran = program.run(&case.input())?;
    let fault = match ran.ending {
        Ending::Flooded => Fault::Flood,
        Ending::TimedOut(limit) => Fault::Hang(limit),
        Ending::Exited(status) if !status.success() => Fault::Crash(status),
        Ending::Exited(_) => match formats::read_path(ran.output.as_slice(), axes) {
            Err(error) => Fault::Unreadable { output: ran.output, error },
            Ok(cells) => match Review::new(&case.map(), cells, axes)? {
                review if review.finding.is_right() => return Ok(None),
                review => Fault::Wrong(Box::new(review)),
            },
        },
    };
    Ok(Some(Failure { case: case.clone(), fault, errors: ran.errors }))
}
