//! A solver for the judge's input, written in a style and with the bugs that its arguments name.
//!
//! It shares no code with the library, and adds up floats as most people's programs do.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::f64::consts::SQRT_2;
use std::io::{self, Write};
use std::time::Duration;

type Cell = (i32, i32);

struct Solver<'a> {
    words: &'a [String],
    rows: Vec<&'a str>,
    start: Cell,
    goal: Cell,
}

pub fn run(words: &[String]) {
    let has = |word: &str| words.iter().any(|given| given == word);
    match words[0].as_str() {
        "deaf" => return,
        "constant" => return println!("[(0, 0), (1, 1)]"),
        "broken" => panic!("not written yet"),
        "hang" => hang(),
        "flood" => while writeln!(io::stdout(), "{}", "0,0 ".repeat(999)).is_ok() {},
        "noisy" => eprint!("{}", "debug\n".repeat(50_000)),
        "babble" => return println!("\u{1b}[2Jready"),
        _ => {}
    }
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut fields = input.split_whitespace();
    let [_, _, sx, sy, gx, gy] = [(); 6].map(|()| fields.next().unwrap().parse().unwrap());
    let solver = Solver { words, rows: fields.collect(), start: (sx, sy), goal: (gx, gy) };
    let Some(mut path) = solver.search() else {
        assert!(!has("crash"), "pop from an empty heap");
        if has("endless") {
            hang();
        }
        if has("partial") {
            return println!("{:?}", [solver.start]);
        }
        return println!("{}", if has("wordy") { "Sorry, that maze beats me" } else { "None" });
    };
    for word in words {
        match word.as_str() {
            "swapped" => path.iter_mut().for_each(|(x, y)| std::mem::swap(x, y)),
            "from-one" => path.iter_mut().for_each(|(x, y)| (*x, *y) = (*x + 1, *y + 1)),
            "backwards" => path.reverse(),
            "no-start" => drop(path.remove(0)),
            "no-goal" => drop(path.pop()),
            "stutter" if path.len() > 3 => drop(path.splice(..0, path[..2].to_vec())),
            _ => {}
        }
    }
    println!("{path:?}");
}

fn hang() {
    eprintln!("thinking");
    std::thread::sleep(Duration::from_secs(60));
}

impl Solver<'_> {
    fn has(&self, word: &str) -> bool {
        self.words.iter().any(|given| given == word)
    }

    fn ground(&self, (x, y): Cell) -> Option<f64> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        self.rows.get(y)?.get(x..=x)?;
        let (x, y) = if self.has("grid-xy") { (y, x) } else { (x, y) };
        match self.rows[y].as_bytes()[x] {
            b'#' => None,
            digit @ b'2'..=b'9' if !self.has("flat") => Some(f64::from(digit - b'0')),
            _ => Some(1.0),
        }
    }

    fn diagonal(&self) -> f64 {
        if self.has("unit-diagonals") { 1.0 } else { SQRT_2 }
    }

    fn estimate(&self, (x, y): Cell) -> f64 {
        let goal = self.goal;
        let (dx, dy) = (f64::from(x.abs_diff(goal.0)), f64::from(y.abs_diff(goal.1)));
        let named = self.words.iter().find_map(|word| match word.as_str() {
            "manhattan" => Some(dx + dy),
            "euclidean" => Some(dx.hypot(dy)),
            "squared" => Some(dx * dx + dy * dy),
            "signed" => Some(f64::from(x - goal.0 + y - goal.1)),
            "lopsided" => Some(2.0 * dx),
            _ => None,
        });
        let octile = dx.max(dy) + (self.diagonal() - 1.0) * dx.min(dy);
        named.unwrap_or(octile) * if self.has("weighted") { 2.0 } else { 1.0 }
    }

    fn directions(&self) -> Vec<Cell> {
        let mut all: Vec<Cell> = (0..9).map(|n| (n % 3 - 1, n / 3 - 1)).collect();
        all.retain(|&(dx, dy)| (dx, dy) != (0, 0) && !(self.has("four-ways") && dx * dy != 0));
        all.retain(|&step| !(self.has("seven-ways") && step == (1, 1)));
        if self.has("straight-first") {
            all.sort_by_key(|(dx, dy)| (dx * dy != 0, -dx));
        }
        all
    }

    fn search(&self) -> Option<Vec<Cell>> {
        let names = ["reopens", "greedy", "forgetful", "first-parent", "hasty", "newest", "tuple"];
        let [reopens, greedy, forgetful, first_parent, hasty, newest, tuple] =
            names.map(|word| self.has(word));
        let [overwrites, accumulates, by_position, highest] =
            ["overwrites", "accumulates", "by-position", "highest"].map(|word| self.has(word));
        let (directions, mut pushes) = (self.directions(), 0);
        let mut labels = HashMap::from([(self.start, (0.0, None))]);
        let mut closed = HashSet::new();
        let mut open = BinaryHeap::from([Reverse((0, 0, self.start))]);
        'search: loop {
            let Reverse((.., cell)) = open.pop()?;
            if cell == self.goal {
                break;
            } else if (!reopens || overwrites || highest) && !closed.insert(cell) {
                continue;
            }
            for (dx, dy) in &directions {
                let next = (cell.0 + dx, cell.1 + dy);
                let Some(ground) = self.ground(next).filter(|_| !closed.contains(&next)) else {
                    continue;
                };
                let step = ground * if dx * dy == 0 { 1.0 } else { self.diagonal() };
                let g = step + if forgetful { 0.0 } else { labels[&cell].0 };
                let g = g + if accumulates { self.estimate(next) } else { 0.0 };
                if let Some((_, parent)) = labels.get_mut(&next).filter(|_| overwrites) {
                    *parent = Some(cell);
                }
                if labels.get(&next).is_some_and(|&(old, _)| first_parent || old <= g) {
                    continue;
                }
                labels.insert(next, (g, Some(cell)));
                if hasty && next == self.goal {
                    break 'search;
                }
                pushes += if newest { -1 } else { i32::from(!tuple) };
                let rank: f64 = self.estimate(next) + if greedy { 0.0 } else { g };
                let rank = if by_position { f64::from(next.0 * 100 + next.1) } else { rank };
                let rank = if highest { -rank } else { rank };
                open.push(Reverse(((rank * 1e15) as i128, pushes, next)));
            }
        }
        let back: Vec<_> = std::iter::successors(Some(self.goal), |cell| labels[cell].1).collect();
        Some(back.into_iter().rev().collect())
    }
}
