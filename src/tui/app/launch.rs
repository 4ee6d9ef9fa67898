//! How the screen begins.

use std::collections::VecDeque;
use std::sync::Arc;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use ratatui::layout::Rect;

use super::{App, Camera, Dialog, Given, History, Learner, Notice, Opening, Panes, Pen, Playback};
use crate::export::Origin;
use crate::formats::{Map, ReadOptions};
use crate::generate::Density;
use crate::grid::{Cell, Size};
use crate::pathfinding::Settings;
use crate::scene::{Theme, words};
use crate::tui::document::{Document, File, Provenance, Recipe};
use crate::tui::layout::{Layout, LayoutOptions};
use crate::tui::reading::Reading;

pub struct Launch {
    /// An endpoint that is not valid is left out.
    pub map: Map,
    pub source: Source,
    pub settings: Settings,
    pub theme: Theme,
    pub size: Option<Size>,
    pub given: Option<Given>,
    pub read_options: ReadOptions,
    pub notes: Vec<String>,
    /// Decides the seeds of the maps to come.
    pub entropy: u64,
    pub learner: Learner,
    pub opening: Option<Opening>,
}

pub enum Source {
    Generated(Recipe),
    /// From a file, or else from standard input. The density is for the random maps after it.
    Opened {
        file: Option<File>,
        reading: Option<Arc<Reading>>,
        origin: Origin,
        density: Density,
    },
}

impl App {
    pub fn new(launch: Launch) -> Self {
        let rules = launch.map.rules();
        let (mut document, camera, origins) = match launch.source {
            Source::Generated(recipe) => {
                (Document::generated(recipe, launch.map), Camera::NORMAL, Vec::new())
            }
            Source::Opened { file, reading, origin, density } => {
                let camera = Camera::fitted_to_ground(launch.map.grid());
                let document = Document::opened(file, launch.map, density);
                let reading = reading.filter(|_| document.provenance != Provenance::Recovered);
                (Document { reading, ..document }, camera, vec![origin])
            }
        };
        document.chosen_size = launch.size;
        let fault = launch.given.as_ref().and_then(Given::fault);
        let has_trace = launch.given.as_ref().and_then(Given::trace).is_some();
        let cursor = fault.map_or_else(|| document.first_cursor(), |cell| document.clamp(cell));
        let notes = launch.notes.join("; ");
        let mut app = Self {
            area: Rect::ZERO,
            dialog: Dialog::for_guess(&document),
            given: launch.given.map(|mut given| {
                given.review.revision = document.revision();
                given.review.request.ends = document.ends.clone();
                given
            }),
            document,
            history: History::default(),
            following: Default::default(),
            panes: Panes::new(launch.settings, rules),
            cursor,
            follows_search: false,
            camera,
            theme: launch.theme,
            has_graphics: false,
            chosen_overlay: None,
            playback: has_trace.then(|| Playback::paused(Playback::END)),
            chosen_speed: None,
            pen: Pen { is_down: false, brush: Cell::WALL },
            drag: None,
            blocking: None,
            notice: (!notes.is_empty()).then(|| Notice::News(words::capitalised(notes))),
            last_typed: String::new(),
            read_options: launch.read_options,
            origins,
            recoverable: VecDeque::new(),
            seeds: Xoshiro256PlusPlus::seed_from_u64(launch.entropy),
            minimap_walls: Default::default(),
            effects: Vec::new(),
            study: None,
            learner: launch.learner,
        };
        if let Some(reading) = &app.document.reading {
            app.following.known.update(&reading.stamps);
        }
        match launch.opening {
            Some(_) if app.dialog.is_some() => {
                app.tell("Once the legend is right, z begins the quiz");
            }
            Some(opening) => app.open_study(opening),
            None => {}
        }
        app
    }
}

/// The size of the map that fills a terminal, or each half of it. One too small to hold a path, as is a terminal that
/// does not know its size, gets the map of an 80×24 one.
pub fn fill_size(terminal: Rect, is_split: bool) -> Size {
    const MAX_SIDE: u16 = 10_000;
    let rows = Layout::new(terminal, LayoutOptions::usual(is_split, 0)).panes[0].height.into();
    let pane = Layout::new(terminal, LayoutOptions::usual(is_split, rows)).panes[0];
    match Size::new((pane.width / 2).min(MAX_SIDE).into(), pane.height.min(MAX_SIDE).into()) {
        Ok(size) if size.area() >= 4 => size,
        _ => fill_size(Rect::new(0, 0, 80, 24), is_split),
    }
}
