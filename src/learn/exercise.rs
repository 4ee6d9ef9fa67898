//! One task on one search, as a run of questions: which is being asked, and which comes next.

use anyhow::Result;

use super::lesson::{Ask, Task};
use super::neighbour::Neighbour;
use super::pseudocode::Stage;
use super::{Expansion, Fate, HandSearch};
use crate::grid::Point;
use crate::pathfinding::{Priority, Revisit};
use crate::scene::{Measure, Moment};

pub struct Exercise {
    pub search: HandSearch,
    pub(super) task: Task,
    asks: Vec<Ask>,
    /// How many more cells may be taken.
    left: u32,
    /// `None` once the task is done.
    pub question: Option<Question>,
    /// That of the cell that was taken last.
    pub(super) expansion: Expansion,
    /// The cells that have been walked, followed or picked.
    pub picked: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Which cell is taken next?
    Take,
    /// What is this number of the neighbour with this index?
    Number(usize, Measure),
    /// Does the neighbour with this index get a new parent?
    NewParent(usize),
    /// Which is the parent of the cell that was picked last?
    Follow,
    /// Which step from the cell that was picked last keeps to a shortest path?
    Walk,
    Find(Point),
    NeighbourOf(Point),
    Choose,
    /// The learner only asks for more. Part of the way through a step, so many neighbours have
    /// been tried.
    Watch(Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Cell(Point),
    Number(f64),
    /// The index of one of [`Exercise::options`].
    Option(usize),
    GoOn,
}

/// What is said to an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub verdict: Verdict,
    /// A word or two, such as "Not 4,4."
    pub lead: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong(Answer),
    /// A hint, the answer, or what the search just did.
    Neither,
}

/// Whether two numbers differ by too little for their two decimals to show it.
pub(super) fn only_look_equal(one: f64, other: f64) -> bool {
    (one - other).abs() > 1e-9 && (one * 100.0).round() == (other * 100.0).round()
}

impl Exercise {
    /// The task takes `count` cells, or else all that the search does. If it is the learner who
    /// takes them, the start is taken for them.
    pub fn new(search: HandSearch, task: Task, count: Option<u32>, asks: &[Ask]) -> Result<Self> {
        let (left, asks, start) = (count.unwrap_or(u32::MAX), asks.to_vec(), search.setup.start);
        let (expansion, picked) = (search.expansion(), Vec::new());
        let mut new = Self { search, task, asks, left, question: None, expansion, picked };
        new.question = match new.task {
            Task::Find(cell) => Some(Question::Find(cell)),
            Task::Neighbours(cell) => Some(Question::NeighbourOf(cell)),
            Task::Choose { .. } => Some(Question::Choose),
            Task::Run | Task::Watch => Some(Question::Watch(None)),
            Task::Follow => new.begin_following(),
            Task::Walk => {
                new.picked.push(start);
                Some(Question::Walk)
            }
            Task::Take | Task::Solve if new.search.taken().is_empty() => {
                new.left = new.left.saturating_add(1);
                new.take(start)?;
                new.next_about_neighbours(None)
            }
            Task::Take | Task::Solve => Some(Question::Take),
        };
        Ok(new)
    }

    /// Goes on to the next question, after a right answer to this one.
    pub(super) fn advance(&mut self, question: Question, answer: Answer) -> Result<()> {
        self.question = match (question, answer) {
            (Question::Take, Answer::Cell(cell)) => {
                self.take(cell)?;
                self.next_about_neighbours(None)
            }
            (Question::Number(..) | Question::NewParent(_), _) => {
                self.next_about_neighbours(Some(question))
            }
            (Question::Watch(tried), _) => self.watch(tried)?,
            (Question::Follow | Question::Walk | Question::NeighbourOf(_), Answer::Cell(cell)) => {
                self.picked.push(cell);
                (!self.right_cells(question)?.is_empty()).then_some(question)
            }
            _ => None,
        };
        Ok(())
    }

    fn take(&mut self, cell: Point) -> Result<()> {
        self.search.take(cell)?;
        self.left -= 1;
        self.expansion = self.search.expansion();
        Ok(())
    }

    fn can_take(&self) -> bool {
        self.left > 0 && !self.search.has_ended()
    }

    fn watch(&mut self, tried: Option<usize>) -> Result<Option<Question>> {
        if let (None, Some(cell)) = (tried, self.search.best()) {
            self.take(cell)?;
        }
        let tried = tried.map_or(0, |tried| tried + 1);
        let is_partway = matches!(self.task, Task::Watch) && tried < self.expansion.0.len();
        Ok((is_partway || self.can_take()).then_some(Question::Watch(is_partway.then_some(tried))))
    }

    /// The question after `last` about the cell that was taken, or else whatever follows those.
    fn next_about_neighbours(&mut self, last: Option<Question>) -> Option<Question> {
        let all = Vec::from_iter((0..self.expansion.0.len()).flat_map(|index| self.about(index)));
        let asked = all.iter().position(|&question| Some(question) == last).map_or(0, |at| at + 1);
        match all.get(asked) {
            Some(&question) => Some(question),
            None if self.can_take() => Some(Question::Take),
            None if matches!(self.task, Task::Solve) => self.begin_following(),
            None => None,
        }
    }

    /// The questions about one neighbour. None is about a number that the search does not use, or
    /// one that cannot be worked out from what is shown.
    pub(super) fn about(&self, index: usize) -> Vec<Question> {
        let method = self.search.setup.settings.method();
        let Neighbour { fate, step, estimate, .. } = self.expansion.0[index];
        let (is_new, is_open) = (fate == Fate::Opened, fate.old_g().is_some());
        let needs_g = is_new && method.priority != Priority::LowestH
            || is_open && method.revisit == Revisit::IfCheaper;
        let is_too_close = fate.old_g().is_some_and(|old| only_look_equal(old, step.g()));
        let number = |measure| Question::Number(index, measure);
        let all = [
            (Ask::G, needs_g, number(Measure::G)),
            (Ask::H, is_new && estimate.is_some(), number(Measure::H)),
            (Ask::F, is_new && method.priority == Priority::LowestF, number(Measure::F)),
            (Ask::Parent, is_open && !is_too_close, Question::NewParent(index)),
        ];
        let asked = all.into_iter().filter(|(ask, applies, _)| *applies && self.asks.contains(ask));
        asked.map(|(.., question)| question).collect()
    }

    fn begin_following(&mut self) -> Option<Question> {
        self.picked.push(self.search.path().pop()?);
        Some(Question::Follow)
    }

    /// The search as the learner may see it, which is without the answer.
    pub fn moment(&self) -> Moment<'_> {
        match self.question {
            Some(Question::Number(tried, _) | Question::NewParent(tried))
            | Some(Question::Watch(Some(tried))) => {
                self.expansion.after(self.search.moment(), tried)
            }
            _ => self.search.moment(),
        }
    }

    /// The neighbour that is being asked about, with the numbers of it that are known by now.
    pub fn asked(&self) -> Option<(&Neighbour, Vec<(Measure, f64)>)> {
        let (Question::Number(index, _) | Question::NewParent(index)) = self.question? else {
            return None;
        };
        let neighbour = &self.expansion.0[index];
        let is_asked = |&(measure, _): &(Measure, f64)| {
            self.question == Some(Question::Number(index, measure))
        };
        let numbers = [(Measure::G, neighbour.step.g()), (Measure::H, neighbour.h.unwrap_or(0.0))];
        Some((neighbour, numbers.into_iter().take_while(|it| !is_asked(it)).collect()))
    }

    /// The cell that the learner should be looking at.
    pub fn focus(&self) -> Point {
        let latest = self.search.taken().last().copied().unwrap_or(self.search.setup.start);
        match self.question {
            Some(Question::Number(index, _) | Question::NewParent(index)) => {
                self.expansion.0[index].cell
            }
            Some(Question::NeighbourOf(cell)) => self.picked.last().copied().unwrap_or(cell),
            None if matches!(self.task, Task::Find(_)) => self.marked().unwrap_or(latest),
            _ => match self.watched() {
                Some(neighbour) => neighbour.cell,
                None => self.picked.last().copied().unwrap_or(latest),
            },
        }
    }

    /// The cell that the task is about, if that is no secret.
    pub fn marked(&self) -> Option<Point> {
        match self.task {
            Task::Neighbours(cell) => Some(cell),
            Task::Find(cell) if self.question.is_none() => Some(cell),
            _ => None,
        }
    }

    /// The neighbour that was just tried, if the learner is watching each.
    pub(super) fn watched(&self) -> Option<&Neighbour> {
        match (&self.task, self.question) {
            (Task::Watch, Some(Question::Watch(Some(tried)))) => self.expansion.latest(tried),
            (Task::Watch, _) => self.expansion.0.last(),
            _ => None,
        }
    }

    /// The search's own path, unless the learner has yet to follow it.
    pub fn path(&self) -> Vec<Point> {
        let is_shown =
            self.question.is_none_or(|it| matches!(it, Question::Walk | Question::Choose));
        if is_shown { self.search.path() } else { Vec::new() }
    }

    pub fn is_walk(&self) -> bool {
        matches!(self.task, Task::Walk)
    }

    /// The line of the pseudocode that is running.
    pub fn stage(&self) -> Stage {
        let has_ended = self.search.has_ended();
        match (self.question, self.watched()) {
            (Some(Question::Take | Question::Watch(Some(0))), _) => Stage::Take,
            (Some(Question::Number(_, Measure::G)), _) => Stage::AddStep,
            (Some(Question::Number(..)), _) => Stage::Open,
            (Some(Question::NewParent(_)), _) => Stage::SkipOpen,
            _ if has_ended && self.search.cost().is_some() => Stage::Stop,
            (None, _) if has_ended => Stage::NoPath,
            (_, Some(neighbour)) => neighbour.stage(),
            _ if self.search.taken().is_empty() => Stage::Begin,
            _ => Stage::Loop,
        }
    }
}
