//! Pasted text.

use super::*;

impl Driver {
    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Message::Paste(text.to_owned()))
    }
}

#[test]
fn a_pasted_map_opens_and_can_be_undone() {
    for text in ["S#\n.G\n", "S#\r.G", "S#\r\n.G\r\n", "[[0, 1], [0, 0]]"] {
        let mut driver = Driver::with_map("...");
        assert_eq!(driver.press("w").paste(text).shows("pasted map").rows(), ".# ..", "{text:?}");
        assert_eq!(driver.press("u").rows(), "#..");
    }
}

#[test]
fn a_pasted_map_of_unknown_symbols_opens_with_its_legend() {
    let mut driver = Driver::with_map("...");
    driver.paste("WWWWW\nW___W\nWWWWW").shows("A guess at the legend");
    assert_eq!(driver.rows(), "##### #...# #####");
    assert_eq!(driver.press("j 4 Enter").rows(), "##### #444# #####");
    driver.press("i").shows("--cost _=4");
}

#[test]
fn any_other_paste_changes_nothing_and_says_so() {
    for text in
        ["docs\r", "", "12,7", "101", "ls -l\ncd ..\n", "..\n.\u{1b}\n", "hello\nworld\nagain"]
    {
        let mut driver = Driver::with_map(".#5");
        assert_eq!(driver.paste(text).shows("nothing changed").rows(), ".#5", "{text:?}");
        driver.press("u").shows("Nothing to undo");
    }
    assert!(!Driver::with_map("..").press("w q").paste("y").has_quit);
}

#[test]
fn in_a_prompt_a_paste_is_text_and_does_not_confirm() {
    let mut driver = Driver::with_map("...");
    driver.press("f a").paste("b\tc\rd.txt\r").shows("Open: ab c d.txt");
    driver.paste(&"x".repeat(5000)).shows("too long").shows("Open: ab c d.txt");
}

/// A map whose name has a space, and the ways in which terminals write that when it is dropped.
fn dropped_file() -> (tempfile::TempDir, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let name = folder.path().join("my maze.txt").display().to_string();
    std::fs::write(&name, "S#\n.G\n").unwrap();
    let own = if cfg!(windows) { format!("& '{name}'") } else { name.replace(' ', "\\ ") + " " };
    (folder, vec![format!("'{name}' "), format!("\"{name}\""), own, name])
}

#[test]
fn a_dropped_file_opens_on_the_map_and_at_the_prompt() {
    let (_folder, names) = dropped_file();
    for name in names {
        Driver::with_map("...").paste(&name).shows("Opened my maze.txt");
        Driver::with_map("...").press("f").paste(&name).press("Enter").shows("Opened my maze.txt");
    }
}

#[test]
fn a_name_in_quotes_is_saved_and_exported_without_them() {
    let folder = tempfile::tempdir().unwrap();
    for (key, name, flags) in [("s", "a b.txt", ""), ("x", "a b.svg", " --figure")] {
        let (path, mut driver) = (folder.path().join(name), Driver::with_map("S.G"));
        driver.press(key);
        for character in format!("\"{}\"{flags}", path.display()).chars() {
            driver.key(KeyCode::Char(character).into());
        }
        driver.press("Enter");
        assert!(path.is_file(), "{}", driver.text());
    }
}
