//! The environment, and what differs between shells and systems.

use assert_cmd::cargo::cargo_bin_cmd;

use crate::{Folder, Ran};

#[test]
fn a_variable_sets_the_theme_unless_the_flag_does() {
    let folder = Folder::with(&[("a.txt", "S#\n.G\n")]);
    let picture = |variable: &str, flags: &str| {
        let mut command = cargo_bin_cmd!("pathlight");
        command.current_dir(folder.0.path()).env("PATHLIGHT_THEME", variable);
        command.args(["export", "a.txt", "-o", "a.svg"]).args(flags.split_whitespace());
        let notes = Ran::of(command).exits(0).stderr.clone();
        (folder.text("a.svg"), notes)
    };
    let (classic, dark) = (picture("", ""), picture("", "--theme dark"));
    assert_ne!(classic, dark);
    assert_eq!(picture("dark", ""), dark);
    assert_eq!(picture("mono", "--theme dark"), dark);
    let (unknown, note) = picture("pink", "");
    assert!(unknown == classic.0 && note.contains("PATHLIGHT_THEME") && note.contains("dark"));
}

#[test]
fn a_suggested_command_works_in_this_systems_shell() {
    let name = "Al's maze & $5.txt";
    let folder = Folder::with(&[(name, "WWWWWW\nWS^^GW\nWWWWWW\n")]);
    let program = std::path::Path::new(env!("CARGO_BIN_EXE_pathlight"));
    let run = |line: &str| {
        let (script, shell, flags): (_, _, &[&str]) = match cfg!(windows) {
            true => ("run.bat", "cmd", &["/c"]),
            false => ("run.sh", "sh", &[]),
        };
        std::fs::write(folder.0.path().join(script), line).unwrap();
        let old = std::env::var_os("PATH").unwrap();
        let folders =
            program.parent().map(Into::into).into_iter().chain(std::env::split_paths(&old));
        let mut command = std::process::Command::new(shell);
        command.args(flags).arg(script).current_dir(folder.0.path()).env_remove("SHELL");
        command.env("PATH", std::env::join_paths(folders).unwrap());
        Ran::of(command)
    };
    let typed = if cfg!(windows) { name.to_owned() } else { name.replace('$', "\\$") };
    let refusal = run(&format!("pathlight solve \"{typed}\""));
    let (_, advice) =
        refusal.exits(2).stderr.split_once("opens the file: ").expect(&refusal.stderr);
    run(advice.trim_end()).exits(0).prints("Cost 3");
}

#[cfg(windows)]
#[test]
fn wildcards_are_expanded_in_the_names_of_files_and_nowhere_else() {
    let row = "0 a.map 2 1 0 0 1 0 1\n";
    let folder = Folder::with(&[
        ("set [1]/a.map", "type octile\nheight 1\nwidth 2\nmap\n..\n"),
        ("set [1]/a.scen", row),
        ("set [1]/B.SCEN", row),
        ("maze.txt", "S*G\n...\n"),
    ]);
    folder.run("bench set?[1]\\*.scen").exits(0).prints("Matched 2 of 2");
    folder.run("solve m*.txt --walls *").exits(0).prints("Cost 2.83");
    folder.run("bench *.none").exits(2).tells("*.none");
}

#[test]
fn a_redirected_report_is_ascii_only_on_windows() {
    let ran = Folder::with(&[]).run_with_input("solve - --weight 2", "S.G\n");
    assert_eq!(ran.exits(0).stdout.is_ascii(), cfg!(windows), "{}", ran.stdout);
}
