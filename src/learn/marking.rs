//! Whether an answer is right, and why not.

use anyhow::{Context, Result};

use super::exercise::only_look_equal;
use super::lesson::Task;
use super::{Answer, Exercise, Question};
use crate::grid::Point;
use crate::pathfinding::{Move, Solver, State};
use crate::review::mistake::{WrongF, WrongG, WrongH, WrongParent, WrongTake};
use crate::scene::Measure;

impl Exercise {
    /// The cell that is taken next, if the learner could not have told it from the open `cell`.
    pub(super) fn hidden_winner(&self, cell: Point) -> Option<Point> {
        let (moment, best) = (self.search.moment(), self.search.best()?);
        let rank =
            |cell| Some(moment.numbers(moment.label(cell).filter(|it| !it.closed)?).rank().1);
        (!moment.is_unsorted() && only_look_equal(rank(cell)?, rank(best)?)).then_some(best)
    }

    /// One right answer.
    pub(super) fn solution(&self, question: Question) -> Result<Answer> {
        Ok(match question {
            Question::Number(index, measure) => {
                let neighbour = &self.expansion.0[index];
                let (g, h) = (neighbour.step.g(), neighbour.h.unwrap_or_default());
                Answer::Number([g, h, g + h][measure as usize])
            }
            Question::NewParent(index) => {
                Answer::Option((!self.expansion.0[index].fate.is_change()).into())
            }
            Question::Choose => {
                let is_right = |&index: &usize| self.objection_to_option(index).is_none();
                Answer::Option(
                    (0..self.options().len()).find(is_right).context("no option is right")?,
                )
            }
            Question::Watch(_) => Answer::GoOn,
            _ => Answer::Cell(*self.right_cells(question)?.first().context("no cell is right")?),
        })
    }

    /// What is wrong with an answer, if anything.
    pub(super) fn objection(&self, question: Question, answer: Answer) -> Result<Option<String>> {
        let explained = |mistake: &dyn ToString| mistake.to_string();
        Ok(match (question, answer) {
            (Question::Watch(_), _) => None,
            (Question::Take, Answer::Cell(cell)) => {
                self.search.objection(cell)?.map(|it| explained(&it))
            }
            (Question::Number(index, measure), Answer::Number(given)) => {
                let neighbour = &self.expansion.0[index];
                let (step, h) = (neighbour.step, neighbour.h.unwrap_or_default());
                match measure {
                    Measure::G => {
                        WrongG::of(given, step, neighbour.fate.old_g()).map(|it| explained(&it))
                    }
                    Measure::H => {
                        let sum = neighbour.estimate.context("the search has no h")?;
                        WrongH::of(given, sum).map(|it| explained(&it))
                    }
                    Measure::F => WrongF::of(given, step.g(), h).map(|it| explained(&it)),
                }
            }
            (Question::NewParent(index), Answer::Option(option)) => {
                let (neighbour, settings) = (&self.expansion.0[index], self.search.setup.settings);
                let (old, new) = (neighbour.fate.old_g().unwrap_or_default(), neighbour.step.g());
                WrongParent::of(option == 0, old, new, settings.revisit()).map(|it| explained(&it))
            }
            (Question::Choose, Answer::Option(index)) => self.objection_to_option(index),
            (_, Answer::Cell(cell)) if self.right_cells(question)?.contains(&cell) => None,
            (_, Answer::Cell(cell)) => Some(self.objection_to_cell(question, cell)),
            _ => Some(self.hint(question)),
        })
    }

    fn objection_to_option(&self, index: usize) -> Option<String> {
        let Task::Choose { options, .. } = &self.task else { return None };
        options.get(index)?.but.clone()
    }

    fn objection_to_cell(&self, question: Question, cell: Point) -> String {
        let setup = &self.search.setup;
        let from = if let Question::NeighbourOf(from) = question { from } else { self.focus() };
        let is_neighbour = setup.moves().between(State::at(from), cell).is_some();
        match question {
            Question::Follow => WrongParent::NotTheParent(from).to_string(),
            Question::Find(_) => {
                format!("That is column {}, row {}. {}", cell.x, cell.y, self.hint(question))
            }
            _ if !setup.grid.is_free(cell) => WrongTake::Wall.to_string(),
            _ if cell == from => "Move to a cell beside it first, with the arrow keys.".to_owned(),
            _ if !is_neighbour => format!("It is not one step from {from}. {}", self.steps()),
            _ => "You could step there, but the best way to G does not.".to_owned(),
        }
    }

    /// The cells that answer a question. Of those that may be taken, it is only the search's own.
    pub(super) fn right_cells(&self, question: Question) -> Result<Vec<Point>> {
        let (setup, last) = (&self.search.setup, self.picked.last().copied());
        let order = setup.settings.conventions().order();
        let steps = |from| setup.moves().successors(State::at(from), order);
        Ok(match (question, last) {
            (Question::Take, _) => Vec::from_iter(self.search.best()),
            (Question::Find(cell), _) => vec![cell],
            (Question::NeighbourOf(from), _) => {
                steps(from).map(|it| it.to.cell).filter(|it| !self.picked.contains(it)).collect()
            }
            (Question::Follow, Some(child)) => {
                let moment = self.search.moment();
                let parent = moment.label(child).and_then(|label| moment.parent(label));
                Vec::from_iter(parent.map(|parent| parent.cell))
            }
            (Question::Walk, Some(from)) => {
                let field = Solver::new(&setup.grid, setup.rules).field(&setup.goals)?;
                let is_best = |step: &Move| {
                    field.cost(step.to.cell).map(|rest| rest + step.cost) == field.cost(from)
                };
                steps(from).filter(is_best).map(|step| step.to.cell).collect()
            }
            _ => Vec::new(),
        })
    }
}
