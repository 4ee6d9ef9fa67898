//! The panel of an imported file's values.

use tempfile::TempDir;

use super::*;
use crate::planning::advice::shell_word;

/// The screen once `text` has been opened as a file.
fn opened(text: &str) -> (TempDir, Driver) {
    let (folder, mut driver) = (TempDir::new().unwrap(), Driver::solved());
    let file = folder.path().join("level.txt");
    std::fs::write(&file, text).unwrap();
    driver.press(&format!("f {} Enter", file.display().to_string().replace(' ', "Space")));
    (folder, driver)
}

#[test]
fn unknown_values_open_the_panel_and_the_map_follows_each_change() {
    let (_folder, mut driver) = opened("XXXXXX\nX^OO~X\nXOO~$X\n");
    driver
        .shows("A guess at the legend")
        .shows("Line 2, column 2")
        .shows(&format!("--start {}", shell_word("^")))
        .shows(&format!("--goal {}", shell_word("$")));
    assert_eq!(driver.rows(), "###### #....# #....#");
    driver.press("j 5").shows(&format!("--cost {}", shell_word("~=5"))).shows("cost 5");
    assert_eq!(driver.rows(), "###### #...5# #..5.#");
    driver.press("h*4 h").shows(&format!("--walls {}", shell_word("~")));
    assert_eq!(driver.rows(), "###### #...## #..#.#");
    assert!(driver.press("Enter").lacks("--walls").path().is_some());
    assert_eq!(driver.press("u").rows(), "###### #....# #....#");
}

#[test]
fn the_panel_reopens_for_any_imported_file() {
    let (_folder, mut driver) = opened("0,0,1\n0,0,0");
    driver.lacks("As flags").press(":0,0 Enter Enter :2,1 Enter Enter i").shows("--walls 1");
    driver.press("j 3 Esc");
    assert_eq!(driver.rows(), "..3 ...");
    assert!(driver.path().is_some(), "the picks stay");
    driver.press("i s").shows("Nothing changed: 5 cells hold the start");
    driver.press("Esc r i").shows("Only a map in another program's format");
}

#[test]
fn a_new_start_replaces_the_old_and_a_new_goal_joins_the_others() {
    let (_folder, mut driver) = opened("S.5.G\n..7..");
    driver.press("i j*2 s j*2 g").shows("--start 5").shows("--goal G").shows("--goal 7");
    let ends = &driver.app.document.ends;
    assert_eq!((ends.start, ends.goals.len()), (Some(Point::new(2, 0)), 2));
}

#[test]
fn with_no_clear_legend_the_panel_asks() {
    let (_folder, mut driver) = opened("255,255,0\n255,0,0");
    driver.shows("Say what each value is").shows("Set each value").lacks("guess");
}
