//! The colours of a picture's squares.

use crate::scene::{Rgb, Role, Square, Theme, mix};

/// The colour of a square. Small squares show only their ground, since lines and badges stand for
/// their marks.
pub fn fill(theme: Theme, square: Square, is_roomy: bool) -> Rgb {
    let paled = |square: Square, share| mix(theme.tint(square), theme.tint(Role::Free), share);
    match square.role {
        Role::Jump => theme.tint(Role::Jump),
        Role::Path | Role::Trail if is_roomy => {
            paled(square.role.into(), if theme == Theme::Mono { 0.8 } else { 0.55 })
        }
        role if is_roomy && role.is_lettered() && role != Role::Current => theme.tint(role),
        // The ground is softer than a terminal's few colours allow, which leaves the eye to the
        // path. On small squares the frontier is only a thin line, and stays as strong as it is.
        _ => {
            let share = match square.ground {
                Role::Open | Role::OpenBackward if !is_roomy => 0.0,
                Role::Free | Role::Wall => 0.12,
                _ if is_roomy => 0.25,
                _ => 0.12,
            };
            paled(Square { role: square.ground, ..square }, share)
        }
    }
}

/// Remembers colours, since a map has many squares of few kinds.
pub struct Fills<F> {
    fill: F,
    known: Vec<Option<(Square, Rgb)>>,
}

impl<F: Fn(Square) -> Rgb> Fills<F> {
    const SLOTS: usize = 1 << 10;

    pub fn new(fill: F) -> Self {
        Self { fill, known: vec![None; Self::SLOTS] }
    }

    pub fn get(&mut self, square: Square) -> Rgb {
        let Square { ground, walls, cost, freshness, .. } = square;
        // Squares that are often neighbours should not share a slot.
        let kind = u8::from(ground == Role::Wall) + 2 * u8::from(ground.is_explored());
        let hash = [kind, cost, freshness, walls]
            .iter()
            .fold(0, |hash, &part| hash * 37 + usize::from(part));
        match &mut self.known[hash % Self::SLOTS] {
            Some((known, colour)) if known.is_tinted_like(&square) => *colour,
            slot => slot.insert((square, (self.fill)(square))).1,
        }
    }
}
