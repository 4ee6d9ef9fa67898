//! Painting tiles and objects where Tiled draws them, as what the conventions make them.

use std::collections::{BTreeMap, btree_map::Entry};

use serde_json::Value;

use super::object::{Object, class};
use super::properties::Properties;
use super::tileset::{ID_MASK, Numbering, Tile, TileRef, or};
use super::{Kind, Layer, data};
use crate::formats::levels::brush::{Brush, Role};
use crate::formats::levels::canvas::{self, Canvas};
use crate::formats::levels::shapes::{Outline, Run};
use crate::formats::levels::{conventions, pair, string};
use crate::formats::{ReadError, words::quote};

/// What a tile paints, with the cells counted from its own.
type Stamp = Vec<(Brush, Vec<Run>)>;

pub(super) struct Painter<'a> {
    pub canvas: Canvas<'a>,
    /// The map's cell that is the canvas's 0,0.
    corner: [f64; 2],
    /// The size of a cell on screen, in pixels.
    cell: [f64; 2],
    is_isometric: bool,
    /// Whether a layer was chosen, so that the conventions do not apply.
    is_chosen: bool,
    has_collision_layer: bool,
}

/// Whether a tile or an object blocks by itself, if it says, and the word that says so.
fn says<'a>(properties: &'a Properties, names: &[&'a str], tile: &Tile) -> Option<(bool, &'a str)> {
    let named = || names.iter().filter_map(|&name| Some((conventions::blocks(name)?, name))).max();
    properties.blocks().or_else(named).or((!tile.shapes.is_empty()).then_some((true, "shapes")))
}

impl<'a> Painter<'a> {
    pub fn new(
        canvas: Canvas<'a>,
        map: &Value,
        corner: [f64; 2],
        is_chosen: bool,
        has_collision_layer: bool,
    ) -> Self {
        let cell = or(pair(map, ["tilewidth", "tileheight"]), [1.0; 2]);
        let is_isometric = map["orientation"] == "isometric";
        Self { canvas, corner, cell, is_isometric, is_chosen, has_collision_layer }
    }

    /// A distance on screen, in cells.
    fn in_cells(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let (x, y) = (x / self.cell[0], y / self.cell[1]);
        if self.is_isometric { [y + x, y - x] } else { [x, y] }
    }

    /// An object's measurements, as a distance on screen. On an isometric map they are along the
    /// grid, with the height of a tile to a cell.
    fn on_screen(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let [width, height] = self.cell;
        if self.is_isometric { [(x - y) * width / height / 2.0, x.midpoint(y)] } else { [x, y] }
    }

    /// The role of something in `layer`, which is of this `kind`, and the name that it gets for it.
    /// `owner` says what kind of word has `said` whether it blocks.
    fn role<'n>(
        &mut self,
        layer: &Layer<'n>,
        kind: Kind,
        said: Option<(bool, &'n str)>,
        owner: &str,
    ) -> (&'n str, Role) {
        match (kind, said.filter(|_| !self.is_chosen)) {
            (Kind::Collision, _) => (layer.names[0], Role::Wall),
            (_, Some((true, word))) => {
                self.canvas.sources.insert(match word {
                    "shapes" => "tiles that have collision shapes".to_owned(),
                    _ => format!("{owner} {}", quote(word)),
                });
                (word, Role::Wall)
            }
            (Kind::Walls, None) if self.has_collision_layer => (layer.names[0], Role::Doubtful),
            (Kind::Walls, None) => {
                self.canvas.sources.insert(format!("the layer {}", quote(layer.names[0])));
                (layer.names[0], Role::Wall)
            }
            _ => ("", Role::Scenery),
        }
    }

    pub fn paint_tiles(
        &mut self,
        layer: &Layer,
        parts: &[Value],
        numbering: &Numbering,
    ) -> Result<(), ReadError> {
        if layer.kind == Kind::Collision {
            self.canvas.sources.insert(format!("the layer {}", quote(layer.names[0])));
        }
        let mut stamps = BTreeMap::new();
        for part in parts {
            let size = canvas::size(pair(part, ["width", "height"]))?;
            let at = pair(part, ["x", "y"]);
            let [left, top] = [0, 1].map(|axis| i64::from((at[axis] - self.corner[axis]) as i32));
            let tiles = data::decode(layer.value, &part["data"], size.area())?;
            for (y, row) in (top..).zip(tiles.chunks(size.width())) {
                let mut next = left;
                for same in row.chunk_by(u32::eq) {
                    let (columns, number) = (next..next + same.len() as i64, same[0]);
                    next = columns.end;
                    let stamp = match stamps.entry(number) {
                        Entry::Occupied(known) => known.into_mut(),
                        Entry::Vacant(new) => new.insert(self.stamp(layer, number, numbering)?),
                    };
                    let runs = stamp
                        .iter()
                        .flat_map(|(brush, runs)| runs.iter().map(move |run| (brush, run)));
                    // The layer has paid for one cell a tile.
                    for (index, (brush, (down, across))) in runs.enumerate() {
                        let run = columns.start + across.start..columns.end + across.end - 1;
                        let is_paid = index == 0 && across.end - across.start == 1;
                        let cells = if is_paid { 0 } else { run.end - run.start };
                        self.canvas.budget.spend(cells as usize)?;
                        self.canvas.paint((y + down, run), *brush)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn stamp(
        &mut self,
        layer: &Layer,
        gid: u32,
        numbering: &Numbering,
    ) -> Result<Stamp, ReadError> {
        if gid & ID_MASK == 0 {
            return Ok(Vec::new());
        }
        let (used, number) = (numbering.tile(gid), (gid & ID_MASK).to_string());
        let tile = used.tile();
        self.canvas.budget.spend(400 + tile.properties.work() + tile.class.len())?;
        let said = says(&tile.properties, &[&tile.class], tile);
        let is_class = said.is_some_and(|(_, word)| word == tile.class);
        let owner = if is_class { "the tile class" } else { "the tile property" };
        let (shown, role) = match self.role(layer, layer.kind, said, owner) {
            (_, Role::Wall) if self.is_chosen => (&*number, Role::LikelyWall),
            other => other,
        };
        let kind = if tile.class.is_empty() { tile.properties.kind() } else { &tile.class };
        let role = if role == Role::Scenery && !kind.is_empty() { Role::Floor } else { role };
        let cost = tile.properties.cost();
        let cost = cost.as_ref().or(layer.cost.as_deref());
        let others = tile.properties.iter().filter(|(name, _)| conventions::is_other_cost(name));
        self.canvas.other_costs.extend(others.map(|(name, _)| name.to_owned()));
        // A tile goes by its kind, unless it is only a mark in a layer of walls.
        let first = match (role, cost) {
            _ if layer.kind == Kind::Collision || role == Role::Doubtful => shown,
            (Role::Scenery, Some(cost)) => &cost.label,
            _ => kind,
        };
        let names = [first, shown, &number, kind].into_iter().chain(tile.properties.true_names());
        // What the legend says of a whole layer does not undo the walls that its tiles make.
        let is_own_wall = role == Role::Wall && layer.kind == Kind::Plain;
        let names =
            Vec::from_iter(names.chain(layer.names.iter().copied().filter(|_| !is_own_wall)));
        let brushes = self.canvas.brushes(&names, role, cost)?;
        let with_runs = |brush| Ok((brush, self.runs(layer, &used, brush, role)?));
        brushes.into_iter().map(with_runs).collect()
    }

    /// The cells that a tile of a layer paints, counted from its own.
    fn runs(
        &mut self,
        layer: &Layer,
        used: &TileRef,
        brush: Brush,
        role: Role,
    ) -> Result<Vec<Run>, ReadError> {
        let tile = used.tile();
        let size = if used.tileset.fits_grid { self.cell } else { used.size(self.cell) };
        let (drawing, shift) = (used.drawing(size, self.cell), self.in_cells(layer.offset));
        let place = |point| {
            let [x, y] = self.in_cells(drawing(point));
            [shift[0] + x, shift[1] + 1.0 + y]
        };
        let frame = match self.is_isometric {
            // An isometric tile's picture rises above the one cell that it stands on.
            true => Outline::rectangle([1.0; 2]).map(|[x, y]| [shift[0] + x, shift[1] + y]),
            false => Outline::rectangle(used.size(self.cell)).map(place),
        };
        let [x, y] = frame.middle();
        let shapes = Vec::from_iter(tile.shapes.iter().map(|shape| shape.clone().map(place)));
        self.canvas.budget.spend(shapes.iter().map(Outline::work).sum())?;
        // Any shape on a tile of one cell makes a wall of it, but may also reach into others.
        let is_one_cell = frame.bounds().iter().all(|[from, to]| to - from < 1.0 + 1e-9);
        let stays = |shape: &Outline| {
            let mut axes = shape.bounds().into_iter().zip(frame.bounds());
            axes.all(|(it, tile)| it[0] > tile[0] - 0.5 && it[1] < tile[1] + 0.5)
        };
        if brush.is_mark() || self.is_isometric || is_one_cell && shapes.iter().all(stays) {
            return Ok(vec![(y, x..x + 1)]);
        }
        let is_shaped = !shapes.is_empty() && !matches!(role, Role::Scenery | Role::Floor);
        let (mut runs, window) = (Vec::new(), self.canvas.window().map(|all| -all.end..all.end));
        for outline in if is_shaped { shapes } else { vec![frame] } {
            runs.extend(outline.cells(&window, &mut self.canvas.budget)?);
        }
        Ok(runs)
    }

    pub fn paint_object(
        &mut self,
        layer: &Layer,
        object: Object,
        used: Option<TileRef>,
    ) -> Result<(), ReadError> {
        let plain = Tile::default();
        let tile = used.as_ref().map_or(&plain, TileRef::tile);
        let with_own = |properties: Properties| {
            properties.with(&object.template["properties"]).with(&object.own["properties"])
        };
        let (own, properties) =
            (with_own(Properties::default()), with_own(tile.properties.clone()));
        let classes = [class(object.own), class(object.template), &tile.class];
        let class = classes.into_iter().find(|class| !class.is_empty()).unwrap_or("");
        let (name, outline) = (string(object.get("name")), object.outline()?);
        let shapes: usize = tile.shapes.iter().chain(&outline).map(Outline::work).sum();
        self.canvas.budget.spend(properties.work() + own.work() + shapes)?;

        // An object may opt out of its layer, and a point stops nobody.
        let is_point = used.is_none() && outline.is_none();
        let opts_out = !self.is_chosen && matches!(own.blocks(), Some((false, _)));
        let kind = if opts_out || is_point { Kind::Plain } else { layer.kind };
        let said = says(&properties, &[class, name], tile).filter(|_| !is_point);
        let (shown, role) = match self.role(layer, kind, said, "objects marked") {
            (_, Role::Scenery) if !name.is_empty() || !class.is_empty() => ("", Role::Object),
            other => other,
        };
        let is_area = outline.clone().filter(|_| used.is_none()).is_some_and(|outline| {
            let cells = outline.map(|point| self.in_cells(self.on_screen(point)));
            cells.bounds().iter().any(|[from, to]| to - from > 1.0 + 1e-9)
        });
        let cost = if is_area { own.cost() } else { self.canvas.unless_price(own.cost()) };
        let cost = cost.or_else(|| tile.properties.cost());
        let cost = cost.as_ref().or(layer.cost.as_deref()).filter(|_| !is_point);
        let label = cost.filter(|_| role == Role::Scenery).map_or("", |cost| &cost.label);
        let names = [shown, name, class, label].into_iter().chain(properties.true_names());
        let names = Vec::from_iter(names.chain(layer.names.iter().copied()));

        let (turn, at) = (object.rotation(), self.on_screen(object.pair(["x", "y"])));
        for brush in self.canvas.brushes(&names, role, cost)? {
            let outlines = match &used {
                Some(used) => {
                    let is_shaped =
                        !brush.is_mark() && !matches!(role, Role::Scenery | Role::Object);
                    self.tile_outlines(object, used, is_shaped)
                }
                None if is_point && !brush.is_mark() => continue,
                None => {
                    let outline = outline.clone().unwrap_or(Outline::rectangle([0.0; 2]));
                    vec![outline.map(|point| self.on_screen(point))]
                }
            };
            for outline in outlines {
                let outline = outline.map(&turn).map(|point| {
                    let cell =
                        self.in_cells([0, 1].map(|it| at[it] + layer.offset[it] + point[it]));
                    [cell[0] - self.corner[0], cell[1] - self.corner[1]]
                });
                match (brush.is_mark(), outline.middle()) {
                    (true, [x, y]) => self.canvas.paint((y, x..x + 1), brush)?,
                    (false, _) => self.canvas.fill(&outline, brush)?,
                }
            }
        }
        Ok(())
    }

    /// A tile object's shapes, if it `is_shaped` and has any, or else its frame. They are measured
    /// on screen from its position.
    fn tile_outlines(&self, object: Object, used: &TileRef, is_shaped: bool) -> Vec<Outline> {
        let size = or(object.pair(["width", "height"]), used.size(self.cell));
        let usual = [if self.is_isometric { 0.5 } else { 0.0 }, 1.0];
        let [across, down] = used.tileset.alignment.unwrap_or(usual);
        let [left, bottom] = [-across * size[0], (1.0 - down) * size[1]];
        let (drawing, shapes) = (used.drawing(size, self.cell), &used.tile().shapes);
        let place = |outline: Outline| outline.map(&drawing).map(|[x, y]| [left + x, bottom + y]);
        if self.is_isometric {
            // It stands on a diamond that is as wide as it is.
            let side = size[0] / self.cell[0] * self.cell[1];
            let diamond = Outline::rectangle([-side; 2]).map(|point| self.on_screen(point));
            vec![diamond.map(|[x, y]| [left + size[0] / 2.0 + x, bottom + y])]
        } else if is_shaped && !shapes.is_empty() {
            shapes.iter().cloned().map(place).collect()
        } else {
            vec![place(Outline::rectangle(used.size(self.cell)))]
        }
    }
}
