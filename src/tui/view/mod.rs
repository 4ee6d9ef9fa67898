//! Drawing the app. One file a panel; none changes anything.

mod ascii;
mod below;
mod cell;
mod code;
mod colour_key;
mod footer;
mod guide;
mod help;
mod hint;
mod large_cell;
mod map;
mod minimap;
mod open_list;
mod paint;
mod prompt;
mod ranking;
mod result;
mod rulers;
mod section;
mod settings;
mod side;
mod status_row;
mod step;
mod study;
mod tile;
mod title;
mod values;

use ratatui::Frame;
pub use study::option_at;

use super::app::{App, Dialog};
use crate::scene::Theme;

/// Stands in each character that is left for [`graphics`](super::graphics) to fill.
pub const RESERVED: &str = "\0";

pub fn view(app: &App, frame: &mut Frame) {
    match &app.study {
        Some(study) => study::draw(app, study, frame),
        None => draw_panels(app, frame),
    }
    if app.theme == Theme::Mono {
        ascii::convert(frame.buffer_mut());
    }
}

fn draw_panels(app: &App, frame: &mut Frame) {
    let (layout, buffer) = (app.layout(), frame.buffer_mut());
    title::draw(app, &layout, buffer);
    for (index, pane) in app.panes.iter().enumerate() {
        let Some(projection) = app.projection(index) else { continue };
        if layout.gutter > 0 {
            rulers::draw(app.theme, app.cursor, projection, layout.gutter, buffer);
        }
        if app.shows_pixels() {
            projection.area.positions().for_each(|place| _ = buffer[place].set_symbol(RESERVED));
        } else {
            map::draw(app, &app.scene(pane), projection, buffer);
        }
    }
    if layout.panel.is_empty() {
        below::draw(app, &layout, buffer);
    } else {
        side::draw(app, &layout, buffer);
    }
    status_row::draw(app, &layout, buffer);
    match &app.dialog {
        Some(Dialog::Help { scroll }) => help::draw(app, *scroll, buffer),
        Some(Dialog::Ranking { table, selected }) => {
            ranking::draw(app, table, *selected, &layout, buffer);
        }
        Some(Dialog::Values(panel)) => values::draw(app, panel, &layout, buffer),
        Some(dialog) => {
            if let Some(selected) = dialog.setting() {
                settings::draw(app, selected, &layout, buffer);
            }
        }
        None => {}
    }
    footer::draw(app, layout.footer, buffer);
    match &app.dialog {
        Some(Dialog::Help { .. }) => {}
        Some(Dialog::Prompt(prompt)) => prompt::draw(app, prompt, layout.hint, frame),
        _ => hint::draw(app, layout.hint, buffer),
    }
}
