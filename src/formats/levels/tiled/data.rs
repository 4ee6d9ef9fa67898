//! The tiles of a Tiled layer, in each of its encodings.

use std::io::Read;

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::Value;

use crate::formats::levels::{broken_layer, numbers, string};
use crate::formats::{ReadError, error::check_memory, words::quote};
use crate::memory;

/// The most that a Zstandard stream may ask to keep.
const LARGEST_WINDOW: u64 = 128 << 20;

/// The `count` tiles in `data`, which belongs to `layer` or to one of its chunks.
pub(super) fn decode(layer: &Value, data: &Value, count: usize) -> Result<Vec<u32>, ReadError> {
    let name = string(&layer["name"]);
    let broken = |cause: &dyn std::fmt::Display| broken_layer(name, cause);
    let tiles = match (data.as_str(), string(&layer["encoding"])) {
        (Some(text), "base64") => {
            let bytes =
                STANDARD.decode(text.replace(char::is_whitespace, "")).map_err(|e| broken(&e))?;
            let reader: Box<dyn Read> = match string(&layer["compression"]) {
                "" => Box::new(&bytes[..]),
                "zlib" => Box::new(flate2::read::ZlibDecoder::new(&bytes[..])),
                "gzip" => Box::new(flate2::read::GzDecoder::new(&bytes[..])),
                "zstd" => {
                    check_memory(16 * count + (1 << 20))?;
                    let open = ruzstd::decoding::StreamingDecoder::new_with_max_window_size;
                    Box::new(open(&bytes[..], LARGEST_WINDOW).map_err(|error| broken(&error))?)
                }
                other => return Err(broken(&format!("{} is no known compression", quote(other)))),
            };
            // One tile too many is enough to know that the size is wrong.
            let mut plain = memory::with_capacity(4 * (count + 1))?;
            reader.take(4 * (count as u64 + 1)).read_to_end(&mut plain).map_err(|e| broken(&e))?;
            let mut tiles = memory::with_capacity(count + 1)?;
            tiles.extend(plain.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile)));
            tiles
        }
        _ => numbers(name, data, count)?,
    };
    if tiles.len() != count {
        return Err(broken(&format!("it does not have the {count} tiles of its size")));
    }
    Ok(tiles)
}
