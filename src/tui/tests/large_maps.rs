//! Zoom, scrolling, and searches that take a while.

use super::*;
use crate::tui::app::Zoom;

fn open_rows(width: usize, height: usize, cell: impl Fn(usize, usize) -> char) -> Driver {
    let row = |y| (0..width).map(|x| cell(x, y)).collect::<String>();
    Driver::with_map(&(0..height).map(row).collect::<Vec<_>>().join(" "))
}

fn zoom(driver: &Driver) -> Zoom {
    driver.app.camera.zoom(driver.app.stage())
}

#[test]
fn a_file_opens_at_the_largest_zoom_that_shows_all_of_it() {
    // The pane is 46 characters by 19.
    let cases = [(5, 4, Zoom::Cells(8, 4)), (11, 4, Zoom::Cells(4, 2)), (23, 19, Zoom::NORMAL)];
    let more = [(46, 38, Zoom::Blocks(1)), (46, 39, Zoom::Blocks(2)), (230, 9, Zoom::Blocks(5))];
    for (width, height, expected) in cases.into_iter().chain(more) {
        let mut driver = open_rows(width, height, |_, _| '.');
        assert_eq!(zoom(driver.lacks("Whole map")), expected);
    }
}

#[test]
fn a_large_map_scrolls_with_the_cursor_and_has_a_minimap() {
    let mut driver = Driver::generated(Generator::Empty, "200x100", 0);
    let before = driver.shows("Whole map").buffer();
    driver.press("Enter L*15 J*7 Enter").shows("Cell 150,70").paints((149, 70), Role::Path);
    let (minimap, _) = driver.app.minimap().unwrap();
    let frame = Color::Indexed(Theme::Classic.colour(Role::Frame));
    assert_eq!(before[minimap.as_position()].bg, frame);
    assert_ne!(driver.buffer()[minimap.as_position()].bg, frame);
    driver.mouse(MouseEventKind::Down(MouseButton::Left), minimap.as_position());
    assert!(driver.app.cursor.x < 20 && driver.app.cursor.y < 20);
}

#[test]
fn zoom_keeps_the_cursor_in_place() {
    let mut driver = Driver::generated(Generator::Random, "1000x1000", 0);
    let before = driver.press(":500,500 Enter l*5 j*3").place((505, 503));
    for keys in ["-", "- -", "+*5", "-*2"] {
        let after = driver.press(keys).shows("Cell 505,503").place((505, 503));
        assert!(before.x.abs_diff(after.x) <= 6 && before.y.abs_diff(after.y) <= 3, "{keys}");
    }
    driver.mouse(MouseEventKind::ScrollDown, before);
    assert_eq!(zoom(&driver), Zoom::Blocks(1));
}

#[test]
fn zoomed_out_the_cursor_moves_by_a_character_and_a_pick_finds_a_free_cell() {
    let mut driver =
        open_rows(230, 100, |x, y| if y == 0 || (x, y) == (12, 17) { '.' } else { '#' });
    driver.press("l l j").shows("Cell 10,10").press("Enter").shows("Start 12,17");
    driver.press("l Enter").shows("is a wall");
}

#[test]
fn a_long_search_leaves_the_keys_free_and_can_be_cancelled() {
    let mut driver = Driver::generated(Generator::Empty, "400x400", 0);
    driver.late = Some(Vec::new());
    driver.press("Enter L Enter").shows("Searching…").press("j").shows("Cell 10,1");
    driver.press("Esc").shows("cancelled").lacks("Searching");
    let cancelled = driver.late.take().unwrap().remove(0);
    assert!(!cancelled.claim.report(0), "a task that was still running would have stopped");
    driver.press("Space").shows("Cost 10 ").press(".").shows("step 1 of 11");
}

#[test]
fn a_result_that_comes_after_an_edit_is_dropped() {
    let mut driver = Driver::generated(Generator::Empty, "400x400", 0);
    driver.late = Some(Vec::new());
    driver.press("Enter L Enter");
    let [stale, fresh] = driver.press("h w").late.take().unwrap().try_into().ok().unwrap();
    driver.send(Message::Finished(stale)).lacks("Cost");
    driver.send(Message::Finished(fresh)).shows("Cost 10.83");
}

#[test]
fn an_odd_last_row_takes_half_a_character() {
    let driver = open_rows(30, 21, |_, _| '#');
    let corner = &driver.buffer()[driver.place((5, 20))];
    let wall = Color::Indexed(Theme::Classic.colour(Role::Wall));
    assert_eq!((corner.symbol(), corner.fg, corner.bg), ("▀", wall, Color::Reset));
}
