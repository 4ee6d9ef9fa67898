//! A new small map, on which a search by hand takes a few minutes and has to turn aside.

use std::sync::Arc;

use anyhow::{Result, bail};

use super::{HandSearch, Setup};
use crate::generate::{Density, Generator};
use crate::grid::{Body, Point, Rules, Size, Wrap};
use crate::pathfinding::Settings;

/// How many maps are tried.
const TRIES: u64 = 2000;

/// The agent is one cell, and the map has no inflation and no wrap, whatever `rules` say.
pub fn practice(rules: Rules, settings: Settings, seed: u64) -> Result<Setup> {
    let rules = rules.with_body(Body::default()).with_inflation(None).with_wrap(Wrap::None);
    let (size, density) = (Size::new(6, 4)?, Density::default());
    let mut solvable = None;
    for seed in (0..TRIES).map(|attempt| seed.wrapping_mul(TRIES).wrapping_add(attempt)) {
        let grid = Arc::new(Generator::Random.generate(size, seed, density));
        let (start, goal) =
            (Point::new(1, (seed % 4) as i32), Point::new(4, (seed / 4 % 4) as i32));
        if !grid.is_free(start) || !grid.is_free(goal) {
            continue;
        }
        let settings = settings.effective(&grid, rules, 1);
        let setup = Setup { grid, rules, settings, start, goals: vec![goal], has_tie_rule: false };
        let mut search = HandSearch::new(setup)?;
        search.skip(size.area() as u32)?;
        let (taken, path) = (search.taken().len(), search.path().len());
        if path >= 5 && (path + 2..=10).contains(&taken) {
            return Ok(search.setup);
        } else if path > 0 {
            solvable = Some(search.setup);
        }
    }
    // Some searches never turn aside on so small a map, and others always take most of it.
    let Some(setup) = solvable else { bail!("no small map has a path under these rules") };
    Ok(setup)
}
