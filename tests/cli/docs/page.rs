//! As much of Markdown as the pages use.

use std::fs;
use std::path::{Path, PathBuf};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Page {
    /// Its path from the root of the project.
    pub name: String,
    pub text: String,
}

/// A fenced block of code.
pub struct Block<'a> {
    /// The words between the last block and this one.
    pub lead: &'a str,
    pub language: &'a str,
    pub body: &'a str,
}

impl Page {
    pub fn named(name: &str) -> Self {
        let text = fs::read_to_string(Path::new(ROOT).join(name)).expect(name);
        Self { name: name.to_owned(), text }
    }

    pub fn all_in(folder: &str) -> Vec<Self> {
        let entries = fs::read_dir(Path::new(ROOT).join(folder)).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let pages = names.filter(|name| name.ends_with(".md"));
        pages.map(|name| Self::named(&format!("{folder}/{name}"))).collect()
    }

    pub fn all() -> Vec<Self> {
        let at_root = ["README.md", "CHANGELOG.md"].map(Self::named);
        at_root
            .into_iter()
            .chain(["docs", "docs/reference"].into_iter().flat_map(Self::all_in))
            .collect()
    }

    pub fn path(&self) -> PathBuf {
        Path::new(ROOT).join(&self.name)
    }

    /// The text between the blocks of code.
    fn prose(&self) -> impl Iterator<Item = &str> {
        self.text.split("```").step_by(2)
    }

    pub fn blocks(&self) -> impl Iterator<Item = Block<'_>> {
        self.prose().zip(self.text.split("```").skip(1).step_by(2)).map(|(lead, block)| {
            let (language, body) = block.split_once('\n').unwrap();
            Block { lead: lead.trim_end(), language, body }
        })
    }

    /// The file and the anchor of each link and picture, except those on the web.
    pub fn links(&self) -> Vec<(PathBuf, Option<&str>)> {
        let targets = self.prose().flat_map(|text| {
            let links = text.split("](").skip(1).map(|rest| rest.split_once(')'));
            links.chain(text.split("src=\"").skip(1).map(|rest| rest.split_once('"')))
        });
        let targets = targets.map(|parts| parts.unwrap().0).filter(|to| !to.starts_with("https:"));
        Vec::from_iter(targets.map(|target| match target.split_once('#') {
            Some(("", anchor)) => (self.path(), Some(anchor)),
            Some((file, anchor)) => (self.path().with_file_name(file), Some(anchor)),
            None => (self.path().with_file_name(target), None),
        }))
    }

    /// The anchors that GitHub gives the headings.
    pub fn anchors(&self) -> Vec<String> {
        let headings = self.prose().flat_map(str::lines).filter(|line| line.starts_with('#'));
        Vec::from_iter(headings.map(|heading| {
            let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
            words.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
        }))
    }
}
