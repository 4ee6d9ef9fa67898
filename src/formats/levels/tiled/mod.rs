//! Maps of the Tiled editor.

mod data;
mod object;
mod painter;
mod properties;
mod tileset;

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use serde_json::Value;

use self::object::Object;
use self::painter::Painter;
use self::properties::Properties;
use self::tileset::Tilesets;
use super::canvas::{self, Canvas};
use super::cost::OwnCost;
use super::files::{Files, resolve};
use super::{conventions, items, names, no_walls, number, pair, string};
use crate::formats::words::quote;
use crate::formats::{Format, PixelFrame, ReadError, Remedy, legend::Legend, sheet::Sheet};

/// A layer answers to the names and classes of the eight groups that are nearest to it.
const MOST_NAMES: usize = 16;

/// What a layer or a group says of all that it holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Plain,
    /// It has a name such as `Walls`, which a picture of walls may have too.
    Walls,
    Collision,
}

/// A layer of tiles or objects.
struct Layer<'a> {
    value: &'a Value,
    /// Its own name and class, then those of the groups that it is in.
    names: Vec<&'a str>,
    /// In pixels.
    offset: [f64; 2],
    kind: Kind,
    /// That of whatever it holds that has no cost of its own.
    cost: Option<Rc<OwnCost>>,
}

impl<'a> Layer<'a> {
    /// Its chunks, or itself if it has tiles of its own.
    fn parts(&self, map: &Value) -> &'a [Value] {
        let data = &self.value["data"];
        let is_blank = data.as_str().is_some_and(|text| text.trim().is_empty());
        let is_infinite = map["infinite"] == true || number(&map["infinite"]) == 1.0;
        match self.value["chunks"].as_array() {
            Some(chunks) => chunks,
            None if data.is_null() || is_blank && is_infinite => &[],
            None => std::slice::from_ref(self.value),
        }
    }
}

pub(super) fn read(map: &Value, files: &mut Files, legend: &Legend) -> Result<Sheet, ReadError> {
    check_kind(map)?;
    let (mut layers, chosen) = (Vec::new(), legend.options.layer.as_deref());
    let root =
        Layer { value: map, names: Vec::new(), offset: [0.0; 2], kind: Kind::Plain, cost: None };
    flatten(&root, chosen, &mut layers);
    let (corner, size) = bounds(map, &layers);
    let mut canvas = Canvas::new(Format::Tiled, size, legend)?;
    for part in layers.iter().flat_map(|layer| layer.parts(map)) {
        canvas.budget.spend(canvas::size(pair(part, ["width", "height"]))?.area())?;
    }
    // An isometric map has two kinds of pixel: those of its objects, and those on screen.
    if map["orientation"] != "isometric" {
        let tile = pair(map, ["tilewidth", "tileheight"]);
        let origin = [0, 1].map(|axis| corner[axis] * tile[axis]);
        canvas.sheet.facts.pixel_frame = PixelFrame::new(tile, origin);
    }
    if corner != [0.0; 2] {
        let [x, y] = corner;
        canvas.sheet.note(format!("cell 0,0 is the tile {x},{y} of this infinite map"));
    }

    let (mut tilesets, mut templates, folder) = (Tilesets::default(), HashMap::new(), files.folder);
    let numbering = tilesets.read(map, folder, files)?;
    let has_collision_layer = layers.iter().any(|layer| layer.kind == Kind::Collision);
    let mut painter = Painter::new(canvas, map, corner, chosen.is_some(), has_collision_layer);
    for layer in &layers {
        painter.paint_tiles(layer, layer.parts(map), &numbering)?;
        for own in items(&layer.value["objects"]) {
            let name = string(&own["template"]);
            if !name.is_empty() && !templates.contains_key(name) {
                let path = resolve(folder, name);
                let template = files.open(&path)?;
                let numbering = tilesets.read(&template, path.parent().unwrap_or(folder), files)?;
                templates.insert(name, (template, numbering));
            }
            let template = templates.get(name);
            let object =
                Object { own, template: template.map_or(&Value::Null, |it| &it.0["object"]) };
            // A template's tile is numbered by the template's own tileset.
            let inherited = template.filter(|_| own["gid"].is_null()).map(|it| &it.1);
            let gid = Some(number(object.get("gid")) as u32).filter(|&gid| gid > 0);
            let tile = gid.map(|gid| inherited.unwrap_or(&numbering).tile(gid));
            painter.paint_object(layer, object, tile)?;
        }
    }
    finish(painter.canvas, &layers, &tilesets, chosen)
}

fn finish(
    mut canvas: Canvas,
    layers: &[Layer],
    tilesets: &Tilesets,
    chosen: Option<&str>,
) -> Result<Sheet, ReadError> {
    let layer_names = || names(layers.iter().map(|layer| layer.names[0]));
    match (&tilesets.missing, chosen) {
        (Some(error), None) => {
            let cause = "that tileset may say which tiles are walls, so put it there";
            let message = format!("{error}; {cause}; the layers are {}", layer_names());
            let error = ReadError::new(message).of_kind(error.kind());
            return Err(
                error.with_remedy(Remedy::Layer, "takes the walls from one of them instead")
            );
        }
        (Some(error), Some(_)) => {
            canvas.sheet.note(format!("{error}; each tile is one cell, with no cost"));
        }
        _ => {}
    }
    if canvas.sources.is_empty() && (chosen.is_some() || !canvas.leave_walls_to_legend()) {
        let tiles = tilesets.all.iter().flat_map(|tileset| tileset.tiles.values());
        let said = tiles
            .flat_map(|tile| tile.properties.iter().map(|(name, _)| name).chain([&*tile.class]));
        let (layers, said) = (layer_names(), names(BTreeSet::from_iter(said)));
        let lists =
            format!("the layers are {layers}; the tiles' properties and classes are {said}");
        return Err(no_walls(chosen, &lists));
    }
    canvas.finish()
}

fn check_kind(map: &Value) -> Result<(), ReadError> {
    match string(&map["orientation"]) {
        _ if map["type"] == "tileset" => {
            Err(ReadError::new("this is a Tiled tileset; open a map that uses it"))
        }
        "" | "orthogonal" | "isometric" => Ok(()),
        other => Err(ReadError::new(format!(
            "this map is {}, and only square cells are read: orthogonal or isometric",
            quote(other)
        ))),
    }
}

/// Adds the layers in `group`, from the bottom up. Only those that are `chosen` block, if any is.
fn flatten<'a>(group: &Layer<'a>, chosen: Option<&str>, layers: &mut Vec<Layer<'a>>) {
    for value in items(&group.value["layers"]) {
        let own = [string(&value["name"]), string(&value["class"])];
        let said = own.into_iter().filter_map(conventions::blocks).max();
        let properties = Properties::of(value);
        let kind = match (chosen, properties.blocks(), said) {
            (Some(chosen), ..) if own.iter().any(|name| name.eq_ignore_ascii_case(chosen)) => {
                Kind::Collision
            }
            (Some(_), ..) | (_, None, None) => group.kind,
            (_, Some((false, _)), _) | (_, None, Some(false)) => Kind::Plain,
            (_, None, _) if !own.into_iter().any(conventions::is_collision) => {
                Kind::Walls.max(group.kind)
            }
            _ => Kind::Collision,
        };
        let ([left, top], [x, y]) = (group.offset, pair(value, ["offsetx", "offsety"]));
        let names = [&own, &group.names[..group.names.len().min(MOST_NAMES)]].concat();
        let cost = properties.cost().map(Rc::new).or_else(|| group.cost.clone());
        let layer = Layer { value, names, offset: [left + x, top + y], kind, cost };
        match string(&value["type"]) {
            "group" => flatten(&layer, chosen, layers),
            "imagelayer" => {}
            _ => layers.push(layer),
        }
    }
}

/// The top left tile, and the size. An infinite map is as large as its chunks. It reaches to the
/// tile 0,0 if it can, so that cells have the numbers that Tiled shows.
fn bounds(map: &Value, layers: &[Layer]) -> ([f64; 2], [f64; 2]) {
    let chunks = || layers.iter().flat_map(|layer| items(&layer.value["chunks"]));
    let from = |origin: f64| {
        let [(left, width), (top, height)] = [["x", "width"], ["y", "height"]].map(|keys| {
            let spans = || chunks().map(|chunk| pair(chunk, keys));
            let first = spans().map(|[at, _]| at).reduce(f64::min).unwrap_or(0.0).min(origin);
            let end = spans().map(|[at, length]| at + length).reduce(f64::max);
            (first, end.unwrap_or(number(&map[keys[1]])) - first)
        });
        ([left, top], [width, height])
    };
    let fits = |&(_, size): &(_, _)| canvas::size(size).is_ok();
    Some(from(0.0)).filter(fits).unwrap_or_else(|| from(f64::INFINITY))
}
