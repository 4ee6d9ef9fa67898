//! A value that a task works out from the map, such as a search's result.

use std::sync::Arc;

use crate::tui::document::Revision;
use crate::tui::task::{Claim, Ticket};

/// A request, and what has come of it.
///
/// It is stale once the screen needs another revision or request. It is then dropped or replaced,
/// which cancels its task, so a late result has nowhere to go.
pub struct Background<R, T> {
    pub revision: Revision,
    /// Everything besides the cells that decides the value.
    pub request: R,
    /// Held while the task runs or waits for its turn.
    pub ticket: Option<Ticket>,
    pub value: Option<Arc<T>>,
    /// Why the task failed.
    pub error: Option<String>,
}

impl<R: PartialEq, T> Background<R, T> {
    pub fn new(revision: Revision, request: R, ticket: Option<Ticket>) -> Self {
        Self { revision, request, ticket, value: None, error: None }
    }

    /// Whether it is not what the screen needs now, which may be nothing.
    pub fn is_stale(&self, revision: Revision, request: Option<&R>) -> bool {
        self.revision != revision || Some(&self.request) != request
    }

    /// What the task last reported, until it ends.
    pub fn progress(&self) -> Option<u64> {
        self.ticket.as_ref().map(Ticket::progress)
    }

    /// Ends the wait, if it is for the task with this claim.
    pub fn claimed(&mut self, claim: &Claim) -> Option<&mut Self> {
        self.ticket.take_if(|ticket| ticket.is_for(claim)).map(|_| self)
    }
}
