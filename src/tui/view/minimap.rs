//! The whole map in miniature. What is out of view is misted over.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::map::draw_blocks;
use super::paint::SELECTED;
use crate::scene::{Raster, Theme, misted};
use crate::tui::app::{App, Projection};

pub fn draw(app: &App, minimap: Projection, buffer: &mut Buffer) {
    let raster = Raster::new(&app.scene(app.panes.focused()), minimap.window());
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
