//! The layout of an exported picture: one map or two, bare or as a figure.

use super::colour_key::ColourKey;
use super::numbers::Numbering;
use super::{
    Anchor, Area, Picture, Plot, ShownNumbers, Text, Viewport, Worksheet, caption, rulers,
};
use crate::formats::Naming;
use crate::grid::Point;
use crate::scene::{Overlay, Role, Scene, Theme, free_ground, mix};
use crate::{Choice, OutOfMemory};

// Lengths are in units of the text's size.
const MARGIN: f32 = 1.2;
/// The least width of a column, which a caption needs.
const COLUMN: f32 = 26.0;
const LINE: f32 = 1.5;
const RULER: f32 = 0.75;
/// The largest side of a cell in a figure, beside which the words would otherwise look lost.
const LARGEST_CELL: f32 = 6.0;

/// The height that a map keeps to, if it can, to leave room on the paper for a worksheet.
const ABOVE_WORKSHEET: f32 = 21.0;
/// The size of a worksheet's text.
const SMALL: f32 = 0.85;

/// Lengths of a map's long side, in pixels.
#[derive(Clone, Copy)]
pub struct Bounds {
    /// Cells grow by whole pixels as long as the map stays within this, or numbers need them to.
    pub wanted: usize,
    /// Past this, several cells share a pixel.
    pub most: usize,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub theme: Theme,
    pub numbers: Option<ShownNumbers>,
    /// Whether there are rulers, a colour key and a caption.
    pub is_figure: bool,
    /// Whether earlier steps will be drawn too, whose marks the colour key must then explain.
    pub is_animated: bool,
    pub naming: Naming,
}

/// One search on a page. The panels of a page share their map.
pub struct Panel<'a> {
    pub scene: Scene<'a>,
    /// The rules of movement, as a sentence without its full stop.
    pub rules: String,
}

pub struct Page<'a> {
    /// Each plot, and the rules that its heading gives if the panels' rules differ.
    plots: Vec<(Plot<'a>, Option<String>)>,
    /// The top left and bottom right cells that are shown.
    corners: [Point; 2],
    theme: Theme,
    naming: Naming,
    width: usize,
    height: usize,
    /// The size of the text, if there is any outside the maps.
    size: Option<f32>,
    /// The width that each heading has.
    column: f32,
    figure: Option<Figure>,
    /// How the page differs from what was asked for.
    pub notes: Vec<String>,
}

/// What is under the maps of a figure.
struct Figure {
    colour_key: ColourKey,
    setting: Option<String>,
    /// It takes the place of the setting.
    worksheet: Option<Worksheet>,
}

impl<'a> Page<'a> {
    /// There must be at least one panel. Only a figure shows a worksheet.
    pub fn new(
        panels: &[Panel<'a>],
        style: Style,
        worksheet: Option<Worksheet>,
        bounds: Bounds,
    ) -> Self {
        let (first, count) = (&panels[0], panels.len());
        let corners @ [origin, last] = corners(&first.scene, style);
        let cells = [last.x - origin.x, last.y - origin.y].map(|far| far as usize + 1);
        let long_side = cells[0].max(cells[1]);
        let mut notes = Vec::new();
        let numberings = numberings(panels, style.numbers, bounds.most / long_side, &mut notes);

        let mut side = (bounds.wanted * 3 / (2 * count + 1) / long_side).max(1);
        let mut size = bounds.wanted as f32 / 64.0;
        if style.is_figure {
            side = side.min((LARGEST_CELL * size) as usize);
        }
        if worksheet.is_some() {
            side = side.min(((ABOVE_WORKSHEET * size) as usize / cells[1]).max(2 * size as usize));
        }
        side =
            numberings.iter().flatten().map(|numbers| numbers.least_side()).fold(side, usize::max);
        let cell = side as f32 / long_side.div_ceil(bounds.most) as f32;
        let [width, height] = cells.map(|cells| (cells as f32 * cell).ceil());
        size = size.max(width.max(height) / 64.0).round();

        let has_words = style.is_figure || count > 1;
        let shared_rules = panels.iter().all(|panel| panel.rules == first.rules);
        let text = if has_words { size } else { 0.0 };
        let ruler = if style.is_figure { size * RULER } else { 0.0 };
        let (margin, indent) = (
            MARGIN * text,
            rulers::width(last.y.max(style.naming.row(last.y)).max(style.naming.row(0)), ruler),
        );
        let column =
            width.max(if worksheet.is_some() { Worksheet::WIDTH * SMALL } else { COLUMN } * text);
        let has_state = first.scene.solution.is_some() || first.scene.reach.is_some();
        let lines = 1 + usize::from(has_state) + usize::from(!shared_rules);
        let top = margin + (lines as f32 * LINE + 0.3) * text + 1.7 * ruler;

        let plot = |(index, (panel, numbering)): (usize, (&Panel<'a>, _))| {
            let x = margin + indent + index as f32 * (column + margin + indent);
            let [x, y, width, height] = [x, top, width, height].map(|length| length as usize);
            let area = Area { x, y, width, height };
            let viewport =
                Viewport { area, origin: [origin.x as f32, origin.y as f32], cell: [cell; 2] };
            // A second decimal place is written where it leaves the digits comfortably large.
            let precise = style
                .numbers
                .zip(panel.scene.moment)
                .and_then(|(numbers, moment)| Numbering::new(numbers, moment, 2));
            let numbering =
                precise.filter(|precise| 3 * precise.least_side() <= 2 * side).or(numbering);
            let plot = Plot { numbering, ..Plot::new(panel.scene, style.theme, viewport) };
            (plot, (!shared_rules).then(|| panel.rules.clone()))
        };
        let plots: Vec<_> = panels.iter().zip(numberings).enumerate().map(plot).collect();
        if plots
            .iter()
            .any(|(plot, _)| plot.scene.overlay == Overlay::Parents && !plot.is_legible())
        {
            notes.push(
                "the cells are too small for arrows to parents, so none are drawn".to_owned(),
            );
        }
        let page_width = margin + count as f32 * (indent + column + margin);
        let figure = style.is_figure.then(|| {
            let mut shown: Vec<Plot> = plots.iter().map(|&(plot, _)| plot).collect();
            if style.is_animated {
                // The first steps and the middle one have every mark that comes and goes.
                let earlier = |plot: Plot<'a>| {
                    let last = plot.scene.moment.map_or(0, |moment| moment.step());
                    [1, last / 2].map(|step| at_step(plot, step))
                };
                shown.extend(shown.clone().into_iter().flat_map(earlier));
            }
            Figure {
                colour_key: ColourKey::new(&shown, size * 0.9, page_width - 2.0 * margin - indent),
                setting: caption::setting(
                    &first.scene,
                    shared_rules.then_some(&first.rules),
                    style.naming,
                )
                .filter(|_| worksheet.is_none()),
                worksheet,
            }
        });
        let foot = figure.as_ref().map_or(0.0, |figure| figure.height(column, size));
        let (width, height) = (page_width as usize, (top + height + foot + margin) as usize);
        let (theme, size) = (style.theme, has_words.then_some(size));
        Self {
            plots,
            corners,
            theme,
            naming: style.naming,
            width,
            height,
            size,
            column,
            figure,
            notes,
        }
    }

    /// What a screen reader says of the page.
    pub fn description(&self) -> String {
        let each =
            self.plots.iter().map(|(plot, _)| caption::description(&plot.scene, self.naming));
        each.collect::<Vec<_>>().join("; ")
    }

    /// The step that the longest search is shown at.
    pub fn last_step(&self) -> u32 {
        let moments = self.plots.iter().filter_map(|(plot, _)| plot.scene.moment);
        moments.map(|moment| moment.step()).max().unwrap_or(0)
    }

    /// The page at a step no later than [`Self::last_step`].
    pub fn draw(&self, step: u32) -> Result<Picture, OutOfMemory> {
        let paper = self.theme.tint(Role::Free);
        let mut picture = Picture::new(self.width, self.height, paper);
        let foreground = self.theme.foreground(paper);
        let (quiet, faint) = (mix(paper, foreground, 0.68), mix(paper, foreground, 0.35));
        for (plot, rules) in &self.plots {
            let (plot, area) = (at_step(*plot, step), plot.viewport.area);
            let Some(size) = self.size else { return plot.draw(&mut picture).map(|()| picture) };
            let frame = Area {
                x: area.x - 1,
                y: area.y - 1,
                width: area.width + 2,
                height: area.height + 2,
            };
            picture.outline(frame, 1, faint);
            plot.draw(&mut picture)?;

            let line = |index: u8, words: String, scale: f32, colour| {
                let place = [area.x as f32, (MARGIN + 0.5 + f32::from(index) * LINE) * size];
                Text::centred(words, place, size * scale, colour).anchored(Anchor::Start)
            };
            picture.write(
                line(0, caption::heading(&plot.scene), 1.2, foreground).bold().within(self.column),
            );
            let worksheet = self.figure.as_ref().and_then(|figure| figure.worksheet.as_ref());
            if let Some(name) = worksheet.and_then(Worksheet::name_line) {
                let name =
                    line(0, name, 1.0, foreground).anchored(Anchor::End).within(self.column / 2.0);
                picture.write(Text { place: [name.place[0] + self.column, name.place[1]], ..name });
            }
            let is_sheet = worksheet.is_some() && self.last_step() == 0;
            let state = if is_sheet { String::new() } else { caption::state(&plot.scene) };
            picture.write(line(1, state, 0.9, foreground).within(self.column));
            if let Some(rules) = rules {
                picture.write(line(2, rules.clone(), 0.9, quiet).within(self.column));
            }
            if self.figure.is_some() {
                rulers::draw(
                    &mut picture,
                    plot.viewport,
                    self.corners,
                    self.naming,
                    size * RULER,
                    quiet,
                );
            }
        }
        if let (Some(Figure { colour_key, setting, worksheet }), Some(size)) =
            (&self.figure, self.size)
        {
            let [left, bottom] = self.plots[0].0.viewport.area.at(0.0, 1.0);
            colour_key.draw(&mut picture, self.theme, [left, bottom + size * 0.6]);
            if let Some(worksheet) = worksheet {
                let corner = [left, bottom + size * 1.2 + colour_key.height];
                worksheet.draw(&mut picture, corner, self.column, size * SMALL, foreground);
            }
            if let Some(setting) = setting {
                let place = [left, bottom + size * 1.2 + colour_key.height];
                let text = Text::centred(setting, place, size * 0.8, quiet).anchored(Anchor::Start);
                picture.write(text.within(self.width as f32 - left - MARGIN * size));
            }
        }
        Ok(picture)
    }
}

impl Figure {
    fn height(&self, width: f32, size: f32) -> f32 {
        let setting = if self.setting.is_some() { size * 1.1 } else { 0.0 };
        let worksheet =
            self.worksheet.as_ref().map(|it| size * 0.6 + it.height(width, size * SMALL));
        size * 0.6 + self.colour_key.height + worksheet.unwrap_or(setting)
    }
}

/// The part of the map to show. A figure leaves out the unknown space around a robot's map, which
/// is often most of it, since its rulers still say where each cell is.
fn corners(scene: &Scene, style: Style) -> [Point; 2] {
    let is_cropped = style.is_figure && scene.grid.has_unknown() && scene.given.is_none();
    let cropped = is_cropped.then(|| free_ground(scene.grid)).flatten();
    cropped.unwrap_or([Point::default(), scene.grid.size().last()])
}

fn at_step(mut plot: Plot, step: u32) -> Plot {
    plot.scene.moment = plot.scene.moment.map(|last| last.recording().at(step.min(last.step())));
    plot
}

/// How each panel's numbers are set in cells of at most `most_side` pixels. Where they cannot be,
/// a note says why.
fn numberings(
    panels: &[Panel],
    numbers: Option<ShownNumbers>,
    most_side: usize,
    notes: &mut Vec<String>,
) -> Vec<Option<Numbering>> {
    let numbering = |Panel { scene, .. }: &Panel| {
        let (numbers, moment) = numbers.zip(scene.moment)?;
        let note = match Numbering::new(numbers, moment, 1) {
            Some(numbering) if numbering.least_side() <= most_side => return Some(numbering),
            Some(numbering) => format!(
                "the cells are too small for numbers, so none are written: they need {} pixels a \
                 side, and this map's cells get at most {most_side}",
                numbering.least_side()
            ),
            None => format!("{} has no {} to write", caption::heading(scene), numbers.name()),
        };
        notes.push(note);
        None
    };
    panels.iter().map(numbering).collect()
}
