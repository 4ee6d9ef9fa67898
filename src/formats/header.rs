//! The fields in the header of pathlight's own format.
//!
//! Each is a row of [`FIELDS`], with the version that added it. A map is written in the oldest
//! version that can hold it, so that older releases can open it.

use std::error::Error;
use std::fmt::Write;

use super::{Map, PixelFrame, Question, link_text, sheet::Facts, spelling::Spelling, words::quote};
use crate::grid::{Body, Frame, Link, LinkError, RuleError, Rules, Size};
use crate::pathfinding::{Conventions, Settings};
use crate::{Choice, memory};

pub(super) const NEWEST_VERSION: u8 = 3;

type Parsed<T = ()> = Result<T, Box<dyn Error>>;

pub(super) struct Field {
    pub name: &'static str,
    /// The first version that has it.
    pub since: u8,
    /// The first version in which it may be given more than once.
    pub repeats_since: Option<u8>,
    pub read: fn(&mut Header, &str) -> Parsed,
    /// A value for each of its lines. A field that would only state the default has none.
    values: fn(&Map) -> Vec<String>,
}

const fn field(
    name: &'static str,
    since: u8,
    read: fn(&mut Header, &str) -> Parsed,
    values: fn(&Map) -> Vec<String>,
) -> Field {
    Field { name, since, repeats_since: None, read, values }
}

impl Field {
    const fn repeating(self, since: u8) -> Self {
        Self { repeats_since: Some(since), ..self }
    }
}

/// In the order that they are written.
pub(super) const FIELDS: &[Field] = &[
    field("size", 1, |to, text| set(&mut to.size, text.parse()?), |map| one(map.grid().size())),
    field(
        "diagonal",
        1,
        |to, text| to.rule(Rules::with_diagonal, chosen("rule", text)?),
        |map| one(map.diagonal().name()),
    ),
    field(
        "step-costs",
        2,
        |to, text| to.rule(Rules::with_step_costs, text.parse()?),
        |map| unusual(map.rules(), Rules::step_costs),
    ),
    field(
        "turn-cost",
        2,
        |to, text| to.rule(Rules::with_turn_cost, text.parse()?),
        |map| unusual(map.rules(), Rules::turn_cost),
    ),
    field(
        "facing",
        2,
        |to, text| to.rule(Rules::with_facing, Some(chosen("direction", text)?)),
        |map| each(map.rules().facing().map(Choice::name)),
    ),
    field(
        "agent-size",
        2,
        |to, text| to.body(Body::square(text.parse().unwrap_or(0))?),
        |map| each(map.rules().body().side()),
    ),
    field(
        "radius",
        2,
        |to, text| to.body(Body::disc(number(text).ok_or(RuleError::Radius)?)?),
        |map| each(map.rules().body().radius()),
    ),
    field(
        "smooth",
        2,
        |to, text| to.rule(Rules::with_smoothing, is_yes(text)?),
        |map| unusual(map.rules(), |rules| yes_or_no(rules.is_smooth())),
    ),
    field(
        "inflation",
        3,
        |to, text| to.rule(Rules::with_inflation, Some(text.parse()?)),
        |map| each(map.rules().inflation()),
    ),
    field(
        "wrap",
        3,
        |to, text| to.rule(Rules::with_wrap, chosen("wrap", text)?),
        |map| unusual(map.rules(), |rules| rules.wrap().name()),
    ),
    field(
        "range",
        3,
        |to, text| to.rule(Rules::with_range, Some(text.parse()?)),
        |map| each(map.rules().range()),
    ),
    field(
        "every-goal",
        3,
        |to, text| to.rule(Rules::with_every_goal, is_yes(text)?),
        |map| unusual(map.rules(), |rules| yes_or_no(rules.is_every_goal())),
    ),
    field(
        "resolution",
        2,
        |to, text| {
            let metres = number(text).filter(|&metres| metres > 0.0);
            set(&mut to.resolution, metres.ok_or("expected a cell's side in metres, such as 0.05")?)
        },
        |map| each(map.frame().map(Frame::resolution)),
    ),
    field(
        "origin",
        2,
        |to, text| {
            set(
                &mut to.origin,
                pair(text, ',').ok_or("expected a position in metres, such as -7.14,-7.83")?,
            )
        },
        |map| each(map.frame().map(Frame::origin).map(|[x, y]| format!("{x},{y}"))),
    ),
    field(
        "tile-size",
        3,
        |to, text| {
            let tile = pair(text, 'x').filter(|sides| sides.iter().all(|&side| side > 0.0));
            set(&mut to.tile, tile.ok_or("expected a cell's size in pixels, such as 16x16")?)
        },
        |map| each(map.pixel_frame().map(PixelFrame::tile).map(|[x, y]| format!("{x}x{y}"))),
    ),
    field(
        "pixel-origin",
        3,
        |to, text| {
            set(&mut to.pixel_origin, pair(text, ',').ok_or("expected pixels, such as -256,0")?)
        },
        |map| {
            let origin = map.pixel_frame().map(PixelFrame::origin).filter(|&it| it != [0.0; 2]);
            each(origin.map(|[x, y]| format!("{x},{y}")))
        },
    ),
    field(
        "algorithm",
        3,
        |to, text| to.setting(Settings::with_algorithm, chosen("algorithm", text)?),
        |map| each(map.settings().map(|settings| settings.algorithm().name())),
    ),
    field(
        "heuristic",
        3,
        |to, text| to.setting(Settings::with_heuristic, text.parse()?),
        |map| unusual(map.settings().unwrap_or_default(), Settings::heuristic),
    ),
    field(
        "weight",
        3,
        |to, text| to.setting(Settings::with_weight, text.parse()?),
        |map| unusual(map.settings().unwrap_or_default(), Settings::weight),
    ),
    field(
        "order",
        3,
        |to, text| to.convention(Conventions::with_order, text.parse()?),
        |map| unusual(conventions(map), Conventions::order),
    ),
    field(
        "ties",
        3,
        |to, text| {
            to.question().has_tie_rule = true;
            to.convention(Conventions::with_ties, chosen("rule for ties", text)?)
        },
        |map| {
            let question = map.question().filter(|question| question.has_tie_rule);
            each(question.map(|question| question.settings.conventions().ties().name()))
        },
    ),
    field(
        "stop",
        3,
        |to, text| to.convention(Conventions::with_stop, chosen("moment to stop", text)?),
        |map| unusual(conventions(map), |it| it.stop().name()),
    ),
    field(
        "reopen",
        3,
        |to, text| to.convention(Conventions::with_reopen, is_yes(text)?),
        |map| unusual(conventions(map), |it| yes_or_no(it.reopens())),
    ),
    field(
        "count-goal",
        3,
        |to, text| to.convention(Conventions::with_goal_counted, is_yes(text)?),
        |map| unusual(conventions(map), |it| yes_or_no(it.counts_goal())),
    ),
    field(
        "push-once",
        3,
        |to, text| to.convention(Conventions::with_one_push, is_yes(text)?),
        |map| unusual(conventions(map), |it| yes_or_no(it.pushes_once)),
    ),
    field(
        "cell-names",
        3,
        |to, text| {
            to.facts.cell_names = chosen("kind of name", text)?;
            Ok(())
        },
        |map| unusual(map.naming().style, Choice::name),
    ),
    field("start", 1, |to, text| set(&mut to.facts.start, text.parse()?), |map| each(map.start())),
    field(
        "goal",
        1,
        |to, text| Ok(memory::push(&mut to.facts.goals, text.parse()?)?),
        |map| each(map.goals()),
    )
    .repeating(2),
    field(
        "cost",
        3,
        |to, text| Ok(to.spelling.define(text)?),
        |map| {
            let definition = |&(symbol, cost): &(u8, _)| format!("{}={cost}", char::from(symbol));
            each(Spelling::of(map.grid()).symbols().iter().map(definition))
        },
    )
    .repeating(3),
    field(
        "cells",
        3,
        |to, text| Ok(to.spelling.choose(text)?),
        |map| each(matches!(Spelling::of(map.grid()), Spelling::Numbers).then_some("numbers")),
    ),
    // `write` mixes these two, so that the links keep their order.
    field("portal", 3, |to, text| to.link(text, true), |_| Vec::new()).repeating(3),
    field("link", 3, |to, text| to.link(text, false), |_| Vec::new()).repeating(3),
];

/// The fields that have been read so far.
#[derive(Default)]
pub(super) struct Header {
    pub size: Option<Size>,
    facts: Facts,
    resolution: Option<f64>,
    origin: Option<[f64; 2]>,
    tile: Option<[f64; 2]>,
    pixel_origin: Option<[f64; 2]>,
    pub spelling: Spelling,
}

impl Header {
    pub fn into_facts(self) -> Result<Facts, &'static str> {
        let origin = self.origin.unwrap_or_default();
        match self.resolution.and_then(|side| Frame::new(side, origin)) {
            None if self.origin.is_some() => {
                Err("the header has an origin, so it needs a `resolution` too")
            }
            _ if self.pixel_origin.is_some() && self.tile.is_none() => {
                Err("the header has a pixel origin, so it needs a `tile-size` too")
            }
            frame => {
                let origin = self.pixel_origin.unwrap_or_default();
                let pixel_frame = self.tile.and_then(|tile| PixelFrame::new(tile, origin));
                Ok(Facts { frame, pixel_frame, ..self.facts })
            }
        }
    }

    pub fn last_link(&self) -> Option<Link> {
        self.facts.links.last().copied()
    }

    fn link(&mut self, text: &str, is_portal: bool) -> Parsed {
        let ([from, to], cost) = link_text::parse(text, is_portal)?;
        let link = link_text::link(from.parse()?, to.parse()?, cost);
        if link.from() == link.to() {
            Err(LinkError::Same(link.to()))?;
        } else if self.facts.links.len() == Link::MAX_COUNT {
            Err(LinkError::TooMany)?;
        }
        self.facts.links.push(link);
        Ok(())
    }

    fn rule<T>(&mut self, with: fn(Rules, T) -> Rules, value: T) -> Parsed {
        self.facts.rules = with(self.facts.rules, value);
        Ok(())
    }

    fn body(&mut self, body: Body) -> Parsed {
        if self.facts.rules.body() != Body::default() {
            Err("a body is either square or round; remove `agent-size` or `radius`")?;
        }
        self.rule(Rules::with_body, body)
    }

    fn question(&mut self) -> &mut Question {
        self.facts.question.get_or_insert_default()
    }

    fn setting<T>(&mut self, with: fn(Settings, T) -> Settings, value: T) -> Parsed {
        let settings = &mut self.question().settings;
        *settings = with(*settings, value);
        Ok(())
    }

    fn convention<T>(&mut self, with: fn(Conventions, T) -> Conventions, value: T) -> Parsed {
        let conventions = with(self.question().settings.conventions(), value);
        self.setting(Settings::with_conventions, conventions)
    }
}

fn set<T>(field: &mut Option<T>, value: T) -> Parsed {
    *field = Some(value);
    Ok(())
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

fn pair(text: &str, separator: char) -> Option<[f64; 2]> {
    let (x, y) = text.split_once(separator)?;
    Some([number(x)?, number(y)?])
}

fn is_yes(text: &str) -> Parsed<bool> {
    match text {
        "yes" | "no" => Ok(text == "yes"),
        _ => Err("expected `yes` or `no`".into()),
    }
}

fn chosen<T: Choice>(kind: &str, name: &str) -> Result<T, String> {
    T::from_name(&name.to_ascii_lowercase()).ok_or_else(|| {
        let names: Vec<_> = T::ALL.iter().map(|value| value.name()).collect();
        format!("unknown {kind} {}; use one of {}", quote(name), names.join(", "))
    })
}

fn conventions(map: &Map) -> Conventions {
    map.settings().unwrap_or_default().conventions()
}

fn yes_or_no(is_yes: bool) -> &'static str {
    if is_yes { "yes" } else { "no" }
}

fn each(values: impl IntoIterator<Item: ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn one(value: impl ToString) -> Vec<String> {
    each([value])
}

/// A part of `whole`, unless the default has the same.
fn unusual<W: Default, T: PartialEq + ToString>(whole: W, part: fn(W) -> T) -> Vec<String> {
    each(Some(part(whole)).filter(|value| *value != part(W::default())))
}

/// The header of `map`, with the empty line after it.
pub(super) fn write(map: &Map) -> String {
    // Unknown cells are the one thing in the rows that version 1 lacks.
    let (mut version, mut lines) = (if map.grid().has_unknown() { 2 } else { 1 }, String::new());
    for field in FIELDS {
        for (index, value) in (field.values)(map).iter().enumerate() {
            let since = field.repeats_since.filter(|_| index > 0).unwrap_or(field.since);
            version = version.max(since);
            _ = writeln!(lines, "{}: {value}", field.name);
        }
    }
    for link in map.grid().links() {
        version = version.max(3);
        _ = writeln!(lines, "{}: {link}", if link.is_portal() { "portal" } else { "link" });
    }
    format!("pathlight {version}\n{lines}\n")
}
