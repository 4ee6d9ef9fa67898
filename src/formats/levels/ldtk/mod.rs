//! Projects and levels of the `LDtk` editor.

mod tiles;

use std::collections::{BTreeMap, HashMap, btree_map::Entry};
use std::rc::Rc;

use serde_json::Value;

use self::tiles::Tiles;
use super::brush::{Brush, Role};
use super::canvas::{self, Canvas};
use super::conventions::{blocks, cost_rank, ground_blocks, is_collision};
use super::cost::OwnCost;
use super::files::{Files, resolve};
use super::shapes::{Outline, covered};
use super::{items, names, no_walls, number, numbers, pair, string};
use crate::formats::words::quote;
use crate::formats::{
    Format, Note, PixelFrame, ReadError, ReadErrorKind, Remedy, legend::Legend, sheet::Sheet,
};

/// The name of each value of an integer grid, and that of its group.
type Names<'a> = BTreeMap<u32, [&'a str; 2]>;

struct Layer<'a> {
    value: &'a Value,
    name: &'a str,
    /// What the project says of it, if there is one.
    values: Option<&'a Names<'a>>,
    /// The side of a cell and the layer's offset, in pixels.
    cell: f64,
    offset: [f64; 2],
    /// The role of whatever it holds that does not say.
    role: Role,
}

struct Painter<'a> {
    canvas: Canvas<'a>,
    tiles: Tiles<'a>,
    /// The side of the canvas's cells and its top left, in pixels.
    cell: f64,
    corner: [f64; 2],
    /// Whether a layer was chosen, so that the conventions do not apply to the others.
    is_chosen: bool,
}

pub(super) fn read(file: &Value, files: &mut Files, legend: &Legend) -> Result<Sheet, ReadError> {
    let mut notes = Vec::new();
    let level = choose_level(file, legend.options.level.as_deref(), &mut notes)?;
    let name = level["externalRelPath"].as_str().filter(|_| level["layerInstances"].is_null());
    let external = name.map(|name| files.open(&resolve(files.folder, name))).transpose()?;
    let level = external.as_deref().unwrap_or(level);
    let project = if file["defs"].is_null() { project_of_folder(files)? } else { None };
    let project = project.as_deref().unwrap_or(file);
    let (definitions, tiles) = (definitions(project), tiles::read(project)?);
    let chosen = legend.options.layer.as_deref();
    let layers = layers(level, &definitions, chosen);

    let contents = || {
        let values = definitions.values().flat_map(Names::values).map(|[name, _]| *name);
        let values = names(std::collections::BTreeSet::from_iter(values));
        format!(
            "the layers are {}; their values are {values}",
            names(layers.iter().map(|it| it.name))
        )
    };
    // The finest grid of walls gives the cells.
    let key = |it: &&Layer| (it.role == Role::Scenery, !it.is_int_grid());
    let base = layers.iter().min_by(|a, b| key(a).cmp(&key(b)).then(a.cell.total_cmp(&b.cell)));
    let base = base.ok_or_else(|| no_walls(chosen, &contents()))?;
    let (cell, shift) = (base.cell, base.offset.map(|pixels| (pixels / base.cell).round()));
    let (own, pixels) = (pair(base.value, ["__cWid", "__cHei"]), pair(level, ["pxWid", "pxHei"]));
    let size = [0, 1].map(|it| own[it].max((own[it] + shift[it]).min((pixels[it] / cell).ceil())));
    let corner = [0, 1].map(|axis| base.offset[axis] - shift[axis] * cell);
    let canvas = Canvas::new(Format::Ldtk, size, legend)?;
    let mut painter = Painter { canvas, tiles, cell, corner, is_chosen: chosen.is_some() };
    painter.canvas.sheet.facts.notes = notes;
    painter.canvas.sheet.facts.pixel_frame = PixelFrame::new([cell; 2], corner);
    // The file lists its layers from the top down.
    for layer in layers.iter().rev() {
        if layer.role != Role::Scenery {
            painter.canvas.sources.insert(format!("the layer {}", quote(layer.name)));
        }
        painter.paint_tiles(layer)?;
        if layer.is_int_grid() {
            painter.paint_values(layer)?;
        }
        for entity in items(&layer.value["entityInstances"]) {
            painter.paint_entity(layer, entity)?;
        }
    }
    let mut canvas = painter.canvas;
    if canvas.sources.is_empty() && (chosen.is_some() || !canvas.leave_walls_to_legend()) {
        return Err(no_walls(chosen, &contents()));
    }
    canvas.finish()
}

/// The level with this name or number, or else the first. A level's own file is its only level.
fn choose_level<'a>(
    project: &'a Value,
    name: Option<&str>,
    notes: &mut Vec<Note>,
) -> Result<&'a Value, ReadError> {
    let worlds = [project].into_iter().chain(items(&project["worlds"]));
    let mut levels = Vec::from_iter(worlds.flat_map(|world| items(&world["levels"])));
    levels.extend(project.get("layerInstances").map(|_| project));
    let all = || names(levels.iter().map(|level| string(&level["identifier"])));
    let level = match name {
        Some(name) => {
            let is_named =
                |level: &&&Value| string(&level["identifier"]).eq_ignore_ascii_case(name);
            levels.iter().find(is_named).or_else(|| levels.get(name.parse::<usize>().ok()?))
        }
        None => levels.first(),
    };
    let missing =
        || format!("there is no level {}; the levels are {}", quote(name.unwrap_or("")), all());
    let level = level.ok_or_else(|| ReadError::new(missing()).of_kind(ReadErrorKind::Level))?;
    if name.is_none() && levels.len() > 1 {
        let (first, count) = (quote(string(&level["identifier"])), levels.len());
        notes.push(
            Note::from(format!("{first} is the first of {count} levels"))
                .with_remedy(Remedy::Level, "chooses another"),
        );
    }
    Ok(level)
}

/// The project of a level's own file, which has the names of its values. It is beside the level's
/// folder, and is named after it.
fn project_of_folder(files: &mut Files) -> Result<Option<Rc<Value>>, ReadError> {
    let project = files.folder.join(".").canonicalize().map(|it| it.with_added_extension("ldtk"));
    project.ok().filter(|path| path.is_file()).map(|path| files.open(&path)).transpose()
}

/// The names of the values of each layer.
fn definitions(project: &Value) -> HashMap<&str, Names<'_>> {
    let mut layers = HashMap::new();
    for layer in items(&project["defs"]["layers"]) {
        let groups = items(&layer["intGridValuesGroups"]).iter();
        let groups: HashMap<_, _> =
            groups.map(|it| (&it["uid"], string(&it["identifier"]))).collect();
        let values = items(&layer["intGridValues"]).iter().map(|it| {
            let group = groups.get(&it["groupUid"]).copied().unwrap_or("");
            (number(&it["value"]) as u32, [string(&it["identifier"]), group])
        });
        layers.insert(string(&layer["identifier"]), values.collect());
    }
    layers
}

/// Whether a value blocks the way, if its name or else its group's says. In a layer of costs, a kind
/// of ground such as water says nothing, since it has its cost.
fn value_blocks([name, group]: [&str; 2], is_cost: bool) -> Option<bool> {
    let as_ground = || ground_blocks(name).or_else(|| ground_blocks(group)).filter(|_| !is_cost);
    blocks(name).or_else(|| blocks(group)).or_else(as_ground)
}

fn layers<'a>(
    level: &'a Value,
    definitions: &'a HashMap<&str, Names>,
    chosen: Option<&str>,
) -> Vec<Layer<'a>> {
    let mut layers = Vec::from_iter(items(&level["layerInstances"]).iter().map(|value| {
        let (name, cell) = (string(&value["__identifier"]), number(&value["__gridSize"]).max(1.0));
        let offset = pair(value, ["__pxTotalOffsetX", "__pxTotalOffsetY"]);
        Layer { value, name, values: definitions.get(name), cell, offset, role: Role::Scenery }
    }));
    let has_wall = |layer: &str, values: &Names| {
        let is_cost = cost_rank(layer).is_some();
        values.values().any(|&it| value_blocks(it, is_cost) == Some(true))
    };
    let has_walls: HashMap<_, _> =
        definitions.iter().map(|(&name, it)| (name, has_wall(name, it))).collect();
    let is_named = |layer: &Layer| layer.is_int_grid() && blocks(layer.name) == Some(true);
    let has_named = layers.iter().any(is_named);
    let has_collision = layers.iter().any(|it| it.is_int_grid() && is_collision(it.name));
    let has_values = layers.iter().any(|it| has_walls.get(it.name) == Some(&true));
    for layer in &mut layers {
        let has_wall = has_walls.get(layer.name) == Some(&true);
        let is_default = layer.is_int_grid() && layer.name.to_lowercase().starts_with("intgrid");
        layer.role = match chosen {
            Some(chosen) if layer.name.eq_ignore_ascii_case(chosen) => Role::LikelyWall,
            Some(_) => Role::Scenery,
            // An automatic layer is a picture of another.
            None if layer.value["__type"] == "AutoLayer" => Role::Scenery,
            None if is_collision(layer.name) => Role::LikelyWall,
            None if is_named(layer) && !has_collision => Role::LikelyWall,
            None if is_default && !has_named && (has_wall || !has_values) => Role::LikelyWall,
            None if layer.value["__type"] == "Tiles" && (has_named || has_values) => Role::Scenery,
            None if has_wall || blocks(layer.name) == Some(true) => Role::Doubtful,
            None => Role::Scenery,
        };
    }
    layers
}

impl Layer<'_> {
    fn is_int_grid(&self) -> bool {
        self.value["__type"] == "IntGrid"
    }

    /// The role of a tile or an entity in it.
    fn role_of_thing(&self) -> Role {
        if self.role == Role::LikelyWall { Role::Wall } else { self.role }
    }
}

impl Painter<'_> {
    /// A point of a layer, in the canvas's cells.
    fn place(&self, layer: &Layer, pixels: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| (pixels[axis] + layer.offset[axis] - self.corner[axis]) / self.cell)
    }

    /// Paints `count` cells in a row of a layer, of which the first has its top left at `at`.
    fn paint_cells(
        &mut self,
        layer: &Layer,
        at: [f64; 2],
        count: usize,
        brush: Brush,
    ) -> Result<(), ReadError> {
        let ([left, top], side) = (self.place(layer, at), layer.cell / self.cell);
        let first = covered(left, left + side);
        let last = covered(left + side * (count - 1) as f64, left + side * count as f64);
        let (mut columns, mut rows) = (first.start..last.end, covered(top, top + side));
        if brush.is_mark() && count == 1 {
            (columns.end, rows.end) = (columns.start + 1, rows.start + 1);
        }
        for y in rows.start.max(0)..rows.end.min(self.canvas.size.height() as i64) {
            self.canvas.budget.spend(columns.clone().count().min(self.canvas.size.width()))?;
            self.canvas.paint((y, columns.clone()), brush)?;
        }
        Ok(())
    }

    fn paint_tiles(&mut self, layer: &Layer) -> Result<(), ReadError> {
        let (tileset, mut brushes) =
            (number(&layer.value["__tilesetDefUid"]) as u32, BTreeMap::new());
        let tiles = ["gridTiles", "autoLayerTiles"].map(|key| items(&layer.value[key]));
        for tile in tiles.into_iter().flatten() {
            let key =
                Some([tileset, number(&tile["t"]) as u32]).filter(|it| self.tiles.contains_key(it));
            let brushes = match brushes.entry(key) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(self.tile_brushes(layer, key)?),
            };
            let at = [0, 1].map(|axis| number(&tile["px"][axis]));
            brushes.iter().try_for_each(|&brush| self.paint_cells(layer, at, 1, brush))?;
        }
        Ok(())
    }

    /// The brushes of one of [`Self::tiles`], or of any other tile.
    fn tile_brushes(
        &mut self,
        layer: &Layer,
        key: Option<[u32; 2]>,
    ) -> Result<Vec<Brush>, ReadError> {
        let tile = key.and_then(|key| self.tiles.get(&key));
        let (tags, cost) = tile.map_or((&[][..], None), |tile| (&tile.tags, tile.cost.as_ref()));
        // The tiles of an integer grid are only a picture of its values.
        let (name, role) = if layer.is_int_grid() {
            ("", Role::Scenery)
        } else {
            (layer.name, layer.role_of_thing())
        };
        let (first, role) = match (role, tags.first()) {
            (Role::Scenery, Some(&tag)) => (tag, Role::Floor),
            (Role::Scenery, None) => (cost.map_or("", |cost| &cost.label), role),
            _ => (name, role),
        };
        self.canvas.brushes(&[&[first], tags, &[name]].concat(), role, cost)
    }

    fn paint_values(&mut self, layer: &Layer) -> Result<(), ReadError> {
        let size = canvas::size(pair(layer.value, ["__cWid", "__cHei"]))?;
        let values = numbers(layer.name, &layer.value["intGridCsv"], size.area())?;
        if values.len() != size.area() {
            let (name, area) = (quote(layer.name), size.area());
            let fix = "save the project with LDtk 1.0 or later";
            return Err(ReadError::new(format!("the layer {name} lacks its {area} values; {fix}")));
        }
        // Without their names, there is no telling a wall from a ladder.
        let first = values.iter().find(|&&value| value > 0);
        let is_mixed = || values.iter().any(|value| *value > 0 && Some(value) != first);
        let is_unclear = layer.values.is_none() && !self.is_chosen && is_mixed();
        let mut brushes = BTreeMap::new();
        for (y, row) in values.chunks(size.width()).enumerate() {
            let mut x = 0;
            for same in row.chunk_by(u32::eq) {
                let brushes = match brushes.entry(same[0]) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => new.insert(self.brushes(layer, same[0], is_unclear)?),
                };
                let at = [x, y].map(|cells| cells as f64 * layer.cell);
                brushes.iter().try_for_each(|&it| self.paint_cells(layer, at, same.len(), it))?;
                x += same.len();
            }
        }
        Ok(())
    }

    fn brushes(
        &mut self,
        layer: &Layer,
        value: u32,
        is_unclear: bool,
    ) -> Result<Vec<Brush>, ReadError> {
        let [name, group] = layer.values.and_then(|it| it.get(&value)).copied().unwrap_or_default();
        // In a layer that is named for costs, a value is its own cost, unless it is a wall.
        let is_cost = layer.role != Role::LikelyWall && cost_rank(layer.name).is_some();
        let role = match (layer.role, value_blocks([name, group], is_cost)) {
            _ if value == 0 => return Ok(Vec::new()),
            (Role::Scenery, _) if name.is_empty() => Role::Scenery,
            (Role::Scenery, _) => Role::Floor,
            (_, Some(true)) => Role::Wall,
            (_, Some(false)) => Role::Floor,
            _ if is_cost => Role::Floor,
            _ if is_unclear => Role::Doubtful,
            (role, None) => role,
        };
        // A number means something only in a layer of walls.
        let number = if layer.role == Role::Scenery { String::new() } else { value.to_string() };
        let cost = (is_cost && role != Role::Wall)
            .then(|| OwnCost::among([(layer.name, &value.into())].into_iter()))
            .flatten();
        let label = cost.as_ref().map_or("", |cost| &cost.label);
        self.canvas.brushes(&[name, &number, label, group, layer.name], role, cost.as_ref())
    }

    fn paint_entity(&mut self, layer: &Layer, entity: &Value) -> Result<(), ReadError> {
        let tags = items(&entity["__tags"]).iter().map(string);
        let mut names = Vec::from_iter([string(&entity["__identifier"])].into_iter().chain(tags));
        let fields = items(&entity["fieldInstances"]).iter().filter_map(|field| {
            let name = string(&field["__identifier"]);
            Some((field["__value"].as_bool()? == blocks(name)?, name))
        });
        let named = || names.iter().filter_map(|&name| Some((blocks(name)?, name))).max();
        let role = match (fields.max().or_else(named).filter(|_| !self.is_chosen), layer.role) {
            (Some((true, word)), _) => {
                self.canvas.sources.insert(format!("entities marked {}", quote(word)));
                Role::Wall
            }
            (Some(_), _) | (_, Role::Scenery) => Role::Object,
            (None, _) => layer.role_of_thing(),
        };
        let fields = || {
            let fields = items(&entity["fieldInstances"]).iter();
            fields.map(|field| (string(&field["__identifier"]), &field["__value"]))
        };
        // Entities of one kind differ only by such a field.
        let own = fields()
            .filter(|(key, _)| ["name", "id"].iter().any(|it| it.eq_ignore_ascii_case(key)));
        names.extend(own.map(|(_, name)| string(name)).chain([layer.name]));
        let is_item = pair(entity, ["width", "height"]).iter().all(|&side| side <= self.cell);
        let cost = OwnCost::among(fields());
        let cost = if is_item { self.canvas.unless_price(cost) } else { cost };
        let brushes = self.canvas.brushes(&names, role, cost.as_ref())?;
        brushes.into_iter().try_for_each(|brush| self.paint_box(layer, entity, brush))
    }

    /// Paints the cells under an entity, or marks the one that it stands in.
    fn paint_box(&mut self, layer: &Layer, entity: &Value, brush: Brush) -> Result<(), ReadError> {
        let size = pair(entity, ["width", "height"]);
        let [at, pivot, grid] =
            ["px", "__pivot", "__grid"].map(|key| [0, 1].map(|axis| number(&entity[key][axis])));
        let corner = [0, 1].map(|axis| at[axis] - pivot[axis] * size[axis]);
        if !brush.is_mark() {
            let place = |[x, y]: [f64; 2]| self.place(layer, [corner[0] + x, corner[1] + y]);
            let outline = Outline::rectangle(size).map(place);
            return self.canvas.fill(&outline, brush);
        }
        // It stands in the cell of its pivot. Only on the canvas's own grid does the file say which.
        let stand = [0, 1].map(|axis| match layer.cell == self.cell {
            true => (grid[axis] + 0.5) * layer.cell,
            false => at[axis] + (0.5 - pivot[axis]) * size[axis].min(self.cell),
        });
        let [x, y] = self.place(layer, stand).map(|cells| i64::from(cells.floor() as i32));
        self.canvas.paint((y, x..x + 1), brush)
    }
}
