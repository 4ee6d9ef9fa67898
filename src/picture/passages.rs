//! Joined edges as a rim with arrowheads, and links as lettered discs with a dotted arc between.

use super::area::PixelPoint;
use super::{Area, Picture, Plot, Text};
use crate::grid::{Direction, Point};
use crate::scene::{Rgb, Role, Theme, mix};

/// With more links than this, arcs and large discs would hide the map.
const FEW_LINKS: usize = 40;
/// How far an arc bows, as a share of its length.
const BOW: f32 = 0.16;
/// The least diameter, in pixels, of a disc with a letter.
const LETTERED: f32 = 11.0;
/// The least distance, in pixels, between the arrowheads along an edge.
const ARROWHEAD_SPACING: f32 = 30.0;

/// A curve from the middle of one cell to that of another, bowed towards a third point.
#[derive(Clone, Copy)]
struct Arc([PixelPoint; 3]);

impl Plot<'_> {
    pub(super) fn draw_joined_edges(&self, picture: &mut Picture) {
        let (viewport, side) = (self.viewport, self.viewport.side());
        let width = (side * 0.07).max(viewport.bold_width() * 0.4);
        let size = (side * 0.2).max(viewport.bold_width() * 1.5);
        let (spacing, colour) = ((ARROWHEAD_SPACING / side).ceil(), self.theme.tint(Role::Portal));
        for (out, mut cells) in self.scene.joined_edges() {
            cells.retain(|&cell| self.shows(cell));
            let [right, down] = vector(out);
            // A place that is some pixels inside the edge, and some of a cell along it.
            let place = |cell: Point, inside: f32, along: f32| {
                let [x, y] = [
                    0.5 + right / 2.0 + along * down.abs(),
                    0.5 + down / 2.0 + along * right.abs(),
                ];
                let [x, y] = viewport.place([cell.x as f32 + x, cell.y as f32 + y]);
                [x - right * inside, y - down * inside]
            };
            for run in cells.chunk_by(|&one, &next| Direction::between(one, next).is_some()) {
                let ends = [(run[0], -0.5), (run[run.len() - 1], 0.5)];
                let ends = ends.map(|(cell, along)| place(cell, width / 2.0, along));
                picture.line(ends.to_vec(), width, colour);
                // Arrowheads would run into a cell's numbers.
                for part in run.chunks(spacing as usize).filter(|_| self.numbering.is_none()) {
                    let centre = place(part[part.len() / 2], width + size * 0.55, 0.0);
                    picture.chevron(centre, [right, down], size, colour);
                }
            }
        }
    }

    pub(super) fn draw_link_arcs(&self, picture: &mut Picture) {
        let has_arcs = self.scene.grid.links().len() <= FEW_LINKS && self.numbering.is_none();
        for shown in self.scene.links().filter(|shown| has_arcs && shown.is_open) {
            let [(from, passage), (to, _)] = shown.ends();
            let (colour, dot) = (self.theme.tint(passage.role()), self.dot() * 0.55);
            self.draw_dots(picture, self.arc(from, to), dot, colour);
            self.draw_head(picture, self.arc(from, to), dot, colour);
            if shown.link.is_portal() {
                self.draw_head(picture, self.arc(to, from), dot, colour);
            }
        }
    }

    /// A path's way through a link, on top of the link's own arc.
    pub(super) fn draw_hop(
        &self,
        picture: &mut Picture,
        [from, to]: [Point; 2],
        is_bold: bool,
        colour: Rgb,
    ) {
        let (arc, dot) = (self.arc(from, to), self.dot() * if is_bold { 1.0 } else { 0.65 });
        self.draw_dots(picture, arc, dot, colour);
        self.draw_head(picture, arc, dot, colour);
    }

    pub(super) fn draw_link_ends(&self, picture: &mut Picture) {
        let mut ends = Vec::from_iter(self.scene.link_ends().filter(|&(cell, _)| self.shows(cell)));
        // As in a terminal, the first of the greatest is the one that shows on a cell.
        ends.reverse();
        ends.sort_by_key(|(_, passage)| passage.role());
        for (cell, passage) in ends {
            // The numbers take the middle of a cell.
            let (centre, diameter) = match self.numbering {
                Some(_) => {
                    (self.viewport.area_of(cell).at(0.13, 0.48), self.viewport.side() * 0.24)
                }
                None => (self.viewport.centre(cell), self.end_diameter()),
            };
            let letter = passage.letter().filter(|_| diameter >= LETTERED);
            link_end(picture, self.theme, (passage.role(), letter), centre, diameter);
        }
    }

    fn end_diameter(&self) -> f32 {
        let is_few = self.scene.grid.links().len() <= FEW_LINKS;
        let least = if is_few { self.badge_diameter(Role::Portal) } else { 5.0 };
        (self.viewport.side() * 0.74).max(least)
    }

    /// The diameter of a dot of a path's hop, which must leave any numbers readable.
    fn dot(&self) -> f32 {
        match self.numbering {
            Some(_) => self.viewport.side() * 0.045,
            None => (self.viewport.side() * 0.17).max(self.viewport.bold_width() * 0.9),
        }
    }

    /// It is the same curve in both directions, and bows towards the middle of the map, which keeps
    /// it in the picture.
    fn arc(&self, from: Point, to: Point) -> Arc {
        let [one, other] = if (from.x, from.y) < (to.x, to.y) { [from, to] } else { [to, from] };
        let [one, other] = [one, other].map(|cell| [cell.x as f32 + 0.5, cell.y as f32 + 0.5]);
        let middle = [0, 1].map(|axis| one[axis].midpoint(other[axis]));
        let across = [other[1] - one[1], one[0] - other[0]];
        let size = self.scene.grid.size();
        let sides = [size.width() as f32, size.height() as f32];
        let inwards: f32 =
            [0, 1].map(|axis| across[axis] * (sides[axis] / 2.0 - middle[axis])).iter().sum();
        let bow = 2.0 * BOW.copysign(inwards);
        // The curve goes half of the way to this point.
        let pull = [0, 1].map(|axis| {
            let far =
                (across[axis] * bow).clamp(-1.8 * middle[axis], 1.8 * (sides[axis] - middle[axis]));
            middle[axis] + far
        });
        Arc([self.viewport.centre(from), self.viewport.place(pull), self.viewport.centre(to)])
    }

    fn draw_dots(&self, picture: &mut Picture, arc: Arc, diameter: f32, colour: Rgb) {
        // A path's dots are larger than a link's, and fall on the same places to cover them.
        let count = (arc.length() / (self.dot() * 1.7)).ceil().clamp(1.0, 2000.0);
        let (near, far) = (self.viewport.area.at(0.0, 0.0), self.viewport.area.at(1.0, 1.0));
        let (paper, clear) = (self.theme.tint(Role::Free), self.end_diameter() / 2.0);
        for dot in (1..count as u32).map(|index| arc.at(index as f32 / count)) {
            let is_clear = distance(dot, arc.0[0]) > clear && distance(dot, arc.0[2]) > clear;
            if is_clear && [0, 1].iter().all(|&axis| (near[axis]..far[axis]).contains(&dot[axis])) {
                picture.disc(dot, diameter * 1.3, paper);
                picture.disc(dot, diameter, colour);
            }
        }
    }

    /// An arrowhead that touches the disc at the arc's end.
    fn draw_head(&self, picture: &mut Picture, arc: Arc, dot: f32, colour: Rgb) {
        let size = (dot * 2.8).min(arc.length() * 0.3);
        let share = 1.0 - ((self.end_diameter() / 2.0 + size * 0.45) / arc.length()).min(0.5);
        let (centre, ahead) = (arc.at(share), arc.at(share + (1.0 - share) / 2.0));
        let direction = [ahead[0] - centre[0], ahead[1] - centre[1]];
        picture.arrowhead(centre, direction, size * 1.25, self.theme.tint(Role::Free));
        picture.arrowhead(centre, direction, size, colour);
    }
}

impl Arc {
    /// The point at a share of the way, from 0 to 1.
    fn at(self, share: f32) -> PixelPoint {
        let (Self([from, pull, to]), rest) = (self, 1.0 - share);
        [0, 1].map(|axis| {
            rest * rest * from[axis] + 2.0 * rest * share * pull[axis] + share * share * to[axis]
        })
    }

    /// Nearly its length, in pixels.
    fn length(self) -> f32 {
        let Self([from, pull, to]) = self;
        distance(from, to).midpoint(distance(from, pull) + distance(pull, to))
    }
}

fn distance(one: PixelPoint, other: PixelPoint) -> f32 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

fn vector(direction: Direction) -> PixelPoint {
    let (right, down) = direction.delta();
    [right as f32, down as f32]
}

/// A disc where a link can be entered, with a second ring for a portal, and otherwise only a ring.
pub fn link_end(
    picture: &mut Picture,
    theme: Theme,
    (role, letter): (Role, Option<char>),
    centre: PixelPoint,
    diameter: f32,
) {
    let (colour, paper) = (theme.tint(role), theme.tint(Role::Free));
    let rings: &[(f32, Rgb)] = match role {
        Role::Portal => &[(1.0, colour), (0.86, paper), (0.74, colour)],
        Role::Entrance => &[(1.0, colour)],
        Role::Exit => &[(1.0, colour), (0.78, paper)],
        _ => &[(1.0, colour), (0.9, mix(paper, colour, 0.4))],
    };
    rings.iter().for_each(|&(share, colour)| picture.disc(centre, diameter * share, colour));
    if let (Some(letter), Some(&(_, ground))) = (letter, rings.last()) {
        picture
            .write(Text::centred(letter, centre, diameter * 0.56, theme.foreground(ground)).bold());
    }
    if role == Role::ShutLink {
        let ends =
            [-0.34, 0.34].map(|share| [centre[0] + share * diameter, centre[1] - share * diameter]);
        picture.line(ends.to_vec(), diameter * 0.06, theme.foreground(paper));
    }
}

/// A joined edge, for a colour key.
pub fn edge_sample(picture: &mut Picture, theme: Theme, area: Area) {
    let (colour, width) = (theme.tint(Role::Portal), area.width / 6);
    picture.fill(Area { x: area.x + area.width - width, width, ..area }, colour);
    picture.chevron(area.at(0.5, 0.5), [1.0, 0.0], area.width as f32 * 0.5, colour);
}
