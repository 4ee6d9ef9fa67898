//! The fields in the header of pathlight's own format.
//!
//! Version 1 holds the size, the diagonal rule, a start and one goal. Version 2 adds the other
//! rules, further goals, the map's place in the world, and unknown cells. A map is written in
//! version 1 whenever that can hold it, so that older releases can open it.

use std::error::Error;
use std::fmt::{Display, Write};

use super::{Map, sheet::Facts, words::quote};
use crate::grid::{Body, Frame, RuleError, Rules, Size};
use crate::{Choice, memory};

pub(super) const VERSION_1_FIELDS: [&str; 4] = ["size", "diagonal", "start", "goal"];
pub(super) const VERSION_2_FIELDS: [&str; 8] =
    ["step-costs", "turn-cost", "facing", "agent-size", "radius", "smooth", "resolution", "origin"];

/// The fields that have been read so far.
#[derive(Default)]
pub(super) struct Header {
    pub size: Option<Size>,
    pub facts: Facts,
    resolution: Option<f64>,
    pub origin: Option<[f64; 2]>,
}

impl Header {
    pub fn set(&mut self, field: &str, value: &str) -> Result<(), Box<dyn Error>> {
        let Facts { rules, start, goals, frame, .. } = &mut self.facts;
        let number = |text: &str| text.trim().parse().ok().filter(|it: &f64| it.is_finite());
        match field {
            "size" => self.size = Some(value.parse()?),
            "start" => *start = Some(value.parse()?),
            "goal" => memory::push(goals, value.parse()?)?,
            "diagonal" => *rules = rules.with_diagonal(chosen("rule", value)?),
            "step-costs" => *rules = rules.with_step_costs(value.parse()?),
            "turn-cost" => *rules = rules.with_turn_cost(value.parse()?),
            "facing" => *rules = rules.with_facing(Some(chosen("direction", value)?)),
            "agent-size" | "radius" if rules.body() != Body::default() => {
                Err("a body is either square or round; remove `agent-size` or `radius`")?;
            }
            "agent-size" => *rules = rules.with_body(Body::square(value.parse().unwrap_or(0))?),
            "radius" => {
                *rules = rules.with_body(Body::disc(number(value).ok_or(RuleError::Radius)?)?);
            }
            "smooth" if matches!(value, "yes" | "no") => {
                *rules = rules.with_smoothing(value == "yes");
            }
            "smooth" => Err("expected `yes` or `no`")?,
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
        *frame = self.resolution.and_then(|side| Frame::new(side, self.origin.unwrap_or_default()));
        Ok(())
    }
}

fn chosen<T: Choice>(kind: &str, name: &str) -> Result<T, String> {
    T::from_name(&name.to_ascii_lowercase()).ok_or_else(|| {
        let names: Vec<_> = T::ALL.iter().map(|value| value.name()).collect();
        format!("unknown {kind} {}; use one of {}", quote(name), names.join(", "))
    })
}

/// The header of `map`, with the empty line after it.
pub(super) fn write(map: &Map) -> String {
    let (rules, frame) = (map.rules(), map.frame());
    let additions = [
        (rules.step_costs() != Rules::default().step_costs())
            .then(|| rules.step_costs().to_string()),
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
    line("size", &map.grid().size());
    line("diagonal", &rules.diagonal().name());
    for (key, value) in VERSION_2_FIELDS.into_iter().zip(additions) {
        value.iter().for_each(|value| line(key, value));
    }
    map.start().iter().for_each(|start| line("start", start));
    map.goals().iter().for_each(|goal| line("goal", goal));
    header + "\n"
}
