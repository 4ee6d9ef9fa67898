//! A map's file is saved by another program.

use std::fs;

use super::pathlight_in;

#[test]
fn the_screen_follows_its_file_through_a_rename_a_broken_save_and_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let [file, new, own] = ["maze.txt", "maze.new", "own.txt"].map(|it| folder.path().join(it));
    fs::write(&file, "S....\n.....\n").unwrap();
    let mut terminal = pathlight_in(folder.path(), "maze.txt --goal 4,0 --diagonal never");
    terminal.shows("Cost 4 in 4 steps");

    fs::write(&new, "..#..\nS....\n").unwrap();
    fs::remove_file(&file).and_then(|()| fs::rename(&new, &file)).unwrap();
    terminal.shows("Read maze.txt again").shows("Cost 5 in 5 steps");

    fs::write(&file, "").unwrap();
    terminal.shows("cannot be read").shows("out of date").shows("Cost 5 in 5 steps");

    terminal.press("sown.txt\r").shows("Saved own.txt").press("7");
    let saved = fs::read_to_string(&own).unwrap();
    fs::write(&own, saved.replace("..#..", "..#99") + "\n").unwrap();
    terminal.shows("Replace your unsaved edits").press("y").shows("Cost 13 in 5 steps");
}
