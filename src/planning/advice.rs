//! The flags that say how to read a map, which the library's errors leave to the program.

use std::{collections::HashSet, fmt};

pub use super::shell::shell_word;
use crate::formats::words::{MOST_LISTED, list, quote};
use crate::formats::{Meaning, Opened, ReadError, ReadErrorKind, ReadOptions, Remedy, Value};
use crate::grid::Cell;

/// What `--cost` takes to read each number as its cell's cost.
pub const AS_WRITTEN: &str = "as-written";
/// More walls than this are left out, since naming only the floor makes them walls.
const MOST_WALLS: usize = 12;

/// The legend flags that give a file's values their meanings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegendFlags {
    named: Vec<(Meaning, String)>,
    costs_as_written: bool,
}

/// A value with the meaning that it is to have.
struct Entry<'a> {
    value: &'a Value,
    meaning: Meaning,
    /// Whether that takes a flag.
    is_named: bool,
}

impl LegendFlags {
    /// The flags under which `values` mean what they now do.
    pub fn of(values: &[Value]) -> Self {
        Self::after_change(values, None)
    }

    /// The same, but the value with this index gets a new meaning.
    pub fn after_change(values: &[Value], change: Option<(usize, Meaning)>) -> Self {
        let mut all = Vec::from_iter(values.iter().map(|value| Entry::new(value, values, change)));
        let named = |all: &[Entry], meaning| {
            all.iter().filter(|entry| entry.meaning == meaning && entry.is_named).count()
        };
        let (has_floor, has_goal) =
            (named(&all, Meaning::Floor) > 0, named(&all, Meaning::Goal) > 0);
        let costs_as_written = values.iter().any(Value::is_written);
        if has_floor && named(&all, Meaning::Wall) > MOST_WALLS && !costs_as_written {
            // A symbol may have a usual meaning, and so must be named.
            all.retain(|&Entry { value, meaning, .. }| {
                let name = value.name();
                meaning != Meaning::Wall
                    || name.chars().count() == 1
                    || name == "space"
                    || name.starts_with('#')
                    || value.is_level_ground
                    || change.is_some_and(|(index, _)| values[index].name() == name)
            });
        }
        // Naming only the floor would make walls of the costs, and naming a goal replaces the others.
        let is_floor_alone = has_floor && named(&all, Meaning::Wall) == 0 && !costs_as_written;
        all.retain(|entry| match entry.meaning {
            Meaning::Cost(_) => entry.is_named || is_floor_alone && entry.value.name().len() == 1,
            Meaning::Goal => has_goal,
            _ => entry.is_named,
        });
        let mut seen = HashSet::new();
        let named = all.iter().flat_map(|&Entry { value, meaning, .. }| {
            let has_cost = meaning.is_endpoint() && value.under != Cell::FREE;
            let under = has_cost.then_some(Meaning::Cost(value.under));
            under.into_iter().chain([meaning]).map(|meaning| (meaning, value.name()))
        });
        let named = named.filter(|&it| seen.insert(it)).map(|(it, name)| (it, name.to_owned()));
        Self { named: named.collect(), costs_as_written }
    }

    /// `options` with this legend in place of what they say of `values`.
    pub fn apply(&self, options: &ReadOptions, values: &[Value]) -> ReadOptions {
        let with = |options: ReadOptions, (meaning, name): &(Meaning, String)| {
            options.with(*meaning, name)
        };
        let options = self.named.iter().fold(options.clone().without_legend_for(values), with);
        if self.costs_as_written { options.costs_as_written(true) } else { options }
    }

    /// Each flag with its value, as a shell takes them.
    pub fn flags(&self) -> Vec<String> {
        let names =
            |meaning| self.named.iter().filter(move |it| it.0 == meaning).map(|it| it.1.clone());
        let mut costs = Vec::from_iter(self.named.iter().filter_map(|(meaning, name)| {
            if let Meaning::Cost(cost) = meaning { Some((cost, name)) } else { None }
        }));
        costs.sort_by_key(|&(cost, _)| cost);
        let costs = costs.iter().map(|(cost, name)| format!("{name}={cost}"));
        let costs = self.costs_as_written.then(|| AS_WRITTEN.to_owned()).into_iter().chain(costs);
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

impl<'a> Entry<'a> {
    /// One of `values`, after the change.
    fn new(value: &'a Value, values: &[Value], change: Option<(usize, Meaning)>) -> Self {
        let (old, is_named) = (value.meaning(), !value.is_usual() && !value.is_written());
        let (meaning, is_named) = match change.map(|(index, new)| (&values[index], new)) {
            Some((changed, new)) if std::ptr::eq(changed, value) => (new, true),
            // A level may have several values of one name, which a flag cannot tell apart.
            Some((changed, new))
                if changed.is_like(value) && !new.is_endpoint() && !old.is_endpoint() =>
            {
                (new, true)
            }
            Some((_, Meaning::Start)) if old == Meaning::Start => {
                (Meaning::of(value.under), is_named)
            }
            _ => (old, is_named),
        };
        // Named as floor, a level's ground would open the walls under it.
        let is_ground = meaning == Meaning::Floor && value.is_level_ground;
        Self {
            value,
            meaning: if is_ground { Meaning::Cost(Cell::FREE) } else { meaning },
            is_named,
        }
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
        Remedy::CostsAsWritten => format!("--cost {AS_WRITTEN}"),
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

/// The most common values, each with some words after it. Those read as written are left out.
fn listed(values: &[Value], words: impl Fn(&Value) -> String) -> String {
    list(
        values
            .iter()
            .filter(|value| !value.is_written())
            .map(|value| format!("{} {}", quote(value.name()), words(value))),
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
    let offers_costs = error.remedies().iter().any(|(it, _)| *it == Remedy::CostsAsWritten);
    let advice = match error.kind() {
        ReadErrorKind::Values if error.has_guess() => {
            let command = format!("{command} {}", LegendFlags::of(error.values()));
            let meanings = listed(error.values(), |value| format!("is {}", noun(value.meaning())));
            format!("; if {meanings}, this opens the file: {}", command.trim_start())
        }
        ReadErrorKind::Values if error.values().len() > MOST_WALLS && offers_costs => {
            "; or say what they are with --walls VALUES, --free VALUES or --cost VALUE=N".to_owned()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats;

    /// The flags after each value in turn is given its meaning, as the legend's panel does it.
    fn tuned(file: &str, mut options: ReadOptions, changes: &[(&str, Meaning)]) -> String {
        let values =
            |options: &_| formats::read(file.as_bytes(), options).unwrap().values().to_vec();
        for &(name, meaning) in changes {
            let values = values(&options);
            let index = values.iter().position(|value| value.name() == name).unwrap();
            options =
                LegendFlags::after_change(&values, Some((index, meaning))).apply(&options, &values);
        }
        LegendFlags::of(&values(&options)).to_string()
    }

    fn cost(text: &str) -> Meaning {
        Meaning::Cost(text.parse().unwrap())
    }

    #[test]
    fn a_cost_that_names_nothing_yet_outlives_a_change_to_another() {
        let options = ReadOptions::default().with(cost("50"), "L").with(cost("2"), "m");
        let values = formats::read(&b"#.m\n#.."[..], &options).unwrap().values().to_vec();
        let mud = values.iter().position(|value| value.name() == "m").unwrap();
        let flags = LegendFlags::after_change(&values, Some((mud, cost("0.5"))));
        let edited = formats::read(&b"#.m\n#.L"[..], &flags.apply(&options, &values)).unwrap();
        assert_eq!(LegendFlags::of(edited.values()).to_string(), "--cost m=0.5,L=50");
    }

    #[test]
    fn numbers_that_are_read_as_written_take_one_flag() {
        let options = ReadOptions::default().costs_as_written(true);
        let changes = [("20", cost("0.5")), ("30", Meaning::Start), ("40", Meaning::Start)];
        assert_eq!(
            tuned("10,20,0\n30,40,50\n", options, &changes),
            "--cost as-written,20=0.5,30=30,40=40 --start 40"
        );
    }

    #[test]
    fn a_class_is_tuned_as_a_whole_and_never_becomes_a_bridge() {
        let tile = |id, cost| {
            let property = format!(r#"<property name="cost" value="{cost}"/>"#);
            format!(r#"<tile id="{id}" class="Mud"><properties>{property}</properties></tile>"#)
        };
        let file = format!(
            r#"<map width="2" height="1"><tileset firstgid="1">{}{}</tileset>
               <layer name="Ground" width="2" height="1"><data encoding="csv">1,2</data></layer></map>"#,
            tile(0, 3),
            tile(1, 4)
        );
        let changes = [("Mud", cost("12")), ("Mud", Meaning::Floor)];
        assert_eq!(tuned(&file, ReadOptions::default(), &changes[..1]), "--cost Mud=12");
        assert_eq!(tuned(&file, ReadOptions::default(), &changes), "--cost Mud=1");
    }
}
