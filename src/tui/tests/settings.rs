//! The settings and the ranking.

use ratatui::layout::Margin;

use super::*;

#[test]
fn a_change_solves_again_and_says_what_is_guaranteed() {
    let mut driver = Driver::solved();
    driver.press("m").shows("Guarantees the shortest path").shows("Cost 27.63 · shortest");
    driver.press("Down Right Right").shows("A* · manhattan").shows("May miss the shortest path");
    driver.press("Left Left Down 2.5 Enter").shows("octile ×2.5").shows("a weight above 1");
    driver
        .press("Left*4 Down*6 Left")
        .shows("manhattan ×1.1 with no diagonal steps")
        .shows("never");
    assert_eq!(driver.path().unwrap().cost().fract(), 0.0);
}

#[test]
fn a_bad_value_is_named_and_changes_nothing() {
    let mut driver = Driver::solved();
    let before = driver.rows();
    driver.press("m j j Enter -1 Enter").shows("\"-1\" is not a weight");
    driver.press("Esc j*18 101 Enter").shows("\"101\" is not a density");
    driver.press("Esc j 99999x1 Enter").shows("the limit is 16,384");
    driver.press("Esc j 1.5 Enter").shows("\"1.5\" is not a seed");
    driver.press("Esc Esc :23,0 Enter").shows("23,0 is outside the map, which ends at 22,18");
    assert_eq!(driver.press("Left Left Backspace Enter").shows("Cell 2,0").rows(), before);
}

#[test]
fn a_typed_size_and_seed_bring_a_map_back_and_the_size_stays() {
    let mut driver = Driver::solved();
    driver.press("m k*5 50x30 Enter j 77 Enter Esc").shows("50×30 · seed 77");
    assert_eq!(driver.rows(), Driver::generated(Generator::Random, "50x30", 77).rows());
    driver.press("r").shows("50×30").press("m k*5 Enter window Enter").shows("23×19");
    driver.press("9x9 Enter Esc u r").shows("23×19");
}

#[test]
fn jump_point_search_on_terrain_says_that_a_star_runs() {
    Driver::with_map("S5G").press("a*3").shows("does not apply to terrain, so A* runs instead");
}

#[test]
fn the_ranking_lists_every_algorithm_and_one_can_be_chosen() {
    let mut driver = Driver::solved();
    driver.press("m Up Enter").shows("Jump point 27.63 shortest 12");
    driver.shows("Dijkstra 27.63 shortest 340").shows("Naive A* 28.46 +3.0% 23");
    driver.press("Down*4 Enter").shows("longer than the shortest").shows("Naive A*");
    Driver::with_map("..").press("m Up Enter").shows("nothing to rank yet");
}

#[test]
fn the_ranking_never_covers_part_of_a_line_of_the_panel() {
    for width in [70, 80, 93, 94, 100, 140] {
        let mut driver = Driver::solved();
        let inside = driver.resize(width, 24).app.layout().panel.inner(Margin::new(1, 1));
        let before = driver.text_in(inside);
        let after = driver.press("m Up Enter").shows("All algorithms").text_in(inside);
        assert!(after == before || after.contains("Expanded\n"), "{}", driver.text());
    }
}
