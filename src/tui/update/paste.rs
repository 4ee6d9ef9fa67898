//! Pasted text, which is never taken for keys.

use tui_input::InputRequest;

use super::{prompt, start_blocking};
use crate::tui::app::{App, Mode};
use crate::tui::dropped;
use crate::tui::task::Work;

/// The most characters that a prompt takes in one paste: the length of the longest path on Linux.
const LONGEST_INPUT: usize = 4096;

pub fn handle(app: &mut App, text: String) {
    match app.mode() {
        Mode::Map => {
            let work = Work::ReadPaste { text, options: app.read_options.clone() };
            start_blocking(app, "Reading the paste".to_owned(), work);
        }
        Mode::Prompt if app.prompt().is_some_and(|prompt| prompt.wants_file()) => {
            insert(app, &dropped::unquoted(text.trim_matches(['\r', '\n'])));
        }
        Mode::Prompt => insert(app, text.trim_matches(['\r', '\n'])),
        _ => app.refuse("The paste changed nothing: press Esc, and paste on the map"),
    }
}

/// A line break or a tab becomes a space, so that it neither confirms nor completes.
fn insert(app: &mut App, text: &str) {
    if text.chars().nth(LONGEST_INPUT).is_some() {
        return app.refuse("The paste changed nothing: it is too long for a prompt");
    }
    for character in text.chars().map(|c| if c.is_control() { ' ' } else { c }) {
        prompt::type_in(app, InputRequest::InsertChar(character));
    }
}
