//! The students of a class: a name on each line, or a spreadsheet with a column of names.

use std::collections::HashSet;
use std::io::Read;

use super::source::Source;
use super::table::{self, Record};
use super::{ReadError, words::quote};

const MOST_STUDENTS: usize = 2000;
/// In bytes, which is how file systems count.
const LONGEST_NAME: usize = 200;

const WHOLE_NAMES: [&str; 6] = ["name", "fullname", "studentname", "student", "names", "students"];
const FIRST_NAMES: [&str; 4] = ["firstname", "givenname", "forename", "first"];
const LAST_NAMES: [&str; 4] = ["lastname", "surname", "familyname", "last"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Student {
    pub name: String,
    /// What their files are called, without an extension.
    pub stem: String,
}

/// `Ada O'Neil` as `ada-oneil`, which is a safe name for a file on any system.
pub(crate) fn file_stem(name: &str) -> String {
    let name = name.to_lowercase().replace(['\'', '’'], "");
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = Vec::from_iter(words).join("-");
    // Windows keeps these names for devices.
    let is_device = matches!(&*stem, "con" | "prn" | "aux" | "nul")
        || stem.len() == 4
            && matches!(stem.trim_end_matches(|c: char| c.is_ascii_digit()), "com" | "lpt");
    if is_device { stem + "-student" } else { stem }
}

pub(crate) fn read_class_list(reader: impl Read) -> Result<Vec<Student>, ReadError> {
    let text = Source::new(reader)?.into_text("a list of names in text or CSV", 1)?;
    let (mut students, mut stems) = (Vec::new(), HashSet::new());
    for (record, name) in names(&text) {
        let name = Vec::from_iter(name.split_whitespace()).join(" ");
        let stem = file_stem(&name);
        let fault = match () {
            () if stem.is_empty() || record.line().starts_with('#') => continue,
            () if stem.len() > LONGEST_NAME => {
                format!("the limit for a name is {LONGEST_NAME} bytes")
            }
            () if students.len() == MOST_STUDENTS => format!("the limit is {MOST_STUDENTS} names"),
            () if !stems.insert(stem.clone()) => format!(
                "{} is in the list twice; add an initial or a number to tell the two apart",
                quote(&name)
            ),
            () => {
                students.push(Student { name, stem });
                continue;
            }
        };
        return Err(record.error(&text, fault));
    }
    match students.is_empty() {
        true => Err(ReadError::new("the list has no names; write one on each line")),
        false => Ok(students),
    }
}

/// Under a row of titles, a name is in the columns for it. Otherwise it is the whole line.
fn names(text: &str) -> Vec<(Record<'_>, String)> {
    let titled = table::first_lines(text).find_map(|(line, below)| {
        // A title on its own is a header under any separator, and then a comma is part of a name.
        table::SEPARATORS.into_iter().find_map(|separator| {
            let header = table::records(line, separator).next()?.fields;
            let titles = Vec::from_iter(header.iter().map(|field| table::title(field)));
            let find = |known: &[&str]| titles.iter().position(|it| known.contains(&it.as_str()));
            let columns = match find(&FIRST_NAMES).zip(find(&LAST_NAMES)) {
                Some((first, last)) => vec![first, last],
                None => {
                    vec![[&WHOLE_NAMES[..], &LAST_NAMES, &FIRST_NAMES].into_iter().find_map(find)?]
                }
            };
            let rows = table::records(below, separator).filter(|record| record.fields != header);
            let name = |record: &Record| {
                Vec::from_iter(columns.iter().map(|&it| record.get(it))).join(" ")
            };
            Some(Vec::from_iter(
                rows.map(|record| (name(&record), record)).map(|(name, it)| (it, name)),
            ))
        })
    });
    titled.unwrap_or_else(|| {
        let name = |line: &str| line.replace(['"', ';'], " ").trim_matches([',', ' ']).to_owned();
        text.lines().map(|line| (Record::new(line, Vec::new()), name(line))).collect()
    })
}
