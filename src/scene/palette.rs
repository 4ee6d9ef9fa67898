//! The colours of each role in each theme.
//!
//! Colours are xterm's indexed 16 to 255, which look the same in every terminal. A role has a ramp
//! of one or more of them. A terminal takes the nearest stop on the ramp, and a picture mixes the
//! two stops on either side.

use super::{Role, Square, Theme};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// A role's ramp in each theme, in [`Theme`]'s order.
fn ramps(role: Role) -> [&'static [u8]; 4] {
    const SAND: &[u8] = &[230, 223, 180];
    const GREYS: &[u8] = &[255, 254, 253, 252, 251, 250];
    match role {
        Role::Free => [&[231, 255], &[234, 235], &[231, 255], &[231]],
        Role::Terrain(_) => [SAND, &[236, 237, 238, 239, 240, 241], GREYS, &[255, 254]],
        Role::Costly(_) => [
            &[230, 223, 180, 137],
            &[236, 238, 241, 244],
            &[255, 252, 249, 246],
            &[255, 253, 250, 247],
        ],
        Role::Road => [&[252], &[58], &[194], &[252]],
        Role::Inflated(_) => [
            &[231, 230, 223, 216],
            &[234, 236, 58, 94],
            &[231, 230, 229, 222],
            &[231, 255, 253, 251],
        ],
        Role::Joined => [&[183], &[60], &[183], &[254]],
        Role::InRange => [&[159], &[23], &[153], &[253]],
        Role::Portal => [&[93], &[141], &[133], &[240]],
        Role::Entrance | Role::Exit => [&[31], &[44], &[30], &[240]],
        Role::ShutLink => [&[247], &[242], &[249], &[248]],
        Role::LostGoal => [&[88], &[203], &[125], &[238]],
        Role::SomeWalls(_) => {
            let grey = &[253, 250, 247, 243];
            [&[224, 217, 210, 174], &[237, 239, 95, 95], grey, grey]
        }
        Role::Margin => [&[224], &[52], &[253], &[254]],
        Role::InflatedMargin => [&[217], &[88], &[180], &[249]],
        Role::Unknown => [&[250], &[238], &[247], &[248]],
        Role::Region(_) => [
            &[153, 223, 183, 158, 229, 147],
            &[17, 58, 53, 23, 94, 60],
            &[153, 223, 183, 230, 152, 180],
            &[255, 250, 253, 248, 254, 251],
        ],
        Role::Line | Role::Waypoint => [&[22], &[157], &[17], &[16]],
        Role::Wall => [&[167], &[131], &[240], &[240]],
        Role::ExploredWalls => [&[139], &[96], &[144], &[247]],
        Role::Heat(_) => [
            &[195, 159, 153, 117, 111, 105, 99, 93],
            &[17, 18, 19, 55, 56, 92, 128, 164],
            &[230, 229, 222, 221, 214, 172, 130, 94],
            &[255, 254, 253, 252, 251, 250, 249, 248],
        ],
        Role::Inconsistent => [&[153], &[24], &[153], &[252]],
        Role::TooHigh => [&[183], &[90], &[218], &[248]],
        Role::Reachable => [&[189], &[17], &[230], &[253]],
        Role::Closed => [&[189, 147, 105], &[17, 18, 19, 25], &[230, 223, 216], &[253, 251]],
        Role::Open => [&[117], &[32], &[215], &[249]],
        Role::ClosedBackward => [&[225, 183, 177], &[53, 54, 91], &[225, 225, 182], &[254, 252]],
        Role::OpenBackward => [&[135], &[171], &[175], &[248]],
        Role::Jump => [&[159], &[30], &[195], &[251]],
        Role::Trail => [&[78], &[78], &[75], &[241]],
        Role::Current => [&[20], &[195], &[19], &[236]],
        Role::Path => [&[35], &[41], &[32], &[235]],
        Role::Start | Role::Goal => [&[220], &[220], &[220], &[16]],
        Role::Shortest => [&[27], &[214], &[166], &[238]],
        Role::Cursor => [&[127], &[231], &[163], &[16]],
        Role::Given => [&[208], &[208], &[208], &[238]],
        Role::WallToRemove => [&[214], &[214], &[208], &[246]],
        Role::Fork | Role::Nearest | Role::Fault => [&[91], &[171], &[125], &[236]],
    }
}

/// Where a square lies along its role's ramp, from 0 to 1.
fn position(square: Square) -> f32 {
    let (grade, last) = match square.role {
        Role::Free => (square.is_odd.into(), 1),
        Role::Terrain(cost) => (cost - 2, 7),
        Role::Costly(shade) => (shade, Role::COST_SHADES - 1),
        Role::Inflated(shade) => (shade, Role::INFLATION_SHADES - 1),
        Role::SomeWalls(share) => (share, Role::WALL_SHADES - 1),
        Role::Region(colour) => (colour, Role::REGION_COLOURS - 1),
        Role::Heat(heat) => (heat, Role::HEAT_SHADES - 1),
        _ => (square.freshness, Square::FRESHEST),
    };
    f32::from(grade) / f32::from(last)
}

impl Theme {
    /// The indexed colour that fills a square in a terminal.
    pub fn colour(self, square: impl Into<Square>) -> u8 {
        let square = square.into();
        let ramp = ramps(square.role)[self as usize];
        let stop = (position(square) * (ramp.len() - 1) as f32 + 0.5) as usize;
        match (square.depth + 1) / 4 {
            // The deepest of the wave on costly ground would be as strong as a mark.
            steps @ 1.. if square.shows_terrain() => self.deepened(ramp[stop.min(1)], steps),
            _ => ramp[stop],
        }
    }

    /// A colour moved away from the floor's by some steps of the colour cube, which keeps its hue.
    fn deepened(self, colour: u8, steps: u8) -> u8 {
        let Some(place) = colour.checked_sub(16).filter(|&place| place < 216) else {
            return colour - 2 * steps;
        };
        let level = |unit: u8| match place / unit % 6 {
            level if self == Self::Dark => (level + steps).min(5),
            level => level.saturating_sub(steps),
        };
        16 + 36 * level(36) + 6 * level(6) + level(1)
    }

    /// Dark or light, whichever reads better on a square. It is softer on the ground than on a mark.
    pub fn text_colour(self, square: impl Into<Square>) -> u8 {
        let square = square.into();
        let [dark, light, least] =
            if square.role.is_mark() { [16, 231, 110] } else { [237, 253, 125] };
        if brightness(rgb(self.colour(square))) > least { dark } else { light }
    }

    /// The colour that fills a square in a picture, where cell lines stand in for the chequer.
    pub fn tint(self, square: impl Into<Square>) -> Rgb {
        let square = Square { is_odd: false, ..square.into() };
        let mixed = |square: Square| {
            let ramp = ramps(square.role)[self as usize];
            let along = position(square) * (ramp.len() - 1) as f32;
            mix(rgb(ramp[along as usize]), rgb(ramp[along.ceil() as usize]), along.fract())
        };
        let mut colour = mixed(square);
        if square.shows_terrain() {
            let deepest = if self == Self::Dark { [200; 3] } else { [0; 3] };
            colour = match square.depth {
                0 => mix(colour, mixed(Role::Road.into()), 0.6),
                depth => mix(colour, deepest, 0.042 * f32::from(depth - 1)),
            };
        }
        if square.walls > 0 {
            // Even one wall among many cells leaves a trace.
            colour =
                mix(colour, mixed(Role::Wall.into()), (f32::from(square.walls) / 255.0).max(0.2));
        }
        colour
    }

    /// The cursor's colour in a picture.
    pub fn cursor_tint(self) -> Rgb {
        self.cursor().ground.map_or([0; 3], rgb)
    }

    /// The colour of words and lines on this colour in a picture.
    pub fn foreground(self, ground: Rgb) -> Rgb {
        match (brightness(ground) > 125, self) {
            (true, _) => [24; 3],
            (false, Self::Dark) => [235; 3],
            (false, _) => [255; 3],
        }
    }

    /// A softer colour than [`Self::text_colour`], for what should not draw the eye.
    pub fn faint_colour(self, square: impl Into<Square>) -> u8 {
        let square = square.into();
        grey(mix(rgb(self.colour(square)), rgb(self.text_colour(square)), 0.8))
    }
}

/// The colour that is a share of the way, from 0 to 1, from one colour to another.
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    let part = |from: u8, to: u8| f32::from(from) + (f32::from(to) - f32::from(from)) * share;
    [0, 1, 2].map(|channel| (part(from[channel], to[channel]) + 0.5) as u8)
}

/// An indexed colour as it looks through a grey mist, which dulls light and dark colours alike.
pub fn misted(colour: u8) -> u8 {
    grey(mix(rgb(colour), [96; 3], 0.55))
}

/// The indexed colour that is most like a colour. Some terminals garble any other kind.
pub fn nearest(colour: Rgb) -> u8 {
    let distance = |&index: &u8| -> u32 {
        rgb(index)
            .iter()
            .zip(colour)
            .map(|(one, other)| u32::from(one.abs_diff(other)).pow(2))
            .sum()
    };
    (16..=u8::MAX).min_by_key(distance).unwrap_or_default()
}

/// The indexed grey that is about as light as a colour.
fn grey(colour: Rgb) -> u8 {
    232 + (brightness(colour).saturating_sub(3) / 10).min(23)
}

/// How light a colour looks, from 0 to 255.
pub fn brightness(colour: Rgb) -> u8 {
    let [red, green, blue] = colour.map(u32::from);
    ((299 * red + 587 * green + 114 * blue) / 1000) as u8
}

/// The red, green and blue of an indexed colour. Those below 16 vary by terminal and are not used.
pub fn rgb(colour: u8) -> Rgb {
    match colour {
        0..16 => [0; 3],
        16..232 => [36, 6, 1]
            .map(|place| [0, 95, 135, 175, 215, 255][usize::from((colour - 16) / place % 6)]),
        232.. => [8 + 10 * (colour - 232); 3],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Choice;

    #[test]
    fn closed_cells_fade_towards_the_floor_and_show_their_terrain() {
        for &theme in Theme::ALL {
            let light = |square| i32::from(brightness(rgb(theme.colour(square))));
            let depth = |square| (light(square) - light(Role::Free.into())).abs();
            for role in [Role::Closed, Role::ClosedBackward] {
                let old = Square::from(role);
                assert!(depth(Square { freshness: Square::FRESHEST, ..old }) > depth(old));
                let [cheap, middling, costly] =
                    [1, 5, 9].map(|cost| depth(Square { depth: cost, ..old }));
                assert!(cheap < middling && middling < costly, "{theme:?} {role:?}");
            }
        }
    }
}
