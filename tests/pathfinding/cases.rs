//! Small maps of the kinds on which other pathfinders have been reported wrong.

use pathlight::Choice;
use pathlight::grid::{Diagonal, Point};
use pathlight::pathfinding::{Algorithm, Solver};
use serde_json::Value;

use crate::{OPTIMAL, grid, using};

#[test]
fn every_algorithm_gives_the_known_answers() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases.json")).unwrap();
    assert_eq!(cases.len(), 22);
    for case in &cases {
        let rows = case["map"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
        let grid = grid(&rows.collect::<Vec<_>>());
        let rule = Diagonal::from_name(case["diagonal"].as_str().unwrap()).unwrap();
        let [start, goal] = ["start", "goal"].map(|end| {
            let [x, y] = serde_json::from_value(case[end].clone()).unwrap();
            Point::new(x, y)
        });
        let mut solver = Solver::new(&grid, rule);
        for &algorithm in Algorithm::ALL {
            let outcome = solver.solve(start, goal, using(algorithm));
            let cost = outcome.map(|outcome| outcome.path().map(|path| path.cost()));
            let right = match (cost, case["expected"].as_f64()) {
                (Ok(Some(cost)), Some(best)) if OPTIMAL.contains(&algorithm) => {
                    (cost - best).abs() < 1e-6
                }
                (Ok(Some(cost)), Some(best)) => cost > best - 1e-6,
                (Ok(Some(_)), None) => false,
                (Ok(None), _) => case["expected"] == "no-path",
                (Err(_), _) => case["expected"] == "error",
            };
            assert!(right, "{algorithm:?} fails: {case}");
        }
    }
}
