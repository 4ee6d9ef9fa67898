//! Drawing, and undoing it.

use super::*;

#[test]
fn the_path_follows_every_edit() {
    let mut driver = Driver::with_map("S.G ...");
    driver.shows("Cost 2 ").press("l w").shows("Cost 2.83");
    driver.press("j 9").shows("Cost 11.41").paints((0, 1), Role::Path).press("w").shows("No path");
    driver.press("u").shows("Cost 11.41").press("u u").shows("Cost 2 ");
    driver.press("u").shows("Nothing to undo").press("C-r C-r").shows("Cost 11.41");
}

#[test]
fn an_endpoint_never_becomes_a_wall() {
    let mut driver = Driver::with_map("S.G");
    driver.press("w").shows("The start cannot be a wall").press("p L p");
    assert_eq!(driver.rows(), ".#.");

    let mut driver = Driver::with_map("#..");
    driver.press("h w Enter l l Enter").shows("Cost 2 ").press("u").shows("the pick was dropped");
}

#[test]
fn a_stroke_of_the_pen_is_undone_whole() {
    let mut driver = Driver::with_map(".... ....");
    driver.press("p l l").shows("Pen down").press("j 4 h p h");
    assert_eq!(driver.rows(), "###. .44.");
    assert_eq!(driver.press("u").rows(), ".... ....");
    assert_eq!(driver.press("C-r").rows(), "###. .44.");
}

#[test]
fn a_fast_diagonal_drag_holds_even_against_diagonal_steps() {
    let mut driver = Driver::generated(Generator::Empty, "20x15", 0);
    driver.press("Enter :19,14 Enter Enter").shows("Shortest path");
    driver.drag(MouseButton::Right, &[(19, 0), (9, 10), (0, 14)]).shows("No path");
    driver.press("u").shows("Shortest path");
    assert_eq!(driver.app.document.grid.walls(), 0);
}

#[test]
fn a_drag_that_begins_on_a_wall_erases() {
    let mut driver = Driver::with_map("#.#. ####");
    assert_eq!(driver.drag(MouseButton::Right, &[(0, 0), (3, 0)]).rows(), ".... ####");
}

#[test]
fn an_endpoint_is_dragged_over_free_cells_only() {
    let mut driver = Driver::with_map("S.G.#");
    driver.drag(MouseButton::Left, &[(2, 0), (3, 0), (4, 0)]).shows("Cost 3 ");
    driver.drag(MouseButton::Left, &[(0, 0), (2, 0), (3, 0)]).shows("Cost 1 ");
    driver.press("u u").shows("Cost 2 ");
}

#[test]
fn no_stray_key_loses_a_drawing() {
    for keys in ["r", "g", "c", "m k*5 2x1 Enter Esc"] {
        let mut driver = Driver::with_map("S... ...G");
        driver.press("l w l 7").press(keys);
        assert_ne!(driver.rows(), ".#7. ....");
        assert_eq!(driver.press("u").shows("Cost 3.41").rows(), ".#7. ....", "{keys}");
    }
}

#[test]
fn a_drawing_is_cropped_or_padded_to_a_new_size() {
    let mut driver = Driver::with_map("S#. ..G");
    driver.press("m k*5 2x3 Enter Esc").shows("Enter picks the goal");
    assert_eq!(driver.rows(), ".# .. ..");
}
