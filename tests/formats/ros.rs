use std::fs;

use pathlight::{
    formats::{self, Format, Opened, ReadError, ReadOptions},
    grid::{Diagonal, Point},
};

use crate::{assert_notes, assert_refuses, options, sketch};

const YAML: &str = "# Saved by hand\n---\nimage: maps/floor.pgm\nresolution: 0.05\n\
                    origin: [-1.0, -1.0, 0]\noccupied_thresh: 0.65\n";
const GREYS: &str = "P2 6 1 255  0 50 100 205 254 255";

fn open(more_yaml: &str, image: impl AsRef<[u8]>) -> Result<Opened, ReadError> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("maps")).unwrap();
    fs::write(folder.path().join("maps/floor.pgm"), image).unwrap();
    fs::write(folder.path().join("floor"), format!("{YAML}{more_yaml}")).unwrap();
    formats::open(&folder.path().join("floor"), &ReadOptions::default())
}

#[test]
fn a_map_is_read_by_its_own_thresholds() {
    for (yaml, expected) in [
        ("free_thresh:\u{a0}0.196\n```", "####.."),
        ("free_thresh: 0.196", "####.."),
        ("free_thresh: \"0.196\"\nnegate: \"0\"\nmode: Trinary\nother: [.nan, {a: ~}]", "####.."),
        ("free_thresh: 0.25\nnegate: 0\nmode: trinary", "###..."),
        ("free_thresh: 0.25\nnegate: 1", "..####"),
        ("free_thresh: 0.25\nnegate: true", "..####"),
        ("free_thresh: 0.1\nmode: scale", "##93.."),
        ("free_thresh: 0.25\nmode: \"raw\"", ".5####"),
    ] {
        let opened = open(yaml, GREYS).unwrap();
        assert_eq!(sketch(&opened), expected, "{yaml}");
        assert_eq!(
            (opened.format(), opened.map().frame().map(|it| it.resolution())),
            (Format::Ros, Some(0.05))
        );
        assert_eq!(opened.map().diagonal(), Diagonal::BothFree);
    }
}

#[test]
fn greys_are_those_of_nav2() {
    let colours = "P3 2 1 255  255 255 0  255 150 255";
    assert_eq!(sketch(&open("free_thresh: 0.196", colours).unwrap()), ".#");
    assert_eq!(
        sketch(&open("free_thresh: 0.003\nmode: scale", "P2 2 1 255 254 250").unwrap()),
        ".2"
    );
    assert_notes(&open("free_thresh: 0.25", GREYS).unwrap(), "grey 205 usually marks unknown");
}

#[test]
fn the_frame_and_unknown_space_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let yaml = YAML.replace("maps/", "/home/robot/").replace("# Saved by hand", "%YAML:1.0");
    let yaml = yaml.replace("[-1.0,", "[\"-1.0\",");
    fs::write(folder.path().join("floor.pgm"), GREYS).unwrap();
    fs::write(folder.path().join("floor.yaml"), yaml + "free_thresh: 0.196").unwrap();
    let open = |words| formats::open(&folder.path().join("floor.yaml"), &options(words)).unwrap();
    let map = open("").into_map();
    assert_eq!(map.frame().unwrap().origin(), [-1.0, -1.0]);
    let unknown = (0..6).filter(|&x| map.grid().is_unknown(Point::new(x, 0)));
    assert_eq!(Vec::from_iter(unknown), [2, 3]);
    assert_eq!(sketch(&open("free=unknown")), "##....");
    assert!(!open("free=unknown").map().grid().has_unknown());
}

#[test]
fn both_files_are_named() {
    let opened = open("free_thresh: 0.25", GREYS).unwrap();
    let [yaml, image] = opened.files() else { panic!("{:?}", opened.files()) };
    assert!(yaml.ends_with("floor") && image.ends_with("maps/floor.pgm"));
}

#[test]
fn a_pixel_that_is_not_opaque_is_unknown() {
    let header = b"P7\nWIDTH 2\nHEIGHT 1\nDEPTH 2\nMAXVAL 255\nTUPLTYPE GRAYSCALE_ALPHA\nENDHDR\n";
    let image = [&header[..], &[255, 255, 255, 254]].concat();
    assert_eq!(sketch(&open("free_thresh: 0.25", image).unwrap()), ".#");
}

#[test]
fn a_wrong_field_or_image_is_named() {
    for (yaml, image, words) in [
        ("", GREYS, "missing field `free_thresh`"),
        ("free_thresh: 0.9", GREYS, "line 7, column 14: `free_thresh` must be"),
        ("free_thresh:\nmode: raw", GREYS, "line 7, column"),
        ("free_thresh: 0.2\nmode: fancy", GREYS, "not `fancy`"),
        ("free_thresh: 0.2\nresolution: 1", GREYS, "duplicate"),
        ("free_thresh: 0.2", "words", "in `maps/floor.pgm`, the image cannot be decoded"),
    ] {
        let error = open(yaml, image).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn an_origin_is_a_list_of_numbers_or_is_left_out() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("floor.pgm"), GREYS).unwrap();
    let open = |origin: &str| {
        let yaml = YAML.replace("origin: [-1.0, -1.0, 0]", origin) + "free_thresh: 0.196";
        fs::write(folder.path().join("floor"), yaml).unwrap();
        formats::open(&folder.path().join("floor"), &ReadOptions::default())
    };
    for wrong in ["origin: 3", "origin: [1]", "origin: [a, b, 0]", "origin: {x: 1, y: 2}"] {
        let error = open(wrong).unwrap_err().to_string();
        assert!(error.contains("`origin` must be a list of numbers"), "{wrong}: {error}");
    }
    let origin = |opened: &Opened| opened.map().frame().unwrap().origin();
    assert_eq!(origin(&open("origin: ['-1.5', 2]").unwrap()), [-1.5, 2.0]);
    assert_eq!(origin(&open("").unwrap()), [0.0, 0.0]);
    assert_notes(&open("").unwrap(), "there is no `origin`");
}

#[test]
fn broken_or_hostile_yaml_is_refused() {
    let absent = "image: absent.pgm\nresolution: 1\noccupied_thresh: 0.6\nfree_thresh: 0.2";
    assert_refuses(&[
        (absent, (1, 8), "cannot open the image `absent.pgm`"),
        (&absent.replace("absent.pgm", "."), (1, 8), "not a file"),
        (&absent.replace(": 1", ": -1"), (2, 13), "metres a pixel"),
        ("image: \"a\nresolution: 1", (1, 8), "this YAML cannot be read"),
        (&format!("{absent}\nother:\n{}", "- ".repeat(9000)), (6, 127), "YAML cannot be read"),
    ]);
}

#[test]
fn its_image_opened_alone_points_to_the_yaml_file() {
    let folder = tempfile::tempdir().unwrap();
    let image = folder.path().join("floor.pgm");
    fs::write(&image, GREYS).unwrap();
    let open = |words| formats::open(&image, &options(words));
    let plain = sketch(&open("threshold=128").unwrap());
    fs::write(folder.path().join("floor.yaml"), YAML).unwrap();
    assert!(open("").unwrap_err().to_string().contains("floor.yaml"));
    assert_eq!(sketch(&open("threshold=128").unwrap()), plain);
}
