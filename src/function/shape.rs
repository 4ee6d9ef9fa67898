//! The maps that a function is written for.

use crate::grid::Size;
use crate::review::judge::Case;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Any,
    Square,
    /// The size is written into the code.
    Fixed(Size),
    /// It relies on a wall all round the map, as the file's own map has.
    Framed,
}

impl Shape {
    /// The case filled out with walls to this shape, unless it is too large.
    pub fn fit(self, case: &Case) -> Option<Case> {
        let side = case.grid.size().width().max(case.grid.size().height());
        match self {
            Self::Any => Some(case.clone()),
            Self::Square => Some(case.moved(Size::new(side, side).ok()?, |cell| cell)),
            Self::Fixed(size) => case.fits_in(size).then(|| case.moved(size, |cell| cell)),
            Self::Framed => Some(case.clone().framed()),
        }
    }

    pub fn largest(self) -> Option<Size> {
        if let Self::Fixed(size) = self { Some(size) } else { None }
    }

    pub fn phrase(self) -> Option<String> {
        match self {
            Self::Any => None,
            Self::Square => Some("square maps only".to_owned()),
            Self::Fixed(size) => Some(format!("{size} maps only")),
            Self::Framed => Some("maps with a wall all round only".to_owned()),
        }
    }
}
