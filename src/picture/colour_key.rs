//! What the colours and marks of a figure mean.

use std::collections::BTreeSet;

use super::fills::fill;
use super::numbers::Numbering;
use super::passages::{edge_sample, link_end};
use super::range::range_line;
use super::routes::RouteStyle;
use super::signs::{badge, square_sign};
use super::{Anchor, Area, Picture, Plot, Text, font};
use crate::grid::Cell;
use crate::scene::{CostScale, Overlay, Raster, Role, Theme, mix, words};

// Lengths are in units of the text's size.
const SWATCH: f32 = 1.3;
const NUMBERS_CELL: f32 = 2.2;
const SHADE: f32 = 0.7;
const ROW: f32 = 2.0;

pub struct ColourKey {
    /// Each entry, and its left end and middle from the colour key's top left.
    entries: Vec<(Entry, [f32; 2])>,
    size: f32,
    pub height: f32,
}

struct Entry {
    sample: Sample,
    name: String,
}

#[derive(Clone, Copy)]
enum Sample {
    Role(Role),
    /// A strip of this many grades of one role.
    Grades(fn(u8) -> Role, u8),
    Parent,
    /// The current cell, where it is framed to leave room for its numbers.
    Framed,
    Numbers(Numbering),
}

impl ColourKey {
    /// The colour key of everything that these plots show, in rows no wider than `width`.
    pub fn new(plots: &[Plot], size: f32, width: f32) -> Self {
        let (mut entries, [mut x, mut y]) = (Vec::new(), [0.0, ROW / 2.0]);
        for entry in self::entries(plots) {
            let length = entry.sample.width() + 0.45 + font::width(&entry.name, false);
            // The sample of the numbers is taller than a swatch, and has a row to itself.
            let is_numbers = matches!(entry.sample, Sample::Numbers(_));
            if is_numbers || x > 0.0 && (x + length) * size > width {
                (x, y) = (0.0, y + ROW + if is_numbers { 0.35 } else { 0.0 });
            }
            entries.push((entry, [x * size, y * size]));
            x += length + 1.3;
        }
        Self { entries, size, height: (y + ROW * 0.65) * size }
    }

    pub fn draw(&self, picture: &mut Picture, theme: Theme, [left, top]: [f32; 2]) {
        let foreground = theme.foreground(picture.paper);
        for (Entry { sample, name }, [x, y]) in &self.entries {
            let (x, y, width) = (left + x, top + y, sample.width() * self.size);
            let height = if let Sample::Grades(..) = sample { SWATCH * self.size } else { width };
            let [x0, y0, w, h] = [x, y - height / 2.0, width, height].map(|at| at.round() as usize);
            sample.draw(picture, theme, Area { x: x0, y: y0, width: w, height: h });
            let text =
                Text::centred(name, [x + width + 0.45 * self.size, y], self.size, foreground);
            picture.write(text.anchored(Anchor::Start));
        }
    }
}

fn entries(plots: &[Plot]) -> Vec<Entry> {
    let roles: BTreeSet<Role> = plots.iter().flat_map(roles).collect();
    let has_numbers = plots.iter().any(|plot| plot.numbering.is_some());
    let sample = |role| match role {
        Role::Current if has_numbers => Sample::Framed,
        Role::Region(_) => Sample::Grades(Role::Region, Role::REGION_COLOURS),
        Role::Inflated(_) => Sample::Grades(Role::Inflated, Role::INFLATION_SHADES),
        role => Sample::Role(role),
    };
    let shown = Role::full_names().filter(|(role, _)| roles.contains(role));
    let mut entries: Vec<Entry> =
        shown.map(|(role, name)| Entry { sample: sample(role), name: name.into() }).collect();
    let mut add = |sample, name: String| {
        if entries.iter().all(|entry| entry.name != name) {
            entries.push(Entry { sample, name });
        }
    };
    for (role, limit) in plots.iter().take(1).flat_map(|plot| CostScale::bands(plot.scene.grid)) {
        add(Sample::Role(role), format!("costs up to {}", words::ground_cost(limit)));
    }
    for Plot { scene, .. } in plots {
        if let Some((name, low, high)) = scene.heat() {
            add(
                Sample::Grades(Role::Heat, Role::HEAT_SHADES),
                format!("{name} from {} to {}", words::rounded(low, 1), words::rounded(high, 1)),
            );
        }
        match scene.overlay {
            Overlay::Parents if scene.moment.is_some() => {
                add(Sample::Parent, "towards its parent".to_owned());
            }
            Overlay::Field if scene.layer.is_some() => {
                add(Sample::Parent, "towards the goal".to_owned());
            }
            _ => {}
        }
    }
    for numbering in plots.iter().filter_map(|plot| plot.numbering) {
        add(Sample::Numbers(numbering), numbering.meaning());
    }
    entries
}

/// The roles that a plot shows.
fn roles(plot: &Plot) -> BTreeSet<Role> {
    let scene = &plot.scene;
    let under_marks = [
        (scene.grid.has_terrain() && scene.grid.has_only_digits(), Role::Terrain(5)),
        (scene.grid.cheapest() < Cell::FREE, Role::Road),
        (scene.rules.inflation().is_some(), Role::NEAR_WALL),
        (scene.reach.is_some_and(|reach| reach.range.is_some()), Role::InRange),
        (scene.has_open_edge(), Role::Joined),
    ];
    let mut roles = BTreeSet::from_iter(under_marks.iter().filter(|it| it.0).map(|it| it.1));
    roles.extend(scene.link_ends().map(|(_, passage)| passage.role()));
    for band in Raster::bands(&plot.scene, plot.window()) {
        for run in band.rows().flat_map(|row| row.chunk_by(|one, other| one.role == other.role)) {
            let square = run[0];
            roles.insert(square.role);
            if square.walls > 0 {
                roles.extend([Role::Wall, square.ground]);
            }
        }
    }
    roles
}

impl Sample {
    fn width(self) -> f32 {
        match self {
            Self::Grades(_, grades) => SHADE * f32::from(grades.min(Role::HEAT_SHADES)),
            Self::Numbers(_) => NUMBERS_CELL,
            Self::Role(_) | Self::Parent | Self::Framed => SWATCH,
        }
    }

    fn draw(self, picture: &mut Picture, theme: Theme, area: Area) {
        let role = match self {
            Self::Role(role) if role != Role::Joined => role,
            _ => Role::Free,
        };
        let (ground, side) = (fill(theme, role.into(), true), area.height as f32);
        let (foreground, centre) = (theme.foreground(ground), area.at(0.5, 0.5));
        picture.fill(area, ground);
        match self {
            Self::Role(Role::Current) => badge(picture, theme, role, centre, side * 0.8),
            Self::Role(Role::Terrain(cost)) => {
                picture.write(Text::centred(cost.to_string(), centre, side * 0.6, foreground));
            }
            Self::Role(Role::Joined) => edge_sample(picture, theme, area),
            Self::Role(Role::InRange) => picture.outline(area, area.height / 8, range_line(theme)),
            Self::Role(Role::Portal | Role::Entrance | Role::Exit | Role::ShutLink) => {
                let letter = Theme::Mono.cell(role)[0].symbol;
                link_end(picture, theme, (role, Some(letter)), centre, side * 0.92);
            }
            Self::Role(role) if role.is_lettered() => square_sign(picture, theme, role, area),
            Self::Role(role) if role.is_mark() => {
                let ends = vec![area.at(0.2, 0.5), area.at(0.8, 0.5)];
                RouteStyle { theme, role, side }.in_cells(picture, ends, &[centre]);
            }
            Self::Role(_) => {}
            Self::Grades(role, grades) => {
                for grade in 0..grades {
                    let left = area.width * usize::from(grade) / usize::from(grades);
                    let rest = Area { x: area.x + left, width: area.width - left, ..area };
                    picture.fill(rest, fill(theme, role(grade).into(), true));
                }
            }
            Self::Framed => picture.outline(area, area.height / 6, theme.tint(Role::Current)),
            Self::Parent => picture.arrow(centre, [-1.0, 0.0], side * 0.6, foreground),
            Self::Numbers(numbering) => numbering.write_sample(picture, area, foreground),
        }
        // The edge keeps a swatch visible that has nearly the paper's colour.
        picture.outline(area, 1, mix(picture.paper, theme.foreground(picture.paper), 0.35));
    }
}
