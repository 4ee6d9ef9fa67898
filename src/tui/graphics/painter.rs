//! The threads that make pictures: one draws the next while the other encodes the last.

use std::ops::Range;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use anyhow::Result;
use ratatui::layout::Rect;

use super::encode::encode;
use super::placement::Placement;
use super::support::Support;
use crate::grid::Point;
use crate::picture::{Picture, Pixels, Plot, Viewport};
use crate::scene::{Role, Theme};
use crate::tui::app::Snapshot;

/// The pictures that one frame needs.
pub struct PaintRequest {
    /// Requests with the same number have the same placements.
    pub arrangement: u64,
    pub support: Support,
    pub theme: Theme,
    pub cursor: Point,
    pub panes: Vec<(Snapshot, Viewport, Placement)>,
}

/// A request, carried out.
pub struct Painting {
    pub arrangement: u64,
    /// `None` if they would be the same as the last.
    pub pictures: Result<Option<Encoded>>,
}

/// The pictures of one frame, ready to be written to the terminal.
pub struct Encoded {
    pub sequence: String,
    /// No earlier picture has had any of these.
    pub ids: Range<u32>,
}

/// How many requests can be worked on at once.
pub const THREADS: u8 = 2;

/// The pixels of each piece, and where it goes.
type Pieces = Vec<(Rect, Pixels)>;

/// Starts the threads, which end when the sender is dropped. Paintings come in the order asked for.
pub fn start(deliver: Arc<dyn Fn(Painting) + Send + Sync>) -> io::Result<Sender<PaintRequest>> {
    let (sender, requests) = mpsc::channel::<PaintRequest>();
    let (to_encoder, drawings) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        (requests.into_iter())
            .try_for_each(|request| {
                to_encoder.send((request.arrangement, request.support, draw(request)))
            })
            .ok();
    })?;
    thread::Builder::new().spawn(move || {
        let mut encoder = Encoder { last: None, next_id: 1 };
        for (arrangement, support, drawing) in drawings {
            let pictures = drawing.and_then(|it| encoder.encode_new((arrangement, it), support));
            deliver(Painting { arrangement, pictures });
        }
    })?;
    Ok(sender)
}

fn draw(request: PaintRequest) -> Result<Pieces> {
    let mut pieces = Vec::new();
    for (snapshot, viewport, placement) in request.panes {
        let area = viewport.area;
        let mut picture = Picture::new(area.width, area.height, request.theme.tint(Role::Free));
        let plot = Plot::new(snapshot.scene(), request.theme, viewport);
        plot.draw(&mut picture)?;
        plot.cursor(&mut picture, request.cursor);
        // While the map is shared, an edit has to copy it.
        drop(snapshot);
        let pixels = picture.pixels()?;
        for &place in &placement.pieces {
            let piece = pixels.cropped(placement.pixels_of(place, request.support.character));
            if !piece.colours.is_empty() {
                pieces.push((place, piece));
            }
        }
    }
    Ok(pieces)
}

struct Encoder {
    /// The arrangement and the drawing of the previous request.
    last: Option<(u64, Pieces)>,
    next_id: u32,
}

impl Encoder {
    fn encode_new(&mut self, now: (u64, Pieces), support: Support) -> Result<Option<Encoded>> {
        if self.last.as_ref() == Some(&now) {
            return Ok(None);
        }
        let (_, pieces) = self.last.insert(now);
        let ids = self.next_id..self.next_id + pieces.len() as u32;
        self.next_id = ids.end;
        let pictures = (pieces.iter().zip(ids.clone()))
            .map(|((place, pixels), id)| encode(pixels, place.as_position(), id, support));
        Ok(Some(Encoded { sequence: pictures.collect::<Result<_>>()?, ids }))
    }
}
