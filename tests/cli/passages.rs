//! How `solve` and `export` show links, joined edges, inflation and costs of any size.

use serde_json::{Value, json};

use crate::Folder;
use crate::pictures::{GREEN, gif, pixel, png, texts};
use crate::solve::assert_fields;

const LINKED: &str = "rooms.txt --portal 1,0:4,0 --link 5,0:8,0:0.5";
const WRAPPED: &str = "ring.txt --wrap x";

/// Each has one path, which passes no wall by walking.
fn maps() -> Folder {
    let level = json!({
        "type": "map", "orientation": "orthogonal", "width": 3, "height": 1,
        "tilewidth": 16, "tileheight": 8, "tilesets": [],
        "layers": [{ "type": "tilelayer", "name": "walls", "width": 3, "height": 1, "data": [0, 1, 0] }],
    });
    Folder::with(&[
        ("rooms.txt", "S.##..##.G\n##########\n"),
        ("ring.txt", ".S######G.\n##########\n"),
        ("costs.csv", "1,0.5,7,3000,6000,9999\n1,1,1,1,1,1\n"),
        ("hall.txt", "#....S..G....#\n"),
        ("level.tmj", &level.to_string()),
    ])
}

#[test]
fn the_text_pairs_the_ends_of_links_and_names_the_rules() {
    let folder = maps();
    folder
        .run(&format!("solve {LINKED} --algorithm jps"))
        .exits(0)
        .prints("SA##AB##bG\n")
        .prints(" · 1 portal · 1 one-way link · from 0,0 to 9,0\nJump point search does not apply")
        .prints("Cost 4.50 in 5 steps, through 2 links\n")
        .prints(
            "A portal joins 1,0 (A) and 4,0 (A)\nA link leads from 5,0 (B) to 8,0 (b) for 0.5\n",
        );
    folder
        .run(&format!("solve {WRAPPED} --smooth"))
        .prints("WS######GW\n")
        .prints(" · wrap x · ")
        .prints("in 3 steps, across 1 edge\n");
    folder.run_with_input("solve - --wrap x", ".SG.\n.#.#").prints("<SG>\n.#.#\n");
    folder.run("solve hall.txt --radius 1 --portal 1,0:6,0").prints("but is shut");
}

#[test]
fn the_text_shows_costs_of_any_size_and_inflation() {
    let folder = maps();
    let ran = folder.run("solve costs.csv --cost as-written --start 0,0 --goal 0,1");
    ran.prints("S=7nmM\n").prints("(=)").prints("5000 (n)").prints("9999 (M)\n");
    let ran = folder.run("solve hall.txt --radius 1 --inflation 3,0.5");
    ran.prints("#:;,.S**G.,;:#\n").prints(" · inflation to 3, decay 0.5 · ");
}

#[test]
fn a_program_can_tell_how_each_waypoint_is_reached() {
    let folder = maps();
    let report = folder.run(&format!("solve {LINKED} --format json")).json();
    let via = json!(["start", "line", "link", "line", "link", "line"]);
    let waypoints = json!([[0, 0], [1, 0], [4, 0], [5, 0], [8, 0], [9, 0]]);
    assert_fields(&report, &json!({ "waypoints": waypoints, "waypoints_via": via }));
    let table = folder.run(&format!("solve {WRAPPED} --smooth --format csv")).stdout;
    assert_eq!(table, "x,y,via\n1,0,start\n0,0,line\n9,0,wrap\n8,0,line\n");
}

#[test]
fn a_levels_path_is_in_pixels_too() {
    let (folder, solve) = (maps(), "solve level.tmj --start 0,0 --goal 2,0 --portal 0,0:2,0");
    let (report, centres) = (
        folder.run(&format!("{solve} --format json")).exits(0).json(),
        json!([[8.0, 4.0], [40.0, 4.0]]),
    );
    assert_fields(&report, &json!({ "path_pixels": centres, "waypoints_pixels": centres }));
    let table = folder.run(&format!("{solve} --format csv")).stdout;
    assert_eq!(table, "x,y,x_pixels,y_pixels,via\n0,0,8,4,start\n2,0,40,4,link\n");
}

/// The width, in pixels, of the widest straight piece of any line in an SVG picture.
fn widest_stroke(folder: &Folder, arguments: &str) -> f64 {
    folder.run(&format!("export {arguments} -o out.svg")).exits(0);
    let text = folder.text("out.svg");
    let svg = roxmltree::Document::parse(&text).unwrap();
    let lines = svg.descendants().filter(|node| node.has_attribute("stroke"));
    let widths = lines.flat_map(|line| {
        let points = line.attribute("d").unwrap()[1..].split('L');
        let xs =
            Vec::from_iter(points.map(|it| it.split_once(',').unwrap().0.parse::<f64>().unwrap()));
        Vec::from_iter(xs.windows(2).map(|pair| (pair[0] - pair[1]).abs()))
    });
    widths.fold(0.0, f64::max)
}

#[test]
fn no_line_crosses_the_map_at_an_edge_or_a_link() {
    let folder = maps();
    for map in [LINKED, WRAPPED] {
        for flags in ["", "--smooth", "--step 3", "--overlay parents", "--overlay field"] {
            // A cell is 160 pixels wide, and no leg has more than two.
            assert_eq!(widest_stroke(&folder, &format!("{map} {flags}")), 160.0, "{map} {flags}");
        }
    }
    let picture = png(&folder, WRAPPED);
    assert_eq!([0, 1599].map(|x| pixel(&picture, x, 80)), [GREEN; 2], "it reaches both edges");
    let (frames, _) = gif(&folder, WRAPPED);
    assert!(frames.iter().all(|frame| pixel(frame, 480, 51) == pixel(frame, 480, 153)));
}

#[test]
fn a_hop_is_a_row_of_dots_in_the_colour_of_the_path() {
    let folder = maps();
    let green_dots = |flags: &str| {
        folder.run(&format!("export {LINKED} {flags} -o out.svg"));
        let text = folder.text("out.svg");
        text.lines().filter(|line| line.starts_with("<circle") && line.contains("#00af5f")).count()
    };
    assert!(green_dots("") > 10);
    assert_eq!(green_dots("--goal 1,0"), 0);
}

#[test]
fn a_figure_explains_each_new_thing_and_is_grey_in_mono() {
    let folder = maps();
    for (arguments, entries) in [
        (LINKED, "|A|portal|B|one-way link|b|where it leads|"),
        (WRAPPED, "|edges that join|"),
        ("hall.txt --radius 1 --inflation 3,1", "|no room for the agent|costlier near walls|"),
        ("costs.csv --cost as-written", "|cheaper than floor|costs up to 2500|costs up to 5000|"),
        ("costs.csv --cost as-written", "0.5|7|3000|6000|9999|"),
    ] {
        let figure = texts(&folder, &format!("{arguments} --overlay none --figure"));
        assert!(figure.contains(entries), "{entries} in {figure}");
    }
    let grey = png(&folder, &format!("{LINKED} --wrap x --range 2 --inflation 2,1 --theme mono"));
    assert!(grey.pixels().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]));
}

#[test]
fn a_trace_draws_each_leg_of_a_broken_path() {
    let folder = maps();
    for algorithm in ["astar", "bidirectional"] {
        folder.run(&format!("export {LINKED} --algorithm {algorithm} -o a.trace.json")).exits(0);
        let trace: Value = serde_json::from_str(&folder.text("a.trace.json")).unwrap();
        let events = trace["events"].as_array().unwrap();
        let legs = events.iter().filter(|event| event["type"] == "leg");
        assert!(legs.map(|leg| &leg["path"][0]["x"]).eq(&[json!(0.5), json!(4.5), json!(8.5)]));
        let line = trace["views"]["main"].as_array().unwrap().last().unwrap();
        assert_eq!(line["$if"], "${{ $.type === 'leg' }}");
        assert_eq!(events.last().unwrap()["g"], 4.5);
    }
}

#[test]
fn a_table_and_a_sheet_put_each_rule_into_words() {
    let folder = maps();
    let (sheet, costs) = ("--step 0", "costs.csv --cost as-written --start 0,0 --goal 5,1");
    for (map, flags, words) in [
        (LINKED, "", "1,0 → through a link to 4,0 → 5,0 → through a link to 8,0 → 9,0\n"),
        (LINKED, "", "| 3 | 4,0 | 1,0 | 2 |"),
        (WRAPPED, "", "0,0 → across the edge to 9,0 → 8,0\n"),
        (LINKED, sheet, "A link leads from 5,0 to 8,0, not back, and costs 0.5."),
        (LINKED, sheet, "to the nearest cell where a link can be entered"),
        (WRAPPED, sheet, "The left edge joins the right one, so a step off the map"),
        (WRAPPED, sheet, "to the goal, the shorter way round."),
        (costs, sheet, "S   0.5     7  3000  6000  9999\n"),
        (costs, sheet, "h = 0.5 × ("),
        ("hall.txt --radius 1 --inflation 3,0.5", sheet, "exp(−0.5 × (d − 1))"),
        ("hall.txt --range 2", sheet, "The range of 2 does not limit this search."),
        ("hall.txt --every-goal --goal 2,0 --goal 9,0", sheet, "Do not go on to the other goals."),
    ] {
        folder.run(&format!("export {map} {flags} -o out.md")).exits(0);
        assert!(folder.text("out.md").contains(words), "{words} in {}", folder.text("out.md"));
    }
}
