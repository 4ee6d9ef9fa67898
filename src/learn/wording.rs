//! The words of each question, of its hint, and of what a right answer did.

use super::lesson::Task;
use super::neighbour::Neighbour;
use super::{Exercise, Fate, Question};
use crate::grid::{Cell, Diagonal, Point, Wrap};
use crate::pathfinding::{Algorithm, Priority, Revisit, Side};
use crate::review::working::number;
use crate::scene::Measure;

impl Exercise {
    /// The question, as it is put to the learner.
    pub fn prompt(&self, question: Question) -> String {
        let (setup, focus) = (&self.search.setup, self.focus());
        match question {
            Question::Take => match setup.settings.algorithm() {
                Algorithm::AStar => "Which cell does A* take next?".to_owned(),
                _ => "Which cell is taken next?".to_owned(),
            },
            Question::Number(index, Measure::G) => {
                let neighbour @ Neighbour { step, .. } = &self.expansion.0[index];
                let price = match step.is_by_link {
                    true => format!("It costs {}. ", number(step.cost)),
                    false => String::new(),
                };
                let approach = neighbour.approach();
                format!("{approach}{price}What is the g of {focus}, by way of {}?", step.from)
            }
            Question::Number(_, Measure::H) => {
                let cheapest = setup.grid.cheapest();
                let road = format!(" Price each step as on the cheapest ground, ×{cheapest}.");
                let road = if cheapest < Cell::FREE { &*road } else { "" };
                let is_wrapped = setup.moves().wrap() != Wrap::None;
                let edge = if is_wrapped { " Go round the edge if that is shorter." } else { "" };
                format!("What is the h of {focus}?{road}{edge}")
            }
            Question::Number(_, measure) => format!("What is the {} of {focus}?", measure.letter()),
            Question::NewParent(index) => {
                let neighbour = &self.expansion.0[index];
                let [old, new] =
                    [neighbour.fate.old_g().unwrap_or(0.0), neighbour.step.g()].map(number);
                let from = neighbour.step.from;
                format!(
                    "{focus} has g {old}, and by way of {from} it would have {new}. Does its parent change?"
                )
            }
            Question::Follow if let Some(parent) = self.linked_parent() => {
                format!(
                    "{focus} was reached through a link from {parent}. Press Enter on that cell."
                )
            }
            Question::Follow => {
                format!("Follow the arrows back to S. Which cell is the parent of {focus}?")
            }
            Question::Walk if self.picked.len() == 1 => {
                "Walk the best way to G, a step at a time. Move off S, and press Enter.".to_owned()
            }
            Question::Walk => format!("Where do you step from {focus}?"),
            Question::Find(cell) if setup.goals.contains(&cell) => {
                "Move the frame to G with the arrow keys, and press Enter.".to_owned()
            }
            Question::Find(cell) => format!("Move to {cell}, and press Enter."),
            Question::NeighbourOf(cell) => {
                format!("Press Enter on each neighbour of {cell}, which is marked @.")
            }
            Question::Choose => match &self.task {
                Task::Choose { question, .. } => question.clone(),
                _ => String::new(),
            },
            Question::Watch(Some(_)) => "Press Enter to look at the next neighbour.".to_owned(),
            Question::Watch(None) => "Press Enter to take the next cell.".to_owned(),
        }
    }

    /// The answers to choose from, if the question has any.
    pub fn options(&self) -> Vec<&str> {
        match (self.question, &self.task) {
            (Some(Question::NewParent(_)), _) => vec!["Yes", "No"],
            (Some(Question::Choose), Task::Choose { options, .. }) => {
                options.iter().map(|option| &*option.text).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn hint(&self, question: Question) -> String {
        match question {
            Question::Take => self.hint_for_taking(),
            Question::Number(index, measure) => {
                let neighbour = &self.expansion.0[index];
                match (measure, neighbour.estimate) {
                    (Measure::G, _) => neighbour.step.instruction(),
                    (Measure::H, Some(sum)) => sum.recipe(),
                    _ => "Add the two small numbers at the foot of the cell.".to_owned(),
                }
            }
            Question::NewParent(_) => {
                "Look at the marked line of the code, and compare the two.".to_owned()
            }
            Question::Follow if let Some(parent) = self.linked_parent() => {
                format!("Go to the other end of the link, which is {parent}.")
            }
            Question::Follow => {
                let is_wrapped = self.search.setup.moves().wrap() != Wrap::None;
                let edge = if is_wrapped { ", round the edge if need be" } else { "" };
                format!("Go one cell from {} the way that its arrow points{edge}.", self.focus())
            }
            Question::Walk => {
                "Look at each way round before you step, and add up what it costs.".to_owned()
            }
            Question::Find(cell) => format!(
                "Look for column {} along the top, and row {} down the left.",
                cell.x, cell.y
            ),
            Question::NeighbourOf(_) => self.steps().to_owned(),
            Question::Choose => {
                "Try the likeliest. A wrong answer is explained, and you try again.".to_owned()
            }
            Question::Watch(_) => {
                "There is nothing to answer yet. Press Enter, and watch the map.".to_owned()
            }
        }
    }

    /// The parent of the cell that was picked last, if that is no neighbour for an arrow to point to.
    fn linked_parent(&self) -> Option<Point> {
        let (moment, child) = (self.search.moment(), self.focus());
        let parent = moment.parent(moment.label(child)?)?.cell;
        self.search.setup.moves().direction(child, parent).is_none().then_some(parent)
    }

    pub(super) fn steps(&self) -> &'static str {
        match self.search.setup.rules.diagonal() {
            Diagonal::Never => "A step goes one cell up, down, left or right.",
            _ => "A step goes to a cell that touches it, at a side or a corner.",
        }
    }

    fn hint_for_taking(&self) -> String {
        let moment = self.search.moment();
        let Some(&best) = moment.open_list(Side::Forward, 1).0.first() else {
            return String::new();
        };
        let (measure, rank) = moment.numbers(best).rank();
        match moment.algorithm().priority() {
            Priority::Oldest => {
                format!("Take an open cell with the lowest number, which is {rank}.")
            }
            Priority::Newest => "Take one of the cells that were opened last.".to_owned(),
            _ => format!(
                "Take the open cell with the lowest {}, which is {}.",
                measure.letter(),
                number(rank)
            ),
        }
    }

    /// What came of the right answer to `question`, once the exercise has gone on from it.
    pub(super) fn outcome(&self, question: Question) -> String {
        match question {
            Question::Take => self.taking(),
            Question::Watch(_) => self.watched().map_or_else(|| self.taking(), |it| it.story()),
            Question::NewParent(index) => self.expansion.0[index].story(),
            Question::Number(index, measure) => {
                let neighbour = &self.expansion.0[index];
                let (g, h) = (neighbour.step.g(), neighbour.h.unwrap_or_default());
                let sum = match (measure, neighbour.estimate) {
                    (Measure::G, _) => neighbour.step.working(),
                    (Measure::H, Some(sum)) => sum.working(),
                    _ => format!("{} + {} = {}", number(g), number(h), number(g + h)),
                };
                let is_asked_next = self.question == Some(Question::NewParent(index));
                let effect = if is_asked_next { String::new() } else { effect_of_new_g(neighbour) };
                format!("For {}, {} is {sum}.{effect}", neighbour.cell, measure.letter())
            }
            _ => String::new(),
        }
    }

    /// Why the latest cell was taken and, unless that is still to come, what it did.
    fn taking(&self) -> String {
        let moment = self.search.moment();
        let Some(current) = moment.current() else { return String::new() };
        let (cell, (measure, rank)) = (current.cell, moment.numbers(current).rank());
        let why = match moment.algorithm().priority() {
            _ if moment.step() == 1 => "S was the only open cell.".to_owned(),
            Priority::Oldest => format!("{cell} had the lowest number, {rank}."),
            Priority::Newest => format!("{cell} was among the newest."),
            _ => format!("{cell} had the lowest {}, {}.", measure.letter(), number(rank)),
        };
        if self.search.setup.goals.contains(&cell) {
            return format!("{why} It is the goal, so the search stops.");
        } else if !self.moment().is_last() {
            let mark = if cell == self.search.setup.start { "" } else { " and marked @" };
            return format!("{why} It is now closed{mark}, and its neighbours are next.");
        }
        let cells = |is_wanted: fn(Fate) -> bool| {
            list(self.expansion.0.iter().filter(|it| is_wanted(it.fate)).map(|it| it.cell))
        };
        let revisit = self.search.setup.settings.method().revisit;
        let improved = cells(|fate| matches!(fate, Fate::Improved(_))).map(|old| match revisit {
            Revisit::IfCheaper => format!("found a cheaper way to {old}"),
            _ => format!("made it the parent of {old}"),
        });
        match (cells(|fate| fate == Fate::Opened), improved) {
            (None, None) => format!("{why} It had no new neighbour to open."),
            (Some(new), None) => format!("{why} Taking it opened {new}."),
            (None, Some(change)) => format!("{why} Taking it {change}."),
            (Some(new), Some(change)) => format!("{why} Taking it opened {new}, and {change}."),
        }
    }
}

/// What a second way does to a neighbour that had a g already, with a space before it.
fn effect_of_new_g(neighbour: &Neighbour) -> String {
    match neighbour.fate.old_g().map(number) {
        Some(old) if neighbour.fate.is_change() => {
            format!(" That is cheaper than its g of {old}, and replaces it.")
        }
        Some(old) => {
            format!(" It has g {old} already, and this is no cheaper, so nothing changes.")
        }
        None => String::new(),
    }
}

/// Up to two cells by name, and more by their number.
fn list(cells: impl Iterator<Item = Point>) -> Option<String> {
    let names = Vec::from_iter(cells.map(|cell| cell.to_string()));
    Some(match names.split_last()? {
        (only, []) => only.clone(),
        (last, [first]) => format!("{first} and {last}"),
        _ => format!("{} cells", names.len()),
    })
}
