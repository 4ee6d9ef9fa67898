//! Paths, as lines through their cells.

use super::area::PixelPoint;
use super::{Picture, Plot, Viewport};
use crate::grid::Point;
use crate::pathfinding::Crossing;
use crate::scene::{Rgb, Role, Scene, Theme};

/// The most of a view that a widened line may cover, so that a long path does not hide its maze.
const MOST_COVERED: f32 = 0.12;

impl Plot<'_> {
    /// Draws the links, the paths, and the signs on single cells.
    pub(super) fn draw_marks(&self, picture: &mut Picture) {
        let mut marks: Vec<(Role, Vec<Point>)> = Vec::new();
        self.scene.marks(|cells, role| marks.push((role, cells.to_vec())));
        marks.sort_by_key(|&(role, _)| (!is_bold(role), role));
        let routes = |picture: &mut Picture| {
            for (role, cells) in marks.iter().filter(|(it, _)| it.is_mark() && !it.is_lettered()) {
                match role {
                    Role::Waypoint => draw_smooth(self, picture, cells),
                    Role::Line => {}
                    _ => draw(self, picture, cells, *role),
                }
            }
            self.draw_link_ends(picture);
        };
        let signs = |picture: &mut Picture| {
            for (role, cells) in marks.iter().filter(|(role, _)| role.is_lettered()) {
                let shown = cells.iter().filter(|&&cell| self.shows(cell));
                shown.for_each(|&cell| self.sign(picture, cell, *role));
            }
        };
        self.draw_link_arcs(picture);
        // Where there are numbers, a path is only arrowheads on the cells' edges, which go on top.
        if self.numbering.is_some() {
            signs(picture);
            routes(picture);
        } else {
            routes(picture);
            signs(picture);
        }
    }
}

/// Whether this is the search's own path, and not one that it is compared with, which is thin and
/// goes over it.
pub fn is_bold(role: Role) -> bool {
    matches!(role, Role::Path | Role::Trail)
}

/// Cells of a path that are side by side.
struct Leg<'a> {
    cells: &'a [Point],
    /// If it comes or leaves across a joined edge: where the cell beyond that edge would be.
    before: Option<Point>,
    after: Option<Point>,
    /// If it ends by taking a link: where that leads.
    hop: Option<Point>,
}

/// A path breaks at a joined edge or a link, and where someone else's leaves the map or skips cells.
fn legs<'a>(scene: &Scene, cells: &'a [Point]) -> Vec<Leg<'a>> {
    let size = scene.grid.size();
    let is_step = |from: &Point, to: &Point| {
        size.contains(*from)
            && size.contains(*to)
            && from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) <= 1
            && scene.crossing(*from, *to).is_none()
    };
    let leg = |cells| Leg { cells, before: None, after: None, hop: None };
    let mut legs = Vec::from_iter(cells.chunk_by(is_step).map(leg));
    for next in 1..legs.len() {
        let (from, to) = (legs[next - 1].last(), legs[next].cells[0]);
        match scene.crossing(from, to) {
            Some(Crossing::Edge(way)) => {
                legs[next - 1].after = Some(from.step(way));
                legs[next].before = Some(to.step(way.opposite()));
            }
            Some(Crossing::Link) => legs[next - 1].hop = Some(to),
            None => {}
        }
    }
    legs.retain(|leg| size.contains(leg.cells[0]));
    legs
}

impl Leg<'_> {
    fn last(&self) -> Point {
        self.cells[self.cells.len() - 1]
    }

    /// The corners of its line, which goes as far as any edge that it crosses.
    fn line(&self, viewport: Viewport) -> Vec<PixelPoint> {
        let edge = |beyond: Option<Point>, end: Point| {
            beyond.map(|beyond| middle(viewport.centre(beyond), viewport.centre(end)))
        };
        let corners = corners(self.cells).map(|cell| viewport.centre(cell));
        let (first, last) = (edge(self.before, self.cells[0]), edge(self.after, self.last()));
        first.into_iter().chain(corners).chain(last).collect()
    }

    /// The middle of each cell, and of those beyond the edges if they are wanted.
    fn centres(&self, viewport: Viewport, with_beyond: bool) -> Vec<PixelPoint> {
        let [before, after] = [self.before, self.after].map(|cell| cell.filter(|_| with_beyond));
        let cells = before.iter().chain(self.cells).chain(&after);
        cells.map(|&cell| viewport.centre(cell)).collect()
    }
}

fn draw(plot: &Plot, picture: &mut Picture, cells: &[Point], role: Role) {
    let (viewport, paper) = (plot.viewport, plot.theme.tint(Role::Free));
    let in_view = cells.iter().filter(|&&cell| viewport.shows(cell)).count();
    let area = (viewport.area.width * viewport.area.height) as f32;
    let widest = MOST_COVERED * area / (in_view as f32 * viewport.side());
    let bold = viewport.bold_width().min(widest).max(viewport.side().clamp(1.0, 4.0));
    let style = RouteStyle { theme: plot.theme, role, side: viewport.side() };

    for leg in legs(&plot.scene, cells) {
        let line = leg.line(viewport);
        if plot.numbering.is_some() {
            style.crossings(picture, &leg.centres(viewport, true));
        } else if plot.is_roomy() {
            // However short a leg is, an arrowhead shows which way it leaves the map.
            let leaves = leg.after.is_some() && is_bold(role) && plot.is_legible();
            let exit = steps(&line).last().filter(|_| leaves);
            style.in_cells(picture, line, &leg.centres(viewport, is_bold(role)));
            if let Some((place, way)) = exit {
                picture.chevron(place, way, style.side * 0.22, paper);
            }
        } else {
            let width = if is_bold(role) { bold } else { bold * 0.6 };
            if widest > 2.0 * width {
                picture.line(line.clone(), width * 1.5, paper);
            }
            picture.line(line, width, style.colour());
        }
        if let Some(to) = leg.hop {
            plot.draw_hop(picture, [leg.last(), to], is_bold(role), style.colour());
        }
    }
}

/// Straight lines at any angle, with a dot on each waypoint.
fn draw_smooth(plot: &Plot, picture: &mut Picture, waypoints: &[Point]) {
    let (colour, paper) = (plot.theme.tint(Role::Waypoint), plot.theme.tint(Role::Free));
    let width = (plot.viewport.side() * 0.12).max(plot.viewport.bold_width() * 0.45).max(1.5);
    let centres: Vec<PixelPoint> =
        waypoints.iter().map(|&cell| plot.viewport.centre(cell)).collect();
    picture.line(centres.clone(), width, colour);
    for centre in centres {
        picture.disc(centre, width * 3.6, colour);
        picture.disc(centre, width * 1.8, paper);
    }
}

/// How a path is drawn on cells of some size.
pub struct RouteStyle {
    pub theme: Theme,
    pub role: Role,
    pub side: f32,
}

impl RouteStyle {
    fn colour(&self) -> Rgb {
        self.theme.tint(self.role)
    }

    /// A line that shows its direction or, for a path that is compared, has a ring in each cell.
    pub fn in_cells(
        &self,
        picture: &mut Picture,
        corners: Vec<PixelPoint>,
        centres: &[PixelPoint],
    ) {
        let (side, colour, paper) = (self.side, self.colour(), self.theme.tint(Role::Free));
        if is_bold(self.role) {
            picture.line(corners, (side * 0.34).max(6.0), colour);
            // The signs at the ends would cut the first and last arrowheads in half.
            let inner = centres.get(1..centres.len() - 1).filter(|_| side >= 20.0);
            for (middle, direction) in steps(inner.unwrap_or_default()) {
                picture.chevron(middle, direction, side * 0.22, paper);
            }
        } else {
            picture.line(corners, (side * 0.09).max(2.0), colour);
            for &centre in centres {
                picture.disc(centre, (side * 0.3).max(6.0), colour);
                picture.disc(centre, (side * 0.15).max(2.5), paper);
            }
        }
    }

    /// An arrowhead where the path passes from each cell to the next, which leaves room for numbers.
    pub fn crossings(&self, picture: &mut Picture, centres: &[PixelPoint]) {
        let (colour, paper) = (self.colour(), self.theme.tint(Role::Free));
        let (inside, head) = if is_bold(self.role) { (colour, paper) } else { (paper, colour) };
        for (middle, direction) in steps(centres) {
            picture.disc(middle, self.side * 0.25, colour);
            picture.disc(middle, self.side * 0.2, inside);
            picture.arrow(middle, direction, self.side * 0.14, head);
        }
    }
}

/// The middle and the direction of each step.
fn steps(centres: &[PixelPoint]) -> impl Iterator<Item = (PixelPoint, PixelPoint)> {
    let direction = |step: &[PixelPoint]| [0, 1].map(|axis| step[1][axis] - step[0][axis]);
    centres.windows(2).map(move |step| (middle(step[0], step[1]), direction(step)))
}

fn middle(one: PixelPoint, other: PixelPoint) -> PixelPoint {
    [0, 1].map(|axis| one[axis].midpoint(other[axis]))
}

/// The ends of a route, and the cells where it turns.
fn corners(cells: &[Point]) -> impl Iterator<Item = Point> {
    let step = |from: Point, to: Point| (to.x - from.x, to.y - from.y);
    let turns = cells.windows(3).filter(move |at| step(at[0], at[1]) != step(at[1], at[2]));
    let (first, last) = (cells.first().copied(), cells.last().copied());
    first.into_iter().chain(turns.map(|at| at[1])).chain(last)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Grid, Link, Rules, Size, Wrap};

    #[test]
    fn a_given_path_crosses_an_edge_hops_through_a_link_and_breaks_at_a_gap() {
        let at = |x| Point::new(x, 0);
        let mut grid = Grid::new(Size::new(12, 1).unwrap());
        grid.set_links([Link::portal(at(10), at(3))]).unwrap();
        let scene = Scene { rules: Rules::default().with_wrap(Wrap::X), ..Scene::new(&grid) };
        let cells = [1, 0, 11, 10, 3, 6, i32::MAX].map(at);
        let legs = legs(&scene, &cells);
        let found = legs.iter().map(|leg| (leg.before, leg.cells.len(), leg.after, leg.hop));
        let wanted = [
            (None, 2, Some(at(-1)), None),
            (Some(at(12)), 2, None, Some(at(3))),
            (None, 1, None, None),
            (None, 1, None, None),
        ];
        assert_eq!(Vec::from_iter(found), wanted);
    }
}
