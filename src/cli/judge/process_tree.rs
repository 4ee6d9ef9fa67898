//! A process with all that it starts, which end together.

use std::io;
use std::process::{Child, Command, ExitStatus};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};

/// Dropping it ends the process with its process group on Unix, or its job on Windows. On Linux it
/// also ends descendants that left the group.
pub struct ProcessTree {
    head: Child,
    /// Dropped after the head has been ended, which is what makes orphans.
    #[cfg(target_os = "linux")]
    _orphans: orphans::Orphans,
    /// Windows ends every process in it when it is closed, even if the judge has been killed.
    #[cfg(windows)]
    job: win32job::Job,
}

impl ProcessTree {
    /// `command` is used up, since it holds the writing ends of the child's pipes open.
    pub fn start(mut command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let tree = Self {
            #[cfg(windows)]
            job: win32job::Job::create_with_limit_info(
                win32job::ExtendedLimitInfo::new().limit_kill_on_job_close(),
            )
            .map_err(io::Error::other)?,
            #[cfg(target_os = "linux")]
            _orphans: orphans::Orphans::adopt(),
            head: command.spawn()?,
        };
        // This fails only for a process that has ended already.
        #[cfg(windows)]
        tree.job
            .assign_process(std::os::windows::io::AsRawHandle::as_raw_handle(&tree.head) as isize)
            .ok();
        Ok(tree)
    }

    /// How the process that was started has ended, if it has.
    pub fn head_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.head.try_wait()
    }
}

impl Drop for ProcessTree {
    // These fail only if there is nothing left to end.
    fn drop(&mut self) {
        #[cfg(unix)]
        kill_process_group(Pid::from_child(&self.head), Signal::KILL).ok();
        self.head.kill().and_then(|()| self.head.wait()).ok();
    }
}

#[cfg(target_os = "linux")]
mod orphans {
    use std::sync::{LazyLock, PoisonError, RwLock, RwLockReadGuard};

    use rustix::process::{self, Pid, Signal, WaitOptions};

    /// The children that are not to be ended. A shell that `exec`s the judge may leave it some.
    ///
    /// Nothing says which tree an orphan is from, and it may be helping one that still runs. So
    /// each tree holds this for reading, and orphans are ended only while it is held for writing.
    static SPARED: LazyLock<RwLock<Vec<Pid>>> = LazyLock::new(|| {
        // Where this is refused, the process group is still ended.
        process::set_child_subreaper(Some(process::getpid())).ok();
        RwLock::new(children())
    });

    /// Descendants whose parents have died. Linux hands them to us, and dropping this ends them.
    /// If there are any, it first waits for the other trees to end.
    pub struct Orphans(Option<RwLockReadGuard<'static, Vec<Pid>>>);

    impl Orphans {
        pub fn adopt() -> Self {
            Self(Some(SPARED.read().unwrap_or_else(PoisonError::into_inner)))
        }
    }

    impl Drop for Orphans {
        fn drop(&mut self) {
            if self.0.take().is_none_or(|spared| first_orphan(&spared).is_none()) {
                return;
            }
            let mut spared = SPARED.write().unwrap_or_else(PoisonError::into_inner);
            // Ending one generation makes orphans of the next.
            while let Some(orphan) = first_orphan(&spared) {
                let killed = process::kill_process(orphan, Signal::KILL);
                let wait = |()| process::waitpid(Some(orphan), WaitOptions::empty());
                spared.extend(killed.and_then(wait).is_err().then_some(orphan));
            }
        }
    }

    fn first_orphan(spared: &[Pid]) -> Option<Pid> {
        children().into_iter().find(|pid| !spared.contains(pid))
    }

    /// The children of the main thread, which is the one that orphans are handed to.
    fn children() -> Vec<Pid> {
        let list = format!("/proc/self/task/{}/children", std::process::id());
        let list = std::fs::read_to_string(list).unwrap_or_default();
        list.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
    }
}
