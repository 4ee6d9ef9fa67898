//! The main job: two picks and a path.

use super::*;

#[test]
fn two_picks_give_a_path_and_a_third_begins_again() {
    let mut driver = Driver::with_map("..#. .... ....");
    driver.shows("Pick a start").press("Enter").shows("Now pick the goal");
    driver.paints((0, 0), Role::Start);
    driver.press("Right*3 Enter").shows("Cost 3.83 in 3 steps").shows("Shortest path");
    driver.paints((0, 0), Role::Start).paints((2, 1), Role::Path).paints((0, 2), Role::Free);
    driver.press("j j Enter").lacks("Cost").shows("Start 3,2").paints((2, 1), Role::Free);
}

#[test]
fn a_refused_pick_changes_nothing() {
    let mut driver = Driver::with_map(".#.");
    driver.press("Enter Enter").shows("That is the start");
    driver.press("l Enter").shows("1,0 is a wall");
    assert_eq!(driver.app.document.ends, Ends::new(Some(Point::new(0, 0)), Vec::new()));

    let mut driver = Driver::with_map("S#G ...");
    driver.press("l Enter").shows("1,0 is a wall").shows("Cost 2.83");
}

#[test]
fn a_map_with_only_a_goal_needs_one_pick() {
    Driver::with_map("..G").press("Enter").shows("Cost 2 ");
}

#[test]
fn the_cursor_stops_at_the_edges() {
    let mut driver = Driver::generated(Generator::Empty, "15x12", 0);
    driver.press("h k").shows("Cell 0,0").press("L J").shows("Cell 10,10");
    driver.press("L J Right Down").shows("Cell 14,11").press("H K").shows("Cell 4,1");
}

#[test]
fn an_unreachable_goal_is_explained() {
    let mut driver = Driver::with_map("S.#.. ..#.G ..#..");
    driver.shows("No path").shows("The start reaches 6 cells; nearest the goal is 1,1");
    driver.shows("Removing 1 wall").paints((0, 2), Role::Reachable).paints((1, 1), Role::Nearest);
    let verdict = &driver.app.panes.focused().solution().unwrap().verdict;
    let wall = verdict.blockage().unwrap().walls_to_remove()[0];
    driver.paints((wall.x, wall.y), Role::WallToRemove);
    driver.press(&format!(":{wall} Enter w")).shows("Shortest path");

    Driver::with_map("S# #G")
        .press("d")
        .shows("and so would letting diagonal steps pass between walls");
}

#[test]
fn a_map_without_a_free_cell_says_so() {
    Driver::with_map("## ##").shows("no free cell").press("Enter").shows("no free cell");
}

#[test]
fn r_makes_a_new_map_that_fills_the_window_and_u_undoes_it() {
    let mut driver = Driver::solved();
    let before = driver.rows();
    driver.resize(100, 30).press("r").shows("u undoes it").shows("31×25").lacks("Cost");
    let recipe = driver.app.document.recipe;
    assert_eq!(*driver.app.document.grid, recipe.generate("31x25".parse().unwrap()).unwrap());
    driver.shows(&format!("seed {}", recipe.seed)).press("u").shows("Cost 27.63");
    assert_eq!(driver.rows(), before);
}

#[test]
fn r_keeps_the_generator_except_after_empty_or_a_file() {
    let mut driver = Driver::solved();
    driver.press("g").shows("empty ·").press("r").shows("random 20%");
    driver.press("g g r").shows("maze ·");
    Driver::with_map("...").press("r").shows("random 20% · 23×19");
}

#[test]
fn a_click_picks_and_a_drag_does_not() {
    let mut driver = Driver::with_map(".... ....");
    driver.drag(MouseButton::Left, &[(0, 1), (2, 1)]).shows("Enter picks the start");
    driver.drag(MouseButton::Left, &[(0, 1)]).drag(MouseButton::Left, &[(3, 1)]);
    driver.shows("Cost 3 ");
}

#[test]
fn every_size_of_terminal_keeps_the_map_and_the_picks() {
    for keys in ["Esc", ".*9", "v .", "m", "m Up Enter", "?", "s", "+ + + o", "w q"] {
        let mut driver = Driver::solved();
        driver.press("h").press(keys);
        let (before, sides) = (driver.text(), [0, 1, 2, 3, 5, 8, 13, 14, 16, 24, 40, 70, 71]);
        for (width, height) in sides.into_iter().flat_map(|w| sides.map(|h| (w, h))) {
            driver.resize(width, height).buffer();
        }
        driver.resize(80, 24);
        assert!(keys.starts_with('+') || driver.text() == before, "{keys}:\n{}", driver.text());
        assert!(driver.path().is_some());
    }
}
