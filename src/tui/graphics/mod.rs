//! Large maps in real pixels, where the terminal has graphics.
//!
//! The view only reserves a map's characters, and draws its panels over them as usual. What is
//! left is drawn and encoded on other threads, and goes into a later frame. They get a
//! request only when one is free, so the states that came and went meanwhile are never drawn.

mod encode;
mod painter;
mod placement;
mod sixel;
mod support;

use std::sync::Arc;
use std::sync::mpsc::Sender;

use anyhow::{Context, Result};
use painter::PaintRequest;
pub use painter::Painting;
use placement::Placement;
use ratatui::buffer::{Buffer, CellDiffOption as Diff};
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use ratatui_image::picker::cap_parser::{Parser, QueryStdioOptions};
use ratatui_image::picker::{Picker, ProtocolType};
use ratatui_image::{Image, protocol::Protocol as Encoded};
pub use support::{Capabilities, GraphicsMode};
use support::{Environment, Support};

use super::app::App;
use crate::scene::Theme;

pub struct Graphics {
    mode: GraphicsMode,
    environment: Environment,
    /// Whether the terminal should be asked about itself once a map needs pixels.
    is_unasked: bool,
    is_tmux: bool,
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
    /// The latest pictures for those placements.
    pieces: Vec<(Rect, Encoded)>,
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
            is_tmux: false,
            support: None,
            deliver: Arc::new(deliver),
            painter: None,
            unfinished: 0,
            is_outdated: true,
            placements: Vec::new(),
            terminal: Rect::ZERO,
            arrangement: 0,
            pieces: Vec::new(),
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

    /// Says, once, that it is time to put [`Self::query_sequence`] to the terminal.
    pub fn wants_to_ask(&mut self, app: &App) -> bool {
        let is_time = self.is_unasked && self.is_allowed(app) && app.needs_pixels();
        self.is_unasked &= !is_time;
        if is_time && self.mode == GraphicsMode::On && self.support.is_none() {
            // Inside tmux, making a picker allows the pane to pass pictures through.
            self.is_tmux = Picker::halfblocks().tmux_detected();
            self.set_capabilities(Capabilities::default());
        }
        is_time
    }

    /// Asks whether the terminal has sixel, and how large a character is.
    pub fn query_sequence(&self) -> String {
        let blacklist_protocols = vec![ProtocolType::Kitty];
        Parser::query(false, QueryStdioOptions { blacklist_protocols, ..Default::default() })
    }

    pub fn set_capabilities(&mut self, capabilities: Capabilities) {
        let measured = || {
            let size = crossterm::terminal::window_size().ok()?;
            Some([size.width.checked_div(size.columns)?, size.height.checked_div(size.rows)?])
        };
        let capabilities =
            Capabilities { character: capabilities.character.or_else(measured), ..capabilities };
        let support = self.environment.support(self.mode, capabilities, self.is_tmux);
        if std::mem::replace(&mut self.support, support) != support {
            self.placements.clear();
        }
    }

    /// The terminal has been cleared, and its font may have another size.
    pub fn start_again(&mut self) {
        self.placements.clear();
        self.is_unasked |= self.support.is_some();
    }

    pub fn app_changed(&mut self) {
        self.is_outdated = true;
    }

    /// After an error, there are no more pictures.
    pub fn receive(&mut self, Painting { arrangement, pieces }: Painting) -> Result<()> {
        self.unfinished -= 1;
        match pieces {
            Ok(Some(pieces)) if arrangement == self.arrangement => self.pieces = pieces,
            Ok(_) => {}
            Err(error) => {
                self.mode = GraphicsMode::Off;
                return Err(error);
            }
        }
        Ok(())
    }

    /// Fills the characters that the view has reserved, and requests new pictures if they are due.
    pub fn draw(&mut self, app: &App, buffer: &mut Buffer) {
        let Some(support) = self.support else { return };
        let mut panes = Vec::new();
        for (index, pane) in app.panes.iter().enumerate().filter(|_| app.shows_pixels()) {
            let Some(projection) = app.projection(index) else { continue };
            let viewport = placement::viewport(app, projection, support.character);
            panes.push((pane, viewport, Placement::find(projection.area, viewport.area, buffer)));
        }
        self.arrange(panes.iter().map(|(.., placement)| placement.clone()).collect(), buffer);
        for (area, encoded) in &self.pieces {
            Image::new(encoded).render(*area, buffer);
        }
        if self.is_outdated && self.unfinished < painter::THREADS && !panes.is_empty() {
            let snapshot = |(pane, view, place)| (app.snapshot(pane), view, place);
            let panes = panes.into_iter().map(snapshot).collect();
            let (arrangement, theme, cursor) = (self.arrangement, app.theme, app.cursor);
            self.is_outdated = false;
            self.unfinished += 1;
            let request = PaintRequest { arrangement, support, theme, cursor, panes };
            if let Err(error) = self.request(request) {
                (self.deliver)(Painting { arrangement, pieces: Err(error) });
            }
        }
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
            self.pieces.clear();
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
