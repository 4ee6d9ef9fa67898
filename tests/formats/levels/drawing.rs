//! Levels are read as their editors draw them.

use serde_json::json;

use super::{csv, level, project, tmx};
use crate::{assert_reads, read_with};

const SQUARE: &str =
    r#"<tile id="0"><objectgroup><object width="9" height="9"/></objectgroup></tile>"#;

fn collision(objects: &str) -> String {
    format!(r#"<objectgroup name="Collision">{objects}</objectgroup>"#)
}

fn tileset([width, height]: [u8; 2], attributes: &str, contents: &str) -> String {
    let size = format!(r#"tilewidth="{width}" tileheight="{height}""#);
    format!(r#"<tileset firstgid="1" {size} {attributes}>{contents}</tileset>"#)
}

#[test]
fn a_large_tile_is_drawn_with_its_shapes_flips_and_offset() {
    let flipped = |flips: u32| csv("Ground", &format!("0,0,0,{},0,0", 1 | flips << 29));
    for (flips, expected) in [(0, "#../..."), (4, ".#./..."), (2, ".../#.."), (7, ".../.#.")] {
        assert_reads(&[&tmx(&(tileset([20, 20], "", SQUARE) + &flipped(flips)))], expected);
    }
    for (tileset, expected) in [
        (tileset([20, 10], "", ""), ".../##."),
        (tileset([20, 20], r#"tilerendersize="grid""#, ""), ".../#.."),
        (tileset([10, 10], "", r#"<tileoffset x="20" y="-10"/>"#), "..#/..."),
        (
            tileset([30, 20], "", r#"<tile id="0"><image width="10" height="20"/></tile>"#),
            "#../#..",
        ),
    ] {
        assert_reads(&[&tmx(&(tileset + &csv("Collision", "0,0,0,1,0,0")))], expected);
    }
}

#[test]
fn a_tile_object_hangs_from_its_alignment() {
    for (alignment, rotation, expected) in [
        ("unspecified", 0, ".#./..."),
        ("topleft", 0, ".../.#."),
        ("bottomright", 0, "#../..."),
        ("bottomleft", 180, ".../#.."),
    ] {
        let tileset = tileset([10, 10], &format!(r#"objectalignment="{alignment}""#), "");
        let object = format!(r#"<object gid="1" x="10" y="10" rotation="{rotation}"/>"#);
        assert_reads(&[&tmx(&(tileset + &collision(&object)))], expected);
    }
}

#[test]
fn a_thin_shape_blocks_and_a_point_does_not() {
    for (object, expected) in [
        (r#"<object x="11" width="2" height="20"/>"#, ".#./.#."),
        (r#"<object y="12"><polyline points="0,0 30,0"/></object>"#, ".../###"),
        (r#"<object><polygon points="0,0 30,0 30,2 8,2 8,20 0,20"/></object>"#, "###/#.."),
        (r#"<object x="21" y="1" width="2" height="2"/>"#, "..#/..."),
        (r#"<object><polyline points="0,0 30,0 30,20 0,20 0,0"/></object>"#, ".../..."),
        (r#"<object x="5" y="5"><point/></object>"#, ".../..."),
        (r#"<object x="4" width="26" height="20"><capsule/></object>"#, ".##/.##"),
    ] {
        assert_reads(&[&tmx(&collision(object))], expected);
    }
}

#[test]
fn json_has_groups_offsets_classes_and_members() {
    let map = |group: serde_json::Value, properties| {
        let mut layer = json!({"type": "group", "offsetx": 10, "layers": [
            {"type": "tilelayer", "offsety": 10, "width": 3, "height": 2, "data": [1, 0, 0, 0, 0, 0]}]});
        layer.as_object_mut().unwrap().extend(group.as_object().unwrap().clone());
        let tilesets = json!([{"firstgid": 1, "tiles": [{"id": 0, "properties": properties}]}]);
        let map = json!({"width": 3, "height": 2, "tilewidth": 10, "tileheight": 10,
            "layers": [layer], "tilesets": tilesets});
        format!("```json\n// level 1\n{map:#}\n```\n")
    };
    let files = [
        map(json!({"class": "Collision"}), json!([])),
        map(json!({"name": "Unwalkable"}), json!([])),
        map(json!({"properties": [{"name": "isSolid", "value": true}]}), json!([])),
        map(json!({}), json!([{"name": "physics", "value": {"passable": false}}])),
    ];
    assert_reads(&files.each_ref().map(String::as_str), ".../.#.");
}

#[test]
fn a_picture_of_walls_that_differs_from_the_collisions_is_asked_about() {
    let file = |walls| tmx(&(csv("Collision", "1,1,0,0,0,0") + &csv("Walls", walls)));
    assert_eq!(read_with(file("0,1,0,0,0,0"), ""), "##./...");
    let file = file("0,1,1,0,0,0");
    assert!(read_with(&file, "").contains("not clear whether to walk on `Walls`"));
    assert_eq!(read_with(&file, "walls=Walls"), "###/...");
    assert_eq!(read_with(&file, "free=Walls"), "##./...");
}

#[test]
fn ldtk_layers_have_their_own_grids_offsets_and_groups() {
    let mut level = level("Cave", [0, 0, 0, 0, 0, 2]);
    level["layerInstances"][0]["__pxTotalOffsetY"] = json!(8);
    level["layerInstances"].as_array_mut().unwrap().push(json!({"__identifier": "Mud",
        "__type": "IntGrid", "__cWid": 1, "__cHei": 1, "__gridSize": 16, "__pxTotalOffsetX": 8,
        "intGridCsv": [1]}));
    let mut file: serde_json::Value = project("levels", json!([level])).parse().unwrap();
    assert_eq!(read_with(file.to_string(), "start=Player 3=Mud"), ".33/S33");
    file["defs"]["layers"][0]["intGridValues"][1]["groupUid"] = json!(1);
    file["defs"]["layers"][0]["intGridValuesGroups"] = json!([{"uid": 1, "identifier": "Solid"}]);
    assert_eq!(read_with(file.to_string(), ""), ".../..#");
}
