//! `pathlight learn`: the lessons.

use std::io::{IsTerminal, Write};

use anyhow::{Result, ensure};
use clap::Args;

use super::flags::ThemeFlag;
use super::{Answer, output};
use crate::formats::{Map, ReadOptions};
use crate::generate::{Density, Generator};
use crate::learn::{LESSONS, Progress};
use crate::pathfinding::Settings;
use crate::tui::{self, GraphicsMode, Launch, Learner, Opening, Recipe, Source};

/// Learn A* by doing it, in short lessons
#[derive(Args)]
#[command(after_help = "Example:\n  pathlight learn 1")]
pub struct Arguments {
    /// The number of the lesson to open [default: the list of lessons]
    #[arg(value_name = "N")]
    lesson: Option<usize>,

    #[command(flatten)]
    theme: ThemeFlag,

    /// Leave the mouse to the terminal, so that it selects text
    #[arg(long)]
    no_mouse: bool,
}

pub fn run(arguments: Arguments) -> Result<Answer> {
    let (learner, last) = (Learner::of_user(), LESSONS.len());
    let opening = match arguments.lesson {
        Some(number) => {
            ensure!(
                (1..=last).contains(&number),
                "there is no lesson {number}; choose one from 1 to {last}"
            );
            Opening::Lesson(number - 1)
        }
        None if std::io::stdout().is_terminal() && !tui::is_dumb_terminal() => Opening::Lessons,
        None => return list(&learner.progress),
    };
    // This is the map that is there on leaving the lessons.
    let seed = rand::random_range(0..Recipe::SEEDS);
    let recipe = Recipe { generator: Generator::default(), density: Density::default(), seed };
    let launch = Launch {
        map: Map::new(recipe.generate(tui::window_size()?)?),
        source: Source::Generated(recipe),
        settings: Settings::default(),
        theme: arguments.theme.for_terminal(),
        size: None,
        given: None,
        read_options: ReadOptions::default(),
        notes: Vec::new(),
        entropy: rand::random(),
        learner,
        opening: Some(opening),
    };
    tui::run(launch, !arguments.no_mouse, GraphicsMode::default())?;
    Ok(Answer::Yes)
}

fn list(progress: &Progress) -> Result<Answer> {
    let width = LESSONS.iter().map(|lesson| lesson.title.len()).max().unwrap_or(0);
    output::print_report(|out| {
        for (index, lesson) in LESSONS.iter().enumerate() {
            let done = if progress.has(index) { " (done)" } else { "" };
            writeln!(out, "{:2}  {:width$}  {}{done}", index + 1, lesson.title, lesson.about)?;
        }
        Ok(())
    })?;
    Ok(Answer::Yes)
}
