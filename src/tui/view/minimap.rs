//! The whole map in miniature. What is out of view is misted over.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::map::draw_blocks;
use super::paint::SELECTED;
use crate::scene::{Raster, Theme, WallCounts, misted};
use crate::tui::app::{App, Projection};

pub fn draw(app: &App, minimap: Projection, buffer: &mut Buffer) {
    let (scene, document) = (app.scene(app.panes.focused()), &app.document);
    let key = (document.revision(), minimap.window());
    let kept = app.minimap_walls.take().filter(|(old, _)| *old == key);
    let walls = kept.map_or_else(|| WallCounts::new(scene.grid, key.1), |(_, walls)| walls);
    let raster = Raster::with_walls(&scene, &walls);
    app.minimap_walls.set(Some((key, walls)));
    draw_blocks(minimap, app.theme, |column, row| raster.get(column, row), buffer);

    let corners = app.projection(0).map(|view| view.bounds().map(|cell| minimap.place_of(cell)));
    let Some([Some(first), Some(last)]) = corners else { return };
    let view = first.union(last);
    for place in minimap.area.positions() {
        let character = &mut buffer[place];
        if app.theme == Theme::Mono && view.contains(place) {
            character.set_style(SELECTED);
        } else if !view.contains(place)
            && !character.symbol().starts_with(|c: char| c.is_ascii_graphic())
        {
            for colour in [&mut character.fg, &mut character.bg] {
                if let Color::Indexed(index) = colour {
                    *index = misted(*index);
                }
            }
        }
    }
}
