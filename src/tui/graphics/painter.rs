//! The threads that make pictures: one draws the next while the other encodes the last.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use anyhow::Result;
use ratatui::layout::Rect;
use ratatui_image::protocol::Protocol as Encoded;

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
    pub pieces: Result<Option<Vec<(Rect, Encoded)>>>,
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
        let mut last = None;
        for (arrangement, support, drawing) in drawings {
            let pieces =
                drawing.and_then(|drawing| encode_new((arrangement, drawing), support, &mut last));
            deliver(Painting { arrangement, pieces });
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

/// `now` and `last` are the arrangement and the drawing of this request and of the previous one.
fn encode_new(
    now: (u64, Pieces),
    support: Support,
    last: &mut Option<(u64, Pieces)>,
) -> Result<Option<Vec<(Rect, Encoded)>>> {
    if last.as_ref() == Some(&now) {
        return Ok(None);
    }
    let (_, pieces) = last.insert(now);
    let encoded = (pieces.iter().zip(0..=u8::MAX))
        .map(|((place, pixels), slot)| Ok((*place, encode(pixels, *place, slot, support)?)));
    encoded.collect::<Result<_>>().map(Some)
}
