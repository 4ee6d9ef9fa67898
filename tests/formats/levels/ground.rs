//! A level's own costs, its classes of tile, and its pixels.

use pathlight::formats::{Meaning, PixelFrame, ReadErrorKind, Remedy};
use pathlight::grid::Point;
use serde_json::{Value, json};

use super::{csv, level, project, tmx};
use crate::{assert_notes, costs, costs_with, read};

fn properties(pairs: &[(&str, &str)]) -> String {
    let each =
        pairs.iter().map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#));
    format!("<properties>{}</properties>", String::from_iter(each))
}

/// Tiles that are numbered from 1, each a class and its properties.
fn tileset(tiles: &[(&str, &[(&str, &str)])]) -> String {
    let each = tiles.iter().enumerate().map(|(id, (class, pairs))| {
        format!(r#"<tile id="{id}" class="{class}">{}</tile>"#, properties(pairs))
    });
    format!(r#"<tileset firstgid="1">{}</tileset>"#, String::from_iter(each))
}

/// Grass with a rock and some sand, and above it a road, flowers, and a road on the rock.
fn meadow() -> String {
    let tiles = tileset(&[
        ("Grass", &[("cost", "2")]),
        ("Rock", &[("collides", "true"), ("cost", "0")]),
        ("Road", &[("cost", "0.5")]),
        ("Flowers", &[]),
        ("Sand", &[]),
    ]);
    tmx(&[tiles, csv("Ground", "1,1,2,1,1,5"), csv("Top", "3,4,3,0,0,0")].concat())
}

#[test]
fn the_upper_cost_counts_and_the_legend_overrides_it() {
    assert_notes(&read(meadow()).unwrap(), "the costs are from the level's `cost`");
    for (words, expected) in [
        ("", "0.5 2 #/2 2 1"),
        ("30=grass", "0.5 30 #/30 30 1"),
        ("free=Grass", "0.5 1 #/1 1 1"),
        ("1=Road", "1 2 #/2 2 1"),
        ("free=Road", "1 2 1/2 2 1"),
        ("walls=Road", "# 2 #/2 2 1"),
        ("7=Flowers 3=Sand", "0.5 7 #/2 2 3"),
        ("9=Rock", "0.5 2 0.5/2 2 1"),
        ("1=cost", "1 1 #/1 1 1"),
        ("goal=Road", "0.5 2 #/2 2 1"),
        ("layer=Ground walls=Rock", "0.5 2 #/2 2 1"),
    ] {
        assert_eq!(costs_with(meadow(), words), expected, "{words}");
    }
}

#[test]
fn every_class_of_tile_is_a_value() {
    let opened = read(meadow()).unwrap();
    let values = opened.values().iter().map(|it| (it.name(), it.count(), it.meaning()));
    let cost = |text: &str| Meaning::Cost(text.parse().unwrap());
    assert_eq!(
        Vec::from_iter(values),
        [
            ("Grass", 3, cost("2")),
            ("Rock", 1, Meaning::Wall),
            ("Sand", 1, Meaning::Floor),
            ("Road", 1, cost("0.5")),
            ("Flowers", 0, Meaning::Floor),
        ]
    );
}

#[test]
fn a_cost_goes_by_many_names() {
    let file = |pairs| tmx(&[tileset(&[("", pairs)]), csv("Ground", "1,0,0,0,0,0")].concat());
    let pairs: [&[_]; 8] = [
        &[("Weight", " 2.5 ")],
        &[("ge_cost", "2,5")],
        &[("movement_cost", "2.50")],
        &[("navigationCost", "2.5")],
        &[("weight_scale", "2.5")],
        &[("cost", "2.5"), ("weight", "70")],
        &[("cost", "100"), ("moveCost", "2.5")],
        &[("cost", "2.5"), ("cavalryCost", "6")],
    ];
    for pairs in pairs {
        assert_eq!(costs_with(file(pairs), ""), "2.5 1 1/1 1 1", "{pairs:?}");
    }
    let opened = read(file(pairs[7])).unwrap();
    assert_notes(&opened, "not read as a cost: `cavalryCost`");
    assert_notes(&opened, "nothing is marked as a collision");
    assert_eq!(costs_with(file(pairs[7]), "4=cost:2.5"), "4 1 1/1 1 1");
    assert_eq!(read(file(&[("buildCost", "5")])).unwrap_err().kind(), ReadErrorKind::Layer);
}

#[test]
fn layers_and_objects_have_costs_too() {
    let [three, eight] = ["3", "8"].map(|cost| properties(&[("cost", cost)]));
    let tiles = tileset(&[("", &[]), ("", &[("cost", "0.5")])]);
    let group = format!("<group name=\"Marsh\">{three}{}</group>", csv("Reeds", "1,2,1,0,0,0"));
    let objects = format!(
        r#"<objectgroup name="Things">
           <object name="Pit" x="20" y="0" width="10" height="20">{eight}</object>
           <object name="Sword" x="5" y="15">{eight}</object></objectgroup>"#
    );
    let file = tmx(&[tiles, group, objects].concat());
    assert_eq!(costs_with(&file, ""), "3 0.5 8/1 1 8");
    assert_eq!(costs_with(&file, "start=Sword goal=Pit"), "3 0.5 8/1 1 8");
    assert_eq!(costs_with(&file, "free=Pit 2=Marsh"), "2 2 1/1 1 1");
}

#[test]
fn the_price_of_an_item_is_no_cost_for_walking() {
    for (name, expected) in [("cost", 1), ("weight", 1), ("moveCost", 50)] {
        let own = properties(&[(name, "50")]);
        let sword =
            format!(r#"<objectgroup><object gid="1" x="0" y="10">{own}</object></objectgroup>"#);
        let tiled = tmx(&[tileset(&[("", &[])]), csv("Walls", "0,0,0,0,0,1"), sword].concat());
        let sword = json!({"__identifier": "Sword", "px": [0, 0], "width": 8, "height": 8,
            "fieldInstances": [{"__identifier": name, "__value": 50}]});
        let ldtk = ldtk_with(json!({"__type": "Entities", "entityInstances": [sword]}));
        let boxed =
            tiled.replace(r#"gid="1" x="0" y="10""#, r#"x="0" y="0" width="10" height="10""#);
        for file in [tiled, boxed, ldtk.to_string()] {
            assert_eq!(costs_with(&file, ""), format!("{expected} 1 1/1 1 #"), "{name}");
            assert_notes(&read(file).unwrap(), &format!("`{name}`"));
        }
    }
}

#[test]
fn an_invalid_cost_is_an_error_until_the_legend_replaces_it() {
    let file = |pairs| tmx(&[tileset(&[("Lava", pairs)]), csv("Ground", "1,0,0,0,0,0")].concat());
    let cases: [(&[_], _); 6] = [
        (&[("cost", "0")], "the level has a `cost` of `0` on `Lava`;"),
        (&[("cost", "-1")], "a `cost` of `-1`"),
        (&[("weight", "0.333")], "two decimals"),
        (&[("cost", "1e9")], "to 100000"),
        (&[("cost", "high")], "a `cost` of `high`"),
        (
            &[("moveCost", "2"), ("walkCost", "3")],
            "both a `moveCost` of `2` and a `walkCost` of `3`",
        ),
    ];
    for (pairs, words) in cases {
        let error = read(file(pairs)).unwrap_err();
        assert!(
            error.to_string().contains("on `Lava`") && error.to_string().contains(words),
            "{error}"
        );
        assert_eq!(error.remedies()[0].0, Remedy::Legend(Meaning::Wall, "Lava".into()));
        assert_eq!(costs_with(file(pairs), "walls=Lava"), "# 1 1/1 1 1");
        assert_eq!(costs_with(file(pairs), "50=Lava"), "50 1 1/1 1 1");
    }
}

#[test]
fn naming_only_the_floor_still_makes_walls_of_the_other_classes() {
    let tiles = tileset(&[("Road", &[]), ("Trees", &[])]);
    assert_eq!(
        costs_with(tmx(&[tiles, csv("Ground", "1,2,0,1,1,2")].concat()), "free=Road"),
        "1 # #/1 1 #"
    );
}

#[test]
fn a_class_does_not_stand_for_its_words_or_its_letters() {
    let tiles = tileset(&[("Water", &[("cost", "3")]), ("Deep Water", &[]), ("Grass1", &[])]);
    let file = tmx(&[tiles, csv("Ground", "1,2,3,0,0,0")].concat());
    let with = |values| {
        let options = crate::options("").with(Meaning::Cost("9".parse().unwrap()), values);
        costs(&pathlight::formats::read(file.as_bytes(), &options).unwrap())
    };
    assert_eq!(with("Deep Water"), "3 9 1/1 1 1");
    assert_eq!(with("Grass1"), "3 1 9/1 1 1");
    assert_eq!(with("Grass1 Water"), "9 1 9/1 1 1");
}

/// A project whose one level has a wall at the bottom right, under `layer`.
fn ldtk_with(mut layer: Value) -> Value {
    let mut level = level("Cave", [0, 0, 0, 0, 0, 1]);
    (layer["__cWid"], layer["__cHei"], layer["__gridSize"]) = (json!(3), json!(2), json!(8));
    level["layerInstances"].as_array_mut().unwrap().insert(0, layer);
    serde_json::from_str(&project("levels", json!([level]))).unwrap()
}

#[test]
fn ldtk_has_costs_in_custom_data_in_fields_and_in_a_layer_of_them() {
    let tiles = [0, 1, 2].map(|id| json!({"px": [8 * id, 0], "t": id}));
    let mut file = ldtk_with(
        json!({"__identifier": "Ground", "__type": "Tiles", "__tilesetDefUid": 4, "gridTiles": tiles}),
    );
    for data in [r#"{"solid":false,"cost":2.5,"z":1}"#, "name=mud\ncost=2.5", "Move_cost: \"2,5\""]
    {
        file["defs"]["tilesets"] = json!([{
            "uid": 4,
            "customData": [{"tileId": 0, "data": data}, {"tileId": 2, "data": "at no cost at all"}],
            "enumTags": [{"enumValueId": "Ice", "tileIds": [1]}],
        }]);
        assert_eq!(costs_with(file.to_string(), ""), "2.5 1 1/1 1 #", "{data}");
    }
    assert!(read(file.to_string()).unwrap().values().iter().any(|value| value.name() == "Ice"));
    assert_eq!(costs_with(file.to_string(), "0.2=Ice"), "2.5 0.2 1/1 1 #");

    let bog = json!({"__identifier": "Bog", "px": [8, 0], "width": 16, "height": 16,
        "fieldInstances": [{"__identifier": "Cost", "__value": 40}]});
    let file =
        ldtk_with(json!({"__identifier": "Zones", "__type": "Entities", "entityInstances": [bog]}));
    assert_eq!(costs_with(file.to_string(), ""), "1 40 40/1 40 #");

    let values = [0, 12, 3, 0, 0, 3];
    let file =
        ldtk_with(json!({"__identifier": "MoveCost", "__type": "IntGrid", "intGridCsv": values}));
    assert_eq!(costs_with(file.to_string(), ""), "1 12 3/1 1 #");
}

#[test]
fn a_value_in_an_ldtk_layer_of_costs_is_its_cost_unless_it_is_called_a_wall() {
    for (names, words, expected) in [
        ([None, None, Some("swamp")], "", "2 3 5/1 1 #"),
        ([Some("grass"), Some("water"), Some("swamp")], "", "2 3 5/1 1 #"),
        ([Some("grass"), Some("water"), Some("swamp")], "9=swamp", "2 3 9/1 1 #"),
        ([Some("grass"), None, Some("wall")], "", "2 3 #/1 1 #"),
    ] {
        let mut file = ldtk_with(
            json!({"__identifier": "MoveCost", "__type": "IntGrid", "intGridCsv": [2, 3, 5, 0, 0, 0]}),
        );
        let values = [2, 3, 5].into_iter().zip(names);
        let values = values.map(|(value, name)| json!({"value": value, "identifier": name}));
        let layer = json!({"identifier": "MoveCost", "intGridValues": Vec::from_iter(values)});
        file["defs"]["layers"].as_array_mut().unwrap().push(layer);
        assert_eq!(costs_with(file.to_string(), words), expected, "{names:?}");
    }
}

#[test]
fn ldtk_tags_have_a_limit() {
    let mut file = ldtk_with(json!({"__identifier": "Ground", "__type": "Tiles"}));
    file["defs"]["tilesets"] = json!([{"enumTags": [{"enumValueId": "Ice", "tileIds": "IDS"}]}]);
    let file = file.to_string().replace("\"IDS\"", &format!("{:?}", Vec::from_iter(0..70_000)));
    let file = file.replacen('{', r#"{"jsonVersion": "1.5.3","#, 1);
    assert_eq!(read(file).unwrap_err().kind(), ReadErrorKind::TooLarge);
}

#[test]
fn ldtk_values_whose_names_say_nothing_are_asked_about() {
    let values = [1, 2, 3, 0, 0, 0];
    let mut file =
        ldtk_with(json!({"__identifier": "Terrain", "__type": "IntGrid", "intGridCsv": values}));
    let names = [(1, "stone_wall"), (2, "lava"), (3, "grass")];
    let names = names.map(|(value, name)| json!({"value": value, "identifier": name}));
    let definition = json!({"identifier": "Terrain", "intGridValues": names});
    file["defs"]["layers"].as_array_mut().unwrap().push(definition);
    let error = read(file.to_string()).unwrap_err();
    assert_eq!(error.to_string(), "it is not clear whether to walk on `lava`");
    assert_eq!(error.remedies()[0].0, Remedy::Legend(Meaning::Wall, "lava,dirt".into()));
    assert_eq!(costs_with(file.to_string(), "walls=lava,dirt"), "# # 1/1 1 #");
    assert_eq!(costs_with(file.to_string(), "free=lava"), "# 1 1/1 1 #");

    // A level's own file has no names at all without its project.
    let alone = level("Cave", [0, 1, 2, 0, 0, 0]).to_string();
    assert_eq!(costs_with(&alone, ""), "it is not clear whether to walk on `1`, `2`");
    assert_eq!(costs_with(&alone, "walls=1 free=2"), "1 # 1/1 1 1");
}

#[test]
fn a_level_knows_its_pixels_unless_it_is_isometric() {
    let frame = |file: String| read(file).unwrap().map().pixel_frame();
    let chunk = r#"<chunk x="-2" y="-1" width="3" height="2">1,0,0,0,0,0</chunk>"#;
    let infinite = frame(tmx(&csv("Collision", chunk))).unwrap();
    assert_eq!(infinite.cell_at([0.0, 9.9]), Point::new(2, 1));
    assert_eq!(infinite.centre(Point::new(0, 0)), [-15.0, -5.0]);
    assert_eq!(frame(meadow().replace("orthogonal", "isometric")), None);

    let mut shifted = level("Cave", [0, 0, 0, 0, 0, 1]);
    shifted["layerInstances"][1]["__pxTotalOffsetX"] = json!(3);
    assert_eq!(frame(project("levels", json!([shifted]))), PixelFrame::new([8.0; 2], [3.0, 0.0]));
}
