//! The thread that draws and encodes pictures.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use anyhow::Result;
use pathlight::grid::Point;
use ratatui::layout::Rect;
use ratatui_image::protocol::Protocol as Encoded;

use super::encode::encode;
use super::placement::Placement;
use super::support::Support;
use crate::picture::{Picture, Pixels, Plot, Viewport};
use crate::scene::{Role, Theme};
use crate::tui::app::Snapshot;

/// The pictures that one frame needs.
pub struct Order {
    /// Orders with the same number have the same placements.
    pub arrangement: u64,
    pub support: Support,
    pub theme: Theme,
    pub cursor: Point,
    pub panes: Vec<(Snapshot, Viewport, Placement)>,
}

/// An order, carried out.
pub struct Painting {
    pub arrangement: u64,
    /// `None` if they would be the same as the last.
    pub pieces: Result<Option<Vec<(Rect, Encoded)>>>,
}

/// Starts the thread, which ends when the sender is dropped.
pub fn start(deliver: Arc<dyn Fn(Painting) + Send + Sync>) -> io::Result<Sender<Order>> {
    let (sender, orders) = mpsc::channel::<Order>();
    thread::Builder::new().spawn(move || {
        let mut last = None;
        for order in orders {
            let arrangement = order.arrangement;
            deliver(Painting { arrangement, pieces: paint(order, &mut last) });
        }
    })?;
    Ok(sender)
}

/// `last` is the arrangement and the pixels of the previous order.
fn paint(
    order: Order,
    last: &mut Option<(u64, Vec<Pixels>)>,
) -> Result<Option<Vec<(Rect, Encoded)>>> {
    let (mut places, mut pieces) = (Vec::new(), Vec::new());
    for (snapshot, viewport, placement) in order.panes {
        let area = viewport.area;
        let mut picture = Picture::new(area.width, area.height, order.theme.tint(Role::Free));
        let plot = Plot::new(snapshot.scene(), order.theme, viewport);
        plot.draw(&mut picture)?;
        plot.cursor(&mut picture, order.cursor);
        // While the map is shared, an edit has to copy it.
        drop(snapshot);
        let pixels = picture.pixels()?;
        for &place in &placement.pieces {
            let piece = pixels.cropped(placement.pixels_of(place, order.support.character));
            if !piece.colours.is_empty() {
                places.push(place);
                pieces.push(piece);
            }
        }
    }
    let now = (order.arrangement, pieces);
    if last.as_ref() == Some(&now) {
        return Ok(None);
    }
    let (_, pieces) = last.insert(now);
    let encoded =
        places.into_iter().zip(pieces).zip(0..=u8::MAX).map(|((place, pixels), slot)| {
            Ok((place, encode(pixels, place, slot, order.support)?))
        });
    encoded.collect::<Result<_>>().map(Some)
}
