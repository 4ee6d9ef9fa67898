//! Why a file could not be read or written, in words that are safe to print.

use std::{collections::TryReserveError, fmt, io};

use super::{Note, Remedy, Value, place::Place};
use crate::OutOfMemory;
use crate::grid::{Point, SizeError};

/// What kind of fault a [`ReadError`] is, so that a program can offer its own remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The file could not be read at all. [`ReadError::io_kind`] says why.
    Io,
    /// The file is broken or ambiguous, or is in no format that this build reads.
    Malformed,
    /// The file is past a limit.
    TooLarge,
    /// There is not enough memory for the file.
    OutOfMemory,
    /// An option is malformed, contradicts another, or names an endpoint that the file lacks.
    Options,
    /// It is not clear what some values mean. [`ReadError::values`] lists them.
    Values,
    /// It is not clear which layer or list holds the map, or the one that was named is missing.
    Layer,
    /// The level that was named is missing.
    Level,
    /// A path or a trace is only words, with no cells.
    NoCells,
    /// A path is given as moves, and there is no start to follow them from.
    NoStart,
}

/// Why a file could not be read.
///
/// It prints as the line and column, where there are any, then the cause. It leaves the file's
/// name to the caller, and never holds a control character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    kind: ReadErrorKind,
    place: Option<Place>,
    message: Note,
    io_kind: Option<io::ErrorKind>,
    values: Vec<Value>,
    has_guess: bool,
}

impl ReadError {
    /// What kind of fault it is.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|place| place.line)
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.map(|place| place.column)
    }

    /// What kind of failure it was, if the file could not be read at all.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.io_kind
    }

    /// For [`ReadErrorKind::Values`], the file's values, with meanings under which it would open.
    pub fn values(&self) -> &[Value] {
        &self.values
    }

    /// Whether the meanings of [`values`](Self::values) are clearly the best. If not, they are only
    /// a place to start from.
    pub fn has_guess(&self) -> bool {
        self.has_guess
    }

    /// The options that may mend it, each with words for its effect.
    pub fn remedies(&self) -> &[(Remedy, &'static str)] {
        self.message.remedies()
    }

    pub(super) fn new(message: impl fmt::Display) -> Self {
        let (kind, message) = (ReadErrorKind::Malformed, message.to_string().into());
        Self { kind, place: None, message, io_kind: None, values: Vec::new(), has_guess: false }
    }

    pub(super) fn of_kind(self, kind: ReadErrorKind) -> Self {
        Self { kind, ..self }
    }

    pub(super) fn at(self, place: impl Into<Option<Place>>) -> Self {
        Self { place: place.into(), ..self }
    }

    pub(super) fn with_remedy(self, remedy: Remedy, effect: &'static str) -> Self {
        Self { message: self.message.with_remedy(remedy, effect), ..self }
    }

    pub(super) fn with_values(self, values: Vec<Value>, has_guess: bool) -> Self {
        Self { kind: ReadErrorKind::Values, values, has_guess, ..self }
    }

    pub(super) fn too_large(limit: impl fmt::Display) -> Self {
        Self::new(format_args!("too large: {limit}")).of_kind(ReadErrorKind::TooLarge)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.message.fmt(f)
    }
}

impl std::error::Error for ReadError {}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::OutOfMemory => OutOfMemory.into(),
            kind => Self { io_kind: Some(kind), ..Self::new(error).of_kind(ReadErrorKind::Io) },
        }
    }
}

impl From<OutOfMemory> for ReadError {
    fn from(error: OutOfMemory) -> Self {
        Self::new(error).of_kind(ReadErrorKind::OutOfMemory)
    }
}

impl From<TryReserveError> for ReadError {
    fn from(_: TryReserveError) -> Self {
        OutOfMemory.into()
    }
}

impl From<SizeError> for ReadError {
    fn from(error: SizeError) -> Self {
        match error {
            SizeError::TooLarge => Self::new(error).of_kind(ReadErrorKind::TooLarge),
            _ => Self::new(error),
        }
    }
}

impl Place {
    pub fn error(self, message: impl fmt::Display) -> ReadError {
        ReadError::new(message).at(self)
    }
}

/// Why a map was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format has no costs, and this cell is the first whose cost is not 1.
    #[error(
        "the Moving AI format cannot hold terrain costs, and cell {0} has one; \
         save under a name that does not end in .map"
    )]
    Terrain(Point),
    /// The format cannot hold this, which changes where a path may go or what it costs.
    #[error("the Moving AI format cannot hold {0}; save under a name that does not end in .map")]
    Unsupported(&'static str),
    /// This cell is the first whose cost came from inflation, and so has more than two decimals.
    #[error("cell {0} has an inflated cost; save the grid without it, and inflation in the rules")]
    Inflated(Point),
    /// This endpoint is outside the grid, so the file would not open again.
    #[error("the endpoint {0} is outside the map")]
    Outside(Point),
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<WriteError> for io::Error {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Io(error) => error,
            other => Self::new(io::ErrorKind::InvalidInput, other),
        }
    }
}

/// Fails unless `bytes` of memory can be had. It goes before a call that would abort without them.
pub(super) fn check_memory(bytes: usize) -> Result<(), ReadError> {
    std::hint::black_box(crate::memory::with_capacity::<u8>(bytes)?);
    Ok(())
}
