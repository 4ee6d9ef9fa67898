//! Maps of the Tiled editor, which has no standard for collisions but several conventions.

use std::collections::{BTreeSet, HashMap, hash_map::Entry};

use serde_json::Value;

use super::canvas::{Brush, Canvas, Role};
use super::shapes::Outline;
use super::{Files, is_collision, is_wall, items, names, no_walls, number, string, tiles};
use crate::formats::words::{list, quote};
use crate::formats::{Format, ReadError, ReadErrorKind, legend::Legend, sheet::Sheet};
use crate::grid::Size;

/// A layer of tiles or objects.
struct Layer<'a> {
    value: &'a Value,
    /// Its own name, then those of the groups that it is in.
    names: Vec<&'a str>,
    /// In pixels.
    offset: [f64; 2],
}

/// What a tileset says about one tile.
#[derive(Default)]
struct Tile {
    class: String,
    properties: Vec<(String, bool)>,
    has_shapes: bool,
}

struct Painter<'a> {
    canvas: Canvas<'a>,
    tiles: HashMap<u32, Tile>,
    /// The map's cell that is the canvas's 0,0, and the size of a cell in pixels.
    corner: [f64; 2],
    cell: [f64; 2],
    /// Whether a layer was chosen, so that the conventions do not apply.
    is_chosen: bool,
    /// What the walls came from.
    sources: BTreeSet<String>,
}

pub(super) fn read(map: &Value, files: &mut Files, legend: &Legend) -> Result<Sheet, ReadError> {
    check_kind(map)?;
    let mut layers = Vec::new();
    flatten(&Layer { value: map, names: Vec::new(), offset: [0.0; 2] }, &mut layers);
    let (corner, size) = bounds(map, &layers);
    let mut canvas = Canvas::new(Format::Tiled, size, legend)?;
    if corner != [0.0; 2] {
        let [x, y] = corner;
        canvas
            .sheet
            .facts
            .notes
            .push(format!("cell 0,0 is the tile {x},{y} of this infinite map").into());
    }
    let tiles = tilesets(map, files, &mut canvas.sheet.facts.notes)?;
    // On an isometric map, objects are measured in the height of a tile along both axes.
    let across = if map["orientation"] == "isometric" { "tileheight" } else { "tilewidth" };
    let cell = [number(&map[across]), number(&map["tileheight"])];
    let chosen = legend.options.layer.as_deref();
    let mut painter = Painter {
        canvas,
        tiles,
        corner,
        cell,
        is_chosen: chosen.is_some(),
        sources: BTreeSet::new(),
    };

    let is_marked = |layer: &Layer| {
        layer.names.iter().any(|name| is_collision(name))
            || blocking(&properties(layer.value)).is_some()
    };
    let has_convention = layers.iter().any(is_marked)
        || painter.tiles.values().any(|tile| blocking(&tile.properties).is_some());
    for layer in &layers {
        let blocks = match chosen {
            Some(chosen) => layer.names.iter().any(|name| name.eq_ignore_ascii_case(chosen)),
            None => is_marked(layer) || !has_convention && is_wall(layer.names[0]),
        };
        painter.sources.extend(blocks.then(|| format!("the layer {}", quote(layer.names[0]))));
        painter.paint_tiles(layer, blocks)?;
        for object in items(&layer.value["objects"]) {
            painter.paint_object(layer, &with_template(object, files)?, blocks)?;
        }
    }
    painter.finish(&layers, chosen)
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

/// Adds the layers in `group`, from the bottom up.
fn flatten<'a>(group: &Layer<'a>, layers: &mut Vec<Layer<'a>>) {
    for value in items(&group.value["layers"]) {
        let names = [string(&value["name"])].into_iter().chain(group.names.clone()).collect();
        let [x, y] = group.offset;
        let offset = [x + number(&value["offsetx"]), y + number(&value["offsety"])];
        let layer = Layer { value, names, offset };
        match string(&value["type"]) {
            "group" => flatten(&layer, layers),
            "imagelayer" => {}
            _ => layers.push(layer),
        }
    }
}

/// The top left tile, and the size. An infinite map is as large as its chunks.
fn bounds(map: &Value, layers: &[Layer]) -> ([f64; 2], [f64; 2]) {
    let chunks = || layers.iter().flat_map(|layer| items(&layer.value["chunks"]));
    let [(left, width), (top, height)] = [("x", "width"), ("y", "height")].map(|(at, length)| {
        let from = chunks().map(|chunk| number(&chunk[at])).fold(0.0, f64::min);
        let to = chunks().map(|chunk| number(&chunk[at]) + number(&chunk[length])).reduce(f64::max);
        (from, to.unwrap_or(number(&map[length])) - from)
    });
    ([left, top], [width, height])
}

/// The tiles that have anything said about them, by their numbers in the map.
fn tilesets(
    map: &Value,
    files: &mut Files,
    notes: &mut Vec<crate::formats::Note>,
) -> Result<HashMap<u32, Tile>, ReadError> {
    let mut tiles = HashMap::<u32, Tile>::new();
    for reference in items(&map["tilesets"]) {
        let external = match reference["source"].as_str().map(|name| files.open(name)) {
            // A map is often passed on without its tilesets, which a collision layer does not need.
            Some(Err(error)) if error.kind() == ReadErrorKind::Io => {
                notes.push(format!("{error}; any collisions in that tileset are missing").into());
                continue;
            }
            external => external.transpose()?,
        };
        let tileset = external.as_deref().unwrap_or(reference);
        let id = |local: f64| (number(&reference["firstgid"]) + local) as u32;
        // Older JSON keeps tiles and their properties in objects, under each tile's number.
        let keyed = |key| {
            let tiles = tileset[key].as_object().into_iter().flatten();
            tiles.map(|(local, tile)| (id(local.parse().unwrap_or(0.0)), tile))
        };
        let listed = items(&tileset["tiles"]).iter().map(|tile| (id(number(&tile["id"])), tile));
        for (id, tile) in listed.chain(keyed("tiles")) {
            let has_shapes = !items(&tile["objectgroup"]["objects"]).is_empty();
            tiles.insert(
                id,
                Tile { class: class(tile).into(), properties: properties(tile), has_shapes },
            );
        }
        for (id, fields) in keyed("tileproperties") {
            tiles.entry(id).or_default().properties = truths(fields);
        }
    }
    Ok(tiles)
}

/// An object with whatever it leaves to its template.
fn with_template(object: &Value, files: &mut Files) -> Result<Value, ReadError> {
    let Some(name) = object["template"].as_str() else { return Ok(object.clone()) };
    let mut merged = files.open(name)?["object"].as_object().cloned().unwrap_or_default();
    merged.extend(object.as_object().cloned().unwrap_or_default());
    Ok(merged.into())
}

fn class(value: &Value) -> &str {
    value["class"].as_str().unwrap_or(string(&value["type"]))
}

/// The name of each property of a tile, a layer or an object, and whether it is true.
fn properties(owner: &Value) -> Vec<(String, bool)> {
    truths(&owner["properties"])
}

fn truths(properties: &Value) -> Vec<(String, bool)> {
    let listed = items(properties).iter().map(|item| (string(&item["name"]), &item["value"]));
    let keyed = properties.as_object().into_iter().flatten().map(|(name, value)| (&**name, value));
    let is_true = |value: &Value| {
        value == true || string(value).eq_ignore_ascii_case("true") || number(value) == 1.0
    };
    listed.chain(keyed).map(|(name, value)| (name.to_owned(), is_true(value))).collect()
}

fn true_names(properties: &[(String, bool)]) -> impl Iterator<Item = &str> {
    properties.iter().filter(|(_, is_true)| *is_true).map(|(name, _)| &**name)
}

/// The property that makes its owner a wall, if it has one.
fn blocking(properties: &[(String, bool)]) -> Option<&str> {
    true_names(properties).find(|name| is_collision(name) || is_wall(name))
}

impl Painter<'_> {
    fn paint_tiles(&mut self, layer: &Layer, blocks: bool) -> Result<(), ReadError> {
        let (value, mut brushes) = (layer.value, HashMap::new());
        let whole = if value["data"].is_null() { &[] } else { std::slice::from_ref(value) };
        let parts = value["chunks"].as_array().map_or(whole, Vec::as_slice);
        for part in parts {
            let size =
                Size::new(number(&part["width"]) as usize, number(&part["height"]) as usize)?;
            self.canvas.spend(size.area())?;
            let [left, top] = [(0, "x"), (1, "y")].map(|(axis, at)| {
                let shift = (layer.offset[axis] / self.cell[axis].max(1.0)).round();
                i64::from((number(&part[at]) + shift - self.corner[axis]) as i32)
            });
            let tiles = tiles::decode(value, &part["data"], size.area())?;
            for (point, id) in size.points().zip(tiles).filter(|&(_, id)| id > 0) {
                brushes.try_reserve(1)?;
                let brush = match brushes.entry(id) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(new) => *new.insert(self.tile_brush(layer, id, blocks)?),
                };
                if let Some(brush) = brush {
                    self.canvas.paint(
                        left + i64::from(point.x),
                        top + i64::from(point.y),
                        brush,
                    )?;
                }
            }
        }
        Ok(())
    }

    fn tile_brush(
        &mut self,
        layer: &Layer,
        id: u32,
        blocks: bool,
    ) -> Result<Option<Brush>, ReadError> {
        let (number, plain) = (id.to_string(), Tile::default());
        let tile = self.tiles.get(&id).unwrap_or(&plain);
        let is_denied =
            tile.properties.iter().any(|(name, is_true)| is_collision(name) && !is_true);
        let (shown, role) = match blocking(&tile.properties) {
            _ if self.is_chosen => {
                (&*number, if blocks { Role::LikelyWall } else { Role::Scenery })
            }
            _ if blocks => (layer.names[0], Role::Wall),
            Some(property) => {
                self.sources.insert(format!("the tile property {}", quote(property)));
                (property, Role::Wall)
            }
            None if tile.has_shapes && !is_denied => {
                self.sources.insert("tiles that have collision shapes".to_owned());
                ("shapes", Role::Wall)
            }
            None => ("", Role::Scenery),
        };
        let names = [shown, &number, &tile.class].into_iter().chain(true_names(&tile.properties));
        // What the legend says of a whole layer does not undo the walls that its tiles make.
        let layers = layer.names.iter().copied().filter(|_| blocks || role != Role::Wall);
        self.canvas.brush(&Vec::from_iter(names.chain(layers)), role)
    }

    fn paint_object(
        &mut self,
        layer: &Layer,
        object: &Value,
        blocks: bool,
    ) -> Result<(), ReadError> {
        let (name, properties) = (string(&object["name"]), properties(object));
        let tile = self.tiles.get(&(number(&object["gid"]) as u32 & tiles::ID_MASK));
        let inherited = tile.map_or(&[][..], |tile| &tile.properties);
        let class = Some(class(object)).filter(|class| !class.is_empty());
        let class = class.or(tile.map(|tile| &*tile.class)).unwrap_or("");
        let mark = Some(class).filter(|class| is_collision(class));
        let mark =
            mark.or(blocking(&properties)).or(blocking(inherited)).filter(|_| !self.is_chosen);
        self.sources
            .extend(mark.filter(|_| !blocks).map(|mark| format!("objects marked {}", quote(mark))));
        let (shown, role) = match mark {
            _ if blocks => (layer.names[0], Role::Wall),
            Some(mark) => (mark, Role::Wall),
            None => {
                ("", if name.is_empty() && class.is_empty() { Role::Scenery } else { Role::Floor })
            }
        };
        let names = [shown, name, class].into_iter().chain(true_names(&properties));
        let names = Vec::from_iter(names.chain(layer.names.iter().copied()));
        let Some(brush) = self.canvas.brush(&names, role)? else { return Ok(()) };

        let (width, height) = (number(&object["width"]), number(&object["height"]));
        let corners = |points| items(points).iter().map(|at| [number(&at["x"]), number(&at["y"])]);
        let outline = match (&object["polygon"], &object["polyline"]) {
            (points @ Value::Array(_), _) => Outline(corners(points).collect()),
            // A line encloses nothing, unless it ends where it began.
            (_, points)
                if corners(points)
                    .next()
                    .is_some_and(|first| Some(first) == corners(points).next_back()) =>
            {
                Outline(corners(points).collect())
            }
            _ if object["ellipse"] == true || object["ellipse"].is_object() => {
                Outline::ellipse(width, height)
            }
            // A tile stands on its position, and everything else hangs from it.
            _ => Outline::rectangle(width, if object["gid"].is_null() { height } else { -height }),
        };
        let (sin, cos) = number(&object["rotation"]).to_radians().sin_cos();
        let at = [number(&object["x"]) + layer.offset[0], number(&object["y"]) + layer.offset[1]];
        let outline = outline.map(|[x, y]| [x * cos - y * sin, x * sin + y * cos]);
        let in_cells = |point: [f64; 2]| {
            [0, 1].map(|axis| (at[axis] + point[axis]) / self.cell[axis] - self.corner[axis])
        };
        outline.map(in_cells).paint(&mut self.canvas, brush)
    }

    fn finish(mut self, layers: &[Layer], chosen: Option<&str>) -> Result<Sheet, ReadError> {
        if !self.sources.is_empty() {
            let sources = list(self.sources, 6);
            self.canvas.sheet.facts.notes.insert(0, format!("the walls are from {sources}").into());
        } else if chosen.is_some() || !self.canvas.leave_walls_to_legend() {
            let said = self.tiles.values().flat_map(|tile| {
                tile.properties.iter().map(|(name, _)| &**name).chain([&*tile.class])
            });
            let (layers, said) =
                (names(layers.iter().map(|l| l.names[0])), names(BTreeSet::from_iter(said)));
            let lists =
                format!("the layers are {layers}; the tiles' properties and classes are {said}");
            let contents = [lists]
                .into_iter()
                .chain(self.canvas.sheet.facts.notes.iter().map(ToString::to_string));
            return Err(no_walls(chosen, &Vec::from_iter(contents).join("; ")));
        }
        Ok(self.canvas.sheet)
    }
}
