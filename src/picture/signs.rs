//! Marks that stand on one cell, such as the endpoints and the cursor.

use super::area::PixelPoint;
use super::{Area, Picture, Plot, Shape, Text};
use crate::grid::Point;
use crate::scene::{Role, Theme};

impl Plot<'_> {
    /// A mark on one cell. Where the cell is too small for its letter, it is a round badge.
    pub(super) fn sign(&self, picture: &mut Picture, cell: Point, role: Role) {
        let (side, colour) = (self.viewport.side(), self.theme.tint(role));
        let area = self.viewport.area_of(cell);
        let least = self.badge_diameter(role);
        let has_numbers = self.numbering.is_some()
            && self.scene.moment.is_some_and(|moment| moment.label(cell).is_some());
        if has_numbers && role == Role::Current {
            picture.outline(area, (side / 20.0).ceil() as usize, colour);
        } else if has_numbers {
            write_letter(picture, self.theme, role, area.at(0.2, 0.18), side * 0.22);
        } else if role == Role::Current {
            let diameter = (side * 0.62).max(least * 0.8);
            badge(picture, self.theme, role, self.viewport.centre(cell), diameter);
        } else if side >= least * 0.7 {
            square_sign(picture, self.theme, role, area);
        } else {
            // A badge moves in from the edge of the view, and still covers its cell.
            let (view, centre) = (self.viewport.area, self.viewport.centre(cell));
            let (near, far, middle) = (view.at(0.0, 0.0), view.at(1.0, 1.0), view.at(0.5, 0.5));
            let centre = [0, 1].map(|axis| {
                let margin = (least / 2.0).min(middle[axis] - near[axis]);
                centre[axis].clamp(near[axis] + margin, far[axis] - margin)
            });
            badge(picture, self.theme, role, centre, least);
        }
    }

    /// Crosshairs around a cell. Unless a badge marks it already, it also has a dot, and faint
    /// lines across the whole view by which it can be found in a corner or among walls.
    pub fn cursor(&self, picture: &mut Picture, cell: Point) {
        let [x, y] = self.viewport.centre(cell);
        let (paper, colour) = (self.theme.tint(Role::Free), self.theme.cursor_tint());
        let current = self.scene.moment.and_then(|moment| moment.current()).map(|label| label.cell);
        let has_badge =
            [self.scene.start, current].contains(&Some(cell)) || self.scene.goals.contains(&cell);
        if !has_badge && self.viewport.shows(cell) {
            let view = self.viewport.area;
            let lines = [
                Area { x: x as usize, width: 1, ..view },
                Area { y: y as usize, height: 1, ..view },
            ];
            picture.shapes.extend(lines.map(|area| Shape::Rectangle {
                area,
                colour,
                opacity: 0.55,
            }));
            picture.disc([x, y], 11.0, paper);
            picture.disc([x, y], 7.0, colour);
        }
        let near = self.badge_diameter(Role::Start) / 2.0 + 3.0;
        for [right, down] in [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]] {
            let ends =
                [near, near * 1.8].map(|distance| [x + right * distance, y + down * distance]);
            picture.line(ends.to_vec(), 8.0, paper);
            picture.line(ends.to_vec(), 4.5, colour);
        }
    }

    pub(super) fn badge_diameter(&self, role: Role) -> f32 {
        let is_endpoint = matches!(role, Role::Start | Role::Goal | Role::LostGoal);
        9.0 + self.viewport.bold_width() * if is_endpoint { 3.0 } else { 1.6 }
    }
}

/// What tells a mark from the others without its colour.
fn letter(role: Role) -> char {
    Theme::Mono.cell(if role == Role::LostGoal { Role::Goal } else { role })[0].symbol
}

/// A mark's letter. That of a goal which cannot be reached is struck out.
fn write_letter(picture: &mut Picture, theme: Theme, role: Role, [x, y]: PixelPoint, size: f32) {
    let foreground = theme.foreground(theme.tint(role));
    picture.write(Text::centred(letter(role), [x, y], size, foreground).bold());
    if role == Role::LostGoal {
        let ends = [-0.48, 0.48].map(|share| [x + share * size, y - share * size]);
        picture.line(ends.to_vec(), size * 0.2, theme.tint(role));
        picture.line(ends.to_vec(), size * 0.1, foreground);
    }
}

/// A cell filled with a mark's colour, and its letter.
pub fn square_sign(picture: &mut Picture, theme: Theme, role: Role, area: Area) {
    let (colour, size) = (theme.tint(role), area.width.min(area.height) as f32 * 0.66);
    picture.fill(area, colour);
    write_letter(picture, theme, role, area.at(0.5, 0.5), size);
}

/// A disc with a rim, and a mark's letter. The current cell has a dot instead.
pub fn badge(picture: &mut Picture, theme: Theme, role: Role, centre: PixelPoint, diameter: f32) {
    let colour = theme.tint(role);
    let foreground = theme.foreground(colour);
    picture.disc(centre, diameter, foreground);
    picture.disc(centre, diameter - (diameter / 8.0).max(2.0), colour);
    if role == Role::Current {
        picture.disc(centre, diameter * 0.3, foreground);
    } else {
        write_letter(picture, theme, role, centre, diameter * 0.64);
    }
}
