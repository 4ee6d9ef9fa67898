//! Changing the rules and the conventions of the pane that has the focus.

use anyhow::Result;

use crate::Choice;
use crate::grid::{Body, Cost, Frame, Inflation, RuleError, Rules, StepCosts};
use crate::pathfinding::{Conventions, Order, Preset};
use crate::planning::{InflationSpec, Radius, or_none};
use crate::tui::action::{Nudge, Rule};
use crate::tui::app::App;

/// The values that the arrows go through. Any other can be typed.
const STEP_COSTS: [&str; 5] = ["1,sqrt2", "10,14", "1,1.4", "1,1", "1,2"];
const TURN_COSTS: [f64; 8] = [0.0, 0.001, 0.1, 0.5, 1.0, 2.0, 10.0, 1000.0];
/// In straight steps.
const RANGES: [f64; 12] = [0.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 15.0, 20.0, 50.0, 100.0, 500.0];
const ORDERS: [&str; 5] =
    ["up", "up,down,left,right", "up,down,right,left", "right,down,left,up", "left,right,up,down"];

/// The value beside `value` in a list that wraps round, or the first if it is not in the list.
pub fn cycle<T: Copy + PartialEq>(
    values: impl IntoIterator<Item = T>,
    value: T,
    nudge: Nudge,
) -> T {
    let values: Vec<T> = values.into_iter().collect();
    let step = if nudge == Nudge::Up { 1 } else { values.len() - 1 };
    values
        [values.iter().position(|&other| other == value).map_or(0, |at| (at + step) % values.len())]
}

pub fn next<T: Choice>(value: T, nudge: Nudge) -> T {
    cycle(T::ALL.iter().copied(), value, nudge)
}

fn next_or_none<T: Choice>(value: Option<T>, nudge: Nudge) -> Option<T> {
    cycle([None].into_iter().chain(T::ALL.iter().copied().map(Some)), value, nudge)
}

/// The nearest of some rising numbers above or below `now`, or `now` at the end of them.
pub fn beside(numbers: &[f64], now: f64, nudge: Nudge) -> f64 {
    let next = match nudge {
        Nudge::Up => numbers.iter().find(|&&number| number > now),
        Nudge::Down => numbers.iter().rfind(|&&number| number < now),
    };
    next.copied().unwrap_or(now)
}

/// What the left and right arrows do.
pub fn adjust(app: &mut App, rule: Rule, nudge: Nudge) {
    let pane = app.panes.focused();
    let (mut rules, mut conventions) = (pane.rules, pane.settings.conventions());
    let (body, sign) = (rules.body(), if nudge == Nudge::Up { 1 } else { -1 });
    match rule {
        Rule::StepCosts => {
            let all = STEP_COSTS.iter().flat_map(|text| text.parse::<StepCosts>());
            rules = rules.with_step_costs(cycle(all, rules.step_costs(), nudge));
        }
        Rule::TurnCost => {
            let cost = beside(&TURN_COSTS, rules.turn_cost().to_f64(), nudge);
            rules = rules.with_turn_cost(Cost::new(cost).unwrap_or_default());
        }
        Rule::Facing => rules = rules.with_facing(next_or_none(rules.facing(), nudge)),
        Rule::AgentSize => {
            let side = body.side().unwrap_or(1).saturating_add_signed(sign);
            rules = rules.with_body(Body::square(side).unwrap_or(body));
        }
        Rule::Radius => {
            let radius = (body.radius().unwrap_or(0.0) + 0.5 * sign as f64).max(0.0);
            rules = rules.with_body(Body::disc(radius).unwrap_or(body));
        }
        Rule::Inflation => {
            rules = rules.with_inflation(next_inflation(rules, app.document.frame, nudge));
        }
        Rule::Wrap => rules = rules.with_wrap(next(rules.wrap(), nudge)),
        Rule::Smooth => rules = rules.with_smoothing(!rules.is_smooth()),
        Rule::Range => {
            let step = rules.step_costs().straight().to_f64();
            let all = RANGES.map(|steps| (steps * step * 1e6).round() / 1e6);
            let range = beside(&all, rules.range().map_or(0.0, Cost::to_f64), nudge);
            rules = rules.with_range(Cost::new(range).ok().filter(|_| range > 0.0));
        }
        Rule::EveryGoal => rules = rules.with_every_goal(!rules.is_every_goal()),
        Rule::Order => {
            let all = ORDERS.iter().flat_map(|text| text.parse::<Order>());
            conventions = conventions.with_order(cycle(all, conventions.order(), nudge));
        }
        Rule::Ties => conventions = conventions.with_ties(next(conventions.ties(), nudge)),
        Rule::Stop => conventions = conventions.with_stop(next(conventions.stop(), nudge)),
        Rule::Reopen => conventions = conventions.with_reopen(!conventions.reopens()),
        Rule::Preset => {
            let preset = next_or_none(pane.preset(), nudge);
            conventions = preset.map(Preset::conventions).unwrap_or_default();
            rules = rules.with_diagonal(preset.map_or(rules.diagonal(), Preset::diagonal));
        }
    }
    set(app, rules, conventions);
}

/// Inflation that reaches further from the walls, or less far, with the decay that it has.
fn next_inflation(rules: Rules, frame: Option<Frame>, nudge: Nudge) -> Option<Inflation> {
    // A robot's map gets lengths in metres, and the decay of Nav2's usual settings.
    let (unit, decay) =
        frame.map_or((1.0, 1.0), |it| (0.1 / it.resolution(), 3.0 * it.resolution()));
    let body = rules.body().radius().unwrap_or(0.0);
    let radii =
        [1.0, 2.0, 3.0, 5.0, 7.0, 10.0, 15.0, 20.0].map(|it| (it * unit * 1e6_f64).round() / 1e6);
    let radii = Vec::from_iter(
        [0.0].into_iter().chain(radii.into_iter().filter(|&it| it > body && it >= 1.0)),
    );
    let radius = beside(&radii, rules.inflation().map_or(0.0, Inflation::radius), nudge);
    Inflation::new(radius, rules.inflation().map_or(decay, Inflation::decay)).ok()
}

/// Takes a typed value.
pub fn accept(app: &mut App, rule: Rule, text: &str) -> Result<()> {
    let pane = app.panes.focused();
    let (mut rules, mut conventions) = (pane.rules, pane.settings.conventions());
    match rule {
        Rule::StepCosts => rules = rules.with_step_costs(text.parse()?),
        Rule::TurnCost => rules = rules.with_turn_cost(text.parse()?),
        Rule::AgentSize => {
            rules = rules.with_body(Body::square(text.parse().map_err(|_| RuleError::AgentSize)?)?);
        }
        Rule::Radius => {
            let radius: Radius = text.parse().map_err(anyhow::Error::msg)?;
            rules = rules.with_body(radius.body(app.document.frame)?);
        }
        Rule::Inflation => {
            let spec = or_none::<InflationSpec>(text).map_err(anyhow::Error::msg)?;
            let frame = app.document.frame;
            rules = rules.with_inflation(spec.map(|spec| spec.in_cells(frame)).transpose()?);
            spec.map_or(Ok(()), |spec| spec.check(rules, frame))?;
            if let Some(note) = spec.and_then(|spec| spec.note(frame)) {
                app.tell(note);
            }
        }
        Rule::Range => rules = rules.with_range(or_none(text)?),
        Rule::Order => conventions = conventions.with_order(text.parse()?),
        Rule::Facing | Rule::Wrap | Rule::Smooth | Rule::EveryGoal => {}
        Rule::Ties | Rule::Stop | Rule::Reopen | Rule::Preset => {}
    }
    set(app, rules, conventions);
    Ok(())
}

fn set(app: &mut App, rules: Rules, conventions: Conventions) {
    let pane = app.panes.focused_mut();
    (pane.rules, pane.settings) = (rules, pane.settings.with_conventions(conventions));
}
