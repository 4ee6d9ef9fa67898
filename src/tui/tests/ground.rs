//! Any cost, inflation, links, edges that join, a range and every goal on screen.

use std::sync::Arc;

use super::following::Editor;
use super::*;
use crate::formats::Meaning;
use crate::grid::Wrap;
use crate::planning::{LinkSpec, Overrides, Spot};
use crate::tui::action::Rule;
use crate::tui::reading::{Input, Loaded};

impl Driver {
    /// As the command line opens a map, with these flags.
    pub fn reading(input: Input, options: ReadOptions, overrides: Overrides) -> Self {
        let parsed = input.parse(&overrides.legend(options)).unwrap();
        let Loaded { map, file, origin, reading, .. } = parsed.load(overrides).unwrap();
        let (reading, density) = (reading.map(Arc::new), Density::default());
        Self::launch(map, Source::Opened { file, reading, origin, density })
    }

    /// A map as [`Self::with_map`] takes it, with links as `--link` takes them or as portals.
    pub fn with_links(rows: &str, links: &[&str]) -> Self {
        let link = |text: &&str| LinkSpec::portal(text).or_else(|_| LinkSpec::one_way(text));
        let links = links.iter().map(link).collect::<Result<_, _>>().unwrap();
        let input = Input::Bytes(rows.replace(' ', "\n").as_bytes().into());
        Self::reading(input, ReadOptions::default(), Overrides { links, ..Overrides::default() })
    }

    /// Moves down the legend to the value of this name.
    fn select(&mut self, name: &str) -> &mut Self {
        let is_selected =
            |text: String| text.lines().any(|it| it.contains(name) && it.contains('‹'));
        assert!((0..20).any(|_| is_selected(self.press("j").text())), "{}", self.text());
        self
    }
}

/// A Tiled map of 7×1 tiles: grass, two of road, a wall, and grass. `exit` is a column.
fn level(exit: u32) -> String {
    let object = |name, x: u32| format!(r#"<object name="{name}" x="{}" y="8"/>"#, 16 * x + 8);
    let objects = [object("player", 0), object("in", 2), object("out", exit), object("coin", 6)];
    format!(
        r#"<map orientation="orthogonal" width="7" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="3" columns="3">
        <tile id="0" class="Grass"/>
        <tile id="1" class="Road"><properties><property name="cost" value="0.5"/></properties></tile>
        <tile id="2" class="Rock"><properties><property name="solid" type="bool" value="true"/></properties></tile>
        </tileset>
        <layer name="ground" width="7" height="1"><data encoding="csv">1,2,2,3,1,1,1</data></layer>
        <objectgroup name="things">{}</objectgroup></map>"#,
        objects.concat()
    )
}

fn opened_level() -> (Editor, Driver) {
    let mut editor = Editor::new();
    editor.save("level.tmx", &level(4));
    let overrides = Overrides {
        start: Some(Spot::Named("player".into())),
        goals: vec![Spot::Named("coin".into())],
        links: vec![LinkSpec::portal("in:out").unwrap()],
        ..Overrides::default()
    };
    let input = Input::File(editor.path("level.tmx"));
    (editor, Driver::reading(input, ReadOptions::default(), overrides))
}

#[test]
fn a_portal_follows_its_object_and_tuned_costs_outlast_the_change() {
    let (mut editor, mut driver) = opened_level();
    assert_eq!(driver.cost(), Some(4.0));
    assert_eq!(driver.press("i").select("Grass").press("250").cost(), Some(502.0));
    assert_eq!(
        driver.select("Road").press("0.25").shows("cost 0.25").shows("player").cost(),
        Some(501.5)
    );
    editor.save("level.tmx", &level(5));
    assert_eq!(driver.look().shows("Grass=250").cost(), Some(251.5));
    editor.save("level.tmx", &level(3));
    assert_eq!(driver.press("Enter").look().shows("3,0 is on a wall").cost(), None);
}

#[test]
fn a_cost_is_typed_and_corrected_in_the_legend() {
    let (_editor, mut driver) = opened_level();
    driver.press("l i").shows("‹ cost 0.5").press("0.").shows("cost 0._");
    assert_eq!(driver.press("0").shows("from 0.1").cost(), Some(4.0));
    assert_eq!(driver.press("Backspace*2 12").cost(), Some(27.0));
    assert_eq!(driver.press("Backspace").cost(), Some(5.0));
    assert_eq!(driver.press("l 3").cost(), Some(9.0));
    assert_eq!(driver.press("Enter u").cost(), Some(4.0));
}

#[test]
fn the_legend_takes_thousands_of_values() {
    let row = |y: u32| Vec::from_iter((0..60u32).map(|x| (10 + 60 * y + x).to_string())).join(",");
    let input = Input::Bytes(Vec::from_iter((0..50).map(row)).join("\n").as_bytes().into());
    let options = ReadOptions::default().costs_as_written(true);
    let mut driver = Driver::reading(input, options, Overrides::default());
    driver.press(":5,40 Enter i").shows("of 3,000").shows("‹ cost 2415");
    driver.press("0.5").shows("as-written,2415=0.5");
    assert_eq!(driver.app.document.grid.get(Point::new(5, 40)), Cell::with_cost(0.5));
    assert_eq!(driver.app.document.grid.get(Point::new(6, 40)), Cell::with_cost(2416));
}

#[test]
fn a_value_that_is_made_the_start_replaces_that_of_the_flags() {
    let overrides = Overrides { start: "0,0".parse().ok(), ..Overrides::default() };
    let options = ReadOptions::default().with(Meaning::Goal, "7");
    let mut driver = Driver::reading(Input::Bytes(b"...5.7"[..].into()), options, overrides);
    assert_eq!(driver.press("l*3 i s").cost(), Some(2.0));
}

#[test]
fn a_cell_of_a_level_has_its_pixels_its_cost_and_its_link() {
    let (_editor, mut driver) = opened_level();
    driver.press(":40px,3px Enter").shows("Cell 2,0, cost 0.5").shows("at 40px, 8px");
    driver.shows("portal A to 4,0").shows("1 portal");
    driver.press("a*3 l").shows("Jump point search does not apply");
}

#[test]
fn the_settings_wrap_and_inflate_the_map() {
    let mut driver = Driver::with_map("S...#G");
    assert_eq!(driver.change(Rule::Wrap, "Right").shows("wrap x").cost(), Some(1.0));
    driver.press("Home n n n").shows("A step round the edge leads to 5,0").press("Esc");
    driver.change(Rule::Inflation, "2,1 Enter").shows("inflation to 2");
    // 1 + 2⌊252/e⌋/252
    assert_eq!(driver.cost(), Some(1.0 + 184.0 / 252.0));
    driver.press(":3,0 Enter").shows("inflated from 1 to 1.730159");
    assert_eq!(driver.press("l w").cost(), Some(1.0));
    assert_eq!(driver.press("u").change(Rule::Inflation, "Left Left").cost(), Some(1.0));
    driver
        .change(Rule::Inflation, "Right")
        .change(Rule::Radius, "1 Enter")
        .press(":1,0 Enter Enter l Enter");
    driver.shows("The inflation reaches no cell").change(Rule::Inflation, "Left");
    driver.change(Rule::Inflation, "0.7m,3 Enter Esc").lacks("inflation to");
    assert_eq!(driver.app.panes.focused().rules.inflation(), None);
}

#[test]
fn a_quiz_shows_the_links_and_gives_an_h_that_allows_for_them() {
    let mut driver = Driver::with_links("S.#..G", &["1,0:3,0"]);
    driver.press("Z").shows("it is given and not asked").shows("A◊");
    driver.press("1 Enter").shows("Which cell does A* take next?");
}

#[test]
fn a_start_alone_shows_its_range() {
    let mut driver = Driver::with_map("..3..");
    driver.change(Rule::Range, "4 Enter").press("Enter").shows("3 cells within a cost of 4");
    driver.press("l l").shows("4 from the start").press("1").shows("5 cells within");
    driver.change(Rule::Range, "Left").press("l l").shows("out of range");
    driver.press("m").shows("4 cells in range").press("Esc");
    for word in ["none", "off"] {
        driver.change(Rule::Range, "4 Enter").shows("within a cost");
        driver.change(Rule::Range, &format!("Enter {word} Enter")).lacks("within a cost");
    }
}

#[test]
fn every_goal_counts_one_under_a_wall_as_out_of_reach() {
    let overrides = Overrides {
        goals: ["1,0", "2,0", "4,0"].map(|goal| goal.parse().unwrap()).into(),
        is_every_goal: Some(true),
        ..Overrides::default()
    };
    let input = Input::Bytes(b"S.#.."[..].into());
    let mut driver = Driver::reading(input, ReadOptions::default(), overrides);
    assert_eq!(driver.shows("2 of 3 goals cannot be reached: 4,0 2,0").cost(), Some(1.0));
    driver.press("l l w").shows("3 of 3 goals can be reached").press("u").shows("2 of 3");
    driver.change(Rule::EveryGoal, "Right").lacks("reached");
}

#[test]
fn a_save_keeps_every_rule_and_link() {
    let (editor, mut driver) = opened_level();
    for rule in [Rule::Wrap, Rule::Inflation, Rule::Range, Rule::EveryGoal] {
        driver.change(rule, "Right");
    }
    driver.press(&format!("s {} Enter", editor.keys("saved.txt"))).shows("Saved");
    let mut other = Driver::solved();
    other.press(&format!("f {} Enter", editor.keys("saved.txt")));
    let map = |driver: &Driver| driver.app.document.to_map(driver.app.panes.focused().rules);
    assert_eq!(map(&other), map(&driver));
    assert!(map(&other).pixel_frame().is_some() && map(&other).grid().links().len() == 1);
    assert_eq!(other.press("u").app.panes.focused().rules.wrap(), Wrap::None);
    assert_eq!(map(other.press("C-r")), map(&driver));
}

#[test]
fn links_go_with_the_drawing_and_come_back_with_it() {
    let mut driver = Driver::with_links("S#..#G", &["0,0:2,0", "3,0:5,0:0.5"]);
    let links = |driver: &Driver| driver.app.document.grid.links().len();
    assert_eq!(driver.cost(), Some(2.5));
    assert_eq!(driver.press("c").cost(), Some(5.0));
    assert_eq!(driver.press("u").cost(), Some(2.5));
    assert_eq!(links(driver.press("r")), 0);
    assert_eq!(links(driver.press("u m k*5 4x1 Enter").shows("without the 1 link")), 1);
    assert_eq!(driver.press("Esc u").cost(), Some(2.5));
    assert_eq!(driver.press(":2,0 Enter w").shows("shut portal").cost(), None);
}
