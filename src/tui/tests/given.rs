//! The user's own path and trace.

use super::Driver;
use crate::export::Origin;
use crate::formats::{self, Axes, read_path};
use crate::grid::Link;
use crate::scene::Role;
use crate::tui::action::Rule;
use crate::tui::app::{Given, Source};
use crate::tui::task::Submission;

fn with(path: Option<&str>, trace: Option<&str>) -> Driver {
    with_links(path, trace, &[])
}

fn with_links(path: Option<&str>, trace: Option<&str>, links: &[Link]) -> Driver {
    let axes = Axes::ColumnRow;
    let read = |text: &str| read_path(text.as_bytes(), axes).unwrap();
    let submission = Submission {
        solver: None,
        path: path.map(read),
        trace: trace.map(read).map(Into::into),
        axes,
    };
    let opened = formats::read(&b"S..#.\n.#...\n....G"[..], &Default::default()).unwrap();
    let source = Source::Opened {
        file: None,
        reading: None,
        origin: Origin::of(&opened),
        density: Default::default(),
    };
    let map = opened.into_map().with_links(links.to_vec()).unwrap();
    let given = Given::new(&map, Default::default(), submission).unwrap();
    Driver::launch_with(map, source, Some(given))
}

#[test]
fn a_path_is_judged_again_after_each_edit() {
    let mut driver = with(Some("0,0 1,0 2,1 3,1 4,2"), None);
    driver.shows("Optimal: no path");
    driver.app.cursor = (3, 1).into();
    driver.press("w").shows("Illegal at index 3").press("Up").paints((3, 1), Role::Fault);
    driver.press("u").shows("Optimal: no path");
    driver.press("r").lacks("Your path");
}

#[test]
fn a_path_may_take_a_portal_or_go_round_the_edge() {
    let portal = [Link::portal((1, 0).into(), (4, 1).into())];
    let mut driver = with_links(Some("0,0 1,0 4,1 4,2"), None, &portal);
    driver.shows("Optimal: no path").change(Rule::Wrap, "Right").lacks("Optimal").lacks("Illegal");
    let mut driver = with(Some("0,0 4,1 4,2"), None);
    driver.shows("Illegal").change(Rule::Wrap, "Right").shows("Optimal: no path");
}

#[test]
fn a_trace_opens_at_its_wrong_step_and_plays_up_to_it() {
    let mut driver = with(None, Some("0,0 1,0 0,1 2,1 3,1 4,2"));
    driver.shows("Step 3 took 0,1").paints((2, 0), Role::Path);
    driver.press("Down").paints((0, 1), Role::Fault);
    driver.press(",").lacks("Step 3 took").shows("Took 1,0").shows("Opened 2,0 2,1");
    driver.press("Space");
    (0..20).for_each(|_| _ = driver.wait(250));
    assert!(!driver.app.is_playing());
    driver.shows("Step 3 took 0,1").press("Esc").shows("Shortest path");
}
