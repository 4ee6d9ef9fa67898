//! Exported pictures, read back as a viewer would read them.

use std::fs::File;

use image::{RgbaImage, imageops};

use crate::Folder;

const WHITE: [u8; 3] = [255, 255, 255];
const RED: [u8; 3] = [220, 114, 114];
pub(crate) const GREEN: [u8; 3] = [0, 175, 95];
const PALE_GREEN: [u8; 3] = [140, 219, 183];
const YELLOW: [u8; 3] = [255, 215, 0];
const OPEN: [u8; 3] = [165, 225, 255];

/// A* goes straight through 1,1 and 2,2 of `open.txt`.
fn maps() -> Folder {
    Folder::with(&[("open.txt", "S.#.\n..#.\n...G\n")])
}

pub(crate) fn png(folder: &Folder, arguments: &str) -> RgbaImage {
    folder.run(&format!("export {arguments} -o out.png")).exits(0);
    image::open(folder.0.path().join("out.png")).unwrap().into_rgba8()
}

pub(crate) fn pixel(picture: &RgbaImage, x: u32, y: u32) -> [u8; 3] {
    let [red, green, blue, _] = picture.get_pixel(x, y).0;
    [red, green, blue]
}

/// The colour of a cell of a map four cells wide, near a corner that no route or letter crosses.
fn colour(picture: &RgbaImage, x: u32, y: u32) -> [u8; 3] {
    let side = picture.width() / 4;
    pixel(picture, x * side + side * 7 / 8, y * side + side / 8)
}

/// Each frame as a viewer shows it, and how many milliseconds they last in all.
pub(crate) fn gif(folder: &Folder, arguments: &str) -> (Vec<RgbaImage>, u32) {
    folder.run(&format!("export {arguments} -o out.gif")).exits(0);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let file = options.read_info(File::open(folder.0.path().join("out.gif")).unwrap()).unwrap();
    let mut screen = RgbaImage::new(file.width().into(), file.height().into());
    let (mut frames, mut length) = (Vec::new(), 0);
    for frame in file.into_iter().map(Result::unwrap) {
        let patch =
            RgbaImage::from_raw(frame.width.into(), frame.height.into(), frame.buffer.into());
        imageops::overlay(&mut screen, &patch.unwrap(), frame.left.into(), frame.top.into());
        frames.push(screen.clone());
        length += 10 * u32::from(frame.delay);
    }
    (frames, length)
}

/// The texts of an SVG picture, in the order that they are drawn, separated by bars.
pub(crate) fn texts(folder: &Folder, arguments: &str) -> String {
    folder.run(&format!("export {arguments} -o out.svg")).exits(0);
    let text = folder.text("out.svg");
    let svg = roxmltree::Document::parse(&text).unwrap();
    let texts = svg.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text()).collect::<Vec<_>>().join("|")
}

#[test]
fn a_png_shows_the_map_the_explored_cells_and_the_path() {
    let folder = maps();
    let picture = png(&folder, "open.txt");
    assert_eq!(picture.dimensions(), (1600, 1200));
    let cells = [(0, 0), (1, 1), (2, 0), (3, 0), (1, 0)].map(|(x, y)| colour(&picture, x, y));
    assert_eq!(cells, [YELLOW, PALE_GREEN, RED, WHITE, OPEN]);
    assert_eq!(pixel(&picture, 600, 600), GREEN);

    assert_eq!(colour(&png(&folder, "open.txt --overlay none"), 1, 0), WHITE);
    assert_eq!(colour(&png(&folder, "open.txt --theme dark"), 3, 0), [28, 28, 28]);
    let early = png(&folder, "open.txt --step 1");
    assert_eq!([(1, 1), (2, 2), (3, 2)].map(|(x, y)| colour(&early, x, y)), [OPEN, WHITE, YELLOW]);
    let grey = png(&folder, "open.txt --theme mono --figure --numbers all");
    assert!(grey.pixels().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]));
}

#[test]
fn an_svg_has_the_walls_the_route_and_a_title() {
    let folder = maps();
    assert_eq!(texts(&folder, "open.txt"), "S|G");
    let text = folder.text("out.svg");
    let svg = roxmltree::Document::parse(&text).unwrap();
    assert_eq!(svg.root_element().attribute("viewBox"), Some("0 0 1600 1200"));
    let title = svg.descendants().find(|node| node.has_tag_name("title")).unwrap();
    assert!(title.text().unwrap().ends_with("from 0,0 to 3,2. Cost 3.83 in 3 steps"));
    let data = |name, value| {
        svg.descendants().find(|node| node.attribute(name) == Some(value))?.attribute("d")
    };
    assert_eq!(data("fill", "#dc7272"), Some("M2 0h1v2h-1z"));
    assert_eq!(data("stroke", "#00af5f"), Some("M200.0,200.0L1000.0,1000.0L1400.0,1000.0"));
}

#[test]
fn a_path_on_a_large_map_is_bold_unless_that_would_hide_the_walls() {
    let (floor, wall) = (".".repeat(400), "#".repeat(399));
    let bend = format!("{floor}\n{wall}.\n{floor}\n.{wall}\n");
    let field = format!("{}\n", ".".repeat(1600)).repeat(101);
    let folder = Folder::with(&[("snake.txt", &bend.repeat(20)), ("field.txt", &field)]);

    let picture = png(&folder, "field.txt --start 0,50 --goal 1599,50");
    assert_eq!(picture.dimensions(), (1600, 101));
    assert_eq!((0..101).filter(|&y| pixel(&picture, 800, y) == GREEN).count(), 9);

    // A cell is four pixels high.
    let picture = png(&folder, "snake.txt --start 0,0 --goal 0,79");
    assert!((160..168).map(|y| pixel(&picture, 800, y)).eq([[GREEN; 4], [RED; 4]].concat()));
}

#[test]
fn numbers_are_written_in_the_cells_that_the_search_has_reached() {
    let folder = Folder::with(&[("hall.txt", "S.G\n.#.\n")]);
    let numbers = |flags: &str| texts(&folder, &format!("hall.txt --diagonal never {flags}"));
    assert_eq!(numbers("--numbers g"), "0|1|2|1|S|G");
    assert_eq!(numbers("--numbers h --overlay none"), "2|1|0|3|S|G");
    assert_eq!(numbers("--numbers f"), "2|2|2|4|S|G");
    assert_eq!(numbers("--numbers order"), "1|2|3|S|G");
    assert_eq!(numbers("--numbers all"), "2|0|2|2|1|1|2|2|0|4|1|3|S|G");
    assert_eq!(numbers("--numbers all --step 0"), "2|0|2|S|G");
    assert_eq!(numbers("--numbers all --algorithm dijkstra --step 1"), "0|1|1|S|G");
    assert!(texts(&folder, "hall.txt --numbers g").contains("|2.41|"));
}

#[test]
fn a_picture_grows_for_its_numbers_or_says_why_it_has_none() {
    let row = |cells: usize| format!("S{}G", ".".repeat(cells - 2));
    let folder = Folder::with(&[("long.txt", &row(60)), ("longer.txt", &row(300))]);
    assert_eq!(png(&folder, "long.txt --numbers all").width(), 60 * 50);
    for (arguments, note) in [
        ("longer.txt --numbers g -o out.png", "the cells are too small for numbers"),
        ("long.txt --numbers h --algorithm dijkstra -o out.png", "has no h"),
        ("long.txt --figure -o out.csv", "--figure is ignored for a .csv file"),
        ("long.txt --seconds 3 -o out.png", "--seconds is ignored for a .png file"),
    ] {
        folder.run(&format!("export {arguments}")).exits(0).tells(note);
    }
}

#[test]
fn a_figure_has_rulers_a_legend_of_what_it_shows_and_a_caption() {
    let folder = maps();
    let figure = texts(&folder, "open.txt --figure");
    for part in [
        "|Cost 3.83 in 3 steps, the shortest · 4 cells expanded|",
        "|0|1|2|3|0|1|2|",
        "|S|start|G|goal|wall|open|path|",
        "|From 0,0 to 3,2 on a 4×3 map. A diagonal step may pass even between two walls.",
    ] {
        assert!(figure.contains(part), "{part} in {figure}");
    }
    assert!(texts(&folder, "open.txt --figure --step 2").contains("|Step 2 of 4|"));
}

#[test]
fn a_figure_leaves_out_the_unknown_space_around_a_robots_map() {
    let free = |x, y| (20..23).contains(&x) && (10..12).contains(&y);
    let greys =
        (0..40 * 30).map(|index| if free(index % 40, index / 40) { " 254" } else { " 205" });
    let image = format!("P2 40 30 255{}", greys.collect::<String>());
    let yaml = "image: a.pgm\nresolution: 1\noccupied_thresh: 0.65\nfree_thresh: 0.196";
    let folder = Folder::with(&[("a.pgm", &image), ("a.yaml", yaml)]);
    let figure = texts(&folder, "a.yaml --figure");
    assert!(figure.ends_with("|19|20|21|22|23|9|10|11|12|unknown"), "{figure}");
    assert_eq!(png(&folder, "a.yaml").dimensions(), (1600, 1200));
}

#[test]
fn two_searches_are_drawn_side_by_side_with_one_legend() {
    let figure = texts(&maps(), "open.txt --figure --versus dijkstra");
    let count = |part| figure.matches(part).count();
    assert_eq!(["|A*", "|Dijkstra|", "Cost 3.83", "|wall|"].map(count), [1, 1, 2, 1], "{figure}");
}

#[test]
fn a_map_of_any_shape_makes_a_figure() {
    let (wide, tall) = (format!("S{}G", ".".repeat(9000)), format!("S\n{}G", ".\n".repeat(9000)));
    let files =
        [("two.txt", "SG"), ("wide.txt", &wide), ("tall.txt", &tall), ("bare.txt", ".#\n..")];
    let folder = Folder::with(&files);
    for (name, _) in files {
        let picture = png(&folder, &format!("{name} --figure --numbers all"));
        assert!(picture.width().max(picture.height()) < 5000, "{name}");
    }
}

#[test]
fn a_gif_goes_from_the_endpoints_to_the_path_a_step_a_frame() {
    let (frames, _) = gif(&maps(), "open.txt");
    assert_eq!(frames.len(), 5);
    let cells = |frame| [(3, 2), (1, 1), (2, 0)].map(|(x, y)| colour(frame, x, y));
    assert_eq!(cells(&frames[0]), [YELLOW, WHITE, RED]);
    assert_eq!(cells(&frames[1]), [YELLOW, OPEN, RED]);
    assert_eq!(cells(&frames[4]), [YELLOW, PALE_GREEN, RED]);
}

#[test]
fn a_gif_is_short_or_as_long_as_it_is_asked_to_be() {
    let folder = Folder::with(&[("wide.txt", &format!("S{}G", ".".repeat(998)))]);
    for (flags, frames, milliseconds) in [
        ("", 81, 6000),
        ("--seconds 1.5", 21, 1500),
        ("--seconds 100 --step 7", 8, 100_000),
        ("--seconds 3 --step 0", 1, 3000),
    ] {
        let (shown, length) = gif(&folder, &format!("wide.txt {flags}"));
        assert_eq!((shown.len(), length), (frames, milliseconds), "{flags}");
    }
    for seconds in ["0", "-2", "NaN", "601", "soon"] {
        let arguments = format!("export wide.txt --seconds {seconds} -o out.gif");
        folder.run(&arguments).exits(2).tells("from 1 to 600");
    }
}
