//! A solver for the judge's input, with a bug of the caller's choice.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::io::{self, Write};
use std::time::Duration;

type Cell = (i32, i32);

const STRAIGHT: i64 = 1_000_000_000;
const DIAGONAL: i64 = 1_414_213_562;

pub fn run(bug: &str) {
    match bug {
        "deaf" => return,
        "hang" => {
            eprintln!("thinking");
            std::thread::sleep(Duration::from_secs(60));
        }
        "flood" => while writeln!(io::stdout(), "{}", "0,0 ".repeat(999)).is_ok() {},
        "noisy" => eprint!("{}", "debug\n".repeat(50_000)),
        "babble" => return println!("\u{1b}[2Jready"),
        _ => {}
    }
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let [_, _, sx, sy, gx, gy] = [(); 6].map(|()| words.next().unwrap().parse().unwrap());
    let path = search(&words.collect::<Vec<_>>(), (sx, sy), (gx, gy), bug);
    match (path, bug) {
        (None, "crash") => panic!("pop from an empty heap"),
        (None, _) => println!("None"),
        (Some(path), "swapped") => path.iter().for_each(|(x, y)| println!("{y} {x}")),
        (Some(path), _) => println!("{path:?}"),
    }
}

/// Dijkstra's algorithm or, for the bugs that need a heuristic, A*. Diagonals are always allowed.
fn search(rows: &[&str], start: Cell, goal: Cell, bug: &str) -> Option<Vec<Cell>> {
    let ground = |(x, y): Cell| match rows.get(y as usize)?.as_bytes().get(x as usize)? {
        b'#' => None,
        digit @ b'2'..=b'9' if bug != "flat" => Some(i64::from(digit - b'0')),
        _ => Some(1),
    };
    let estimate = |(x, y): Cell| match bug {
        "manhattan" | "forgetful" => STRAIGHT * i64::from((x - goal.0).abs() + (y - goal.1).abs()),
        _ => 0,
    };
    let mut parents = HashMap::new();
    let mut open = BinaryHeap::from([Reverse((0, 0, start, None))]);
    while let Some(Reverse((_, g, cell, parent))) = open.pop() {
        if parents.contains_key(&cell) {
            continue;
        }
        parents.insert(cell, parent);
        if cell == goal {
            let back: Vec<_> = std::iter::successors(Some(goal), |cell| parents[cell]).collect();
            return Some(back.into_iter().rev().collect());
        }
        for (dx, dy) in (0..9).map(|n| (n % 3 - 1, n / 3 - 1)) {
            let next = (cell.0 + dx, cell.1 + dy);
            let Some(cost) = ground(next).filter(|_| !parents.contains_key(&next)) else {
                continue;
            };
            let length = if dx * dy == 0 || bug == "unit-diagonals" { STRAIGHT } else { DIAGONAL };
            let g = length * cost + if bug == "forgetful" { 0 } else { g };
            open.push(Reverse((g + estimate(next), g, next, Some(cell))));
        }
    }
    None
}
