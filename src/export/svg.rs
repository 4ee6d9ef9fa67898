//! A page as an SVG picture.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;

use super::rectangles::rectangles_by;
use crate::picture::{Anchor, Area, Bounds, Mosaic, Page, Picture, Shape, Text};
use crate::scene::Rgb;

pub(super) const BOUNDS: Bounds = Bounds { wanted: 1600, most: 2048 };
/// XML parsers refuse an attribute of many megabytes.
const MOST_IN_A_PATH: usize = 10_000;

pub(super) fn write(out: &mut dyn Write, page: &Page) -> Result<()> {
    let Picture { width, height, paper, shapes } = page.draw(page.last_step())?;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Noto Sans, Open Sans, Helvetica, Arial, sans-serif">"#
    )?;
    writeln!(out, "<title>{}</title>", escaped(&page.description()))?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, hex(paper))?;
    for shape in shapes {
        match shape {
            Shape::Mosaic(mosaic) => write_mosaic(out, &mosaic, paper)?,
            Shape::Rectangle { area: Area { x, y, width, height }, colour, opacity } => {
                let fill = hex(colour);
                let opacity = if opacity < 1.0 {
                    format!(r#" fill-opacity="{opacity}""#)
                } else {
                    String::new()
                };
                writeln!(
                    out,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"{opacity}/>"#
                )?;
            }
            Shape::Line { points, width, colour } => write_line(out, &points, width, colour)?,
            Shape::Text(text) => write_text(out, &text)?,
        }
    }
    Ok(writeln!(out, "</svg>")?)
}

fn write_mosaic(out: &mut dyn Write, mosaic: &Mosaic, paper: Rgb) -> Result<()> {
    let Mosaic { area: Area { x, y, .. }, square: [across, down], .. } = *mosaic;
    let transform = format!("translate({x} {y}) scale({across} {down})");
    writeln!(out, r#"<g transform="{transform}" shape-rendering="crispEdges">"#)?;
    let mut by_colour = BTreeMap::<Rgb, Vec<Area>>::new();
    let rows = mosaic.colours.chunks(mosaic.columns);
    for (colour, rectangle) in rectangles_by(rows, |&colour| (colour != paper).then_some(colour)) {
        by_colour.entry(colour).or_default().push(rectangle);
    }
    for (colour, rectangles) in by_colour {
        for some in rectangles.chunks(MOST_IN_A_PATH) {
            write!(out, r#"<path fill="{}" d=""#, hex(colour))?;
            for Area { x, y, width, height } in some {
                write!(out, "M{x} {y}h{width}v{height}h-{width}z")?;
            }
            writeln!(out, r#""/>"#)?;
        }
    }
    Ok(writeln!(out, "</g>")?)
}

fn write_line(out: &mut dyn Write, points: &[[f32; 2]], width: f32, colour: Rgb) -> Result<()> {
    const ROUND: &str = r#"stroke-linecap="round" stroke-linejoin="round""#;
    let colour = hex(colour);
    if let [[x, y]] = points {
        let radius = width / 2.0;
        writeln!(out, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{colour}"/>"#)?;
    }
    for first in (0..points.len() - 1).step_by(MOST_IN_A_PATH) {
        write!(
            out,
            r#"<path fill="none" stroke="{colour}" stroke-width="{width:.1}" {ROUND} d=""#
        )?;
        for (index, [x, y]) in points[first..].iter().take(MOST_IN_A_PATH + 1).enumerate() {
            write!(out, "{}{x:.1},{y:.1}", if index == 0 { 'M' } else { 'L' })?;
        }
        writeln!(out, r#""/>"#)?;
    }
    Ok(())
}

fn write_text(out: &mut dyn Write, text: &Text) -> Result<()> {
    let Text { place: [x, y], size, colour, .. } = *text;
    write!(out, r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{}""#, hex(colour))?;
    let anchor = match text.anchor {
        Anchor::Start => "",
        Anchor::Middle => r#" text-anchor="middle""#,
        Anchor::End => r#" text-anchor="end""#,
    };
    let weight = if text.is_bold { r#" font-weight="bold""# } else { "" };
    Ok(writeln!(out, "{anchor}{weight}>{}</text>", escaped(&text.words))?)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A colour as `#rrggbb`.
pub(super) fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
