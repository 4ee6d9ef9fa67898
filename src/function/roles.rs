//! What each parameter and global may be for. Names only put the guesses in order.

use std::cmp::Reverse;
use std::str::FromStr;

use serde_json::{Value, json};

use super::protocol::{Argument, Holds, Outline, Parameter, Signature};

/// How many guesses at one function's parameters are tried.
const MOST_GUESSES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Grid,
    /// A list of the cells that are walls.
    Walls,
    Start,
    Goal,
    /// The first or the second number of the start.
    StartNumber(usize),
    GoalNumber(usize),
    Rows,
    Columns,
    /// The same in every call.
    Given(Argument),
    Default,
}

impl FromStr for Role {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        Ok(match word {
            "grid" => Self::Grid,
            "walls" => Self::Walls,
            "start" => Self::Start,
            "goal" => Self::Goal,
            "start0" | "start1" => Self::StartNumber(usize::from(word.ends_with('1'))),
            "goal0" | "goal1" => Self::GoalNumber(usize::from(word.ends_with('1'))),
            "rows" => Self::Rows,
            "columns" => Self::Columns,
            _ => {
                Self::Given(match word.strip_prefix('=').map(|it| (it, serde_json::from_str(it))) {
                    Some((_, Ok(value))) => Argument::Value(value),
                    Some((name, Err(_))) => Argument::Name(name.to_owned()),
                    None => {
                        return Err(
                            "expected grid, walls, start, goal, start0, start1, goal0, goal1, \
                                rows, columns, or = and a JSON value or a function's name",
                        );
                    }
                })
            }
        })
    }
}

/// A name in lower case, without its underscores.
fn plain(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

fn has_any(name: &str, parts: &str) -> bool {
    let name = plain(name);
    parts.split(' ').any(|part| name.contains(part))
}

fn is_any(name: &str, words: &str) -> bool {
    words.split(' ').any(|word| plain(name) == word)
}

/// What a name suggests.
fn suggested(name: &str) -> Option<Role> {
    let is_size = !has_any(name, "cell tile block node screen win pixel start end goal");
    Some(match () {
        () if is_size && (has_any(name, "rows height") || is_any(name, "row r h n")) => Role::Rows,
        () if is_size && (has_any(name, "cols columns width") || is_any(name, "col c w m")) => {
            Role::Columns
        }
        () if is_size && has_any(name, "size dim") => Role::Rows,
        () if has_any(name, "grid maze map matri board graph world field arr lab terrain") => {
            Role::Grid
        }
        () if has_any(name, "obst wall block barrier") => Role::Walls,
        () if has_any(name, "start src source begin init origin inicio") => Role::Start,
        () if has_any(name, "goal end dest target finish stop exit fin") => Role::Goal,
        () => return None,
    })
}

/// The functions that may be the search, the likeliest first. One that is named for A* has no rival,
/// so that a working breadth-first search beside it cannot pass in its place.
pub fn candidates(outline: &Outline) -> Vec<&Signature> {
    let is_astar = |it: &Signature| has_any(&it.name, "astar estrel etoile");
    let likeness = |it: &Signature| {
        let own = it.name.rsplit('.').next().unwrap_or_default();
        let helps =
            has_any(own, "reconstr trace draw print show plot visual neighb heur main test demo");
        let searches = has_any(own, "star path search solve find route plan bfs dijk run");
        i32::from(it.has_loop) + 2 * i32::from(searches) - 4 * i32::from(helps)
    };
    let mut all = Vec::from_iter(outline.functions.iter().filter(|it| likeness(it) > 0));
    if all.iter().any(|it| is_astar(it)) {
        all.retain(|it| is_astar(it));
    }
    all.sort_by_key(|it| Reverse(likeness(it)));
    all
}

/// The likeliest roles for a function's parameters.
pub fn guesses(signature: &Signature, outline: &Outline) -> Vec<Vec<Role>> {
    use Role::{Goal, GoalNumber, Start, StartNumber};
    let parameters = &signature.parameters;
    let ends: [&[Role]; 5] = [
        &[Start, Goal],
        &[StartNumber(0), StartNumber(1), GoalNumber(0), GoalNumber(1)],
        &[Goal, Start],
        &[Start],
        &[],
    ];
    let mut all: Vec<Vec<Role>> = Vec::new();
    for grid in (0..parameters.len()).map(Some).chain([None]) {
        for (ends, skips_named, filler) in
            ends.iter().flat_map(|ends| (0..6).map(move |n| (ends, n % 2 == 0, n / 2)))
        {
            let mut left = ends.iter().cloned();
            let roles = Vec::from_iter(parameters.iter().enumerate().map(|(place, parameter)| {
                let is_named = matches!(
                    suggested(&parameter.name),
                    Some(Role::Rows | Role::Columns | Role::Walls)
                );
                match suggested(&parameter.name) {
                    _ if Some(place) == grid => Role::Grid,
                    Some(role) if is_named && skips_named && !parameter.is_optional => role,
                    _ => left.next().unwrap_or_else(|| extra(parameter, outline, filler)),
                }
            }));
            if left.next().is_none() && !all.contains(&roles) {
                all.push(roles);
            }
        }
    }
    let has_global_map = !map_globals(signature).is_empty();
    all.retain(|roles| {
        has_global_map || roles.contains(&Role::Grid) || roles.contains(&Role::Walls)
    });
    all.sort_by_key(|roles| Reverse(parameters.iter().zip(roles).map(agreement).sum::<i32>()));
    all.truncate(MOST_GUESSES);
    all
}

fn agreement((parameter, role): (&Parameter, &Role)) -> i32 {
    let whole = match role {
        Role::StartNumber(_) => &Role::Start,
        Role::GoalNumber(_) => &Role::Goal,
        role => role,
    };
    match (suggested(&parameter.name), role) {
        (Some(suggested), _) if suggested == *whole => 3,
        (_, Role::Default) => 1,
        (None, Role::Given(_)) => 0,
        (None, _) => 1 - i32::from(parameter.is_optional),
        (Some(_), _) => -1,
    }
}

/// What to pass for a parameter that has nothing to do with the case, at the `attempt`th try.
fn extra(parameter: &Parameter, outline: &Outline, attempt: usize) -> Role {
    let (name, value) = (&parameter.name, |value: Value| Argument::Value(value));
    let is_heuristic =
        |name: &str| has_any(name, "heur manhattan euclid dist") || is_any(name, "h");
    let heuristic =
        outline.functions.iter().find(|it| is_heuristic(&it.name) && !it.name.contains('.'));
    Role::Given(match (&parameter.example, heuristic) {
        _ if parameter.is_optional => return Role::Default,
        _ if has_any(name, "draw screen win surface callback canvas ctx") => Argument::StandIn,
        (Some(example), _) => example.clone(),
        (_, Some(function)) if is_heuristic(name) => Argument::Name(function.name.clone()),
        _ => [value(json!(1)), value(json!([])), Argument::StandIn][attempt].clone(),
    })
}

/// The globals that may hold the map, the likeliest first.
fn map_globals(signature: &Signature) -> Vec<(String, Role)> {
    let mut all = Vec::from_iter(signature.globals.iter().filter_map(|it| {
        let (likeness, role) = match (suggested(&it.name), &it.holds) {
            (Some(Role::Grid), Holds::Grid(_)) => (0, Role::Grid),
            (Some(Role::Grid), Holds::Unknown) => (1, Role::Grid),
            (_, Holds::Grid(_)) => (2, Role::Grid),
            (Some(Role::Grid), Holds::Other) => (3, Role::Grid),
            (Some(Role::Walls), Holds::Other | Holds::Unknown) => (3, Role::Walls),
            (None, Holds::Unknown) => (4, Role::Grid),
            _ => return None,
        };
        Some((likeness, (it.name.clone(), role)))
    }));
    all.sort_by_key(|(likeness, _)| *likeness);
    all.into_iter().map(|(_, global)| global).take(3).collect()
}

/// Each likely set of globals that holds the map and the ends, for parameters with these roles.
pub fn case_globals(signature: &Signature, roles: &[Role]) -> Vec<Vec<(String, Role)>> {
    let ends = signature.globals.iter().filter_map(|it| match (suggested(&it.name)?, &it.holds) {
        (role @ (Role::Start | Role::Goal), Holds::Other | Holds::Unknown) => {
            Some((it.name.clone(), role))
        }
        _ => None,
    });
    let (ends, maps) = (Vec::from_iter(ends), map_globals(signature));
    // A function that takes the map may still have a helper that reads the global one.
    let is_given = roles.contains(&Role::Grid) || roles.contains(&Role::Walls);
    let is_named = |(name, role): &(String, Role)| suggested(name).as_ref() == Some(role);
    let maps = maps.into_iter().filter(|global| !is_given || is_named(global)).map(|it| vec![it]);
    let maps = Vec::from_iter(maps.chain(is_given.then(Vec::new)));
    // A global with such a name may also be the value that marks an end on the map.
    let ends = if ends.is_empty() { vec![ends] } else { vec![ends, Vec::new()] };
    let with_ends = |ends: Vec<_>| maps.iter().map(move |map| [&map[..], &ends].concat());
    ends.into_iter().flat_map(with_ends).collect()
}

/// The globals that may hold the size of the map: by their names, or else by their values.
pub fn size_globals(signature: &Signature, example: Option<[usize; 2]>) -> Vec<(String, Role)> {
    let role = |name: &str, holds: &Holds| match (suggested(name), holds) {
        (Some(role @ (Role::Rows | Role::Columns)), Holds::Number(_) | Holds::Unknown) => {
            Some(role)
        }
        (None, &Holds::Number(number)) if number > 3 => {
            let place = example?.iter().position(|&side| side as i64 == number)?;
            Some([Role::Columns, Role::Rows][place].clone())
        }
        _ => None,
    };
    signature
        .globals
        .iter()
        .filter_map(|it| Some((it.name.clone(), role(&it.name, &it.holds)?)))
        .collect()
}
