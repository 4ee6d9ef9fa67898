//! The header of pathlight's own format: its versions and its fields.
//!
//! Version 1 holds the size, the diagonal rule, a start and one goal. Version 2 adds the other
//! rules, further goals, the map's place in the world, and unknown cells. A map is written in
//! version 1 whenever that can hold it, so that older releases can open it.

use std::fmt::{Display, Write};
use std::str::FromStr;

use super::{Map, WriteError, sheet::Sheet};
use crate::Choice;
use crate::grid::{Body, Frame, Point, RuleError, Rules, Size};

const VERSION_1_FIELDS: [&str; 4] = ["size", "diagonal", "start", "goal"];
const VERSION_2_FIELDS: [&str; 8] =
    ["step-costs", "turn-cost", "facing", "agent-size", "radius", "smooth", "resolution", "origin"];

/// What is wrong with a line of the header.
pub(super) enum Fault {
    Key(String),
    Value(String),
}

/// The fields that have been read so far.
pub(super) struct Header {
    is_version_2: bool,
    seen: Vec<&'static str>,
    size: Option<Size>,
    rules: Rules,
    start: Option<Point>,
    goals: Vec<Point>,
    resolution: Option<f64>,
    origin: Option<[f64; 2]>,
}

impl Header {
    /// An empty header, if this release reads `version`.
    pub fn of_version(version: &str) -> Option<Self> {
        matches!(version, "1" | "2").then(|| Self {
            is_version_2: version == "2",
            seen: Vec::new(),
            size: None,
            rules: Rules::default(),
            start: None,
            goals: Vec::new(),
            resolution: None,
            origin: None,
        })
    }

    pub fn size(&self) -> Option<Size> {
        self.size
    }

    /// Reads one field. If it is an endpoint, gives its name and cell, which the caller must find
    /// inside the map once the size is known.
    pub fn set(&mut self, key: &str, value: &str) -> Result<Option<(&'static str, Point)>, Fault> {
        let field = self.field(key).map_err(Fault::Key)?;
        self.read(field, value).map_err(Fault::Value)?;
        Ok(match field {
            "start" => self.start.map(|cell| (field, cell)),
            "goal" => self.goals.last().map(|&cell| (field, cell)),
            _ => None,
        })
    }

    /// The field that `key` names, if it may be given now.
    fn field(&mut self, key: &str) -> Result<&'static str, String> {
        const UPGRADE: &str = "change the first line to `pathlight 2`";
        let fields = || VERSION_1_FIELDS.into_iter().chain(VERSION_2_FIELDS);
        let Some(field) = fields().find(|field| field.eq_ignore_ascii_case(key)) else {
            let (key, known) = (super::error::quote(key), Vec::from_iter(fields()).join("`, `"));
            return Err(format!("unknown field {key}; a header holds `{known}`"));
        };
        if !self.is_version_2 && VERSION_2_FIELDS.contains(&field) {
            return Err(format!("version 1 of the format has no `{field}`; {UPGRADE}"));
        }
        match (field, self.seen.contains(&field)) {
            (_, false) => self.seen.push(field),
            ("goal", true) if self.is_version_2 => {}
            ("goal", true) => {
                return Err(format!("`goal` is given twice; remove one, or {UPGRADE}"));
            }
            _ => return Err(format!("`{field}` is given twice; remove one")),
        }
        if self.seen.contains(&"agent-size") && self.seen.contains(&"radius") {
            return Err("a body is either square or round; remove `agent-size` or `radius`".into());
        }
        Ok(field)
    }

    fn read(&mut self, field: &str, value: &str) -> Result<(), String> {
        let rules = self.rules;
        let number =
            |text: &str| text.trim().parse().ok().filter(|number: &f64| number.is_finite());
        let with_body = |body: Result<Body, RuleError>| {
            body.map(|body| rules.with_body(body)).map_err(|error| error.to_string())
        };
        match field {
            "size" => self.size = Some(parsed(value)?),
            "start" => self.start = Some(parsed(value)?),
            "goal" => {
                crate::memory::push(&mut self.goals, parsed(value)?).map_err(|e| e.to_string())?;
            }
            "diagonal" => self.rules = rules.with_diagonal(chosen("rule", value)?),
            "step-costs" => self.rules = rules.with_step_costs(parsed(value)?),
            "turn-cost" => self.rules = rules.with_turn_cost(parsed(value)?),
            "facing" => self.rules = rules.with_facing(Some(chosen("direction", value)?)),
            "agent-size" => self.rules = with_body(Body::square(value.parse().unwrap_or(0)))?,
            "radius" => {
                self.rules =
                    with_body(number(value).ok_or(RuleError::Radius).and_then(Body::disc))?;
            }
            "smooth" if matches!(value, "yes" | "no") => {
                self.rules = rules.with_smoothing(value == "yes");
            }
            "smooth" => return Err("expected `yes` or `no`".to_owned()),
            "resolution" => {
                let metres = number(value).filter(|&metres| metres > 0.0);
                self.resolution =
                    Some(metres.ok_or("expected a cell's side in metres, such as 0.05")?);
            }
            _ => {
                let pair = value.split_once(',').and_then(|(x, y)| Some([number(x)?, number(y)?]));
                self.origin =
                    Some(pair.ok_or("expected a position in metres, such as -7.14,-7.83")?);
            }
        }
        Ok(())
    }

    /// Puts what the header says on the sheet of its rows.
    pub fn describe(self, sheet: Sheet) -> Result<Sheet, &'static str> {
        if self.origin.is_some() && self.resolution.is_none() {
            return Err(
                "the header has an origin but no resolution; add a line such as `resolution: 0.05`",
            );
        }
        let frame =
            self.resolution.and_then(|side| Frame::new(side, self.origin.unwrap_or_default()));
        Ok(Sheet { rules: self.rules, frame, start: self.start, goals: self.goals, ..sheet })
    }
}

fn parsed<T: FromStr<Err: Display>>(value: &str) -> Result<T, String> {
    value.parse().map_err(|error: T::Err| error.to_string())
}

fn chosen<T: Choice>(kind: &str, name: &str) -> Result<T, String> {
    T::from_name(&name.to_ascii_lowercase()).ok_or_else(|| {
        let names: Vec<_> = T::ALL.iter().map(|value| value.name()).collect();
        format!("unknown {kind} {}; use one of {}", super::error::quote(name), names.join(", "))
    })
}

/// The header of `map`, with the empty line after it.
pub(super) fn write(map: &Map) -> Result<String, WriteError> {
    let (size, rules, start) = (map.grid().size(), map.rules(), map.start());
    if let Some(&outside) = start.iter().chain(map.goals()).find(|&&end| !size.contains(end)) {
        return Err(WriteError::Outside(outside));
    }
    let (usual, frame) = (Rules::default(), map.frame());
    let additions = [
        (rules.step_costs() != usual.step_costs()).then(|| rules.step_costs().to_string()),
        rules.has_turn_cost().then(|| rules.turn_cost().to_string()),
        rules.facing().map(|facing| facing.name().to_owned()),
        rules.body().side().map(|side| side.to_string()),
        rules.body().radius().map(|radius| radius.to_string()),
        rules.is_smooth().then(|| "yes".to_owned()),
        frame.map(|frame| frame.resolution().to_string()),
        frame.map(|frame| format!("{},{}", frame.origin()[0], frame.origin()[1])),
    ];
    let needs_version_2 =
        additions.iter().any(Option::is_some) || map.goals().len() > 1 || map.grid().has_unknown();

    let mut header = format!("pathlight {}\n", if needs_version_2 { 2 } else { 1 });
    let mut line = |key: &str, value: &dyn Display| _ = writeln!(header, "{key}: {value}");
    line("size", &size);
    line("diagonal", &rules.diagonal().name());
    for (key, value) in VERSION_2_FIELDS.into_iter().zip(additions) {
        value.iter().for_each(|value| line(key, value));
    }
    start.iter().for_each(|start| line("start", start));
    map.goals().iter().for_each(|goal| line("goal", goal));
    Ok(header + "\n")
}
