//! A search as an animated GIF.

use std::io::Write;

use anyhow::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::picture::{Bounds, Indexed, Page, Pixels};

pub(super) const BOUNDS: Bounds = Bounds { wanted: 1024, most: 2048 };

// Times are in hundredths of a second.
const SHORTEST_FRAME: u32 = 5;
const HOLDING_TIME: u32 = 200;
/// Unless a length is given, the search takes this long, or less if its frames would be slow.
const PLAYING_TIME: u32 = 400;
const LONGEST_FRAME: u32 = 40;
/// The most frames before the last, however long the animation.
const MOST_FRAMES: u32 = 600;

pub(super) fn write(out: &mut dyn Write, page: &Page, seconds: Option<f64>) -> Result<()> {
    let mut frames = schedule(page.last_step(), seconds).into_iter();
    let (step, delay) = frames.next().unwrap_or_default();
    let mut shown = page.draw(step)?.pixels()?;
    let mut encoder = Encoder::new(out, shown.width.try_into()?, shown.height.try_into()?, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    encoder.write_frame(&Frame { delay, ..difference(None, &shown) })?;
    for (step, delay) in frames {
        let pixels = page.draw(step)?.pixels()?;
        encoder.write_frame(&Frame { delay, ..difference(Some(&shown), &pixels) })?;
        shown = pixels;
    }
    encoder.into_inner()?;
    Ok(())
}

/// The step that each frame shows, and for how long. The last frame is held.
fn schedule(steps: u32, seconds: Option<f64>) -> Vec<(u32, u16)> {
    let (playing, holding) = match seconds.map(|seconds| (seconds * 100.0).round() as u32) {
        None => (steps.saturating_mul(LONGEST_FRAME).min(PLAYING_TIME), HOLDING_TIME),
        Some(length) if steps == 0 => (0, length),
        Some(length) => (length - HOLDING_TIME.min(length / 3), HOLDING_TIME.min(length / 3)),
    };
    let frames = steps.min(playing / SHORTEST_FRAME).min(MOST_FRAMES);
    let share =
        |whole: u32, frame: u32| (u64::from(whole) * u64::from(frame) / u64::from(frames)) as u32;
    let delay = |frame| (share(playing, frame + 1) - share(playing, frame)) as u16;
    let played = (0..frames).map(|frame| (share(steps, frame), delay(frame)));
    played.chain([(steps, holding as u16)]).collect()
}

/// The least rectangle that holds every changed pixel, with the others in it transparent.
fn difference(old: Option<&Pixels>, new: &Pixels) -> Frame<'static> {
    let (width, colours) = (new.width, &new.colours);
    let is_changed = |index: &usize| old.is_none_or(|old| old.colours[*index] != colours[*index]);
    let spans = (0..new.height).filter_map(|y| {
        let mut row = y * width..(y + 1) * width;
        if old.is_some_and(|old| old.colours[row.clone()] == colours[row.clone()]) {
            return None;
        }
        Some([row.clone().find(is_changed)? % width, y, row.rfind(is_changed)? % width, y])
    });
    // A frame cannot be empty, so one in which nothing changed is one transparent pixel.
    let [left, top, right, bottom] = spans
        .reduce(|all, row| [all[0].min(row[0]), all[1], all[2].max(row[2]), row[3]])
        .unwrap_or_default();

    let inside = || (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
    let changed: Vec<_> = inside().filter(is_changed).map(|index| colours[index]).collect();
    let Indexed { mut palette, indices } = Indexed::new(&changed, 255);
    let (transparent, mut indices) = (palette.len() as u8, indices.into_iter());
    palette.push([0; 3]);
    let index = |index| is_changed(&index).then(|| indices.next()).flatten().unwrap_or(transparent);
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(transparent),
        palette: Some(palette.into_flattened()),
        buffer: inside().map(index).collect(),
        ..Frame::default()
    }
}
