//! Large maps in real pixels, where the terminal has graphics.
//!
//! The view only reserves a map's characters, and draws its panels over them as usual. What is
//! left is drawn and encoded on other threads, and is written after a later frame. They get a
//! request only when one is free, so the states that came and went meanwhile are never drawn.

mod encode;
mod kitty;
mod painter;
mod placement;
mod sixel;
mod support;

use std::ops::Range;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::Sender;

use anyhow::{Context, Result};
pub use painter::Painting;
use painter::{Encoded, PaintRequest};
use placement::Placement;
use ratatui::buffer::{Buffer, CellDiffOption as Diff};
use ratatui::layout::Rect;
pub use support::{Capabilities, GraphicsMode};
use support::{Environment, Protocol, Support};

use super::app::App;
use crate::scene::Theme;

pub struct Graphics {
    mode: GraphicsMode,
    environment: Environment,
    /// Whether the terminal should be asked about itself once a map needs pixels.
    is_unasked: bool,
    support: Option<Support>,
    deliver: Arc<dyn Fn(Painting) + Send + Sync>,
    /// The threads are started by the first request.
    painter: Option<Sender<PaintRequest>>,
    /// The requests that have not come back yet.
    unfinished: u8,
    /// Whether the app has changed since the last request.
    is_outdated: bool,
    /// Those of the last frame, in a terminal of this size, and a number that changes with them.
    placements: Vec<Placement>,
    terminal: Rect,
    arrangement: u64,
    /// The latest pictures for those placements, until they are written.
    unwritten: Option<Encoded>,
    /// The ids of the pictures that were written last.
    shown: Range<u32>,
}

impl Graphics {
    /// `deliver` is called on another thread, and must see that [`Self::receive`] gets the painting.
    pub fn new(mode: GraphicsMode, deliver: impl Fn(Painting) + Send + Sync + 'static) -> Self {
        let environment = Environment::read(|name| std::env::var(name).ok());
        let is_avoided = mode == GraphicsMode::Auto && environment.is_unreliable;
        Self {
            mode: if is_avoided { GraphicsMode::Off } else { mode },
            environment,
            is_unasked: true,
            support: None,
            deliver: Arc::new(deliver),
            painter: None,
            unfinished: 0,
            is_outdated: true,
            placements: Vec::new(),
            terminal: Rect::ZERO,
            arrangement: 0,
            unwritten: None,
            shown: 0..0,
        }
    }

    fn is_allowed(&self, app: &App) -> bool {
        match self.mode {
            GraphicsMode::Auto => app.theme != Theme::Mono,
            GraphicsMode::On => true,
            GraphicsMode::Off => false,
        }
    }

    /// Whether the view should leave a large map to this.
    pub fn is_ready(&self, app: &App) -> bool {
        self.is_allowed(app) && self.support.is_some()
    }

    /// Says, once, that it is time to ask the terminal about its graphics.
    pub fn wants_to_ask(&mut self, app: &App) -> bool {
        let is_time = self.is_unasked && self.is_allowed(app) && app.needs_pixels();
        self.is_unasked &= !is_time;
        if is_time && self.mode == GraphicsMode::On && self.support.is_none() {
            if self.environment.is_tmux {
                allow_passthrough();
            }
            self.set_capabilities(Capabilities::default());
        }
        is_time
    }

    pub fn set_capabilities(&mut self, capabilities: Capabilities) {
        let measured = || {
            let size = crossterm::terminal::window_size().ok()?;
            Some([size.width.checked_div(size.columns)?, size.height.checked_div(size.rows)?])
        };
        let capabilities =
            Capabilities { character: capabilities.character.or_else(measured), ..capabilities };
        let support = self.environment.support(self.mode, capabilities);
        if std::mem::replace(&mut self.support, support) != support {
            self.placements.clear();
        }
    }

    /// The terminal has been cleared, and its font may have another size. A window that has only
    /// just opened may not have known that size when it was last asked.
    pub fn start_again(&mut self) {
        self.placements.clear();
        self.is_unasked = true;
    }

    pub fn app_changed(&mut self) {
        self.is_outdated = true;
    }

    /// After an error, there are no more pictures.
    pub fn receive(&mut self, Painting { arrangement, pictures }: Painting) -> Result<()> {
        self.unfinished -= 1;
        match pictures {
            Ok(Some(pictures)) if arrangement == self.arrangement => {
                self.unwritten = Some(pictures);
            }
            Ok(_) => {}
            Err(error) => {
                self.mode = GraphicsMode::Off;
                return Err(error);
            }
        }
        Ok(())
    }

    /// Blanks the characters that the view has reserved, and requests new pictures if they are due.
    pub fn draw(&mut self, app: &App, buffer: &mut Buffer) {
        let Some(support) = self.support else { return };
        let mut panes = Vec::new();
        for (index, pane) in app.panes.iter().enumerate().filter(|_| app.shows_pixels()) {
            let Some(projection) = app.projection(index) else { continue };
            let viewport = placement::viewport(app, projection, support.character);
            panes.push((pane, viewport, Placement::find(projection.area, viewport.area, buffer)));
        }
        self.arrange(panes.iter().map(|(.., placement)| placement.clone()).collect(), buffer);
        if self.is_outdated && self.unfinished < painter::THREADS && !panes.is_empty() {
            let snapshot = |(pane, view, place)| (app.snapshot(pane), view, place);
            let panes = panes.into_iter().map(snapshot).collect();
            let (arrangement, theme, cursor) = (self.arrangement, app.theme, app.cursor);
            self.is_outdated = false;
            self.unfinished += 1;
            let request = PaintRequest { arrangement, support, theme, cursor, panes };
            if let Err(error) = self.request(request) {
                (self.deliver)(Painting { arrangement, pictures: Err(error) });
            }
        }
    }

    /// What to write after the frame: any new pictures, and then the deletion of those that they
    /// replace or that have no place any more.
    pub fn take_output(&mut self) -> String {
        let Encoded { mut sequence, ids } = match self.unwritten.take() {
            Some(pictures) => pictures,
            None if self.placements.is_empty() => Encoded { sequence: String::new(), ids: 0..0 },
            None => return String::new(),
        };
        let old = std::mem::replace(&mut self.shown, ids);
        if self.environment.protocol == Some(Protocol::Kitty) {
            sequence.extend(old.map(kitty::delete));
        }
        sequence
    }

    /// What to write before the terminal is given back, if there are pictures that would stay.
    pub fn clean_up(&self) -> &'static str {
        let is_kitty = self.environment.protocol == Some(Protocol::Kitty);
        if is_kitty && !self.shown.is_empty() { kitty::DELETE_ALL } else { "" }
    }

    /// Blanks the characters that were not part of the same picture in the last frame. The others
    /// are left alone, so that the old picture stays until the new one comes.
    fn arrange(&mut self, placements: Vec<Placement>, buffer: &mut Buffer) {
        if std::mem::replace(&mut self.terminal, buffer.area) != buffer.area {
            self.placements.clear();
        }
        for new in &placements {
            let old =
                self.placements.iter().find(|old| (old.area, old.pixels) == (new.area, new.pixels));
            for place in new.pieces.iter().flat_map(|piece| piece.positions()) {
                let stays =
                    old.is_some_and(|old| old.pieces.iter().any(|piece| piece.contains(place)));
                let option = if stays { Diff::Skip } else { Diff::AlwaysUpdate };
                buffer[place].reset();
                buffer[place].set_diff_option(option);
            }
        }
        if placements != self.placements || placements.is_empty() {
            (self.placements, self.is_outdated) = (placements, true);
            self.arrangement += 1;
            self.unwritten = None;
        }
    }

    fn request(&mut self, request: PaintRequest) -> Result<()> {
        let painter = match &self.painter {
            Some(painter) => painter,
            None => self.painter.insert(painter::start(Arc::clone(&self.deliver))?),
        };
        painter.send(request).ok().context("the thread that draws them has ended")
    }
}

/// Lets the tmux pane pass pictures through. An older tmux has no such option, and always does.
fn allow_passthrough() {
    let mut tmux = Command::new("tmux");
    tmux.args(["set", "-p", "allow-passthrough", "on"]).stdin(Stdio::null()).output().ok();
}
