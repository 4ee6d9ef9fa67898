//! The place on the timeline, and how fast it moves.

use std::time::Duration;

use crate::tui::action::Nudge;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    /// May lie past the end until the length is known.
    pub step: u32,
    /// Part of the way through the step: how many neighbours it has tried.
    pub tried: Option<usize>,
    pub is_playing: bool,
    /// The part of the next step that time has paid for.
    credit: f64,
}

impl Playback {
    pub const END: u32 = u32::MAX;

    pub fn paused(step: u32) -> Self {
        Self { step, tried: None, is_playing: false, credit: 0.0 }
    }

    pub fn partway(step: u32, tried: usize) -> Self {
        Self { tried: Some(tried), ..Self::paused(step) }
    }

    pub fn playing(step: u32) -> Self {
        Self { is_playing: true, ..Self::paused(step) }
    }

    pub fn advance(&mut self, elapsed: Duration, speed: u32) {
        // A suspended program does not skip ahead.
        self.credit += elapsed.as_secs_f64().min(0.25) * f64::from(speed);
        self.step = self.step.saturating_add(self.credit as u32);
        self.credit = self.credit.fract();
    }

    /// The next speed, from one step a second to the whole search in a second.
    pub fn next_speed(speed: u32, nudge: Nudge, steps: Option<u32>) -> u32 {
        let next = match nudge {
            Nudge::Up => speeds().find(|&faster| faster > speed).unwrap_or(speed),
            Nudge::Down => speeds().take_while(|&slower| slower < speed).last().unwrap_or(1),
        };
        self::speed(Some(next), steps)
    }
}

/// 1, 2, 5, 10, 20, 50 …
fn speeds() -> impl Iterator<Item = u32> {
    (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)))
}

/// Steps a second. Unless one was chosen, a search takes from three to eight seconds.
pub fn speed(chosen: Option<u32>, steps: Option<u32>) -> u32 {
    let suited = || speeds().skip(1).find(|&speed| speed >= steps.unwrap_or(0) / 8).unwrap_or(1);
    chosen.unwrap_or_else(suited).min(steps.unwrap_or(u32::MAX)).max(1)
}
