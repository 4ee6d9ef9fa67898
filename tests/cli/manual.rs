use crate::Folder;

/// The subcommands that `--help` lists.
pub fn commands(folder: &Folder) -> Vec<String> {
    let help = folder.run("--help").stdout;
    let lines = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let entries = lines.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names = entries.filter_map(|line| line.split_whitespace().next());
    let names: Vec<String> = names.filter(|&name| name != "help").map(str::to_owned).collect();
    assert!(names.contains(&"solve".to_owned()), "{help}");
    names
}

#[test]
fn each_help_has_an_example() {
    let folder = Folder::with(&[]);
    for command in commands(&folder) {
        let ran = folder.run(&format!("{command} --help"));
        let (_, examples) = ran.exits(0).stdout.split_once("\nExample").expect(&command);
        assert!(examples.contains(&format!("pathlight {command} ")), "{examples}");
    }
}

#[test]
fn the_short_help_fits_one_screen_and_the_long_one_has_groups() {
    let folder = Folder::with(&[]);
    for command in commands(&folder).into_iter().chain([String::new()]) {
        let ran = folder.run(&format!("{command} -h"));
        let lines = Vec::from_iter(ran.exits(0).stdout.lines());
        let rows: usize = lines.iter().map(|line| line.chars().count().div_ceil(80).max(1)).sum();
        assert!(rows <= 24, "{}", ran.stdout);
    }
    let ran = folder.run("solve --help");
    ran.prints("\nMap:\n").prints("\nRules:\n").prints("\nSearch:\n").prints("\nOutput:\n");
    folder.run("--version").exits(0).prints(env!("CARGO_PKG_VERSION"));
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    let folder = Folder::with(&[]);
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        folder.run(&format!("completions {shell}")).exits(0).prints("export").prints("heuristic");
    }
    folder.run("completions dos").exits(2).tells("bash");
}

#[test]
fn one_manual_page_covers_every_command() {
    let folder = Folder::with(&[]);
    let ran = folder.run("man");
    ran.exits(0).prints(".TH pathlight 1").prints(r"\-\-heuristic");
    for command in commands(&folder) {
        ran.prints(&format!(".SH \"PATHLIGHT {}\"", command.to_uppercase()));
    }
    assert!(!ran.stdout.contains("solve(1)"), "it refers to a page that does not exist");
}
