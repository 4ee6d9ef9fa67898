//! The numbers that a search keeps, written in its cells.

use super::{Area, Picture, Text, font};
use crate::Choice;
use crate::grid::Point;
use crate::scene::{Measure, Moment, Rgb, Scene, words::rounded};

/// The size of the smallest digits that can be read, in pixels.
const LEAST_SIZE: f32 = 10.0;

/// Which numbers to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShownNumbers {
    One(Measure),
    /// The number that the open list goes by, with the others under it.
    All,
    /// The step that expanded each cell.
    Order,
}

/// How the numbers of one search are set in its cells. It is the same at every step.
#[derive(Clone, Copy)]
pub struct Numbering {
    /// The large number in the middle, and then the small ones at the bottom left and right.
    slots: [Option<Value>; 3],
    /// The size of the large number and of the small ones, as a share of a cell's side.
    sizes: [f32; 2],
    decimals: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Value {
    Cost(Measure),
    Order,
}

impl Numbering {
    /// `None` if the search has no such number.
    pub fn new(numbers: ShownNumbers, moment: Moment, decimals: usize) -> Option<Self> {
        let kept = |measure| moment.range(measure).map(|_| Value::Cost(measure));
        let slots = match numbers {
            ShownNumbers::One(measure) => [Some(kept(measure)?), None, None],
            ShownNumbers::Order => [Some(Value::Order), None, None],
            ShownNumbers::All => {
                let [g, h, f] = Measure::ALL.map(kept);
                let main = f.or(h).or(g);
                [main, g.filter(|_| g != main), h.filter(|_| h != main)]
            }
        };
        let width = |value: &Value, is_bold| {
            let widest = match *value {
                Value::Order => moment.recording().steps().to_string(),
                Value::Cost(measure) => {
                    format!("{:.decimals$}", moment.range(measure).map_or(0.0, |(_, high)| high))
                }
            };
            font::width(&widest, is_bold)
        };
        let room = if decimals > 1 { 0.35 } else { 0.4 };
        let small = slots[1..].iter().flatten().map(|value| room / width(value, false));
        let large =
            (0.66 / width(&slots[0]?, true)).min(if slots[1].is_some() { 0.3 } else { 0.36 });
        Some(Self { slots, sizes: [large, small.fold(0.2, f32::min)], decimals })
    }

    /// The least side of a cell, in pixels, in which the numbers can be read.
    pub fn least_side(self) -> usize {
        (LEAST_SIZE / self.sizes[usize::from(self.has_several())]).ceil() as usize
    }

    pub fn has_several(self) -> bool {
        self.slots[1].is_some()
    }

    pub fn write(
        self,
        picture: &mut Picture,
        scene: &Scene,
        cell: Point,
        area: Area,
        foreground: Rgb,
    ) {
        let Some(moment) = scene.moment else { return };
        let Some(label) = moment.label(cell) else { return };
        let text = |value| match value {
            Value::Cost(measure) => {
                moment.numbers(label).get(measure).map(|cost| rounded(cost, self.decimals))
            }
            Value::Order => label.expanded_at().map(|step| step.to_string()),
        };
        self.set(picture, self.slots.map(|slot| slot.and_then(text)), area, self.sizes, foreground);
    }

    /// A cell for the colour key, with each number's letter in its place.
    pub fn write_sample(self, picture: &mut Picture, area: Area, foreground: Rgb) {
        let letter = |value| match value {
            Value::Cost(measure) => Measure::letter(measure).to_owned(),
            Value::Order => "n".to_owned(),
        };
        let sizes = if self.has_several() { [0.42, 0.36] } else { [0.6, 0.0] };
        let area = Area { y: area.y.saturating_sub(area.height / 14), ..area };
        self.set(picture, self.slots.map(|slot| slot.map(letter)), area, sizes, foreground);
    }

    /// What the numbers mean.
    pub fn meaning(self) -> String {
        let meaning = |value: Value| match value {
            Value::Cost(Measure::G) => "g is the cost so far",
            Value::Cost(Measure::H) => "h estimates the rest",
            Value::Cost(Measure::F) => "f = g + h",
            Value::Order => "n is the step that expanded the cell",
        };
        self.slots.into_iter().flatten().map(meaning).collect::<Vec<_>>().join("; ")
    }

    fn set(
        self,
        picture: &mut Picture,
        texts: [Option<String>; 3],
        area: Area,
        sizes: [f32; 2],
        foreground: Rgb,
    ) {
        let [large, small] = sizes.map(|size| size * area.width as f32);
        let [main, left, right] = texts;
        let middle = area.at(0.5, if self.has_several() { 0.45 } else { 0.53 });
        if let Some(text) = main {
            picture.write(Text::centred(text, middle, large, foreground).bold());
        }
        for (text, across) in [(left, 0.265), (right, 0.735)] {
            if let Some(text) = text {
                picture.write(Text::centred(text, area.at(across, 0.77), small, foreground));
            }
        }
    }
}

impl Choice for ShownNumbers {
    const ALL: &'static [Self] = &[
        Self::One(Measure::G),
        Self::One(Measure::H),
        Self::One(Measure::F),
        Self::All,
        Self::Order,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::One(measure) => measure.letter(),
            Self::All => "all",
            Self::Order => "order",
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::One(Measure::G) => "The cost from the start",
            Self::One(Measure::H) => "The estimate to the goal",
            Self::One(Measure::F) => "g + h",
            Self::All => "f, with g and h under it, as in a textbook",
            Self::Order => "When each cell was expanded",
        }
    }
}
