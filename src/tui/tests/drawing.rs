//! How the map shows costs of any size, inflation, links and joined edges.

use super::*;
use crate::grid::{Cost, Link, Rules, Wrap};
use crate::scene::Overlay;

/// A map given as in [`Driver::with_map`], with links, with costs along its last row, and with rules.
fn driver(rows: &str, links: &[Link], costs: &[f64], rules: Rules) -> Driver {
    let text = rows.replace(' ', "\n");
    let opened = formats::read(text.as_bytes(), &ReadOptions::default()).unwrap();
    let (origin, density) = (Origin::of(&opened), Density::default());
    let mut grid = opened.map().grid().clone();
    grid.set_links(links.iter().copied()).unwrap();
    for (x, &cost) in (0..).zip(costs) {
        grid.set(Point::new(x, grid.size().last().y), Cell::with_cost(cost).unwrap());
    }
    let map = opened.into_map().with_grid(grid).with_rules(rules);
    let mut driver =
        Driver::launch(map, Source::Opened { file: None, reading: None, origin, density });
    driver.resize(100, 34);
    driver
}

impl Driver {
    /// Zooms until a cell is two characters.
    fn shrink_tiles(&mut self) -> &mut Self {
        while self.app.zoom().is_large() {
            self.press("-");
        }
        self
    }

    fn in_mono(&mut self) -> &mut Self {
        self.app.theme = Theme::Mono;
        self
    }
}

fn links() -> [Link; 3] {
    let at = |x, y| Point::new(x, y);
    let one_way = |from, to| Link::one_way(from, to, Cost::ZERO);
    [Link::portal(at(2, 0), at(4, 0)), one_way(at(5, 0), at(7, 0)), one_way(at(0, 2), at(0, 1))]
}

#[test]
fn the_ends_of_a_link_share_a_letter_even_under_the_path() {
    let mut driver = driver("S..#..#..G ########## ..........", &links(), &[], Rules::default());
    driver.shows("A◊").shows("B→");
    driver.shrink_tiles().shows("→ A◊ A◊B→ b → G").shows("C×");
    driver.shows("portal").shows("link from").shows("link to").shows("shut link");
    driver.in_mono().shows("**A*##A*B*##b***G");
}

#[test]
fn a_link_keeps_its_letter_however_far_the_map_is_zoomed_out() {
    let rows = vec![".".repeat(300); 200].join(" ");
    let link = Link::one_way(Point::new(150, 50), Point::new(250, 150), Cost::ZERO);
    let driver = driver(&rows, &[link], &[], Rules::default());
    let letter = |cell| driver.buffer()[driver.place(cell)].symbol().to_owned();
    assert_eq!([letter((150, 50)), letter((250, 150))], ["A", "a"]);
}

#[test]
fn arrows_point_across_a_joined_edge_and_not_back_over_the_map() {
    let rules = Rules::default().with_wrap(Wrap::X);
    let mut driver = driver("...S#G... ######### ......... ######### .#####...", &[], &[], rules);
    driver.shrink_tiles().shows("← ← ← S< G ← ← ←").shows("↔ ↔").shows("edges join");
    driver.app.chosen_overlay = Some(Overlay::Parents);
    driver.press("Down").shows("→ → → S G → → →");
    driver.app.chosen_overlay = Some(Overlay::Field);
    driver.press("Down").shows("← ← ← S G ← ← ←");
}

#[test]
fn a_cost_of_any_size_has_a_sign_a_price_and_an_entry_in_the_key() {
    let costs = [0.5, 7.0, 2000.0, 4000.0, 6000.0, 9999.0];
    let mut driver = driver("S....G ###### ......", &[], &costs, Rules::default());
    driver.shows("×0.5").shows("×9999");
    driver.shrink_tiles().shows("==7 - ~ ≈ ≡").shows("== cost <1").shows("≈ cost ≤7500");
    driver.paints((0, 2), Role::Road).paints((5, 2), Role::Costly(7));
    driver.in_mono().shows("==7 ~ n m M").shows("m cost<=7500");
}

#[test]
fn inflation_fades_away_from_a_wall() {
    let rules = Rules::default().with_inflation("3,0.5".parse().ok());
    let mut driver = driver("#......S.G", &[], &[], rules);
    driver.shows("×2.21");
    driver.shrink_tiles().shows("near wall").lacks("no room").in_mono().shows("##; , , . . .");
}

#[test]
fn x_exports_a_field_as_its_costs_and_says_what_a_file_leaves_out() {
    let folder = tempfile::tempdir().unwrap();
    let (mut driver, at) = (Driver::with_map("S.G"), folder.path().display());
    driver.app.chosen_overlay = Some(Overlay::Field);
    driver.press(&format!("x {at}/a.csv Enter")).lacks("ignored");
    assert_eq!(std::fs::read_to_string(folder.path().join("a.csv")).unwrap(), "2,1,0\n");
    driver.press(&format!("x {at}/a.md Enter")).shows("is ignored");
}
