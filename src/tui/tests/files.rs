//! Saving, opening and exporting.

use std::fs;

use tempfile::TempDir;

use super::*;

/// A folder, and the keys that type its name.
fn folder(files: &[(&str, &str)]) -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let keys = folder.path().display().to_string().replace(' ', "Space");
    (folder, keys)
}

#[test]
fn a_saved_map_opens_with_its_cells_endpoints_and_rule() {
    let (_folder, at) = folder(&[]);
    let mut driver = Driver::with_map("S#. .4G");
    driver.press(&format!("3 d s {at}/level.txt Enter")).shows("Saved").shows("level.txt · 3×2");
    let mut other = Driver::solved();
    other.press(&format!("f {at}/lev Tab Enter")).shows("Opened level.txt; u undoes it");
    assert_eq!(other.shows("diagonals past one corner").rows(), "3#. .4.");
    assert_eq!(other.app.document.ends, driver.app.document.ends);
    other.press("u").shows("with diagonal steps").shows("Cost 27.63");
}

#[test]
fn a_question_brings_its_search_and_is_saved_with_it() {
    let question = "pathlight 3\nsize: 3x1\ndiagonal: never\nalgorithm: bfs\nties: oldest\n\
                    cell-names: chess\nstart: 0,0\ngoal: 2,0\n\n...\n";
    let (folder, at) = folder(&[("q.txt", question)]);
    let mut driver = Driver::solved();
    driver.press(&format!("f {at}/q.txt Enter")).shows("Breadth-first");
    driver.press(&format!("s {at}/copy.txt Enter")).shows("Saved");
    assert_eq!(fs::read_to_string(folder.path().join("copy.txt")).unwrap(), question);
    assert_eq!(driver.press("u").app.panes.focused().settings, Default::default());
}

#[test]
fn tab_lists_the_names_that_it_cannot_choose_between() {
    let (_folder, at) = folder(&[("maze-a.txt", ""), ("maze-b.txt", ""), ("other", "")]);
    let mut driver = Driver::solved();
    driver.press(&format!("f {at}/m Tab")).shows("maze-a.txt maze-b.txt");
    assert!(driver.app.prompt().unwrap().input.value().ends_with("maze-"));
    driver.press("z Tab").shows("No file's name begins so");
}

#[test]
fn tab_ignores_case_where_the_system_does() {
    let (_folder, at) = folder(&[("Maze-a.txt", ""), ("maZe-b.txt", "")]);
    let mut driver = Driver::solved();
    driver.press(&format!("f {at}/Ma Tab"));
    let wanted = if cfg!(any(windows, target_os = "macos")) { "Maze-" } else { "Maze-a.txt" };
    assert!(driver.app.prompt().unwrap().input.value().ends_with(wanted));
}

#[test]
fn only_another_file_is_asked_about() {
    let (folder, at) = folder(&[("notes.txt", "mine")]);
    let content = || fs::read_to_string(folder.path().join("notes.txt")).unwrap();
    let mut driver = Driver::with_map("..");
    driver.press(&format!("s {at}/notes.txt Enter")).shows("Overwrite it?").press("Enter n");
    assert_eq!(content(), "mine");
    driver.press("s Up Enter y").shows("Saved").press("w s Enter").shows("Saved");
    assert!(content().ends_with("#.\n"));

    let file = fs::File::options().write(true).open(folder.path().join("notes.txt")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    driver.press("s Enter").shows("has changed on disk");
}

#[test]
fn quitting_asks_only_about_unsaved_edits() {
    assert!(Driver::solved().press("a d q").has_quit);
    assert!(Driver::solved().press("h w u q").has_quit);
    assert!(Driver::solved().press("h w C-c").has_quit);
    let mut driver = Driver::solved();
    assert!(!driver.press("h w q").shows("unsaved edits").press("q n").has_quit);
    assert!(driver.press("q y").has_quit);

    assert!(!Driver::solved().press("h w c q").has_quit);
    assert!(!Driver::solved().press("h w r r q").shows("An earlier map has unsaved").has_quit);

    let (_folder, at) = folder(&[]);
    let keys = format!("s {at}/d.txt Enter r s {at}/./d.txt Enter y u q");
    assert!(!Driver::solved().press(&keys).has_quit, "the file now holds the other map");
    assert!(Driver::solved().press(&format!("h w q s {at}/a.txt Enter q")).has_quit);
    assert!(!Driver::solved().press(&format!("h w s {at}/b.txt Enter u q")).has_quit);
    let keys = format!("s {at}/c.txt Enter c s Enter u q");
    assert!(!Driver::solved().press(&keys).has_quit, "the file now holds the cleared map");
}

#[test]
fn a_failure_says_why_and_loses_nothing() {
    let (_folder, at) =
        folder(&[("ragged.txt", "0,0,0\n0,0\n"), ("evil.txt", "[[0, 0],\n[0, \u{1b}c]]")]);
    let mut driver = Driver::with_map("S5G");
    driver.press(&format!("l 6 s {at}/none/a.txt Enter")).shows("there is no folder");
    driver.press(&format!("s {at}/a.map Enter")).shows("Moving AI");
    driver.press(&format!("s {at}/a.png Enter")).shows("pathlight export").press("Esc");
    driver.press(&format!("f {at}/ragged.txt Enter")).shows("line 2");
    driver.press(&format!("f {at}/evil.txt Enter")).shows("Line 2").lacks("\u{1b}");
    driver.press("Esc u");
    assert_eq!(driver.press("q").shows("unsaved edits").rows(), ".6.");
}

#[test]
fn an_imported_file_never_gets_another_format() {
    let (folder, at) = folder(&[("grid.txt", "0,1\n0,0\n")]);
    let mut driver = Driver::solved();
    driver.press(&format!("f {at}/grid.txt Enter")).shows("u undoes it");
    assert_ne!(driver.press("s").app.prompt().unwrap().suggestion, "grid.txt");
    driver.press(&format!("{at}/grid.txt Enter")).shows("another format");
    assert_eq!(fs::read_to_string(folder.path().join("grid.txt")).unwrap(), "0,1\n0,0\n");
}

#[test]
fn x_exports_the_search_on_screen() {
    let (folder, at) = folder(&[]);
    let mut driver = Driver::solved();
    driver.press(&format!("a .*3 x {at}/steps.csv Enter")).shows("Exported");
    let table = fs::read_to_string(folder.path().join("steps.csv")).unwrap();
    assert_eq!(table.lines().count(), 1 + 340, "all of Dijkstra's steps");
    driver.press("x a.doc Enter").shows(".png .svg .gif");
}

#[test]
fn x_exports_both_sides_at_the_step_on_screen_and_takes_flags() {
    let (folder, at) = folder(&[]);
    let mut driver = Driver::solved();
    driver
        .press(&format!("v Tab d Home .*3 x {at}/aSpaceb.svgSpace--figure Enter"))
        .shows("Exported");
    let figure = fs::read_to_string(folder.path().join("a b.svg")).unwrap();
    for part in [">A*", ">Dijkstra<", ">Step 3 of 30<", "may cut one corner", ">wall<"] {
        assert_eq!(figure.matches(part).count(), 1 + usize::from(part == ">A*"), "{part}");
    }
    driver.press("x a.pngSpace--numbersSpacek Enter").shows("invalid value 'k'");
}

#[test]
fn an_imported_file_is_not_replaced_even_in_its_own_format() {
    let (folder, at) = folder(&[("trees.map", "type octile\nheight 1\nwidth 3\nmap\n.T.\n")]);
    let mut driver = Driver::solved();
    driver.press(&format!("f {at}/trees.map Enter s")).shows("Save as: trees.txt");
    driver.press("Up Enter").shows("choose another name");
    assert!(fs::read_to_string(folder.path().join("trees.map")).unwrap().ends_with(".T.\n"));
}

#[test]
fn a_save_never_replaces_a_program() {
    let (folder, at) = folder(&[("solver.py", "print('none')")]);
    Driver::with_map("..").press(&format!("s {at}/solver.py Enter")).shows("would be lost");
    assert_eq!(fs::read_to_string(folder.path().join("solver.py")).unwrap(), "print('none')");
}

/// Other systems refuse such a name.
#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_unicode_is_saved_under_that_name() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let (folder, _) = folder(&[]);
    let path = folder.path().join(OsStr::from_bytes(b"caf\xe9.txt"));
    fs::write(&path, "pathlight 1\nsize: 2x1\n\n..\n").unwrap();
    let mut driver = Driver::with_map("..");
    driver.app.document.file = Some(crate::tui::File::saved(path.clone()));
    driver.press("w s Enter").shows("Saved").press("l 7 s Up Enter").shows("Saved");
    assert!(fs::read_to_string(&path).unwrap().ends_with("\n#7\n"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn quitting_asks_about_edits_that_the_history_has_dropped() {
    let mut driver = Driver::generated(Generator::Empty, "4096x4096", 0);
    driver.app.document.chosen_size = Some(driver.app.document.grid.size());
    assert!(!driver.press("w r*17 q").shows("too far back for u").has_quit);
}
