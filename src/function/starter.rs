//! Short programs that read the judge's input, each with one place for the user's search.

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Starter {
    /// With stand-ins for Unity's vectors, `Mathf` and `Debug`
    Csharp,
    Python,
    Javascript,
    Java,
    Cpp,
    Rust,
}

impl Starter {
    pub fn source(self) -> &'static str {
        match self {
            Self::Csharp => include_str!("starters/Solver.cs"),
            Self::Python => include_str!("starters/solver.py"),
            Self::Javascript => include_str!("starters/solver.js"),
            Self::Java => include_str!("starters/Solver.java"),
            Self::Cpp => include_str!("starters/solver.cpp"),
            Self::Rust => include_str!("starters/solver.rs"),
        }
    }
}
