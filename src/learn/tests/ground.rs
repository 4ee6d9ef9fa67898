//! Steps and quizzes on any cost, through links and round the edge.

use super::*;
use crate::grid::{Cell, Cost, Grid, Inflation, Link, Size, Wrap};
use crate::learn::neighbour::Neighbour;
use crate::pathfinding::Moves;
use crate::planning::Query;

/// A Dijkstra quiz with sums, at the usual step costs, on a map whose cells of cost 9 cost `ground`.
fn sums(rows: &str, ground: f64, change: impl FnOnce(&mut Grid, &mut Rules)) -> Setup {
    let mut setup = setup(rows, Algorithm::Dijkstra);
    let (old, ground) = (&setup.grid, Cell::with_cost(ground).unwrap());
    let cell = |at| old.get(at).filter(|it| it.digit() != Some(9)).unwrap_or(ground);
    let (mut grid, mut rules) = (Grid::from_fn(old.size(), cell), Rules::default());
    change(&mut grid, &mut rules);
    (setup.grid, setup.rules) = (grid.into(), rules);
    setup
}

fn prompt(session: &Session) -> String {
    session.exercise.prompt(session.exercise.question.unwrap())
}

#[test]
fn a_sum_of_the_numbers_that_are_shown_is_right() {
    for answer in ["352.5", "353.55"] {
        let mut session = Session::quiz(sums("S## #9G", 250.0, |_, _| {}), Quiz::Numbers).unwrap();
        hears(&mut session, &[("250", "costs 1.41 × 250"), (answer, "Right")]);
    }
}

#[test]
fn a_cell_that_ties_to_two_decimals_is_not_marked_wrong() {
    let mut session = Session::quiz(sums("S9# #.G", 1.41, |_, _| {}), Quiz::Cells).unwrap();
    hears(&mut session, &[("1,1", "but one is lower. 1,0 had the lowest g")]);
    assert_eq!(session.score.to_string(), "1 of 1 right");
}

#[test]
fn a_question_tells_of_a_link_or_of_the_edge() {
    let ledge = Link::one_way(Point::new(0, 0), Point::new(2, 0), Cost::new(2.5).unwrap());
    let linked = sums("S#G", 1.0, |grid, _| grid.set_links([ledge]).unwrap());
    let settings = Settings::default().effective(&linked.grid, linked.rules, 1);
    let mut session = Session::quiz(Setup { settings, ..linked }, Quiz::Numbers).unwrap();
    assert!(prompt(&session).starts_with("A link joins 0,0 and 2,0. It costs 2.50. What is the g"));
    hears(&mut session, &[("1", "this link costs 2.50"), ("2.5", "Right")]);
    hears(&mut session, &[("2,0", "It is the goal")]);
    assert!(prompt(&session).contains("through a link from 0,0"));

    let wrapped = sums("S#G", 1.0, |_, rules| *rules = rules.with_wrap(Wrap::X));
    let session = Session::quiz(wrapped, Quiz::Numbers).unwrap();
    assert!(prompt(&session).starts_with("A step round the edge leads to 2,0."));
}

#[test]
fn a_question_says_how_h_is_measured_on_a_road_and_round_the_edge() {
    let road = sums("S9#G#", 0.5, |_, rules| *rules = rules.with_wrap(Wrap::X));
    let settings = Settings::default().effective(&road.grid, road.rules, 1);
    let mut session = Session::quiz(Setup { settings, ..road }, Quiz::Numbers).unwrap();
    hears(&mut session, &[("0.5", "Right")]);
    assert!(prompt(&session).ends_with("×0.5. Go round the edge if that is shorter."));
    hears(&mut session, &[("2", "Not 2"), ("1", "Right")]);
}

/// A small map with many costs and links, some of them between neighbours, and its rules.
fn mixture(seed: u32) -> (Grid, Rules) {
    let size = Size::new(5, 4).unwrap();
    let pick =
        |salt: u32, count: u32| ((seed * 97 + salt).wrapping_mul(2_654_435_761) >> 9) % count;
    let cell = |at: Point| match pick((at.y * 5 + at.x) as u32, 7) {
        0 if at != Point::default() && at != size.last() => Cell::WALL,
        index => Cell::with_cost([1.0, 1.0, 0.25, 0.5, 2.5, 7.0, 250.0][index as usize]).unwrap(),
    };
    let mut grid = Grid::from_fn(size, cell);
    let place = |salt| Point::new(pick(salt, 5) as i32, pick(salt + 1, 4) as i32);
    let ends = (0..seed % 4 * 2).map(|link| [place(30 + 4 * link), place(32 + 4 * link)]);
    let links =
        ends.filter(|[from, to]| from != to).zip(0..).map(|([from, to], index)| match index % 3 {
            0 => Link::portal(from, to),
            cost => Link::one_way(from, to, Cost::new(f64::from(cost - 1) * 3.5).unwrap()),
        });
    grid.set_links(links).unwrap();
    let inflation = Inflation::new(2.0, 0.7).ok().filter(|_| seed.is_multiple_of(5));
    (grid, Rules::default().with_wrap(Wrap::ALL[seed as usize % 3]).with_inflation(inflation))
}

#[test]
fn each_neighbour_accounts_for_what_the_search_did_to_it() {
    for seed in 0..60 {
        let (map, rules) = mixture(seed);
        let rules = rules.with_turn_cost(Cost::new(f64::from(seed % 7 / 5)).unwrap());
        let (grid, start, goals) =
            (rules.clearance(&map).unwrap(), Point::default(), vec![map.size().last()]);
        for algorithm in [
            Algorithm::AStar,
            Algorithm::Dijkstra,
            Algorithm::BreadthFirst,
            Algorithm::Bidirectional,
        ] {
            let settings = Settings::default().with_algorithm(algorithm);
            let solution =
                Query { start, goals: goals.clone(), rules, settings }.solve(&map, true).unwrap();
            let recording = solution.recording().unwrap();
            for moment in (1..=recording.steps()).map(|step| recording.at(step)) {
                let all =
                    Expansion::of(moment, Moves { grid: &grid, rules: &rules }, start, &goals).0;
                let told =
                    all.iter().filter(|it| it.fate.is_change()).map(|it| (it.cell, it.step.g()));
                let done = moment.changes().map(|it| (it.label.cell, it.label.g));
                let rounded = |(cell, g)| format!("{cell} {g:.6}");
                let [told, done]: [Vec<String>; 2] =
                    [told.map(rounded).collect(), done.map(rounded).collect()];
                assert_eq!(told, done, "seed {seed}, {algorithm:?}, step {}", moment.step());
                for Neighbour { fate, step, .. } in all {
                    let is_missed = matches!(fate, Fate::Kept(g) if step.g() < g - 1e-6);
                    assert!(!is_missed, "seed {seed}, {algorithm:?}: {step:?}");
                }
            }
        }
    }
}

#[test]
fn a_quiz_can_be_finished_under_any_mixture_and_ends_with_the_true_cost() {
    for seed in 0..24 {
        let (map, rules) = mixture(seed);
        let (grid, start, goal) =
            (rules.clearance(&map).unwrap(), Point::default(), map.size().last());
        let settings = Settings::default().effective(&grid, rules, 1);
        let setup = Setup {
            grid: grid.into(),
            rules,
            settings,
            start,
            goals: vec![goal],
            has_tie_rule: false,
        };
        let mut session = Session::quiz(setup, Quiz::Numbers).unwrap();
        finish(&mut session);
        let outcome = Solver::new(&map, rules).solve(start, goal, settings).unwrap();
        let costs = [session.exercise.search.cost(), outcome.path().map(|path| path.cost())];
        let [by_hand, least] = costs.map(|cost| cost.map(|cost| format!("{cost:.4}")));
        assert_eq!(by_hand, least, "seed {seed}");
    }
}
