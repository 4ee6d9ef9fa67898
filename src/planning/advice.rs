//! The flags that say how to read a map, which the library's errors leave to the program.

use std::fmt;

pub use super::shell::shell_word;
use crate::formats::words::{MOST_LISTED, list, quote};
use crate::formats::{Meaning, Opened, ReadError, ReadErrorKind, ReadOptions, Remedy, Value};

/// More walls than this are left out, since naming only the floor makes them walls.
const MOST_WALLS: usize = 12;

/// The legend flags that give a file's values their meanings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegendFlags(Vec<(Meaning, String)>);

impl LegendFlags {
    /// The flags under which `values` mean what they now do.
    pub fn of(values: &[Value]) -> Self {
        Self::after_change(values, None)
    }

    /// The same, but the value with this index gets a new meaning.
    pub fn after_change(values: &[Value], change: Option<(usize, Meaning)>) -> Self {
        // Each value's meaning, and whether it takes a flag.
        let mut all =
            Vec::from_iter(values.iter().map(|it| (it.meaning(), !it.is_usual(), it.name())));
        if let Some((index, new)) = change {
            for (meaning, ..) in
                all.iter_mut().filter(|(old, ..)| new == Meaning::Start && *old == new)
            {
                *meaning = Meaning::Floor;
            }
            all[index] = (new, true, values[index].name());
        }
        let named = |all: &[(Meaning, bool, &str)], meaning| {
            all.iter().filter(|value| value.0 == meaning && value.1).count()
        };
        let (has_floor, has_goal) =
            (named(&all, Meaning::Floor) > 0, named(&all, Meaning::Goal) > 0);
        if has_floor && named(&all, Meaning::Wall) > MOST_WALLS {
            // A symbol may have a usual meaning, and so must be named.
            all.retain(|&(meaning, _, name)| {
                meaning != Meaning::Wall
                    || name.chars().count() == 1
                    || name == "space"
                    || name.starts_with('#')
                    || change.is_some_and(|(index, _)| values[index].name() == name)
            });
        }
        // Naming only the floor would make walls of the costs, and naming a goal replaces the others.
        let is_floor_alone = has_floor && named(&all, Meaning::Wall) == 0;
        all.retain(|&(meaning, is_named, name)| match meaning {
            Meaning::Cost(_) => is_named || is_floor_alone && name.len() == 1,
            Meaning::Goal => has_goal,
            _ => is_named,
        });
        Self(all.into_iter().map(|(meaning, _, name)| (meaning, name.to_owned())).collect())
    }

    /// `options` with this legend in place of their own.
    pub fn apply(&self, options: &ReadOptions) -> ReadOptions {
        let with = |options: ReadOptions, (meaning, name): &(Meaning, String)| {
            options.with(*meaning, name)
        };
        self.0.iter().fold(options.clone().without_legend(), with)
    }

    /// Each flag with its value, as a shell takes them.
    pub fn flags(&self) -> Vec<String> {
        let names =
            |meaning| self.0.iter().filter(move |it| it.0 == meaning).map(|it| it.1.clone());
        let costs = (2..=9)
            .flat_map(|cost| names(Meaning::Cost(cost)).map(move |name| format!("{name}={cost}")));
        let lists = [
            ("--walls", Vec::from_iter(names(Meaning::Wall)).join(",")),
            ("--free", Vec::from_iter(names(Meaning::Floor)).join(",")),
            ("--cost", Vec::from_iter(costs).join(",")),
        ];
        let starts = names(Meaning::Start).map(|name| ("--start", name));
        let goals = names(Meaning::Goal).map(|name| ("--goal", name));
        let all = lists.into_iter().filter(|(_, list)| !list.is_empty()).chain(starts).chain(goals);
        all.map(|(flag, value)| with_value(flag, &value)).collect()
    }
}

impl fmt::Display for LegendFlags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.flags().join(" "))
    }
}

/// A flag with its value, as a shell takes them.
fn with_value(flag: &str, value: &str) -> String {
    format!("{flag}{}{}", if value.starts_with('-') { '=' } else { ' ' }, shell_word(value))
}

fn flag(remedy: &Remedy) -> String {
    let number = |number: Option<u32>| number.map_or("N".to_owned(), |it| it.to_string());
    match remedy {
        Remedy::Legend(Meaning::Wall | Meaning::Unknown, values) => with_value("--walls", values),
        Remedy::Legend(Meaning::Floor, values) => with_value("--free", values),
        Remedy::Legend(Meaning::Cost(n), values) => with_value("--cost", &format!("{values}={n}")),
        Remedy::Legend(Meaning::Start, value) => with_value("--start", value),
        Remedy::Legend(Meaning::Goal, value) => with_value("--goal", value),
        Remedy::Lines(Some([first, last])) => format!("--lines {first}-{last}"),
        Remedy::Lines(None) => "--lines A-B".to_owned(),
        Remedy::Layer => "--layer NAME".to_owned(),
        Remedy::Level => "--level NAME".to_owned(),
        Remedy::Threshold(grey) => format!("--threshold {}", number(grey.map(u32::from))),
        Remedy::CellSize(side) => format!("--cell-size {}", number(*side)),
        Remedy::Invert => "--invert".to_owned(),
        Remedy::RowColumn => "--row-col".to_owned(),
    }
}

/// `text`, and then the flag of each remedy with its effect.
fn with_flags(text: impl fmt::Display, remedies: &[(Remedy, &str)]) -> String {
    let flags = remedies.iter().map(|(remedy, effect)| format!("; `{}` {effect}", flag(remedy)));
    crate::printable(format_args!("{text}{}", String::from_iter(flags)))
}

/// The reader's notes, with the flags that would change what they tell of.
pub fn notes(opened: &Opened) -> Vec<String> {
    opened.notes().iter().map(|note| with_flags(note, note.remedies())).collect()
}

/// The most common values, each with some words after it.
fn listed(values: &[Value], words: impl Fn(&Value) -> String) -> String {
    list(
        values.iter().map(|value| format!("{} {}", quote(value.name()), words(value))),
        MOST_LISTED,
    )
}

fn noun(meaning: Meaning) -> String {
    match meaning {
        Meaning::Wall | Meaning::Unknown => "a wall".to_owned(),
        Meaning::Floor => "floor".to_owned(),
        Meaning::Cost(cost) => format!("a cost of {cost}"),
        Meaning::Start => "the start".to_owned(),
        Meaning::Goal => "a goal".to_owned(),
    }
}

/// The error with the flags that would mend it. `command` is what comes before them.
pub fn with_advice(error: ReadError, command: &str) -> anyhow::Error {
    let advice = match error.kind() {
        ReadErrorKind::Values if error.has_guess() => {
            let command = format!("{command} {}", LegendFlags::of(error.values()));
            let meanings = listed(error.values(), |value| format!("is {}", noun(value.meaning())));
            format!("; if {meanings}, this opens the file: {}", command.trim_start())
        }
        ReadErrorKind::Values => format!(
            "; no legend is clearly right for {}: say what they are with --walls VALUES, \
             --free VALUES, --cost VALUE=N, --start VALUE or --goal VALUE, or where the grid is \
             with --lines A-B",
            listed(error.values(), |value| format!("({})", value.count()))
        ),
        _ if !error.remedies().is_empty() => String::new(),
        ReadErrorKind::Layer => {
            "; choose a layer or a list with --layer NAME, or name a level's walls with --walls NAME"
                .to_owned()
        }
        ReadErrorKind::Level => "; choose one with --level NAME".to_owned(),
        _ => return error.into(),
    };
    anyhow::anyhow!("{}{}", with_flags(&error, error.remedies()), crate::printable(advice))
}
