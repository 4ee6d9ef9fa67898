//! Zoom, scrolling, and searches that take a while.

use ratatui::style::Modifier;

use super::*;
use crate::grid::Size;
use crate::tui::app::Zoom;

fn open_rows(width: usize, height: usize, cell: impl Fn(usize, usize) -> char) -> Driver {
    let row = |y| (0..width).map(|x| cell(x, y)).collect::<String>();
    Driver::with_map(&(0..height).map(row).collect::<Vec<_>>().join(" "))
}

/// A maze with a wall all round it, opened as a file.
fn maze(width: usize, height: usize) -> Driver {
    let size = Size::new(width - 2, height - 2).unwrap();
    let grid = Generator::Maze.generate(size, 1, Density::default());
    let cell = |x: usize, y: usize| grid.get(Point::new(x as i32 - 1, y as i32 - 1));
    open_rows(width, height, |x, y| cell(x, y).unwrap_or(Cell::WALL).symbol())
}

impl Driver {
    /// The colour of a cell that has half or a quarter of a character.
    fn pixel(&self, buffer: &Buffer, cell: Point) -> Color {
        let projection = self.app.projection(0).unwrap();
        let character = &buffer[projection.place_of(cell).unwrap().as_position()];
        let glyphs = match (cell.x % projection.zoom.pixels()[0], cell.y % 2) {
            (0, 0) => "▘▀▌▛▚▜▙█",
            (_, 0) => "▝▀▞▛▐▜▟█",
            (0, _) => "▖▌▞▛▄▙▟█",
            _ => "▗▚▐▜▄▙▟█",
        };
        let is_reversed = character.modifier.contains(Modifier::REVERSED);
        if glyphs.contains(character.symbol()) != is_reversed { character.fg } else { character.bg }
    }
}

#[test]
fn a_file_opens_at_the_closest_zoom_that_shows_all_of_it() {
    // The pane is 46 characters by 19.
    let cases = [(5, 4, Zoom::Cells(8, 4)), (11, 4, Zoom::Cells(4, 2)), (23, 19, Zoom::NORMAL)];
    let more = [(46, 38, Zoom::HALVES), (92, 38, Zoom::QUARTERS)];
    for (width, height, expected) in cases.into_iter().chain(more) {
        let mut driver = open_rows(width, height, |_, _| '.');
        assert_eq!(driver.lacks("Whole map").shows("Legend").app.zoom(), expected);
    }
}

#[test]
fn a_maze_shows_every_corridor_even_if_the_panel_or_the_rulers_must_go() {
    let cases = [
        ((160, 48), Zoom::HALVES, true, true),
        ((100, 30), Zoom::HALVES, false, true),
        ((80, 30), Zoom::QUARTERS, true, true),
        ((80, 24), Zoom::QUARTERS, true, false),
    ];
    for ((width, height), zoom, has_panel, has_rulers) in cases {
        let mut driver = maze(81, 41);
        let layout = driver.resize(width, height).app.layout();
        let shown = (driver.app.zoom(), !layout.panel.is_empty(), layout.gutter > 0);
        assert_eq!(shown, (zoom, has_panel, has_rulers), "{width}×{height}");
        let (buffer, grid) = (driver.buffer(), &driver.app.document.grid);
        for cell in
            grid.size().points().filter(|&cell| zoom.tile(cell) != zoom.tile(driver.app.cursor))
        {
            let role = if grid.is_free(cell) { Role::Free } else { Role::Wall };
            let colour = Color::Indexed(Theme::Classic.colour(role));
            assert_eq!(driver.pixel(&buffer, cell), colour, "{cell} at {width}×{height}");
        }
    }
}

#[test]
fn a_folded_panel_leaves_the_result_and_a_legend_and_comes_back_on_zooming_in() {
    let mut driver = maze(81, 41);
    driver.resize(100, 30).press("Enter :79,39 Enter Enter").shows("shortest").shows("wall");
    driver.lacks("Legend").press("+").shows("Legend").shows("Whole map");
    driver.press("-").lacks("Legend").press("-").shows("The whole map is in view");
}

#[test]
fn the_panel_folds_for_whole_characters_only_if_its_sections_fit_below() {
    let mut driver = open_rows(36, 18, |_, _| '.');
    assert_eq!(driver.press("Enter L Enter .").shows("Legend").app.zoom(), Zoom::HALVES);
    driver.resize(100, 30).lacks("Legend").shows("Took 0,0").shows("Cell 0,0").shows("Open: 3");
    assert_eq!(driver.app.zoom(), Zoom::NORMAL);
}

#[test]
fn in_half_blocks_the_cursor_is_one_cell_and_moves_by_one() {
    let mut driver = open_rows(40, 30, |_, _| '.');
    let buffer = driver.press("l j").shows("Cell 1,1").buffer();
    let colours = [0, 1].map(|y| driver.pixel(&buffer, Point::new(1, y)));
    assert_eq!(
        colours,
        [Role::Free, Role::Cursor].map(|role| Color::Indexed(Theme::Classic.colour(role)))
    );
}

#[test]
fn a_map_too_large_to_be_sharp_fills_the_pane_and_keeps_its_proportions() {
    for (width, height) in [(50, 50), (120, 120), (512, 512), (400, 100), (333, 999)] {
        let driver = open_rows(width, height, |_, _| '.');
        let (pane, projection) = (driver.app.layout().panes[0], driver.app.projection(0).unwrap());
        let area = projection.area;
        assert!(projection.is_blurred());
        assert!(area.width == pane.width || area.height == pane.height, "{area} in {pane}");
        assert_eq!(projection.bounds(), [Point::default(), driver.app.document.grid.size().last()]);
        let [across, down] = projection.extent().1;
        assert_eq!(2.0 * across, down);
    }
}

#[test]
fn a_file_opens_fitted_to_its_free_ground_and_zooms_out_to_the_whole() {
    let is_room = |x, y| (200..220).contains(&x) && (100..115).contains(&y);
    let mut driver = open_rows(384, 384, |x, y| if is_room(x, y) { '.' } else { '#' });
    assert_eq!(driver.app.zoom(), Zoom::NORMAL);
    driver.paints((219, 114), Role::Free).paints((199, 99), Role::Wall).lacks("Whole map");
    let bounds = driver.press("-*20").app.projection(0).unwrap().bounds();
    assert_eq!(bounds, [Point::new(0, 0), Point::new(383, 383)]);
}

#[test]
fn the_minimap_follows_an_edit_and_its_undo() {
    let mut driver = Driver::generated(Generator::Empty, "200x100", 0);
    let area = driver.app.minimap().unwrap().area;
    let minimap = |driver: &mut Driver| {
        let buffer = driver.buffer();
        Vec::from_iter(area.positions().map(|place| buffer[place].clone()))
    };
    let empty = minimap(&mut driver);
    assert_ne!(minimap(driver.press("w")), empty);
    assert_eq!(minimap(driver.press("u")), empty);
}

#[test]
fn a_large_map_scrolls_with_the_cursor_and_the_minimap_shows_the_part_in_view() {
    let mut driver = Driver::generated(Generator::Empty, "200x100", 0);
    let before = driver.shows("Whole map").buffer();
    driver.press("j*30 Enter L*15 J*4 Enter").shows("Cell 150,70").paints((149, 70), Role::Path);
    let corner = driver.app.minimap().unwrap().area.as_position();
    let floor = Color::Indexed(Theme::Classic.colour(Role::Free));
    assert_eq!(before[corner].bg, floor);
    assert_ne!(driver.buffer()[corner].bg, floor);
    driver.mouse(MouseEventKind::Down(MouseButton::Left), corner);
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
    assert_eq!(driver.app.zoom(), Zoom::HALVES);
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
    assert!(!cancelled.claim.is_wanted(), "a task that was still running would have stopped");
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
    let colours = [20, 21].map(|y| driver.pixel(&driver.buffer(), Point::new(5, y)));
    assert_eq!(colours, [Color::Indexed(Theme::Classic.colour(Role::Wall)), Color::Reset]);
}

#[test]
fn without_colour_a_character_says_which_of_its_halves_is_wall() {
    let mut driver =
        open_rows(30, 20, |x, y| if y < 2 && (x % 4) & (1 << y) != 0 { '#' } else { '.' });
    driver.press("t t t J").shows("\"_# \"_#");
}

#[test]
fn a_large_file_opens_with_the_cursor_in_open_ground_near_its_middle() {
    let row = format!("{}#{}", ".".repeat(49), ".".repeat(150));
    let driver = Driver::with_map(&vec![row; 200].join(" "));
    assert_eq!(driver.app.cursor, Point::new(125, 100));
}
