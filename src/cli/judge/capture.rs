//! A pipe that is always being read, so that its writer never waits and memory never runs out.

use std::collections::VecDeque;
use std::io::{self, PipeWriter, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

pub struct Capture {
    tail: Tail,
    /// Hangs up when the pipe is closed.
    open: mpsc::Receiver<()>,
}

/// The last bytes that were written.
#[derive(Clone)]
struct Tail {
    most: usize,
    /// One byte more than `most` is kept, as the sign of an overflow.
    bytes: Arc<Mutex<VecDeque<u8>>>,
}

impl Capture {
    /// A capture that keeps about the last `most` bytes, and the end to write to.
    pub fn new(most: usize) -> io::Result<(Self, PipeWriter)> {
        let (mut reader, writer) = io::pipe()?;
        let (sender, open) = mpsc::channel();
        let tail = Tail { most, bytes: Arc::default() };
        let mut sink = tail.clone();
        thread::Builder::new().spawn(move || {
            // A pipe that fails has ended, as far as anyone can tell.
            io::copy(&mut reader, &mut sink).ok();
            drop(sender);
        })?;
        Ok((Self { tail, open }, writer))
    }

    /// Waits for the pipe to close, though not for a writer that could not be ended.
    pub fn drain(&self) {
        self.open.recv_timeout(Duration::from_secs(1)).ok();
    }

    pub fn has_overflowed(&self) -> bool {
        self.tail.lock().len() > self.tail.most
    }

    pub fn bytes(self) -> Vec<u8> {
        std::mem::take(&mut *self.tail.lock()).into()
    }
}

impl Tail {
    fn lock(&self) -> MutexGuard<'_, VecDeque<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Tail {
    fn write(&mut self, new: &[u8]) -> io::Result<usize> {
        let mut bytes = self.lock();
        bytes.extend(new);
        let excess = bytes.len().saturating_sub(self.most + 1);
        bytes.drain(..excess);
        Ok(new.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
