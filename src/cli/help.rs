//! The shape of the help: `--help` explains every flag under a heading, and `-h` only names them.

use clap::{Arg, ArgAction, Command};

/// `-h` fits a terminal of 80 columns and 24 rows.
const WIDTH: usize = 80;
/// The heading of the flags that only their own command has.
const OWN: &str = "Options";
const OF_SOLVER: [&str; 6] =
    ["function", "arguments", "x-y", "wall-value", "floor-value", "returns"];
/// These only turn off what a map was saved with, and so are left to `--help`.
const UNDOING: [&str; 3] = ["no-smooth", "no-links", "no-every-goal"];
/// Each heading, with the long names of its flags.
const GROUPS: [(&str, &str); 4] = [
    (
        "Map",
        "size seed generator density solvable start goal walls free cost lines invert threshold \
         cell-size layer level",
    ),
    (
        "Rules",
        "diagonal step-costs turn-cost facing preset agent-size radius smooth no-smooth inflation \
         portal link no-links wrap",
    ),
    ("Search", "algorithm heuristic weight order ties stop reopen"),
    (
        "Output",
        "output format theme cell-names overlay versus step numbers figure seconds graphics no-mouse \
         range every-goal no-every-goal",
    ),
];

/// `program` and each of its subcommands with their help arranged.
pub fn arranged(program: Command) -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let program = program.disable_version_flag(true).arg(version.help("Print the version"));
    let program = program.mut_arg("map", |map| map.hide_short_help(true));
    let program = program.mut_subcommands(|command| {
        let example = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        arrange(command, &format!("\n{example}\n\n--help explains each flag."))
    });
    arrange(program, "Without a command, it opens the screen. --help explains each flag.")
}

/// `ending` is the last thing that `-h` says.
fn arrange(command: Command, ending: &str) -> Command {
    let command = command.mut_args(|flag| match flag.get_long().map(heading) {
        Some(heading) => flag.help_heading(heading).hide_short_help(true),
        None => flag,
    });
    let headings = GROUPS.iter().map(|&(heading, _)| heading).chain([OWN]);
    let overview: String = headings.map(|heading| names_under(&command, heading)).collect();
    let example = command.get_after_help().cloned().unwrap_or_default();
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let help = help.help("Print this help, or with -h a summary").help_heading(OWN);
    (command.disable_help_flag(true).arg(help.hide_short_help(true)))
        .after_long_help(example)
        .after_help(overview + ending)
}

fn heading(long_name: &str) -> &'static str {
    let group = GROUPS.iter().find(|(_, names)| names.split(' ').any(|name| name == long_name));
    group.map_or(OWN, |&(heading, _)| heading)
}

/// A heading with its flags' names after it, or nothing if the command has none of them.
fn names_under(command: &Command, heading: &str) -> String {
    // On the screen, the flags that describe a function only go with `--solver`, which is listed.
    let is_detail = |flag: &Arg| {
        command.has_subcommands() && flag.get_long().is_some_and(|name| OF_SOLVER.contains(&name))
    };
    let is_undoing = |flag: &Arg| flag.get_long().is_some_and(|name| UNDOING.contains(&name));
    let flags = command.get_arguments().filter(|flag| {
        flag.get_help_heading() == Some(heading) && !is_detail(flag) && !is_undoing(flag)
    });
    let names = Vec::from_iter(flags.filter_map(Arg::get_long).map(|name| format!("--{name}")));
    if names.is_empty() {
        return String::new();
    }
    let label = format!("{:9}", format!("{heading}:"));
    let options =
        textwrap::Options::new(WIDTH).initial_indent(&label).subsequent_indent("         ");
    textwrap::fill(&names.join(" "), options.word_splitter(textwrap::WordSplitter::NoHyphenation))
        + "\n"
}
