//! A user's function in Python or JavaScript, called as it is.
//!
//! An interpreter runs a helper script that loads the file's definitions and answers requests
//! ([`host`], [`protocol`]). The function is asked about tiny maps in each likely way
//! ([`roles`], [`discovery`]) until its [`Calling`] and its [`Returning`] are known.

mod calling;
mod discovery;
mod guesses;
mod host;
mod obstacle;
mod protocol;
mod returning;
mod roles;
mod shape;
mod starter;

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
pub use discovery::Overrides;
pub use host::Language;
pub use roles::Role;
pub use starter::Starter;

use self::calling::Calling;
use self::host::Host;
use self::protocol::Ending;
use self::returning::Returning;
use crate::generate::{Density, Generator};
use crate::grid::{Point, Rules, Size};
use crate::review::judge::{
    Answer, Case, Reply, Series, rule_cases, strictest_rule, with_fitting_costs,
};

/// No search that skips closed cells reads one cell this often. The helper scripts agree.
const REPEATS: usize = 100;
/// Once a function has hung while repeating itself, it gets only this long to stop repeating.
const REPEAT_TIME: Duration = Duration::from_millis(30);

pub struct Function {
    host: Host,
    calling: Calling,
    returning: Returning,
    /// What it returns when there is no path, if that is known.
    no_path: Option<String>,
    timeout: Duration,
    has_looped: bool,
}

/// What came of calling the function on one case.
pub struct Call {
    pub reply: Reply,
    /// The cells that it read, in order, as often as it read them.
    pub reads: Vec<Point>,
    /// What it returned or raised, as its own language shows that.
    pub shown: String,
    /// The lines of the user's code at which it failed or was stopped, the innermost last.
    pub lines: Vec<String>,
    timeout: Duration,
}

impl Call {
    /// Why it gave no answer, if it did not, as a sentence.
    pub fn breakdown(&self) -> Option<String> {
        Some(match self.reply {
            Reply::Crash => format!("The function crashed: {}", self.shown),
            Reply::Looping => {
                "The function was stopped, as it kept reading the same cells".to_owned()
            }
            Reply::Timeout => {
                format!("The function timed out after {} s", self.timeout.as_secs_f64())
            }
            _ => return None,
        })
    }
}

impl Function {
    /// Finds the search in a file, and how to call it. The error says why it cannot be called.
    pub fn open(file: &Path, overrides: &Overrides, timeout: Duration) -> Result<Self> {
        let (mut host, outline) = Host::open(file)?;
        let (calling, returning, no_path) = discovery::discover(&mut host, &outline, overrides)?;
        Ok(Self { host, calling, returning, no_path, timeout, has_looped: false })
    }

    /// The only size of map that it takes, if it has one. A smaller map is filled out with walls.
    pub fn largest(&self) -> Option<Size> {
        self.calling.shape.largest()
    }

    /// Its name and its parameters.
    pub fn signature(&self) -> String {
        self.calling.signature()
    }

    /// What was found about it, each as a phrase.
    pub fn conventions(&self) -> Vec<String> {
        let mut phrases = self.calling.conventions();
        phrases.push(self.returning.to_string());
        phrases.extend(self.no_path.iter().map(|shown| format!("no path is {shown}")));
        phrases
    }

    /// `rules` with the diagonal rule and the step costs that it follows on a few small maps.
    pub fn own_rules(&mut self, rules: Rules) -> Result<Rules> {
        let size = self
            .largest()
            .filter(|it| it.width().min(it.height()) < 12)
            .unwrap_or(Size::new(12, 12)?);
        let mut series = Series::new(0, 0, rules, Generator::Random, Density::default());
        let mut answers = Vec::new();
        // A search that never ends without a path is not kept waiting for.
        let has_looped = std::mem::replace(&mut self.has_looped, true);
        for case in rule_cases(rules).chain((0..60).map(|_| series.extra(size))) {
            let reply = self.call(&case)?.reply;
            answers.push(Answer::new(case, reply)?);
            if answers.last().is_some_and(|answer| answer.reply == Reply::Timeout) {
                break;
            }
        }
        self.has_looped = has_looped;
        let paths = answers.iter().filter_map(|it| Some((&it.case, it.reply.cells()?)));
        Ok(with_fitting_costs(rules.with_diagonal(strictest_rule(paths)), &answers)?)
    }

    /// It is an error if the function cannot take this case, or needs something that is not there.
    pub fn call(&mut self, case: &Case) -> Result<Call> {
        let Some(shaped) = self.calling.shape.fit(case) else {
            bail!("{} cannot take a map of {}", self.signature(), case.grid.size());
        };
        let request =
            self.calling.request(&shaped, self.timeout, self.has_looped.then_some(REPEAT_TIME));
        let response = self.host.call(&request)?;

        let (width, size) = (shaped.grid.size().width(), case.grid.size());
        let (dx, dy) = (shaped.start.x - case.start.x, shaped.start.y - case.start.y);
        let back = |cell: Point| Point::new(cell.x - dx, cell.y - dy);
        let reads =
            response.reads.iter().map(|at| Point::new((at % width) as i32, (at / width) as i32));
        let reads = Vec::from_iter(reads.map(back).filter(|&cell| size.contains(cell)));
        let (reply, shown, lines) = match response.ending {
            Ending::Returned { paths, shown } => {
                let cells = self.returning.cells(&paths, &shaped);
                (Reply::Cells(cells.into_iter().map(back).collect()), shown, Vec::new())
            }
            Ending::Raised { error, lines, is_meant: true } => {
                (Reply::Cells(Vec::new()), error, lines)
            }
            Ending::Raised { error, lines, .. } => (Reply::Crash, error, lines),
            Ending::Stopped(lines) => (Reply::Looping, String::new(), lines),
            Ending::Hung(lines) => {
                let mut sorted = response.reads;
                sorted.sort_unstable();
                let is_looping = sorted.chunk_by(|a, b| a == b).any(|same| same.len() > REPEATS);
                self.has_looped |= is_looping;
                (if is_looping { Reply::Looping } else { Reply::Timeout }, String::new(), lines)
            }
            Ending::Missing(why) => bail!("cannot call {}: {why}", self.signature()),
        };
        Ok(Call { reply, reads, shown, lines, timeout: self.timeout })
    }
}
