//! A quiz or a lesson from its first question to its last, with the score.

use std::fmt;

use anyhow::{Context, Result};

use super::lesson::{self, Ask, Page, Task};
use super::{
    Answer, Detail, Exercise, HandSearch, LESSONS, Question, Reply, Setup, Verdict, practice,
};
use crate::Choice;
use crate::scene::words::{count, number};

/// What a quiz asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quiz {
    Cells,
    Numbers,
}

pub struct Session {
    source: Source,
    pub exercise: Exercise,
    /// What there is to read before the task or, once that is done, after it.
    pub text: String,
    pub reply: Option<Reply>,
    pub score: Score,
    /// Whether the question that is being asked has been counted in the score.
    is_counted: bool,
}

#[derive(Clone, Copy)]
enum Source {
    Quiz(Quiz),
    Lesson { lesson: usize, page: usize },
}

/// Only the first try at a question counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub right: u32,
    pub asked: u32,
}

impl Session {
    pub fn quiz(setup: Setup, quiz: Quiz) -> Result<Self> {
        let (task, asks): (Task, &[Ask]) = match quiz {
            Quiz::Cells => (Task::Take, &[]),
            Quiz::Numbers => (Task::Solve, &[Ask::G, Ask::H, Ask::Parent]),
        };
        Self::new(Source::Quiz(quiz), Exercise::new(HandSearch::new(setup)?, task, None, asks)?)
    }

    /// The lesson with this index. `seed` decides any new map in it.
    pub fn lesson(lesson: usize, seed: u64) -> Result<Self> {
        Self::page(lesson, 0, None, seed)
    }

    fn page(lesson: usize, page: usize, earlier: Option<&HandSearch>, seed: u64) -> Result<Self> {
        let Page { board, skip, task, count, asks, .. } = &LESSONS[lesson].pages[page];
        let mut search = match board {
            Some(board) => HandSearch::new(board.setup(seed)?)?,
            None => earlier.context("the first page has no board")?.clone(),
        };
        search.skip(*skip)?;
        let mut task = task.clone();
        if let Task::Choose { question, options } = &mut task {
            let texts =
                options.iter_mut().flat_map(|it| [&mut it.text].into_iter().chain(&mut it.but));
            for text in texts.chain([question]) {
                *text = lesson::fill(text, &search)?;
            }
        }
        let is_fresh = search.taken().is_empty();
        let exercise = Exercise::new(search, task, *count, asks)?;
        let reply = (is_fresh && !exercise.search.taken().is_empty()).then(|| Reply {
            verdict: Verdict::Neither,
            lead: String::new(),
            text: "S has been taken for you.".to_owned(),
        });
        Ok(Self { reply, ..Self::new(Source::Lesson { lesson, page }, exercise)? })
    }

    fn new(source: Source, exercise: Exercise) -> Result<Self> {
        let (text, score) = (String::new(), Score::default());
        let mut session = Self { source, exercise, text, reply: None, score, is_counted: false };
        session.text = session.compose()?;
        Ok(session)
    }

    /// The lesson's next page, with the score so far, unless this is its last or this is a quiz.
    pub fn next_page(&self, seed: u64) -> Result<Option<Self>> {
        let Some((lesson, page)) = self.place().filter(|_| !self.is_last_page()) else {
            return Ok(None);
        };
        let next = Self::page(lesson, page + 1, Some(&self.exercise.search), seed)?;
        Ok(Some(Self { score: self.score, ..next }))
    }

    /// The same quiz on a new small map, unless this is a lesson.
    pub fn another_map(&self, seed: u64) -> Result<Option<Self>> {
        let Source::Quiz(quiz) = self.source else { return Ok(None) };
        let Setup { rules, settings, has_tie_rule, .. } = self.exercise.search.setup;
        let setup = Setup { has_tie_rule, ..practice(rules, settings, seed)? };
        Self::quiz(setup, quiz).map(Some)
    }

    /// The indices of the lesson and of its page, unless this is a quiz.
    pub fn place(&self) -> Option<(usize, usize)> {
        if let Source::Lesson { lesson, page } = self.source { Some((lesson, page)) } else { None }
    }

    pub fn is_last_page(&self) -> bool {
        self.place().is_none_or(|(lesson, page)| page + 1 == LESSONS[lesson].pages.len())
    }

    pub fn detail(&self) -> Detail {
        self.place().map_or(Detail::All, |(lesson, page)| LESSONS[lesson].pages[page].shows)
    }

    /// A right answer goes on to the next question. After a wrong one, the learner tries again.
    pub fn answer(&mut self, answer: Answer) -> Result<()> {
        let Some(question) = self.exercise.question else { return Ok(()) };
        if let (Question::Take, Answer::Cell(cell)) = (question, answer)
            && let Some(winner) = self.exercise.hidden_winner(cell)
        {
            self.count(question, true);
            let lead = "Right to two decimals, but one is lower.".to_owned();
            return self.accept(question, Answer::Cell(winner), Verdict::Right, lead);
        }
        // Tab leaves the cursor on the cell that it gave, so Enter there is no mistake.
        if let (Question::NeighbourOf(_), Answer::Cell(cell)) = (question, answer)
            && self.exercise.picked.contains(&cell)
        {
            let (lead, text) = ("You have that one.".to_owned(), "Look for another.".to_owned());
            self.reply = Some(Reply { verdict: Verdict::Neither, lead, text });
            return Ok(());
        }
        let Some(text) = self.exercise.objection(question, answer)? else {
            self.count(question, true);
            return self.accept(question, answer, Verdict::Right, "Right.".to_owned());
        };
        self.count(question, false);
        let lead = match answer {
            Answer::Cell(_) | Answer::Number(_) => format!("Not {}.", self.name(answer)),
            _ => "Not quite.".to_owned(),
        };
        self.reply = Some(Reply { verdict: Verdict::Wrong(answer), lead, text });
        Ok(())
    }

    /// A hint costs nothing.
    pub fn hint(&mut self) {
        let Some(question) = self.exercise.question else { return };
        let (lead, text) = ("Hint:".to_owned(), self.exercise.hint(question));
        self.reply = Some(Reply { verdict: Verdict::Neither, lead, text });
    }

    /// Gives the answer, which then does not count as right, and goes on.
    pub fn reveal(&mut self) -> Result<()> {
        let Some(question) = self.exercise.question else { return Ok(()) };
        let answer = self.exercise.solution(question)?;
        self.count(question, false);
        let lead = match question {
            // What is said of a cell that is taken begins with its name.
            Question::Take => "Answer:".to_owned(),
            _ => format!("Answer: {}.", self.name(answer)),
        };
        self.accept(question, answer, Verdict::Neither, lead)
    }

    #[cfg(test)]
    pub fn solution(&self) -> Option<Answer> {
        self.exercise.solution(self.exercise.question?).ok()
    }

    fn name(&self, answer: Answer) -> String {
        match answer {
            Answer::Cell(cell) => cell.to_string(),
            Answer::Number(value) => number(value),
            Answer::Option(index) => self.exercise.options()[index].to_owned(),
            Answer::GoOn => String::new(),
        }
    }

    fn count(&mut self, question: Question, is_right: bool) {
        if !matches!(question, Question::Watch(_)) && !std::mem::replace(&mut self.is_counted, true)
        {
            self.score.asked += 1;
            self.score.right += u32::from(is_right);
        }
    }

    fn accept(
        &mut self,
        question: Question,
        answer: Answer,
        verdict: Verdict,
        lead: String,
    ) -> Result<()> {
        self.exercise.advance(question, answer)?;
        let text = self.exercise.outcome(question);
        self.reply = Some(match question {
            Question::Watch(_) => Reply { verdict: Verdict::Neither, lead: String::new(), text },
            _ => Reply { verdict, lead, text },
        });
        self.is_counted = false;
        // What was said before the task may give numbers that have since changed.
        if self.exercise.question.is_none() {
            self.text = self.compose()?;
        }
        Ok(())
    }

    fn compose(&self) -> Result<String> {
        let (search, is_done) = (&self.exercise.search, self.exercise.question.is_none());
        if let Some((lesson, page)) = self.place() {
            let Page { say, then, .. } = &LESSONS[lesson].pages[page];
            return lesson::fill(if is_done { then } else { say }, search);
        }
        let Setup { settings, has_tie_rule, .. } = search.setup;
        let ties =
            if has_tie_rule { settings.ties().summary() } else { "Of tied cells, any will do" };
        Ok(match search.cost().map(number) {
            _ if !is_done => {
                format!("You are the search, and have taken the start. {ties}.")
            }
            Some(cost) => format!(
                "The search took {}, and found a path that costs {cost}.",
                count(search.taken().len(), "cell")
            ),
            None => "No cell is open and the goal was never taken, so there is no path.".to_owned(),
        })
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} right", self.right, self.asked)
    }
}

impl Choice for Quiz {
    const ALL: &'static [Self] = &[Self::Cells, Self::Numbers];

    fn name(self) -> &'static str {
        match self {
            Self::Cells => "cells",
            Self::Numbers => "numbers",
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::Cells => "You choose each cell that is taken",
            Self::Numbers => {
                "You also give each neighbour's g, h and parent, and follow the path back"
            }
        }
    }
}
