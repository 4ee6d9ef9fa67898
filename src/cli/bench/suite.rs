//! The rows to run, grouped by map.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::threads;
use crate::cli::files::{check_one_pipe, name_of, open_input};
use crate::cli::output;
use crate::cli::read::{self, ReadFlags};
use crate::formats::{self, ScenarioRow};
use crate::grid::Grid;
use crate::scene::words::printable;

/// One map with every row that uses it.
pub struct Batch<'a> {
    /// The map's file name, safe to print.
    pub name: String,
    pub grid: Grid,
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    /// Its place among the rows of all files, from 0.
    pub order: usize,
    pub file: &'a Path,
    pub problem: ScenarioRow,
}

impl Row<'_> {
    /// `arena.map.scen: line 12`.
    pub fn place(&self) -> String {
        format!("{}: line {}", printable(name_of(self.file)), self.problem.line())
    }
}

/// Reads everything before anything runs, so that bad input never ends a long run.
pub fn load<'a>(
    files: &'a [PathBuf],
    map: Option<&Path>,
    read: &ReadFlags,
    jobs: usize,
) -> Result<Vec<Batch<'a>>> {
    check_one_pipe(files.iter().map(PathBuf::as_path).chain(map))?;

    let mut groups: Vec<(PathBuf, Vec<Row>)> = Vec::new();
    let mut order = 0;
    for file in files {
        let problems = open_input(file).map_err(Into::into).and_then(formats::read_scenario);
        let mut group_of: HashMap<String, usize> = HashMap::new();
        for problem in problems.with_context(|| name_of(file))? {
            let row = Row { order, file, problem };
            order += 1;
            if !group_of.contains_key(row.problem.map()) {
                let path = map.map_or_else(|| find_map(&row), |map| Ok(map.to_owned()))?;
                let known = groups.iter().position(|(known, _)| *known == path);
                let group = known.unwrap_or_else(|| {
                    groups.push((path, Vec::new()));
                    groups.len() - 1
                });
                group_of.insert(row.problem.map().to_owned(), group);
            }
            groups[group_of[row.problem.map()]].1.push(row);
        }
    }
    // The error that is reported is the first in order, not in time.
    threads::map(jobs, groups, |(map, rows)| batch(&map, rows, read))?.into_iter().collect()
}

fn batch<'a>(map: &Path, rows: Vec<Row<'a>>, read: &ReadFlags) -> Result<Batch<'a>> {
    let opened = read::open(map, &read.options().without_start().without_goals())?;
    let name = printable(name_of(map.file_name().map_or(map, Path::new)));
    crate::planning::advice::notes(&opened)
        .iter()
        .for_each(|note| output::note(format_args!("{name}: {note}")));
    let grid = opened.into_map().into_grid();
    let other_size = |row: &Row| row.problem.stated_size().filter(|&size| size != grid.size());
    if let Some((row, size)) = rows.iter().find_map(|row| Some((row, other_size(row)?))) {
        bail!(
            "{}: the row is for a map of {size}, but {} is {}; give the right map with --map",
            row.place(),
            name_of(map),
            grid.size()
        );
    }
    Ok(Batch { name, grid, rows })
}

/// A row's folder is that of whoever wrote the file, so the bare name is tried first.
fn find_map(row: &Row) -> Result<PathBuf> {
    let written = PathBuf::from(row.problem.map().replace('\\', "/"));
    let name = written.file_name().map_or(written.as_path(), Path::new);
    let folder = row.file.parent().unwrap_or(Path::new(""));
    // The benchmarks' own repository keeps the map of `scenarios/cities/a.scen` in `maps/cities`.
    let set =
        row.file.canonicalize().ok().and_then(|file| Some(file.parent()?.file_name()?.to_owned()));
    let candidates = [
        folder.join(name),
        folder.join(&written),
        folder.join("..").join(name),
        folder.join("..").join(&written),
        folder.join("../../maps").join(set.unwrap_or_default()).join(name),
        folder.join("../maps").join(name),
        folder.join("../..").join(&written),
        written.clone(),
    ];
    candidates.into_iter().find(|path| path.is_file()).with_context(|| {
        let (place, name) = (row.place(), name.display());
        format!("{place}: cannot find the map {name}; put it beside the scenario, or give --map")
    })
}
