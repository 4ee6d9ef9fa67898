//! The bound of a search that deepens: it looks only so far, and starts again with a higher bound.

use super::labels::Labels;
use crate::OutOfMemory;
use crate::grid::Cost;
use crate::pathfinding::State;

pub(crate) struct Bound {
    pub start: State,
    /// No cell is opened whose f is above this.
    pub limit: Cost,
    /// How many rounds have begun.
    pub rounds: u64,
    /// The states that this round has turned away, each with its f.
    beyond: Vec<(State, Cost)>,
}

impl Bound {
    /// The bound of the first round is the start's own f, which is its h.
    pub fn new(start: State, h: Cost) -> Self {
        Self { start, limit: h, rounds: 1, beyond: Vec::new() }
    }

    pub fn reserve(&mut self, states: usize) -> Result<(), OutOfMemory> {
        Ok(self.beyond.try_reserve(states)?)
    }

    /// Whether a state with this f may be opened in this round.
    pub fn admits(&mut self, state: State, f: Cost) -> bool {
        self.beyond.extend((f > self.limit).then_some((state, f)));
        f <= self.limit
    }

    /// Raises the bound to the lowest f of a state that the round never reached, if there is one.
    /// Leaving out those that it reached by a cheaper way is what lets a hopeless search end.
    pub fn raise(&mut self, labels: &mut impl Labels) -> bool {
        let unreached = self.beyond.drain(..).filter(|&(state, _)| {
            let state = labels.identify(state);
            labels.is_unseen(state)
        });
        let Some(lowest) = unreached.map(|(_, f)| f).min() else { return false };
        (self.limit, self.rounds) = (lowest, self.rounds + 1);
        true
    }
}
