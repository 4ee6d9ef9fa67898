//! Watching a search.

use super::*;
use crate::Choice;
use crate::pathfinding::Algorithm;
use crate::scene::Measure;

/// Worked out on paper, with h = max(dx, dy) + 0.41 × min(dx, dy) to the goal at 3,1:
///
/// | Step | Takes | Opens, with g + h |
/// |---|---|---|
/// | 1 | 0,1 | 0,0: 1 + 3.41; 1,1: 1 + 2; 0,2: 1 + 3.41; 1,0 and 1,2: 1.41 + 2.41 |
/// | 2 | 1,1 | 2,2: 2.41 + 1.41 |
/// | 3 | 2,2, the newest of three at f 3.83 | 3,2: 3.41 + 1; 3,1: 3.83 + 0 |
/// | 4 | 3,1 | |
const WORKED: &str = "..#. S.#G ....";

#[test]
fn the_numbers_on_screen_are_those_worked_out_on_paper() {
    let mut driver = Driver::with_map(WORKED);
    driver.resize(120, 40).press("Home").shows("The open list begins with the start, 0,1.");
    driver.shows("g 0 + h 3 = f 3 open, the start");
    driver.press(".").shows("Took 0,1: the only open cell. Opened 0,0 1,1 0,2 1,0 1,2.");
    driver.shows("1,1 f 3 g 1 h 2 1,2 f 3.83 g 1.41 h 2.41 1,0 f 3.83 g 1.41 h 2.41 0,2 f 4.41");
    driver.press(":2,2 Enter").shows("neither open nor closed");
    driver.press(".").shows("Took 1,1: lowest f, 3. Opened 2,2.");
    driver.shows("Left alone 1,0 1,2 0,2 0,0 (no cheaper), 0,1 (closed).");
    driver.shows("g 2.41 + h 1.41 = f 3.83 open, reached from 1,1");
    driver.press(".").shows("Took 2,2: lowest f, 3.83; tied with 1,2, but newer. Opened 3,2 3,1.");
    driver.shows("closed, reached from 1,1").lacks("Cost");
    driver.paints((2, 2), Role::Current).paints((1, 1), Role::Trail).paints((1, 0), Role::Open);
    driver.press(".").shows("That is the goal.").shows("Cost 3.83 in 3 steps").shows("Expanded 4");
}

#[test]
fn an_improvement_shows_the_old_and_the_new_cost() {
    // From 0,0 the swamp at 1,1 costs 9√2, and from 1,0 it costs 1 + 9.
    let mut driver = Driver::with_map("S.. #9. ##G");
    driver.press("a . .").shows("Took 1,0: lowest g, 1.").shows("Improved 1,1 (g 12.73→10).");
}

#[test]
fn the_words_fit_the_algorithm() {
    let mut driver = Driver::with_map(WORKED);
    driver.press("a*4 . .").shows("Took 0,0: the oldest in the queue.").shows("depth 1");
    driver.lacks(" f ").press("a Home . .").shows("Took 1,2: the top of the stack.");
    driver.press("a Home . .").shows("Took 1,1: lowest h, 2.");
    driver
        .press("a*6 Home . .")
        .shows("The goal's side took 3,1")
        .paints((3, 0), Role::OpenBackward);

    let mut driver = Driver::with_map("S...G");
    driver.press("a*3 .").shows("Jumped to 4,0.").paints((2, 0), Role::Jump);
}

#[test]
fn stepping_back_gives_exactly_the_screen_that_was_there() {
    let mut driver = Driver::solved();
    for _ in Algorithm::ALL {
        driver.press("a Home");
        let steps = driver.app.steps().unwrap().min(25);
        let screens: Vec<Buffer> =
            (0..steps).map(|_| (driver.buffer(), driver.press(".")).0).collect();
        for screen in screens.iter().rev() {
            assert_eq!(&driver.press(",").buffer(), screen);
        }
    }
}

#[test]
fn playing_keeps_time_and_comes_to_rest() {
    let mut driver = Driver::solved();
    driver.press("Space").wait(2000).shows("step 10 of 30 · 5/s");
    driver.press("Space").wait(2000).shows("step 10 of 30");
    driver.press("<*9 Space").wait(1000).shows("step 11 of 30 · 1/s");
    driver.press(">*9 Home Space").wait(1000).shows("step 30 of 30 · 30/s").shows("Cost 27.63");
    assert!(!driver.app.is_playing());
    driver.press("Space").shows("step 0 of 30").press("Esc").lacks("step 0").shows("Cost 27.63");
}

#[test]
fn the_timeline_follows_the_mouse() {
    let mut driver = Driver::solved();
    let bar = driver.press("Home").app.layout().timeline_parts()[1];
    let (down, drag) =
        (MouseEventKind::Down(MouseButton::Left), MouseEventKind::Drag(MouseButton::Left));
    driver.mouse(down, Position::new(bar.x + bar.width / 2, bar.y)).shows("step 15 of 30");
    driver.mouse(drag, Position::new(79, 0)).shows("step 30 of 30");
    driver.mouse(drag, Position::ORIGIN).shows("step 0 of 30");
}

#[test]
fn explored_cells_show_only_when_asked_for() {
    let mut driver = Driver::with_map(WORKED);
    driver.paints((0, 0), Role::Free).press("o").paints((0, 0), Role::Open);
    driver.press("o").shows("g 0 ").paints((0, 0), Role::Heat(2)).paints((3, 2), Role::Heat(7));
    assert_eq!(driver.press("o o").app.overlay(), crate::scene::Overlay::Heat(Measure::F));
    driver.press("a").shows("Dijkstra has no f").press("o").shows("↖");
    driver.press("o").paints((0, 0), Role::Region(0)).press("o o").paints((0, 0), Role::Free);
}

#[test]
fn large_cells_show_their_numbers() {
    let mut driver = Driver::with_map(WORKED);
    let tile = driver.press("o").app.projection(0).unwrap().place_of(Point::new(1, 0)).unwrap();
    let text = driver.text_in(Rect { x: tile.x + 1, width: tile.width - 1, ..tile });
    let words = text.split_whitespace().skip(1).map(|word| word.trim_start_matches(['g', 'h']));
    assert_eq!(Vec::from_iter(words), ["↙", "3.83", "1.4", "2.4"]);
}

#[test]
fn a_longer_path_is_shown_beside_the_shortest() {
    let mut driver = Driver::with_map(".... S.9G ####");
    driver.press("a*6").shows("7.17 (187.3%) longer than the shortest");
    driver.shows("Greedy search ignores the cost so far. The paths separate at 1,1.");
    driver.paints((1, 1), Role::Fork).paints((2, 0), Role::Shortest).paints((2, 1), Role::Path);
}

#[test]
fn side_by_side_each_has_its_settings_and_both_one_timeline() {
    let mut driver = Driver::solved();
    driver.press("v").shows("Dijkstra").shows("same cost, 310 more cells expanded");
    driver.press("Home .*35").shows("Expanded 30 ·").shows("Step 35");
    driver.shows("step 35 of 340").press("Tab a*6").shows("A* with diagonal").shows("Naive A*");
    driver
        .shows("0.83 more expensive, 7 fewer cells expanded")
        .press("v")
        .lacks("Naive")
        .shows("Result");
    driver.press("a v").shows("Dijkstra").shows("A* with diagonal");
}

#[test]
fn the_view_and_the_cell_panel_follow_the_search_until_the_user_moves() {
    let mut driver = Driver::generated(Generator::Random, "23x19", 1);
    driver.press("Enter l*21 j*17 Enter Home + + Space");
    let current = |app: &App| app.scene(app.panes.focused()).moment?.current().map(|at| at.cell);
    for _ in 0..12 {
        let cell = current(&driver.wait(500).app).unwrap();
        driver.shows(&format!("Cell {cell}")).shows(&format!("Took {cell}"));
        assert!(driver.app.projection(0).unwrap().place_of(cell).is_some());
        let minimap = driver.app.minimap().unwrap().area;
        assert!(cell.x < 2 || driver.text_in(minimap).contains('@'), "{}", driver.text());
    }
    let parked = driver.press("h").app.cursor;
    assert_eq!(driver.wait(500).press(", ,").app.cursor, parked);
    driver.press("Home").shows("Cell 0,0").press(".*25").shows("Cell 9,9");
}

#[test]
fn side_by_side_the_cursor_follows_whichever_search_is_still_running() {
    let mut driver = Driver::solved();
    assert_eq!(driver.press("v .*30").app.cursor, Point::new(21, 16));
    let cursor = driver.press(".*5").app.cursor;
    driver.shows("Step 35").shows(&format!("Took {cursor}"));
    assert_ne!(cursor, Point::new(21, 16));
}
