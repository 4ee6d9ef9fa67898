//! Allocations that grow with the map. They report a lack of memory instead of ending the program.

use std::alloc::{Layout, handle_alloc_error};
use std::collections::TryReserveError;

use bytemuck::Zeroable;

/// There is not enough memory for a map of this size, or for a search of it.
///
/// Functions whose names begin with `try_` return this. Their twins without the prefix end the
/// program instead, as the standard collections do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("there is not enough memory for a map this large")]
#[non_exhaustive]
pub struct OutOfMemory;

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

/// The value, for a function that has no way to report a lack of memory.
pub(crate) fn or_abort<T>(result: Result<T, OutOfMemory>) -> T {
    result.unwrap_or_else(|_| handle_alloc_error(Layout::new::<u8>()))
}

/// `length` zeroes. The system maps their pages only when they are touched, so a short search on a
/// huge map stays cheap.
pub(crate) fn zeroed<T: Zeroable>(length: usize) -> Result<Vec<T>, OutOfMemory> {
    bytemuck::allocation::try_zeroed_vec(length).map_err(|()| OutOfMemory)
}

/// An empty vector with room for `capacity` items.
pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// A copy of `items`.
pub(crate) fn copy<T: Copy>(items: &[T]) -> Result<Vec<T>, OutOfMemory> {
    let mut copy = with_capacity(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

/// Adds an item to a vector that may grow as large as the map.
#[inline]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), OutOfMemory> {
    items.try_reserve(1)?;
    items.push(item);
    Ok(())
}
