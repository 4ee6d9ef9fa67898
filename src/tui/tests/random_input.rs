//! Random keys, mouse events and resizes.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::grid::Link;
use crate::pathfinding::{Moves, Solver};
use crate::planning::ReachQuery;
use crate::tui::action::{Action, Edit, PromptKind, Rule};
use crate::tui::app::Mode;

#[derive(Clone, Debug)]
enum Input {
    Action(Action),
    Keys(&'static str),
    /// Presses this key on a line of the settings.
    Change(Rule, &'static str),
    Mouse(MouseEventKind, Position),
    Resize(u16, u16),
    Wait,
    /// Delivers one of the results that are late.
    Finish(prop::sample::Index),
}

fn input() -> impl Strategy<Value = Input> {
    use MouseEventKind::{Down, Drag, ScrollDown, ScrollUp, Up};
    let touches_files = |action: &Action| {
        matches!(action, Action::Ask(PromptKind::Save | PromptKind::Open | PromptKind::Export))
    };
    let actions =
        keymap::BINDINGS.iter().flat_map(|binding| binding.keys).map(|&(_, action)| action);
    let actions: Vec<Action> = actions.filter(|action| !touches_files(action)).collect();
    let keys = ["Enter", "Esc Esc Enter L j Enter", "3x2 Enter", "7,7 Enter", "40x30 Enter", "é"];
    let (left, right) = (MouseButton::Left, MouseButton::Right);
    let kinds = [Down(left), Down(right), Drag(left), Drag(left), Up(left), ScrollUp, ScrollDown];
    let rules = [Rule::Inflation, Rule::Wrap, Rule::Range, Rule::EveryGoal, Rule::Radius];
    prop_oneof![
        2 => (select(rules.to_vec()), select(vec!["Right", "Right Right", "Left"]))
            .prop_map(|(rule, keys)| Input::Change(rule, keys)),
        10 => select(actions).prop_map(Input::Action),
        3 => select(keys.to_vec()).prop_map(Input::Keys),
        6 => (select(kinds.to_vec()), 0..60u16, 0..26u16)
            .prop_map(|(kind, x, y)| Input::Mouse(kind, Position::new(x, y))),
        1 => (0..110u16, 0..34u16).prop_map(|(width, height)| Input::Resize(width, height)),
        1 => Just(Input::Wait),
        4 => any::<prop::sample::Index>().prop_map(Input::Finish),
    ]
}

fn apply(driver: &mut Driver, input: Input) {
    let mode = driver.app.mode();
    let is_bound = |action| {
        let bindings = keymap::BINDINGS.iter().filter(|binding| binding.modes.contains(&mode));
        bindings.flat_map(|binding| binding.keys).any(|&(_, bound)| bound == action)
    };
    match input {
        Input::Action(action) if is_bound(action) => driver.send(Message::Action(action)),
        Input::Action(_) => driver,
        // On the map, these would be commands; `x` would export a file.
        Input::Keys(keys) if keys.contains('x') && mode != Mode::Prompt => driver,
        Input::Keys(keys) => driver.press(keys),
        Input::Change(rule, keys) if mode == Mode::Map => driver.change(rule, keys),
        Input::Change(..) => driver,
        Input::Mouse(kind, place) => driver.mouse(kind, place),
        Input::Resize(width, height) => driver.resize(width, height),
        Input::Wait => driver.wait(500),
        Input::Finish(index) => {
            let Some(late) = driver.late.as_mut().filter(|late| !late.is_empty()) else { return };
            let finished = late.remove(index.index(late.len()));
            driver.send(Message::Finished(finished))
        }
    };
}

/// Each pane shows what a new search of the present map gives or, if results come late, nothing.
fn check(driver: &Driver) {
    let (app, document) = (&driver.app, &driver.app.document);
    assert!(document.grid.size().contains(app.cursor));
    assert_eq!(document.ends, document.ends.on(&document.grid));
    for pane in app.panes.iter() {
        let fresh = document.ends.both().and_then(|(start, _)| {
            Solver::new(&document.grid, pane.rules)
                .solve_any(start, &document.ends.goals, pane.settings)
                .ok()
        });
        let shown = pane.solution().map(|solution| &solution.outcome);
        assert!(shown == fresh.as_ref() || shown.is_none() && driver.late.is_some());
        let cells = fresh.as_ref().and_then(|outcome| outcome.path()).map_or(&[][..], Path::cells);
        let moves = Moves { grid: pane.clearance().unwrap_or(&document.grid), rules: &pane.rules };
        assert_eq!(moves.walk(cells).count(), cells.len());
        let goals = document.ends.goals_under(pane.rules);
        let query = ReachQuery::new(document.ends.start, &goals, pane.rules);
        let fresh = query.and_then(|query| query.solve(&document.grid, || true).ok()?);
        let [shown, fresh] = [pane.reach(), fresh.as_ref()]
            .map(|reach| reach.map(|it| (it.range.as_ref().map(|it| it.cells()), &it.goals)));
        assert!(shown == fresh || shown.is_none() && driver.late.is_some());
        assert_eq!(
            pane.clearance(),
            crate::scene::clearance(&document.grid, pane.rules).unwrap().as_ref()
        );
    }
    driver.buffer();
}

/// The usual map with a road, a swamp, a portal and a ledge.
fn linked() -> Driver {
    let map = Driver::solved().app.document.to_map(Default::default());
    let (mut grid, ends) = (map.grid().clone(), [map.start().unwrap(), map.goal().unwrap()]);
    for (y, cost) in [(3, 0.25), (9, 250.0)] {
        (0..23).for_each(|x| _ = grid.set(Point::new(x, y), Cell::with_cost(cost).unwrap()));
    }
    let ledge = Link::one_way(Point::new(9, 9), Point::new(9, 10), Default::default());
    grid.set_links([Link::portal(Point::new(5, 3), Point::new(15, 9)), ledge]).unwrap();
    let recipe = Recipe { generator: Generator::Random, density: Density::default(), seed: 1 };
    let map = Map::new(grid).with_start(Some(ends[0])).with_goals([ends[1]]);
    Driver::launch(map, Source::Generated(recipe))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        cases: std::env::var("PROPTEST_CASES").map_or(60, |cases| cases.parse().unwrap()),
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_input_panics_or_shows_a_stale_path_and_undo_restores(
        inputs in prop::collection::vec(input(), 150),
        results_come_late: bool,
        has_links: bool,
    ) {
        let mut driver = if has_links { linked() } else { Driver::solved() };
        let first = Arc::clone(&driver.app.document.grid);
        driver.late = results_come_late.then(Vec::new);
        for input in inputs {
            apply(&mut driver, input);
            check(&driver);
        }
        let (last, mut undone) = (Arc::clone(&driver.press("Esc Esc Esc").app.document.grid), 0);
        let undo = || Message::Action(Action::Edit(Edit::Undo));
        while !matches!(driver.send(undo()).app.notice, Some(crate::tui::app::Notice::Problem(_))) {
            undone += 1;
            check(&driver);
        }
        prop_assert_eq!(&driver.app.document.grid, &first);
        prop_assert_eq!(&driver.press(&format!("C-r*{undone}")).app.document.grid, &last);
    }
}
