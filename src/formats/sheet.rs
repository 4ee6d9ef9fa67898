//! From the symbols of a maze or a matrix to a map.

use super::{
    Format, Map, Opened, ReadError,
    error::Place,
    legend::{self, Legend, Symbol},
    source::Line,
};
use crate::grid::{Cell, Grid, Point, Size};

/// The size of the rows so far, which must be of one length and within the limits.
#[derive(Default)]
pub(super) struct Shape(Option<Size>);

impl Shape {
    /// `place` is where the row ends, or where it passes the others' length.
    pub fn add_row(&mut self, length: usize, place: impl Fn() -> Place) -> Result<(), ReadError> {
        let (width, height) = self.0.map_or((length, 0), |size| (size.width(), size.height()));
        if length != width {
            return Err(place().error(format!(
                "this row's length is {length}, but the first row's is {width}; \
                 give every row the same length"
            )));
        }
        self.0 = Some(Size::new(width, height + 1).map_err(|error| place().error(error))?);
        Ok(())
    }

    pub fn size(&self) -> Result<Size, ReadError> {
        self.0.ok_or_else(|| ReadError::new("the file has no cells"))
    }
}

/// A file's symbols in reading order, and where each kind first appears.
#[derive(Default)]
pub(super) struct Sheet {
    pub symbols: Vec<Symbol>,
    first: [Option<Place>; Symbol::COUNT],
}

/// What the digit 1 stands for.
enum One {
    Wall,
    /// With a note, if the user may have meant otherwise.
    Free(Option<&'static str>),
}

impl Sheet {
    /// Adds a cell for each character of `text`, a slice of `line`.
    pub fn push_characters(
        &mut self,
        line: Line,
        text: &str,
        legend: &Legend,
    ) -> Result<(), ReadError> {
        for (at, character) in text.char_indices() {
            let place = || line.place(&text[at..]);
            let unknown = || place().error(legend::unknown(&character.to_string()));
            self.push(legend.symbol(character).ok_or_else(unknown)?, place)?;
        }
        Ok(())
    }

    /// Adds one cell for `text`, a slice of `line` that may be in quotes.
    #[inline]
    pub fn push_value(&mut self, line: Line, text: &str, legend: &Legend) -> Result<(), ReadError> {
        let value = legend::unquote(text);
        let unknown = || line.error(text, legend::unknown(value));
        self.push(legend.value(value).ok_or_else(unknown)?, || line.place(text))
    }

    /// `place` is called only for the first symbol of a kind, since it takes time to find.
    #[inline]
    fn push(&mut self, symbol: Symbol, place: impl Fn() -> Place) -> Result<(), ReadError> {
        match self.first[symbol.index()] {
            None => self.first[symbol.index()] = Some(place()),
            Some(first) if matches!(symbol, Symbol::START | Symbol::GOAL) => {
                return Err(repeated(symbol, first, place()));
            }
            Some(_) => {}
        }
        self.symbols.push(symbol);
        Ok(())
    }

    pub fn first(&self, symbol: Symbol) -> Option<Place> {
        self.first[symbol.index()]
    }

    pub fn has(&self, symbol: Symbol) -> bool {
        self.first(symbol).is_some()
    }

    pub fn has_digits(&self) -> bool {
        self.has(Symbol::ZERO) || self.has(Symbol::ONE) || self.first_cost().is_some()
    }

    /// The first digit above 1.
    fn first_cost(&self) -> Option<Place> {
        self.first[2..=9].iter().flatten().min().copied()
    }

    /// Whether there are walls or floor that are drawn, and not numbers.
    fn is_drawn(&self) -> bool {
        [Symbol::WALL, Symbol::DOT, Symbol::SPACE].into_iter().any(|symbol| self.has(symbol))
    }

    fn meaning_of_one(&self, legend: &Legend) -> Result<One, ReadError> {
        let (has_one, has_costs) = (self.has(Symbol::ONE), self.first_cost().is_some());
        if legend.names_walls() {
            let note = "nothing in the file matches --walls";
            return Ok(One::Free((!self.has(Symbol::NAMED)).then_some(note)));
        }
        if let Some(zero) = self.first(Symbol::ZERO) {
            let others = if has_costs {
                Some("values above 1")
            } else {
                (self.has(Symbol::DOT) || has_one && self.is_drawn()).then_some("other symbols")
            };
            if let Some(others) = others {
                return Err(zero.error(format!(
                    "0 is mixed with {others}, so it is not clear which cells are walls; \
                     name them with --walls, such as `--walls 0` or `--walls 1`"
                )));
            }
        }
        Ok(if has_costs || !has_one {
            One::Free(None)
        } else if self.is_drawn() {
            let note = "1 is read as free ground; if it is a wall, use `--walls 1`";
            One::Free((!self.has(Symbol::WALL)).then_some(note))
        } else {
            One::Wall
        })
    }

    /// Makes the map, in the memory of the symbols. There is one for each point of `size`.
    pub fn finish(self, size: Size, legend: &Legend) -> Result<Opened, ReadError> {
        let one = self.meaning_of_one(legend)?;
        let format = if (self.has_digits() || self.has(Symbol::NAMED)) && !self.is_drawn() {
            Format::Matrix
        } else {
            Format::Text
        };
        let [start, goal] = [Symbol::START, Symbol::GOAL].map(|endpoint| {
            self.first(endpoint)?;
            let index = self.symbols.iter().position(|&symbol| symbol == endpoint)?;
            Some(Point::new((index % size.width()) as i32, (index / size.width()) as i32))
        });
        let table: [Cell; Symbol::COUNT] =
            std::array::from_fn(|index| match Symbol::from_index(index) {
                Symbol::WALL | Symbol::NAMED => Cell::WALL,
                Symbol::ONE if matches!(one, One::Wall) => Cell::WALL,
                symbol => symbol.digit().and_then(Cell::with_cost).unwrap_or(Cell::FREE),
            });
        let mut cells: Vec<Cell> = self.symbols.into_iter().map(|s| table[s.index()]).collect();
        cells.shrink_to_fit();

        let map = Map::new(Grid::from_cells(size, cells)).with_start(start).with_goal(goal);
        let mut opened = Opened::new(map, format);
        match one {
            One::Wall => opened.note("1 is read as a wall and 0 as free; `--walls 0` swaps them"),
            One::Free(Some(note)) => opened.note(note),
            One::Free(None) => {}
        }
        Ok(opened)
    }
}

#[cold]
fn repeated(endpoint: Symbol, first: Place, second: Place) -> ReadError {
    let (name, letters) =
        if endpoint == Symbol::START { ("start", "S or A") } else { ("goal", "G, E, F or B") };
    second.error(format!("a second {name} ({letters}); the first is at {first}: keep only one"))
}
