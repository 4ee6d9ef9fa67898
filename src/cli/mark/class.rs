//! Which answers there are, and whose question each is for.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::cli::class_set::{QUESTIONS, files_in};
use crate::formats::file_stem;

/// The students of a class set, each with the file of their question.
pub struct Class(pub Vec<(String, PathBuf)>);

impl Class {
    /// `folder` is a class set, or any folder of questions that are named after their students.
    pub fn open(folder: &Path) -> Result<Self> {
        let inner = folder.join(QUESTIONS);
        let files = files_in(if inner.is_dir() { &inner } else { folder })?.into_iter();
        let questions = files.filter(|file| file.extension().is_some_and(|ending| ending == "txt"));
        let class = Vec::from_iter(questions.map(|file| (stem(file.file_stem()), file)));
        ensure!(
            !class.is_empty(),
            "{} holds no questions; give a question's file, or the folder that `generate --class` made",
            folder.display()
        );
        Ok(Self(class))
    }

    /// The student whose name is in that of the file or, failing that, of its folder. A course's
    /// website may have added to the name, turned it round, or closed its gaps.
    pub fn author(&self, answer: &Path) -> Result<&(String, PathBuf)> {
        for label in [answer.file_stem(), answer.parent().and_then(Path::file_name)].map(stem) {
            if let Some(student) = self.0.iter().find(|(name, _)| *name == label) {
                return Ok(student);
            }
            let named = Vec::from_iter(self.0.iter().filter(|(name, _)| is_named(name, &label)));
            // `ann-lee` is not meant where `mary-ann-lee` is named.
            let is_part =
                |name: &str| named.iter().any(|(other, _)| other != name && is_named(name, other));
            match Vec::from_iter(named.iter().filter(|(name, _)| !is_part(name)))[..] {
                [] => {}
                [student] => return Ok(student),
                [(one, _), (other, _), ..] => {
                    bail!(
                        "the file's name fits both {one} and {other}; rename it after one of them"
                    )
                }
            }
        }
        bail!("the file's name has no student's name in it; rename it like {}.csv", self.0[0].0)
    }
}

fn stem(name: Option<&std::ffi::OsStr>) -> String {
    file_stem(&name.unwrap_or_default().to_string_lossy())
}

/// Whether whole words of `label` spell `name`, perhaps with its last names first.
fn is_named(name: &str, label: &str) -> bool {
    let (name, words) = (Vec::from_iter(name.split('-')), Vec::from_iter(label.split('-')));
    let mut spellings =
        (0..name.len()).map(|first| name[first..].concat() + &name[..first].concat());
    spellings.any(|spelling| {
        (1..=name.len())
            .flat_map(|length| words.windows(length))
            .any(|run| run.concat() == spelling)
    })
}

/// A folder stands for its files, and for those of the folders in it.
pub fn answer_files(given: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let inside = |paths: Vec<PathBuf>| -> Result<Vec<PathBuf>> {
        let each = paths
            .into_iter()
            .map(|path| if path.is_dir() { files_in(&path) } else { Ok(vec![path]) });
        Ok(each.collect::<Result<Vec<_>>>()?.concat())
    };
    let files = inside(inside(given.to_vec())?)?;
    ensure!(!files.is_empty(), "there are no answers in {}", given[0].display());
    Ok(files)
}
