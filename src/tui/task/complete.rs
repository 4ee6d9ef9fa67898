//! File names as they are typed: Tab completion, and `~`.

use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

/// The usual file systems of Windows and macOS take a name in either case.
const IGNORES_CASE: bool = cfg!(any(windows, target_os = "macos"));

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    /// What was typed, and as much more as all matches share.
    pub text: String,
    /// The matching names, in order.
    pub matches: Vec<String>,
}

pub fn complete(typed: &str) -> Completion {
    let (folder, stem) = typed.split_at(typed.rfind(is_separator).map_or(0, |slash| slash + 1));
    let entries = expand_home(Path::new(if folder.is_empty() { "." } else { folder })).read_dir();
    let mut matches: Vec<String> = (entries.into_iter().flatten().flatten())
        .filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let is_hidden = name.starts_with('.') && stem.is_empty();
            (folded(&name).starts_with(&folded(stem)) && !is_hidden).then(|| {
                if entry.path().is_dir() { format!("{name}{MAIN_SEPARATOR}") } else { name }
            })
        })
        .collect();
    matches.sort_by_cached_key(|name| folded(name));
    // In a sorted list, what the ends share is what all share.
    let shared = matches.first().zip(matches.last()).map_or(stem.to_owned(), |(first, last)| {
        first
            .chars()
            .zip(last.chars())
            .take_while(|&(a, b)| fold(a) == fold(b))
            .map(|(a, _)| a)
            .collect()
    });
    Completion { text: format!("{folder}{shared}"), matches }
}

fn fold(letter: char) -> char {
    letter.to_lowercase().next().filter(|_| IGNORES_CASE).unwrap_or(letter)
}

fn folded(name: &str) -> Vec<char> {
    name.chars().map(fold).collect()
}

/// No shell stands between the prompt and the file, so `~` is expanded here.
pub fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}
