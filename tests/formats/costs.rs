//! Costs other than digits: from the legend, as a matrix writes them, and in a saved map.

use pathlight::formats::{self, Map, Opened, ReadError, ReadErrorKind, Remedy, WriteError};
use pathlight::grid::{Cell, Grid, Inflation, Point, Rules, Size};

use crate::{assert_notes, assert_refuses, costs, costs_with, options, read};

fn as_written(file: &str, words: &str) -> Result<Opened, ReadError> {
    formats::read(file.as_bytes(), &options(words).costs_as_written(true))
}

fn saved(map: &Map) -> String {
    let mut file = Vec::new();
    formats::write_native(map, &mut file).unwrap();
    String::from_utf8(file).unwrap()
}

fn offers_as_written(remedies: &[(Remedy, &str)]) -> bool {
    remedies.iter().any(|(remedy, _)| *remedy == Remedy::CostsAsWritten)
}

/// A grid in which every cell has a cost of its own.
fn all_different(side: usize) -> Grid {
    let cost = |point: Point| f64::from(1000 + point.y * side as i32 + point.x) / 100.0;
    Grid::from_fn(Size::new(side, side).unwrap(), |point| Cell::with_cost(cost(point)).unwrap())
}

#[test]
fn the_legend_gives_any_cost_in_any_format() {
    for (file, words, expected) in [
        (".~#\n=..\n", "0.25== 1500=~", "1 1500 #/0.25 1 1"),
        ("0,1,7\n7,0,0\n", "walls=1 12.5=7", "1 # 12.5/12.5 1 1"),
        ("type octile\nheight 1\nwidth 3\nmap\n.S@\n", "100000=S", "1 100000 #"),
        ("pathlight 2\nsize: 3x1\n\n3?.\n", "0.1=3 20=unknown", "0.1 20 1"),
    ] {
        assert_eq!(costs_with(file, words), expected, "{file}");
    }
}

#[test]
fn a_mistyped_name_gets_a_note_though_another_has_the_same_cost() {
    let opened = formats::read(&b".~#\n"[..], &options("12=~ 12=mud")).unwrap();
    assert_notes(&opened, "nothing in the file matches `mud`");
}

#[test]
fn each_number_may_be_its_own_cost() {
    for file in [
        "131,0,2.5\n1,0.1,100000\n",
        "131;0;2,5\r\n1;0,1;100000\r\n",
        "[[131, 0, 2.5], [1, 0.1, 100000]]",
        "1.31e+02 0.0e+00 2.5e+00\n1.0e+00 1.000000014901161194e-01 1.0e+05\n",
        "np.array([[131., inf, 2.5], [1., 0.1, 1e5]])",
        "np.array([[131, np.inf, 2.5], [1, 0.1, 1e5]])",
        "grid = [\n  [131, math.inf, 2.5],\n  [1, 0.1, 1e5],\n]",
        "grid = [[131, float('inf'), 2.5], [1, 0.1, 1e5]]",
        "grid = [[131, float(\"inf\"), 2.5], [1, 0.1, 1e5]]",
    ] {
        assert_eq!(costs(&as_written(file, "").unwrap()), "131 # 2.5/1 0.1 100000", "{file}");
    }
    for (file, words, expected) in [
        ("1163\n1301\n", "", "1 1 6 3/1 3 # 1"),
        ("101\n110\n", "", "1 # 1/1 1 #"),
        ("5,0,-1\n7,20,30\n", "walls=-1,30 2=7", "5 # #/2 20 #"),
        ("5,0,12\n7,20,30\n", "free=0", "5 1 12/7 20 30"),
        ("5,#,12\n7,.,30\n", "", "5 # 12/7 1 30"),
    ] {
        assert_eq!(costs(&as_written(file, words).unwrap()), expected, "{file}");
    }
    assert_notes(&as_written("5,inf\n7,20\n", "").unwrap(), "infinite cost is read as a wall");
    assert_notes(&as_written("pathlight 1\nsize: 1x1\n\n.\n", "").unwrap(), "does not apply");
}

#[test]
fn a_number_that_is_no_cost_is_refused_with_its_place_and_a_fix() {
    for (number, words, offers_walls) in [
        ("-1", "`-1` cannot be a cost", true),
        ("nan", "`NaN` cannot be a cost", true),
        ("1.234", "round the numbers", false),
        ("0.05", "multiply the numbers", false),
        ("999999", "divide the numbers", true),
    ] {
        // Naming other walls must not turn it into floor.
        let error = as_written(&format!("5,6,7\n8,{number},9\n"), "walls=9").unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
        assert_eq!(!error.remedies().is_empty(), offers_walls, "{error}");
    }
}

#[test]
fn a_separator_of_thousands_is_not_taken_for_a_decimal_point() {
    for file in ["20;2,5\n7;1.500\n", "20\t25\n7\t1,500\n"] {
        let error = as_written(file, "").unwrap_err().to_string();
        assert!(error.starts_with("line 2, column 3") && error.contains("1.5 or 1500"), "{error}");
    }
    assert_eq!(costs(&as_written("20.000,0.500\n0,1.500\n", "").unwrap()), "20 0.5/# 1.5");
}

#[test]
fn an_endpoint_keeps_its_cost_or_a_note_says_that_it_has_none() {
    let opened = as_written("131,673,5\n201,96,2.5\n", "start=131 goal=2.5").unwrap();
    assert_eq!((&*costs(&opened), opened.notes()), ("131 673 5/201 96 2.5", &[][..]));
    assert_eq!(opened.map().goal(), Some(Point::new(2, 1)));

    let opened = as_written("S,20,5\n7,30,G\n", "").unwrap();
    assert_eq!(costs(&opened), "1 20 5/7 30 1");
    assert_notes(&opened, "costs 1: `S` (1 cell), `G` (1 cell)");

    let digits = |words| formats::read(&b"713\n459\n"[..], &options(words)).unwrap();
    assert_eq!(costs(&digits("goal=9")), "7 1 3/4 5 1");
    assert_notes(&digits("goal=9"), "`9` (1 cell) marks an endpoint, and so is floor");
    assert_eq!(
        (&*costs(&digits("goal=9 9=9")), digits("goal=9 9=9").notes()),
        ("7 1 3/4 5 9", &[][..])
    );
    assert_eq!(costs_with("pathlight 1\nsize: 3x1\n\n.5.\n", "goal=5"), "1 5 1");
}

#[test]
fn a_matrix_of_many_numbers_is_offered_as_costs() {
    let row = |y: u32| Vec::from_iter((0..6).map(|x| (100 + 37 * x * x + 11 * y * y).to_string()));
    let file = Vec::from_iter((0..5).map(|y| row(y).join(","))).join("\n");
    let error = read(&file).unwrap_err();
    assert!(error.to_string().contains("holds 30 different numbers"), "{error}");
    assert!(offers_as_written(error.remedies()));
    assert!(offers_as_written(read("10,20,10\n0,10,30\n10,10,20\n").unwrap_err().remedies()));
    let opened = formats::read(&b"1,20,1\n0,1,30\n"[..], &options("walls=0")).unwrap();
    assert!(offers_as_written(opened.notes()[0].remedies()));
    assert!(!offers_as_written(read("0,-1,0\n0,7,0\n").unwrap_err().remedies()));
}

#[test]
fn costs_are_not_held_to_the_limit_on_different_values() {
    let map = Map::new(all_different(260));
    let file = saved(&map);
    assert_eq!(read(&file).unwrap().map(), &map);

    let matrix = file.split_once("\n\n").unwrap().1;
    assert_eq!(as_written(matrix, "").unwrap().map(), &map);
    let error = read(matrix).unwrap_err();
    assert!(error.kind() == ReadErrorKind::TooLarge && offers_as_written(error.remedies()));
    let error = as_written(matrix, "walls=680-690").unwrap_err();
    assert!(error.to_string().contains("`680` is not among them"), "{error}");
}

#[test]
fn a_saved_map_has_a_letter_for_each_cost_or_else_numbers() {
    let map = as_written("12,0,0.5\n1,3,12\n", "").unwrap().into_map();
    let header = "pathlight 3\nsize: 3x2\ndiagonal: always\ncost: a=0.5\ncost: b=12\n";
    assert_eq!(saved(&map), format!("{header}\nb#a\n.3b\n"));
    assert!(saved(&Map::new(all_different(8))).contains("cells: numbers\n\n10 10.01 10.02 "));

    for file in [
        "pathlight 3\nsize: 3x2\ncost: ~ = 12\nCost: ==0.5\n\n~#=\n13~\n",
        "pathlight 3\nsize: 3x2\ncells: numbers\n\n12  #  0.50\n.\t3\t12\n",
    ] {
        assert_eq!(read(file).unwrap().map(), &map, "{file}");
    }
}

#[test]
fn a_fault_in_the_saved_costs_is_refused() {
    assert_refuses(&[
        ("pathlight 2\nsize: 1x1\ncost: a=5\n\na\n", (3, 1), "`pathlight 3`"),
        ("pathlight 3\nsize: 1x1\ncost: a=0\n\na\n", (3, 7), "from 0.1 to"),
        ("pathlight 3\nsize: 1x1\ncost: mud=5\n\n.\n", (3, 7), "one letter"),
        ("pathlight 3\nsize: 1x1\ncost: 5=50\n\n5\n", (3, 7), "use a letter"),
        ("pathlight 3\nsize: 1x1\ncost: a=5\ncost: a=6\n\na\n", (4, 7), "two costs"),
        ("pathlight 3\nsize: 2x1\ncost: a=5\n\nab\n", (5, 2), "unknown symbol `b`"),
        ("pathlight 3\nsize: 1x1\ncost: a=5\ncells: numbers\n\n5\n", (4, 8), "no letters"),
        ("pathlight 3\nsize: 2x1\ncells: numbers\n\n5 0.001\n", (5, 3), "two decimals"),
        ("pathlight 3\nsize: 2x1\ncells: numbers\n\n5 6 7\n", (5, 5), "this row's is 3"),
        ("pathlight 3\nsize: 2x1\ncells: numbers\n\n56\n", (5, 3), "this row's is 1"),
    ]);
}

#[test]
fn inflated_costs_are_not_rounded_into_a_file() {
    let rules = Rules::default().with_inflation(Inflation::new(3.0, 1.0).ok());
    let ground = rules.clearance(read("#...\n").unwrap().map().grid()).unwrap();
    let error = formats::write_native(&Map::new(ground), Vec::new()).unwrap_err();
    assert!(matches!(error, WriteError::Inflated(Point { x: 1, y: 0 })), "{error}");
}
