//! What a cell of a scene shows when it is large enough to be a [`tile`].

use super::tile::{self, Face, Figure};
use crate::grid::Point;
use crate::scene::{Label, Layer, Measure, Moment, Overlay, Role, Scene, Square};

pub fn face(scene: &Scene, cell: Point, square: Square) -> Face {
    let cost = scene.grid.get(cell).and_then(|ground| ground.digit()).unwrap_or(1);
    let square = Square { cost, ..square };
    if let Some(Layer::Field { field, .. }) = scene.layer {
        let main = field.cost(cell).map(|cost| Figure::Known(cost.to_f64()));
        // The number of digits is unknown, so none is drawn large.
        let longest = usize::from(u8::MAX);
        return Face { main, longest, arrow: scene.parent_step(cell), ..Face::bare(square) };
    }
    // On a path that the search did not find, its numbers would be taken for that path's.
    let role = square.role;
    let is_own_mark = role.is_mark() && role != Role::Shortest && scene.given.is_none();
    let is_shown = scene.overlay.shows_explored() || is_own_mark && scene.layer.is_none();
    let moment = scene.moment.filter(|_| is_shown);
    let Some((moment, label)) = moment.and_then(|moment| Some((moment, moment.label(cell)?)))
    else {
        return Face::bare(square);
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
    let (numbers, cell) = (moment.numbers(label), label.cell);
    let (measure, rank) = numbers.rank();
    let parts = numbers.h.filter(|_| measure == Measure::F).map(|h| [numbers.g, h]);
    Face {
        square,
        main: Some(Figure::Known(rank)),
        parts: parts.map(|parts| parts.map(Figure::Known)),
        longest: tile::longest(moment),
        arrow: moment.parent(label).map(|parent| (parent.cell.x - cell.x, parent.cell.y - cell.y)),
        is_closed: label.closed,
    }
}
