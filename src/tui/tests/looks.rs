//! Snapshots of the screen in `mono`, and what each theme must keep to.

use pathlight::Choice;

use super::*;

#[test]
fn the_screens_look_as_they_did() {
    for (name, width, height, keys) in [
        ("solved", 80, 24, "h"),
        ("playback", 80, 24, ".*12 :8,5 Enter"),
        ("side_by_side", 80, 24, "v"),
        ("settings", 80, 24, "m"),
        ("help", 80, 24, "?"),
        ("small", 40, 12, "h"),
    ] {
        let mut driver = Driver::solved();
        driver.press("t t t").resize(width, height).press(keys);
        insta::assert_snapshot!(name, driver.text());
    }
}

#[test]
fn mono_has_no_colour_and_only_ascii_on_the_map() {
    for keys in
        ["h", "a*7", "a a .*9", "o o", "o*5", "o +*3", "v", "-", "m j*6 300x300 Enter Esc -*4"]
    {
        let mut driver = Driver::solved();
        let buffer = driver.press("t t t").press(keys).buffer();
        assert!(
            buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
        assert!(driver.text_in(driver.app.projection(0).unwrap().area).is_ascii(), "{keys}");
    }
}

#[test]
fn mono_keeps_the_path_under_the_arrows_to_parents() {
    let mut driver = Driver::with_map("S..G ....");
    driver.press("t t t -*2 o*5").shows("_**|_**|_G_|").shows("_^_|_^\\|_^\\|");
    driver.press("-").shows("****G").shows("^ ^\\^\\");
}

#[test]
fn the_cursor_shows_on_every_kind_of_cell_in_every_theme_and_zoom() {
    let mut driver = Driver::with_map("S.G .#5 ...");
    for _ in Theme::ALL {
        for keys in ["t +*3", "-", "-", "-"] {
            driver.press(keys);
            for cell in ["0,0", "1,0", "2,0", "1,1", "2,1", "0,2"] {
                driver.press(&format!(":{cell} Enter"));
                let tile = driver.app.projection(0).unwrap().place_of(driver.app.cursor).unwrap();
                let corner = &driver.buffer()[(tile.x, tile.bottom() - 1)];
                let row = driver.text_in(Rect { y: tile.bottom() - 1, height: 1, ..tile });
                assert!(row.starts_with('[') || ["S◀", "G◀", "S<", "G<"].contains(&row.trim()));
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
