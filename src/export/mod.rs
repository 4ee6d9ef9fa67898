//! Files that the program writes: maps, pictures, tables and traces.

mod atomic;
mod map;

pub use atomic::write_atomically;
pub use map::{save_map, saved_format};
