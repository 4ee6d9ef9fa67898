//! Projects and levels of the `LDtk` editor.

use std::collections::HashMap;

use serde_json::Value;

use super::canvas::{Canvas, Role};
use super::shapes::Outline;
use super::{Files, is_collision, is_wall, items, names, no_walls, number, string};
use crate::formats::words::quote;
use crate::formats::{Format, ReadError, ReadErrorKind, legend::Legend, sheet::Sheet};

/// Parts of the names of values that can be walked on or through.
const PASSABLE: [&str; 10] =
    ["ladder", "floor", "grass", "path", "road", "bridge", "stair", "walk", "empty", "spawn"];

pub(super) fn read(
    project: &Value,
    files: &mut Files,
    legend: &Legend,
) -> Result<Sheet, ReadError> {
    let mut notes = Vec::new();
    let level = choose_level(project, legend.options.level.as_deref(), &mut notes)?;
    let name = level["externalRelPath"].as_str().filter(|_| level["layerInstances"].is_null());
    let external = name.map(|name| files.open(name)).transpose()?;
    let layers = items(&external.as_deref().unwrap_or(level)["layerInstances"]);

    let chosen = legend.options.layer.as_deref();
    let walls = wall_layer(project, layers, chosen);
    let contents = || {
        let values = layers.iter().flat_map(|layer| definitions(project, layer));
        let values = names(values.map(|value| string(&value["identifier"])));
        format!("the layers are {}; their values are {values}", names(layers.iter().map(name_of)))
    };
    let base = walls.or(layers.iter().find(is_int_grid)).or(layers.first());
    let base = base.ok_or_else(|| no_walls(chosen, &contents()))?;
    let mut canvas =
        Canvas::new(Format::Ldtk, [number(&base["__cWid"]), number(&base["__cHei"])], legend)?;
    match walls {
        Some(walls) => {
            notes.insert(
                0,
                format!("the walls are from the layer {}", quote(name_of(walls))).into(),
            );
        }
        None if chosen.is_none() && canvas.leave_walls_to_legend() => {}
        None => return Err(no_walls(chosen, &contents())),
    }
    // The file lists its layers from the top down.
    for layer in layers.iter().rev() {
        let blocks = walls.is_some_and(|walls| std::ptr::eq(walls, layer));
        let cell = number(&base["__gridSize"]);
        if number(&layer["__gridSize"]) == cell {
            paint_cells(&mut canvas, project, layer, blocks)?;
        }
        paint_entities(&mut canvas, layer, cell, blocks)?;
    }
    canvas.sheet.facts.notes = notes;
    Ok(canvas.sheet)
}

/// The level with this name or number, or else the first. A level's own file is its only level.
fn choose_level<'a>(
    project: &'a Value,
    name: Option<&str>,
    notes: &mut Vec<crate::formats::Note>,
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
        let note = crate::formats::Note::from(format!("{first} is the first of {count} levels"));
        notes.push(note.with_remedy(crate::formats::Remedy::Level, "chooses another"));
    }
    Ok(level)
}

fn wall_layer<'a>(project: &Value, layers: &'a [Value], chosen: Option<&str>) -> Option<&'a Value> {
    if let Some(chosen) = chosen {
        return layers.iter().find(|layer| name_of(layer).eq_ignore_ascii_case(chosen));
    }
    let has_wall = |layer| {
        definitions(project, layer).iter().any(|value| is_solid(string(&value["identifier"])))
    };
    let find = |test: &dyn Fn(&'a Value) -> bool| {
        layers.iter().filter(is_int_grid).find(|layer| test(layer))
    };
    find(&|layer| is_collision(name_of(layer)))
        .or_else(|| find(&|layer| is_wall(name_of(layer))))
        .or_else(|| find(&has_wall))
        .or_else(|| find(&|layer| name_of(layer).to_lowercase().starts_with("intgrid")))
}

fn is_solid(name: &str) -> bool {
    name.split('_').any(is_wall) || is_collision(name)
}

fn name_of(layer: &Value) -> &str {
    string(&layer["__identifier"])
}

fn is_int_grid(layer: &&Value) -> bool {
    layer["__type"] == "IntGrid"
}

/// What the project says about the values of a layer.
fn definitions<'a>(project: &'a Value, layer: &Value) -> &'a [Value] {
    let is_its = |definition: &&Value| string(&definition["identifier"]) == name_of(layer);
    let definition = items(&project["defs"]["layers"]).iter().find(is_its);
    definition.map_or(&[], |definition| items(&definition["intGridValues"]))
}

/// Paints the numbers of an integer grid, or else the tiles of a layer.
fn paint_cells(
    canvas: &mut Canvas,
    project: &Value,
    layer: &Value,
    blocks: bool,
) -> Result<(), ReadError> {
    let or_scenery = |role| if blocks { role } else { Role::Scenery };
    if !is_int_grid(&layer) {
        let Some(brush) = canvas.brush(&[name_of(layer)], or_scenery(Role::Wall))? else {
            return Ok(());
        };
        let tiles = items(&layer["gridTiles"]).iter().chain(items(&layer["autoLayerTiles"]));
        let cell = |pixel| (number(pixel) / number(&layer["__gridSize"])).floor() as i64;
        return tiles
            .map(|tile| &tile["px"])
            .try_for_each(|at| canvas.paint(cell(&at[0]), cell(&at[1]), brush));
    }
    let (values, mut brushes) = (items(&layer["intGridCsv"]), HashMap::new());
    if values.len() != canvas.size.area() {
        let (name, area) = (quote(name_of(layer)), canvas.size.area());
        let fix = "save the project with LDtk 1.0 or later";
        return Err(ReadError::new(format!("the layer {name} lacks its {area} values; {fix}")));
    }
    for (point, value) in canvas.size.points().zip(values).filter(|(_, value)| number(value) != 0.0)
    {
        let brush = match brushes.get(value) {
            Some(&brush) => brush,
            None => {
                let definition =
                    definitions(project, layer).iter().find(|it| it["value"] == *value);
                let name = definition.map_or("", |definition| string(&definition["identifier"]));
                let is_passable = PASSABLE.iter().any(|part| name.to_lowercase().contains(part));
                let role = match (is_solid(name), is_passable) {
                    (true, _) => Role::Wall,
                    (_, true) => Role::Floor,
                    _ => Role::LikelyWall,
                };
                // A number means something only in the layer of the walls.
                let number = if blocks { value.to_string() } else { String::new() };
                let brush = canvas.brush(&[name, &number, name_of(layer)], or_scenery(role))?;
                *brushes.entry(value).or_insert(brush)
            }
        };
        brush.map_or(Ok(()), |brush| canvas.paint(point.x.into(), point.y.into(), brush))?;
    }
    Ok(())
}

/// `cell` is the side of the canvas's cells in pixels.
fn paint_entities(
    canvas: &mut Canvas,
    layer: &Value,
    cell: f64,
    blocks: bool,
) -> Result<(), ReadError> {
    for entity in items(&layer["entityInstances"]) {
        let tags = items(&entity["__tags"]).iter().map(string);
        let names = Vec::from_iter([name_of(entity), name_of(layer)].into_iter().chain(tags));
        let Some(brush) = canvas.brush(&names, if blocks { Role::Wall } else { Role::Floor })?
        else {
            continue;
        };
        let size = [number(&entity["width"]), number(&entity["height"])];
        let corner = |axis: usize| {
            number(&entity["px"][axis]) - number(&entity["__pivot"][axis]) * size[axis]
        };
        let outline = match brush.is_point {
            true => {
                let middle = |axis: usize| {
                    (number(&entity["__grid"][axis]) + 0.5) * number(&layer["__gridSize"])
                };
                Outline(vec![[middle(0), middle(1)]])
            }
            false => {
                Outline::rectangle(size[0], size[1]).map(|[x, y]| [corner(0) + x, corner(1) + y])
            }
        };
        outline.map(|point| point.map(|pixels| pixels / cell)).paint(canvas, brush)?;
    }
    Ok(())
}
