//! Snapshots of the screen in `mono`, and what each theme must keep to.

use pathlight::Choice;

use super::*;
use crate::tui::app::Mode;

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
fn mono_is_plain_ascii_without_colour_in_every_mode() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("café-地図.txt");
    std::fs::write(&file, "..").unwrap();
    let (save, open) =
        (format!("s {} Enter", file.display()), format!("f {} Enter", file.display()));
    let maps =
        ["h", "a*7", "a a .*9", "o o", "o*5", "o +*3", "v", "-", "m k*5 300x300 Enter Esc -*4"];
    let dialogs = ["?", "m", "m k Enter", "f é地", "h w q", &save, &open, "r"];
    let mut modes = Vec::new();
    for keys in maps.into_iter().chain(dialogs) {
        let mut driver = Driver::solved();
        driver.late = (keys == "r").then(Vec::new);
        modes.push(driver.press("t t t").press(keys).app.mode());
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
