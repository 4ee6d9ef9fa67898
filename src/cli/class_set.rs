//! A folder with a question, a sheet and a key for each student.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use super::files::{name_of, open_input};
use super::output;
use crate::export::{self, Options, Subject};
use crate::formats::{self, Map, ReadOptions, Student};
use crate::picture::ShownNumbers;
use crate::planning::Exercise;
use crate::scene::{Overlay, Theme, words};

/// The part of a class set that `mark` reads.
pub const QUESTIONS: &str = "questions";

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum SheetFormat {
    #[default]
    Png,
    Svg,
    Md,
}

pub struct ClassSet<'a> {
    pub exercise: &'a Exercise,
    pub seed: u64,
    pub folder: &'a Path,
    pub format: SheetFormat,
    pub theme: Theme,
}

impl ClassSet<'_> {
    /// Nothing is written until every question has been made.
    pub fn write(&self, list: &Path) -> Result<()> {
        let students = open_input(list).map_err(Into::into).and_then(formats::read_class_list);
        let students = students.with_context(|| name_of(list))?;
        let progress = output::progress(2 * students.len() as u64);
        let (mut maps, mut plain) = (Vec::<Map>::new(), 0);
        for student in progress.wrap_iter(students.iter()) {
            let made = self.exercise.make(self.seed_of(student), |map| maps.contains(map))?;
            self.check_unchanged(student, &made.map, list)?;
            plain += usize::from(made.lacks_improvement);
            maps.push(made.map);
        }
        for part in [QUESTIONS, "sheets", "keys"].map(|part| self.folder.join(part)) {
            fs::create_dir_all(&part).with_context(|| format!("cannot make {}", part.display()))?;
        }
        for (student, map) in progress.wrap_iter(students.iter().zip(&maps)) {
            let sheet = Options { step: Some(0), figure: true, ..Options::default() };
            let key = Options { step: None, numbers: Some(ShownNumbers::All), ..sheet };
            let sheet_options = [sheet, sheet, key, key];
            for (path, options) in self.files(student).iter().zip(sheet_options) {
                export::export(path, &self.subject(map, student, options), || true)?;
            }
        }
        let blank = Options { step: Some(0), ..Options::default() };
        let subject = self.subject(&maps[0], &students[0], blank);
        export::export(&self.folder.join("answer.csv"), &subject, || true)?;
        drop(progress);

        if plain > 0 {
            output::note(format_args!("in {plain} of the questions {NO_IMPROVEMENT}"));
        }
        let (count, folder) = (words::count(students.len(), "student"), self.folder.display());
        output::note(format_args!("{folder} has a question, a sheet and a key for {count}"));
        Ok(())
    }

    /// It depends on no other name, so that a student can join the class late. The hash is FNV-1a.
    fn seed_of(&self, student: &Student) -> u64 {
        let bytes = self.seed.to_le_bytes().into_iter().chain(student.stem.bytes());
        bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    }

    /// The question, the sheet, the key, and the key's table.
    fn files(&self, student: &Student) -> [PathBuf; 4] {
        let paper = match self.format {
            SheetFormat::Png => "png",
            SheetFormat::Svg => "svg",
            SheetFormat::Md => "md",
        };
        [(QUESTIONS, "txt"), ("sheets", paper), ("keys", paper), ("keys", "csv")].map(
            |(part, extension)| {
                self.folder.join(part).join(format!("{}.{extension}", student.stem))
            },
        )
    }

    /// A question may have been handed out, and its answer cannot be marked without it.
    fn check_unchanged(&self, student: &Student, map: &Map, list: &Path) -> Result<()> {
        let files = self.files(student);
        for file in files.iter().chain([&self.folder.join("answer.csv")]) {
            export::protect_inputs(file, [list])?;
        }
        let old = || formats::open(&files[0], &ReadOptions::default());
        ensure!(
            !files[0].exists() || old().is_ok_and(|old| old.map() == map),
            "{} is another question, which may have been handed out; give -o a new folder, or \
             delete this one",
            files[0].display()
        );
        Ok(())
    }

    fn subject<'a>(&self, map: &'a Map, student: &'a Student, options: Options) -> Subject<'a> {
        Subject {
            map,
            settings: map.settings().unwrap_or_default(),
            versus: None,
            theme: self.theme,
            overlay: if options.step.is_some() { Overlay::None } else { Overlay::Explored },
            options,
            given: None,
            student: Some(&student.name),
        }
    }
}

pub const NO_IMPROVEMENT: &str =
    "no open cell gets a better parent; a higher --exercise makes that likelier";

/// The files of a folder in order of name, without those that a system or a spreadsheet hides.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut files = Vec::new();
    for entry in entries.with_context(|| format!("cannot read {}", folder.display()))? {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_hidden = name.starts_with(['.', '~'])
            || ["thumbs.db", "desktop.ini", "__macosx"].contains(&&*name);
        files.extend((!is_hidden).then(|| entry.path()));
    }
    files.sort();
    Ok(files)
}
