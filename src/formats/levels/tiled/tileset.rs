//! What tilesets say about their tiles, and where Tiled draws one.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde_json::Value;

use super::object::{Object, class};
use super::properties::Properties;
use crate::formats::levels::files::{Files, resolve};
use crate::formats::levels::shapes::Outline;
use crate::formats::levels::{items, number, pair, string};
use crate::formats::{ReadError, ReadErrorKind};

/// The highest bits of a tile's number flip it, first about its diagonal and then as these say.
pub(super) const ID_MASK: u32 = 0x0fff_ffff;
const FLIPS: [u32; 2] = [1 << 31, 1 << 30];
const DIAGONAL_FLIP: u32 = 1 << 29;

#[derive(Default)]
pub(super) struct Tile {
    pub class: String,
    pub properties: Properties,
    /// Its collision shapes, in pixels from its top left.
    pub shapes: Vec<Outline>,
    /// In pixels, or 0 if it has no image of its own.
    size: [f64; 2],
}

#[derive(Default)]
pub(super) struct Tileset {
    /// The tiles that have anything said about them.
    pub tiles: HashMap<u32, Tile>,
    /// Any other tile.
    plain: Tile,
    offset: [f64; 2],
    /// The point of a tile object that is at its position, from 0 to 1 on each axis.
    pub alignment: Option<[f64; 2]>,
    /// Whether layers draw its tiles at the size of the map's cells.
    pub fits_grid: bool,
    keeps_aspect: bool,
}

impl Tileset {
    fn new(tileset: &Value) -> Result<Self, ReadError> {
        // Older JSON keeps tiles and their properties in objects, under each tile's number.
        let keyed = |key| {
            let tiles = tileset[key].as_object().into_iter().flatten();
            tiles.map(|(id, tile)| (id.parse().unwrap_or(0), tile))
        };
        let listed = items(&tileset["tiles"]).iter().map(|tile| (number(&tile["id"]) as u32, tile));
        let mut tiles = HashMap::new();
        for (id, tile) in listed.chain(keyed("tiles")) {
            tiles.insert(id, Tile::new(tile)?);
        }
        for (id, properties) in keyed("tileproperties") {
            tiles.entry(id).or_default().properties = Properties::default().with(properties);
        }
        let alignment = string(&tileset["objectalignment"]);
        let share = |[from, to]: [&str; 2]| {
            0.5 + f64::from(alignment.contains(to)) / 2.0
                - f64::from(alignment.contains(from)) / 2.0
        };
        Ok(Self {
            tiles,
            plain: Tile { size: pair(tileset, ["tilewidth", "tileheight"]), ..Tile::default() },
            offset: pair(&tileset["tileoffset"], ["x", "y"]),
            alignment: (!matches!(alignment, "" | "unspecified"))
                .then(|| [["left", "right"], ["top", "bottom"]].map(share)),
            fits_grid: tileset["tilerendersize"] == "grid",
            keeps_aspect: tileset["fillmode"] == "preserve-aspect-fit",
        })
    }
}

impl Tile {
    fn new(tile: &Value) -> Result<Self, ReadError> {
        let mut shapes = Vec::new();
        for own in items(&tile["objectgroup"]["objects"]) {
            let object = Object { own, template: &Value::Null };
            let (turn, [left, top]) = (object.rotation(), object.pair(["x", "y"]));
            let is_open = matches!(Properties::of(own).blocks(), Some((false, _)));
            let outline = object.outline()?.filter(|_| !is_open);
            shapes.extend(outline.map(|it| it.map(turn).map(|[x, y]| [left + x, top + y])));
        }
        let size = or(pair(tile, ["width", "height"]), pair(tile, ["imagewidth", "imageheight"]));
        Ok(Self { class: class(tile).into(), properties: Properties::of(tile), shapes, size })
    }
}

/// `size`, with `other` for a side that it lacks.
pub(super) fn or(size: [f64; 2], other: [f64; 2]) -> [f64; 2] {
    [0, 1].map(|axis| if size[axis] > 0.0 { size[axis] } else { other[axis] })
}

/// A tile as a layer or an object uses it.
pub(super) struct TileRef {
    pub tileset: Rc<Tileset>,
    id: u32,
    flips: u32,
}

impl TileRef {
    pub fn tile(&self) -> &Tile {
        self.tileset.tiles.get(&self.id).unwrap_or(&self.tileset.plain)
    }

    /// Its own size in pixels, which is `cell` if nothing gives one.
    pub fn size(&self, cell: [f64; 2]) -> [f64; 2] {
        or(self.tile().size, or(self.tileset.plain.size, cell))
    }

    /// Where a pixel of the tile is drawn, from the bottom left of a box of `size` that it fills.
    pub fn drawing(&self, size: [f64; 2], cell: [f64; 2]) -> impl Fn([f64; 2]) -> [f64; 2] {
        let (own, offset, flips) = (self.size(cell), self.tileset.offset, self.flips);
        let scale = [size[0] / own[0], size[1] / own[1]];
        let scale = if self.tileset.keeps_aspect { [scale[0].min(scale[1]); 2] } else { scale };
        let [across, down] = if flips & DIAGONAL_FLIP == 0 { [0, 1] } else { [1, 0] };
        let middle = [size[across] / 2.0, -size[down] / 2.0];
        move |point| {
            [(0, across), (1, down)].map(|(axis, from)| {
                let sign = if flips & FLIPS[axis] == 0 { 1.0 } else { -1.0 };
                let along = sign * (point[from] - own[from] / 2.0) * scale[from];
                middle[axis] + offset[axis] * scale[axis] + along
            })
        }
    }
}

/// The tilesets of a map or of a template, each after the number of its first tile.
pub(super) struct Numbering(Vec<(u32, Rc<Tileset>)>);

impl Numbering {
    pub fn tile(&self, number: u32) -> TileRef {
        let id = number & ID_MASK;
        let before = &self.0[..self.0.partition_point(|&(first, _)| first <= id)];
        let (first, tileset) = before.last().cloned().unwrap_or_default();
        TileRef { tileset, id: id - first, flips: number & !ID_MASK }
    }
}

/// Every tileset that has been read, each once.
#[derive(Default)]
pub(super) struct Tilesets {
    pub all: Vec<Rc<Tileset>>,
    external: HashMap<PathBuf, Rc<Tileset>>,
    /// The error for the first whose file could not be opened.
    pub missing: Option<ReadError>,
}

impl Tilesets {
    /// Reads those of `owner`, a map or a template in `folder`.
    pub fn read(
        &mut self,
        owner: &Value,
        folder: &Path,
        files: &mut Files,
    ) -> Result<Numbering, ReadError> {
        let mut numbering = Vec::new();
        for reference in items(&owner["tilesets"]).iter().chain(owner.get("tileset")) {
            let path = reference["source"].as_str().map(|name| resolve(folder, name));
            let known = path.as_ref().and_then(|path| self.external.get(path)).cloned();
            let tileset = known.map_or_else(|| self.add(reference, path, files), Ok)?;
            numbering.push((number(&reference["firstgid"]) as u32, tileset));
        }
        numbering.sort_by_key(|&(first, _)| first);
        Ok(Numbering(numbering))
    }

    fn add(
        &mut self,
        reference: &Value,
        path: Option<PathBuf>,
        files: &mut Files,
    ) -> Result<Rc<Tileset>, ReadError> {
        let file = match path.as_ref().map(|path| files.open(path)) {
            Some(Err(error)) if error.kind() == ReadErrorKind::Io => {
                self.missing.get_or_insert(error);
                None
            }
            file => file.transpose()?,
        };
        let tileset = Rc::new(Tileset::new(file.as_deref().unwrap_or(reference))?);
        self.external.extend(path.map(|path| (path, Rc::clone(&tileset))));
        self.all.push(Rc::clone(&tileset));
        Ok(tileset)
    }
}
