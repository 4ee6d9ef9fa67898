//! Pixels as indices into a small palette, for GIF and sixel.
//!
//! A picture is mostly a few flat colours, with blends of them along edges. A quantiser made for
//! photographs shifts the flat colours and dithers them, and takes several times as long.

use crate::scene::Rgb;

pub struct Indexed {
    pub palette: Vec<Rgb>,
    pub indices: Vec<u8>,
}

/// The pixels whose colours agree in the top six bits of each channel.
struct Bin {
    /// The colour that most of them have, if there is one, by Boyer and Moore's majority vote.
    colour: Rgb,
    lead: i32,
    pixels: usize,
}

impl Indexed {
    /// Reduces pixels to at most `most` colours, which is at most 256. Flat colours stay exact.
    pub fn new(pixels: &[Rgb], most: usize) -> Self {
        let key =
            |colour: Rgb| colour.iter().fold(0, |key, &part| key << 6 | usize::from(part >> 2));
        // For each key, its bin's index plus one.
        let (mut slots, mut bins) = (vec![0u32; 1 << 18], Vec::new());
        for &colour in pixels {
            let slot = &mut slots[key(colour)];
            if *slot == 0 {
                bins.push(Bin { colour, lead: 0, pixels: 0 });
                *slot = bins.len() as u32;
            }
            let bin = &mut bins[*slot as usize - 1];
            if bin.lead == 0 {
                bin.colour = colour;
            }
            bin.lead += if bin.colour == colour { 1 } else { -1 };
            bin.pixels += 1;
        }
        let (palette, nearest) = choose(&bins, most);
        let indices = pixels.iter().map(|&colour| nearest[slots[key(colour)] as usize - 1]);
        Self { palette, indices: indices.collect() }
    }
}

/// A palette, and each bin's nearest colour in it. Each colour in turn is that of the bin whose
/// pixels are worst served so far.
fn choose(bins: &[Bin], most: usize) -> (Vec<Rgb>, Vec<u8>) {
    let (mut palette, mut nearest) = (Vec::new(), vec![0; bins.len()]);
    let mut errors = vec![u32::MAX; bins.len()];
    while palette.len() < most {
        let harms =
            bins.iter().zip(&errors).map(|(bin, &error)| bin.pixels as u64 * u64::from(error));
        let Some((1.., worst)) = harms.zip(bins).max_by_key(|&(harm, _)| harm) else { break };
        for ((bin, error), nearest) in bins.iter().zip(&mut errors).zip(&mut nearest) {
            let channels = bin.colour.iter().zip(worst.colour);
            let distance = channels.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum();
            if distance < *error {
                (*error, *nearest) = (distance, palette.len() as u8);
            }
        }
        palette.push(worst.colour);
    }
    (palette, nearest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flat_colours_stay_exact_among_thousands_of_blends() {
        let blends = (0..=255).flat_map(|red| (0..16).map(move |blue| [red, 95, blue * 16]));
        let mut pixels: Vec<Rgb> = blends.collect();
        pixels.extend([[215, 95, 95]; 5000].into_iter().chain([[255, 215, 0]; 40]));
        let Indexed { palette, indices } = Indexed::new(&pixels, 64);
        assert_eq!(palette.len(), 64);
        for (place, (pixel, &index)) in pixels.iter().zip(&indices).enumerate() {
            let shown = palette[usize::from(index)];
            let allowed = if place < 4096 { 32 } else { 0 };
            assert!((0..3).all(|part| pixel[part].abs_diff(shown[part]) <= allowed), "{pixel:?}");
        }
    }
}
