//! A search as an animated GIF.

use std::io::Write;

use anyhow::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::canvas::Canvas;
use super::layout::{Bounds, Layout};
use crate::scene::{Moment, Overlay, Scene, Theme};

const BOUNDS: Bounds = Bounds { wanted: 1024, most: 2048 };
/// The most frames before the last. A longer search takes several steps a frame.
const MOST_FRAMES: u32 = 80;

// Times are in hundredths of a second.
const PLAYING_TIME: u32 = 400;
const LONGEST_FRAME: u32 = 40;
const HOLDING_TIME: u16 = 200;

pub(super) fn write(out: &mut dyn Write, scene: &Scene, last: Moment, theme: Theme) -> Result<()> {
    let layout = Layout::new(scene.grid.size(), BOUNDS);
    let overlay = if scene.overlay == Overlay::None { Overlay::Explored } else { scene.overlay };
    let frames = last.step().min(MOST_FRAMES);
    let delay = (PLAYING_TIME / frames.max(1)).min(LONGEST_FRAME) as u16;

    let mut encoder =
        Encoder::new(out, layout.width().try_into()?, layout.height().try_into()?, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut canvas = Canvas::new(layout, theme);
    let mut shown = vec![Canvas::UNUSED; layout.width() * layout.height()];
    for frame in 0..=frames {
        let step = u64::from(last.step()) * u64::from(frame) / u64::from(frames.max(1));
        let moment = Some(last.recording().at(step as u32));
        let pixels = canvas.paint(&Scene { moment, overlay, ..*scene });
        encoder.write_frame(&Frame {
            delay: if frame == frames { HOLDING_TIME } else { delay },
            palette: Some(canvas.palette().to_vec()),
            ..difference(&shown, &pixels, layout.width())
        })?;
        shown = pixels;
    }
    encoder.into_inner()?;
    Ok(())
}

/// The least rectangle that holds every changed pixel, with the others in it transparent.
fn difference(old: &[u8], new: &[u8], width: usize) -> Frame<'static> {
    let rows = || old.chunks(width).zip(new.chunks(width));
    let differs = |(old, new): (&u8, &u8)| old != new;
    let changed_rows = rows().enumerate().filter(|(_, (old, new))| old != new);
    let spans = changed_rows.filter_map(|(y, (old, new))| {
        let pairs = || old.iter().zip(new);
        Some([pairs().position(differs)?, y, pairs().rposition(differs)?, y])
    });
    // A frame cannot be empty, so one in which nothing changed is one transparent pixel.
    let [left, top, right, bottom] = spans
        .reduce(|all, row| [all[0].min(row[0]), all[1], all[2].max(row[2]), row[3]])
        .unwrap_or_default();

    let mut buffer = Vec::with_capacity((right + 1 - left) * (bottom + 1 - top));
    for (old, new) in rows().take(bottom + 1).skip(top) {
        let pairs = old[left..=right].iter().zip(&new[left..=right]);
        buffer.extend(pairs.map(|(&old, &new)| if old == new { Canvas::UNUSED } else { new }));
    }
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(Canvas::UNUSED),
        buffer: buffer.into(),
        ..Frame::default()
    }
}
