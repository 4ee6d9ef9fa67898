//! What a sheet or a key has under its map: a name, the question in words, and the step table.

use super::{Anchor, Area, Picture, Text, font};
use crate::scene::{Rgb, mix};

// Lengths are in units of the text's size.
const LINE: f32 = 1.4;
const TITLES: f32 = 6.0;
const ROW: f32 = 1.9;
const PADDING: f32 = 0.5;
/// Room to write a cell or a number by hand.
const LEAST_COLUMN: f32 = 3.6;

#[derive(Clone)]
pub struct Worksheet {
    /// An empty one is left for the student to write.
    pub name: Option<String>,
    pub paragraphs: Vec<(&'static str, String)>,
    /// The last column takes whatever width the others leave.
    pub titles: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
}

/// Draws from the top down.
struct Pen<'a> {
    picture: &'a mut Picture,
    left: f32,
    y: f32,
    width: f32,
    size: f32,
    ink: Rgb,
}

impl Worksheet {
    /// The width that it needs.
    pub(super) const WIDTH: f32 = 52.0;

    pub(super) fn height(&self, width: f32, size: f32) -> f32 {
        self.draw(&mut Picture::new(0, 0, Rgb::default()), [0.0; 2], width, size, Rgb::default())
    }

    /// Gives the bottom of what it drew.
    pub(super) fn draw(
        &self,
        picture: &mut Picture,
        [left, y]: [f32; 2],
        width: f32,
        size: f32,
        ink: Rgb,
    ) -> f32 {
        let mut pen = Pen { picture, left, y, width, size, ink };
        for (title, text) in &self.paragraphs {
            pen.write(title, 0.0, true);
            pen.y += pen.wrap(text, TITLES * size, width - TITLES * size) + 0.3 * size;
        }
        if !self.rows.is_empty() {
            pen.y += 0.6 * size;
            self.draw_table(&mut pen);
        }
        pen.y
    }

    /// The line for the name. One with letters that the font lacks is left blank too.
    pub(super) fn name_line(&self) -> Option<String> {
        let name = self.name.as_deref()?;
        let is_shown = !name.is_empty() && name.chars().all(font::has);
        Some(if is_shown { name.to_owned() } else { format!("Name: {}", "_".repeat(30)) })
    }

    fn draw_table(&self, pen: &mut Pen) {
        let (top, size) = (pen.y, pen.size);
        let titles = Vec::from_iter(self.titles.iter().map(|&title| title.to_owned()));
        let rows = || std::iter::once(&titles).chain(&self.rows);
        let mut edges = vec![0.0];
        for column in 0..titles.len() - 1 {
            let widths = rows().map(|row| font::width(&row[column], true) + 2.0 * PADDING);
            edges.push(edges[column] + widths.fold(LEAST_COLUMN, f32::max) * size);
        }
        edges.push(pen.width);
        for (index, row) in rows().enumerate() {
            pen.rule([0.0, pen.y], [pen.width, 0.0]);
            pen.y += (ROW - LINE) / 2.0 * size;
            let mut height = LINE * size;
            for (entry, edges) in row.iter().zip(edges.windows(2)) {
                let x = edges[0] + PADDING * size;
                match index {
                    0 => pen.write(entry, x, true),
                    _ => height = height.max(pen.wrap(entry, x, edges[1] - PADDING * size - x)),
                }
            }
            pen.y += height + (ROW - LINE) / 2.0 * size;
        }
        pen.rule([0.0, pen.y], [pen.width, 0.0]);
        edges.iter().for_each(|&x| pen.rule([x, top], [0.0, pen.y - top]));
    }
}

impl Pen<'_> {
    fn write(&mut self, words: &str, x: f32, is_bold: bool) {
        let place = [self.left + x, self.y + LINE / 2.0 * self.size];
        let text = Text::centred(words, place, self.size, self.ink).anchored(Anchor::Start);
        self.picture.write(Text { is_bold, ..text });
    }

    /// Writes lines of at most `room` pixels without moving down, and gives their height. A list
    /// is broken only between its items.
    fn wrap(&mut self, text: &str, x: f32, room: f32) -> f32 {
        let (top, mut lines) = (self.y, Vec::<String>::new());
        for word in text.split_inclusive(if text.contains("); ") { "; " } else { " " }) {
            match lines.last_mut() {
                Some(line)
                    if font::width(format!("{line}{word}").trim_end(), false) * self.size
                        <= room =>
                {
                    *line += word;
                }
                _ => lines.push(word.to_owned()),
            }
        }
        for line in &lines {
            self.write(line.trim_end(), x, false);
            self.y += LINE * self.size;
        }
        std::mem::replace(&mut self.y, top) - top
    }

    fn rule(&mut self, [x, y]: [f32; 2], [width, height]: [f32; 2]) {
        let thickness = (self.size as usize / 12).max(1);
        let [x, y, width, height] = [self.left + x, y, width, height].map(|it| it as usize);
        let area = Area { x, y, width: width + thickness, height: height + thickness };
        self.picture.fill(area, mix(self.picture.paper, self.ink, 0.4));
    }
}
