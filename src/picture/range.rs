//! The line around the cells that are in range, which shows whatever covers their colour.

use super::{Picture, Plot};
use crate::grid::Point;
use crate::scene::{Rgb, Role, Theme, mix};

pub fn range_line(theme: Theme) -> Rgb {
    let colour = theme.tint(Role::InRange);
    mix(colour, theme.foreground(colour), 0.55)
}

impl Plot<'_> {
    pub(super) fn outline_range(&self, picture: &mut Picture) {
        let Some(reach) = self.scene.reach.filter(|reach| reach.range.is_some()) else { return };
        let (width, colour) =
            ((self.viewport.side() * 0.07).clamp(1.5, 8.0), range_line(self.theme));
        let (window, is_roomy) = (self.window(), self.is_roomy());
        let cell = |column: i32, row: i32| {
            let [across, down] = window.scale.map(|scale| scale.cell(1));
            Point::new(window.origin.x + column * across, window.origin.y + row * down)
        };
        let corner = |column, row| {
            let Point { x, y } = cell(column, row);
            self.viewport.place([x as f32, y as f32])
        };
        // On small cells, a line around every wall would hide the range.
        let is_inside =
            |cell| (is_roomy || self.scene.grid.is_free(cell)).then(|| reach.cost(cell).is_some());
        let differ = |one: Option<bool>, other: Option<bool>| {
            one.zip(other).is_some_and(|(one, other)| one != other)
        };
        let (columns, rows) = (window.columns as i32, window.rows as i32);
        // Each row has a square more at either end.
        let line = |row| Vec::from_iter((-1..=columns).map(|column| is_inside(cell(column, row))));
        let mut above = line(-1);
        for row in 0..=rows {
            let here = line(row);
            for (column, index) in (0..).zip(1..here.len()) {
                let from = || corner(column, row);
                if column < columns && differ(here[index], above[index]) {
                    picture.line(vec![from(), corner(column + 1, row)], width, colour);
                }
                if row < rows && differ(here[index], here[index - 1]) {
                    picture.line(vec![from(), corner(column, row + 1)], width, colour);
                }
            }
            above = here;
        }
    }
}
