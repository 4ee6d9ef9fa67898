//! How a function is given a case.

use std::time::Duration;

use serde_json::{Value, json};

use super::Language;
use super::protocol::{Argument, Request};
use super::roles::Role;
use super::shape::Shape;
use crate::formats::Axes;
use crate::grid::{Cell, Point};
use crate::review::judge::Case;

#[derive(Clone, Debug)]
pub struct Calling {
    pub language: Language,
    pub function: String,
    pub for_constructor: usize,
    /// Each by its name.
    pub parameters: Vec<(String, Role)>,
    pub globals: Vec<(String, Role)>,
    pub cell_form: CellForm,
    pub axes: Axes,
    /// Whether the map is a `NumPy` array.
    pub is_array: bool,
    pub floor: Value,
    pub wall: Value,
    /// The values that mark the start and the goal on the map, if it is told in no other way.
    pub marks: Option<[Value; 2]>,
    pub shape: Shape,
}

/// How the two numbers of a cell are held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CellForm {
    Tuple,
    List,
    /// An object or a dictionary with these fields.
    Fields([&'static str; 2]),
    /// One of the file's classes, made from the two numbers or else from the pair.
    Class {
        name: String,
        takes_pair: bool,
    },
}

impl Calling {
    fn numbers(&self, cell: Point) -> [i32; 2] {
        if self.axes == Axes::RowColumn { [cell.y, cell.x] } else { [cell.x, cell.y] }
    }

    fn cell(&self, cell: Point) -> Argument {
        let [first, second] = self.numbers(cell);
        match &self.cell_form {
            CellForm::Tuple => Argument::Tuple([first, second]),
            CellForm::List => Argument::Value(json!([first, second])),
            CellForm::Fields([a, b]) => Argument::Value(json!({ *a: first, *b: second })),
            CellForm::Class { name, takes_pair } => {
                let number = |number: i32| Argument::Value(number.into());
                let apart = || vec![number(first), number(second)];
                let pair = || vec![Argument::Tuple([first, second])];
                Argument::New(name.clone(), if *takes_pair { pair() } else { apart() })
            }
        }
    }

    fn grid(&self, case: &Case) -> Argument {
        let number = |cost: f64| if cost.fract() == 0.0 { json!(cost as u32) } else { json!(cost) };
        let value =
            |cell: Point| match (&self.marks, case.grid.get(cell).and_then(Cell::cost).map(number))
            {
                (Some([start, _]), _) if cell == case.start => start.clone(),
                (Some([_, goal]), _) if cell == case.goal => goal.clone(),
                (_, None) => self.wall.clone(),
                // Where floor is 1, a cell's value can be its cost.
                (_, Some(cost)) if self.floor == 1 && self.wall != cost => cost,
                _ => self.floor.clone(),
            };
        let last = case.grid.size().last();
        let row = |y| Vec::from_iter((0..=last.x).map(|x| value(Point::new(x, y))));
        let rows = (0..=last.y).map(row).collect();
        if self.is_array { Argument::Array(rows) } else { Argument::Lists(rows) }
    }

    fn argument(&self, role: &Role, case: &Case) -> Option<Argument> {
        let (size, number) = (case.grid.size(), |number: Value| Argument::Value(number));
        let walls = size.points().filter(|&cell| !case.grid.is_free(cell));
        Some(match role {
            Role::Grid => self.grid(case),
            Role::Walls => Argument::List(walls.map(|cell| self.cell(cell)).collect()),
            Role::Start => self.cell(case.start),
            Role::Goal => self.cell(case.goal),
            Role::StartNumber(place) => number(self.numbers(case.start)[*place].into()),
            Role::GoalNumber(place) => number(self.numbers(case.goal)[*place].into()),
            Role::Rows => number(size.height().into()),
            Role::Columns => number(size.width().into()),
            Role::Given(argument) => argument.clone(),
            Role::Default => return None,
        })
    }

    /// `case` has been fitted to the shape.
    pub fn request(&self, case: &Case, time: Duration, repeat_time: Option<Duration>) -> Request {
        let arguments = Vec::from_iter(self.parameters.iter().map(|it| self.argument(&it.1, case)));
        let global =
            |(name, role): &(String, Role)| Some((name.clone(), self.argument(role, case)?));
        let cell = [self.cell(case.goal)];
        let uses = arguments.iter().flatten().chain(&cell).filter_map(|argument| match argument {
            Argument::Name(name) | Argument::New(name, _) => Some(name.clone()),
            _ => None,
        });
        Request {
            function: self.function.clone(),
            for_constructor: self.for_constructor,
            uses: uses.collect(),
            arguments,
            globals: self.globals.iter().filter_map(global).collect(),
            goal: self.numbers(case.goal),
            seconds: time.as_secs_f64().min(1e6),
            repeat_seconds: repeat_time.map(|time| time.as_secs_f64()),
        }
    }

    pub fn has(&self, role: &Role) -> bool {
        self.parameters.iter().chain(&self.globals).any(|(_, own)| own == role)
    }

    /// The function as it is called, with any argument that is always the same.
    pub fn signature(&self) -> String {
        let list = |parameters: &[(String, Role)]| {
            let shown = parameters.iter().filter_map(|(name, role)| match role {
                Role::Default => None,
                Role::Given(Argument::Value(value)) => {
                    Some(format!("{name}={}", self.shown(value)))
                }
                Role::Given(Argument::Name(function)) => Some(format!("{name}={function}")),
                _ => Some(name.clone()),
            });
            Vec::from_iter(shown).join(", ")
        };
        let (first, rest) = self.parameters.split_at(self.for_constructor);
        match self.function.split_once('.') {
            Some((class, method)) if !first.is_empty() => {
                format!("{class}({}).{method}({})", list(first), list(rest))
            }
            _ => format!("{}({})", self.function, list(rest)),
        }
    }

    /// A value as the function's language writes it.
    fn shown(&self, value: &Value) -> String {
        match (self.language, value) {
            (Language::Python, Value::Bool(true)) => "True".to_owned(),
            (Language::Python, Value::Bool(false)) => "False".to_owned(),
            _ => value.to_string(),
        }
    }

    /// How it takes a case, each point as a phrase.
    pub fn conventions(&self) -> Vec<String> {
        let globals = Vec::from_iter(self.globals.iter().map(|(name, _)| name.as_str()));
        let axes = if self.axes == Axes::RowColumn { "(row, column)" } else { "(x, y)" };
        let [wall, floor] = [&self.wall, &self.floor].map(|value| self.shown(value));
        let marks = |[start, goal]: &[Value; 2]| format!("the ends are {start} and {goal}");
        let phrases = [
            (!globals.is_empty()).then(|| format!("global {}", globals.join(", "))),
            Some(format!("cells are {axes}")),
            self.has(&Role::Grid).then(|| format!("wall {wall}, floor {floor}")),
            self.marks.as_ref().map(marks),
            self.shape.phrase(),
        ];
        phrases.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Grid, Rules, Size};

    #[test]
    fn a_cost_is_passed_as_it_is_and_a_whole_one_as_an_integer() {
        let cells = ["1", "0.5", "250"].map(|cost| cost.parse::<Cell>().unwrap());
        let cell = |at: Point| cells.get(at.x as usize).copied().unwrap_or(Cell::WALL);
        let grid = Grid::from_fn(Size::new(4, 1).unwrap(), cell);
        let (start, goal) = (Point::new(0, 0), Point::new(2, 0));
        let calling = Calling {
            language: Language::Python,
            function: "astar".to_owned(),
            for_constructor: 0,
            parameters: vec![("grid".to_owned(), Role::Grid)],
            globals: Vec::new(),
            cell_form: CellForm::Tuple,
            axes: Axes::RowColumn,
            is_array: false,
            floor: json!(1),
            wall: json!(0),
            marks: None,
            shape: Shape::Any,
        };
        let case = Case { grid, start, goal, rules: Rules::default() };
        let request = calling.request(&case, Duration::from_secs(1), None);
        assert_eq!(json!(request.arguments), json!([{"lists": [[1, 0.5, 250, 0]]}]));
    }
}
