//! Which lessons have been finished.

use std::collections::BTreeSet;

use super::LESSONS;

/// It is kept as the lessons' names, one a line, so that lessons can be added and reordered.
#[derive(Clone, Debug, Default)]
pub struct Progress(BTreeSet<usize>);

impl Progress {
    /// A line that names no lesson is ignored.
    pub fn read(text: &str) -> Self {
        let index = |line: &str| LESSONS.iter().position(|lesson| lesson.name == line.trim());
        Self(text.lines().filter_map(index).collect())
    }

    pub fn has(&self, lesson: usize) -> bool {
        self.0.contains(&lesson)
    }

    /// Gives whether this is news.
    pub fn finish(&mut self, lesson: usize) -> bool {
        self.0.insert(lesson)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The first lesson that is still to do.
    pub fn next(&self) -> Option<usize> {
        (0..LESSONS.len()).find(|&lesson| !self.has(lesson))
    }
}
