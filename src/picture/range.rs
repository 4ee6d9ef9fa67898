//! The line around the cells that are in range, which shows whatever covers their colour.

use super::{Picture, Plot};
use crate::grid::Point;
use crate::scene::{Rgb, Role, Theme, mix};

/// The least side of a cell, in pixels, at which the line does not hide the cells.
const LEAST_SIDE: f32 = 3.0;

pub fn range_line(theme: Theme) -> Rgb {
    let colour = theme.tint(Role::InRange);
    mix(colour, theme.foreground(colour), 0.55)
}

impl Plot<'_> {
    pub(super) fn outline_range(&self, picture: &mut Picture) {
        let (viewport, side) = (self.viewport, self.viewport.side());
        let Some(reach) = self.scene.reach.filter(|it| it.range.is_some() && side >= LEAST_SIDE)
        else {
            return;
        };
        let (width, colour) = ((side * 0.07).clamp(1.5, 8.0), range_line(self.theme));
        let (first, last) = viewport.corners();
        let corner = |x: i32, y: i32| viewport.place([x as f32, y as f32]);
        // Each row has a cell more at either end.
        let row = |y| {
            Vec::from_iter(
                (first.x - 1..=last.x + 1).map(|x| reach.cost(Point::new(x, y)).is_some()),
            )
        };
        let mut above = row(first.y - 1);
        for y in first.y..=last.y + 1 {
            let here = row(y);
            for (x, index) in (first.x..).zip(1..here.len()) {
                if x <= last.x && here[index] != above[index] {
                    picture.line(vec![corner(x, y), corner(x + 1, y)], width, colour);
                }
                if y <= last.y && here[index] != here[index - 1] {
                    picture.line(vec![corner(x, y), corner(x, y + 1)], width, colour);
                }
            }
            above = here;
        }
    }
}
