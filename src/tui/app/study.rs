//! The lessons and the quiz, which take over the screen and leave the map behind them as it was.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rand::RngExt;

use super::{App, Camera, Mode, Notice};
use crate::grid::{Cost, Point};
use crate::learn::{self, Progress, Question, Quiz, Reply, Session, Setup, Verdict};
use crate::pathfinding::{Algorithm, Heuristic};
use crate::scene::clearance;

pub enum Study {
    /// The list of lessons.
    Lessons {
        selected: usize,
    },
    Session(Box<Sitting>),
}

/// A session, and the learner's place in it.
pub struct Sitting {
    pub session: Session,
    pub cursor: Point,
    pub camera: Camera,
    /// The number that is being typed.
    pub typed: String,
    /// The option that is selected, once one is.
    pub option: Option<usize>,
}

/// What lasts from one lesson or quiz to the next.
#[derive(Default)]
pub struct Learner {
    pub progress: Progress,
    /// Where the progress is kept, unless it is not.
    pub file: Option<PathBuf>,
    /// Whether a quiz holds the learner to the rule for ties.
    pub has_tie_rule: bool,
}

/// What the screen begins with, in the place of the map.
#[derive(Clone, Copy)]
pub enum Opening {
    Lessons,
    Lesson(usize),
    Quiz(Quiz),
    /// A quiz on a new small map.
    Practice(Quiz),
}

/// How a question is answered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Cell,
    Number,
    Option,
    /// Enter goes on.
    Nothing,
}

impl Study {
    pub fn mode(&self) -> Mode {
        if let Self::Lessons { .. } = self { Mode::Lessons } else { Mode::Quiz }
    }
}

impl Sitting {
    pub fn input(&self) -> Input {
        match self.session.exercise.question {
            None | Some(Question::Watch(_)) => Input::Nothing,
            Some(Question::Number(..)) => Input::Number,
            Some(Question::NewParent(_) | Question::Choose) => Input::Option,
            Some(_) => Input::Cell,
        }
    }

    pub fn is_done(&self) -> bool {
        self.session.exercise.question.is_none()
    }
}

impl App {
    pub fn sitting(&self) -> Option<&Sitting> {
        if let Some(Study::Session(sitting)) = &self.study { Some(sitting) } else { None }
    }

    pub fn sitting_mut(&mut self) -> Option<&mut Sitting> {
        if let Some(Study::Session(sitting)) = &mut self.study { Some(sitting) } else { None }
    }

    pub fn open_study(&mut self, opening: Opening) {
        let seed = self.seeds.random();
        let session = match opening {
            Opening::Lessons => {
                let selected = self.learner.progress.next().unwrap_or(0);
                self.playback = None;
                self.study = Some(Study::Lessons { selected });
                return;
            }
            Opening::Lesson(lesson) => Session::lesson(lesson, seed),
            Opening::Quiz(quiz) => self.quiz(quiz, None),
            Opening::Practice(quiz) => self.quiz(quiz, Some(seed)),
        };
        self.sit(session);
    }

    pub fn sit(&mut self, session: Result<Session>) {
        let session = match session {
            Ok(session) => session,
            Err(error) => return self.refuse(crate::scene::words::capitalised(error)),
        };
        let (cursor, typed) = (session.exercise.focus(), String::new());
        let sitting = Sitting { session, cursor, camera: Camera::NORMAL, typed, option: None };
        self.playback = None;
        self.study = Some(Study::Session(Box::new(sitting)));
    }

    /// A quiz on the search that is on screen, as far as that can be done by hand. With a seed, it
    /// is on a new small map.
    fn quiz(&mut self, quiz: Quiz, seed: Option<u64>) -> Result<Session> {
        let (pane, mut notes) = (self.panes.focused(), Vec::new());
        let (mut settings, rules) = (pane.settings, pane.rules.with_turn_cost(Cost::ZERO));
        let algorithm = settings.algorithm();
        if algorithm.jumps() || algorithm.is_two_sided() || algorithm.deepens() {
            notes.push(format!("{} is not done by hand, so this is A*.", algorithm.title()));
            settings = settings.with_algorithm(Algorithm::AStar);
        }
        if matches!(settings.heuristic(), Heuristic::Formula(_)) {
            notes.push("A quiz explains each h, so it uses the usual heuristic.".to_owned());
            settings = settings.with_heuristic(Heuristic::Auto);
        }
        if pane.rules.has_turn_cost() {
            notes.push("Turning is free in a quiz, so that each cell has one g.".to_owned());
        }
        let setup = if let Some(seed) = seed {
            learn::practice(rules, settings, seed)?
        } else {
            let (grid, ends) = (&self.document.grid, &self.document.ends);
            let (start, _) =
                ends.both().context("a quiz needs a start and a goal: pick them with Enter")?;
            let grid = clearance(grid, rules)?.map_or_else(|| Arc::clone(grid), Arc::new);
            ensure!(grid.is_free(start), "the agent does not fit at the start");
            if quiz == Quiz::Numbers
                && !grid.links().is_empty()
                && settings.algorithm().uses_heuristic()
            {
                notes.push("Here h allows for the links, so it is given and not asked.".to_owned());
            }
            let settings = settings.effective(&grid, rules, ends.goals.len());
            Setup { grid, rules, settings, start, goals: ends.goals.clone(), has_tie_rule: false }
        };
        let has_tie_rule = self.learner.has_tie_rule;
        let mut session = Session::quiz(Setup { has_tie_rule, ..setup }, quiz)?;
        if let Some(Notice::News(news)) = self.notice.take() {
            notes.push(format!("{news}."));
        }
        session.reply = (!notes.is_empty()).then(|| Reply {
            verdict: Verdict::Neither,
            lead: "Note:".to_owned(),
            text: notes.join(" "),
        });
        Ok(session)
    }
}
