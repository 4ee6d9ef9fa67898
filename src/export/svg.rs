//! A scene as an SVG picture.

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::Result;

use super::figures::{Figure, Pen, figures};
use super::layout::{Bounds, Layout};
use super::rectangles::{Rectangle, rectangles};
use crate::scene::{Raster, Role, Scene, Theme, rgb, words};

const BOUNDS: Bounds = Bounds { wanted: 1600, most: 2048 };

pub(super) fn write(out: &mut dyn Write, scene: &Scene, theme: Theme) -> Result<()> {
    let layout = Layout::new(scene.grid.size(), BOUNDS);
    let raster = Raster::new(scene, layout.window);
    let (width, height) = (layout.width(), layout.height());
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    )?;
    writeln!(out, "<title>{}</title>", title(scene))?;

    let ground = theme.colour(Role::Free);
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, hex(ground))?;
    writeln!(out, r#"<g transform="scale({})" shape-rendering="crispEdges">"#, layout.tile)?;
    let mut colours = BTreeSet::new();
    colours.extend(raster.rows().flatten().map(|square| theme.colour(square.role)));
    colours.remove(&ground);
    for colour in colours {
        let cells = rectangles(raster.rows(), |square| theme.colour(square.role) == colour);
        write_cells(out, cells, colour)?;
    }
    writeln!(out, "</g>")?;

    writeln!(out, r#"<g fill="none" stroke-linecap="round" stroke-linejoin="round">"#)?;
    for Figure { data, pen, colour } in figures(scene, &raster, layout, theme) {
        let paint = match pen {
            Pen::Fill => format!(r#"fill="{}""#, hex(colour)),
            Pen::Stroke(width) => format!(r#"stroke="{}" stroke-width="{width:.1}""#, hex(colour)),
        };
        writeln!(out, r#"<path {paint} d="{data}"/>"#)?;
    }
    Ok(writeln!(out, "</g>\n</svg>")?)
}

fn write_cells(
    out: &mut dyn Write,
    cells: impl Iterator<Item = Rectangle>,
    colour: u8,
) -> Result<()> {
    // XML parsers refuse an attribute of many megabytes.
    const MOST_IN_A_PATH: usize = 10_000;
    let mut cells = cells.peekable();
    while cells.peek().is_some() {
        write!(out, r#"<path fill="{}" d=""#, hex(colour))?;
        for Rectangle { x, y, width, height } in cells.by_ref().take(MOST_IN_A_PATH) {
            write!(out, "M{x} {y}h{width}v{height}h-{width}z")?;
        }
        writeln!(out, r#""/>"#)?;
    }
    Ok(())
}

/// What a screen reader says. Nothing in it comes from a file, so nothing needs escaping.
fn title(scene: &Scene) -> String {
    let Some(solution) = scene.solution else {
        let size = scene.grid.size();
        return format!("A map of {} by {} cells", size.width(), size.height());
    };
    let (outcome, search) = (&solution.outcome, words::search(solution.outcome.settings()));
    let state = match scene.moment.filter(|moment| !moment.is_last()) {
        Some(moment) => format!("Step {}", words::grouped(moment.step())),
        None => outcome.path().map_or_else(|| "No path".to_owned(), words::cost),
    };
    format!("{search} from {} to {}. {state}", outcome.start(), outcome.goal())
}

/// An indexed colour as `#rrggbb`.
pub(super) fn hex(colour: u8) -> String {
    let [red, green, blue] = rgb(colour);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
