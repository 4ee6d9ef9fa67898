//! Rules, conventions, further goals and bodies on screen.

use super::*;
use crate::scene::Overlay;
use crate::tui::action::Rule;
use crate::tui::app::{Dialog, Setting};

impl Driver {
    /// Opens the settings on a rule's line, presses some keys there, and closes them.
    pub fn change(&mut self, rule: Rule, keys: &str) -> &mut Self {
        self.app.dialog = Some(Dialog::Settings(Setting::Rule(rule)));
        self.press(keys).press("Esc")
    }

    pub fn cost(&self) -> Option<f64> {
        self.path().map(Path::cost)
    }
}

#[test]
fn the_settings_change_what_a_path_costs() {
    let mut driver = Driver::with_map("S... .... ...G");
    assert_eq!(driver.change(Rule::StepCosts, "Right").cost(), Some(38.0));
    assert_eq!(driver.change(Rule::TurnCost, "3 Enter").cost(), Some(39.5));
    assert_eq!(driver.change(Rule::Facing, "Right").cost(), Some(42.5));
    driver.press("Home . .").shows("facing right");
    driver.app.dialog = Some(Dialog::Settings(Setting::Rule(Rule::StepCosts)));
    driver.press("3,1 Enter").shows("a diagonal step must cost at least");
}

#[test]
fn the_words_state_the_order_and_the_ties_in_force() {
    let mut driver = Driver::with_map("S... .... ...G");
    driver.resize(120, 40).change(Rule::Preset, "Right");
    driver.press("Home").shows("Neighbours are tried up, down, right, left.").shows("ties: oldest");
    driver.press(".").shows("Opened 0,1 1,0.").press(".").shows("tied with 1,0, but older");
    driver.press("?").shows("up, down, right, left").press("Esc");
    driver.change(Rule::Ties, "Right").press("Home .*4").shows("but its h is lower");
    driver.change(Rule::Stop, "Right").press("End").shows("The goal has been opened");
}

#[test]
fn one_key_adds_and_removes_a_further_goal() {
    let mut driver = Driver::with_map("S.....G");
    driver.press("G").shows("That is the start");
    assert_eq!(driver.press("l l G").paints((2, 0), Role::Goal).cost(), Some(2.0));
    assert_eq!(driver.drag(MouseButton::Left, &[(2, 0), (4, 0)]).cost(), Some(4.0));
    assert_eq!(driver.press("G").cost(), Some(6.0));
    assert_eq!(driver.press("u").cost(), Some(4.0));
    driver.press("h Enter");
    assert_eq!(driver.app.document.ends, Ends::new(Some(Point::new(3, 0)), Vec::new()));
}

#[test]
fn the_margin_follows_edits_and_refuses_a_pick() {
    let mut driver = Driver::with_map("S....G ...... ......");
    driver.change(Rule::Radius, "1 Enter").press(":3,1 Enter w").paints((3, 2), Role::Margin);
    driver.shows("No path").shows("The largest agent with a path has radius 0.99");
    driver.press("h Enter").shows("the nearest cell that fits is 2,0");
    assert_eq!(driver.press("u").paints((3, 2), Role::Free).cost(), Some(5.0));
    driver.press(":0,1 Enter w").shows("The agent does not fit at the start 0,0");
    assert_eq!(driver.press("w").cost(), Some(5.0));
}

#[test]
fn regions_and_a_field_need_no_search() {
    let mut driver = Driver::with_map("...#. ...#.");
    driver.app.chosen_overlay = Some(Overlay::Parents);
    driver.press("o").paints((1, 1), Role::Region(0)).paints((4, 0), Role::Region(1));
    driver.press(":3,1 Enter w h").paints((4, 0), Role::Region(0));
    driver
        .press("o")
        .shows("press G")
        .press(":0,0 Enter G l l")
        .shows("2 from the goal")
        .shows("←");
}

#[test]
fn smooth_waypoints_are_drawn_over_the_path() {
    let mut driver = Driver::with_map("S..... ...... .....G");
    driver
        .change(Rule::Smooth, "Right")
        .shows("Smoothed to 2 waypoints")
        .paints((2, 1), Role::Line);
}

#[test]
fn undo_brings_back_unknown_space_and_saving_keeps_the_place_in_the_world() {
    let mut driver = Driver::with_map("....");
    driver.app.document.grid_mut().unwrap().set_unknown(Point::new(3, 0));
    driver.app.document.frame = crate::grid::Frame::new(0.5, [1.0, 2.0]);
    driver.press(":2.9m,2.1m Enter").shows("2.75 m, 2.25 m").shows("unknown space");
    driver.press("w u h").paints((3, 0), Role::Unknown);
    let saved = driver.app.document.to_map(driver.app.panes.focused().rules);
    assert_eq!(saved.frame(), driver.app.document.frame);
}

#[test]
fn a_formula_is_typed_in_the_settings_and_judged() {
    let mut driver = Driver::with_map("S... .##. ...G");
    driver.press("m Down Enter dx+ Enter").shows("at character 4");
    driver.press("9 Enter Esc").shows("A* · dx+9").shows("neither admissible");
}

#[test]
fn a_search_that_deepens_shows_each_round() {
    let mut driver = Driver::with_map("S#G .#. ...");
    driver.press("m Left Left Esc Home .").shows("Round 1: at most 0 steps");
    driver.shows("this round ends").press(".").shows("Round 2: at most 1 step");
    driver.paints((0, 1), Role::Open).press(". .").paints((0, 1), Role::Open);
}
