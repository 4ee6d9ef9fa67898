//! Snapshots of the screen in `mono`, and what each theme must keep to.

use super::*;
use crate::Choice;
use crate::tui::app::{Mode, Zoom};

#[test]
fn the_screens_look_as_they_did() {
    for (name, width, height, keys) in [
        ("first", 80, 24, "Enter"),
        ("solved", 80, 24, "h"),
        ("numbers", 80, 24, "+ + .*12"),
        ("playback", 80, 24, ".*12 :8,5 Enter"),
        ("side_by_side", 80, 24, "v"),
        ("settings", 80, 24, "m"),
        ("help", 80, 24, "?"),
        ("small", 40, 12, "h"),
    ] {
        let mut driver = Driver::solved();
        driver.press("t t t").resize(width, height).press(keys);
        // On Windows that key is another.
        let text = driver.text().replace("Ctrl-Z   undo   ", "Ctrl-Z   suspend");
        insta::assert_snapshot!(name, text);
    }
}

#[test]
fn mono_is_plain_ascii_without_colour_in_every_mode() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("café-地図.txt");
    std::fs::write(&file, "..").unwrap();
    let (save, open) =
        (format!("s {} Enter", file.display()), format!("f {} Enter", file.display()));
    let maps =
        ["h", "a*7", "a a .*9", "o o", "o*5", "o +*3", "v", "-", "m k*5 300x300 Enter Esc -*4"];
    let (legend, changed) = (format!("{open} i"), format!("{open} w"));
    let dialogs = [
        "?",
        "m",
        "m k Enter",
        "f é地",
        "h w q",
        &save,
        &open,
        &legend,
        &changed,
        "r",
        "e",
        "z",
        "Z",
        "e Up Enter",
    ];
    let mut modes = Vec::new();
    for keys in maps.into_iter().chain(dialogs) {
        let mut driver = Driver::solved();
        driver.late = (keys == "r").then(Vec::new);
        driver.press("t t t").press(keys);
        if keys == changed {
            std::fs::write(&file, "...").unwrap();
        }
        modes.push(driver.look().app.mode());
        for (width, height) in [(80, 24), (40, 12), (160, 50)] {
            for cell in driver.resize(width, height).buffer().content {
                assert_eq!((cell.fg, cell.bg), (Color::Reset, Color::Reset), "{keys}");
                assert!(cell.symbol().is_ascii(), "{keys}:\n{}", driver.text());
            }
        }
    }
    assert!(Mode::ALL.iter().all(|mode| modes.contains(mode)), "only {modes:?} were tried");
}

#[test]
fn mono_keeps_the_path_under_the_arrows_to_parents() {
    let mut driver = Driver::with_map("S..G ....");
    driver.press("t t t -*2 o*5").shows("]** <|** <|G <|").shows("| ^| ^\\| ^\\|");
    driver.press("- -").shows("****G").shows("^ ^\\^\\");
}

#[test]
fn the_cursor_shows_on_every_kind_of_cell_in_every_theme_and_zoom() {
    let mut driver = Driver::with_map("S.G .#5 ...");
    for _ in Theme::ALL {
        for keys in ["t +*4", "-", "-", "-", "-"] {
            driver.press(keys);
            for cell in ["0,0", "1,0", "2,0", "1,1", "2,1", "0,2"] {
                driver.press(&format!(":{cell} Enter"));
                let tile = driver.app.projection(0).unwrap().place_of(driver.app.cursor).unwrap();
                if driver.app.zoom().is_large() {
                    let buffer = driver.buffer();
                    let sides = [tile.x, tile.right()].map(|x| buffer[(x, tile.y + 1)].symbol());
                    assert!(sides == ["█"; 2] || sides == ["[", "]"], "{}", driver.text());
                    continue;
                }
                let corner = &driver.buffer()[(tile.x, tile.bottom() - 1)];
                let row = driver.text_in(Rect { y: tile.bottom() - 1, height: 1, ..tile });
                assert!(row.starts_with('[') || row.trim().ends_with('<'), "{row}");
                let colour = driver.app.theme.cursor().ground.map_or(Color::Reset, Color::Indexed);
                assert_eq!(driver.buffer()[(tile.right() - 1, tile.bottom() - 1)].bg, colour);
                assert!(corner.fg != corner.bg || corner.fg == Color::Reset);
            }
        }
    }
}

#[test]
fn the_path_points_from_the_start_to_the_goal() {
    let mut driver = Driver::with_map("G..# ###. S...");
    driver.press("-*3 :0,1 Enter").shows("G ← ←").shows("↖").shows("S → ↗");
    driver.paints((0, 0), Role::Goal).paints((0, 2), Role::Start);
}

#[test]
fn the_footer_offers_the_keys_that_work_now() {
    let mut driver = Driver::with_map("...");
    driver.shows("Enter pick").lacks("Space play").press("Enter l Enter").shows("Space play");
    driver.press("Space").shows("Space pause").press("s").shows("Tab complete").lacks("q quit");
}

#[test]
fn the_first_screen_says_what_to_do_in_plain_words() {
    let mut driver = Driver::generated(Generator::Random, "23x19", 1);
    driver.shows("Enter picks the start").shows("diagonal steps").lacks("octile").lacks("always");
    driver.press("Enter").shows("Start 0,0").shows("Enter picks the goal");
    driver.press("j*4 Enter").shows("Shortest path").lacks("Enter picks");
    driver.press("d d d").shows("no diagonal steps").shows("Cost 4 in 4 steps");
}

#[test]
fn each_number_on_a_ruler_is_in_line_with_its_cell() {
    let mut driver = Driver::generated(Generator::Empty, "300x200", 0);
    driver.press(":123,107 Enter +*3");
    for _ in 0..9 {
        let (projection, gutter) = (driver.app.projection(0).unwrap(), driver.app.layout().gutter);
        let (area, first) = (projection.area, projection.bounds()[0]);
        let above = driver.text_in(Rect::new(0, area.y - 1, area.right() + 1, 1));
        let columns: Vec<&str> = above.split_whitespace().collect();
        assert!(columns.len() >= 3 && columns.contains(&"123"), "{above}");
        for number in columns {
            let tile = projection.place_of(Point::new(number.parse().unwrap(), first.y)).unwrap();
            let at = above.find(&format!(" {number}")).unwrap() as u16 + 1;
            assert!(at < tile.right() && tile.x < at + number.len() as u16, "{number} in {above}");
        }
        let beside = driver.text_in(Rect { x: area.x - gutter, width: gutter, ..area });
        assert!(beside.split_whitespace().count() >= 3 && beside.contains("107"), "{beside}");
        for (y, number) in (area.y..).zip(beside.lines()).filter(|(_, text)| !text.is_empty()) {
            let tile = projection.place_of(Point::new(first.x, number.trim().parse().unwrap()));
            assert!(tile.unwrap().contains(Position::new(area.x, y)), "{number} in {beside}");
        }
        driver.press("-");
    }
}

#[test]
fn the_start_stays_a_yellow_letter_under_the_cursor_at_every_zoom() {
    let mut driver = Driver::generated(Generator::Empty, "300x200", 0);
    driver.press(":50,50 Enter Enter +*3");
    for _ in 0..9 {
        let (buffer, tile) = (driver.buffer(), driver.app.projection(0).unwrap());
        let mut characters = tile.place_of(driver.app.cursor).unwrap().positions();
        let letter = characters.find(|&place| buffer[place].symbol() == "S").unwrap();
        assert_eq!(buffer[letter].bg, Color::Indexed(Theme::Classic.colour(Role::Start)));
        driver.press("-");
    }
}

#[test]
fn side_by_side_keeps_cells_square_with_the_words_and_one_legend_below() {
    for (size, width, height) in [("23x19", 80, 24), ("58x43", 160, 48), ("12x8", 80, 24)] {
        let mut driver = Driver::generated(Generator::Empty, size, 1);
        driver.resize(width, height).press("Enter l*9 j*5 Enter v");
        let [left, right] = [0, 1].map(|pane| driver.app.projection(pane).unwrap());
        assert!(Zoom::SQUARE.contains(&left.zoom) && driver.app.stage().shows_all(left.zoom));
        let below = driver.app.layout().below;
        assert!(left.area.bottom() <= below.y && left.area.right() < right.area.x);
        let count = |text: &str| driver.text_in(below).matches(text).count();
        assert_eq!(
            [count("Cost 11.07 in 9 steps"), count("   wall ")],
            [2, 1],
            "{}",
            driver.text()
        );
    }
}

#[test]
fn side_by_side_a_bar_compares_the_cells_expanded() {
    let mut driver = Driver::solved();
    let layout = driver.resize(100, 30).press("v").app.layout();
    let bar = |pane| driver.text_in(layout.column(pane, layout.below)).matches('■').count();
    // A* expands 30 cells, and Dijkstra 340.
    assert!(bar(1) > 12 && bar(0) == (bar(1) * 30).div_ceil(340), "{}", driver.text());
}

#[test]
fn side_by_side_a_new_map_fills_each_half() {
    let mut driver = Driver::solved();
    driver.press("v r").shows("Enter picks the start");
    assert_eq!(driver.app.zoom(), Zoom::NORMAL);
    assert_eq!(driver.app.projection(1).unwrap().area.width, 36);
}

#[test]
fn the_help_fits_a_small_terminal_and_states_the_order_and_ties_in_force() {
    let mut driver = Driver::solved();
    driver.press("?").lacks("for more").shows("Start here").shows("down-right, down-left,");
    for (label, help) in keymap::Topic::ALL.into_iter().flat_map(keymap::listing) {
        driver.shows(&format!("{label} {help}"));
    }
    driver.press("? d*3 a*4 ?").shows("up, right, down, left. The oldest open cell");
    driver.resize(40, 12).shows("for more").press("j*99").shows("taken first");
}
