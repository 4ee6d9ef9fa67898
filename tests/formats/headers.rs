//! The two formats that are written as well as read.

use pathlight::{
    Choice,
    formats::{self, Format, Map, PixelFrame, ReadOptions, WriteError},
    grid::{Cell, Cost, Diagonal, Grid, Inflation, Link, Point, Size, Wrap},
};
use proptest::{
    collection, option,
    prelude::*,
    sample,
    test_runner::{Config, RngSeed},
};

use crate::{assert_notes, assert_reads, assert_refuses, read, read_with, rows};

/// Maps whose cells are walls or cost up to `highest`, with endpoints on any cell.
fn maps(highest: u8) -> impl Strategy<Value = Map> {
    (1..12_usize, 1..12_usize).prop_flat_map(move |(width, height)| {
        let size = Size::new(width, height).unwrap();
        let point = || option::of(sample::select(size.points().collect::<Vec<_>>()));
        let costs = collection::vec(0..=highest, size.area());
        (costs, point(), point(), sample::select(Diagonal::ALL)).prop_map(
            move |(costs, start, goal, rule)| {
                let cell = |p| Cell::with_cost(costs[size.index(p).unwrap()]).unwrap_or(Cell::WALL);
                Map::new(Grid::from_fn(size, cell))
                    .with_start(start)
                    .with_goals(goal)
                    .with_diagonal(rule)
            },
        )
    })
}

/// Maps with few or many costs of any size, unknown space, and whatever else version 3 keeps.
fn rich_maps() -> impl Strategy<Value = Map> {
    let cost = || (0..=1_000_000_000_u32).prop_map(|it| Cost::new(f64::from(it) / 1e3).unwrap());
    let grounds = collection::vec(10..=10_000_000_u32, 0..90);
    let links = collection::vec((any::<[sample::Index; 2]>(), option::of(cost())), 0..5);
    let rules = (
        option::of((0.01..100.0, 0.0..10.0)),
        sample::select(Wrap::ALL),
        option::of(cost()),
        any::<bool>(),
    );
    let frame = option::of(([0.5..99.0, 0.5..99.0], option::of([-999.0..999.0, -9.0..9.0])));
    (maps(9), grounds, links, rules, frame).prop_map(|(map, grounds, links, rules, frame)| {
        let (mut grid, cells) = (map.grid().clone(), Vec::from_iter(map.grid().size().points()));
        for (&cell, hundredths) in cells.iter().zip(grounds) {
            match hundredths % 16 {
                0 => grid.set_unknown(cell),
                _ => grid.set(cell, Cell::with_cost(f64::from(hundredths) / 100.0).unwrap()),
            };
        }
        let links = links.into_iter().map(|(ends, cost)| {
            let [from, to] = ends.map(|index| *index.get(&cells));
            cost.map_or(Link::portal(from, to), |cost| Link::one_way(from, to, cost))
        });
        grid.set_links(links.filter(|link| link.from() != link.to())).unwrap();
        let (inflation, wrap, range, is_every_goal) = rules;
        let inflation = inflation.map(|(radius, decay)| Inflation::new(radius, decay).unwrap());
        let rules = map.rules().with_inflation(inflation).with_wrap(wrap).with_range(range);
        let frame =
            frame.and_then(|(tile, origin)| PixelFrame::new(tile, origin.unwrap_or_default()));
        let rich = Map::new(grid).with_start(map.start()).with_goals(map.goal());
        rich.with_rules(rules.with_every_goal(is_every_goal)).with_pixel_frame(frame)
    })
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_map_survives_the_native_format(map in maps(9)) {
        let mut file = Vec::new();
        formats::write_native(&map, &mut file)?;
        prop_assert!(file.starts_with(b"pathlight 1\n"));
        let opened = read(file)?;
        prop_assert_eq!((opened.format(), opened.map()), (Format::Native, &map));
    }

    #[test]
    fn so_do_any_costs_links_and_rules(map in rich_maps()) {
        let mut file = Vec::new();
        formats::write_native(&map, &mut file)?;
        prop_assert_eq!(read(file)?.into_map(), map);
    }

    #[test]
    fn every_grid_survives_as_bare_rows(map in maps(9)) {
        let opened = read(rows(map.grid()).join("\n"))?;
        prop_assert_eq!(opened.map().grid(), map.grid());
    }

    #[test]
    fn moving_ai_keeps_the_walls_and_says_what_it_loses(map in maps(1)) {
        let mut file = Vec::new();
        formats::write_moving_ai(&map, &mut file)?;
        let opened = read(file)?;
        prop_assert_eq!((opened.format(), opened.map().grid()), (Format::MovingAi, map.grid()));
        prop_assert_eq!(formats::lost_in_moving_ai(&map).is_none(), opened.map() == &map);
    }
}

#[test]
fn a_native_header_may_be_typed_loosely() {
    assert_reads(
        &[
            "pathlight 1\nsize: 3x2\ndiagonal: always\nstart: 0,0\ngoal: 2,1\n\n.3#\n...\n",
            "My level\n\n  Pathlight 1\r\n\r\n  goal : 2, 1\r\n  Start:0,0\r\n  size: 3 x 2\r\n  .3#\r\n  .1.",
        ],
        "S3#/..G",
    );
}

#[test]
fn a_broken_native_file_is_refused() {
    assert_refuses(&[
        ("pathlight 4\nsize: 1x1\n.", (1, 11), "newer pathlight"),
        ("pathlight 1\n\n..", (1, 1), "no size"),
        ("pathlight 1\nsize: 2\n..", (2, 7), "WxH"),
        ("pathlight 1\nsize: 2x1\nsize: 2x1\n..", (3, 1), "twice"),
        ("pathlight 1\nsize: 2x1\ngaol: 0,0\n..", (3, 1), "unknown field `gaol`"),
        ("pathlight 1\nsize: 2x1\ndiagonal: yes\n..", (3, 11), "both-free"),
        ("pathlight 1\nsize: 2x1\nstart: 2,0\n..", (3, 8), "outside"),
        ("pathlight 1\nsize: 2x2\n..\n", (4, 1), "1 of the 2 rows"),
        ("pathlight 1\nsize: 2x1\n..\n..", (4, 1), "more rows"),
        ("pathlight 1\nsize: 2x1\n...", (3, 3), "width of 2"),
        ("pathlight 1\nsize: 2x1\n.█", (3, 2), "`█`"),
        ("pathlight 1\nsize: 2x1\nS.", (3, 1), "start: X,Y"),
    ]);
}

#[test]
fn moving_ai_letters_are_ground_and_walls() {
    let opened = read("type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n").unwrap();
    assert_eq!(rows(opened.map().grid()), ["....", "####"]);
    assert_eq!((opened.map().start(), opened.map().diagonal()), (None, Diagonal::BothFree));
}

#[test]
fn the_other_forms_of_moving_ai_maps_open() {
    let files = [
        "type octile\nheight 2\nwidth 2\nmap\ngt\nws\n",
        "type octile-corner\nheight 2\nwidth 2\nmap\n.T\n@.\n",
        "type octile-corner\nheight 3\nwidth 3\nmap\n222\n232\n222\n.T.\n@..\n...\n",
    ];
    assert_reads(&files, ".#/#.");
    assert_eq!(read_with(files[1], "3=T free=@"), ".3/..");
}

#[test]
fn every_field_of_version_2_survives() {
    let file = "pathlight 2\nsize: 3x2\ndiagonal: never\nstep-costs: 10,14\nturn-cost: 1000\n\
                facing: right\nBODY\nresolution: 0.05\norigin: -7.14,0.1\n\
                start: 0,0\ngoal: 2,1\ngoal: 0,1\n\n.?#\n.5.\n";
    for file in ["agent-size: 2", "radius: 1.5\nsmooth: yes"].map(|body| file.replace("BODY", body))
    {
        let (map, mut written) = (read(&file).unwrap().into_map(), Vec::new());
        assert!(map.grid().is_unknown(Point::new(1, 0)) && map.grid().walls() == 2);
        formats::write_native(&map, &mut written).unwrap();
        assert_eq!(String::from_utf8(written).unwrap(), file);
        assert_eq!(read_with(&file, "free=unknown"), "S.#/G5G");
    }
}

#[test]
fn a_fault_in_a_field_of_version_3_is_refused() {
    for (field, place, words) in [
        ("portal: 0,0:2,0", (3, 9), "2,0 is outside"),
        ("portal: 0,0:0,0", (3, 9), "the same cell"),
        ("portal: 0,0:1,0:5", (3, 9), "a portal costs 1"),
        ("link: 0,0:1,0:-1", (3, 7), "from 0 to"),
        ("inflation: 3", (3, 12), "expected"),
        ("wrap: xy", (3, 7), "none, x, y, both"),
        ("tile-size: 16x0", (3, 12), "16x16"),
        ("pixel-origin: 8,8", (1, 1), "`tile-size`"),
        (&"link: 0,0:1,0\n".repeat(10_001), (10_003, 7), "the limit is 10,000"),
    ] {
        assert_refuses(&[(&format!("pathlight 3\nsize: 2x1\n{field}\n\n..\n"), place, words)]);
    }
}

#[test]
fn a_header_may_name_every_cell_as_a_goal() {
    let size = Size::new(600, 600).unwrap();
    let (map, mut file) = (Map::new(Grid::new(size)).with_goals(size.points()), Vec::new());
    formats::write_native(&map, &mut file).unwrap();
    assert!(file.len() > 4 << 20 && read(file).unwrap().map() == &map);
}

#[test]
fn a_broken_moving_ai_file_is_refused() {
    assert_refuses(&[
        ("type hex\nheight 1\nwidth 1\nmap\n.", (1, 1), "type octile"),
        ("type octile\nheight -1\nwidth 1\nmap\n.", (2, 8), "whole number"),
        ("type octile\nheight 1\nmap\n.", (3, 1), "width W"),
        ("type octile\nheight 1\nwidth 1\n", (4, 1), "ends within its header"),
        ("type octile\nheight 1\nwidth 2\nmap\n.x", (5, 2), "`x`"),
    ]);
}

#[test]
fn what_cannot_be_written_is_refused_before_the_first_byte() {
    let (map, mut file) = (read("..\n.5").unwrap().into_map(), Vec::new());
    let error = formats::write_moving_ai(&map, &mut file).unwrap_err();
    assert!(matches!(error, WriteError::Terrain(Point { x: 1, y: 1 })));
    assert!(formats::write_native(&map.with_goals(Some(Point::new(2, 0))), &mut file).is_err());
    assert!(file.is_empty());
}

#[test]
fn options_that_do_not_apply_are_noted() {
    let options = ReadOptions::default().walls("0").invert(true).level(Some("Cave"));
    let opened = formats::read("pathlight 1\nsize: 1x1\n.".as_bytes(), &options).unwrap();
    assert_notes(&opened, "nothing in the file matches `0`");
    let remedies = Vec::from_iter(opened.notes().iter().map(|note| note.remedies()[0].0.clone()));
    let walls = formats::Remedy::Legend(formats::Meaning::Wall, "0".into());
    assert_eq!(remedies, [formats::Remedy::Invert, formats::Remedy::Level, walls]);
}
