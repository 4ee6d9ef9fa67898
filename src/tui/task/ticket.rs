//! The link between a task and the state that waits for it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Weak};

/// Held by whatever waits for a task. Dropping it cancels the task, and a result is accepted only
/// by the ticket that it was claimed for, so a stale one has nowhere to go.
#[derive(Default)]
pub struct Ticket(Arc<AtomicU64>);

/// The task's side of a [`Ticket`].
#[derive(Clone)]
pub struct Claim(Weak<AtomicU64>);

impl Ticket {
    pub fn claim(&self) -> Claim {
        Claim(Arc::downgrade(&self.0))
    }

    pub fn is_for(&self, claim: &Claim) -> bool {
        Arc::as_ptr(&self.0) == claim.0.as_ptr()
    }

    /// What the task last reported.
    pub fn progress(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

impl Claim {
    /// Whether anyone still waits.
    pub fn is_wanted(&self) -> bool {
        self.0.strong_count() > 0
    }

    /// Reports progress, and says whether anyone still waits.
    pub fn report(&self, progress: u64) -> bool {
        self.0.upgrade().map(|shared| shared.store(progress, Relaxed)).is_some()
    }
}
