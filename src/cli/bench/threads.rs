//! Sharing work among threads.

use std::sync::{Mutex, PoisonError};
use std::{io, panic, thread};

use anyhow::{Context, Result};

/// Runs `work` once on each of `jobs` threads, and gives what each returned.
pub fn on_each<T: Send>(jobs: usize, work: impl Fn() -> T + Sync) -> Result<Vec<T>> {
    thread::scope(|scope| {
        let threads = (0..jobs).map(|_| thread::Builder::new().spawn_scoped(scope, &work));
        let threads: io::Result<Vec<_>> = threads.collect();
        let threads = threads.context("cannot start the threads; try a lower --jobs")?;
        let results = threads.into_iter().map(|thread| thread.join());
        Ok(results.map(|result| result.unwrap_or_else(|it| panic::resume_unwind(it))).collect())
    })
}

/// Converts the items on up to `jobs` threads, and keeps their order.
pub fn map<T: Send, U: Send>(
    jobs: usize,
    items: Vec<T>,
    convert: impl Fn(T) -> U + Sync,
) -> Result<Vec<U>> {
    let jobs = jobs.min(items.len());
    let items = Mutex::new(items.into_iter().enumerate());
    let next = || items.lock().unwrap_or_else(PoisonError::into_inner).next();
    let shares = on_each(jobs, || {
        Vec::from_iter(std::iter::from_fn(next).map(|(index, item)| (index, convert(item))))
    })?;
    let mut converted = Vec::from_iter(shares.into_iter().flatten());
    converted.sort_unstable_by_key(|&(index, _)| index);
    Ok(converted.into_iter().map(|(_, item)| item).collect())
}
