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
