//! The threads that run tasks: one at a time of each kind, so that abandoned work cannot pile up
//! its memory. A task that loses its ticket while it waits is never run, so the newest one wins.

use std::sync::mpsc::Sender;
use std::thread;

use super::Wake;
use crate::pathfinding::Planner;
use crate::tui::task::{Done, Finished, Kind, Task};

pub struct Workers {
    sender: Sender<Wake>,
    waiting: Vec<Task>,
    running: Vec<Kind>,
    /// Lent to each search in turn.
    planner: Option<Planner>,
}

/// What a thread sends as it ends.
pub struct Report {
    kind: Kind,
    planner: Option<Planner>,
    finished: Option<Finished>,
}

impl Workers {
    pub fn new(sender: Sender<Wake>) -> Self {
        Self { sender, waiting: Vec::new(), running: Vec::new(), planner: None }
    }

    /// Runs a task on this thread.
    pub fn run_now(&mut self, task: Task) -> Option<Finished> {
        task.run(&mut self.planner)
    }

    /// Queues a task for [`Self::dispatch`].
    pub fn queue(&mut self, task: Task) {
        self.waiting.push(task);
    }

    /// Drops the waiting tasks that nobody wants any more, and starts those whose turn it is.
    pub fn dispatch(&mut self) {
        for task in std::mem::take(&mut self.waiting).into_iter().filter(|it| it.claim.is_wanted())
        {
            // A pipe or a lost network drive can block for ever, so files never wait for each other.
            let is_file = matches!(task.kind(), Kind::Read | Kind::Write);
            if is_file || !self.is_running(task.kind()) {
                self.spawn(task);
            } else {
                self.waiting.push(task);
            }
        }
    }

    pub fn is_running(&self, kind: Kind) -> bool {
        self.running.contains(&kind)
    }

    /// Notes that a thread has ended, and gives its result unless it gave up.
    pub fn receive(&mut self, Report { kind, planner, finished }: Report) -> Option<Finished> {
        if let Some(index) = self.running.iter().position(|&other| other == kind) {
            self.running.swap_remove(index);
        }
        // A small map that was searched meanwhile has left a newer planner.
        self.planner = self.planner.take().or(planner);
        finished
    }

    fn spawn(&mut self, task: Task) {
        let (sender, kind, claim) = (self.sender.clone(), task.kind(), task.claim.clone());
        let mut planner = self.planner.take_if(|_| kind == Kind::Search);
        self.running.push(kind);
        let thread = thread::Builder::new().spawn(move || {
            let finished = task.run(&mut planner);
            sender.send(Wake::Task(Box::new(Report { kind, planner, finished }))).ok();
        });
        // A thread's stack is memory too, so failing to start one fails only its task.
        if let Err(error) = thread {
            let done = Box::new(Done::Failed(format!("Cannot start a thread: {error}")));
            let report = Report { kind, planner: None, finished: Some(Finished { claim, done }) };
            self.sender.send(Wake::Task(Box::new(report))).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, mpsc};

    use super::*;
    use crate::grid::{Grid, Point};
    use crate::planning::Query;
    use crate::tui::task::{Ticket, Work};

    #[test]
    fn searches_take_turns_and_one_that_is_abandoned_as_it_waits_lets_go_of_its_map() {
        let (sender, receiver) = mpsc::channel();
        let mut workers = Workers::new(sender);
        let mut search = || {
            let (grid, ticket) = (Arc::new(Grid::new("9x9".parse().unwrap())), Ticket::default());
            let (start, goals) = (Point::new(0, 0), vec![Point::new(8, 8)]);
            let query =
                Query { start, goals, rules: Default::default(), settings: Default::default() };
            let map = Arc::downgrade(&grid);
            workers.queue(Task {
                work: Work::Search { grid, query, record: false },
                claim: ticket.claim(),
            });
            (ticket, map)
        };
        let [(first, _), (abandoned, map), (newest, _)] = [search(), search(), search()];
        workers.dispatch();
        assert_eq!((workers.running.len(), map.strong_count()), (1, 1));
        drop(abandoned);
        workers.dispatch();
        assert_eq!(map.strong_count(), 0);
        for ticket in [first, newest] {
            let Ok(Wake::Task(report)) = receiver.recv() else { panic!("no report") };
            assert!(ticket.is_for(&workers.receive(*report).unwrap().claim));
            assert!(workers.planner.is_some());
            workers.dispatch();
        }
        assert!(workers.running.is_empty());
    }
}
