//! Expanding `*` and `?` in the names of files, which the shells of Windows leave to the program.

use std::ffi::{OsStr, OsString};

use clap::{Arg, ArgMatches, Command, ValueHint};
use glob::MatchOptions;

/// The arguments as a Unix shell would have given them. Only the names of files are expanded,
/// since PowerShell drops the quotes of `--walls '*'`.
pub fn expand(command: &Command, words: Vec<OsString>) -> Vec<OsString> {
    let Ok(matches) = command.clone().try_get_matches_from(&words) else { return words };
    let names = file_names(command, &matches);
    let expand = |word: OsString| {
        names.contains(&&*word).then(|| matching(&word)).flatten().unwrap_or_else(|| vec![word])
    };
    words.into_iter().flat_map(expand).collect()
}

fn file_names<'a>(command: &Command, matches: &'a ArgMatches) -> Vec<&'a OsStr> {
    if let Some((name, matches)) = matches.subcommand()
        && let Some(command) = command.find_subcommand(name)
    {
        return file_names(command, matches);
    }
    let is_path = |argument: &&Arg| {
        use ValueHint::{AnyPath, DirPath, FilePath};
        matches!(argument.get_value_hint(), AnyPath | DirPath | FilePath)
    };
    let paths = command.get_arguments().filter(is_path);
    paths.filter_map(|argument| matches.get_raw(argument.get_id().as_str())).flatten().collect()
}

/// The files that match a pattern, in order. `None` if it is no pattern, or if there are none.
fn matching(word: &OsStr) -> Option<Vec<OsString>> {
    // Brackets are ordinary characters in a Windows name.
    let pattern = word.to_str().filter(|word| word.contains(['*', '?']))?.replace('[', "[[]");
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let files = Vec::from_iter(glob::glob_with(&pattern, options).ok()?.flatten().map(Into::into));
    (!files.is_empty()).then_some(files)
}
