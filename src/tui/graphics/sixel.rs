//! Pixels as a sixel picture.
//!
//! The usual encoders are made for photographs: they dither every picture, which alone takes longer
//! than a frame of playback may.

use std::fmt::Write;

use crate::picture::{Indexed, Pixels};

/// Each colour costs a pass over every band that it is in, so more would mostly add bytes.
const COLOURS: usize = 64;

pub fn encode(pixels: &Pixels) -> String {
    let Pixels { width, height, .. } = *pixels;
    let Indexed { palette, indices } = Indexed::new(&pixels.colours, COLOURS);
    // Pixels are square, and those that the last band has beyond the height are left as they are.
    let mut out = format!("\x1bP0;1;0q\"1;1;{width};{height}");
    for (index, colour) in palette.iter().enumerate() {
        let [red, green, blue] = colour.map(|part| (u32::from(part) * 100 + 127) / 255);
        write!(out, "#{index};2;{red};{green};{blue}").ok();
    }
    // For each colour and column, a bit for each of the band's six rows.
    let mut columns = vec![0u8; palette.len() * width];
    for (number, band) in indices.chunks(6 * width).enumerate() {
        if number > 0 {
            out.push('-');
        }
        // For each colour, one past its last column.
        let mut ends = [0; COLOURS];
        for (bit, row) in band.chunks(width).enumerate() {
            for (x, &index) in row.iter().enumerate() {
                let index = usize::from(index);
                columns[index * width + x] |= 1 << bit;
                ends[index] = ends[index].max(x + 1);
            }
        }
        for (index, (columns, end)) in columns.chunks_mut(width).zip(ends).enumerate() {
            if end > 0 {
                write!(out, "#{index}").ok();
                columns[..end].chunk_by(u8::eq).for_each(|run| push_run(&mut out, run));
                out.push('$');
                columns[..end].fill(0);
            }
        }
    }
    out + "\x1b\\"
}

fn push_run(out: &mut String, run: &[u8]) {
    let symbol = char::from(b'?' + run[0]);
    if run.len() > 3 {
        out.push('!');
        push_number(out, run.len());
        out.push(symbol);
    } else {
        run.iter().for_each(|_| out.push(symbol));
    }
}

/// With `write!`, the numbers took a fifth of the encoder's time.
fn push_number(out: &mut String, number: usize) {
    if number >= 10 {
        push_number(out, number / 10);
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_written_in_bands_of_six_rows() {
        let mut colours = vec![[255; 3]; 5 * 7];
        colours[5 + 1] = [215, 95, 95];
        assert_eq!(
            encode(&Pixels { width: 5, height: 7, colours }),
            "\x1bP0;1;0q\"1;1;5;7#0;2;100;100;100#1;2;84;37;37#0~|~~~$#1?A$-#0!5@$\x1b\\"
        );
    }
}
