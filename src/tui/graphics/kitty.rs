//! The commands of kitty's graphics protocol.
//!
//! A picture is placed at the cursor, which every version of kitty can do. It stays until it is
//! deleted, whatever is written there. Sending a picture under the id of another deletes that one
//! first, and the map would blink, so each picture has a new id. `q=2` asks for no reply.

use std::fmt::Write;

/// The most bytes that one command may carry.
const CHUNK: usize = 4096;

/// Deletes every picture on the screen, and frees their memory.
pub const DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";

/// Shows a PNG file, given in Base64. It lies over any text: under it, with `z=-1`, kitty 0.26 was
/// seen to smear the text of the whole window.
pub fn show(id: u32, mut png: &str) -> String {
    let (mut out, mut keys) = (String::new(), format!("a=T,f=100,i={id},C=1,"));
    while !png.is_empty() {
        let chunk;
        (chunk, png) = png.split_at(CHUNK.min(png.len()));
        write!(out, "\x1b_G{keys}q=2,m={};{chunk}\x1b\\", u8::from(!png.is_empty())).ok();
        keys.clear();
    }
    out
}

/// Deletes a picture, and frees its memory.
pub fn delete(id: u32) -> String {
    format!("\x1b_Ga=d,d=I,i={id},q=2\x1b\\")
}
