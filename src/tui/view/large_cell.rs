//! What a cell of a scene shows when it is large enough to be a [`tile`].

use super::tile::{self, Face, Figure};
use crate::grid::Point;
use crate::scene::{Label, Layer, Measure, Moment, Overlay, Role, Scene, Square};

/// The [`Face::longest`] of numbers whose length is not known, so that none is drawn large.
const UNKNOWN_LENGTH: usize = u8::MAX as usize;

pub fn face(scene: &Scene, cell: Point, square: Square) -> Face {
    Face { cost: scene.cost(cell), ..numbered(scene, cell, square) }
}

fn numbered(scene: &Scene, cell: Point, square: Square) -> Face {
    if let Some(Layer::Field { field, .. }) = scene.layer {
        let main = field.cost(cell).map(|cost| Figure::Known(cost.to_f64()));
        let arrow = scene.parent_step(cell);
        return Face { main, longest: UNKNOWN_LENGTH, arrow, ..Face::bare(square) };
    }
    // On a path that the search did not find, its numbers would be taken for that path's.
    let role = square.role;
    let is_own_mark = role.is_mark() && role != Role::Shortest && scene.given.is_none();
    let is_shown = scene.overlay.shows_explored() || is_own_mark && scene.layer.is_none();
    let moment = scene.moment.filter(|_| is_shown);
    let Some((moment, label)) = moment.and_then(|moment| Some((moment, moment.label(cell)?)))
    else {
        let cost = scene.reach.filter(|_| scene.layer.is_none()).and_then(|it| it.cost(cell));
        return Face {
            main: cost.map(Figure::Known),
            longest: UNKNOWN_LENGTH,
            ..Face::bare(square)
        };
    };
    let mut face = labelled(moment, label, square);
    if let Overlay::Heat(measure) = scene.overlay {
        face.main = moment.numbers(label).get(measure).map(Figure::Known).or(face.main);
    }
    // A finished path points forwards, unless parents were asked for.
    face.arrow.take_if(|_| scene.overlay != Overlay::Parents && role == Role::Path);
    face.arrow.take_if(|_| !scene.overlay.shows_explored());
    face
}

/// A cell with the numbers that the search has for it, and an arrow to its parent.
pub fn labelled(moment: Moment, label: Label, square: Square) -> Face {
    let numbers = moment.numbers(label);
    let (measure, rank) = numbers.rank();
    let parts = numbers.h.filter(|_| measure == Measure::F).map(|h| [numbers.g, h]);
    Face {
        square,
        cost: None,
        main: Some(Figure::Known(rank)),
        parts: parts.map(|parts| parts.map(Figure::Known)),
        longest: tile::longest(moment),
        arrow: moment.parent_step(label),
        is_closed: label.closed,
    }
}
