//! Tiled maps and `LDtk` projects.

use std::{fs, io::Write};

use base64::{Engine, engine::general_purpose::STANDARD};
use pathlight::formats::{self, Format, ReadErrorKind};
use pathlight::grid::Diagonal;
use serde_json::{Value, json};

mod drawing;
mod ground;
mod limits;

use crate::{assert_notes, assert_reads, options, read, read_with, sketch};

/// A Tiled map of 3×2 tiles of 10 pixels.
fn tmx(contents: &str) -> String {
    let size = r#"width="3" height="2" tilewidth="10" tileheight="10""#;
    format!(r#"<?xml version="1.0"?><map orientation="orthogonal" {size}>{contents}</map>"#)
}

fn layer(name: &str, attributes: &str, data: &str) -> String {
    format!(r#"<layer name="{name}" width="3" height="2"><data {attributes}>{data}</data></layer>"#)
}

fn csv(name: &str, tiles: &str) -> String {
    layer(name, r#"encoding="csv""#, tiles)
}

const TILESET: &str = r#"<tileset firstgid="1">
  <tile id="0"><properties><property name="collides" type="bool" value="false"/></properties></tile>
  <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
  <tile id="2" class="Mud"/>
</tileset>"#;

#[test]
fn every_encoding_of_a_layer_is_the_same_map() {
    let bytes = [0, 0xa000_0007_u32, 0, 0, 0, 1].map(u32::to_le_bytes).concat();
    let level = flate2::Compression::fast();
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), level);
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), level);
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let zstd =
        ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let packed = [
        ("", bytes),
        ("zlib", zlib.finish().unwrap()),
        ("gzip", gzip.finish().unwrap()),
        ("zstd", zstd),
    ];
    let packed = packed.map(|(name, bytes)| {
        let attributes = format!(r#"encoding="base64" compression="{name}""#);
        layer("Collision", &attributes, &format!("\n {}\n", STANDARD.encode(bytes)))
    });
    let elements =
        layer("Collision", "", r#"<tile/><tile gid="7"/><tile/><tile/><tile/><tile gid="1"/>"#);
    let grouped = format!(r#"<group name="All">{}</group>"#, csv("collisions", "0,7,0,\n0,0,1\n"));
    for layer in packed.into_iter().chain([elements, grouped]) {
        let opened = read(tmx(&layer)).unwrap();
        assert_eq!(sketch(&opened), ".#./..#", "{layer}");
        assert_eq!((opened.format(), opened.map().diagonal()), (Format::Tiled, Diagonal::BothFree));
        assert_notes(&opened, "the walls are from the layer `");
    }
}

#[test]
fn walls_come_from_each_usual_convention() {
    let shapes = r#"<tileset firstgid="5"><tile id="1"><objectgroup><object width="2" height="9"/></objectgroup></tile></tileset>"#;
    let objects = |group: &str, objects: &str| {
        format!(r#"<objectgroup name="{group}">{objects}</objectgroup>"#)
    };
    let json = |tileset: Value| {
        let layers = json!([{"type": "tilelayer", "name": "Ground", "width": 3, "height": 2, "data": [1, 2, 1, 1, 1, 2]}]);
        json!({"width": 3, "height": 2, "tilewidth": 10, "tileheight": 10, "layers": layers, "tilesets": [tileset]}).to_string()
    };
    let files = [
        tmx(&format!(
            "{TILESET}{}{}",
            csv("Ground", "1,2,1,1,1,1"),
            csv("Top", "0,1,0,0,0,2147483650")
        )),
        tmx(&format!("{shapes}{}", csv("Ground", "5,6,5,5,5,6"))),
        tmx(&objects(
            "Collisions",
            r#"<object x="8" y="0" width="12" height="12"/><object gid="1" x="20" y="20" width="10" height="10"/>"#,
        )),
        tmx(&objects(
            "Things",
            r#"<object type="collision" x="10" y="-2"><polygon points="0,0 4,0 22,20 14,20"/></object>"#,
        )),
        tmx(&objects(
            "Collision",
            r#"<object x="14" y="0" width="22" height="6" rotation="45"><ellipse/></object>"#,
        )),
        json(
            json!({"firstgid": 1, "tiles": [{"id": 1, "properties": [{"name": "ge_collide", "value": true}]}]}),
        ),
        json(
            json!({"firstgid": 1, "tileproperties": {"0": {"collides": false}, "1": {"collides": "true"}}}),
        ),
    ];
    assert_reads(&files.each_ref().map(String::as_str), ".#./..#");
    assert_notes(&read(&files[0]).unwrap(), "the tile property `collides`");
}

#[test]
fn the_legend_names_layers_tiles_and_objects() {
    let people = r#"<objectgroup name="People"><object name="Player" x="5" y="15"/><object type="Coin" x="20" y="0" width="10" height="10"/></objectgroup>"#;
    let file =
        tmx(&[TILESET, &csv("Ground", "3,2,1,1,2,3"), &csv("Bridge", "0,0,0,0,9,0"), people]
            .concat());
    for (words, expected) in [
        ("", ".#./.#."),
        ("start=Player goal=coin 4=Mud free=Bridge", "4#G/S.4"),
        ("2=Ground", "2#2/2#2"),
        ("layer=Bridge", ".../.#."),
        ("layer=Ground walls=3", "#../..#"),
        ("layer=Ground free=1", "##./.##"),
    ] {
        assert_eq!(read_with(&file, words), expected, "{words}");
    }
}

#[test]
fn an_infinite_map_is_as_large_as_its_chunks() {
    let chunks = r#"<chunk x="-2" y="0" width="2" height="1">1,0</chunk><chunk x="0" y="1" width="2" height="1">0,1</chunk>"#;
    let opened = read(tmx(&csv("Collision", chunks))).unwrap();
    assert_eq!(sketch(&opened), "#.../...#");
    assert_notes(&opened, "cell 0,0 is the tile -2,0");
}

#[test]
fn a_tileset_may_be_a_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let (map, tileset) = (folder.path().join("map"), folder.path().join("tiles.tsx"));
    let reference = r#"<tileset firstgid="11" source="tiles.tsx"/>"#;
    fs::write(&map, tmx(&[reference, &csv("Ground", "11,12,2,0,0,12")].concat())).unwrap();
    let error = formats::open(&map, &options("walls=12")).unwrap_err();
    assert_eq!(sketch(&formats::open(&map, &options("layer=Ground")).unwrap()), "###/..#");
    assert!(error.to_string().contains("cannot read `tiles.tsx`"), "{error}");
    fs::write(&tileset, TILESET).unwrap();
    let opened = formats::open(&map, &options("")).unwrap();
    assert_eq!((&*sketch(&opened), opened.files()), (".#./..#", &[map, tileset][..]));
}

#[test]
fn a_map_that_cannot_be_read_says_why() {
    let plain =
        tmx(&[&TILESET.replace("collides", "shiny"), &*csv("Ground", "1,1,1,1,1,1")].concat());
    let error = read(&plain).unwrap_err();
    assert_eq!(error.kind(), ReadErrorKind::Layer);
    assert!(
        error
            .to_string()
            .ends_with("`Ground`; the tiles' properties and classes are `Mud`, `shiny`")
    );
    let bomb = layer("Collision", r#"encoding="base64""#, &STANDARD.encode([0; 4000]));
    for (file, words) in [
        (plain.replace("orthogonal", "hexagonal"), "`hexagonal`"),
        (plain.replace("orthogonal", "staggered"), "`staggered`"),
        (tmx(&csv("Collision", "1,1")), "does not have the 6 tiles"),
        (tmx(&bomb), "does not have the 6 tiles"),
        (plain.replace(r#"width="3" height="2""#, r#"width="9000" height="9000""#), "too large"),
        (tmx(&"<group>".repeat(100_000)), "64 levels"),
        (tmx("<layer>"), "this XML cannot be read"),
        (TILESET.to_owned(), "a Tiled tileset"),
    ] {
        assert!(read_with(&file, "").contains(words), "{}", read_with(&file, ""));
    }
}

/// A level of 3×2 cells, with a player at the top left.
fn level(name: &str, cells: [u8; 6]) -> Value {
    let player = json!({"__identifier": "Player", "__grid": [0, 0], "px": [4, 8], "__pivot": [0.5, 1], "width": 8, "height": 8});
    let layer = |name, kind| json!({"__identifier": name, "__type": kind, "__cWid": 3, "__cHei": 2, "__gridSize": 8});
    let (mut entities, mut walls) = (layer("Entities", "Entities"), layer("Collisions", "IntGrid"));
    (entities["entityInstances"], walls["intGridCsv"]) = (json!([player]), json!(cells));
    json!({"identifier": name, "layerInstances": [entities, walls]})
}

fn project(key: &str, value: Value) -> String {
    let values = [(1, "dirt"), (2, "ladder"), (3, "water")];
    let values = values.map(|(value, name)| json!({"value": value, "identifier": name}));
    let layers = json!([{"identifier": "Collisions", "intGridValues": values}]);
    json!({"jsonVersion": "1.5.3", "defs": {"layers": layers}, key: value}).to_string()
}

#[test]
fn an_ldtk_project_opens_at_any_level() {
    let levels = json!([level("Cave", [0, 1, 2, 0, 3, 0]), level("Hill", [0, 0, 0, 1, 1, 1])]);
    for file in [project("levels", levels.clone()), project("worlds", json!([{"levels": levels}]))]
    {
        let opened = read(&file).unwrap();
        assert_eq!((opened.format(), &*sketch(&opened)), (Format::Ldtk, ".#./.#."));
        assert_notes(&opened, "the walls are from the layer `Collisions`");
        assert_notes(&opened, "`Cave` is the first of 2 levels");
        assert_eq!(read_with(&file, "start=Player 5=water goal=2"), "S#G/.5.");
        assert_eq!(read_with(&file, "level=hill"), ".../###");
        assert_eq!(read_with(&file, "layer=Entities"), "#../...");
        assert!(read_with(&file, "level=Sea").ends_with("the levels are `Cave`, `Hill`"));
        assert!(read_with(file.replace("Collisions", "Paint"), "").contains("`Entities`, `Paint`"));
    }
}

#[test]
fn an_ldtk_level_may_be_a_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let stub =
        json!([{"identifier": "Cave", "layerInstances": null, "externalRelPath": "Cave.ldtkl"}]);
    fs::write(folder.path().join("game.ldtk"), project("levels", stub)).unwrap();
    fs::write(folder.path().join("Cave.ldtkl"), level("Cave", [0, 1, 0, 0, 0, 1]).to_string())
        .unwrap();
    for name in ["game.ldtk", "Cave.ldtkl"] {
        let opened = formats::open(&folder.path().join(name), &options("")).unwrap();
        assert_eq!(sketch(&opened), ".#./..#");
    }
}
