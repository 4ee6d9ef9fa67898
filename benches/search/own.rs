//! What one choice costs beside another: rules and ties, many goals, and smoothing.

use std::error::Error;

use pathlight::Choice;
use pathlight::generate::Generator;
use pathlight::grid::{Diagonal, Rules};
use pathlight::pathfinding::{Algorithm, Conventions, Outcome, Settings, Solver, Ties};

use crate::{Suite, free_cells, generate, print_table, race, timed, using};

const RULE: Diagonal = Diagonal::BothFree;

pub fn time_a_cell(suites: &[Suite]) -> Result<(), Box<dyn Error>> {
    let (usual, tens) = (Rules::from(RULE), Rules::from(RULE).with_step_costs("10,14".parse()?));
    let ties = |ties| Settings::default().with_conventions(Conventions::default().with_ties(ties));
    let runners = [
        (usual, ties(Ties::Newest)),
        (tens, ties(Ties::Newest)),
        (usual, ties(Ties::Oldest)),
        (tens, ties(Ties::LowestH)),
    ];
    println!(
        "\nNanoseconds a cell expanded by default, and the time under other rules as a multiple"
    );
    print_table(
        suites,
        &["10,14", "oldest", "10,14, lowest-h"],
        |Suite { grid, queries, .. }| {
            let times = race(runners.len(), |runner| {
                let ((rules, settings), mut cells) = (runners[runner], 0);
                let seconds = timed(|| {
                    let mut solver = Solver::new(grid, rules);
                    for &(start, goal) in queries.iter().step_by(5) {
                        cells += solver.solve(start, goal, settings).map_or(0, |it| it.expanded());
                    }
                });
                seconds * 1e9 / cells as f64
            });
            times[1..].iter().map(|&time| (time, times[0])).collect()
        },
    );
    Ok(())
}

pub fn many_goals() {
    const GOALS: usize = 50_000;
    println!("\nA* to the nearest of {GOALS} goals on 1000×1000 cells, as a multiple of Dijkstra");
    for generator in [Generator::Random, Generator::Maze, Generator::Caves] {
        let grid = generate(generator, 1000);
        let free = free_cells(&grid);
        let start = free[free.len() / 2];
        let mut by_distance = free.clone();
        by_distance.sort_by_key(|cell| (cell.x - start.x).pow(2) + (cell.y - start.y).pow(2));
        let scattered = free.iter().filter(|&&cell| cell != start).step_by(free.len() / GOALS);
        print!("{:28}", generator.name());
        for (name, goals) in [
            ("last rows", &free[free.len() - GOALS..]),
            ("farthest", &by_distance[free.len() - GOALS..]),
            ("scattered", &Vec::from_iter(scattered.copied().take(GOALS))),
        ] {
            let times = race(2, |runner| {
                let settings = using([Algorithm::Dijkstra, Algorithm::AStar][runner]);
                timed(|| Solver::new(&grid, RULE).solve_any(start, goals, settings))
            });
            print!("{name:>12} {:5.1} ms {:4.2}×", times[1] * 1e3, times[1] / times[0]);
        }
        println!();
    }
}

pub fn smoothing() {
    println!("\nSmoothing a path across 2000×2000 cells, as a multiple of the A* that found it");
    for &generator in Generator::ALL {
        let grid = generate(generator, 2000);
        let free = free_cells(&grid);
        let regions = Solver::new(&grid, RULE).regions().expect("there is memory");
        let ends = free.iter().copied().zip(free.iter().copied().rev().skip(700));
        let mut ends = ends.filter(|&(start, goal)| regions.connects(start, goal));
        let (start, goal) = ends.next().expect("the map has a long path");
        let search = || Solver::new(&grid, RULE).solve(start, goal, Settings::default());
        let path = search().ok().and_then(Outcome::into_path).expect("the ends are connected");
        let times = race(2, |runner| match runner {
            0 => timed(search),
            _ => timed(|| Solver::new(&grid, RULE).smooth(&path)),
        });
        println!("{:28}{:8} steps {:6.3}×", generator.name(), path.steps(), times[1] / times[0]);
    }
}
