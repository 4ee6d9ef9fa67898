//! The README, the changelog and the pages in `docs/` are true, linked together, and short.

mod examples;
mod page;
#[path = "../../screen/terminal.rs"]
#[allow(dead_code, reason = "the tests of the screen use the rest")]
mod terminal;

use std::fs;
use std::path::Path;

use page::{Page, ROOT};

use crate::Folder;
use crate::manual::commands;

const GUIDES: usize = 7;
const MOST_WORDS_IN_A_GUIDE: usize = 900;
const MOST_LINES_IN_THE_README: usize = 100;

#[test]
fn the_guides_and_the_readme_are_short() {
    let guides = Page::all_in("docs");
    assert_eq!(guides.len(), GUIDES, "any other page belongs in docs/reference");
    for guide in guides {
        let words = guide.text.split_whitespace().count();
        assert!(words <= MOST_WORDS_IN_A_GUIDE, "{} has {words} words", guide.name);
    }
    let lines = Page::named("README.md").text.lines().count();
    assert!(lines <= MOST_LINES_IN_THE_README, "the README has {lines} lines");
}

#[test]
fn every_link_and_anchor_resolves() {
    for page in Page::all() {
        for (file, anchor) in page.links() {
            assert!(file.is_file(), "{} links to {}", page.name, file.display());
            if let Some(anchor) = anchor {
                let anchors = Page::named(file.to_str().unwrap()).anchors();
                let is_there = anchors.iter().any(|other| other == anchor);
                assert!(is_there, "{} links to {}#{anchor}", page.name, file.display());
            }
        }
    }
}

#[test]
fn the_readme_leads_to_every_page_and_each_picture_is_shown() {
    let linked = |pages: &[Page]| {
        let links = pages.iter().flat_map(Page::links);
        Vec::from_iter(links.filter_map(|(file, _)| file.canonicalize().ok()))
    };
    let (from_readme, from_any) = (linked(&[Page::named("README.md")]), linked(&Page::all()));
    for page in Page::all().iter().filter(|page| page.name != "README.md") {
        let file = page.path().canonicalize().unwrap();
        assert!(from_readme.contains(&file), "the README has no link to {}", page.name);
    }
    for picture in fs::read_dir(Path::new(ROOT).join("docs/pictures")).unwrap() {
        let file = picture.unwrap().path().canonicalize().unwrap();
        assert!(from_any.contains(&file), "no page shows {}", file.display());
    }
}

/// Each word of a text that begins with two hyphens and a letter.
fn flags(text: &str) -> Vec<&str> {
    let words = text.split(|letter: char| !letter.is_ascii_lowercase() && letter != '-');
    words.filter(|word| word.starts_with("--") && word.contains(char::is_alphabetic)).collect()
}

#[test]
fn the_pages_and_the_help_have_the_same_flags() {
    let folder = Folder::with(&[]);
    let help = |command: String| folder.run(&format!("{command} --help")).stdout;
    let help = String::from_iter(commands(&folder).into_iter().chain([String::new()]).map(help));
    let real = flags(&help);
    assert!(real.contains(&"--diagonal"), "{help}");

    let reference = String::from_iter(Page::all_in("docs/reference").into_iter().map(|it| it.text));
    let documented = flags(&reference);
    let missing = Vec::from_iter(real.iter().filter(|flag| !documented.contains(flag)));
    assert!(missing.is_empty(), "the reference lacks {missing:?}");

    for page in Page::all() {
        for flag in page.text.lines().filter(|line| !line.contains("cargo ")).flat_map(flags) {
            assert!(real.contains(&flag), "{} has {flag}, which no command takes", page.name);
        }
    }
}

#[test]
fn the_reference_has_every_field_of_the_json() {
    let folder = Folder::with(&[
        ("maze.txt", "S.G\n"),
        ("cells.txt", "0,0 1,0 2,0\n"),
        ("maze.scen", "0 maze.txt 3 1 0 0 2 0 2\n"),
    ]);
    for (page, command, object) in [
        ("commands", "solve maze.txt", ""),
        ("commands", "bench maze.scen", ""),
        ("check", "check maze.txt --path cells.txt", ""),
        ("marking", "mark maze.txt cells.txt", "/answers/0"),
    ] {
        let text = Page::named(&format!("docs/reference/{page}.md")).text;
        let json = folder.run(&format!("{command} --format json")).exits(0).json();
        for field in json.pointer(object).unwrap().as_object().unwrap().keys() {
            assert!(text.contains(&format!("`{field}`")), "{page}.md lacks `{field}` of {command}");
        }
    }
}
