//! The ways to call one function that are worth trying, each list with the likeliest first.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::calling::{Calling, CellForm};
use super::protocol::{Holds, Outline, Rows, Signature};
use super::roles::{self, Role};
use super::shape::Shape;
use super::{Language, Overrides};
use crate::formats::Axes;
use crate::grid::Size;

const MOST_VALUES: usize = 16;
/// A size that is written into the code is looked for in this range.
const FIXED_SIDES: std::ops::RangeInclusive<usize> = 5..=128;

pub struct Guesses<'a> {
    language: Language,
    outline: &'a Outline,
    signature: &'a Signature,
    overrides: &'a Overrides,
    /// The map of the file's own demo.
    example: Option<&'a Rows>,
}

fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>, most: usize) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if kept.len() < most && !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

impl<'a> Guesses<'a> {
    pub fn new(
        language: Language,
        outline: &'a Outline,
        signature: &'a Signature,
        overrides: &'a Overrides,
    ) -> Self {
        let global = signature.globals.iter().filter_map(|global| match &global.holds {
            Holds::Grid(rows) => Some(rows),
            _ => None,
        });
        let example = outline.grids.iter().chain(global).next();
        Self { language, outline, signature, overrides, example }
    }

    /// Whether it has the loop of a search, and a parameter for the map and each end.
    pub fn is_plain_search(&self) -> bool {
        self.signature.has_loop && self.signature.parameters.len() >= 3
    }

    fn example_sides(&self) -> Option<[usize; 2]> {
        self.example.map(|rows| [rows[0].len(), rows.len()])
    }

    /// The values of the file's own map, the commonest first.
    fn example_values(&self) -> Vec<Value> {
        let cells = || self.example.into_iter().flatten().flatten();
        let mut values = distinct(cells().cloned(), MOST_VALUES);
        values.sort_by_cached_key(|value| Reverse(cells().filter(|&cell| cell == value).count()));
        values.into_iter().take(4).collect()
    }

    fn values(&self, given: Option<&Value>, usual: &[Value], rare: &[Value]) -> Vec<Value> {
        let is_short =
            |value: &&Value| value.as_str().is_none_or(|text| (1..9).contains(&text.len()));
        let constants = distinct(self.outline.constants.iter().filter(is_short).cloned(), 10);
        let all = [&self.example_values()[..], usual, &constants, rare].concat();
        given.map_or_else(|| distinct(all, MOST_VALUES), |value| vec![value.clone()])
    }

    pub fn floors(&self) -> Vec<Value> {
        let rare = [json!("."), json!(" "), json!("0")];
        let mut floors = self.values(self.overrides.floor.as_ref(), &[json!(0), json!(1)], &rare);
        floors.retain(|floor| Some(floor) != self.overrides.wall.as_ref());
        floors
    }

    pub fn walls(&self, floor: &Value) -> Vec<Value> {
        let rare = [json!("#"), json!(-1), json!(100)];
        let mut walls = self.values(self.overrides.wall.as_ref(), &[json!(1), json!(0)], &rare);
        walls.retain(|wall| wall != floor);
        walls.sort_by_key(|wall| wall.is_string() != floor.is_string());
        walls
    }

    pub fn axes(&self) -> Vec<Axes> {
        self.overrides.axes.map_or(vec![Axes::RowColumn, Axes::ColumnRow], |axes| vec![axes])
    }

    fn cell_forms(&self, roles: &[Role]) -> Vec<CellForm> {
        let fields = [["x", "y"], ["row", "col"], ["r", "c"], ["i", "j"]].map(CellForm::Fields);
        let classes = self.outline.classes.iter().take(3).flat_map(|name| {
            [false, true].map(|takes_pair| CellForm::Class { name: name.clone(), takes_pair })
        });
        let mut forms = match self.language {
            Language::Python => vec![CellForm::Tuple, CellForm::List],
            Language::JavaScript => vec![CellForm::List],
        };
        if !roles.contains(&Role::StartNumber(0)) {
            forms.extend(
                fields.into_iter().take(if forms.len() == 1 { 4 } else { 1 }).chain(classes),
            );
        }
        forms
    }

    /// The pairs of values that may mark the ends on the map.
    fn marks(&self) -> Vec<Option<[Value; 2]>> {
        let pairs = ["SG", "SE", "AB", "SF", "se", "sg", "OX"]
            .map(|pair| [json!(pair[..1]), json!(pair[1..])]);
        let is_used = |pair: &[Value; 2]| self.outline.constants.contains(&pair[1]);
        pairs.into_iter().chain([[json!(2), json!(3)]]).filter(is_used).map(Some).collect()
    }

    /// Each way to hand over a case, apart from its values and its axes.
    pub fn forms(&self) -> Vec<Calling> {
        let Signature { name, parameters, for_constructor, .. } = self.signature;
        let said = self.overrides.arguments.iter().map(|roles| {
            Vec::from_iter(
                (0..parameters.len()).map(|at| roles.get(at).cloned().unwrap_or(Role::Default)),
            )
        });
        let guessed = self
            .overrides
            .arguments
            .is_none()
            .then(|| roles::guesses(self.signature, self.outline));
        let mut forms = Vec::new();
        for roles in said.chain(guessed.into_iter().flatten()) {
            for globals in roles::case_globals(self.signature, &roles) {
                let plain = Calling {
                    language: self.language,
                    function: name.clone(),
                    for_constructor: *for_constructor,
                    parameters: parameters
                        .iter()
                        .map(|it| it.name.clone())
                        .zip(roles.clone())
                        .collect(),
                    globals,
                    cell_form: CellForm::List,
                    axes: self.axes()[0],
                    is_array: false,
                    floor: Value::Null,
                    wall: Value::Null,
                    marks: None,
                    shape: Shape::Any,
                };
                let has_goal = plain.has(&Role::Goal) || plain.has(&Role::GoalNumber(0));
                for marks in if has_goal { vec![None] } else { self.marks() } {
                    for cell_form in self.cell_forms(&roles) {
                        let plain = Calling { cell_form, marks: marks.clone(), ..plain.clone() };
                        let array = Calling { is_array: true, ..plain.clone() };
                        for calling in
                            [plain].into_iter().chain(self.outline.uses_arrays.then_some(array))
                        {
                            forms.extend(self.sizings(&calling));
                        }
                    }
                }
            }
        }
        forms
    }

    /// The calling with the size globals set, with them left alone, and at the demo's own size.
    fn sizings(&self, calling: &Calling) -> Vec<Calling> {
        let sizes = roles::size_globals(self.signature, self.example_sides());
        let sized = Calling { globals: [&calling.globals[..], &sizes].concat(), ..calling.clone() };
        let fixed = self.fixed_shapes().into_iter().take(self.example.iter().count());
        let fixed = fixed.map(|shape| Calling { shape, ..calling.clone() });
        let sized = (!sizes.is_empty()).then_some(sized);
        sized.into_iter().chain([calling.clone()]).chain(fixed).collect()
    }

    /// The demo's size, and those that the largest numbers in the code may be.
    fn fixed_shapes(&self) -> Vec<Shape> {
        let numbers = self.outline.constants.iter().filter_map(|it| Some(it.as_u64()? as usize));
        let numbers = distinct(numbers.filter(|it| FIXED_SIDES.contains(&(it + 1))), 3);
        let pairs = numbers
            .iter()
            .flat_map(|&a| numbers.iter().flat_map(move |&b| [[a, b], [a + 1, b + 1]]));
        let mut pairs = Vec::from_iter(pairs);
        pairs.sort_by_key(|[width, height]| Reverse(width * height));
        let sides = self.example_sides().into_iter().chain(pairs);
        let sides = sides.filter(|sides| sides.iter().all(|side| FIXED_SIDES.contains(side)));
        sides
            .filter_map(|[width, height]| Size::new(width, height).ok())
            .map(Shape::Fixed)
            .collect()
    }

    /// The calling for each shape of map, the widest range of maps first.
    pub fn shapes(&self, calling: &Calling) -> Vec<Calling> {
        let is_size = |role: &Role| matches!(role, Role::Rows | Role::Columns);
        let mut own = Calling { shape: Shape::Any, ..calling.clone() };
        own.globals.retain(|(_, role)| !is_size(role));
        let mut sized = own.clone();
        sized.globals.extend(roles::size_globals(self.signature, self.example_sides()));
        // With `grid[x][y]`, the width is the number of rows.
        let mut crossed = sized.clone();
        for (_, role) in crossed.parameters.iter_mut().chain(&mut crossed.globals) {
            if is_size(role) {
                *role = if *role == Role::Rows { Role::Columns } else { Role::Rows };
            }
        }
        let is_framed = self.example.is_some_and(|rows| {
            let sides = rows.iter().flat_map(|row| [&row[0], &row[row.len() - 1]]);
            let edge = Vec::from_iter(sides.chain(&rows[0]).chain(&rows[rows.len() - 1]));
            edge.iter().filter(|&&cell| *cell != calling.wall).count() <= 2
        });
        let shaped = |base: &Calling, shape| Calling { shape, ..base.clone() };
        let mut all = vec![own.clone(), sized.clone(), crossed, shaped(&sized, Shape::Square)];
        all.extend(is_framed.then(|| shaped(&sized, Shape::Framed)));
        all.extend(self.fixed_shapes().into_iter().map(|shape| shaped(&own, shape)));
        all
    }
}
